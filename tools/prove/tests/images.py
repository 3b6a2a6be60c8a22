"""Builds the package `fields` for a core, and links it."""

import functools
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
OUTPUT = ROOT / "target/proofs"
TARGETS = {
    "m4": "thumbv7em-none-eabihf",
    "m33": "thumbv8m.main-none-eabihf",
    "m0": "thumbv6m-none-eabi",
    "rv32": "riscv32imac-unknown-none-elf",
    "x86": "x86_64-unknown-linux-gnu",
}
X86_FLAGS = "-Ctarget-feature=+adx,+bmi2 -Cno-redzone -Cno-vectorize-slp -Cno-vectorize-loops"
"""So that an operation has one path, which is the kernel's, keeps nothing below the stack pointer, and
computes in the general registers."""


@functools.cache
def build(core: str, level: str, features: str = "", root: Path = ROOT) -> Path:
    package, folder = root / "tools/prove/tests/fields", OUTPUT / (level if root == ROOT else "faulty")
    command = ["cargo", "build", "--quiet", "--locked", "--release", "--target", TARGETS[core], "--features", features]
    settings = {"CARGO_PROFILE_RELEASE_OPT_LEVEL": level, "CARGO_TARGET_DIR": str(folder)}
    settings["RUSTFLAGS"] = X86_FLAGS if core == "x86" else ""
    subprocess.run(command, cwd=package, env=os.environ | settings, check=True)
    libraries = Path(subprocess.check_output(["rustc", "--print", "target-libdir"], text=True).strip())
    image = folder / f"{core}-{features or 'few'}.elf"
    link = [str(libraries.with_name("bin") / "rust-lld"), "-flavor", "gnu", "-Tlink.ld", "--gc-sections", f"-o{image}"]
    link += ["--pie", "--no-dynamic-linker", "-znorelro"] if core == "x86" else []
    subprocess.run([*link, folder / TARGETS[core] / "release/libfields.a"], cwd=package, check=True)
    return image
