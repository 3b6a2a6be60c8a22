/* Every call of the C library on a secret, under the names of the Rust entry points, so that both take the same cases.
 * With -DCURVE=p256 and -DSIZE=32 or the like it is for that curve, and otherwise for Curve25519. */
#include <stdbool.h>

#include "curvesmith.h"

#define OK(call) ((call) == CURVESMITH_OK)

/* Takes steps while the status says so. */
#define FINISH(begin, step) \
    curvesmith_status status = (begin); \
    if (OK(status)) { \
        while ((status = (step)) == CURVESMITH_IN_PROGRESS) { \
        } \
    } \
    return OK(status)

/* A generator that gives the same bytes at each call. */
static int repeat(void *pool, uint8_t *bytes, size_t len) {
    for (size_t i = 0; i < len; i++) {
        bytes[i] = ((const volatile uint8_t *)pool)[i];
    }
    return 0;
}

#ifdef CURVE

#define PASTE(curve, name) curvesmith_##curve##_##name
#define EXPAND(curve, name) PASTE(curve, name)
#define OUR(name) EXPAND(CURVE, name)
enum { POINT = 1 + 2 * SIZE, DIGEST = 32 };

static OUR(state) state;

bool secret_key_random_with(uint8_t *drawn) {
    static uint8_t secret[SIZE];
    return OK(OUR(generate_secret)(secret, SIZE, repeat, drawn));
}

bool secret_key_from_slice(const uint8_t *secret) {
    return OK(OUR(check_secret)(secret, SIZE));
}

bool keygen(uint8_t *out, const uint8_t *secret) {
    return OK(OUR(public_key)(out, POINT, secret, SIZE));
}

bool keygen_steps(uint8_t *out, const uint8_t *secret) {
    FINISH(OUR(public_key_begin)(&state, secret, SIZE), OUR(public_key_step)(&state, out, POINT));
}

bool blinded_keygen(uint8_t *out, const uint8_t *secret, uint8_t *pool) {
    return OK(OUR(public_key_blinded)(out, POINT, secret, SIZE, repeat, pool));
}

bool hardened_keygen(uint8_t *out, const uint8_t *secret, uint8_t *pool) {
    return OK(OUR(public_key_hardened)(out, POINT, secret, SIZE, repeat, pool));
}

bool sign(uint8_t *out, const uint8_t *secret, const uint8_t *nonce, const uint8_t *digest) {
    return OK(OUR(sign_with_nonce)(out, 2 * SIZE, secret, SIZE, nonce, SIZE, digest, DIGEST));
}

bool rfc6979(uint8_t *out, const uint8_t *secret, const uint8_t *digest) {
    return OK(OUR(sign)(out, 2 * SIZE, secret, SIZE, digest, DIGEST));
}

bool rfc6979_steps(uint8_t *out, const uint8_t *secret, const uint8_t *digest) {
    FINISH(OUR(sign_begin)(&state, secret, SIZE, digest, DIGEST), OUR(sign_step)(&state, out, 2 * SIZE));
}

bool hedged(uint8_t *out, const uint8_t *secret, uint8_t *hedge, const uint8_t *digest) {
    return OK(OUR(sign_hedged)(out, 2 * SIZE, secret, SIZE, digest, DIGEST, repeat, hedge));
}

bool blinded_sign(uint8_t *out, const uint8_t *secret, const uint8_t *digest, uint8_t *pool) {
    return OK(OUR(sign_blinded)(out, 2 * SIZE, secret, SIZE, digest, DIGEST, repeat, pool));
}

bool hardened_sign(uint8_t *out, const uint8_t *secret, const uint8_t *digest, uint8_t *pool) {
    return OK(OUR(sign_hardened)(out, 2 * SIZE, secret, SIZE, digest, DIGEST, repeat, pool));
}

bool ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer) {
    return OK(OUR(ecdh)(out, SIZE, secret, SIZE, peer, POINT));
}

bool ecdh_steps(uint8_t *out, const uint8_t *secret, const uint8_t *peer) {
    FINISH(OUR(ecdh_begin)(&state, secret, SIZE, peer, POINT), OUR(ecdh_step)(&state, out, SIZE));
}

bool blinded_ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer, uint8_t *pool) {
    return OK(OUR(ecdh_blinded)(out, SIZE, secret, SIZE, peer, POINT, repeat, pool));
}

bool hardened_ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer, uint8_t *pool) {
    return OK(OUR(ecdh_hardened)(out, SIZE, secret, SIZE, peer, POINT, repeat, pool));
}

#ifdef UECC
#include "uECC.h"

/* micro-ecc's points have no first byte, and its generator no context. */
static uint8_t *uecc_pool;

static int uecc_repeat(uint8_t *bytes, unsigned len) {
    return !repeat(uecc_pool, bytes, len);
}

static void uecc_draw_from(uint8_t *pool) {
    uecc_pool = pool;
    uECC_set_rng(uecc_repeat);
}

bool uecc_make_key(uint8_t *out, uint8_t *drawn) {
    static uint8_t secret[SIZE];
    uecc_draw_from(drawn);
    *out = 4;
    return uECC_make_key(out + 1, secret, UECC());
}

bool uecc_keygen(uint8_t *out, const uint8_t *secret) {
    *out = 4;
    return uECC_compute_public_key(secret, out + 1, UECC());
}

bool uecc_sign(uint8_t *out, const uint8_t *secret, const uint8_t *nonce, const uint8_t *digest) {
    return uECC_sign_with_k(secret, digest, DIGEST, nonce, out, UECC());
}

bool uecc_sign_deterministic(uint8_t *out, const uint8_t *secret, const uint8_t *digest) {
    return uECC_sign_deterministic(secret, digest, DIGEST, NULL, out, UECC());
}

bool uecc_blinded_sign(uint8_t *out, const uint8_t *secret, const uint8_t *digest, uint8_t *pool) {
    uecc_draw_from(pool);
    return uECC_sign(secret, digest, DIGEST, out, UECC());
}

bool uecc_blinded_ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer, uint8_t *pool) {
    uecc_draw_from(pool);
    return uECC_shared_secret(peer + 1, secret, out, UECC());
}

/* TinyCrypt's function under its wrapped name, since micro-ecc has one of the same. */
int __wrap_uECC_shared_secret(const uint8_t *peer, const uint8_t *secret, uint8_t *out, uECC_Curve curve);

bool tinycrypt_ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer) {
    return __wrap_uECC_shared_secret(peer + 1, secret, out, UECC());
}
#endif

#else

enum { BYTES = 32 };

static curvesmith_ed25519_key key;
static curvesmith_ed25519_state signing;
static curvesmith_x25519_state agreeing;
static uint8_t stored[BYTES];

static bool load(const uint8_t *seed) {
    return OK(curvesmith_ed25519_load(&key, seed, BYTES));
}

static bool load_in_steps(const uint8_t *seed) {
    FINISH(curvesmith_ed25519_load_begin(&signing, seed, BYTES), curvesmith_ed25519_load_step(&signing, &key));
}

static bool write_public_key(uint8_t *out) {
    return OK(curvesmith_ed25519_public_key(out, BYTES, &key));
}

bool ed25519_random_with(uint8_t *drawn) {
    return OK(curvesmith_ed25519_generate_secret(stored, BYTES, repeat, drawn));
}

bool keygen(uint8_t *out, const uint8_t *seed) {
    return load(seed) && write_public_key(out);
}

bool keygen_steps(uint8_t *out, const uint8_t *seed) {
    return load_in_steps(seed) && write_public_key(out);
}

bool hardened_keygen(uint8_t *out, const uint8_t *seed, uint8_t *pool) {
    return OK(curvesmith_ed25519_load_hardened(&key, seed, BYTES, repeat, pool)) && write_public_key(out);
}

bool sign(uint8_t *out, const uint8_t *seed, const uint8_t *message) {
    return load(seed) && OK(curvesmith_ed25519_sign(out, 2 * BYTES, &key, message, BYTES));
}

bool sign_steps(uint8_t *out, const uint8_t *seed, const uint8_t *message) {
    FINISH(load(seed) ? curvesmith_ed25519_sign_begin(&signing, &key, message, BYTES) : CURVESMITH_ERROR_OTHER,
           curvesmith_ed25519_sign_step(&signing, out, 2 * BYTES));
}

bool hardened_sign(uint8_t *out, const uint8_t *seed, const uint8_t *message, uint8_t *pool) {
    return load(seed) && OK(curvesmith_ed25519_sign_hardened(out, 2 * BYTES, &key, message, BYTES, repeat, pool));
}

int __wrap_X25519(uint8_t *out, const uint8_t *secret, const uint8_t *peer);

bool tinycrypt_ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer) {
    return __wrap_X25519(out, secret, peer);
}

bool x25519_random_with(uint8_t *drawn) {
    return OK(curvesmith_x25519_generate_secret(stored, BYTES, repeat, drawn));
}

bool x25519_keygen(uint8_t *out, const uint8_t *secret) {
    return OK(curvesmith_x25519_public_key(out, BYTES, secret, BYTES));
}

bool x25519_keygen_steps(uint8_t *out, const uint8_t *secret) {
    FINISH(curvesmith_x25519_public_key_begin(&agreeing, secret, BYTES),
           curvesmith_x25519_public_key_step(&agreeing, out, BYTES));
}

bool hardened_x25519_keygen(uint8_t *out, const uint8_t *secret, uint8_t *pool) {
    return OK(curvesmith_x25519_public_key_hardened(out, BYTES, secret, BYTES, repeat, pool));
}

bool ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer) {
    return OK(curvesmith_x25519_ecdh(out, BYTES, secret, BYTES, peer, BYTES));
}

bool ecdh_steps(uint8_t *out, const uint8_t *secret, const uint8_t *peer) {
    FINISH(curvesmith_x25519_ecdh_begin(&agreeing, secret, BYTES, peer, BYTES),
           curvesmith_x25519_ecdh_step(&agreeing, out, BYTES));
}

bool hardened_ecdh(uint8_t *out, const uint8_t *secret, const uint8_t *peer, uint8_t *pool) {
    return OK(curvesmith_x25519_ecdh_hardened(out, BYTES, secret, BYTES, peer, BYTES, repeat, pool));
}

#endif
