/* Hands the elliptic curves of Mbed TLS 3.6 to psa.c. Name this file as MBEDTLS_USER_CONFIG_FILE, or include it at the end of
 * your own configuration. Mbed TLS and the program must both be compiled with it, and with this folder on the include path.
 *
 * It has no include guard. Under MBEDTLS_PSA_CRYPTO_CONFIG, Mbed TLS reads it again after the PSA_WANT_ options.
 */
#if MBEDTLS_VERSION_MAJOR != 3 || MBEDTLS_VERSION_MINOR != 6
#error "curvesmith::psa needs Mbed TLS 3.6, whose private functions it replaces. On TF-PSA-Crypto use curvesmith::psa_driver"
#endif
#if defined(MBEDTLS_PSA_CRYPTO_CLIENT) && !defined(MBEDTLS_PSA_CRYPTO_C)
#error "under MBEDTLS_PSA_CRYPTO_CLIENT the operations run in another image: link curvesmith::psa into that one"
#endif

/* Keys, certificates and TLS reach curvesmith through PSA. */
#ifndef MBEDTLS_PSA_CRYPTO_C
#define MBEDTLS_PSA_CRYPTO_C
#endif
#ifndef MBEDTLS_USE_PSA_CRYPTO
#define MBEDTLS_USE_PSA_CRYPTO
#endif
#ifndef MBEDTLS_PSA_CRYPTO_USER_CONFIG_FILE
#define MBEDTLS_PSA_CRYPTO_USER_CONFIG_FILE "curvesmith_mbedtls_config.h"
#endif
#ifndef MBEDTLS_PSA_CRYPTO_PLATFORM_FILE
#define MBEDTLS_PSA_CRYPTO_PLATFORM_FILE "curvesmith_mbedtls_platform.h"
#endif

/* ---- The stock files have every curve on. Such a configuration has made no choice, and loses what we do not serve. ---- */

#if defined(MBEDTLS_ECP_DP_SECP192R1_ENABLED) && defined(MBEDTLS_ECP_DP_SECP224R1_ENABLED) && \
    defined(MBEDTLS_ECP_DP_SECP521R1_ENABLED) && defined(MBEDTLS_ECP_DP_SECP192K1_ENABLED) && \
    defined(MBEDTLS_ECP_DP_SECP224K1_ENABLED) && defined(MBEDTLS_ECP_DP_BP256R1_ENABLED) && \
    defined(MBEDTLS_ECP_DP_BP384R1_ENABLED) && defined(MBEDTLS_ECP_DP_BP512R1_ENABLED) && \
    defined(MBEDTLS_ECP_DP_CURVE448_ENABLED)
#undef MBEDTLS_ECP_DP_SECP192R1_ENABLED
#undef MBEDTLS_ECP_DP_SECP224R1_ENABLED
#undef MBEDTLS_ECP_DP_SECP521R1_ENABLED
#undef MBEDTLS_ECP_DP_SECP192K1_ENABLED
#undef MBEDTLS_ECP_DP_SECP224K1_ENABLED
#undef MBEDTLS_ECP_DP_BP256R1_ENABLED
#undef MBEDTLS_ECP_DP_BP384R1_ENABLED
#undef MBEDTLS_ECP_DP_BP512R1_ENABLED
#undef MBEDTLS_ECP_DP_CURVE448_ENABLED
#undef MBEDTLS_ECJPAKE_C
#undef MBEDTLS_PK_PARSE_EC_COMPRESSED
#undef MBEDTLS_PK_PARSE_EC_EXTENDED
#endif

#if defined(PSA_WANT_ECC_SECP_R1_192) && defined(PSA_WANT_ECC_SECP_R1_224) && \
    defined(PSA_WANT_ECC_SECP_R1_521) && defined(PSA_WANT_ECC_SECP_K1_192) && \
    defined(PSA_WANT_ECC_BRAINPOOL_P_R1_256) && defined(PSA_WANT_ECC_BRAINPOOL_P_R1_384) && \
    defined(PSA_WANT_ECC_BRAINPOOL_P_R1_512) && defined(PSA_WANT_ECC_MONTGOMERY_448)
#undef PSA_WANT_ECC_SECP_R1_192
#undef PSA_WANT_ECC_SECP_R1_224
#undef PSA_WANT_ECC_SECP_R1_521
#undef PSA_WANT_ECC_SECP_K1_192
#undef PSA_WANT_ECC_BRAINPOOL_P_R1_256
#undef PSA_WANT_ECC_BRAINPOOL_P_R1_384
#undef PSA_WANT_ECC_BRAINPOOL_P_R1_512
#undef PSA_WANT_ECC_MONTGOMERY_448
#undef PSA_WANT_ALG_JPAKE
#undef PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_DERIVE
#endif

/* ---- What was asked of Mbed TLS's own modules is asked of PSA instead. ---- */

#ifdef MBEDTLS_ECP_DP_SECP256R1_ENABLED
#undef MBEDTLS_ECP_DP_SECP256R1_ENABLED
#define PSA_WANT_ECC_SECP_R1_256 1
#endif
#ifdef MBEDTLS_ECP_DP_SECP384R1_ENABLED
#undef MBEDTLS_ECP_DP_SECP384R1_ENABLED
#define PSA_WANT_ECC_SECP_R1_384 1
#endif
#ifdef MBEDTLS_ECP_DP_SECP256K1_ENABLED
#undef MBEDTLS_ECP_DP_SECP256K1_ENABLED
#define PSA_WANT_ECC_SECP_K1_256 1
#endif
#ifdef MBEDTLS_ECP_DP_CURVE25519_ENABLED
#undef MBEDTLS_ECP_DP_CURVE25519_ENABLED
#define PSA_WANT_ECC_MONTGOMERY_255 1
#endif

#ifdef MBEDTLS_ECP_C
#undef MBEDTLS_ECP_C
#define PSA_WANT_KEY_TYPE_ECC_PUBLIC_KEY 1
#define PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_BASIC 1
#define PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_IMPORT 1
#define PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_EXPORT 1
#define PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_GENERATE 1
#endif
#ifdef MBEDTLS_ECDH_C
#undef MBEDTLS_ECDH_C
#define PSA_WANT_ALG_ECDH 1
#endif
#ifdef MBEDTLS_ECDSA_C
#undef MBEDTLS_ECDSA_C
#define PSA_WANT_ALG_ECDSA 1
#ifdef MBEDTLS_ECDSA_DETERMINISTIC
#define PSA_WANT_ALG_DETERMINISTIC_ECDSA 1
#endif
#endif

/* The first makes mbedtls_pk_sign deterministic. psa.c derives the nonce with the other two, and so with any hash. */
#ifdef PSA_WANT_ALG_DETERMINISTIC_ECDSA
#define MBEDTLS_ECDSA_DETERMINISTIC
#define MBEDTLS_HMAC_DRBG_C
#define MBEDTLS_MD_C
#endif

/* These keep Mbed TLS from turning its modules on again. */
#define MBEDTLS_PSA_ACCEL_ECC_SECP_R1_256
#define MBEDTLS_PSA_ACCEL_ECC_SECP_R1_384
#define MBEDTLS_PSA_ACCEL_ECC_SECP_K1_256
#define MBEDTLS_PSA_ACCEL_ECC_MONTGOMERY_255
#define MBEDTLS_PSA_ACCEL_ALG_ECDH
#define MBEDTLS_PSA_ACCEL_ALG_ECDSA
#define MBEDTLS_PSA_ACCEL_ALG_DETERMINISTIC_ECDSA
#define MBEDTLS_PSA_ACCEL_KEY_TYPE_ECC_PUBLIC_KEY
#define MBEDTLS_PSA_ACCEL_KEY_TYPE_ECC_KEY_PAIR_BASIC
#define MBEDTLS_PSA_ACCEL_KEY_TYPE_ECC_KEY_PAIR_IMPORT
#define MBEDTLS_PSA_ACCEL_KEY_TYPE_ECC_KEY_PAIR_EXPORT
#define MBEDTLS_PSA_ACCEL_KEY_TYPE_ECC_KEY_PAIR_GENERATE

#include "curvesmith_mbedtls_check.h"
