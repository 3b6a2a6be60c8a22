/* The part of the configuration that must follow Mbed TLS's own adjustments. psa/crypto.h includes it first, as
 * MBEDTLS_PSA_CRYPTO_PLATFORM_FILE. If you have such a file of your own, include this one at its end.
 */
#ifndef CURVESMITH_MBEDTLS_PLATFORM_H
#define CURVESMITH_MBEDTLS_PLATFORM_H

#include "psa/crypto_platform.h"

#include "curvesmith_mbedtls_check.h"

/* TLS 1.2 sizes its premaster secret by this number, which ecp.h makes 1 when its own module is off. A configuration with
 * no key exchange but ECDHE would then fail every handshake. */
#ifdef MBEDTLS_SSL_PROTO_TLS1_2
#include "mbedtls/ecp.h"
#undef MBEDTLS_ECP_MAX_BITS
#define MBEDTLS_ECP_MAX_BITS 384
#endif

/* Mbed TLS derives this from its own modules alone. Without it a TLS 1.2 client lists no curves, and a server then refuses
 * it or picks one that we lack. */
#if defined(MBEDTLS_SSL_PROTO_TLS1_2) && (defined(PSA_WANT_ALG_ECDH) || defined(PSA_WANT_ALG_ECDSA))
#define MBEDTLS_SSL_TLS1_2_SOME_ECC
#endif

/* With that module off, debug.c has a function with no prototype, and Mbed TLS builds itself with -Werror. */
#if defined(MBEDTLS_DEBUG_INTERNAL_H) && defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wmissing-declarations"
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#endif

/* psa_crypto.c has included this header by now, and psa_crypto_ecp.c has not. So the first calls its built-in functions,
 * and the second defines none, which leaves their names to psa.c. */
#ifdef PSA_CRYPTO_CORE_COMMON_H

#ifdef PSA_WANT_KEY_TYPE_ECC_PUBLIC_KEY
#define MBEDTLS_PSA_BUILTIN_KEY_TYPE_ECC_PUBLIC_KEY 1
#endif
#ifdef PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_GENERATE
#define MBEDTLS_PSA_BUILTIN_KEY_TYPE_ECC_KEY_PAIR_GENERATE 1
#endif
#if defined(PSA_WANT_ALG_ECDSA) || defined(PSA_WANT_ALG_DETERMINISTIC_ECDSA)
#define MBEDTLS_PSA_BUILTIN_ALG_ECDSA 1
#endif
#ifdef PSA_WANT_ALG_ECDH
#define MBEDTLS_PSA_BUILTIN_ALG_ECDH 1
#endif

/* Every program calls psa_crypto_init. The call passes through psa.c under these two names, so that the linker names
 * whichever part is missing, and takes psa.c even from a static library. */
#define psa_crypto_init psa_crypto_init_in_mbedtls_built_with_curvesmith_config
#else
#define psa_crypto_init psa_crypto_init_in_curvesmith_psa
#endif

#endif
