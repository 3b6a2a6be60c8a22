//! Tells src/curve/stack.rs whether the build is optimised, which `cfg` alone cannot see.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimised");
    }

    // On these cores `crypto-bigint`'s comparisons branch. Stable Rust has no cfg for the Arm ones.
    println!("cargo::rustc-check-cfg=cfg(own_uint)");
    let [target, architecture] =
        ["TARGET", "CARGO_CFG_TARGET_ARCH"].map(|name| std::env::var(name).unwrap_or_default());
    if ["thumbv6m", "armv6m", "thumbv8m.base", "armv8m.base"].iter().any(|name| target.starts_with(name))
        || ["riscv32", "riscv64", "xtensa"].contains(&architecture.as_str())
    {
        println!("cargo::rustc-cfg=own_uint");
    }
}
