/* What psa.c and psa_driver.c share. */
#ifndef CURVESMITH_PSA_COMMON_H
#define CURVESMITH_PSA_COMMON_H

#include "curvesmith.h"
#include "psa/crypto.h"

/* The prototypes of their functions are in headers that Mbed TLS does not install. The tests compile them against those. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wmissing-declarations"
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#endif

static inline psa_status_t to_psa(curvesmith_status status) {
    switch (status) {
    case CURVESMITH_OK:
        return PSA_SUCCESS;
    case CURVESMITH_ERROR_BAD_SIGNATURE:
    case CURVESMITH_ERROR_SIGNATURE_RANGE:
        return PSA_ERROR_INVALID_SIGNATURE;
    case CURVESMITH_ERROR_GENERATOR_FAILED:
    case CURVESMITH_ERROR_GENERATOR_STUCK:
    case CURVESMITH_ERROR_UNUSABLE_NONCE:
        return PSA_ERROR_GENERIC_ERROR;
    default:
        return PSA_ERROR_INVALID_ARGUMENT;
    }
}

/* Reports the length of an output, if it was written. */
static inline psa_status_t wrote(curvesmith_status status, size_t *length, size_t size) {
    if (status == CURVESMITH_OK) {
        *length = size;
    }
    return to_psa(status);
}

/* PSA's generator as curvesmith takes it. The context, if any, receives its status. */
static inline int draw(void *context, uint8_t *bytes, size_t len) {
    psa_status_t status = psa_generate_random(bytes, len);
    if (context) {
        *(psa_status_t *)context = status;
    }
    return status != PSA_SUCCESS;
}

#endif
