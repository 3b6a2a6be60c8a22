"""The cores and the compiler settings that firmware is built for."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Core:
    label: str
    target: str
    emulated_as: Literal["M0", "M3", "M4", "M33", "rv32", "aarch64"]
    priced_as: Literal["m0", "m4", "rv32"] | None = None
    """Its model in cycles.py. A core without one is checked, but not measured."""
    flags: str = ""

    @property
    def has_it_blocks(self) -> bool:
        return self.target.startswith(("thumbv7", "thumbv8m.main"))

    @property
    def word_bytes(self) -> int:
        return 8 if self.emulated_as == "aarch64" else 4


CORES = {
    "m4": Core("Cortex-M4", "thumbv7em-none-eabihf", "M4", "m4"),
    "m0": Core("Cortex-M0+", "thumbv6m-none-eabi", "M0", "m0"),
    "rv32": Core("RV32IMAC", "riscv32imac-unknown-none-elf", "rv32", "rv32"),
    # The bare target does not promise the DSP instructions, and the core's name does.
    "m33": Core("Cortex-M33", "thumbv8m.main-none-eabihf", "M33", "m4"),
    "m33-named": Core("Cortex-M33, named", "thumbv8m.main-none-eabihf", "M33", "m4", "-C target-cpu=cortex-m33"),
    "rv32i": Core("RV32I", "riscv32i-unknown-none-elf", "rv32"),
    "m3": Core("Cortex-M3", "thumbv7m-none-eabi", "M3"),
    # Unicorn has no Cortex-M23. The M33 has all of its instructions.
    "m23": Core("Cortex-M23", "thumbv8m.base-none-eabi", "M33"),
    "aarch64": Core("AArch64", "aarch64-unknown-none", "aarch64"),
}

CHECKS = {"debug-assertions": "true", "overflow-checks": "true"}
NO_LTO = {"lto": "false", "codegen-units": "16"}
LEVELS = {level: {"opt-level": f'"{level}"' if level in "sz" else level} for level in "0zs3"}
# What each setting changes in the release profile of firmware/Cargo.toml.
SETTINGS = {
    **{level: LEVELS[level] for level in "zs3"},
    # Cargo's own release profile, and the same at the other levels.
    "default": LEVELS["3"] | NO_LTO,
    **{f"{level}-no-lto": LEVELS[level] | NO_LTO for level in "sz"},
    **{f"{level}-checked": LEVELS[level] | CHECKS for level in "sz"},
    # The crate's fast code in a program that is otherwise at z.
    "s-in-z": LEVELS["z"] | {"package.curvesmith.opt-level": '"s"'},
    # Cargo's `dev` profile, and the same with optimised dependencies.
    "dev": LEVELS["0"] | NO_LTO | CHECKS,
    "dev-deps": LEVELS["s"] | NO_LTO | CHECKS | {"package.firmware.opt-level": "0"},
}
