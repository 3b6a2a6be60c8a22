# curvesmith::psa_driver, which needs another configuration of Mbed TLS, and so another build.
add_library(p256m_core STATIC ${sources})
target_include_directories(p256m_core PUBLIC "${MBEDTLS_SOURCE}/include" "${MBEDTLS_SOURCE}/3rdparty/p256-m")
target_compile_definitions(p256m_core PUBLIC [[MBEDTLS_CONFIG_FILE="driver_config.h"]])
target_include_directories(p256m_core PRIVATE "${MBEDTLS_SOURCE}/library")
target_sources(p256m_core PRIVATE "${MBEDTLS_SOURCE}/3rdparty/p256-m/p256-m_driver_entrypoints.c"
  "${MBEDTLS_SOURCE}/3rdparty/p256-m/p256-m/p256-m.c")

program(psa_driver psa_driver driver.c ../check.c)
target_link_libraries(psa_driver p256m_core crypto)
target_compile_options(psa_driver PRIVATE "SHELL:-include psa/crypto.h" "SHELL:-include p256-m_driver_entrypoints.h")
foreach(name generate_secret check_secret check_public_key public_key verify ecdh sign_with_nonce)
  target_link_options(psa_driver PRIVATE LINKER:--wrap=curvesmith_p256_${name})
endforeach()

# This must not link: the driver's library comes after p256-m.
add_library(late_driver STATIC EXCLUDE_FROM_ALL ../check.c)
target_link_libraries(late_driver PRIVATE curvesmith::psa_driver)
target_include_directories(late_driver PRIVATE "${MBEDTLS_SOURCE}/include")
target_compile_definitions(late_driver PRIVATE [[MBEDTLS_CONFIG_FILE="driver_config.h"]])
add_executable(wrong_order EXCLUDE_FROM_ALL import.c generator.c)
target_link_libraries(wrong_order p256m_core late_driver)
