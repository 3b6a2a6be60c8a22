# The sealed archive as a neighbour, and the manual's Makefile.

# link_runtime ARCHIVES_AND_OPTIONS...: links runtime.c for the Cortex-M4, with the archives before the C libraries.
link_runtime() {
  arm-none-eabi-gcc $m4 -Wall -Wextra -Werror -Iintegrations/c/include --specs=nosys.specs "$tests/runtime.c" "$@" -lm \
    -Wl,--gc-sections,-z,noexecstack -o "$work/runtime"
}

leaves_the_runtime_alone() {
  local pair
  quietly link_runtime "$1" -Wl,-y,sinf,-y,memcpy,-y,__aeabi_dmul
  for pair in libm:sinf libc:memcpy libgcc:__aeabi_dmul; do
    grep -q "/${pair%:*}\.a(.*definition of ${pair#*:}$" "$work/log" || fail "${pair#*:} is not ${pair%:*}'s"
  done
}

# The manual's Makefile. make_firmware CFLAGS [VARIABLES]
make_firmware() {
  mkdir -p "$work/make"
  sed -n '/^```make/,/^```$/{/```/!p}' docs/c.md >"$work/make/Makefile"
  echo 'int main(void) { return (int)curvesmith_p256_verify(0, 0, 0, 0, 0, 0); }' >"$work/make/main.c"
  quietly env "${@:2}" make -C "$work/make" CURVESMITH="$PWD/integrations/c" CC=arm-none-eabi-gcc \
    CFLAGS="$1 -include curvesmith.h --specs=nosys.specs" firmware.elf
  ! symbols "$work/make/libcurvesmith.a" --extern-only | grep -vxFf "$work/declared" || fail "the Makefile does not seal"
  ! symbols "$work/make/firmware.elf" | grep curvesmith_p256_sign || fail "the linker kept what is not called"
}

# A flag of the user's own, whose effect shows in the archive.
theirs=-Csymbol-mangling-version=v0
has_their_flag() {
  (($(symbols "$1" | grep -c '^_R.*10curvesmith'))) || fail "$1 lacks the user's rustflags"
}

# It takes the last build, which is for the Cortex-M4. Cargo's own archive is the planted fault.
check_neighbours() {
  refuses sinf exports_only_the_header "$open"
  arm-none-eabi-objcopy -R .comment "$sealed" "$work/stripped.a"
  refuses "lost .comment" keeps_sections "$open" "$work/stripped.a"
  leaves_the_runtime_alone "$sealed"
  refuses "sinf is not libm's" leaves_the_runtime_alone "$open"
  clippy-driver --edition=2024 -D warnings --crate-type=staticlib --target=thumbv7em-none-eabihf -Clto -Copt-level=s \
    -L "${open%/*}/deps" --extern curvesmith="$(ls -t "${open%/*}"/deps/libcurvesmith-*.rlib | sed -n 1p)" \
    "$tests/neighbour.rs" -o "$work/neighbour.a"
  link_runtime "$sealed" "$work/neighbour.a" -Wl,--require-defined=neighbour_accepts
  refuses "multiple definition" link_runtime "$open" "$work/neighbour.a" -Wl,--require-defined=neighbour_accepts
}

check_makefile() {
  make_firmware "$m33" RUSTFLAGS=$theirs
  uses_umaal "$work/make/firmware.elf"
  has_their_flag "$work/make/libcurvesmith.a"
  refuses "lacks the user's" has_their_flag "$sealed"
}

# Each place from which Cargo takes rustflags. The last stands for a configuration file.
check_makefile_fully() {
  local setting
  for setting in CARGO_ENCODED_RUSTFLAGS CARGO_TARGET_THUMBV8M_MAIN_NONE_EABIHF_RUSTFLAGS; do
    make_firmware "$m33" $setting=$theirs
    uses_umaal "$work/make/firmware.elf"
    has_their_flag "$work/make/libcurvesmith.a"
  done
  make_firmware "$m33"
  uses_umaal "$work/make/firmware.elf"
  make_firmware "${m33/m33/m33+nodsp}"
  refuses "has no UMAAL" uses_umaal "$work/make/firmware.elf"
  make_firmware "$m4"
}
