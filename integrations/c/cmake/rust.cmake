# Builds the archive with Cargo, by handing the project's settings to archive.rs.

function(curvesmith_build_archive core source)
  find_program(CURVESMITH_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
  find_program(CURVESMITH_RUSTC rustc PATHS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT CURVESMITH_CARGO OR NOT CURVESMITH_RUSTC)
    message(FATAL_ERROR "curvesmith needs cargo and rustc, from https://rustup.rs, or else CURVESMITH_PREBUILT")
  endif()
  get_directory_property(binary DIRECTORY "${source}" BINARY_DIR)
  # rustup chooses its toolchain by the folder, so this is where Cargo will run.
  set(here WORKING_DIRECTORY "${source}" OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}/archive.rs")
  if("${source}/archive.rs" IS_NEWER_THAN "${binary}/archive")
    execute_process(COMMAND "${CURVESMITH_RUSTC}" --edition=2024 "${source}/archive.rs" --out-dir "${binary}" ${here})
  endif()

  set(archive "${binary}/libcurvesmith.a")
  list(JOIN CURVESMITH_CURVES "," curves)
  set(command "${CMAKE_COMMAND}" -E env "CARGO=${CURVESMITH_CARGO}" "RUSTC=${CURVESMITH_RUSTC}"
    "${binary}/archive" "${archive}" --optimize=${CURVESMITH_OPTIMIZE} --curves=${curves})
  if(core STREQUAL native)
    list(APPEND command --native)
  elseif(core MATCHES "(.*)\\+dsp$")
    list(APPEND command --target=${CMAKE_MATCH_1} --dsp=on)
  else()
    list(APPEND command --target=${core} --dsp=off)
  endif()
  # The user's rustflags may rule the DSP extension out.
  execute_process(COMMAND ${command} --dry-run OUTPUT_VARIABLE built ${here})
  message(STATUS "curvesmith builds for ${built}")
  if(NOT core STREQUAL native)
    set(core "${built}")
  endif()

  # Cargo runs in every build, since only it knows whether the library is up to date.
  add_custom_target(curvesmith_cargo COMMAND ${command} BYPRODUCTS "${archive}" USES_TERMINAL VERBATIM)
  add_dependencies(curvesmith curvesmith_cargo)
  curvesmith_use_archive("${archive}" "${core}" "${CURVESMITH_CURVES}")

  if(CURVESMITH_INSTALL)
    set_target_properties(curvesmith_cargo PROPERTIES EXCLUDE_FROM_ALL OFF)
    file(WRITE "${binary}/curves" "${CURVESMITH_CURVES}")
    install(FILES "${archive}" "${binary}/curves" DESTINATION lib/curvesmith/${core}/${CURVESMITH_OPTIMIZE})
  endif()
endfunction()
