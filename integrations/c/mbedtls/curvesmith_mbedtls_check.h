/* Refuses the options that would bring Mbed TLS's own curve code back, or that ask for what curvesmith does not serve.
 * It is read at the end of curvesmith_mbedtls_config.h, and again when the configuration is final.
 */
#if defined(MBEDTLS_ECP_DP_SECP192R1_ENABLED) || defined(PSA_WANT_ECC_SECP_R1_192) || \
    defined(MBEDTLS_ECP_DP_SECP224R1_ENABLED) || defined(PSA_WANT_ECC_SECP_R1_224)
#error "curvesmith::psa does not serve secp192r1 and secp224r1: turn them off in the configuration of Mbed TLS"
#endif
#if defined(MBEDTLS_ECP_DP_SECP521R1_ENABLED) || defined(PSA_WANT_ECC_SECP_R1_521)
#error "curvesmith::psa does not serve secp521r1: turn it off in the configuration of Mbed TLS"
#endif
#if defined(MBEDTLS_ECP_DP_SECP192K1_ENABLED) || defined(PSA_WANT_ECC_SECP_K1_192) || \
    defined(MBEDTLS_ECP_DP_SECP224K1_ENABLED)
#error "curvesmith::psa does not serve secp192k1 and secp224k1: turn them off in the configuration of Mbed TLS"
#endif
#if defined(MBEDTLS_ECP_DP_BP256R1_ENABLED) || defined(PSA_WANT_ECC_BRAINPOOL_P_R1_256) || \
    defined(MBEDTLS_ECP_DP_BP384R1_ENABLED) || defined(PSA_WANT_ECC_BRAINPOOL_P_R1_384) || \
    defined(MBEDTLS_ECP_DP_BP512R1_ENABLED) || defined(PSA_WANT_ECC_BRAINPOOL_P_R1_512)
#error "curvesmith::psa does not serve the Brainpool curves: turn them off in the configuration of Mbed TLS"
#endif
#if defined(MBEDTLS_ECP_DP_CURVE448_ENABLED) || defined(PSA_WANT_ECC_MONTGOMERY_448)
#error "curvesmith::psa does not serve Curve448: turn it off in the configuration of Mbed TLS"
#endif

#if defined(MBEDTLS_ECJPAKE_C) || defined(MBEDTLS_KEY_EXCHANGE_ECJPAKE_ENABLED) || \
    defined(PSA_WANT_ALG_JPAKE)
#error "EC J-PAKE would run on the curve code of Mbed TLS: turn it off, or use curvesmith::psa_driver"
#endif
#ifdef MBEDTLS_ECP_RESTARTABLE
#error "MBEDTLS_ECP_RESTARTABLE needs the curve code of Mbed TLS: turn it off"
#endif
#ifdef MBEDTLS_PK_PARSE_EC_COMPRESSED
#error "MBEDTLS_PK_PARSE_EC_COMPRESSED needs the curve code of Mbed TLS: turn it off"
#endif
#ifdef MBEDTLS_PK_PARSE_EC_EXTENDED
#error "MBEDTLS_PK_PARSE_EC_EXTENDED needs the curve code of Mbed TLS: turn it off"
#endif
#ifdef PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_DERIVE
#error "PSA_WANT_KEY_TYPE_ECC_KEY_PAIR_DERIVE needs the curve code of Mbed TLS: turn it off"
#endif
#ifdef MBEDTLS_PSA_P256M_DRIVER_ENABLED
#error "MBEDTLS_PSA_P256M_DRIVER_ENABLED would send P-256 past curvesmith::psa: turn it off"
#endif

#if defined(MBEDTLS_ECP_C) || defined(MBEDTLS_ECDSA_C) || defined(MBEDTLS_ECDH_C) || !defined(MBEDTLS_USE_PSA_CRYPTO)
#error "MBEDTLS_ECP_C is on again, or MBEDTLS_USE_PSA_CRYPTO off: curvesmith_mbedtls_config.h must come last"
#endif
#if defined(PSA_WANT_ALG_DETERMINISTIC_ECDSA) && !defined(MBEDTLS_ECDSA_DETERMINISTIC)
#error "curvesmith_mbedtls_config.h must come last in your MBEDTLS_PSA_CRYPTO_USER_CONFIG_FILE too"
#endif
