/* Converts between micro-ecc's forms and those of curvesmith.h, and chooses the curve's function. */
#include "uECC.h"

#include "curvesmith.h"

enum { WIDEST = 32 };

/* ---- Curves ---- */

enum name { SECP160R1, P192, P224, P256, SECP256K1 };

/* It holds no pointers to functions, which would link every operation into a program that only verifies. */
struct uECC_Curve_t {
    uint8_t name;
    uint8_t field; /* The bytes in a coordinate. */
    uint8_t order; /* The bytes in a private key. */
};

/* With only the curves of 256 bits the sizes are constants, which takes less flash. */
#define ALL_WIDEST (!uECC_SUPPORTS_secp160r1 && !uECC_SUPPORTS_secp192r1 && !uECC_SUPPORTS_secp224r1)

static size_t field_size(uECC_Curve curve) {
    return ALL_WIDEST ? WIDEST : curve->field;
}

static size_t order_size(uECC_Curve curve) {
    return ALL_WIDEST ? WIDEST : curve->order;
}

/* Likewise, a lone curve needs no test. */
#define CURVES \
    (uECC_SUPPORTS_secp160r1 + uECC_SUPPORTS_secp192r1 + uECC_SUPPORTS_secp224r1 + uECC_SUPPORTS_secp256r1 + \
     uECC_SUPPORTS_secp256k1)
#define IS(NAME) (CURVES == 1 || curve->name == NAME)

#define DEFINE_CURVE(function, NAME) \
    uECC_Curve function(void) { \
        static const struct uECC_Curve_t curve = {NAME, CURVESMITH_##NAME##_SHARED_SIZE, CURVESMITH_##NAME##_SECRET_SIZE}; \
        return &curve; \
    }

#if uECC_SUPPORTS_secp160r1
DEFINE_CURVE(uECC_secp160r1, SECP160R1)
#define ON_SECP160R1(call) IS(SECP160R1) ? curvesmith_secp160r1_##call :
#else
#define ON_SECP160R1(call)
#endif

#if uECC_SUPPORTS_secp192r1
DEFINE_CURVE(uECC_secp192r1, P192)
#define ON_P192(call) IS(P192) ? curvesmith_p192_##call :
#else
#define ON_P192(call)
#endif

#if uECC_SUPPORTS_secp224r1
DEFINE_CURVE(uECC_secp224r1, P224)
#define ON_P224(call) IS(P224) ? curvesmith_p224_##call :
#else
#define ON_P224(call)
#endif

#if uECC_SUPPORTS_secp256r1
DEFINE_CURVE(uECC_secp256r1, P256)
#define ON_P256(call) IS(P256) ? curvesmith_p256_##call :
#else
#define ON_P256(call)
#endif

#if uECC_SUPPORTS_secp256k1
DEFINE_CURVE(uECC_secp256k1, SECP256K1)
#define ON_SECP256K1(call) IS(SECP256K1) ? curvesmith_secp256k1_##call :
#else
#define ON_SECP256K1(call)
#endif

/* Whether a call succeeds, given without its prefix, on the curve in the variable `curve`. */
#define SUCCEEDS(call) \
    ((ON_SECP160R1(call) ON_P192(call) ON_P224(call) ON_P256(call) ON_SECP256K1(call) CURVESMITH_ERROR_OTHER) == \
     CURVESMITH_OK)

/* The form of an operation on a private key. It is the same with no generator, so that a program links only one. */
#ifdef CURVESMITH_UECC_HARDENED
#define PROTECTED(name) name##_hardened
#else
#define PROTECTED(name) name##_blinded
#endif

int uECC_curve_private_key_size(uECC_Curve curve) {
    return curve ? (int)order_size(curve) : 0;
}

int uECC_curve_public_key_size(uECC_Curve curve) {
    return curve ? 2 * (int)field_size(curve) : 0;
}

/* ---- The generator ---- */

#if defined(__linux__) || defined(__APPLE__)
#include <sys/random.h>

static int system_rng(uint8_t *dest, unsigned size) {
    /* getentropy gives at most 256 bytes at once. */
    for (unsigned piece; size > 0; dest += piece, size -= piece) {
        piece = size < 256 ? size : 256;
        if (getentropy(dest, piece) != 0) {
            return 0;
        }
    }
    return 1;
}

static uECC_RNG_Function rng = system_rng;
#else
static uECC_RNG_Function rng;
#endif

void uECC_set_rng(uECC_RNG_Function rng_function) {
    rng = rng_function;
}

uECC_RNG_Function uECC_get_rng(void) {
    return rng;
}

/* The generator as curvesmith takes it. With none it gives zeros, which are blinds that hide nothing. It does so for one
 * draw too if the context points to a flag that is set. */
static int draw(void *context, uint8_t *bytes, size_t len) {
    int *skip = context;
    if (skip && *skip) {
        *skip = 0;
    } else if (rng) {
        return !rng(bytes, (unsigned)len);
    }
    return (int)curvesmith_wipe(bytes, len);
}

/* ---- Forms ----
 *
 * Where micro-ecc's form is ours, the caller's bytes are passed as they are, and the compiler drops the room for a copy.
 */

#define REVERSED uECC_VLI_NATIVE_LITTLE_ENDIAN
/* micro-ecc's r and s are as wide as the field. On secp160r1 ours have one more byte, which is 0 but for a chance of 2^-80. */
#define SIGNATURES_DIFFER (REVERSED || uECC_SUPPORTS_secp160r1)

/* Copies a number between the caller's byte order and big-endian, in either direction. */
static void convert(uint8_t *to, const uint8_t *from, size_t len) {
    for (size_t i = 0; i < len; i++) {
        to[i] = from[REVERSED ? len - 1 - i : i];
    }
}

/* The caller's number in big-endian, which may be a copy in `room`. */
static const uint8_t *read_number(uint8_t *room, const uint8_t *number, size_t len) {
    if (!REVERSED) {
        return number;
    }
    convert(room, number, len);
    return room;
}

static void wipe_copy(uint8_t *room) {
    if (REVERSED) {
        curvesmith_wipe(room, WIDEST);
    }
}

/* The bytes that count are the first in either byte order. */
static size_t digest_size(unsigned hash_size, uECC_Curve curve) {
    return REVERSED && hash_size > order_size(curve) ? order_size(curve) : hash_size;
}

static size_t point_size(uECC_Curve curve) {
    return 1 + 2 * field_size(curve);
}

static void convert_pair(uint8_t *to, const uint8_t *from, uECC_Curve curve) {
    size_t field = field_size(curve);
    convert(to, from, REVERSED ? field : 2 * field);
    convert(to + field, from + field, REVERSED ? field : 0);
}

static void read_point(uint8_t *point, const uint8_t *public_key, uECC_Curve curve) {
    point[0] = 4;
    convert_pair(point + 1, public_key, curve);
}

static int write_signature(uint8_t *signature, const uint8_t *wide, uECC_Curve curve) {
    size_t field = field_size(curve), order = order_size(curve), extra = order - field;
    if (extra && (wide[0] || wide[order])) {
        return 0;
    }
    convert(signature, wide + extra, field);
    convert(signature + field, wide + order + extra, field);
    return 1;
}

static const uint8_t *read_signature(uint8_t *wide, const uint8_t *signature, uECC_Curve curve) {
    size_t field = field_size(curve), order = order_size(curve), extra = order - field;
    if (!SIGNATURES_DIFFER) {
        return signature;
    }
    wide[0] = wide[order] = 0;
    convert(wide + extra, signature, field);
    convert(wide + order + extra, signature + field, field);
    return wide;
}

/* ---- Keys ---- */

static int find_public_key(uint8_t *public_key, const uint8_t *secret, uECC_Curve curve) {
    uint8_t point[1 + 2 * WIDEST];
    int ok = SUCCEEDS(PROTECTED(public_key)(point, point_size(curve), secret, order_size(curve), draw, NULL));
    if (ok) {
        convert_pair(public_key, point + 1, curve);
    }
    return ok;
}

int uECC_make_key(uint8_t *public_key, uint8_t *private_key, uECC_Curve curve) {
    uint8_t secret[WIDEST];
    int ok = public_key && private_key && curve && rng &&
             SUCCEEDS(generate_secret(secret, order_size(curve), draw, NULL)) && find_public_key(public_key, secret, curve);
    if (ok) {
        convert(private_key, secret, order_size(curve));
    }
    curvesmith_wipe(secret, sizeof secret);
    return ok;
}

int uECC_compute_public_key(const uint8_t *private_key, uint8_t *public_key, uECC_Curve curve) {
    uint8_t secret[WIDEST];
    if (!private_key || !public_key || !curve) {
        return 0;
    }
    int ok = find_public_key(public_key, read_number(secret, private_key, order_size(curve)), curve);
    wipe_copy(secret);
    return ok;
}

int uECC_valid_public_key(const uint8_t *public_key, uECC_Curve curve) {
    uint8_t point[1 + 2 * WIDEST];
    if (!public_key || !curve) {
        return 0;
    }
    read_point(point, public_key, curve);
    return SUCCEEDS(check_public_key(point, point_size(curve)));
}

int uECC_shared_secret(const uint8_t *public_key, const uint8_t *private_key, uint8_t *secret, uECC_Curve curve) {
    uint8_t peer[1 + 2 * WIDEST], work[WIDEST], *shared = REVERSED ? work : secret;
    if (!public_key || !private_key || !secret || !curve) {
        return 0;
    }
    size_t field = field_size(curve), order = order_size(curve);
    const uint8_t *key = read_number(work, private_key, order);
    read_point(peer, public_key, curve);
    int ok = SUCCEEDS(PROTECTED(ecdh)(shared, field, key, order, peer, point_size(curve), draw, NULL));
    if (ok && REVERSED) {
        convert(secret, shared, field);
    }
    wipe_copy(work);
    return ok;
}

void uECC_compress(const uint8_t *public_key, uint8_t *compressed, uECC_Curve curve) {
    uint8_t point[1 + 2 * WIDEST];
    if (public_key && compressed && curve) {
        read_point(point, public_key, curve);
        compressed[0] = 2 | (point[point_size(curve) - 1] & 1);
        convert(compressed + 1, point + 1, field_size(curve));
    }
}

void uECC_decompress(const uint8_t *compressed, uint8_t *public_key, uECC_Curve curve) {
    uint8_t point[1 + 2 * WIDEST];
    if (compressed && public_key && curve) {
        /* micro-ecc reads only the low bit of the first byte. */
        point[0] = 2 | (compressed[0] & 1);
        convert(point + 1, compressed + 1, field_size(curve));
        if (!SUCCEEDS(decompress(point, point_size(curve), point, 1 + field_size(curve)))) {
            curvesmith_wipe(point, sizeof point);
        }
        convert_pair(public_key, point + 1, curve);
    }
}

/* ---- Signatures ---- */

/* The first draw enters the nonce, so a deterministic signature skips it. The rest are blinds. */
static int sign_digest(const uint8_t *private_key, const uint8_t *message_hash, unsigned hash_size, uint8_t *signature,
                       uECC_Curve curve, int deterministic) {
    uint8_t secret[WIDEST], hash[WIDEST], wide[2 * WIDEST], *out = SIGNATURES_DIFFER ? wide : signature;
    if (!private_key || !message_hash || !signature || !curve || !(rng || deterministic)) {
        return 0;
    }
    size_t order = order_size(curve), len = digest_size(hash_size, curve);
    const uint8_t *key = read_number(secret, private_key, order), *digest = read_number(hash, message_hash, len);
    int ok = SUCCEEDS(PROTECTED(sign)(out, 2 * order, key, order, digest, len, draw, &deterministic));
    wipe_copy(secret);
    return ok && (!SIGNATURES_DIFFER || write_signature(signature, wide, curve));
}

int uECC_sign(const uint8_t *private_key, const uint8_t *message_hash, unsigned hash_size, uint8_t *signature,
              uECC_Curve curve) {
    return sign_digest(private_key, message_hash, hash_size, signature, curve, 0);
}

int uECC_sign_deterministic(const uint8_t *private_key, const uint8_t *message_hash, unsigned hash_size,
                            const uECC_HashContext *hash_context, uint8_t *signature, uECC_Curve curve) {
    (void)hash_context;
    return sign_digest(private_key, message_hash, hash_size, signature, curve, 1);
}

int uECC_sign_with_k(const uint8_t *private_key, const uint8_t *message_hash, unsigned hash_size, const uint8_t *k,
                     uint8_t *signature, uECC_Curve curve) {
    uint8_t secrets[2][WIDEST], hash[WIDEST], wide[2 * WIDEST];
    if (!private_key || !message_hash || !k || !signature || !curve) {
        return 0;
    }
    size_t order = order_size(curve), len = digest_size(hash_size, curve);
    const uint8_t *key = read_number(secrets[0], private_key, order), *nonce = read_number(secrets[1], k, order);
    int ok = SUCCEEDS(sign_with_nonce(wide, 2 * order, key, order, nonce, order, read_number(hash, message_hash, len), len));
    wipe_copy(secrets[0]);
    wipe_copy(secrets[1]);
    return ok && write_signature(signature, wide, curve);
}

int uECC_verify(const uint8_t *public_key, const uint8_t *message_hash, unsigned hash_size, const uint8_t *signature,
                uECC_Curve curve) {
    uint8_t point[1 + 2 * WIDEST], hash[WIDEST], wide[2 * WIDEST];
    if (!public_key || !message_hash || !signature || !curve) {
        return 0;
    }
    size_t len = digest_size(hash_size, curve);
    const uint8_t *digest = read_number(hash, message_hash, len), *pair = read_signature(wide, signature, curve);
    read_point(point, public_key, curve);
    return SUCCEEDS(verify(point, point_size(curve), digest, len, pair, 2 * order_size(curve)));
}
