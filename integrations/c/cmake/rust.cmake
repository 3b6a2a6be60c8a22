# Finds Rust, and hands this project's settings to archive.rs.

# The C compiler with the project's machine options, which are those that begin with -m.
function(curvesmith_compiler result)
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  get_directory_property(options COMPILE_OPTIONS)
  set(flags " ${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${type}} ${options}")
  string(REGEX MATCHALL "[ ;:](-m(cpu|arch|fpu|float-abi|abi)=[^ ;>]+|-mthumb|--target=[^ ;>]+)" machine "${flags}")
  list(FILTER machine EXCLUDE REGEX "^$")
  list(TRANSFORM machine REPLACE "^[ :]" "")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES Clang)
    list(APPEND machine "--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  set(${result} "${CMAKE_C_COMPILER}" ${machine} PARENT_SCOPE)
endfunction()

# Sets the command that builds the archive, and a description of the core for which it will.
function(curvesmith_archive_command command_result core_result archive)
  find_program(CURVESMITH_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
  find_program(CURVESMITH_RUSTC rustc PATHS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT CURVESMITH_CARGO OR NOT CURVESMITH_RUSTC)
    message(FATAL_ERROR "curvesmith needs cargo and rustc. Install them from https://rustup.rs")
  endif()
  # rustup chooses its toolchain by the folder, so this is where Cargo will run.
  set(here WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(source "${CMAKE_CURRENT_SOURCE_DIR}/archive.rs")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  execute_process(COMMAND "${CURVESMITH_RUSTC}" --edition=2024 "${source}" --out-dir "${CMAKE_CURRENT_BINARY_DIR}" ${here})

  list(JOIN CURVESMITH_CURVES "," curves)
  set(command "${CMAKE_COMMAND}" -E env "CARGO=${CURVESMITH_CARGO}" "RUSTC=${CURVESMITH_RUSTC}"
    "${CMAKE_CURRENT_BINARY_DIR}/archive" "${archive}" --optimize=${CURVESMITH_OPTIMIZE} --curves=${curves})
  curvesmith_compiler(compiler)
  if(CURVESMITH_RUST_TARGET)
    list(APPEND command --target=${CURVESMITH_RUST_TARGET})
  elseif(NOT CMAKE_CROSSCOMPILING)
    list(APPEND command --native)
  endif()
  if(CURVESMITH_DSP)
    list(APPEND command --dsp=on)
  elseif(NOT CURVESMITH_DSP STREQUAL "")
    list(APPEND command --dsp=off)
  endif()

  execute_process(COMMAND ${command} --dry-run -- ${compiler} OUTPUT_VARIABLE core ${here})
  set(${command_result} ${command} -- ${compiler} PARENT_SCOPE)
  set(${core_result} "${core}" PARENT_SCOPE)
endfunction()
