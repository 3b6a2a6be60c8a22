# The targets, which are the same whether Cargo builds the archive or it is installed.
include("${CMAKE_CURRENT_LIST_DIR}/core.cmake")

# An adapter is compiled as part of the target that links it, and so with that target's flags and configuration.
function(curvesmith_add_adapter name folder)
  add_library(curvesmith::${name} INTERFACE IMPORTED GLOBAL)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE sources)
  target_sources(curvesmith::${name} INTERFACE ${sources})
  target_include_directories(curvesmith::${name} INTERFACE "${folder}")
  target_link_libraries(curvesmith::${name} INTERFACE curvesmith)
endfunction()

# Defines the targets, given the folders of the header and of the adapters. A program's options may be set after this, so the
# archive is chosen when the whole project has been read, by the function that `provider` names.
function(curvesmith_add_targets include adapters provider)
  if(DEFINED CURVESMITH_OPTIMIZE AND NOT CURVESMITH_OPTIMIZE MATCHES "^(speed|lean|size)$")
    message(FATAL_ERROR "CURVESMITH_OPTIMIZE is '${CURVESMITH_OPTIMIZE}', and must be speed, lean or size")
  endif()

  add_library(curvesmith STATIC IMPORTED GLOBAL)
  add_library(curvesmith::curvesmith ALIAS curvesmith)
  target_include_directories(curvesmith INTERFACE "${include}")
  # The library is one object file with a section for each function.
  target_link_options(curvesmith INTERFACE "LINKER:$<IF:$<PLATFORM_ID:Darwin>,-dead_strip,--gc-sections>")
  # Rust marks its objects as needing no executable stack. A bare-metal GCC marks none, and its linker warns of the mix.
  target_link_options(curvesmith INTERFACE "$<$<NOT:$<PLATFORM_ID:Darwin>>:LINKER:-z,noexecstack>")

  curvesmith_add_adapter(uecc "${adapters}/uecc" uECC.c)
  curvesmith_add_adapter(mcuboot "${adapters}/mcuboot")
  curvesmith_add_adapter(tinycrypt "${adapters}/tinycrypt" tinycrypt.c)
  curvesmith_add_adapter(tinycrypt_wrap "${adapters}/tinycrypt" tinycrypt.c)
  target_compile_definitions(curvesmith::tinycrypt_wrap INTERFACE CURVESMITH_TINYCRYPT_WRAP)
  # The second row has no wrappers, so that a call of one does not link. TinyCrypt's would be handed our empty curve.
  foreach(name uECC_secp256r1 uECC_verify uECC_valid_public_key uECC_shared_secret ED25519_verify X25519
      uECC_make_key uECC_compute_public_key uECC_sign uECC_curve_private_key_size uECC_curve_public_key_size)
    target_link_options(curvesmith::tinycrypt_wrap INTERFACE LINKER:--wrap=${name})
  endforeach()

  curvesmith_add_adapter(psa "${adapters}/mbedtls" psa.c)
  add_library(curvesmith::psa_config INTERFACE IMPORTED GLOBAL)
  target_include_directories(curvesmith::psa_config INTERFACE "${adapters}/mbedtls")
  target_compile_definitions(curvesmith::psa_config INTERFACE [[MBEDTLS_USER_CONFIG_FILE="curvesmith_mbedtls_config.h"]])
  curvesmith_add_adapter(psa_driver "${adapters}/mbedtls" psa_driver.c)
  target_link_options(curvesmith::psa_driver INTERFACE
    "LINKER:-u,$<$<PLATFORM_ID:Darwin>:_>curvesmith_psa_driver_must_precede_p256m")

  # The deferred call sees only the top directory's variables, so these are kept for it.
  set(directory "${CMAKE_CURRENT_SOURCE_DIR}")
  set(kept provider directory CMAKE_C_COMPILER CMAKE_C_COMPILER_ID
    CURVESMITH_OPTIMIZE CURVESMITH_CURVES CURVESMITH_RUST_TARGET CURVESMITH_DSP CURVESMITH_INSTALL)
  foreach(name IN LISTS kept ITEMS kept)
    set_property(GLOBAL PROPERTY curvesmith_${name} "${${name}}")
  endforeach()
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL curvesmith_choose_archive)
endfunction()

function(curvesmith_choose_archive)
  get_property(kept GLOBAL PROPERTY curvesmith_kept)
  foreach(name IN LISTS kept)
    get_property(value GLOBAL PROPERTY curvesmith_${name})
    set(${name} "${value}")
  endforeach()
  curvesmith_find_core(core "${directory}")
  cmake_language(CALL ${provider} "${core}" "${directory}")
endfunction()

# A provider ends with this.
function(curvesmith_use_archive archive core curves)
  set_target_properties(curvesmith PROPERTIES IMPORTED_LOCATION "${archive}")
  if(core MATCHES "\\+dsp$")
    target_compile_definitions(curvesmith INTERFACE CURVESMITH_USES_DSP)
  endif()
  set(our_names secp160r1 p192 p224 p256 secp256k1)
  set(uecc_names secp160r1 secp192r1 secp224r1 secp256r1 secp256k1)
  foreach(ours theirs IN ZIP_LISTS our_names uecc_names)
    if(NOT ours IN_LIST curves)
      target_compile_definitions(curvesmith::uecc INTERFACE uECC_SUPPORTS_${theirs}=0)
    endif()
  endforeach()
endfunction()
