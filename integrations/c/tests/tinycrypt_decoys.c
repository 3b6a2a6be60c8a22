/* Stands for the TinyCrypt of a build that compiles it anyway. Under --wrap, nothing may reach these. */
#include <stdlib.h>

#define DECOY(name) \
    void name(void) { \
        abort(); \
    }

DECOY(uECC_secp256r1)
DECOY(uECC_verify)
DECOY(uECC_valid_public_key)
DECOY(uECC_shared_secret)
DECOY(ED25519_verify)
DECOY(X25519)
