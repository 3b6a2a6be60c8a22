"""Measures P-256 from C and from Rust in the emulator, and rewrites the table in docs/c.md.

It fails if an operation through C costs over 2% more cycles or too much flash, takes a path that depends on the key, or
leaves the key on the stack.
"""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "benches/mcu"))

from build import FIRMWARE, Build
from cases import OPERATIONS, Cases
from cores import CORES
from emulator import Meter, Tracer
from image import Image
from reference import CURVES, ROOT
from report import page, table, thousands
from residue import STRAY_REGISTERS, search
from suite import Subject
from traces import first_leak

LIBRARY, PAGE = ROOT / "integrations/c", ROOT / "docs/c.md"
FLAGS = {"m4": "-mthumb -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16", "m0": "-mthumb -mcpu=cortex-m0plus"}
OPT_LEVELS = {"speed": "s", "size": "z"}
# The builds, with the bytes that one operation may take beyond Rust's, whose compiler sees the whole program.
MORE_FLASH = {("m4", "speed"): 500, ("m4", "size"): 1500, ("m0", "speed"): 500}
MORE_CYCLES = 1.02


def archive(cpu: str, optimize: str) -> Path:
    folder = ROOT / f"target/c/measure-{cpu}-{optimize}"
    settings = [f"-DCMAKE_C_FLAGS={FLAGS[cpu]}", f"-DCURVESMITH_OPTIMIZE={optimize}", "-DCURVESMITH_CURVES=p256"]
    for arguments in (
        ["-S", str(LIBRARY), "-B", str(folder), f"--toolchain={LIBRARY}/tests/arm.cmake", *settings],
        ["--build", str(folder), "--target", "curvesmith_cargo"],
    ):
        subprocess.run(["cmake", *arguments], check=True, stdout=subprocess.DEVNULL)
    return folder / "libcurvesmith.a"


def link(cpu: str, library: Path, entries: Iterable[str]) -> Image:
    """Links what the entry points reach, and nothing else."""
    first, *others = entries
    command = ["arm-none-eabi-gcc", *FLAGS[cpu].split(), "-Os", "-ffunction-sections", "-Wall", "-Wextra", "-Werror"]
    command += [f"-I{LIBRARY}/include", "-nostartfiles", f"-T{FIRMWARE}/link.ld", f"-Wl,--gc-sections,--entry={first}"]
    command += ["-Wl,-z,noexecstack", *(f"-Wl,--undefined={one}" for one in others)]
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*command, LIBRARY / "measure/entries.c", library, "-o", f"{folder}/image"], check=True)
        return Image(cpu, Path(folder, "image"))


def secrecy_faults(image: Image) -> Iterable[str]:
    cases, tracer = Cases(CURVES["P256"]), Tracer(image)
    d, k = cases.draw(), cases.draw()
    secrets = {"the key": [d], "the nonce": [k], "the shared secret": [int.from_bytes(cases.curve.x(d * cases.peer))]}
    for case, other in zip(cases.operations(d, k), cases.operations(3, cases.draw()), strict=True):
        # Verification takes variable time, which shows that the check can fail.
        if bool(leak := first_leak(tracer, [case, other])) != (case.entry == "verify"):
            yield f"{case.entry}: {leak or 'nothing'} depends on the key"
        for name, words in search(tracer, Subject(case, secrets)).items():
            if len(words) > STRAY_REGISTERS:
                yield f"{case.entry} leaves {len(words)} words of {name} on the stack"


def compare(cpu: str, optimize: str) -> tuple[list[list[str]], list[str]]:
    """The rows for C and for Rust, and the faults."""
    cases, library = Cases(CURVES["P256"]), archive(cpu, optimize)
    calls, rust = cases.operations(cases.draw(), cases.draw()), Build("curvesmith", "P256", cpu, OPT_LEVELS[optimize])
    rows, cycles, flash = [], {}, {}
    for language in ("C", "Rust"):
        whole, *alone = (
            link(cpu, library, entries) if language == "C" else rust.image(entries)
            for entries in (OPERATIONS, *([entry] for entry in OPERATIONS))
        )
        meter = Meter(whole)
        meter.run(cases.forged(calls[2]))
        costs = [meter.measure(case) for case in calls]
        cycles[language], flash[language] = [cost.cycles for cost in costs], [image.flash for image in alone]
        sizes = (whole.flash, alone[2].flash, max(cost.stack for cost in costs))
        rows.append(
            [CORES[cpu].label, optimize, language, *map(thousands, cycles[language]), *map("{:,}".format, sizes)]
        )

    faults = list(secrecy_faults(link(cpu, library, OPERATIONS)))
    for i, entry in enumerate(OPERATIONS):
        ratio, more = cycles["C"][i] / cycles["Rust"][i], flash["C"][i] - flash["Rust"][i]
        print(f"{cpu} {optimize} {entry}: {ratio - 1:+.2%} cycles, {more:+} bytes")
        if ratio > MORE_CYCLES or more > MORE_FLASH[cpu, optimize]:
            faults.append(f"{entry} costs too much more from C")
    return rows, [f"{cpu} {optimize} {fault}" for fault in faults]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing")
    check, outcomes = parser.parse_args().check, [compare(*row) for row in MORE_FLASH]
    numbers = ["Key generation", "Signing", "Verification", "ECDH", "Flash", "Flash, verification alone", "Stack"]
    figures = table(["Core", "Build", "From"], numbers, (row for rows, _ in outcomes for row in rows))
    print(figures, end="")
    if not check:
        PAGE.write_text(page(PAGE, {"c": figures}), encoding="utf-8")
    sys.exit("\n".join(fault for _, faults in outcomes for fault in faults) or None)


if __name__ == "__main__":
    main()
