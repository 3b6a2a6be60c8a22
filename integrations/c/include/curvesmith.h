/* Constant-time elliptic-curve cryptography for firmware, with no heap and no global state.
 *
 * - A function returns CURVESMITH_OK, or else a code, and then has written no output.
 * - Each buffer is followed by its length, which must be exactly the size given here. Outputs come first.
 * - Buffers may overlap and need no alignment. A state or an Ed25519 key is no buffer, and may overlap nothing.
 * - No pointer may be null, except a generator's context and a message of no bytes.
 */
#ifndef CURVESMITH_H
#define CURVESMITH_H

#include <stddef.h>
#include <stdint.h>

/* The library's version. Before 1.0, a new minor number may change the API. */
#define CURVESMITH_VERSION "0.2.0"
#define CURVESMITH_VERSION_MAJOR 0
#define CURVESMITH_VERSION_MINOR 2
#define CURVESMITH_VERSION_PATCH 0

/* CMake defines this, since it may not have seen the flags with which you compile. */
#if defined(CURVESMITH_USES_DSP) && !defined(__ARM_FEATURE_DSP)
#error "curvesmith was built for a core with the DSP extension, and this one has none: set CURVESMITH_DSP to OFF"
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Results. The library takes these codes, their messages and all sizes from this file. ---- */

typedef uint32_t curvesmith_status;

#define CURVESMITH_OK 0u /* success */
#define CURVESMITH_IN_PROGRESS 1u /* the operation needs more steps */
#define CURVESMITH_ERROR_NULL 2u /* a pointer is null */
#define CURVESMITH_ERROR_LENGTH 3u /* a buffer has the wrong length */
#define CURVESMITH_ERROR_NOT_BEGUN 4u /* the state or key was not begun for this operation, or has ended */
#define CURVESMITH_ERROR_SECRET_RANGE 5u /* the secret key or nonce is 0, or not below the curve's order */
#define CURVESMITH_ERROR_POINT_TAG 6u /* the public key's first byte is not 04, or 02 or 03 if it is compressed */
#define CURVESMITH_ERROR_POINT_RANGE 7u /* a coordinate is out of range, or a point is not canonically encoded */
#define CURVESMITH_ERROR_NOT_ON_CURVE 8u /* the point is not on the curve */
#define CURVESMITH_ERROR_SMALL_ORDER 9u /* the public key has small order */
#define CURVESMITH_ERROR_EMPTY_DIGEST 10u /* the digest is empty */
#define CURVESMITH_ERROR_SIGNATURE_RANGE 11u /* a number in the signature is out of range */
#define CURVESMITH_ERROR_BAD_SIGNATURE 12u /* the signature does not match the key and the message */
#define CURVESMITH_ERROR_MALFORMED_DER 13u /* the signature is not in strict DER */
#define CURVESMITH_ERROR_UNUSABLE_NONCE 14u /* the nonce makes r or s zero: sign with another */
#define CURVESMITH_ERROR_GENERATOR_FAILED 15u /* the random number generator failed */
#define CURVESMITH_ERROR_GENERATOR_STUCK 16u /* the random number generator is stuck on unusable values */
#define CURVESMITH_ERROR_FAULT 17u /* a fault was detected: the computation failed its own check */
#define CURVESMITH_ERROR_OTHER 18u /* the input was refused for a cause that has no code of its own */

/* What hardened verification returns. Only CURVESMITH_VERDICT_GOOD accepts, and it is never CURVESMITH_OK. A null pointer
 * or a wrong length gives its code, and any other refusal CURVESMITH_ERROR_BAD_SIGNATURE. Your own branch can be skipped
 * too: keep the verdict in a volatile variable, and test it twice. */
typedef uint32_t curvesmith_verdict;

#define CURVESMITH_VERDICT_GOOD 0xa53c69deu /* hardened verification accepts the signature */

/* A static string for any status or verdict. */
const char *curvesmith_message(curvesmith_status status);

/* Writes zeros that no compiler removes. Use it on secrets, on an Ed25519 key, and on a state that you abandon. */
curvesmith_status curvesmith_wipe(void *memory, size_t len);

/* Fills bytes from a cryptographic generator, and returns 0 if it could. Mbed TLS's generators have this type. */
typedef int (*curvesmith_random)(void *context, uint8_t *bytes, size_t len);

/* ---- States ----
 *
 * A state holds one operation at a time. Call X_begin, and then X_step until it returns something else than
 * CURVESMITH_IN_PROGRESS. That last step writes the output and wipes the state. A step whose own arguments are refused
 * leaves the state as it was, and a begin that fails leaves it not begun.
 */

#if defined(__GNUC__) || defined(__clang__)
#define CURVESMITH_ALIGNAS(bytes) __attribute__((__aligned__(bytes)))
#elif defined(__cplusplus)
#define CURVESMITH_ALIGNAS alignas
#else
#define CURVESMITH_ALIGNAS _Alignas
#endif
/* The bytes with pointers of 32 bits, and of 64. They may change between releases, so take them from sizeof. */
#define CURVESMITH_OPAQUE(narrow, wide) \
    struct { CURVESMITH_ALIGNAS(2 * sizeof(void *)) uint8_t opaque[sizeof(void *) > 4 ? wide : narrow]; }

typedef CURVESMITH_OPAQUE(1408, 2048) curvesmith_p256_state;
typedef CURVESMITH_OPAQUE(2048, 3072) curvesmith_p384_state;
typedef CURVESMITH_OPAQUE(1408, 2048) curvesmith_secp256k1_state;
typedef CURVESMITH_OPAQUE(1728, 1920) curvesmith_ed25519_state;
typedef CURVESMITH_OPAQUE(208, 208) curvesmith_ed25519_key;
typedef CURVESMITH_OPAQUE(448, 448) curvesmith_x25519_state;
typedef CURVESMITH_OPAQUE(112, 112) curvesmith_sha256_state;
typedef CURVESMITH_OPAQUE(216, 224) curvesmith_sha384_state;

#undef CURVESMITH_ALIGNAS
#undef CURVESMITH_OPAQUE

/* ---- ECDSA and ECDH: curvesmith_p256_verify, curvesmith_p384_ecdh, and so on ----
 *
 * Numbers are big-endian. A secret key or a nonce has SECRET_SIZE bytes. A public key is 04, x and y, and every function
 * validates it. A signature is r and s; s is left as it comes, and both s and n - s verify. A digest has any length but 0.
 * A shared secret is an x, so derive keys from it with a KDF.
 *
 * A hardened function on a secret works twice under fresh blinds, and gives its result only if the two agree. A blinded
 * one works once, with random coordinates and a blinded inversion. It takes less flash and stack, and detects no fault.
 */

#define CURVESMITH_P256_SECRET_SIZE 32
#define CURVESMITH_P256_PUBLIC_SIZE 65
#define CURVESMITH_P256_COMPRESSED_SIZE 33
#define CURVESMITH_P256_SIGNATURE_SIZE 64
#define CURVESMITH_P256_MAX_DER_SIZE 72
#define CURVESMITH_P256_SHARED_SIZE 32

#define CURVESMITH_P384_SECRET_SIZE 48
#define CURVESMITH_P384_PUBLIC_SIZE 97
#define CURVESMITH_P384_COMPRESSED_SIZE 49
#define CURVESMITH_P384_SIGNATURE_SIZE 96
#define CURVESMITH_P384_MAX_DER_SIZE 104
#define CURVESMITH_P384_SHARED_SIZE 48

#define CURVESMITH_SECP256K1_SECRET_SIZE 32
#define CURVESMITH_SECP256K1_PUBLIC_SIZE 65
#define CURVESMITH_SECP256K1_COMPRESSED_SIZE 33
#define CURVESMITH_SECP256K1_SIGNATURE_SIZE 64
#define CURVESMITH_SECP256K1_MAX_DER_SIZE 72
#define CURVESMITH_SECP256K1_SHARED_SIZE 32

#define CURVESMITH_SECP160R1_SECRET_SIZE 21
#define CURVESMITH_SECP160R1_PUBLIC_SIZE 41
#define CURVESMITH_SECP160R1_COMPRESSED_SIZE 21
#define CURVESMITH_SECP160R1_SIGNATURE_SIZE 42
#define CURVESMITH_SECP160R1_SHARED_SIZE 20

#define CURVESMITH_P192_SECRET_SIZE 24
#define CURVESMITH_P192_PUBLIC_SIZE 49
#define CURVESMITH_P192_COMPRESSED_SIZE 25
#define CURVESMITH_P192_SIGNATURE_SIZE 48
#define CURVESMITH_P192_SHARED_SIZE 24

#define CURVESMITH_P224_SECRET_SIZE 28
#define CURVESMITH_P224_PUBLIC_SIZE 57
#define CURVESMITH_P224_COMPRESSED_SIZE 29
#define CURVESMITH_P224_SIGNATURE_SIZE 56
#define CURVESMITH_P224_SHARED_SIZE 28

/* What every curve has. */
#define CURVESMITH_DECLARE_BASICS(curve) \
    curvesmith_status curvesmith_##curve##_generate_secret( \
        uint8_t *secret, size_t secret_len, curvesmith_random random, void *context); \
    curvesmith_status curvesmith_##curve##_public_key( \
        uint8_t *public_key, size_t public_len, const uint8_t *secret, size_t secret_len); \
    curvesmith_status curvesmith_##curve##_public_key_blinded( \
        uint8_t *public_key, size_t public_len, const uint8_t *secret, size_t secret_len, \
        curvesmith_random random, void *context); \
    curvesmith_status curvesmith_##curve##_public_key_hardened( \
        uint8_t *public_key, size_t public_len, const uint8_t *secret, size_t secret_len, \
        curvesmith_random random, void *context); \
    curvesmith_status curvesmith_##curve##_check_public_key(const uint8_t *public_key, size_t public_len); \
    curvesmith_status curvesmith_##curve##_decompress( \
        uint8_t *public_key, size_t public_len, const uint8_t *compressed, size_t compressed_len); \
    /* RFC 6979, with 32 random bytes as additional data. They are the first draw of each of these three. */ \
    curvesmith_status curvesmith_##curve##_sign_hedged( \
        uint8_t *signature, size_t signature_len, const uint8_t *secret, size_t secret_len, \
        const uint8_t *digest, size_t digest_len, curvesmith_random random, void *context); \
    curvesmith_status curvesmith_##curve##_sign_blinded( \
        uint8_t *signature, size_t signature_len, const uint8_t *secret, size_t secret_len, \
        const uint8_t *digest, size_t digest_len, curvesmith_random random, void *context); \
    curvesmith_status curvesmith_##curve##_sign_hardened( \
        uint8_t *signature, size_t signature_len, const uint8_t *secret, size_t secret_len, \
        const uint8_t *digest, size_t digest_len, curvesmith_random random, void *context); \
    /* It links no hash, and is hazardous: a nonce that is reused, biased or partly known gives the key away. */ \
    /* Draw each with generate_secret, and wipe it. */ \
    curvesmith_status curvesmith_##curve##_sign_with_nonce( \
        uint8_t *signature, size_t signature_len, const uint8_t *secret, size_t secret_len, \
        const uint8_t *nonce, size_t nonce_len, const uint8_t *digest, size_t digest_len); \
    /* The digest must come from a hash that you ran: anyone can sign some digest of their own choice. */ \
    curvesmith_status curvesmith_##curve##_verify( \
        const uint8_t *public_key, size_t public_len, const uint8_t *digest, size_t digest_len, \
        const uint8_t *signature, size_t signature_len); \
    curvesmith_status curvesmith_##curve##_ecdh( \
        uint8_t *shared, size_t shared_len, const uint8_t *secret, size_t secret_len, \
        const uint8_t *peer, size_t peer_len); \
    curvesmith_status curvesmith_##curve##_ecdh_blinded( \
        uint8_t *shared, size_t shared_len, const uint8_t *secret, size_t secret_len, \
        const uint8_t *peer, size_t peer_len, curvesmith_random random, void *context); \
    curvesmith_status curvesmith_##curve##_ecdh_hardened( \
        uint8_t *shared, size_t shared_len, const uint8_t *secret, size_t secret_len, \
        const uint8_t *peer, size_t peer_len, curvesmith_random random, void *context);

/* What P-256, P-384 and secp256k1 have besides. */
#define CURVESMITH_DECLARE_EXTRAS(curve) \
    curvesmith_status curvesmith_##curve##_check_secret(const uint8_t *secret, size_t secret_len); \
    curvesmith_status curvesmith_##curve##_compress( \
        uint8_t *compressed, size_t compressed_len, const uint8_t *public_key, size_t public_len); \
    /* RFC 6979, with SHA-256, or SHA-384 on P-384. */ \
    curvesmith_status curvesmith_##curve##_sign( \
        uint8_t *signature, size_t signature_len, const uint8_t *secret, size_t secret_len, \
        const uint8_t *digest, size_t digest_len); \
    /* RFC 6979's bits2octets, for deriving the nonce with another hash. The number has SECRET_SIZE bytes. */ \
    curvesmith_status curvesmith_##curve##_reduce_digest( \
        uint8_t *number, size_t number_len, const uint8_t *digest, size_t digest_len); \
    /* Here alone, the output may be longer than the result. MAX_DER_SIZE always suffices. */ \
    curvesmith_status curvesmith_##curve##_signature_to_der( \
        uint8_t *der, size_t der_len, size_t *written, const uint8_t *signature, size_t signature_len); \
    curvesmith_status curvesmith_##curve##_signature_from_der( \
        uint8_t *signature, size_t signature_len, const uint8_t *der, size_t der_len); \
    curvesmith_status curvesmith_##curve##_verify_der( \
        const uint8_t *public_key, size_t public_len, const uint8_t *digest, size_t digest_len, \
        const uint8_t *der, size_t der_len); \
    /* It verifies twice, and refuses a digest of zeros too. */ \
    curvesmith_verdict curvesmith_##curve##_verify_hardened( \
        const uint8_t *public_key, size_t public_len, const uint8_t *digest, size_t digest_len, \
        const uint8_t *signature, size_t signature_len); \
    /* In steps. A begin copies its inputs. */ \
    curvesmith_status curvesmith_##curve##_public_key_begin( \
        curvesmith_##curve##_state *state, const uint8_t *secret, size_t secret_len); \
    curvesmith_status curvesmith_##curve##_public_key_step( \
        curvesmith_##curve##_state *state, uint8_t *public_key, size_t public_len); \
    curvesmith_status curvesmith_##curve##_sign_begin( \
        curvesmith_##curve##_state *state, const uint8_t *secret, size_t secret_len, \
        const uint8_t *digest, size_t digest_len); \
    curvesmith_status curvesmith_##curve##_sign_step( \
        curvesmith_##curve##_state *state, uint8_t *signature, size_t signature_len); \
    curvesmith_status curvesmith_##curve##_verify_begin( \
        curvesmith_##curve##_state *state, const uint8_t *public_key, size_t public_len, \
        const uint8_t *digest, size_t digest_len, const uint8_t *signature, size_t signature_len); \
    curvesmith_status curvesmith_##curve##_verify_step(curvesmith_##curve##_state *state); \
    curvesmith_status curvesmith_##curve##_ecdh_begin( \
        curvesmith_##curve##_state *state, const uint8_t *secret, size_t secret_len, \
        const uint8_t *peer, size_t peer_len); \
    curvesmith_status curvesmith_##curve##_ecdh_step( \
        curvesmith_##curve##_state *state, uint8_t *shared, size_t shared_len);

CURVESMITH_DECLARE_BASICS(p256)
CURVESMITH_DECLARE_EXTRAS(p256)
CURVESMITH_DECLARE_BASICS(p384)
CURVESMITH_DECLARE_EXTRAS(p384)
CURVESMITH_DECLARE_BASICS(secp256k1)
CURVESMITH_DECLARE_EXTRAS(secp256k1)
/* These are for uECC.h. */
CURVESMITH_DECLARE_BASICS(secp160r1)
CURVESMITH_DECLARE_BASICS(p192)
CURVESMITH_DECLARE_BASICS(p224)

#undef CURVESMITH_DECLARE_BASICS
#undef CURVESMITH_DECLARE_EXTRAS

/* ---- Ed25519 (RFC 8032) ---- */

#define CURVESMITH_ED25519_SECRET_SIZE 32
#define CURVESMITH_ED25519_PUBLIC_SIZE 32
#define CURVESMITH_ED25519_SIGNATURE_SIZE 64

curvesmith_status curvesmith_ed25519_generate_secret(
    uint8_t *secret, size_t secret_len, curvesmith_random random, void *context);
/* Computes the public key, and keeps both in `key` until you wipe it. Store the secret, and never `key`. */
curvesmith_status curvesmith_ed25519_load(curvesmith_ed25519_key *key, const uint8_t *secret, size_t secret_len);
curvesmith_status curvesmith_ed25519_load_hardened(
    curvesmith_ed25519_key *key, const uint8_t *secret, size_t secret_len, curvesmith_random random, void *context);
curvesmith_status curvesmith_ed25519_public_key(
    uint8_t *public_key, size_t public_len, const curvesmith_ed25519_key *key);
/* Signing reads the message twice. If it changes in between, the signature can give the key away. The hardened form's
 * nonce is hedged, so its signatures differ each time. */
curvesmith_status curvesmith_ed25519_sign(
    uint8_t *signature, size_t signature_len, const curvesmith_ed25519_key *key,
    const uint8_t *message, size_t message_len);
curvesmith_status curvesmith_ed25519_sign_hardened(
    uint8_t *signature, size_t signature_len, const curvesmith_ed25519_key *key,
    const uint8_t *message, size_t message_len, curvesmith_random random, void *context);
curvesmith_status curvesmith_ed25519_verify(
    const uint8_t *public_key, size_t public_len, const uint8_t *message, size_t message_len,
    const uint8_t *signature, size_t signature_len);
curvesmith_verdict curvesmith_ed25519_verify_hardened(
    const uint8_t *public_key, size_t public_len, const uint8_t *message, size_t message_len,
    const uint8_t *signature, size_t signature_len);

curvesmith_status curvesmith_ed25519_load_begin(
    curvesmith_ed25519_state *state, const uint8_t *secret, size_t secret_len);
curvesmith_status curvesmith_ed25519_load_step(curvesmith_ed25519_state *state, curvesmith_ed25519_key *key);
/* It copies neither the key nor the message. Both must stay in place and unchanged until the last step. */
curvesmith_status curvesmith_ed25519_sign_begin(
    curvesmith_ed25519_state *state, const curvesmith_ed25519_key *key, const uint8_t *message, size_t message_len);
curvesmith_status curvesmith_ed25519_sign_step(
    curvesmith_ed25519_state *state, uint8_t *signature, size_t signature_len);
/* It hashes the whole message. */
curvesmith_status curvesmith_ed25519_verify_begin(
    curvesmith_ed25519_state *state, const uint8_t *public_key, size_t public_len,
    const uint8_t *message, size_t message_len, const uint8_t *signature, size_t signature_len);
curvesmith_status curvesmith_ed25519_verify_step(curvesmith_ed25519_state *state);

/* ---- X25519 (RFC 7748). A peer of small order is refused. ---- */

#define CURVESMITH_X25519_SECRET_SIZE 32
#define CURVESMITH_X25519_PUBLIC_SIZE 32
#define CURVESMITH_X25519_SHARED_SIZE 32

curvesmith_status curvesmith_x25519_generate_secret(
    uint8_t *secret, size_t secret_len, curvesmith_random random, void *context);
curvesmith_status curvesmith_x25519_public_key(
    uint8_t *public_key, size_t public_len, const uint8_t *secret, size_t secret_len);
curvesmith_status curvesmith_x25519_public_key_hardened(
    uint8_t *public_key, size_t public_len, const uint8_t *secret, size_t secret_len,
    curvesmith_random random, void *context);
curvesmith_status curvesmith_x25519_ecdh(
    uint8_t *shared, size_t shared_len, const uint8_t *secret, size_t secret_len,
    const uint8_t *peer, size_t peer_len);
curvesmith_status curvesmith_x25519_ecdh_hardened(
    uint8_t *shared, size_t shared_len, const uint8_t *secret, size_t secret_len,
    const uint8_t *peer, size_t peer_len, curvesmith_random random, void *context);

curvesmith_status curvesmith_x25519_public_key_begin(
    curvesmith_x25519_state *state, const uint8_t *secret, size_t secret_len);
curvesmith_status curvesmith_x25519_public_key_step(
    curvesmith_x25519_state *state, uint8_t *public_key, size_t public_len);
curvesmith_status curvesmith_x25519_ecdh_begin(
    curvesmith_x25519_state *state, const uint8_t *secret, size_t secret_len, const uint8_t *peer, size_t peer_len);
curvesmith_status curvesmith_x25519_ecdh_step(curvesmith_x25519_state *state, uint8_t *shared, size_t shared_len);

/* ---- The hashes that signing links anyway, for a program that has none. SHA-384 is built with P-384. ---- */

#define CURVESMITH_SHA256_DIGEST_SIZE 32
#define CURVESMITH_SHA384_DIGEST_SIZE 48

curvesmith_status curvesmith_sha256_begin(curvesmith_sha256_state *state);
curvesmith_status curvesmith_sha256_update(
    curvesmith_sha256_state *state, const uint8_t *message, size_t message_len);
curvesmith_status curvesmith_sha256_finish(curvesmith_sha256_state *state, uint8_t *digest, size_t digest_len);
curvesmith_status curvesmith_sha384_begin(curvesmith_sha384_state *state);
curvesmith_status curvesmith_sha384_update(
    curvesmith_sha384_state *state, const uint8_t *message, size_t message_len);
curvesmith_status curvesmith_sha384_finish(curvesmith_sha384_state *state, uint8_t *digest, size_t digest_len);

#ifdef __cplusplus
}
#endif

#endif
