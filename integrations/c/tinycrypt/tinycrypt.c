/* The six curve functions that MCUboot calls when it is built with MCUBOOT_USE_TINYCRYPT. They take the place of TinyCrypt's
 * ecc.c, ecc_dh.c and ecc_dsa.c, and of MCUboot's ext/fiat/src/curve25519.c, and return what those return.
 *
 * CURVESMITH_MCUBOOT_HARDENED verifies twice, against glitches.
 * CURVESMITH_TINYCRYPT_WRAP gives each function the name that the linker's --wrap looks for. The originals must then be
 * compiled with -fno-lto, since link-time optimisation binds their calls before the linker can redirect them.
 */
#include "curvesmith.h"

#ifdef CURVESMITH_TINYCRYPT_WRAP
#define NAME(name) __wrap_##name
#else
#define NAME(name) name
#endif

/* A section for each lets the linker drop the curve that is not used, with or without -ffunction-sections. */
#if defined(__GNUC__) && defined(__ELF__)
#define OWN_SECTION(name) __attribute__((__section__(".text." #name)))
#else
#define OWN_SECTION(name)
#endif

/* MCUboot has no header for the last two, so each has its prototype here. */
#define DEFINE(type, name, parameters) \
    type NAME(name) parameters; \
    OWN_SECTION(name) type NAME(name) parameters

/* TinyCrypt has one curve, and MCUboot only passes it back. */
typedef const struct uECC_Curve_t *uECC_Curve;

enum { KEY = 32, POINT = CURVESMITH_P256_PUBLIC_SIZE, SIGNATURE = 64 };

/* TinyCrypt's points have no first byte. */
static void add_tag(uint8_t point[POINT], const uint8_t *public_key) {
    point[0] = 4;
    for (size_t i = 1; i < POINT; i++) {
        point[i] = public_key[i - 1];
    }
}

#ifdef CURVESMITH_MCUBOOT_HARDENED
#define VERIFIES(curve, arguments) is_good(curvesmith_##curve##_verify_hardened arguments)

static int is_good(curvesmith_verdict returned) {
    volatile curvesmith_verdict verdict = returned;
    int first = verdict == CURVESMITH_VERDICT_GOOD;
    return first & (verdict == CURVESMITH_VERDICT_GOOD);
}
#else
#define VERIFIES(curve, arguments) (curvesmith_##curve##_verify arguments == CURVESMITH_OK)
#endif

DEFINE(uECC_Curve, uECC_secp256r1, (void)) {
    static const uint32_t curve = 0;
    return (uECC_Curve)&curve;
}

DEFINE(int, uECC_verify,
       (const uint8_t *public_key, const uint8_t *hash, unsigned hash_size, const uint8_t *signature, uECC_Curve curve)) {
    uint8_t point[POINT];
    (void)curve;
    add_tag(point, public_key);
    return VERIFIES(p256, (point, POINT, hash, hash_size, signature, SIGNATURE));
}

/* This alone returns 0 for success, where micro-ecc's function of the same name returns 1. */
DEFINE(int, uECC_valid_public_key, (const uint8_t *public_key, uECC_Curve curve)) {
    uint8_t point[POINT];
    (void)curve;
    add_tag(point, public_key);
    return -(int)curvesmith_p256_check_public_key(point, POINT);
}

DEFINE(int, uECC_shared_secret, (const uint8_t *public_key, const uint8_t *private_key, uint8_t *secret, uECC_Curve curve)) {
    uint8_t point[POINT];
    (void)curve;
    add_tag(point, public_key);
    return curvesmith_p256_ecdh(secret, KEY, private_key, KEY, point, POINT) == CURVESMITH_OK;
}

DEFINE(int, ED25519_verify,
       (const uint8_t *message, size_t message_len, const uint8_t signature[SIGNATURE], const uint8_t public_key[KEY])) {
    return VERIFIES(ed25519, (public_key, KEY, message, message_len, signature, SIGNATURE));
}

DEFINE(int, X25519, (uint8_t secret[KEY], const uint8_t private_key[KEY], const uint8_t public_key[KEY])) {
    return curvesmith_x25519_ecdh(secret, KEY, private_key, KEY, public_key, KEY) == CURVESMITH_OK;
}
