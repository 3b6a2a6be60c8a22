//! Picks the back end from the target's name, the compiler's flags and the opt-level, which `cfg` alone cannot see.

/// The Cortex-M cores that the compiler takes to have the DSP extension, and so UMAAL.
const DSP_CORES: &[&str] =
    &["cortex-m4", "cortex-m7", "cortex-m33", "cortex-m35p", "cortex-m52", "cortex-m55", "cortex-m85", "star-mc1"];

/// The targets of Arm's application and real-time cores, from Armv7 on.
const LARGE_ARM: &[&str] = &["armv7", "armebv7", "armv8", "thumbv7a", "thumbv7neon", "thumbv7r", "thumbv8r"];

/// The targets of Cortex-M cores. A target file may spell them with `arm`, and so begin like one of [`LARGE_ARM`].
const CORTEX_M: &[&str] = &["thumbv6m", "thumbv7m", "thumbv7em", "thumbv8m", "armv6m", "armv7m", "armv7em", "armv8m"];

/// The 64-bit cores whose 64-bit products finish early on small operands, and the smaller ones of their line.
const EARLY_CORES: &[&str] = &["cortex-a34", "cortex-a35", "cortex-a53", "cortex-a55"];

/// The switches that the library reads, each a `cfg`.
const SWITCHES: [&str; 9] = [
    "words64",
    "compact",
    "lean",
    "large_tables",
    "short_products",
    "shifted_products",
    "bitwise_carries",
    "no_dsp",
    "execute_only",
];

/// What a build gets.
pub struct Choice {
    /// The folder in src/arch.
    pub kernels: &'static str,
    /// The switches that are on.
    pub switches: Vec<&'static str>,
    /// The core to name to the assembler, if the kernels need more than the target promises.
    pub cpu: Option<&'static str>,
    /// The level at which the library is compiled: the profile's, unless the flags overrule it.
    pub opt_level: String,
}

/// The values of a codegen option among rustc's arguments, in any of its spellings.
fn codegen<'a>(flags: &'a str, option: &str) -> Vec<&'a str> {
    let flags = flags.split('\x1f').map(|flag| if flag == "-O" { "opt-level=3" } else { flag });
    let settings = flags.map(|flag| flag.trim_start_matches("-C").trim_start_matches("--codegen="));
    let pairs = settings.filter_map(|setting| setting.split_once('='));
    pairs.filter(|(name, _)| name.replace('_', "-") == option).flat_map(|(_, values)| values.split(',')).collect()
}

/// Decides from Cargo's variables, which are empty if unset.
pub fn choose(var: impl Fn(&str) -> String) -> Result<Choice, String> {
    let (target, arch, flags) = (var("TARGET"), var("CARGO_CFG_TARGET_ARCH"), var("CARGO_ENCODED_RUSTFLAGS"));
    let (forced, pointer_bits) = (var("CARGO_CFG_CURVESMITH_BACKEND"), var("CARGO_CFG_TARGET_POINTER_WIDTH"));
    let is = |prefixes: &[&str]| prefixes.iter().any(|prefix| target.starts_with(prefix));
    let has = |feature| var("CARGO_CFG_TARGET_FEATURE").split(',').any(|f| f == feature);
    // Stable Rust does not report Arm's features, so they are read from the flags, where the last word counts.
    let asked = |names: &[&str]| {
        let mut features = codegen(&flags, "target-feature").into_iter();
        features.rfind(|f| f.get(1..).is_some_and(|name| names.contains(&name))).map(|f| f.starts_with('+'))
    };
    if pointer_bits == "16" {
        return Err(format!("curvesmith needs a target with 32-bit or 64-bit pointers, and those of {target} have 16"));
    }

    let arm = arch == "arm";
    // A target file may have any name. It takes nightly Rust, which does report the features.
    let cortex_m = arm && (is(CORTEX_M) || has("mclass"));
    let core = codegen(&flags, "target-cpu").pop().unwrap_or_default();
    let named = DSP_CORES.iter().copied().find(|name| *name == core);
    let helium = has("mve") || asked(&["mve", "mve.fp"]) == Some(true);
    let implied_dsp = named.is_some() || is(&["thumbv7em"]) || has("dsp") || helium;
    let dsp = cortex_m && !is(&["thumbv6m", "thumbv8m.base"]) && asked(&["dsp"]).unwrap_or(implied_dsp);
    let mainline = dsp || is(&["thumbv8m.main"]);
    // Both Arm back ends borrow r9, where an interrupt handler of such a build expects the address of its data.
    let keeps_r9 = codegen(&flags, "relocation-model").last().is_some_and(|model| model.ends_with("rwpi"))
        || asked(&["reserve-r9"]) == Some(true);
    let wide_words = pointer_bits == "64" && !EARLY_CORES.contains(&core);

    // `unchecked` is the arithmetic for a core whose multiplier and compiled code nobody has checked, and so trusts neither.
    let (kernels, words64) = match forced.as_str() {
        "portable32" | "compact" | "unchecked" | "no_multiplier" => ("portable", false),
        "portable64" => ("portable", true),
        "umaal" | "thumb1" if keeps_r9 => {
            return Err(format!("curvesmith_backend=\"{forced}\" needs r9, which this build reserves"));
        }
        "umaal" if mainline => ("umaal", false),
        "thumb1" if cortex_m => ("thumb1", false),
        "" if var("CARGO_CFG_MIRI") == "on" || (arm && keeps_r9) => ("portable", wide_words),
        "" if mainline => ("umaal", false),
        "" if cortex_m => ("thumb1", false),
        // RV32E has half of the registers that the kernels use.
        "" if arch == "riscv32" && has("m") && !has("e") && !is(&["riscv32e"]) => ("rv32", false),
        "" if arch == "x86_64" && wide_words && has("sse2") && !target.ends_with("sgx") => ("x86_64", true),
        "" => ("portable", wide_words),
        other => return Err(format!("curvesmith_backend=\"{other}\" is not a back end for {target}")),
    };
    let opt_level = codegen(&flags, "opt-level").pop().map_or_else(|| var("OPT_LEVEL"), String::from);
    let compact = forced == "compact" || opt_level == "z";
    let lean = opt_level == "s" && !compact;
    let large_tables = words64 && forced.is_empty() && !compact && !lean;
    // An Arm core may have no long multiplication, or one that finishes early, unless it is known to be otherwise.
    let long_products = !arm || mainline || (is(LARGE_ARM) && !cortex_m);
    let short_products = ["unchecked", "thumb1"].contains(&forced.as_str()) || !long_products;
    // The compiler's own multiplication routines branch. The 68000 and SPARC V7 have no product of two words either.
    let multiplies = match arch.as_str() {
        "riscv32" | "riscv64" => has("m") || has("zmmul") || asked(&["zmmul"]) == Some(true),
        other => !["m68k", "sparc"].contains(&other),
    };
    let shifted_products = forced == "no_multiplier" || !multiplies;
    // Plain sums are kept where the compiler's code for them is checked for branches.
    let checked = mainline || kernels == "thumb1" || ["x86_64", "aarch64", "riscv32"].contains(&arch.as_str());
    let bitwise_carries = ["unchecked", "no_multiplier"].contains(&forced.as_str()) || !checked;
    let no_dsp = kernels == "umaal" && !dsp && forced.is_empty();
    let execute_only = arm && asked(&["execute-only"]).unwrap_or(has("execute-only"));
    let on =
        [words64, compact, lean, large_tables, short_products, shifted_products, bitwise_carries, no_dsp, execute_only];
    let switches = SWITCHES.into_iter().zip(on).filter_map(|(name, on)| on.then_some(name)).collect();

    // The program's own assembly inherits this core, so it must have all that the build's has.
    let likely = if helium { "cortex-m55" } else { "cortex-m33" };
    let cpu = (kernels == "umaal" && !no_dsp && !(is(&["thumbv7em"]) && dsp)).then_some(named.unwrap_or(likely));
    Ok(Choice { kernels, switches, cpu, opt_level })
}

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!(r#"cargo::rustc-check-cfg=cfg(kernels, values("portable", "umaal", "thumb1", "rv32", "x86_64"))"#);
    println!(r#"cargo::rustc-check-cfg=cfg(opt_level, values("0", "1", "2", "3", "s", "z"))"#);
    println!("cargo::rustc-check-cfg=cfg(curvesmith_backend, sha2_backend_soft, values(any()))");
    println!("cargo::rustc-check-cfg=cfg(curvesmith_valgrind, curvesmith_record_depths)");
    println!("cargo::rustc-check-cfg=cfg({})", SWITCHES.join(", "));
    // A `cfg` with no value is a variable that is set and empty.
    let var = |name: &str| match std::env::var(name) {
        Ok(_) if name == "CARGO_CFG_MIRI" => "on".into(),
        value => value.unwrap_or_default(),
    };
    match choose(var) {
        Ok(Choice { kernels, switches, cpu, opt_level }) => {
            let directive = cpu.map(|cpu| format!(".cpu {cpu}")).unwrap_or_default();
            println!("cargo::rustc-env=CURVESMITH_CPU_DIRECTIVE={directive}");
            println!(r#"cargo::rustc-cfg=kernels="{kernels}""#);
            println!(r#"cargo::rustc-cfg=opt_level="{opt_level}""#);
            switches.iter().for_each(|name| println!("cargo::rustc-cfg={name}"));
        }
        Err(message) => println!("cargo::error={message}"),
    }
}
