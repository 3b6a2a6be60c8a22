/* P-256, P-384, secp256k1 and X25519 for the PSA API of Mbed TLS 3.6.
 *
 * These are the six functions of its psa_crypto_ecp.c, which curvesmith_mbedtls_config.h leaves empty. The core has checked
 * the key's type and policy before it calls one. A key's buffer holds the key as psa_export_key gives it.
 */
#include <string.h>

#include "mbedtls/hmac_drbg.h"
#include "mbedtls/psa_util.h"
#include "psa_common.h"

#ifndef CURVESMITH_MBEDTLS_PLATFORM_H
#ifdef MBEDTLS_PSA_CRYPTO_PLATFORM_FILE
#error "your MBEDTLS_PSA_CRYPTO_PLATFORM_FILE must include curvesmith_mbedtls_platform.h"
#else
#error "the configuration of Mbed TLS must end with curvesmith_mbedtls_config.h, or it will not call curvesmith"
#endif
#endif

psa_status_t psa_crypto_init_in_mbedtls_built_with_curvesmith_config(void);

psa_status_t psa_crypto_init(void) {
    return psa_crypto_init_in_mbedtls_built_with_curvesmith_config();
}

/* ---- Curves. There is no table of functions, which would link every operation into a program that only verifies. ---- */

enum curve { UNSUPPORTED, P256, P384, SECP256K1, X25519 };
enum { WIDEST = CURVESMITH_P384_SECRET_SIZE };

#ifdef PSA_WANT_ECC_SECP_R1_256
#define IF_P256(code) code
#else
#define IF_P256(code)
#endif

#ifdef PSA_WANT_ECC_SECP_R1_384
#define IF_P384(code) code
#else
#define IF_P384(code)
#endif

#ifdef PSA_WANT_ECC_SECP_K1_256
#define IF_SECP256K1(code) code
#else
#define IF_SECP256K1(code)
#endif

#ifdef PSA_WANT_ECC_MONTGOMERY_255
#define IF_X25519(code) code
#else
#define IF_X25519(code)
#endif

/* Makes a call, given without its prefix, on the curve in the variable `curve`. The first leaves out X25519. */
#define ON_WEIERSTRASS(call) \
    (IF_P256(curve == P256 ? curvesmith_p256_##call :) IF_P384(curve == P384 ? curvesmith_p384_##call :) \
     IF_SECP256K1(curve == SECP256K1 ? curvesmith_secp256k1_##call :) CURVESMITH_ERROR_OTHER)
#define ON_ANY(call) (IF_X25519(curve == X25519 ? curvesmith_x25519_##call :) ON_WEIERSTRASS(call))

static enum curve find_curve(psa_ecc_family_t family, size_t bits) {
    return IF_P256(family == PSA_ECC_FAMILY_SECP_R1 && bits == 256 ? P256 :)
           IF_P384(family == PSA_ECC_FAMILY_SECP_R1 && bits == 384 ? P384 :)
           IF_SECP256K1(family == PSA_ECC_FAMILY_SECP_K1 && bits == 256 ? SECP256K1 :)
           IF_X25519(family == PSA_ECC_FAMILY_MONTGOMERY && bits == 255 ? X25519 :) UNSUPPORTED;
}

static enum curve curve_of(const psa_key_attributes_t *attributes) {
    return find_curve(PSA_KEY_TYPE_ECC_GET_FAMILY(psa_get_key_type(attributes)), psa_get_key_bits(attributes));
}

/* The bytes in a secret key, a shared secret, and each half of a signature. */
static size_t width(enum curve curve) {
    return curve == P384 ? CURVESMITH_P384_SECRET_SIZE : CURVESMITH_P256_SECRET_SIZE;
}

static size_t public_size(enum curve curve) {
    return curve == X25519 ? width(curve) : 1 + 2 * width(curve);
}

/* Whether Mbed TLS knows a curve of that size. It calls any other size invalid, and not just unsupported. */
static int exists(psa_ecc_family_t family, size_t bits) {
    switch (family) {
    case PSA_ECC_FAMILY_SECP_R1:
        return bits == 192 || bits == 224 || bits == 256 || bits == 384 || bits == 521;
    case PSA_ECC_FAMILY_SECP_K1:
        return bits == 192 || bits == 256;
    case PSA_ECC_FAMILY_BRAINPOOL_P_R1:
        return bits == 256 || bits == 384 || bits == 512;
    case PSA_ECC_FAMILY_MONTGOMERY:
        return bits == 255 || bits == 448;
    default:
        return 0;
    }
}

/* ---- Keys ---- */

/* PSA stores an X25519 secret with the bits that RFC 7748 fixes already set. */
static void clamp(uint8_t *secret) {
    secret[0] &= 0xf8;
    secret[31] = (secret[31] & 0x7f) | 0x40;
}

/* Draws a secret key or a nonce. */
static psa_status_t draw_secret(enum curve curve, uint8_t *secret) {
    psa_status_t drawn = PSA_SUCCESS;
    if (ON_ANY(generate_secret(secret, width(curve), draw, &drawn)) == CURVESMITH_OK) {
        return PSA_SUCCESS;
    }
    return drawn == PSA_SUCCESS ? PSA_ERROR_INSUFFICIENT_ENTROPY : drawn;
}

psa_status_t mbedtls_psa_ecp_import_key(const psa_key_attributes_t *attributes, const uint8_t *data, size_t data_length,
                                        uint8_t *key_buffer, size_t key_buffer_size, size_t *key_buffer_length,
                                        size_t *bits) {
    psa_key_type_t type = psa_get_key_type(attributes);
    psa_ecc_family_t family = PSA_KEY_TYPE_ECC_GET_FAMILY(type);
    int is_public = PSA_KEY_TYPE_IS_PUBLIC_KEY(type), is_montgomery = family == PSA_ECC_FAMILY_MONTGOMERY;

    /* The length tells the curve. Two curves do not fill their last byte. */
    size_t bytes = is_public && !is_montgomery ? data_length / 2 : data_length;
    size_t found = is_montgomery && bytes == 32 ? 255 : bytes == 66 ? 521 : 8 * bytes;
    size_t given = psa_get_key_bits(attributes);
    if (!exists(family, found) || (given != 0 && given != found)) {
        return PSA_ERROR_INVALID_ARGUMENT;
    }
    enum curve curve = find_curve(family, found);
    if (curve == UNSUPPORTED) {
        return PSA_ERROR_NOT_SUPPORTED;
    }

    /* Any 32 bytes are a key of X25519. A peer of small order is refused when it is used. */
    if (curve != X25519 && (is_public ? ON_WEIERSTRASS(check_public_key(data, data_length))
                                      : ON_WEIERSTRASS(check_secret(data, data_length))) != CURVESMITH_OK) {
        return PSA_ERROR_INVALID_ARGUMENT;
    }
    if (key_buffer_size < data_length) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    memcpy(key_buffer, data, data_length);
    if (curve == X25519 && is_public) {
        key_buffer[31] &= 0x7f;
    } else if (curve == X25519) {
        clamp(key_buffer);
    }
    *bits = found;
    *key_buffer_length = data_length;
    return PSA_SUCCESS;
}

psa_status_t mbedtls_psa_ecp_export_public_key(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                               size_t key_buffer_size, uint8_t *data, size_t data_size,
                                               size_t *data_length) {
    enum curve curve = curve_of(attributes);
    size_t size = public_size(curve);
    if (curve == UNSUPPORTED) {
        return PSA_ERROR_NOT_SUPPORTED;
    }
    if (data_size < size) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    return wrote(ON_ANY(public_key(data, size, key_buffer, key_buffer_size)), data_length, size);
}

psa_status_t mbedtls_psa_ecp_generate_key(const psa_key_attributes_t *attributes, uint8_t *key_buffer,
                                          size_t key_buffer_size, size_t *key_buffer_length) {
    enum curve curve = curve_of(attributes);
    if (curve == UNSUPPORTED) {
        return PSA_ERROR_NOT_SUPPORTED;
    }
    if (key_buffer_size < width(curve)) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    psa_status_t status = draw_secret(curve, key_buffer);
    if (status == PSA_SUCCESS) {
        if (curve == X25519) {
            clamp(key_buffer);
        }
        *key_buffer_length = width(curve);
    }
    return status;
}

/* ---- ECDH ---- */

psa_status_t mbedtls_psa_key_agreement_ecdh(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                            size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *peer_key,
                                            size_t peer_key_length, uint8_t *shared_secret, size_t shared_secret_size,
                                            size_t *shared_secret_length) {
    if (!PSA_KEY_TYPE_IS_ECC_KEY_PAIR(psa_get_key_type(attributes)) || !PSA_ALG_IS_ECDH(alg)) {
        return PSA_ERROR_INVALID_ARGUMENT;
    }
    enum curve curve = curve_of(attributes);
    size_t size = width(curve);
    if (curve == UNSUPPORTED) {
        return PSA_ERROR_NOT_SUPPORTED;
    }
    if (shared_secret_size < size) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    return wrote(ON_ANY(ecdh(shared_secret, size, key_buffer, key_buffer_size, peer_key, peer_key_length)),
                 shared_secret_length, size);
}

/* ---- ECDSA ---- */

#if defined(PSA_WANT_ALG_ECDSA) || defined(PSA_WANT_ALG_DETERMINISTIC_ECDSA)

/* The nonce of RFC 6979, section 3.2, which is HMAC_DRBG on the signature's own hash. Mbed TLS has that for every hash. */
static psa_status_t derive_nonce(enum curve curve, uint8_t *nonce, const uint8_t *secret, psa_algorithm_t alg,
                                 const uint8_t *hash, size_t hash_length) {
#ifdef PSA_WANT_ALG_DETERMINISTIC_ECDSA
    const mbedtls_md_info_t *md = mbedtls_md_info_from_type(mbedtls_md_type_from_psa_alg(PSA_ALG_SIGN_GET_HASH(alg)));
    uint8_t seed[2 * WIDEST];
    size_t size = width(curve);
    if (!md || ON_WEIERSTRASS(reduce_digest(seed + size, size, hash, hash_length)) != CURVESMITH_OK) {
        return PSA_ERROR_INVALID_ARGUMENT;
    }
    memcpy(seed, secret, size);

    mbedtls_hmac_drbg_context drbg;
    mbedtls_hmac_drbg_init(&drbg);
    int error = mbedtls_hmac_drbg_seed_buf(&drbg, md, seed, 2 * size);
    for (int in_range = 0; !error && !in_range;) {
        error = mbedtls_hmac_drbg_random(&drbg, nonce, size);
        in_range = !error && ON_WEIERSTRASS(check_secret(nonce, size)) == CURVESMITH_OK;
    }
    mbedtls_hmac_drbg_free(&drbg);
    curvesmith_wipe(seed, sizeof seed);
    if (error) {
        return error == MBEDTLS_ERR_MD_ALLOC_FAILED ? PSA_ERROR_INSUFFICIENT_MEMORY : PSA_ERROR_GENERIC_ERROR;
    }
    return PSA_SUCCESS;
#else
    (void)curve, (void)nonce, (void)secret, (void)alg, (void)hash, (void)hash_length;
    return PSA_ERROR_NOT_SUPPORTED;
#endif
}

psa_status_t mbedtls_psa_ecdsa_sign_hash(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                         size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *hash,
                                         size_t hash_length, uint8_t *signature, size_t signature_size,
                                         size_t *signature_length) {
    enum curve curve = curve_of(attributes);
    size_t size = width(curve);
    uint8_t nonce[WIDEST];
    if (curve == UNSUPPORTED) {
        return PSA_ERROR_NOT_SUPPORTED;
    }
    if (curve == X25519 || key_buffer_size != size) {
        return PSA_ERROR_INVALID_ARGUMENT;
    }
    if (signature_size < 2 * size) {
        return PSA_ERROR_BUFFER_TOO_SMALL;
    }
    psa_status_t status = PSA_ALG_ECDSA_IS_DETERMINISTIC(alg) ? derive_nonce(curve, nonce, key_buffer, alg, hash, hash_length)
                                                              : draw_secret(curve, nonce);
    if (status == PSA_SUCCESS) {
        status = wrote(ON_WEIERSTRASS(sign_with_nonce(signature, 2 * size, key_buffer, size, nonce, size, hash, hash_length)),
                       signature_length, 2 * size);
    }
    curvesmith_wipe(nonce, sizeof nonce);
    return status;
}

psa_status_t mbedtls_psa_ecdsa_verify_hash(const psa_key_attributes_t *attributes, const uint8_t *key_buffer,
                                           size_t key_buffer_size, psa_algorithm_t alg, const uint8_t *hash,
                                           size_t hash_length, const uint8_t *signature, size_t signature_length) {
    enum curve curve = curve_of(attributes);
    (void)alg;
    if (curve == UNSUPPORTED) {
        return PSA_ERROR_NOT_SUPPORTED;
    }
    if (signature_length != 2 * width(curve)) {
        return PSA_ERROR_INVALID_SIGNATURE;
    }
#ifdef PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_BASIC
    uint8_t public_key[1 + 2 * WIDEST];
    if (PSA_KEY_TYPE_IS_KEY_PAIR(psa_get_key_type(attributes))) {
        curvesmith_status status = ON_WEIERSTRASS(public_key(public_key, public_size(curve), key_buffer, key_buffer_size));
        if (status != CURVESMITH_OK) {
            return to_psa(status);
        }
        key_buffer = public_key;
        key_buffer_size = public_size(curve);
    }
#endif
    return to_psa(ON_WEIERSTRASS(verify(key_buffer, key_buffer_size, hash, hash_length, signature, signature_length)));
}

#endif
