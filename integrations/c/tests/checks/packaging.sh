# A release's archives, the installed package, and finding the core.

# without_rust COMMAND...: runs it with no Rust on the path or in the home folder.
without_rust() {
  local PATH=$work/no-rust HOME=$work/no-rust
  ! command -v cargo rustc || fail "Rust is still on the path"
  "$@"
}

# A folder with the system's programs, less any of Rust's.
make_path_without_rust() {
  rm -rf "$work/no-rust" && mkdir "$work/no-rust"
  ln -s /usr/bin/* "$work/no-rust"
  ln -sf "$(command -v cmake)" "$work/no-rust"
  rm -f "$work"/no-rust/{cargo,rust}*
}

# release SCRIPT FOLDER: a release for the Cortex-M33 alone.
release() {
  rm -f "$2"/*.tar.gz
  quietly "$1" "$2" $m33_target+dsp lean
  (cd "$2" && sha256sum --quiet --check SHA256SUMS)
}

# Unpacks a release as `prebuilt`, and runs the tests on its archive.
check_prebuilt() {
  release integrations/c/release "$work/release"
  prebuilt=$work/prebuilt sealed=$work/prebuilt/lib/curvesmith/$m33_target+dsp/lean/libcurvesmith.a
  rm -rf "$prebuilt" && mkdir "$prebuilt"
  tar -xmf "$work"/release/*.tar.gz -C "$prebuilt" --strip-components=1
  (cd "$prebuilt" && sha256sum --quiet --check SHA256SUMS)
  exports_only_the_header "$sealed"
  stands_alone arm-none-eabi-ld
  uses_umaal "$sealed"
  ! grep -rlF -e "$PWD" -e "$HOME/" "$prebuilt" || fail "these name a folder of this machine"

  make_path_without_rust
  without_rust build m33-prebuilt --toolchain "$tests/arm.cmake" -DCMAKE_C_FLAGS="$m33" \
    -DVECTORS=0x10000000 -DRAM=0x38000000 -DCURVESMITH_PREBUILT="$prebuilt" -DCURVESMITH_OPTIMIZE=lean
  run_under_qemu m33-prebuilt arm mps2-an505
}

# consume WAY CORE [OPTIONS]: configures and builds the project in consumer/ afresh, but for what Cargo has built.
consume() {
  rm -f "$work/consumer/CMakeCache.txt" "$work/consumer/runtime"
  cmake -S "$tests/consumer" -B "$work/consumer" --toolchain "$tests/arm.cmake" -DWAY="$1" -DCORE="$2" "${@:3}" 2>&1 |
    tr -s ' \n' ' ' && cmake --build "$work/consumer"
}

# says TEXT [OPTIONS]: configuring the library for Arm says this, whether or not it succeeds.
says() {
  local said
  rm -f "$work/configured/CMakeCache.txt"
  said=$(cmake -S integrations/c -B "$work/configured" --toolchain "$tests/arm.cmake" "${@:2}" 2>&1) || true
  [[ $said == *"$1"* ]] || fail "expected '$1' in: $said"
}

# names CORE COMPILER FLAGS...
names() {
  [[ $("${@:2}" -E -P integrations/c/cmake/core.c | tr -d '" \n') == "curvesmith_core:$1" ]] || fail "${*:2} is not '$1'"
  [[ -z $1 ]] || integrations/c/release --help | grep -qwF -- "$1" || fail "a release lacks $1"
}

check_finding_the_core() {
  local from=-DCURVESMITH_PREBUILT=$prebuilt way arm=arm-none-eabi-gcc rv=riscv64-unknown-elf-gcc
  for way in own inherited file; do
    quietly without_rust consume $way cortex-m33 "$from"
    uses_umaal "$work/consumer/runtime"
  done
  quietly without_rust consume own cortex-m33 -DVERSION=0.2 -DCMAKE_PREFIX_PATH="$prebuilt"
  refuses "compatible with requested version" consume own cortex-m33 -DVERSION=0.3 -DCMAKE_PREFIX_PATH="$prebuilt"
  refuses "no archive for $m33_target/" consume own cortex-m33+nodsp "$from"
  refuses "no archive for $m33_target/" consume own cortex-m33 "$from" -DCURVESMITH_DSP=OFF
  refuses "no archive for $m33_target+dsp/size" consume own cortex-m33 "$from" -DCURVESMITH_OPTIMIZE=size
  refuses "different cores" consume twice cortex-m33 "$from"
  refuses "cannot tell whether" consume conditional cortex-m33 "$from"
  refuses "Set CURVESMITH_RUST_TARGET" consume hidden cortex-m33 "$from"
  refuses "set CURVESMITH_DSP to OFF" consume hidden cortex-m33+nodsp "$from" -DCURVESMITH_RUST_TARGET=$m33_target
  refuses "or else CURVESMITH_PREBUILT" without_rust consume own cortex-m33
  cp -R "$prebuilt" "$work/damaged" && echo >>"${sealed/#$prebuilt/$work/damaged}"
  refuses "does not match its checksum" consume own cortex-m33 -DCURVESMITH_PREBUILT="$work/damaged"
  rm -r "$work/damaged"

  says "$m33_target+dsp" -DCURVESMITH_RUST_TARGET=$m33_target
  says "rustup target add armebv7r-none-eabi" -DCURVESMITH_RUST_TARGET=armebv7r-none-eabi
  # A plain variable, as a parent project sets it, holds at the first configuration.
  echo 'set(CURVESMITH_OPTIMIZE neither)' >"$work/parent.cmake"
  says "CURVESMITH_OPTIMIZE is 'neither'" -DCMAKE_PROJECT_INCLUDE="$work/parent.cmake"

  names thumbv7m-none-eabi $arm -mcpu=cortex-m3
  names thumbv7em-none-eabihf $arm -mcpu=cortex-m7 -mfloat-abi=hard
  names thumbv8m.base-none-eabi $arm -mcpu=cortex-m23
  names thumbv8m.main-none-eabi+dsp $arm -mcpu=cortex-m55
  names riscv32i-unknown-none-elf $rv -march=rv32ic -mabi=ilp32
  names riscv32im-unknown-none-elf $rv -march=rv32im -mabi=ilp32
  names riscv32imc-unknown-none-elf $rv -march=rv32imc_zicsr -mabi=ilp32
  names riscv32imafc-unknown-none-elf $rv -march=rv32imafc -mabi=ilp32f
  names '' $rv -march=rv32imf -mabi=ilp32f
  names '' $rv -march=rv32ec -mabi=ilp32e
  names '' $arm -mcpu=cortex-m4 -mbig-endian
  echo "CMake finds the core, the package and the prebuilt archive"
}

# A copy of the project in another folder gives the same release.
check_reproducible() {
  local copy
  copy=$(mktemp -d)
  git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -T - -c | tar -x -C "$copy"
  release "$copy/integrations/c/release" "$copy/out"
  cmp "$work/release/SHA256SUMS" "$copy/out/SHA256SUMS"
  rm -rf "$copy"
  echo "the release is reproducible"
}

# The user's rustflags, and a core without the DSP extension, where CMake runs Cargo.
check_dsp_from_source() {
  local settings=(-DCURVESMITH_CURVES=p256 -DCURVESMITH_OPTIMIZE=size)
  RUSTFLAGS=$theirs quietly consume own cortex-m33 "${settings[@]}"
  uses_umaal "$work/consumer/runtime"
  RUSTFLAGS=$theirs quietly consume own cortex-m33+nodsp "${settings[@]}"
  refuses "has no UMAAL" uses_umaal "$work/consumer/runtime"
}
