/* P-256's four operations through the PSA API, each with the import or the generation of its key. Signing is deterministic. */
#include <psa/crypto.h>
#include <stdbool.h>

#define PAIR PSA_KEY_TYPE_ECC_KEY_PAIR(PSA_ECC_FAMILY_SECP_R1)
#define PUBLIC PSA_KEY_TYPE_ECC_PUBLIC_KEY(PSA_ECC_FAMILY_SECP_R1)
#define ECDSA PSA_ALG_DETERMINISTIC_ECDSA(PSA_ALG_SHA_256)

/* The generator gives the bytes of an entry's argument, over and over. */
static const uint8_t *pool;
static psa_key_id_t key;
static size_t length;

psa_status_t mbedtls_psa_external_get_random(mbedtls_psa_external_random_context_t *context, uint8_t *output, size_t size,
                                             size_t *written) {
    (void)context;
    for (*written = 0; *written < size; ++*written) {
        output[*written] = pool[*written % 32];
    }
    return PSA_SUCCESS;
}

void *_sbrk(ptrdiff_t more) {
    static uint64_t heap[2048];
    static size_t used;
    if (used + (size_t)more > sizeof heap) {
        return (void *)-1;
    }
    used += (size_t)more;
    return (uint8_t *)heap + used - more;
}

/* Makes `key` from these bytes, or draws it if there are none. */
static inline bool begin(psa_key_type_t type, psa_algorithm_t algorithm, const uint8_t *bytes, size_t size) {
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
    psa_set_key_type(&attributes, type);
    psa_set_key_bits(&attributes, 256);
    psa_set_key_algorithm(&attributes, algorithm);
    psa_set_key_usage_flags(&attributes, PSA_KEY_USAGE_SIGN_HASH | PSA_KEY_USAGE_VERIFY_HASH | PSA_KEY_USAGE_DERIVE);
    return !psa_crypto_init() && !(size ? psa_import_key(&attributes, bytes, size, &key) : psa_generate_key(&attributes, &key));
}

static bool end(psa_status_t status) {
    return !psa_destroy_key(key) && !status;
}

bool keygen(uint8_t *out, const uint8_t *drawn) {
    pool = drawn;
    return begin(PAIR, ECDSA, NULL, 0) && end(psa_export_public_key(key, out, 65, &length));
}

bool rfc6979(uint8_t *out, const uint8_t *secret, const uint8_t *digest) {
    pool = digest;
    return begin(PAIR, ECDSA, secret, 32) && end(psa_sign_hash(key, ECDSA, digest, 32, out, 64, &length));
}

bool verify(const uint8_t *public_key, const uint8_t *digest, const uint8_t *signature) {
    return begin(PUBLIC, ECDSA, public_key, 65) && end(psa_verify_hash(key, ECDSA, digest, 32, signature, 64));
}

bool ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer) {
    pool = peer;
    return begin(PAIR, PSA_ALG_ECDH, secret, 32) && end(psa_raw_key_agreement(PSA_ALG_ECDH, key, peer, 65, out, 32, &length));
}
