/* uECC.h on its five curves, in the byte order and the form that it is compiled for. */
#include "uECC.h"

#include "check.h"

struct curve {
    uECC_Curve curve;
    size_t field;
    struct bytes secret, nonce, public, compressed, digest, signature, deterministic, peer, shared;
};

#define CURVE(theirs, ours, field) \
    (&(struct curve){uECC_##theirs(), field, known_##ours##_secret, known_##ours##_nonce, known_##ours##_public, \
                     known_##ours##_compressed, known_##ours##_digest, known_##ours##_signature, \
                     known_##ours##_hedged_with_zeros, known_##ours##_peer, known_##ours##_shared})

#ifdef CURVESMITH_UECC_HARDENED
enum { RUNS_TWICE = 1 };
#else
enum { RUNS_TWICE = 0 };
#endif

static unsigned draws;

static int generator(uint8_t *dest, unsigned size) {
    draws++;
    return !counting(NULL, dest, size);
}

static int broken_generator(uint8_t *dest, unsigned size) {
    return !failing(NULL, dest, size);
}

/* A big-endian number in micro-ecc's form. */
static void number(uint8_t *to, const uint8_t *from, size_t len) {
    for (size_t i = 0; i < len; i++) {
        to[uECC_VLI_NATIVE_LITTLE_ENDIAN ? len - 1 - i : i] = from[i];
    }
}

/* The last `field` bytes of each half. */
static void pair(uint8_t *to, const uint8_t *from, size_t len, size_t field) {
    number(to, from + len / 2 - field, field);
    number(to + field, from + len - field, field);
}

static void test(const struct curve *c) {
    const uECC_Curve curve = c->curve;
    const size_t field = c->field, order = c->secret.len;
    uint8_t secret[32], nonce[32], public[64], peer[64], digest[32], signature[64], deterministic[64], shared[32];
    uint8_t compressed[33] = {c->compressed.at[0]}, out[65], other[64];

    number(secret, OF(c->secret));
    number(nonce, OF(c->nonce));
    number(shared, OF(c->shared));
    number(compressed + 1, c->compressed.at + 1, field);
    memcpy(digest, OF(c->digest));
    number(digest, c->digest.at, order);
    pair(public, c->public.at + 1, 2 * field, field);
    pair(peer, c->peer.at + 1, 2 * field, field);
    pair(signature, OF(c->signature), field);
    pair(deterministic, OF(c->deterministic), field);

    CHECK(uECC_curve_private_key_size(curve) == (int)order && uECC_curve_public_key_size(curve) == 2 * (int)field);
    CHECK(uECC_valid_public_key(public, curve) == 1 && uECC_valid_public_key(zeros, curve) == 0);
    CHECK(uECC_verify(public, ALL(digest), signature, curve) == 1 && uECC_verify(peer, ALL(digest), signature, curve) == 0);
    CHECK(uECC_verify(public, ALL(digest), zeros, curve) == 0 && uECC_verify(NULL, ALL(digest), signature, curve) == 0);
    CHECK(uECC_verify(public, ALL(digest), signature, NULL) == 0);
    memset(out, 0xee, sizeof out);
    CHECK(uECC_sign_with_k(secret, ALL(digest), nonce, out, curve) == 1 && !memcmp(out, signature, 2 * field));
    CHECK(out[2 * field] == 0xee);

    uECC_compress(public, out, curve);
    CHECK(!memcmp(out, compressed, 1 + field));
    uECC_decompress(out, out, curve);
    CHECK(!memcmp(out, public, 2 * field));
    memset(out, 0xff, sizeof out);
    uECC_decompress(out, other, curve);
    CHECK(all_zero(other, 2 * field));

    /* The same answers without a generator and with one, which each operation must then draw its blinds from. */
    for (int blinded = 0; blinded < 2; blinded++) {
        uECC_set_rng(blinded ? generator : NULL);
        draws = 0;
        CHECK(uECC_compute_public_key(secret, out, curve) == 1 && !memcmp(out, public, 2 * field) && !draws == !blinded);
        draws = 0;
        CHECK(uECC_shared_secret(peer, secret, out, curve) == 1 && !memcmp(out, shared, field) && !draws == !blinded);
        /* One run draws one blind. */
        CHECK((draws > 1) == (blinded && RUNS_TWICE));
        draws = 0;
        CHECK(uECC_sign_deterministic(secret, ALL(digest), NULL, out, curve) == 1 && !draws == !blinded);
        CHECK(!memcmp(out, deterministic, 2 * field));
        CHECK(uECC_compute_public_key(zeros, out, curve) == 0 && uECC_shared_secret(zeros, secret, out, curve) == 0);
        CHECK(uECC_sign(secret, ALL(digest), out, curve) == blinded && uECC_make_key(out, other, curve) == blinded);
    }

    CHECK(uECC_get_rng() == generator && uECC_make_key(public, secret, curve) == 1);
    CHECK(uECC_sign(secret, ALL(digest), out, curve) == 1 && uECC_sign(secret, ALL(digest), other, curve) == 1);
    CHECK(memcmp(out, other, 2 * field) && uECC_verify(public, ALL(digest), out, curve) == 1);

    uECC_set_rng(broken_generator);
    CHECK(uECC_make_key(out, other, curve) == 0 && uECC_sign(secret, ALL(digest), out, curve) == 0);
    CHECK(uECC_shared_secret(peer, secret, out, curve) == 0);
}

int main(void) {
#ifdef __linux__
    uint8_t bytes[300] = {0};
    CHECK(uECC_get_rng()(ALL(bytes)) == 1 && !all_zero(bytes + 268, 32));
#else
    CHECK(uECC_get_rng() == NULL);
#endif
    test(CURVE(secp160r1, secp160r1, 20));
    test(CURVE(secp192r1, p192, 24));
    test(CURVE(secp224r1, p224, 28));
    test(CURVE(secp256r1, p256, 32));
    test(CURVE(secp256k1, secp256k1, 32));
    return report();
}
