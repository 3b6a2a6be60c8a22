/* P-256's four operations through uECC.h, as a program that has set a generator. It compiles against micro-ecc too. */
#include <stdbool.h>

#include "uECC.h"

static int generator(uint8_t *bytes, unsigned len) {
    while (len--) {
        bytes[len] = (uint8_t)(91 * len);
    }
    return 1;
}

bool keygen(uint8_t *room) {
    uECC_set_rng(generator);
    return uECC_make_key(room, room + 64, uECC_secp256r1());
}

bool sign(uint8_t *room, const uint8_t *secret, const uint8_t *digest) {
    uECC_set_rng(generator);
    return uECC_sign(secret, digest, 32, room, uECC_secp256r1());
}

bool verify(const uint8_t *public_key, const uint8_t *digest, const uint8_t *signature) {
    return uECC_verify(public_key + 1, digest, 32, signature, uECC_secp256r1());
}

bool ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer) {
    uECC_set_rng(generator);
    return uECC_shared_secret(peer + 1, secret, out, uECC_secp256r1());
}
