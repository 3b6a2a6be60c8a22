//! Picks the back end from the target's name and the opt-level, which `cfg` alone cannot see.

use std::env::var;

fn main() {
    let target = var("TARGET").unwrap_or_default();
    let is = |prefixes: &[&str]| prefixes.iter().any(|prefix| target.starts_with(prefix));
    let has = |feature| var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.split(',').any(|f| f == feature));
    let forced = var("CARGO_CFG_CURVESMITH_BACKEND").ok();
    let wide_pointers = var("CARGO_CFG_TARGET_POINTER_WIDTH").is_ok_and(|width| width == "64");

    let (kernels, words64) = match forced.as_deref() {
        Some("portable32" | "compact") => ("portable", false),
        Some("portable64") => ("portable", true),
        Some("umaal") if is(&["thumbv7em", "thumbv8m.main"]) => ("umaal", false),
        Some(other) => return println!("cargo::error=curvesmith_backend=\"{other}\" is not a back end for {target}"),
        None if var("CARGO_CFG_MIRI").is_ok() => ("portable", wide_pointers),
        None if is(&["thumbv7em"]) => ("umaal", false),
        None if is(&["thumbv6m", "thumbv7m", "thumbv8m"]) => ("thumb1", false),
        None if is(&["riscv32i"]) && has("m") => ("rv32", false),
        None if is(&["x86_64"]) && wide_pointers && has("sse2") && !target.ends_with("sgx") => ("x86_64", true),
        None => ("portable", wide_pointers),
    };
    let compact = forced.as_deref() == Some("compact") || var("OPT_LEVEL").is_ok_and(|level| level == "z");

    println!("cargo::rerun-if-changed=build.rs");
    println!(r#"cargo::rustc-check-cfg=cfg(kernels, values("portable", "umaal", "thumb1", "rv32", "x86_64"))"#);
    println!("cargo::rustc-check-cfg=cfg(curvesmith_backend, values(any()))");
    println!(r#"cargo::rustc-cfg=kernels="{kernels}""#);
    for (name, on) in [
        ("words64", words64),
        ("compact", compact),
        ("large_tables", words64 && forced.is_none() && !compact),
        // These cores have no long multiplication, or one that finishes early on small operands.
        ("short_products", is(&["thumbv6m", "thumbv7m", "thumbv8m.base"])),
    ] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if on {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
