//! Reads the numbers in curvesmith.h, and the messages beside its status codes, so that each stands once.
//!
//! `CURVESMITH_OK` becomes `OK`, `CURVESMITH_P256_SECRET_SIZE` becomes `p256::SECRET`, and the size of a
//! `curvesmith_p256_state` becomes `p256::STATE`.

use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

const HEADER: &str = "include/curvesmith.h";

/// The name, the value and the message in a line that defines a code.
fn code(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.strip_prefix("#define CURVESMITH_")?.split_once(' ')?;
    let (value, message) = rest.strip_suffix(" */")?.split_once("u /* ")?;
    Some((name, value, message))
}

/// The name and the value in a line that gives the size of a buffer or of an opaque type.
fn size(line: &str) -> Option<(&str, String)> {
    if let Some(rest) = line.strip_prefix("typedef CURVESMITH_OPAQUE") {
        let (widths, name) = rest.strip_suffix(';')?.split_once(" curvesmith_")?;
        return Some((name, format!("super::by_width{widths}")));
    }
    let (name, value) = line.strip_prefix("#define CURVESMITH_")?.split_once("_SIZE ")?;
    Some((name, value.into()))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={HEADER}");
    if env::var("OPT_LEVEL")? == "z" && env::var("TARGET")?.starts_with("thumb") {
        println!("cargo::rustc-cfg=small_memory_routines");
    }
    let (mut items, mut messages, mut modules) = (String::new(), String::new(), BTreeMap::<_, String>::new());
    let header = fs::read_to_string(HEADER)?;
    for (suffix, quote) in [("", "\""), ("_MAJOR", ""), ("_MINOR", ""), ("_PATCH", "")] {
        let value = env::var(format!("CARGO_PKG_VERSION{suffix}"))?;
        let definition = format!("#define CURVESMITH_VERSION{suffix} {quote}{value}{quote}");
        if !header.lines().any(|line| line == definition) {
            return Err(format!("to agree with Cargo.toml, {HEADER} must have `{definition}`").into());
        }
    }
    for line in header.lines() {
        if let Some((name, value, message)) = code(line) {
            writeln!(items, "pub const {name}: u32 = {value};")?;
            // A literal would share a section with the crate's short constants, and be linked whenever one of them is.
            let text = format!("static TEXT: [u8; {}] = *b\"{message}\\0\";", message.len() + 1);
            writeln!(messages, "{name} => {{ {text} &TEXT }}")?;
        } else if let Some((name, value)) = size(line) {
            let (module, name) = name.split_once('_').ok_or(line)?;
            let sizes = modules.entry(module.to_lowercase()).or_default();
            writeln!(sizes, "pub const {}: usize = {value};", name.to_uppercase())?;
        }
    }
    for (module, sizes) in modules {
        writeln!(items, "pub mod {module} {{ {sizes} }}")?;
    }
    let source = format!(
        "{items}
        pub fn message(code: u32) -> Option<&'static [u8]> {{
            Some(match code {{ {messages} _ => return None }})
        }}"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("header.rs"), source)?)
}
