/* The calls by which MCUboot's TinyCrypt build checks a signature. It compiles against TinyCrypt too. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

const struct uECC_Curve_t *uECC_secp256r1(void);
int uECC_verify(const uint8_t *, const uint8_t *, unsigned, const uint8_t *, const struct uECC_Curve_t *);
int ED25519_verify(const uint8_t *, size_t, const uint8_t *, const uint8_t *);

bool verify_p256(const uint8_t *public_key, const uint8_t *digest, const uint8_t *signature) {
    return uECC_verify(public_key + 1, digest, 32, signature, uECC_secp256r1()) == 1;
}

bool verify_ed25519(const uint8_t *public_key, const uint8_t *digest, const uint8_t *signature) {
    return ED25519_verify(digest, 32, signature, public_key) != 0;
}
