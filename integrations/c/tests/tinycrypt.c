/* The six functions of curvesmith::tinycrypt, declared and called as MCUboot does, with the results that it tests for. */
#include "check.h"

typedef const struct uECC_Curve_t *uECC_Curve;
uECC_Curve uECC_secp256r1(void);
int uECC_verify(const uint8_t *public_key, const uint8_t *hash, unsigned hash_size, const uint8_t *signature, uECC_Curve curve);
int uECC_valid_public_key(const uint8_t *public_key, uECC_Curve curve);
int uECC_shared_secret(const uint8_t *public_key, const uint8_t *private_key, uint8_t *secret, uECC_Curve curve);
int ED25519_verify(const uint8_t *message, size_t message_len, const uint8_t signature[64], const uint8_t public_key[32]);
int X25519(uint8_t secret[32], const uint8_t private_key[32], const uint8_t public_key[32]);

static void p256(void) {
    const struct bytes public = known_p256_public, digest = known_p256_digest, signature = known_p256_signature;
    const uECC_Curve curve = uECC_secp256r1();
    uint8_t shared[32];

    CHECK(curve != NULL);
    CHECK(uECC_verify(public.at + 1, digest.at, 32, signature.at, curve) == 1);
    CHECK(uECC_verify(public.at + 1, changed(digest, 31, 1), 32, signature.at, curve) == 0);
    CHECK(uECC_verify(public.at + 1, digest.at, 32, changed(signature, 63, 1), curve) == 0);
    CHECK(uECC_verify(public.at + 1, digest.at, 32, zeros, curve) == 0);
    CHECK(uECC_verify(changed(public, 64, 1) + 1, digest.at, 32, signature.at, curve) == 0);

    CHECK(uECC_valid_public_key(public.at + 1, curve) == 0);
    CHECK(uECC_valid_public_key(changed(public, 64, 1) + 1, curve) < 0 && uECC_valid_public_key(zeros, curve) < 0);
    CHECK(uECC_shared_secret(known_p256_peer.at + 1, known_p256_secret.at, shared, curve) == 1);
    CHECK(SAME(shared, known_p256_shared));
    CHECK(uECC_shared_secret(changed(public, 64, 1) + 1, known_p256_secret.at, shared, curve) == 0);
}

static void curve25519(void) {
    const struct bytes public = known_ed25519_public, message = known_message, signature = known_ed25519_signature;
    uint8_t shared[32];

    /* MCUboot takes any number but 0 as acceptance here. */
    CHECK(ED25519_verify(OF(message), signature.at, public.at) == 1);
    CHECK(ED25519_verify(CHANGED(message, 0, 1), signature.at, public.at) == 0);
    CHECK(ED25519_verify(OF(message), changed(signature, 63, 0x80), public.at) == 0);
    CHECK(ED25519_verify(OF(message), signature.at, zeros) == 0);

    CHECK(X25519(shared, known_secret25519.at, known_x25519_peer.at) == 1 && SAME(shared, known_x25519_shared));
    CHECK(X25519(shared, known_secret25519.at, zeros) == 0);
}

int main(void) {
    p256();
    curve25519();
    return report();
}
