/* micro-ecc's API on curvesmith. It is not micro-ecc, and docs/c.md lists what differs.
 *
 * With c as the size of a coordinate, a public key is x and y in 2c bytes, a compressed one has c + 1, a signature is r and s
 * in 2c, and a shared secret has c. A private key has c bytes too, but 21 on secp160r1. A function that can fail returns 1
 * on success and 0 otherwise.
 */
#ifndef CURVESMITH_UECC_H
#define CURVESMITH_UECC_H

#include <stdint.h>

/* A function links every curve that is left on, since it chooses among them when it runs. */
#ifndef uECC_SUPPORTS_secp160r1
#define uECC_SUPPORTS_secp160r1 1
#endif
#ifndef uECC_SUPPORTS_secp192r1
#define uECC_SUPPORTS_secp192r1 1
#endif
#ifndef uECC_SUPPORTS_secp224r1
#define uECC_SUPPORTS_secp224r1 1
#endif
#ifndef uECC_SUPPORTS_secp256r1
#define uECC_SUPPORTS_secp256r1 1
#endif
#ifndef uECC_SUPPORTS_secp256k1
#define uECC_SUPPORTS_secp256k1 1
#endif

/* With 1, every number is little-endian, and so is the digest. */
#ifndef uECC_VLI_NATIVE_LITTLE_ENDIAN
#define uECC_VLI_NATIVE_LITTLE_ENDIAN 0
#endif

/* It changes nothing here, and is defined for programs that test it. */
#ifndef uECC_SUPPORT_COMPRESSED_POINT
#define uECC_SUPPORT_COMPRESSED_POINT 1
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef const struct uECC_Curve_t *uECC_Curve;

#if uECC_SUPPORTS_secp160r1
uECC_Curve uECC_secp160r1(void);
#endif
#if uECC_SUPPORTS_secp192r1
uECC_Curve uECC_secp192r1(void);
#endif
#if uECC_SUPPORTS_secp224r1
uECC_Curve uECC_secp224r1(void);
#endif
#if uECC_SUPPORTS_secp256r1
uECC_Curve uECC_secp256r1(void);
#endif
#if uECC_SUPPORTS_secp256k1
uECC_Curve uECC_secp256k1(void);
#endif

int uECC_curve_private_key_size(uECC_Curve curve);
int uECC_curve_public_key_size(uECC_Curve curve);

/* A generator returns 1 if it filled the bytes, and 0 if not. uECC_make_key and uECC_sign need one. While there is one,
 * all work on a private key is blinded. Linux and macOS start with the system's.
 *
 * Compile uECC.c with CURVESMITH_UECC_HARDENED to have that work done twice and compared, against glitches. */
typedef int (*uECC_RNG_Function)(uint8_t *dest, unsigned size);

void uECC_set_rng(uECC_RNG_Function rng_function);
uECC_RNG_Function uECC_get_rng(void);

int uECC_make_key(uint8_t *public_key, uint8_t *private_key, uECC_Curve curve);
int uECC_compute_public_key(const uint8_t *private_key, uint8_t *public_key, uECC_Curve curve);
int uECC_valid_public_key(const uint8_t *public_key, uECC_Curve curve);
int uECC_shared_secret(const uint8_t *public_key, const uint8_t *private_key, uint8_t *secret, uECC_Curve curve);

void uECC_compress(const uint8_t *public_key, uint8_t *compressed, uECC_Curve curve);
/* If the bytes are no point, it writes zeros, which every function refuses as a key. */
void uECC_decompress(const uint8_t *compressed, uint8_t *public_key, uECC_Curve curve);

int uECC_sign(const uint8_t *private_key, const uint8_t *message_hash, unsigned hash_size, uint8_t *signature,
              uECC_Curve curve);
int uECC_verify(const uint8_t *public_key, const uint8_t *message_hash, unsigned hash_size, const uint8_t *signature,
                uECC_Curve curve);

/* A caller's hash. It is here so that programs compile, and nothing reads it. */
typedef struct uECC_HashContext {
    void (*init_hash)(const struct uECC_HashContext *context);
    void (*update_hash)(const struct uECC_HashContext *context, const uint8_t *message, unsigned message_size);
    void (*finish_hash)(const struct uECC_HashContext *context, uint8_t *hash_result);
    unsigned block_size;
    unsigned result_size;
    uint8_t *tmp;
} uECC_HashContext;

/* It needs no generator, and gives the same signature with one as without. */
int uECC_sign_deterministic(const uint8_t *private_key, const uint8_t *message_hash, unsigned hash_size,
                            const uECC_HashContext *hash_context, uint8_t *signature, uECC_Curve curve);

/* For known-answer tests alone. The nonce k is written as a private key is, and is never blinded. */
int uECC_sign_with_k(const uint8_t *private_key, const uint8_t *message_hash, unsigned hash_size, const uint8_t *k,
                     uint8_t *signature, uECC_Curve curve);

#ifdef __cplusplus
}
#endif

#endif
