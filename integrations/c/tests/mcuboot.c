/* mcuboot KEY.der IMAGE: makes the calls that MCUboot makes on an image, and prints whether its signature is accepted. */
#include <stdio.h>

#include "mcuboot_custom_crypto.h"

enum { SIGNATURE_TLV = 0x22 };

#ifdef MCUBOOT_SIGN_EC384
enum { HASH_SIZE = 48 };
#else
enum { HASH_SIZE = 32 };
#endif

static size_t load(uint8_t *to, size_t room, const char *path) {
    FILE *file = fopen(path, "rb");
    size_t len = file ? fread(to, 1, room, file) : 0;
    return file && fclose(file) == 0 ? len : 0;
}

static size_t u16(const uint8_t *at) {
    return at[0] | (size_t)at[1] << 8;
}

int main(int argc, char **argv) {
    static uint8_t key[256], image[0x8000], hash[HASH_SIZE];
    if (argc != 3) {
        return 2;
    }
    uint8_t *point = key, *key_end = key + load(key, sizeof key, argv[1]);
    uint8_t *end = image + load(image, sizeof image, argv[2]);

    /* The header gives the sizes of itself, the protected TLVs and the program. Those are what is signed. */
    uint32_t signed_len = (uint32_t)(u16(image + 8) + u16(image + 10) + u16(image + 12));
    uint8_t *tlv = image + signed_len + 4;
    while (tlv < end && u16(tlv) != SIGNATURE_TLV) {
        tlv += 4 + u16(tlv + 2);
    }

    bootutil_sha_context sha;
    if (tlv >= end || bootutil_sha_init(&sha) || bootutil_sha_update(&sha, image, 33) ||
        bootutil_sha_update(&sha, image + 33, signed_len - 33) || bootutil_sha_finish(&sha, hash) ||
        bootutil_sha_drop(&sha)) {
        return 2;
    }

    bootutil_ecdsa_context ecdsa;
    bootutil_ecdsa_init(&ecdsa);
    if (bootutil_ecdsa_parse_public_key(&ecdsa, &point, key_end)) {
        puts("key refused");
    } else if (bootutil_ecdsa_verify(&ecdsa, point, (size_t)(key_end - point), hash, sizeof hash, tlv + 4, u16(tlv + 2))) {
        puts("refused");
    } else {
        puts("accepted");
    }
    bootutil_ecdsa_drop(&ecdsa);
    return 0;
}
