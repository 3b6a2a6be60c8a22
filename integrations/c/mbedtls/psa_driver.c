/* A PSA driver for P-256, for Mbed TLS 3.6 and TF-PSA-Crypto 1.0.
 *
 * With MBEDTLS_PSA_P256M_DRIVER_ENABLED, their core calls these six functions. Linked before their library, these take the
 * place of p256-m's. The statuses are those that p256-m_driver_entrypoints.h documents. PSA_ERROR_NOT_SUPPORTED sends the
 * core on to its own code. It offers every key to import and export, and only P-256's to the other four.
 */
#include <string.h>

#include "psa_common.h"

#ifndef MBEDTLS_PSA_P256M_DRIVER_ENABLED
#error "Mbed TLS calls this driver only if its configuration defines MBEDTLS_PSA_P256M_DRIVER_ENABLED"
#endif

#define KEY_PAIR PSA_KEY_TYPE_ECC_KEY_PAIR(PSA_ECC_FAMILY_SECP_R1)
#define PUBLIC_KEY PSA_KEY_TYPE_ECC_PUBLIC_KEY(PSA_ECC_FAMILY_SECP_R1)

enum {
    BITS = 256,
    SECRET = CURVESMITH_P256_SECRET_SIZE,
    PUBLIC = CURVESMITH_P256_PUBLIC_SIZE,
    SIGNATURE = CURVESMITH_P256_SIGNATURE_SIZE,
    SHARED = CURVESMITH_P256_SHARED_SIZE,
};

/* The linker is asked for this, and so takes this file even from a static library. If it has reached p256-m's functions
 * first, it then finds each defined twice, and does not just leave ours out. */
const char curvesmith_psa_driver_must_precede_p256m = 0;

psa_status_t p256_transparent_import_key(const psa_key_attributes_t *attributes, const uint8_t *data, size_t data_length,
                                         uint8_t *key_buffer, size_t key_buffer_size, size_t *key_buffer_length,
                                         size_t *bits) {
    psa_key_type_t type = psa_get_key_type(attributes);
    /* Where the caller gives no size, the length tells the curve. */
    int is_p256 = *bits == BITS || (*bits == 0 && data_length == (type == KEY_PAIR ? SECRET : PUBLIC));
    if ((type != KEY_PAIR && type != PUBLIC_KEY) || !is_p256) {
        return PSA_ERROR_NOT_SUPPORTED;
    }
    curvesmith_status status = type == KEY_PAIR ? curvesmith_p256_check_secret(data, data_length)
                                                : curvesmith_p256_check_public_key(data, data_length);
    if (status == CURVESMITH_OK) {
        if (key_buffer_size < data_length) {
            return PSA_ERROR_BUFFER_TOO_SMALL;
        }
        memcpy(key_buffer, data, data_length);
        *bits = BITS;
    }
    return wrote(status, key_buffer_length, data_length);
}

psa_status_t p256_transparent_export_public_key(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                                size_t key_buffer_size, uint8_t *data, size_t data_size,
                                                size_t *data_length) {
    if (psa_get_key_type(attributes) != KEY_PAIR || psa_get_key_bits(attributes) != BITS) {
        return PSA_ERROR_NOT_SUPPORTED;
    }
    if (data_size < PUBLIC) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    return wrote(curvesmith_p256_public_key(data, PUBLIC, key_buffer, key_buffer_size), data_length, PUBLIC);
}

psa_status_t p256_transparent_generate_key(const psa_key_attributes_t *attributes, uint8_t *key_buffer,
                                           size_t key_buffer_size, size_t *key_buffer_length) {
    (void)attributes;
    if (key_buffer_size < SECRET) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    return wrote(curvesmith_p256_generate_secret(key_buffer, SECRET, draw, NULL), key_buffer_length, SECRET);
}

psa_status_t p256_transparent_key_agreement(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                            size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *peer_key,
                                            size_t peer_key_length, uint8_t *shared_secret, size_t shared_secret_size,
                                            size_t *shared_secret_length) {
    (void)attributes;
    (void)alg;
    if (shared_secret_size < SHARED) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    return wrote(curvesmith_p256_ecdh(shared_secret, SHARED, key_buffer, key_buffer_size, peer_key, peer_key_length),
                 shared_secret_length, SHARED);
}

/* The core sends only randomised ECDSA here. The nonce comes from its generator, so no second SHA-256 is linked. */
psa_status_t p256_transparent_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                        size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *hash,
                                        size_t hash_length, uint8_t *signature, size_t signature_size,
                                        size_t *signature_length) {
    uint8_t nonce[SECRET];
    (void)attributes;
    (void)alg;
    if (signature_size < SIGNATURE) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    curvesmith_status status = curvesmith_p256_generate_secret(nonce, SECRET, draw, NULL);
    if (status == CURVESMITH_OK) {
        status = curvesmith_p256_sign_with_nonce(signature, SIGNATURE, key_buffer, key_buffer_size, nonce, SECRET, hash,
                                                 hash_length);
    }
    curvesmith_wipe(nonce, sizeof nonce);
    return wrote(status, signature_length, SIGNATURE);
}

psa_status_t p256_transparent_verify_hash(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                          size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *hash,
                                          size_t hash_length, const uint8_t *signature, size_t signature_length) {
    uint8_t public_key[PUBLIC];
    (void)alg;
    if (signature_length != SIGNATURE) {
        return PSA_ERROR_INVALID_SIGNATURE;
    }
    if (psa_get_key_type(attributes) == KEY_PAIR) {
        curvesmith_status status = curvesmith_p256_public_key(public_key, PUBLIC, key_buffer, key_buffer_size);
        if (status != CURVESMITH_OK) {
            return to_psa(status);
        }
        key_buffer = public_key;
        key_buffer_size = PUBLIC;
    }
    return to_psa(curvesmith_p256_verify(key_buffer, key_buffer_size, hash, hash_length, signature, SIGNATURE));
}
