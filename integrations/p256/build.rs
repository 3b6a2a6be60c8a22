//! Tells src/stack.rs whether the build is optimised, which `cfg` alone cannot see.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(unoptimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!("cargo::rustc-cfg=unoptimised");
    }

    // On these cores `crypto-bigint`'s comparisons branch, and stable Rust has no cfg for them.
    println!("cargo::rustc-check-cfg=cfg(thumb1)");
    let target = std::env::var("TARGET").unwrap_or_default();
    if ["thumbv6m", "armv6m", "thumbv8m.base", "armv8m.base"].iter().any(|name| target.starts_with(name)) {
        println!("cargo::rustc-cfg=thumb1");
    }
}
