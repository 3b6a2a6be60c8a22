/* The mechanisms that psa_config.h asks of the PSA API. */
#include "../tests/mbedtls/driver_wanted.h"
#define PSA_WANT_ALG_DETERMINISTIC_ECDSA 1
