//! Gives the linker the memory map of the board that `run` emulates for the target.

use std::{env, error::Error, fs, path::PathBuf};

const RISCV_REGIONS: &str = r#"
REGION_ALIAS("REGION_TEXT", FLASH);
REGION_ALIAS("REGION_RODATA", FLASH);
REGION_ALIAS("REGION_DATA", RAM);
REGION_ALIAS("REGION_BSS", RAM);
REGION_ALIAS("REGION_HEAP", RAM);
REGION_ALIAS("REGION_STACK", RAM);
"#;

fn main() -> Result<(), Box<dyn Error>> {
    let target = env::var("TARGET")?;
    let (flash, ram, regions): (u32, u32, _) = match target.split('-').next() {
        Some("thumbv6m" | "thumbv7m" | "thumbv7em") => (0, 0x2000_0000, ""),
        Some("thumbv8m.main") => (0x1000_0000, 0x3800_0000, ""),
        Some("riscv32imac") => (0x8000_0000, 0x8040_0000, RISCV_REGIONS),
        _ => return Err(format!("there is no board for {target}: build with examples/firmware/run").into()),
    };

    // The demo keeps to the memory of the smallest board, the micro:bit. The test holds the kernels of many fields.
    for (binary, flash_size, ram_size) in [("demo", "256K", "16K"), ("kernels", "2M", "64K")] {
        let folder = PathBuf::from(env::var("OUT_DIR")?).join(binary);
        let memory = format!(
            "MEMORY {{
                FLASH : ORIGIN = {flash:#x}, LENGTH = {flash_size}
                RAM : ORIGIN = {ram:#x}, LENGTH = {ram_size}
            }}{regions}"
        );
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("memory.x"), memory)?;
        println!("cargo::rustc-link-arg-bin={binary}=-L{}", folder.display());
    }
    // cortex-m-rt's script includes the map by itself.
    if target.starts_with("riscv") {
        println!("cargo::rustc-link-arg-bins=-Tmemory.x");
    }
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
