# Gives curvesmith::curvesmith, curvesmith::uecc, curvesmith::mcuboot and curvesmith::psa_driver. See docs/c.md.
cmake_minimum_required(VERSION 3.20)
project(curvesmith LANGUAGES C)

set(all_curves p256 p384 secp256k1 ed25519 x25519 secp160r1 p192 p224)
# Under CMake 3.20's policies, a new cache entry would discard what the parent project has `set()`.
if(NOT DEFINED CURVESMITH_CURVES)
  set(CURVESMITH_CURVES "${all_curves}" CACHE STRING "The curves to build")
endif()
if(NOT DEFINED CURVESMITH_OPTIMIZE)
  set(CURVESMITH_OPTIMIZE speed CACHE STRING "speed or size")
  set_property(CACHE CURVESMITH_OPTIMIZE PROPERTY STRINGS speed size)
endif()
if(NOT DEFINED CURVESMITH_RUST_TARGET)
  set(CURVESMITH_RUST_TARGET "" CACHE STRING "The Rust target, if it is not to follow from the C compiler's settings")
endif()
if(NOT DEFINED CURVESMITH_DSP)
  set(CURVESMITH_DSP "" CACHE STRING "ON or OFF: whether an Armv8-M core has the DSP extension, likewise")
endif()

if(NOT CURVESMITH_OPTIMIZE MATCHES "^(speed|size)$")
  message(FATAL_ERROR "CURVESMITH_OPTIMIZE is '${CURVESMITH_OPTIMIZE}', and must be speed or size")
endif()
foreach(curve IN LISTS CURVESMITH_CURVES)
  if(NOT curve IN_LIST all_curves)
    message(FATAL_ERROR "CURVESMITH_CURVES has '${curve}', which is not among ${all_curves}")
  endif()
endforeach()

include(cmake/rust.cmake)
set(archive "${CMAKE_CURRENT_BINARY_DIR}/libcurvesmith.a")
curvesmith_archive_command(build_archive core "${archive}")
message(STATUS "curvesmith builds for ${core}")

# Cargo runs in every build, since only it knows whether the library is up to date.
add_custom_target(curvesmith_cargo COMMAND ${build_archive} BYPRODUCTS "${archive}" USES_TERMINAL VERBATIM)

add_library(curvesmith STATIC IMPORTED GLOBAL)
add_library(curvesmith::curvesmith ALIAS curvesmith)
add_dependencies(curvesmith curvesmith_cargo)
set_target_properties(curvesmith PROPERTIES IMPORTED_LOCATION "${archive}")
target_include_directories(curvesmith INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/include")
if(core MATCHES "with the DSP extension")
  target_compile_definitions(curvesmith INTERFACE CURVESMITH_USES_DSP)
endif()
# The library is one object file with a section for each function.
target_link_options(curvesmith INTERFACE "LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>")
# Rust marks its objects as needing no executable stack. A bare-metal GCC marks none, and its linker warns of the mix.
target_link_options(curvesmith INTERFACE "$<$<NOT:$<PLATFORM_ID:Darwin>>:LINKER:-z,noexecstack>")

# The adapters are compiled as part of the target that links them, and so with its flags and its configuration.
function(curvesmith_add_adapter name folder)
  add_library(curvesmith_${name} INTERFACE)
  add_library(curvesmith::${name} ALIAS curvesmith_${name})
  target_sources(curvesmith_${name} INTERFACE ${ARGN})
  target_include_directories(curvesmith_${name} INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/${folder}")
  target_link_libraries(curvesmith_${name} INTERFACE curvesmith)
endfunction()

curvesmith_add_adapter(mcuboot mcuboot)
curvesmith_add_adapter(psa_driver mbedtls mbedtls/psa_driver.c)
curvesmith_add_adapter(uecc uecc uecc/uECC.c)

set(our_names secp160r1 p192 p224 p256 secp256k1)
set(uecc_names secp160r1 secp192r1 secp224r1 secp256r1 secp256k1)
foreach(ours theirs IN ZIP_LISTS our_names uecc_names)
  if(NOT ours IN_LIST CURVESMITH_CURVES)
    target_compile_definitions(curvesmith_uecc INTERFACE uECC_SUPPORTS_${theirs}=0)
  endif()
endforeach()
