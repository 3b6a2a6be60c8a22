/* Known answers and refusals for curvesmith::psa, through the PSA API and through pk.h. It runs on a microcontroller too. */
#include <mbedtls/pk.h>
#include <mbedtls/psa_util.h>
#include <psa/crypto.h>

#include "check.h"

#define GIVES(status, call) CHECK((call) == PSA_##status)
#define RANDOMISED PSA_ALG_ECDSA(PSA_ALG_SHA_256)
#define ANY_HASH PSA_ALG_DETERMINISTIC_ECDSA(PSA_ALG_ANY_HASH)

struct curve {
    psa_ecc_family_t family;
    size_t bits;
    struct bytes secret, public, peer, shared, order;
    struct bytes signatures[4];
};

#define WEIERSTRASS(family, bits, name) \
    (&(struct curve){PSA_ECC_FAMILY_##family, bits, known_##name##_secret, known_##name##_public, known_##name##_peer, \
                     known_##name##_shared, known_##name##_order, \
                     {known_##name##_under_sha224, known_##name##_under_sha256, known_##name##_under_sha384, \
                      known_##name##_under_sha512}})

static psa_key_id_t key;
static uint8_t out[MBEDTLS_PK_SIGNATURE_MAX_SIZE + 128];
static size_t len;

#define WROTE(bytes) (len == (bytes).len && SAME(out, bytes))

/* Destroys `key`, and describes the next. */
static const psa_key_attributes_t *next(psa_key_type_t type, size_t bits, psa_algorithm_t algorithm) {
    static psa_key_attributes_t chosen;
    psa_destroy_key(key);
    psa_reset_key_attributes(&chosen);
    psa_set_key_type(&chosen, type);
    psa_set_key_bits(&chosen, bits);
    psa_set_key_algorithm(&chosen, algorithm);
    psa_set_key_usage_flags(&chosen,
                            PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_VERIFY_HASH | PSA_KEY_USAGE_DERIVE | PSA_KEY_USAGE_EXPORT);
    return &chosen;
}

#define PAIR(c, bits, algorithm) next(PSA_KEY_TYPE_ECC_KEY_PAIR((c)->family), bits, algorithm)
#define PUBLIC(c, bits, algorithm) next(PSA_KEY_TYPE_ECC_PUBLIC_KEY((c)->family), bits, algorithm)

static void keys_and_agreement(const struct curve *c) {
    uint8_t public[97], shared[48];

    GIVES(SUCCESS, psa_import_key(PAIR(c, 0, PSA_ALG_ECDH), OF(c->secret), &key));
    CHECK(psa_export_public_key(key, ALL(out), &len) == PSA_SUCCESS && WROTE(c->public));
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, key, OF(c->peer), ALL(out), &len) == PSA_SUCCESS && WROTE(c->shared));
    GIVES(ERROR_BUFFER_TOO_SMALL, psa_export_public_key(key, out, c->public.len - 1, &len));
    GIVES(ERROR_BUFFER_TOO_SMALL, psa_raw_key_agreement(PSA_ALG_ECDH, key, OF(c->peer), out, c->shared.len - 1, &len));
    GIVES(ERROR_INVALID_ARGUMENT, psa_raw_key_agreement(PSA_ALG_ECDH, key, OF(c->peer) - 1, ALL(out), &len));
    GIVES(ERROR_INVALID_ARGUMENT, psa_raw_key_agreement(PSA_ALG_ECDH, key, zeros, c->peer.len, ALL(out), &len));

    GIVES(SUCCESS, psa_generate_key(PAIR(c, c->bits, PSA_ALG_ECDH), &key));
    GIVES(SUCCESS, psa_export_public_key(key, ALL(public), &len));
    GIVES(SUCCESS, psa_raw_key_agreement(PSA_ALG_ECDH, key, OF(c->public), ALL(shared), &len));
    GIVES(SUCCESS, psa_import_key(PAIR(c, c->bits, PSA_ALG_ECDH), OF(c->secret), &key));
    GIVES(SUCCESS, psa_raw_key_agreement(PSA_ALG_ECDH, key, public, c->public.len, ALL(out), &len));
    CHECK(memcmp(out, shared, c->shared.len) == 0 && !SAME(out, c->shared));

    GIVES(SUCCESS, psa_import_key(PUBLIC(c, c->bits, 0), OF(c->public), &key));
    CHECK(psa_export_key(key, ALL(out), &len) == PSA_SUCCESS && WROTE(c->public));
    GIVES(ERROR_INVALID_ARGUMENT, psa_import_key(PUBLIC(c, 0, 0), OF(c->public) - 1, &key));
    GIVES(ERROR_INVALID_ARGUMENT, psa_import_key(PAIR(c, c->bits, 0), OF(c->secret) - 1, &key));
}

static void signatures(const struct curve *c) {
    const psa_algorithm_t hashes[] = {PSA_ALG_SHA_224, PSA_ALG_SHA_256, PSA_ALG_SHA_384, PSA_ALG_SHA_512};
    const struct bytes digests[] = {known_sha224, known_sha256, known_sha384, known_ones}, digest = known_sha256;
    const struct bytes signature = c->signatures[1];
    uint8_t first[96];

    GIVES(SUCCESS, psa_import_key(PAIR(c, 0, ANY_HASH), OF(c->secret), &key));
    for (int i = 0; i < 4; i++) {
        GIVES(SUCCESS, psa_sign_hash(key, PSA_ALG_DETERMINISTIC_ECDSA(hashes[i]), OF(digests[i]), ALL(out), &len));
        CHECK(WROTE(c->signatures[i]));
    }

    GIVES(SUCCESS, psa_import_key(PAIR(c, 0, RANDOMISED), OF(c->secret), &key));
    GIVES(ERROR_BUFFER_TOO_SMALL, psa_sign_hash(key, RANDOMISED, OF(digest), out, signature.len - 1, &len));
    GIVES(SUCCESS, psa_sign_hash(key, RANDOMISED, OF(digest), ALL(first), &len));
    GIVES(SUCCESS, psa_sign_hash(key, RANDOMISED, OF(digest), ALL(out), &len));
    CHECK(len == signature.len && memcmp(first, out, len) != 0);
    GIVES(SUCCESS, psa_verify_hash(key, RANDOMISED, OF(digest), out, len));

    GIVES(SUCCESS, psa_import_key(PUBLIC(c, 0, RANDOMISED), OF(c->public), &key));
    GIVES(SUCCESS, psa_verify_hash(key, RANDOMISED, OF(digest), OF(signature)));
    GIVES(ERROR_INVALID_SIGNATURE, psa_verify_hash(key, RANDOMISED, CHANGED(digest, 0, 1), OF(signature)));
    GIVES(ERROR_INVALID_SIGNATURE, psa_verify_hash(key, RANDOMISED, OF(digest), OF(signature) - 1));
    GIVES(ERROR_INVALID_SIGNATURE, psa_verify_hash(key, RANDOMISED, OF(digest), zeros, signature.len));

    GIVES(ERROR_INVALID_ARGUMENT, psa_import_key(PUBLIC(c, 0, 0), CHANGED(c->public, 9, 1), &key));
    GIVES(ERROR_INVALID_ARGUMENT, psa_import_key(PAIR(c, 0, 0), OF(c->order), &key));
    GIVES(ERROR_INVALID_ARGUMENT, psa_import_key(PAIR(c, 0, 0), zeros, c->secret.len, &key));
}

static void pk_signs_deterministically(const struct curve *c) {
    const struct bytes digest = known_sha256;
    uint8_t raw[96];
    size_t raw_len;
    mbedtls_pk_context pk;

    mbedtls_pk_init(&pk);
    GIVES(SUCCESS, psa_import_key(PAIR(c, 0, ANY_HASH), OF(c->secret), &key));
    CHECK(mbedtls_pk_copy_from_psa(key, &pk) == 0);
    CHECK(mbedtls_pk_sign(&pk, MBEDTLS_MD_SHA256, OF(digest), ALL(out), &len, mbedtls_psa_get_random, NULL) == 0);
    CHECK(mbedtls_ecdsa_der_to_raw(c->bits, out, len, ALL(raw), &raw_len) == 0 && SAME(raw, c->signatures[1]));
    CHECK(mbedtls_pk_verify(&pk, MBEDTLS_MD_SHA256, OF(digest), out, len) == 0);
    CHECK(mbedtls_pk_verify(&pk, MBEDTLS_MD_SHA256, CHANGED(digest, 0, 1), out, len) != 0);
    mbedtls_pk_free(&pk);
}

static void weierstrass(const struct curve *c) {
    keys_and_agreement(c);
    signatures(c);
    pk_signs_deterministically(c);
}

static void x25519(void) {
    const struct curve c = {.family = PSA_ECC_FAMILY_MONTGOMERY, .bits = 255, .secret = known_secret25519,
                            .public = known_x25519_public, .peer = known_x25519_peer, .shared = known_x25519_shared};
    keys_and_agreement(&c);

    GIVES(SUCCESS, psa_import_key(PAIR(&c, 0, RANDOMISED), known_ones.at, 32, &key));
    CHECK(psa_export_key(key, ALL(out), &len) == PSA_SUCCESS && out[0] == 0xf8 && out[31] == 0x7f);
    GIVES(ERROR_INVALID_ARGUMENT, psa_sign_hash(key, RANDOMISED, OF(known_sha256), ALL(out), &len));
    GIVES(ERROR_INVALID_ARGUMENT, psa_verify_hash(key, RANDOMISED, OF(known_sha256), OF(known_p256_signature)));
    GIVES(SUCCESS, psa_generate_key(PAIR(&c, 255, 0), &key));
    CHECK(psa_export_key(key, ALL(out), &len) == PSA_SUCCESS && (out[0] & 7) == 0 && out[31] >> 6 == 1);
    GIVES(ERROR_NOT_SUPPORTED, psa_import_key(PAIR(&c, 0, 0), known_ones.at, 56, &key));
    GIVES(ERROR_NOT_SUPPORTED, psa_generate_key(PAIR(&c, 448, 0), &key));
}

static void a_failing_generator_is_named(const struct curve *c) {
#ifdef MBEDTLS_PSA_CRYPTO_EXTERNAL_RNG
    extern int generator_works;
    generator_works = 0;
    GIVES(ERROR_INSUFFICIENT_ENTROPY, psa_generate_key(PAIR(c, c->bits, 0), &key));
    GIVES(SUCCESS, psa_import_key(PAIR(c, 0, RANDOMISED), OF(c->secret), &key));
    GIVES(ERROR_INSUFFICIENT_ENTROPY, psa_sign_hash(key, RANDOMISED, OF(known_sha256), ALL(out), &len));
#else
    (void)c;
#endif
}

int main(void) {
    GIVES(SUCCESS, psa_crypto_init());
    weierstrass(WEIERSTRASS(SECP_R1, 256, p256));
    weierstrass(WEIERSTRASS(SECP_R1, 384, p384));
    weierstrass(WEIERSTRASS(SECP_K1, 256, secp256k1));
    x25519();
    a_failing_generator_is_named(WEIERSTRASS(SECP_R1, 256, p256));
    mbedtls_psa_crypto_free();
    return report();
}
