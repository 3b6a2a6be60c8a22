/* What MCUboot's MCUBOOT_USE_CUSTOM_CRYPTO asks for: the image's hash, and ECDSA on P-256 or P-384. Include it at the end of
 * mcuboot_config.h, so that it sees the settings there. Each function that returns a number returns 0 on success.
 * MCUboot 2.4 and older do not have that option: see ../tinycrypt.
 *
 * CURVESMITH_MCUBOOT_HARDENED verifies twice, against glitches.
 * CURVESMITH_MCUBOOT_OWN_SHA leaves bootutil_sha_* to you, as for a hash engine.
 */
#ifndef CURVESMITH_MCUBOOT_CUSTOM_CRYPTO_H
#define CURVESMITH_MCUBOOT_CUSTOM_CRYPTO_H

#ifndef __ASSEMBLER__

#include <string.h>

#include "curvesmith.h"

#ifdef MCUBOOT_BUILTIN_KEY
#error "curvesmith verifies under the key that MCUboot passes it, and MCUBOOT_BUILTIN_KEY passes none"
#endif
#if defined(MCUBOOT_SHA512) && !defined(CURVESMITH_MCUBOOT_OWN_SHA)
#error "MCUBOOT_SHA512 needs CURVESMITH_MCUBOOT_OWN_SHA"
#endif

/* The prefix is a SubjectPublicKeyInfo (RFC 5480) up to its point. DER allows it only this form. */
#if defined(MCUBOOT_SIGN_EC384)
#define CURVESMITH_BOOT_CURVE(name) curvesmith_p384_##name
#define CURVESMITH_BOOT_SIZE(NAME) CURVESMITH_P384_##NAME##_SIZE
#define CURVESMITH_BOOT_SHA(name) curvesmith_sha384_##name
#define CURVESMITH_BOOT_SHA_SIZE CURVESMITH_SHA384_DIGEST_SIZE
#define CURVESMITH_BOOT_PREFIX "\x30\x76\x30\x10\x06\x07\x2a\x86\x48\xce\x3d\x02\x01\x06\x05\x2b\x81\x04\x00\x22\x03\x62\x00"
#elif defined(MCUBOOT_SIGN_EC256)
#define CURVESMITH_BOOT_CURVE(name) curvesmith_p256_##name
#define CURVESMITH_BOOT_SIZE(NAME) CURVESMITH_P256_##NAME##_SIZE
#define CURVESMITH_BOOT_SHA(name) curvesmith_sha256_##name
#define CURVESMITH_BOOT_SHA_SIZE CURVESMITH_SHA256_DIGEST_SIZE
#define CURVESMITH_BOOT_PREFIX \
    "\x30\x59\x30\x13\x06\x07\x2a\x86\x48\xce\x3d\x02\x01\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07\x03\x42\x00"
#else
#error "define MCUBOOT_SIGN_EC256 or MCUBOOT_SIGN_EC384 before mcuboot_custom_crypto.h"
#endif

#ifndef CURVESMITH_MCUBOOT_OWN_SHA

typedef CURVESMITH_BOOT_SHA(state) bootutil_sha_context;

static inline int bootutil_sha_init(bootutil_sha_context *ctx) {
    return (int)CURVESMITH_BOOT_SHA(begin)(ctx);
}

static inline int bootutil_sha_update(bootutil_sha_context *ctx, const void *data, uint32_t data_len) {
    return (int)CURVESMITH_BOOT_SHA(update)(ctx, (const uint8_t *)data, data_len);
}

static inline int bootutil_sha_finish(bootutil_sha_context *ctx, uint8_t *output) {
    return (int)CURVESMITH_BOOT_SHA(finish)(ctx, output, CURVESMITH_BOOT_SHA_SIZE);
}

static inline int bootutil_sha_drop(bootutil_sha_context *ctx) {
    return (int)curvesmith_wipe(ctx, sizeof *ctx);
}

#endif

/* Verification keeps nothing between calls. */
typedef uint8_t bootutil_ecdsa_context;

static inline void bootutil_ecdsa_init(bootutil_ecdsa_context *ctx) {
    *ctx = 0;
}

static inline void bootutil_ecdsa_drop(bootutil_ecdsa_context *ctx) {
    (void)ctx;
}

/* Moves *cp to the point, which verification validates. */
static inline int bootutil_ecdsa_parse_public_key(bootutil_ecdsa_context *ctx, uint8_t **cp, uint8_t *end) {
    const size_t prefix_len = sizeof CURVESMITH_BOOT_PREFIX - 1;
    (void)ctx;
    if ((size_t)(end - *cp) != prefix_len + CURVESMITH_BOOT_SIZE(PUBLIC) ||
        memcmp(*cp, CURVESMITH_BOOT_PREFIX, prefix_len) != 0) {
        return -1;
    }
    *cp += prefix_len;
    return 0;
}

/* The signature is in DER. */
static inline int bootutil_ecdsa_verify(bootutil_ecdsa_context *ctx, uint8_t *pk, size_t pk_len, uint8_t *hash,
                                        size_t hash_len, uint8_t *sig, size_t sig_len) {
    (void)ctx;
    /* `imgtool sign --pad-sig` appends zeros. The second byte is the length of the rest, since that is below 128. */
    while (sig_len > 2 && sig_len - 2 > sig[1] && sig[sig_len - 1] == 0) {
        sig_len--;
    }
#ifdef CURVESMITH_MCUBOOT_HARDENED
    /* A refused DER leaves zeros, which are no signature. So no branch here decides, and only the good verdict gives 0. */
    uint8_t raw[CURVESMITH_BOOT_SIZE(SIGNATURE)] = {0};
    (void)CURVESMITH_BOOT_CURVE(signature_from_der)(raw, sizeof raw, sig, sig_len);
    return (int)(CURVESMITH_BOOT_CURVE(verify_hardened)(pk, pk_len, hash, hash_len, raw, sizeof raw) ^
                 CURVESMITH_VERDICT_GOOD);
#else
    return (int)CURVESMITH_BOOT_CURVE(verify_der)(pk, pk_len, hash, hash_len, sig, sig_len);
#endif
}

#undef CURVESMITH_BOOT_CURVE
#undef CURVESMITH_BOOT_SIZE
#undef CURVESMITH_BOOT_SHA
#undef CURVESMITH_BOOT_SHA_SIZE
#undef CURVESMITH_BOOT_PREFIX

#endif
#endif
