//! Gives the linker the memory map beside this file.

fn main() {
    // The micro:bit has 16 KiB, and so no room for a window.
    let kibibytes = if cfg!(feature = "compression") { 128 } else { 16 };
    println!("cargo::rustc-link-arg-bins=--defsym=RAM_SIZE={}", kibibytes << 10);
    println!("cargo::rustc-link-arg-bins=-L{}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=memory.x");
}
