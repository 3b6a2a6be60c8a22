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
    let (mut items, mut messages, mut modules) = (String::new(), String::new(), BTreeMap::<_, String>::new());
    for line in fs::read_to_string(HEADER)?.lines() {
        if let Some((name, value, message)) = code(line) {
            writeln!(items, "pub const {name}: u32 = {value};")?;
            writeln!(messages, "{name} => c{message:?},")?;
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
        pub fn message(code: u32) -> Option<&'static core::ffi::CStr> {{
            Some(match code {{ {messages} _ => return None }})
        }}"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("header.rs"), source)?)
}
