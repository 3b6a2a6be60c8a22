"""Compiles the package in firmware/ to Xtensa assembly. Its output goes to target/mcu/xtensa.

No release of Rust ships `core` for this target, so it is built from its sources, which takes unstable options.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

from build import FIRMWARE, OUTPUT, Build, BuildError
from cores import SETTINGS
from reference import CURVES

HOME = OUTPUT / "xtensa"
TARGET, SYSROOT = HOME / "esp32.json", HOME / "sysroot"
LIBRARIES = SYSROOT / "lib/rustlib/esp32/lib"
SOURCES = "lib/rustlib/src/rust/library"
# The compiler calls this for a trap, and leaves it to the C library.
ABORT = ".global abort\nabort:\nill"
UNSTABLE = {"RUSTC_BOOTSTRAP": "1"}


def rustc(*options: str) -> str:
    return subprocess.check_output(["rustc", *options], env=os.environ | UNSTABLE, text=True).strip()


def core_sources() -> Path:
    """Those of this very compiler, from conda-forge where rustup has not installed them."""
    installed, version = Path(rustc("--print=sysroot"), SOURCES), rustc("--version").split()[1]
    if not installed.exists() and shutil.which("micromamba"):
        if not (prefix := HOME / f"rust-src-{version}").exists():
            options = ["--yes", "--quiet", f"--prefix={prefix}", "--channel=conda-forge", "--no-deps"]
            subprocess.run(["micromamba", "create", *options, f"rust-src={version}"], check=True)
        return prefix / SOURCES
    if not installed.exists():
        subprocess.run(["rustup", "component", "add", "rust-src"], check=True)
    return installed


def cargo(directory: Path, options: list[str], settings: dict[str, str]) -> list[Path]:
    """Builds the firmware, and returns the library of each crate for the target, with the firmware's last."""
    command = ["cargo", "build", "--release", f"--target={TARGET}", "-Zjson-target-spec", f"--target-dir={directory}"]
    command += ["--message-format=json-render-diagnostics", *options]
    environment = os.environ | UNSTABLE | settings
    done = subprocess.run(command, cwd=FIRMWARE, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"{done.stderr}the firmware does not build for Xtensa")
    files = [Path(name) for line in done.stdout.splitlines() for name in json.loads(line).get("filenames", ())]
    return [file for file in files if file.is_relative_to(directory / TARGET.stem) and file.suffix in (".rlib", ".a")]


def assembly_of(library: Path) -> Path:
    if library.suffix == ".rlib":
        return library.with_name(f"{library.stem.removeprefix('lib')}.s")
    # Cargo drops the hash from the last library's name, by a hard link.
    return assembly_of(
        next(one for one in library.parent.glob("deps/*.a") if one.samefile(library)).with_suffix(".rlib")
    )


def prepare() -> None:
    """Describes the target and builds `core` for it, once for each compiler."""
    stamp, version = SYSROOT / "compiler", rustc("--version")
    if stamp.exists() and stamp.read_text() == version:
        return
    shutil.rmtree(SYSROOT, ignore_errors=True)
    LIBRARIES.mkdir(parents=True)
    target = json.loads(rustc("-Zunstable-options", "--print=target-spec-json", "--target=xtensa-esp32-none-elf"))
    # The built-in target's data layout is not the one that this LLVM expects, and its FPU code does not compile.
    TARGET.write_text(
        json.dumps(target | {"data-layout": "e-m:e-p:32:32-i8:8:32-i16:16:32-i64:64-n32", "features": "-fp"})
    )
    settings = {"RUSTFLAGS": "--emit=asm", "__CARGO_TESTS_ONLY_SRC_ROOT": str(core_sources())}
    options = [
        "-Zbuild-std=core",
        "-Zbuild-std-features=compiler-builtins-mem",
        '--config=profile.release.opt-level="s"',
    ]
    for library in cargo(HOME / "core", options, settings)[:-1]:
        for file in (library, library.with_suffix(".rmeta"), assembly_of(library)):
            shutil.copy(file, LIBRARIES)
    stamp.write_text(version)


def assembly(build: Build) -> list[str]:
    """The text of each crate that a build of the firmware may reach."""
    curve = HOME / build.opt / "curve.rs"
    curve.parent.mkdir(exist_ok=True)
    if not curve.exists() or curve.read_text() != build.curve_source():
        curve.write_text(build.curve_source())
    family = CURVES[build.curve].family.lower() if build.curve in CURVES else ""
    features = [build.feature, family] if family in ("glv", "koblitz") else [build.feature]
    return compiled(build.opt, [f"--features={','.join(features)}"], {"FIRMWARE_CURVE": str(curve)})


def compiled(opt: str, options: list[str], settings: dict[str, str]) -> list[str]:
    """The text of each crate that a package of the firmware's workspace may reach, with that package's first."""
    profile = SETTINGS[opt] | {"codegen-units": "1"}
    options = [*options, *(f"--config=profile.release.{key}={profile[key]}" for key in profile)]
    libraries = cargo(HOME / opt, options, settings | {"CARGO_ENCODED_RUSTFLAGS": f"--emit=asm\x1f--sysroot={SYSROOT}"})
    # Link-time optimisation puts every crate but the compiler's own routines in the firmware's text.
    whole = "lto" not in profile
    files = [*map(assembly_of, reversed(libraries[-1:] if whole else libraries))]
    files += sorted(LIBRARIES.glob("compiler_builtins-*.s" if whole else "*.s"))
    return [*(file.read_text() for file in files), ABORT]
