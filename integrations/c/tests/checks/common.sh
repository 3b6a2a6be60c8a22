# What the parts of .ci/checks/c share. `work` is its folder for output, and `tests` that of the tests.

fail() {
  echo "$1"
  exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  "$@" >"$work/log" 2>&1 || fail "$(cat "$work/log")"
}

# refuses TEXT COMMAND...: a check meets a planted fault, and must fail with these words.
refuses() {
  local said
  ! said=$("${@:2}" 2>&1) || fail "$2 missed a planted fault"
  [[ $said == *"$1"* ]] || fail "expected '$1' in: $said"
}

# symbols ARCHIVE OPTIONS...: the names that nm lists. No plug-in is to read them from Rust's bitcode.
symbols() {
  nm --plugin /dev/null --format=just-symbols "$@" 2>/dev/null | sort -u
}

exports_only_the_header() {
  symbols "$1" --defined-only --extern-only | diff "$work/declared" -
}

# keeps_sections OPEN SEALED: each section of the library's own object is still there, loaded or not, and none is merged.
keeps_sections() {
  sections() { readelf -SW "$1" | sed -nE 's/^ *\[ *[0-9]+\] (\S+) +(PROGBITS|NOBITS|NOTE) .*/\1/p' | sort; }
  ar p "$1" "$(ar t "$1" | grep '^curvesmith_c')" >"$work/library.o"
  ! comm -23 <(sections "$work/library.o") <(sections "$2") | sed 's/^/sealing lost /' | grep .
}

# sealed_by_cargo FOLDER: checks and names the sealed archive of a build, and Cargo's open one.
sealed_by_cargo() {
  sealed=$1/libcurvesmith.a open=$(ls -t "$1"/cargo/*/*/libcurvesmith_c.a | sed -n 1p)
  exports_only_the_header "$sealed"
  keeps_sections "$open" "$sealed"
}

# build NAME [OPTIONS]: builds the tests.
build() {
  quietly cmake -S "$tests" -B "$work/$1" -DVECTORS_FOLDER="$work" -DMBEDTLS_SOURCE="$mbedtls" "${@:2}"
  quietly cmake --build "$work/$1"
}

# The programs that run on every core.
portable=(api uecc tinycrypt tinycrypt_wrapped_hardened psa)

# stands_alone LINKER: the sealed archive needs nothing from the program, and has no path to a panic.
stands_alone() {
  local roots
  ! symbols "$sealed" --undefined-only | grep . || fail "$sealed needs these from the program"
  mapfile -t roots <"$work/declared"
  $1 -r --gc-sections "${roots[@]/#/--require-defined=}" "$sealed" -o "$work/reached.o"
  ! nm "$work/reached.o" | grep -E 'can_panic|panicking' || fail "$sealed can panic"
}

# run_under_qemu NAME SYSTEM MACHINE...
run_under_qemu() {
  local program
  for program in "${portable[@]}"; do
    echo -n "$1, $program: "
    timeout 900 "qemu-system-$2" -machine "${@:3}" -display none -monitor none -serial none \
      -semihosting-config enable=on,target=native -kernel "$work/$1/$program" 2>&1
  done
  has_no_curve_code_of_mbedtls "$work/$1/psa"
}

# emulate NAME FLAGS RUST_TARGET OPTIMIZE MACHINE...: builds for a core, and runs the tests.
emulate() {
  local toolchain=arm system=arm linker=arm-none-eabi-ld
  [[ $3 == thumb* ]] || toolchain=rv32 system=riscv32 linker="riscv64-unknown-elf-ld -melf32lriscv"
  build "$1" --toolchain "$tests/$toolchain.cmake" -DCMAKE_C_FLAGS="$2" -DCURVESMITH_OPTIMIZE="$4"
  sealed_by_cargo "$work/$1/curvesmith"
  [[ $open == */cargo/$3/$4/* ]] || fail "$1: the library was not built for $3 and $4"
  stands_alone "$linker"
  run_under_qemu "$1" $system "${@:5}"
}

m4="-mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16"
m33="-mcpu=cortex-m33 -mfloat-abi=hard" m33_target=thumbv8m.main-none-eabihf
microbit=(microbit -global nrf51-soc.flash-size=0x100000 -global nrf51-soc.sram-size=0x10000)

uses_umaal() {
  (($(arm-none-eabi-objdump -d "$1" | grep -cw umaal))) || fail "$1 has no UMAAL"
}
