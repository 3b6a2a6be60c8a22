/* Crosses keys, signatures and shared secrets between OpenSSL and the PSA API, and counts the calls that reach curvesmith. */
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <psa/crypto.h>

#include "check.h"

#define ECDSA PSA_ALG_ECDSA(PSA_ALG_SHA_256)
#define PAIR PSA_KEY_TYPE_ECC_KEY_PAIR(PSA_ECC_FAMILY_SECP_R1)
#define PUBLIC PSA_KEY_TYPE_ECC_PUBLIC_KEY(PSA_ECC_FAMILY_SECP_R1)

/* The linker's --wrap sends the driver's calls through these. */
#define COUNT(name, parameters, arguments) \
    static unsigned calls_of_##name; \
    __typeof__(curvesmith_p256_##name) __real_curvesmith_p256_##name, __wrap_curvesmith_p256_##name; \
    curvesmith_status __wrap_curvesmith_p256_##name parameters { \
        calls_of_##name++; \
        return __real_curvesmith_p256_##name arguments; \
    }
#define I(x) const uint8_t *x, size_t x##_len
#define O(x) uint8_t *x, size_t x##_len
#define A(x) x, x##_len
COUNT(generate_secret, (O(a), curvesmith_random random, void *context), (A(a), random, context))
COUNT(check_secret, (I(a)), (A(a)))
COUNT(check_public_key, (I(a)), (A(a)))
COUNT(public_key, (O(a), I(b)), (A(a), A(b)))
COUNT(verify, (I(a), I(b), I(c)), (A(a), A(b), A(c)))
COUNT(ecdh, (O(a), I(b), I(c)), (A(a), A(b), A(c)))
COUNT(sign_with_nonce, (O(a), I(b), I(c), I(d)), (A(a), A(b), A(c), A(d)))

/* A call of the PSA API gives this status, and calls that function of ours once. */
#define THROUGH(name, status, call) (calls_of_##name = 0, CHECK((call) == (status) && calls_of_##name == 1))

static int generator_works = 1;

psa_status_t mbedtls_psa_external_get_random(mbedtls_psa_external_random_context_t *context, uint8_t *output, size_t size,
                                             size_t *length) {
    (void)context;
    *length = size;
    return generator_works && RAND_bytes(output, (int)size) == 1 ? PSA_SUCCESS : PSA_ERROR_INSUFFICIENT_ENTROPY;
}

static const psa_key_attributes_t *attributes(psa_key_type_t type, size_t bits, psa_algorithm_t algorithm) {
    static psa_key_attributes_t chosen;
    psa_reset_key_attributes(&chosen);
    psa_set_key_type(&chosen, type);
    psa_set_key_bits(&chosen, bits);
    psa_set_key_algorithm(&chosen, algorithm);
    psa_set_key_usage_flags(&chosen, PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_VERIFY_HASH | PSA_KEY_USAGE_DERIVE);
    return &chosen;
}

/* The public half of a PSA key, as a key of OpenSSL's. */
static EVP_PKEY *exported(psa_key_id_t key, const EVP_PKEY *on_the_curve) {
    uint8_t point[100];
    size_t len = 0;
    EVP_PKEY *public = EVP_PKEY_new();
    THROUGH(public_key, PSA_SUCCESS, psa_export_public_key(key, ALL(point), &len));
    CHECK(EVP_PKEY_copy_parameters(public, on_the_curve) == 1 && EVP_PKEY_set1_encoded_public_key(public, point, len) == 1);
    return public;
}

static void openssl_sign(uint8_t raw[64], EVP_PKEY *key, const uint8_t hash[32]) {
    uint8_t der[72];
    const uint8_t *at = der;
    size_t len = sizeof der;
    EVP_PKEY_CTX *work = EVP_PKEY_CTX_new(key, NULL);
    CHECK(EVP_PKEY_sign_init(work) == 1 && EVP_PKEY_sign(work, der, &len, hash, 32) == 1);
    ECDSA_SIG *signature = d2i_ECDSA_SIG(NULL, &at, (long)len);
    BN_bn2binpad(ECDSA_SIG_get0_r(signature), raw, 32);
    BN_bn2binpad(ECDSA_SIG_get0_s(signature), raw + 32, 32);
    ECDSA_SIG_free(signature);
    EVP_PKEY_CTX_free(work);
}

static int openssl_verifies(EVP_PKEY *key, const uint8_t hash[32], const uint8_t raw[64]) {
    uint8_t der[72], *at = der;
    ECDSA_SIG *signature = ECDSA_SIG_new();
    ECDSA_SIG_set0(signature, BN_bin2bn(raw, 32, NULL), BN_bin2bn(raw + 32, 32, NULL));
    size_t len = (size_t)i2d_ECDSA_SIG(signature, &at);
    EVP_PKEY_CTX *work = EVP_PKEY_CTX_new(key, NULL);
    int good = EVP_PKEY_verify_init(work) == 1 && EVP_PKEY_verify(work, der, len, hash, 32) == 1;
    ECDSA_SIG_free(signature);
    EVP_PKEY_CTX_free(work);
    return good;
}

static void cross_with_openssl(void) {
    uint8_t secret[32], point[65], hash[32], signature[80], ours[40], theirs[32];
    size_t len = 0;
    psa_key_id_t signer = 0, agreer = 0, imported_pair = 0, imported_public = 0;
    BIGNUM *number = NULL;
    EVP_PKEY *openssl = EVP_EC_gen("P-256");
    CHECK(EVP_PKEY_get_octet_string_param(openssl, OSSL_PKEY_PARAM_PUB_KEY, ALL(point), &len) == 1);
    CHECK(EVP_PKEY_get_bn_param(openssl, OSSL_PKEY_PARAM_PRIV_KEY, &number) == 1 && BN_bn2binpad(number, ALL(secret)) == 32);
    CHECK(RAND_bytes(ALL(hash)) == 1);

    THROUGH(check_secret, PSA_SUCCESS, psa_import_key(attributes(PAIR, 0, ECDSA), ALL(secret), &imported_pair));
    THROUGH(check_public_key, PSA_SUCCESS, psa_import_key(attributes(PUBLIC, 256, ECDSA), ALL(point), &imported_public));
    EVP_PKEY *same = exported(imported_pair, openssl);
    CHECK(EVP_PKEY_eq(same, openssl) == 1);
    CHECK(psa_export_public_key(imported_public, ALL(signature), &len) == PSA_SUCCESS && !memcmp(signature, ALL(point)));

    openssl_sign(signature, openssl, hash);
    THROUGH(verify, PSA_SUCCESS, psa_verify_hash(imported_public, ECDSA, ALL(hash), signature, 64));
    THROUGH(verify, PSA_SUCCESS, psa_verify_hash(imported_pair, ECDSA, ALL(hash), signature, 64));
    hash[0] ^= 1;
    THROUGH(verify, PSA_ERROR_INVALID_SIGNATURE, psa_verify_hash(imported_public, ECDSA, ALL(hash), signature, 64));

    THROUGH(generate_secret, PSA_SUCCESS, psa_generate_key(attributes(PAIR, 256, ECDSA), &signer));
    THROUGH(sign_with_nonce, PSA_SUCCESS, psa_sign_hash(signer, ECDSA, ALL(hash), ALL(signature), &len));
    EVP_PKEY *signer_public = exported(signer, openssl);
    CHECK(len == 64 && openssl_verifies(signer_public, hash, signature) && !openssl_verifies(openssl, hash, signature));

    THROUGH(generate_secret, PSA_SUCCESS, psa_generate_key(attributes(PAIR, 256, PSA_ALG_ECDH), &agreer));
    THROUGH(ecdh, PSA_SUCCESS, psa_raw_key_agreement(PSA_ALG_ECDH, agreer, ALL(point), ALL(ours), &len));
    EVP_PKEY *agreer_public = exported(agreer, openssl);
    EVP_PKEY_CTX *work = EVP_PKEY_CTX_new(openssl, NULL);
    CHECK(len == 32 && EVP_PKEY_derive_init(work) == 1 && EVP_PKEY_derive_set_peer(work, agreer_public) == 1);
    CHECK(EVP_PKEY_derive(work, theirs, &len) == 1 && !memcmp(ours, ALL(theirs)));

    EVP_PKEY_CTX_free(work), BN_free(number);
    EVP_PKEY_free(openssl), EVP_PKEY_free(same), EVP_PKEY_free(signer_public), EVP_PKEY_free(agreer_public);
    psa_destroy_key(signer), psa_destroy_key(agreer), psa_destroy_key(imported_pair), psa_destroy_key(imported_public);
}

static void refusals_have_psa_statuses(void) {
    const struct bytes secret = known_p256_secret, public = known_p256_public, hash = known_p256_digest;
    psa_key_id_t key = 0, signer = 0, agreer = 0;
    uint8_t out[65];
    size_t len;

    CHECK(psa_import_key(attributes(PAIR, 0, ECDSA), OF(known_p256_order), &key) == PSA_ERROR_INVALID_ARGUMENT);
    CHECK(psa_import_key(attributes(PAIR, 256, ECDSA), OF(secret) - 1, &key) == PSA_ERROR_INVALID_ARGUMENT);
    CHECK(psa_import_key(attributes(PUBLIC, 0, ECDSA), CHANGED(public, 9, 1), &key) == PSA_ERROR_INVALID_ARGUMENT);
    CHECK(psa_import_key(attributes(PUBLIC, 0, ECDSA), CHANGED(public, 0, 1), &key) == PSA_ERROR_INVALID_ARGUMENT);
    CHECK(psa_import_key(attributes(PAIR, 0, ECDSA), OF(known_p384_secret), &key) == PSA_ERROR_NOT_SUPPORTED);
    /* A key that is not the driver's goes on to the core. */
    CHECK(psa_import_key(attributes(PSA_KEY_TYPE_RAW_DATA, 0, 0), OF(secret), &key) == PSA_SUCCESS);

    CHECK(psa_import_key(attributes(PAIR, 0, ECDSA), OF(secret), &signer) == PSA_SUCCESS);
    CHECK(psa_export_public_key(signer, out, 64, &len) == PSA_ERROR_BUFFER_TOO_SMALL);
    CHECK(psa_sign_hash(signer, ECDSA, OF(hash), out, 63, &len) == PSA_ERROR_BUFFER_TOO_SMALL);
    CHECK(psa_verify_hash(signer, ECDSA, OF(hash), OF(known_p256_signature) - 1) == PSA_ERROR_INVALID_SIGNATURE);
    CHECK(psa_verify_hash(signer, ECDSA, OF(hash), zeros, 64) == PSA_ERROR_INVALID_SIGNATURE);

    CHECK(psa_import_key(attributes(PAIR, 0, PSA_ALG_ECDH), OF(secret), &agreer) == PSA_SUCCESS);
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, agreer, CHANGED(public, 9, 1), ALL(out), &len) == PSA_ERROR_INVALID_ARGUMENT);
    CHECK(psa_raw_key_agreement(PSA_ALG_ECDH, agreer, OF(public), out, 31, &len) == PSA_ERROR_BUFFER_TOO_SMALL);

    generator_works = 0;
    CHECK(psa_generate_key(attributes(PAIR, 256, ECDSA), &key) == PSA_ERROR_GENERIC_ERROR);
    CHECK(psa_sign_hash(signer, ECDSA, OF(hash), ALL(out), &len) == PSA_ERROR_GENERIC_ERROR);
}

int main(void) {
    CHECK(psa_crypto_init() == PSA_SUCCESS);
    for (int round = 0; round < 20; round++) {
        cross_with_openssl();
    }
    refusals_have_psa_statuses();
    mbedtls_psa_crypto_free();
    return report();
}
