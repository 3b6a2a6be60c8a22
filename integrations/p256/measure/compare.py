"""Measures RustCrypto's p256 0.13 and the stand-in in the emulator, and rewrites the table in docs/stacks.md.

With --traces, it checks instead that the stand-in takes the same branches and touches the same addresses for every key.
"""

import argparse
import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "benches/mcu"))

from build import link
from cases import Case, Cases
from cores import CORES
from emulator import Meter, Tracer
from reference import CURVES, ROOT
from report import page, table, thousands
from traces import first_leak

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


def archive(cpu: str, library: str, opt: str) -> Path:
    """Builds the package beside this file."""
    command = ["cargo", "build", "--quiet", "--locked", "--release", f"--features={library}"]
    command += [f"--target={CORES[cpu].target}", f"--target-dir={OUTPUT}"]
    settings = os.environ | {"CARGO_PROFILE_RELEASE_OPT_LEVEL": opt}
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


def check_traces() -> None:
    cases = Cases(CURVES["P256"])
    keys = [cases.draw(), cases.draw(), 1, 1 << 128, cases.curve.n - 1]
    cases.choose_digest(keys)
    calls, faults = [operations(cases, d) for d in keys], 0
    for cpu in ("m4", "m0", "rv32"):
        tracer = Tracer(link(cpu, archive(cpu, "stand-in", "s"), calls[0]))
        for entry in calls[0]:
            leak = first_leak(tracer, [call[entry] for call in calls])
            # Verification takes variable time, which shows that the check can fail.
            faults += bool(leak) != (entry == "verify")
            print(f"{cpu} {entry}: {f'{leak} depends on the key' if leak else 'one trace for every key'}")
    sys.exit(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--traces", action="store_true", help="check for constant time, and write nothing")
    if parser.parse_args().traces:
        check_traces()
    else:
        rewrite_table()
