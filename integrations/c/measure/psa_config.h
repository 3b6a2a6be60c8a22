/* The least of Mbed TLS that serves psa.c, with the options that make its own P-256 fast. */
#define MBEDTLS_ECP_NIST_OPTIM
#define MBEDTLS_HAVE_ASM
#define MBEDTLS_PSA_CRYPTO_C
#define MBEDTLS_PSA_CRYPTO_CONFIG
#define MBEDTLS_PSA_CRYPTO_CONFIG_FILE "psa_wanted.h"
#define MBEDTLS_PSA_CRYPTO_EXTERNAL_RNG
