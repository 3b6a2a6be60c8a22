"""The instructions, flash and stack of the four operations, and the record of them in figures.json and the docs."""

import json
import re
import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import report
from build import Build
from cases import OPERATIONS, Case
from costs import Figures, samples
from edwards import EDWARDS, forged
from image import demangle
from record import TOLERANCE
from reference import CURVES, ROOT
from xtensa.machine import Machine
from xtensa.program import Program, Unit
from xtensa.toolchain import assembly

FILE, PAGE = Path(__file__).with_name("figures.json"), ROOT / "docs/performance.md"
RECORDED = Build.table(
    "curvesmith",
    """
    xtensa  3  P256
    xtensa  s  P256 Curve25519 Secp256k1 P224 P384 P521 BrainpoolP256r1 Curve448
    xtensa  z  P256 Curve25519
    """,
)


def calls(build: Build) -> list[Case]:
    """The four operations with the keys that the other cores are measured on, and a forgery."""
    if build.curve in CURVES:
        cases, secrets = samples(build)
        forge, operations = cases.forged, [case for d, k in secrets for case in cases.operations(d, k)]
    else:
        curve = EDWARDS[build.curve]
        forge, operations = forged, [case for seed in curve.seeds for case in curve.operations(seed)]
    return [*operations, forge(next(case for case in operations if case.entry == "verify"))]


def brief(symbol: str) -> str:
    """A function with no paths in its name, so that a kernel shows its operation."""
    return re.sub(r"\w+(\[\w+\])?::(?=\w)|: usize", "", demangle(symbol))[:120]


def measure(build: Build, *, profile: bool = False) -> Figures:
    machine = Machine(Program([*map(Unit, assembly(build))], OPERATIONS))
    counts, stack, pauses, lines = defaultdict[str, list[int]](list), 0, list[int](), []
    machine.hook_functions("pause", lambda: pauses.append(machine.core.clock))
    for case in calls(build):
        pauses.clear()
        machine.run(case)
        if profile and case.entry not in counts:
            lines.append(f"  {case.entry}: {machine.core.clock:,}")
            lines += [f"    {runs:>11,}  {brief(name)}" for name, runs in machine.profile().most_common(8)]
        if case.succeeds:
            # EdDSA's signing lies between two pauses, after the key is made.
            counts[case.entry].append(pauses[1] - pauses[0] if pauses else machine.core.clock)
            stack = max(stack, len(machine.used_stack()))
    figures = {entry: round(statistics.mean(counts[entry])) for entry in OPERATIONS}
    figures |= {"flash": machine.program.flash, "stack": stack}
    print(f"{build}: {' '.join(f'{name}={value}' for name, value in figures.items())}", *lines, sep="\n", flush=True)
    return figures


def page(recorded: dict[str, Figures]) -> str:
    curves = [*dict.fromkeys(build.curve for build in RECORDED)]
    rows = (
        [
            build.curve,
            build.opt,
            *(report.thousands(recorded[str(build)][entry]) for entry in OPERATIONS),
            *(f"{recorded[str(build)][size]:,}" for size in ("flash", "stack")),
        ]
        for build in sorted(RECORDED, key=lambda build: curves.index(build.curve))
    )
    columns = ["Key generation", "Signing", "Verification", "Key agreement", "Flash", "Stack"]
    return report.page(PAGE, {"xtensa": report.table(["Curve", "Build"], columns, rows)})


def record() -> list[str]:
    figures = {str(build): measure(build) for build in RECORDED}
    FILE.write_text(json.dumps(figures, indent=2) + "\n")
    PAGE.write_text(page(figures), encoding="utf-8")
    return []


def check() -> Iterator[str]:
    recorded = json.loads(FILE.read_text())
    if PAGE.read_text(encoding="utf-8") != page(recorded):
        yield f"{PAGE.relative_to(ROOT)} differs from {FILE.relative_to(ROOT)}: run `python3 benches/mcu xtensa record`"
    for build in RECORDED:
        for name, value in measure(build).items():
            if value > (before := recorded[str(build)][name]) * (1 + TOLERANCE / 100):
                yield f"{build}: {name} is {value:,}, which is over {TOLERANCE:g}% above the recorded {before:,}"
