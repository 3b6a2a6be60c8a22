# The programs on Mbed TLS, whose unchanged source is in MBEDTLS_SOURCE.
file(READ sources.txt sources)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sources.txt)
separate_arguments(sources UNIX_COMMAND "${sources}")
list(TRANSFORM sources PREPEND "${MBEDTLS_SOURCE}/library/")
include_directories(.)

if(NOT CMAKE_CROSSCOMPILING)
  include(driver.cmake)
endif()

link_libraries(curvesmith::psa_config)
if(CMAKE_CROSSCOMPILING)
  # As an SDK has it, with every file of Mbed TLS linked into the program.
  add_library(mbedcrypto OBJECT ${sources})
  target_include_directories(mbedcrypto PUBLIC "${MBEDTLS_SOURCE}/include")
  target_compile_definitions(mbedcrypto PUBLIC [[MBEDTLS_CONFIG_FILE="config.h"]])
  target_compile_options(mbedcrypto PRIVATE -O0 -ffunction-sections)
else()
  # As the manual has it. An empty MBEDTLS_CONFIG_FILE is the stock one.
  set(MBEDTLS_CONFIG_FILE config.h CACHE STRING "")
  set(ENABLE_PROGRAMS OFF CACHE BOOL "")
  set(ENABLE_TESTING OFF CACHE BOOL "")
  add_subdirectory("${MBEDTLS_SOURCE}" library EXCLUDE_FROM_ALL)
endif()

program(psa psa answers.c generator.c ../check.c)
target_link_libraries(psa mbedcrypto)
if(CMAKE_CROSSCOMPILING)
  return()
endif()
# Mbed TLS's own prototypes, which the adapter must match.
target_compile_options(psa PRIVATE "SHELL:-include ${MBEDTLS_SOURCE}/library/psa_crypto_ecp.h")

# Here the adapter is in a static library, which the linker reads before Mbed TLS has asked for its functions.
add_library(component STATIC generator.c)
target_link_libraries(component PRIVATE curvesmith::psa PUBLIC mbedtls)
program(tls curvesmith tls.c)
target_link_libraries(tls -Wl,-u,mbedtls_psa_external_get_random component)
