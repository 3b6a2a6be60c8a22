"""Measures RustCrypto's p256 0.13 and the stand-in in the emulator, and rewrites the table in docs/stacks.md."""

import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "benches/mcu"))

from build import link
from cases import Case, Cases
from cores import CORES, SETTINGS
from emulator import Meter
from reference import CURVES, ROOT
from report import page, table, thousands

OUTPUT, PAGE = ROOT / "target/stacks/measure", ROOT / "docs/stacks.md"
LIBRARIES = {"stand-in": "stand-in", "rustcrypto": "`p256` 0.13"}
ROWS = [
    ("m4", "stand-in", "s"),
    ("m4", "stand-in", "z"),
    ("m4", "rustcrypto", "3"),
    ("m4", "rustcrypto", "s"),
    ("m4", "rustcrypto", "z"),
    ("m0", "stand-in", "s"),
    ("m0", "rustcrypto", "3"),
    ("m0", "rustcrypto", "s"),
]


def archive(cpu: str, feature: str, opt: str) -> Path:
    """Builds the package beside this file."""
    command = ["cargo", "build", "--quiet", "--locked", "--release", f"--features={feature}"]
    command += [f"--target={CORES[cpu].target}", f"--target-dir={OUTPUT}"]
    # What a setting says of the package in benches/mcu holds for this one.
    profile = {key.replace(".firmware.", ".measure."): value for key, value in SETTINGS[opt].items()}
    command += [f"--config=profile.release.{key}={value}" for key, value in profile.items()]
    settings = os.environ | ({"RUSTFLAGS": CORES[cpu].flags} if CORES[cpu].flags else {})
    subprocess.run(command, cwd=Path(__file__).parent, env=settings, check=True)
    return OUTPUT / CORES[cpu].target / "release/libmeasure.a"


def operations(cases: Cases, d: int) -> dict[str, Case]:
    keygen, _, verify, ecdh = cases.operations(d, cases.other)
    return {case.entry: case for case in (keygen, cases.rfc6979(d), verify, ecdh)}


def row(cpu: str, library: str, opt: str) -> list[str]:
    cases, built = Cases(CURVES["P256"]), archive(cpu, library, opt)
    calls = operations(cases, cases.draw())
    whole, pairing = link(cpu, built, calls), link(cpu, built, ["keygen", "ecdh"])
    meter = Meter(whole)
    meter.run(cases.forged(calls["verify"]))
    costs = [meter.measure(case) for case in calls.values()]
    sizes = (whole.flash, pairing.flash, max(cost.stack for cost in costs))
    return [
        CORES[cpu].label,
        LIBRARIES[library],
        opt,
        *(thousands(cost.cycles) for cost in costs),
        *map("{:,}".format, sizes),
    ]


def rewrite_table() -> None:
    numbers = ["Key generation", "Signing", "Verification", "ECDH", "Flash", "Flash, keys and ECDH alone", "Stack"]
    figures = table(["Core", "Crate", "opt-level"], numbers, (row(*build) for build in ROWS))
    PAGE.write_text(page(PAGE, {"stacks": figures}), encoding="utf-8")
    print(figures, end="")


if __name__ == "__main__":
    rewrite_table()
