# Gives curvesmith::curvesmith and the adapters, which cmake/targets.cmake lists. See docs/c.md.
cmake_minimum_required(VERSION 3.20)
file(STRINGS include/curvesmith.h version REGEX "^#define CURVESMITH_VERSION ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(curvesmith LANGUAGES C)

if(CURVESMITH_PREBUILT)
  get_filename_component(prefix "${CURVESMITH_PREBUILT}" ABSOLUTE BASE_DIR "${CMAKE_SOURCE_DIR}")
  if(NOT EXISTS "${prefix}/lib/cmake/curvesmith/curvesmithConfig.cmake")
    message(FATAL_ERROR "CURVESMITH_PREBUILT must be the folder of an unpacked release, and ${prefix} is not")
  endif()
  file(STRINGS "${prefix}/include/curvesmith.h" theirs REGEX "^#define CURVESMITH_VERSION ")
  string(REGEX MATCH "[0-9.]+" theirs "${theirs}")
  if(NOT theirs STREQUAL version)
    message(FATAL_ERROR "CURVESMITH_PREBUILT has curvesmith ${theirs}, and this is ${version}")
  endif()
  # Its own header and adapters are the ones that match its archives.
  include("${prefix}/lib/cmake/curvesmith/curvesmithConfig.cmake")
  return()
endif()

set(all_curves p256 p384 secp256k1 ed25519 x25519 secp160r1 p192 p224)
# Under CMake 3.20's policies, a new cache entry would discard what the parent project has `set()`.
if(NOT DEFINED CURVESMITH_CURVES)
  set(CURVESMITH_CURVES "${all_curves}" CACHE STRING "The curves to build")
endif()
if(NOT DEFINED CURVESMITH_OPTIMIZE)
  set(CURVESMITH_OPTIMIZE speed CACHE STRING "speed, lean or size")
  set_property(CACHE CURVESMITH_OPTIMIZE PROPERTY STRINGS speed lean size)
endif()
if(NOT DEFINED CURVESMITH_RUST_TARGET)
  set(CURVESMITH_RUST_TARGET "" CACHE STRING "The Rust target, if it is not to follow from the C compiler's settings")
endif()
if(NOT DEFINED CURVESMITH_DSP)
  set(CURVESMITH_DSP "" CACHE STRING "ON or OFF: whether an Armv8-M core has the DSP extension, likewise")
endif()
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(CURVESMITH_INSTALL "Install the archive, the header, the adapters and a package for find_package" ${is_top_level})

foreach(curve IN LISTS CURVESMITH_CURVES)
  if(NOT curve IN_LIST all_curves)
    message(FATAL_ERROR "CURVESMITH_CURVES has '${curve}', which is not among ${all_curves}")
  endif()
endforeach()

include(cmake/targets.cmake)
include(cmake/rust.cmake)
curvesmith_add_targets("${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}" curvesmith_build_archive)

# rust.cmake installs the archive, in a folder of its core and size. So several can share one prefix.
if(CURVESMITH_INSTALL)
  include(CMakePackageConfigHelpers)
  write_basic_package_version_file(curvesmithConfigVersion.cmake VERSION ${version}
    COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
  install(FILES include/curvesmith.h DESTINATION include)
  install(DIRECTORY mbedtls mcuboot tinycrypt uecc DESTINATION share/curvesmith)
  install(FILES cmake/core.c cmake/core.cmake cmake/targets.cmake cmake/curvesmithConfig.cmake
    "${PROJECT_BINARY_DIR}/curvesmithConfigVersion.cmake" DESTINATION lib/cmake/curvesmith)
endif()
