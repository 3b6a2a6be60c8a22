# The tests, as a project that uses the library in the way that firmware does. .ci/checks/c builds and runs them.
cmake_minimum_required(VERSION 3.20)
project(curvesmith_tests LANGUAGES C)
set(CMAKE_C_STANDARD 99)

add_subdirectory(.. curvesmith)

if(NOT CMAKE_CROSSCOMPILING)
  set(MBEDTLS_CONFIG_FILE config.h CACHE STRING "")
  set(ENABLE_PROGRAMS OFF CACHE BOOL "")
  set(ENABLE_TESTING OFF CACHE BOOL "")
  include_directories(mbedtls)
  add_subdirectory("${MBEDTLS_SOURCE}" mbedtls EXCLUDE_FROM_ALL)
endif()

add_compile_options(-Wall -Wextra -Werror -Wpedantic -Wshadow)
include_directories(. "${VECTORS_FOLDER}")
if(CMAKE_CROSSCOMPILING)
  add_compile_options(-Os)
  add_link_options(--specs=nano.specs --specs=rdimon.specs
    LINKER:--section-start=.vectors=0,--undefined=vectors,-Tdata=0x20000000)
  set(board board.c)
else()
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

function(program name library)
  add_executable(${name} ${ARGN} ${board})
  target_link_libraries(${name} curvesmith::${library})
endfunction()

program(api curvesmith api.c check.c)
program(uecc uecc uecc.c check.c)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

program(uecc_little_endian uecc uecc.c check.c)
target_compile_definitions(uecc_little_endian PRIVATE uECC_VLI_NATIVE_LITTLE_ENDIAN=1)

foreach(bits 256 384)
  program(mcuboot_${bits} mcuboot mcuboot.c)
  program(mcuboot_${bits}_hardened mcuboot mcuboot.c)
  target_compile_definitions(mcuboot_${bits} PRIVATE MCUBOOT_SIGN_EC${bits})
  target_compile_definitions(mcuboot_${bits}_hardened PRIVATE MCUBOOT_SIGN_EC${bits} CURVESMITH_MCUBOOT_HARDENED)
endforeach()

program(psa psa_driver mbedtls/psa.c check.c)
target_link_libraries(psa mbedcrypto crypto)
# Mbed TLS's own prototypes, which the driver must match.
target_compile_options(psa PRIVATE "SHELL:-include psa/crypto.h" "SHELL:-include p256-m_driver_entrypoints.h")
foreach(name generate_secret check_secret check_public_key public_key verify ecdh sign_with_nonce)
  target_link_options(psa PRIVATE LINKER:--wrap=curvesmith_p256_${name})
endforeach()
