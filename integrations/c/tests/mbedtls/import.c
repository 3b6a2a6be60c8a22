/* The least program on the PSA API, for the links that must fail. */
#include <psa/crypto.h>

int main(void) {
    psa_key_attributes_t attributes = PSA_KEY_ATTRIBUTES_INIT;
    psa_key_id_t key;
    return psa_crypto_init() || psa_import_key(&attributes, NULL, 0, &key);
}
