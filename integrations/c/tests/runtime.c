/* A program that needs libm, libc and soft float beside the library, which must supply none of them. It is only linked. */
#include <math.h>
#include <string.h>

#include "curvesmith.h"

#if CURVESMITH_VERSION_MAJOR == 0 && CURVESMITH_VERSION_MINOR < 1
#error "the header has no version"
#endif

static uint8_t from[64], to[64];
static volatile size_t length;
static volatile float angle;
static volatile double factor;

int main(void) {
    memcpy(to, from, length);
    factor *= sinf(angle);
    return (int)curvesmith_p256_verify(from, length, to, length, to, length);
}
