# curvesmith::psa: none of Mbed TLS's curve code is linked, and whatever would pass the adapter by stops the build.

# has_no_curve_code_of_mbedtls PROGRAM [MODULES]
has_no_curve_code_of_mbedtls() {
  ! symbols "$1" | grep -E "^mbedtls_(${2:-mpi|ecp})_" || fail "$1 has curve code of Mbed TLS"
}

# compile_psa [OPTIONS]: the adapter, under the stock configuration and any more.
compile_psa() {
  gcc -std=c99 -Wall -Wextra -Wmissing-prototypes -Werror -I"$mbedtls/include" -Iintegrations/c/{include,mbedtls} -I"$tests/mbedtls" "$@" \
    -c integrations/c/mbedtls/psa.c -o "$work/psa.o"
}

# configured LINES...: likewise, with these lines as the user's configuration. An option's name alone defines it.
configured() {
  printf '%s\n' "$@" | sed -E 's/^[A-Z0-9_]+$/#define &/' >"$work/user_config.h"
  compile_psa -DMBEDTLS_USER_CONFIG_FILE="\"$work/user_config.h\"" ${own:+"-DMBEDTLS_CONFIG_FILE=\"$own\""}
}

check_mbedtls_refusals() {
  local ours='#include "curvesmith_mbedtls_config.h"' own='' option
  configured "$ours"
  configured MBEDTLS_PSA_CRYPTO_CONFIG "$ours"
  refuses "must end with curvesmith_mbedtls_config.h" compile_psa
  refuses "must come last" configured "$ours" MBEDTLS_ECP_C
  refuses "must come last" configured "$ours" '#undef MBEDTLS_USE_PSA_CRYPTO'
  refuses "does not serve secp521r1" configured "$ours" MBEDTLS_ECP_DP_SECP521R1_ENABLED
  refuses "needs Mbed TLS 3.6" configured '#undef MBEDTLS_VERSION_MINOR' '#define MBEDTLS_VERSION_MINOR 5' "$ours"
  refuses "run in another image" configured '#undef MBEDTLS_PSA_CRYPTO_C' MBEDTLS_PSA_CRYPTO_CLIENT "$ours"
  refuses "must include curvesmith_mbedtls_platform.h" \
    configured '#define MBEDTLS_PSA_CRYPTO_PLATFORM_FILE "psa/crypto_platform.h"' "$ours"
  own=config.h
  configured '#undef MBEDTLS_'{ECDSA_{C,DETERMINISTIC},KEY_EXCHANGE_ECDHE_ECDSA_ENABLED,SSL_PROTO_TLS1_{2,3},SSL_{CLI,TLS}_C} \
    '#undef MBEDTLS_ECP_DP_SECP'{256R1,384R1,256K1}_ENABLED "$ours"
  configured '#undef MBEDTLS_ECDSA_DETERMINISTIC' "$ours"
  refuses "must come last in your" configured '#undef MBEDTLS_ECDSA_DETERMINISTIC' "$ours" PSA_WANT_ALG_DETERMINISTIC_ECDSA
  refuses "does not serve the Brainpool" configured MBEDTLS_ECP_DP_BP256R1_ENABLED "$ours"
  refuses "J-PAKE would run" configured MBEDTLS_ECJPAKE_C "$ours"
  for option in MBEDTLS_{ECP_RESTARTABLE,PK_PARSE_EC_COMPRESSED,PSA_P256M_DRIVER_ENABLED}; do
    refuses "#error \"$option" configured $option "$ours"
  done

  # The links. p256m_core is an Mbed TLS that was built without our configuration.
  local libraries=$work/host/mbedtls
  local link=(gcc -I"$mbedtls/include" -Iintegrations/c/{include,mbedtls} -I"$tests/mbedtls" -o "$work/import"
    -DMBEDTLS_{CONFIG_FILE='"config.h"',USER_CONFIG_FILE='"curvesmith_mbedtls_config.h"'} "$tests"/mbedtls/{import,generator}.c)
  local adapter=(integrations/c/mbedtls/psa.c "$work/host/curvesmith/libcurvesmith.a" -Wl,--gc-sections)
  "${link[@]}" "${adapter[@]}" "$libraries/library/library/libmbedcrypto.a"
  refuses psa_crypto_init_in_curvesmith_psa "${link[@]}" "$libraries/library/library/libmbedcrypto.a"
  refuses in_mbedtls_built_with_curvesmith_config "${link[@]}" "${adapter[@]}" "$libraries/libp256m_core.a"
  refuses "multiple definition of \`p256_transparent" cmake --build "$work/host" --target wrong_order

  gcc -I"$mbedtls/include" -c "$mbedtls/library/ecdh.c" -o "$work/ecdh.o"
  refuses "has curve code" has_no_curve_code_of_mbedtls "$work/ecdh.o"
  echo "Mbed TLS: each configuration and link that would pass the adapter by is refused"
}

# The stock configuration has RSA, for which it keeps its bignum code.
check_stock_mbedtls() {
  quietly cmake -S "$tests" -B "$work/stock" -DVECTORS_FOLDER="$work" -DMBEDTLS_SOURCE="$mbedtls" -DMBEDTLS_CONFIG_FILE= \
    -DCURVESMITH_PREBUILT="$work/installed"
  quietly cmake --build "$work/stock" --target psa tls
  echo -n "host, psa under the stock configuration: "
  (cd "$work/stock" && ./psa)
  python3 "$tests/mbedtls/tls.py" "$work/stock/tls"
  has_no_curve_code_of_mbedtls "$work/stock/tls" ecp
}
