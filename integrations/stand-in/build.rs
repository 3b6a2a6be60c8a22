//! Tells src/curve/stack.rs whether the build is optimised, which `cfg` alone cannot see.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimised");
    }

    // These cores have no conditional move, so `crypto-bigint`'s comparisons branch. Stable Rust has no cfg for them.
    println!("cargo::rustc-check-cfg=cfg(own_uint)");
    let target = std::env::var("TARGET").unwrap_or_default();
    if ["thumbv6m", "armv6m", "thumbv8m.base", "armv8m.base", "riscv"].iter().any(|name| target.starts_with(name)) {
        println!("cargo::rustc-cfg=own_uint");
    }
}
