/* tls PORT AUTHORITY.pem CERTIFICATE.pem KEY.pem VERSION: fetches a page over TLS from this machine, and prints it.
 * VERSION, 1.2 or 1.3, is the highest that it offers. */
#include <mbedtls/net_sockets.h>
#include <mbedtls/psa_util.h>
#include <mbedtls/ssl.h>
#include <stdio.h>
#include <string.h>

static mbedtls_net_context connection;
static mbedtls_ssl_context ssl;
static mbedtls_ssl_config config;
static mbedtls_x509_crt authority, certificate;
static mbedtls_pk_context key;

#define TRY(call) \
    if ((result = (call)) < 0) { \
        printf("%s gave -0x%x, with the flags 0x%x\n", #call, (unsigned)-result, mbedtls_ssl_get_verify_result(&ssl)); \
        return 1; \
    }

static int fetch(char **arguments) {
    static const unsigned char request[] = "GET / HTTP/1.0\r\n\r\n";
    unsigned char page[1024];
    int result;

    TRY(psa_crypto_init())
    TRY(mbedtls_x509_crt_parse_file(&authority, arguments[1]))
    TRY(mbedtls_x509_crt_parse_file(&certificate, arguments[2]))
    TRY(mbedtls_pk_parse_keyfile(&key, arguments[3], NULL, mbedtls_psa_get_random, NULL))
    TRY(mbedtls_ssl_config_defaults(&config, MBEDTLS_SSL_IS_CLIENT, MBEDTLS_SSL_TRANSPORT_STREAM, MBEDTLS_SSL_PRESET_DEFAULT))
    if (strcmp(arguments[4], "1.2") == 0) {
        mbedtls_ssl_conf_max_tls_version(&config, MBEDTLS_SSL_VERSION_TLS1_2);
    }
    mbedtls_ssl_conf_rng(&config, mbedtls_psa_get_random, NULL);
    mbedtls_ssl_conf_ca_chain(&config, &authority, NULL);
    TRY(mbedtls_ssl_conf_own_cert(&config, &certificate, &key))
    TRY(mbedtls_ssl_setup(&ssl, &config))
    TRY(mbedtls_ssl_set_hostname(&ssl, "server"))
    TRY(mbedtls_net_connect(&connection, "127.0.0.1", arguments[0], MBEDTLS_NET_PROTO_TCP))
    mbedtls_ssl_set_bio(&ssl, &connection, mbedtls_net_send, mbedtls_net_recv, NULL);

    TRY(mbedtls_ssl_handshake(&ssl))
    TRY(mbedtls_ssl_write(&ssl, request, sizeof request - 1))
    while ((result = mbedtls_ssl_read(&ssl, page, sizeof page)) > 0 || result == MBEDTLS_ERR_SSL_WANT_READ) {
        fwrite(page, 1, result > 0 ? (size_t)result : 0, stdout);
    }
    return result != 0 && result != MBEDTLS_ERR_SSL_PEER_CLOSE_NOTIFY;
}

int main(int count, char **arguments) {
    mbedtls_net_init(&connection);
    mbedtls_ssl_init(&ssl);
    mbedtls_ssl_config_init(&config);
    mbedtls_x509_crt_init(&authority);
    mbedtls_x509_crt_init(&certificate);
    mbedtls_pk_init(&key);
    return count == 6 ? fetch(arguments + 1) : 2;
}
