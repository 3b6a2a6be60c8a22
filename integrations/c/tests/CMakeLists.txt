# The tests, as a project that uses the library in the way that firmware does. .ci/checks/c builds and runs them.
cmake_minimum_required(VERSION 3.20)
project(curvesmith_tests LANGUAGES C)
set(CMAKE_C_STANDARD 99)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
# The adapters' headers are to be held to the warnings too.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}")

add_subdirectory(.. curvesmith)

include_directories(. "${VECTORS_FOLDER}")
set(ours -Wall -Wextra -Werror -Wpedantic -Wshadow)
if(NOT CMAKE_CROSSCOMPILING)
  list(APPEND ours -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
elseif(CMAKE_SYSTEM_PROCESSOR STREQUAL arm)
  set(RAM 0x20000000 CACHE STRING "The address of the board's RAM")
  set(VECTORS 0 CACHE STRING "The address of its vector table")
  list(APPEND ours -Os -DRAM=${RAM})
  add_link_options(--specs=nano.specs --specs=rdimon.specs
    LINKER:--section-start=.vectors=${VECTORS},--undefined=vectors,-Tdata=${RAM})
  set(board "${PROJECT_SOURCE_DIR}/board.c")
else()
  # QEMU's `virt`, which picolibc starts.
  list(APPEND ours -Os)
  add_compile_options(--specs=picolibc.specs)
  add_link_options(--specs=picolibc.specs --oslib=semihost --crt0=semihost)
  foreach(setting __flash=0x80000000 __flash_size=0x200000 __ram=0x80200000 __ram_size=0x100000 __stack_size=0x8000)
    add_link_options(LINKER:--defsym=${setting})
  endforeach()
endif()

# The adapter is compiled with the program, and so under the sanitizers.
function(program name library)
  add_executable(${name} ${ARGN} ${board})
  target_compile_options(${name} PRIVATE ${ours})
  target_link_libraries(${name} curvesmith::${library})
endfunction()

program(api curvesmith api.c check.c)
program(uecc uecc uecc.c check.c)
program(tinycrypt tinycrypt tinycrypt.c check.c)
program(tinycrypt_wrapped_hardened tinycrypt_wrap tinycrypt.c tinycrypt_decoys.c check.c)
target_compile_definitions(tinycrypt_wrapped_hardened PRIVATE CURVESMITH_MCUBOOT_HARDENED)
add_subdirectory(mbedtls)
if(CMAKE_CROSSCOMPILING)
  return()
endif()

program(uecc_little_endian_hardened uecc uecc.c check.c)
target_compile_definitions(uecc_little_endian_hardened PRIVATE uECC_VLI_NATIVE_LITTLE_ENDIAN=1 CURVESMITH_UECC_HARDENED)

foreach(bits 256 384)
  program(mcuboot_${bits} mcuboot mcuboot.c)
  program(mcuboot_${bits}_hardened mcuboot mcuboot.c)
  target_compile_definitions(mcuboot_${bits} PRIVATE MCUBOOT_SIGN_EC${bits})
  target_compile_definitions(mcuboot_${bits}_hardened PRIVATE MCUBOOT_SIGN_EC${bits} CURVESMITH_MCUBOOT_HARDENED)
endforeach()
