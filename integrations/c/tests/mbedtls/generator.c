/* PSA's generator for the tests, which need no secrecy and must be able to break it. */
#include <psa/crypto.h>
#include <stdlib.h>

#ifdef MBEDTLS_PSA_CRYPTO_EXTERNAL_RNG
int generator_works = 1;

psa_status_t mbedtls_psa_external_get_random(mbedtls_psa_external_random_context_t *context, uint8_t *output, size_t size,
                                             size_t *length) {
    (void)context;
    for (*length = 0; *length < size; ++*length) {
        output[*length] = (uint8_t)(rand() >> 7);
    }
    return generator_works ? PSA_SUCCESS : PSA_ERROR_INSUFFICIENT_ENTROPY;
}
#endif
