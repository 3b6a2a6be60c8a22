//! Builds the static library and seals it, for CMake and for a Makefile alike. `rustc` compiles this file alone.
//! The program finds the package by the path under which it was compiled.
//!
//! Cargo's archive exports the crate's kernels and Rust's own `memcpy`, `sinf` and soft-float routines, which a linker
//! would take in place of the program's. The sealed one is a single object that exports `curvesmith_*` and nothing else.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

const USAGE: &str = "usage: archive OUTPUT.a [OPTIONS] [-- CC [CFLAGS]]
  --optimize=GOAL         speed, lean or size; speed, unless given
  --curves=p256,x25519    all, unless given
  --target=TRIPLE         the Rust target, if it is not to follow from the C compiler
  --dsp=on|off            whether an Armv8-M core has the DSP extension, likewise
  --native                the target is this machine, if the C compiler names no core
  --dry-run               check the settings, and build nothing";

/// The C flags that choose a core. The others may need files that do not exist yet, or write some.
const MACHINE_FLAGS: [&str; 9] =
    ["-mcpu=", "-march=", "-mfpu=", "-mfloat-abi=", "-mabi=", "-mthumb", "-mbig-endian", "--target=", "@"];

/// Words in a user's rustflags that choose a back end, or rule out the one with UMAAL.
const BACK_END_FLAGS: [&str; 4] = ["curvesmith_backend", "-dsp", "+reserve-r9", "rwpi"];

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Runs a program, and returns what it printed.
fn run(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output().map_err(|error| format!("cannot run {program}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{program} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

/// `rustc` or `cargo`. They run in this file's folder, by which rustup chooses its toolchain.
fn rust(tool: &str) -> Command {
    let mut command = Command::new(env::var_os(tool.to_uppercase()).unwrap_or(tool.into()));
    command.current_dir(Path::new(file!()).with_file_name("."));
    command
}

/// One of the LLVM tools that come with `rustc`. They find LLVM's library as they do when rustup runs the compiler.
fn llvm(tool: &str) -> Result<Command> {
    let folder = |name| run(rust("rustc").args(["--print", name])).map(PathBuf::from);
    let mut command = Command::new(folder("target-libdir")?.with_file_name("bin").join(tool));
    let libraries = folder("sysroot")?.join("lib");
    command.env("LD_LIBRARY_PATH", &libraries).env("DYLD_FALLBACK_LIBRARY_PATH", &libraries);
    Ok(command)
}

/// What cmake/core.c makes of the C compiler's flags: a target, with "+dsp" if the core has that, or nothing.
fn core_of(compiler: &[String]) -> Result<String> {
    let (program, rest) = compiler.split_first().ok_or(USAGE)?;
    // A launcher such as ccache has the compiler as its first argument.
    let (words, flags) = rest.split_at(rest.iter().take_while(|word| !word.starts_with('-')).count());
    let machine = flags.iter().filter(|flag| MACHINE_FLAGS.iter().any(|start| flag.starts_with(start)));
    let source = Path::new(file!()).with_file_name("cmake/core.c");
    let text = run(Command::new(program).args(words).args(machine).args(["-E", "-P"]).arg(source))?;
    Ok(text.rsplit_once("curvesmith_core:").unwrap_or_default().1.replace(['"', ' ', '\r', '\n'], ""))
}

/// The variable from which Cargo takes rustflags, with its value and its separator. It then reads no configuration.
fn flags_variable() -> Option<(&'static str, String, &'static str)> {
    let variables = [("CARGO_ENCODED_RUSTFLAGS", "\x1f"), ("RUSTFLAGS", " ")];
    variables.into_iter().find_map(|(name, separator)| Some((name, env::var(name).ok()?, separator)))
}

/// Adds a flag to the user's own rustflags, in the place where Cargo will look for them.
fn add_rustflag(cargo: &mut Command, ours: &str) {
    if let Some((name, theirs, separator)) = flags_variable() {
        let all = theirs.split(separator).chain([ours]).filter(|flag| !flag.is_empty());
        cargo.env(name, all.collect::<Vec<_>>().join(separator));
    } else {
        // Cargo joins this to the user's flags for the target. A target's name is no safe key, since it may have a dot.
        cargo.arg(format!("--config=target.'cfg(all())'.rustflags=[{ours:?}]"));
    }
}

/// An archive of one object, with an empty index for `objcopy` to fill.
fn archive_of(object: &[u8]) -> Vec<u8> {
    let member = |name: &str, bytes: &[u8]| {
        let header = format!("{name:16}{0:<12}{0:<6}{0:<6}{1:<8}{2:<10}`\n", 0, 644, bytes.len());
        [header.as_bytes(), bytes, &b"\n"[..bytes.len() % 2]].concat()
    };
    [b"!<arch>\n".to_vec(), member("/", &[0; 4]), member("curvesmith.o/", object)].concat()
}

/// Links the library with the routines that it calls, and makes every symbol local but those of the header.
///
/// Each section stays, and stays apart: the program's linker drops what is not called, and other tools read the
/// sections that are not loaded. The tools are those that come with Rust, so that any C toolchain will do.
fn seal(open: &Path, sealed: &Path, target: &str) -> Result {
    let object = sealed.with_extension("o");
    if target.contains("-apple-") {
        let options = ["-r", "-nostdlib", "-Wl,-u,_curvesmith_wipe,-exported_symbol,_curvesmith_*"];
        run(Command::new("cc").args(options).arg(open).arg("-o").arg(&object))?;
        return run(Command::new("libtool").arg("-static").arg(object).arg("-o").arg(sealed)).map(drop);
    }
    // All of the header's functions are in one object, so any of them brings the rest.
    let options = ["-flavor", "gnu", "-r", "--unique", "--force-group-allocation", "--undefined=curvesmith_wipe"];
    run(llvm("rust-lld")?.args(options).arg(open).arg("-o").arg(&object))?;
    fs::write(sealed, archive_of(&fs::read(object)?))?;
    // A C toolchain's plug-in for LTO would take the bitcode of Rust's routines for that of the whole object.
    let options = ["--wildcard", "--keep-global-symbol=curvesmith_*", "-R", ".llvmbc", "-R", ".llvmcmd"];
    run(llvm("rust-objcopy")?.args(options).arg(sealed)).map(drop)
}

#[derive(Default)]
struct Options {
    optimize: Option<String>,
    curves: Option<String>,
    target: Option<String>,
    dsp: Option<bool>,
    native: bool,
    dry_run: bool,
}

impl Options {
    fn parse(arguments: &[String]) -> Result<Self> {
        let mut options = Self::default();
        for argument in arguments {
            match argument.split_once('=').unwrap_or((argument, "")) {
                ("--optimize", goal @ ("speed" | "lean" | "size")) => options.optimize = Some(goal.into()),
                ("--curves", curves) => options.curves = Some(curves.into()),
                ("--target", target) => options.target = Some(target.into()),
                ("--dsp", switch @ ("on" | "off")) => options.dsp = Some(switch == "on"),
                ("--native", "") => options.native = true,
                ("--dry-run", "") => options.dry_run = true,
                _ => return Err(format!("cannot use {argument}\n{USAGE}").into()),
            }
        }
        Ok(options)
    }
}

/// The target that was asked for or that fits the C compiler, if it is installed.
fn find_target(options: &Options, core: &str) -> Result<String> {
    let target = match options.target.clone() {
        Some(target) => target,
        None if !core.is_empty() => core.trim_end_matches("+dsp").into(),
        None if options.native => run(rust("rustc").args(["--print", "host-tuple"]))?,
        None => Err("the C compiler's flags name no Cortex-M or RV32 core that Rust has. \
            Give --target one of `rustc --print target-list`")?,
    };
    let libraries = fs::read_dir(run(rust("rustc").args(["--print", "target-libdir", "--target", &target]))?);
    if !libraries.into_iter().flatten().flatten().any(|file| file.file_name().to_string_lossy().starts_with("libcore-"))
    {
        return Err(format!("the Rust target {target} is missing. Add it with:\n  rustup target add {target}").into());
    }
    Ok(target)
}

fn build(arguments: &[String]) -> Result {
    let mut parts = arguments.splitn(2, |one| one == "--");
    let (ours, compiler) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let (output, options) = ours.split_first().filter(|(output, _)| !output.starts_with('-')).ok_or(USAGE)?;
    let (output, options) = (std::path::absolute(output)?, Options::parse(options)?);
    let folder = output.with_file_name("cargo");
    let core = match core_of(compiler) {
        // These need no compiler, or none that takes GCC's options.
        Err(_) if options.target.is_some() || options.native => String::new(),
        found => found?,
    };
    let target = find_target(&options, &core)?;

    // This target does not promise UMAAL. Naming the core to rustc would, but would also assume an FPU. Where the C
    // flags do not show the core, it has the extension, as with GCC's -mcpu=cortex-m33, and curvesmith.h checks that.
    let dsp = target.starts_with("thumbv8m.main")
        && options.dsp.unwrap_or(core.ends_with("+dsp") || !core.starts_with("thumbv8m.main"))
        && !flags_variable().is_some_and(|(_, flags, _)| BACK_END_FLAGS.iter().any(|word| flags.contains(word)));
    if options.dry_run {
        println!("{target}{}", if dsp { "+dsp" } else { "" });
        return Ok(());
    }

    let (mut cargo, profile) = (rust("cargo"), options.optimize.as_deref().unwrap_or("speed"));
    cargo.args(["build", "--locked", "--profile", profile, "--target", &target, "--target-dir"]).arg(&folder);
    if let Some(curves) = &options.curves {
        cargo.args(["--no-default-features", "--features", curves]);
    }
    if dsp {
        add_rustflag(&mut cargo, r#"--cfg=curvesmith_backend="umaal""#);
    }
    run(&mut cargo)?;

    let sealed = folder.join("sealed.a");
    seal(&folder.join(&target).join(profile).join("libcurvesmith_c.a"), &sealed, &target)?;
    // An archive that is left alone causes no new link.
    if fs::read(&output).ok() != Some(fs::read(&sealed)?) {
        fs::rename(sealed, output)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let Err(error) = build(&Vec::from_iter(env::args().skip(1))) else { return ExitCode::SUCCESS };
    eprintln!("curvesmith: {error}");
    ExitCode::FAILURE
}
