//! What build.rs chooses for each target and each set of flags.

#[allow(dead_code)]
#[path = "../../build.rs"]
mod build;

/// The kernels, the switches and the assembler's core, or the error. A target is its name, architecture, pointer bits and features.
fn choice(target: &str, flags: &str, forced: &str) -> String {
    let target: Vec<_> = target.split(' ').chain([""]).collect();
    let chosen = build::choose(|name| match name {
        "TARGET" => target[0].into(),
        "CARGO_CFG_TARGET_ARCH" => target[1].into(),
        "CARGO_CFG_TARGET_POINTER_WIDTH" => target[2].into(),
        "CARGO_CFG_TARGET_FEATURE" => target[3].into(),
        "CARGO_ENCODED_RUSTFLAGS" => flags.replace(' ', "\x1f"),
        "CARGO_CFG_CURVESMITH_BACKEND" => forced.into(),
        _ => String::new(),
    });
    chosen.map_or_else(|error| error, |c| [&[c.kernels], &c.switches[..], c.cpu.as_slice()].concat().join(" "))
}

const M0: &str = "thumbv6m-none-eabi arm 32";
const M3: &str = "thumbv7m-none-eabi arm 32";
const M4: &str = "thumbv7em-none-eabihf arm 32";
const M33: &str = "thumbv8m.main-none-eabihf arm 32";

#[test]
fn each_target_gets_its_kernels_and_an_unknown_one_the_safe_arithmetic() {
    for (target, expected) in [
        (M0, "thumb1 short_products"),
        (M3, "thumb1 short_products"),
        (M4, "umaal"),
        (M33, "umaal no_dsp"),
        ("thumbv8m.base-none-eabi arm 32", "thumb1 short_products"),
        ("my-board arm 32 mclass,thumb2,v7", "thumb1 short_products"),
        ("my-board arm 32 dsp,mclass,thumb2,v7", "umaal cortex-m33"),
        ("armv7m-none-eabi arm 32 mclass,thumb2,v7", "thumb1 short_products"),
        ("armv7m-none-eabi arm 32", "thumb1 short_products"),
        ("armv7-board arm 32 mclass,thumb2,v7", "thumb1 short_products"),
        ("armv8m.base-none-eabi arm 32 mclass", "thumb1 short_products"),
        ("my-board arm 32", "portable short_products bitwise_carries"),
        ("armv5te-none-eabi arm 32 dsp", "portable short_products bitwise_carries"),
        ("armv7-unknown-linux-gnueabihf arm 32", "portable bitwise_carries"),
        ("riscv32imac-unknown-none-elf riscv32 32 a,c,m", "rv32"),
        ("riscv32gc-unknown-linux-gnu riscv32 32 a,c,m", "rv32"),
        ("riscv32em-unknown-none-elf riscv32 32 m", "portable"),
        ("my-board riscv32 32 e,m", "portable"),
        ("riscv32i-unknown-none-elf riscv32 32", "portable shifted_products"),
        ("riscv32ec-unknown-none-elf riscv32 32 c", "portable shifted_products"),
        ("my-board riscv32 32 zmmul", "portable"),
        ("my-board riscv64 64 a,c", "portable words64 large_tables shifted_products bitwise_carries"),
        ("m68k-unknown-none-elf m68k 32", "portable shifted_products bitwise_carries"),
        ("xtensa-esp32-none-elf xtensa 32", "portable bitwise_carries"),
        ("powerpc64-unknown-linux-gnu powerpc64 64", "portable words64 large_tables bitwise_carries"),
        ("aarch64-unknown-none aarch64 64", "portable words64 large_tables"),
        ("x86_64-unknown-linux-gnu x86_64 64 sse2", "x86_64 words64 large_tables"),
        ("x86_64-unknown-none x86_64 64", "portable words64 large_tables"),
    ] {
        assert_eq!(choice(target, "", ""), expected, "{target}");
    }
}

#[test]
fn a_named_core_with_the_dsp_extension_gets_umaal() {
    for (target, flags, expected) in [
        (M33, "-C target-cpu=cortex-m33", "umaal cortex-m33"),
        (M33, "-Ctarget-cpu=cortex-m55", "umaal cortex-m55"),
        (M33, "--codegen target_cpu=cortex-m85", "umaal cortex-m85"),
        (M33, "--codegen=target-cpu=cortex-m33", "umaal cortex-m33"),
        (M33, "-Ctarget-feature=+dsp", "umaal cortex-m33"),
        (M33, "-Ctarget-cpu=cortex-m33 -Ctarget-feature=+fp64,-dsp", "umaal no_dsp"),
        (M33, "-Ctarget-feature=-dsp -Ctarget-cpu=cortex-m33", "umaal no_dsp"),
        (M33, "-Ctarget-cpu=cortex-m33 -Ctarget-cpu=generic", "umaal no_dsp"),
        (M3, "-Ctarget-cpu=cortex-m4", "umaal cortex-m4"),
        (M3, "-Ctarget-cpu=cortex-m3", "thumb1 short_products"),
        (M0, "-Ctarget-cpu=cortex-m4", "thumb1 short_products"),
    ] {
        assert_eq!(choice(target, flags, ""), expected, "{target} {flags}");
    }
}

#[test]
fn the_assembler_is_told_of_no_lesser_core_than_the_builds() {
    assert_eq!(choice(M33, "", "umaal"), "umaal cortex-m33");
    assert_eq!(choice(M33, "-Ctarget-cpu=cortex-m55", "umaal"), "umaal cortex-m55");
    assert_eq!(choice(M33, "-Ctarget-feature=+mve", "umaal"), "umaal cortex-m55");
    assert_eq!(choice(M4, "-Ctarget-cpu=cortex-m7", "umaal"), "umaal");
}

#[test]
fn any_cortex_m_can_be_held_to_16_bit_products() {
    assert_eq!(choice(M33, "", "thumb1"), "thumb1 short_products");
    assert_eq!(choice(M33, "-Ctarget-cpu=cortex-m33", "thumb1"), "thumb1 short_products");
    assert_eq!(choice(M4, "", "thumb1"), "thumb1 short_products");
}

#[test]
fn a_named_core_whose_wide_products_finish_early_gets_narrow_ones() {
    let aarch64 = "aarch64-unknown-linux-gnu aarch64 64";
    assert_eq!(choice(aarch64, "-C target-cpu=cortex-a53", ""), "portable");
    assert_eq!(choice(aarch64, "-Ctarget-cpu=cortex-a55", ""), "portable");
    assert_eq!(choice(aarch64, "-Ctarget-cpu=cortex-a72", ""), "portable words64 large_tables");
}

#[test]
fn any_core_can_be_kept_from_its_multiplier() {
    assert_eq!(choice(M4, "", "no_multiplier"), "portable shifted_products bitwise_carries");
}

#[test]
fn the_last_opt_level_in_the_flags_overrules_the_profile() {
    for (profile, flags, expected) in [
        ("z", "", "z"),
        ("3", "-C opt-level=z", "z"),
        ("s", "-Copt-level=1 --codegen=opt_level=z", "z"),
        ("z", "-Copt-level=s", "s"),
        ("z", "-Copt-level=z -O", "3"),
    ] {
        let chosen = build::choose(|name| match name {
            "OPT_LEVEL" => profile.into(),
            "CARGO_ENCODED_RUSTFLAGS" => flags.replace(' ', "\x1f"),
            _ => String::new(),
        });
        let chosen = chosen.unwrap();
        let size = ["compact", "lean"].map(|switch| chosen.switches.contains(&switch));
        assert_eq!((&*chosen.opt_level, size), (expected, [expected == "z", expected == "s"]), "{flags}");
    }
}

#[test]
fn execute_only_code_is_told_from_the_flags() {
    assert_eq!(choice(M4, "-Ctarget-feature=+execute-only", ""), "umaal execute_only");
    assert_eq!(choice(M4, "-Ctarget-feature=+execute-only,-execute-only", ""), "umaal");
}

#[test]
fn a_build_that_reserves_r9_gets_portable_code() {
    assert_eq!(choice(M4, "-Crelocation-model=rwpi", ""), "portable");
    assert_eq!(choice(M4, "-Crelocation-model=ropi", ""), "umaal");
    assert_eq!(choice(M4, "-Ctarget-feature=+reserve-r9", ""), "portable");
    assert_eq!(choice(M0, "-Crelocation-model=ropi-rwpi", ""), "portable short_products bitwise_carries");
}

#[test]
fn what_cannot_be_built_is_refused_with_its_cause() {
    assert!(choice("msp430-none-elf msp430 16", "", "").contains("32-bit or 64-bit pointers"));
    assert!(choice(M33, "-Crelocation-model=rwpi", "umaal").contains("needs r9"));
    assert!(choice(M0, "", "umaal").contains("is not a back end for thumbv6m-none-eabi"));
}
