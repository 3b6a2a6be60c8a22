"""Measures each adapter and what it replaces in the emulator, and rewrites the tables of docs/stacks.md."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "benches/mcu"))

import record
from build import Build, link
from cases import OPERATIONS, Case
from cores import CORES
from emulator import Cost, Meter
from reference import ROOT
from report import page, table, thousands
from stacks import Calls, Program, embassy_curve25519, update

PAGE = ROOT / "docs/stacks.md"
FOUR = ["Key generation", "Signing", "Verification", "ECDH"]
SIZES = ["Flash", "Stack"]
Row = list[str]


def measure(program: Program, calls: Sequence[Case]) -> tuple[list[Cost], int]:
    """The cost of each call, and the flash of them all. Verification must also refuse a changed message."""
    image = link(program.cpu, program.archive(), {case.entry for case in calls})
    meter = Meter(image)
    for case in calls:
        if case.entry == "verify":
            key, message, *rest = case.inputs
            meter.run(replace(case, inputs=(key, bytes([message[0] ^ 1]) + message[1:], *rest), succeeds=False))
    return [meter.measure(case) for case in calls], image.flash


def cells(cycles: Iterable[int], *sizes: int) -> Row:
    return [*map(thousands, cycles), *(f"{size:,}" for size in sizes)]


def figures(program: Program, calls: Sequence[Case], shown: int | None = None) -> Row:
    """The cycles of the first so many calls, and the flash and the stack of all."""
    costs, flash = measure(program, calls)
    return cells((cost.cycles for cost in costs[:shown]), flash, max(cost.stack for cost in costs))


def stand_ins() -> Iterator[Row]:
    builds = {"P256": ["m4 3", "m4 s", "m4 z", "m0 s"], "P384": ["m4 s", "m4 z"]}
    for curve, cpu, opt in ((curve, *build.split()) for curve, some in builds.items() for build in some):
        calls = Calls(curve).stand_in()
        for library, name in (("stand-in", "stand-in"), ("rustcrypto", "RustCrypto")):
            program = Program(library, curve, cpu, opt)
            part = link(cpu, program.archive(), ["keygen", "ecdh"] if curve == "P256" else ["verify"])
            yield [f"`{curve.lower()}`", CORES[cpu].label, opt, name, *figures(program, calls), f"{part.flash:,}"]


def boot() -> Iterator[Row]:
    for opt in "sz":
        for library, name in (("salty-stand-in", "stand-in"), ("salty", "`salty` 0.3"), ("dalek", "`ed25519-dalek` 2")):
            (short, long), flash = measure(Program(library, "Curve25519", opt=opt), [update(1024), update(4096)])
            yield [opt, name, *cells([short.cycles, (long.cycles - short.cycles) // 3], flash, long.stack)]


def embassy() -> Iterator[Row]:
    """The other libraries' figures are those that `benches/mcu record` took."""
    _, recorded = record.load()
    for curve, label, library, name in (
        ("P256", "P-256", "rustcrypto", "`p256` 0.14"),
        ("P384", "P-384", "rustcrypto", "`p384` 0.14"),
        ("Curve25519", "Curve25519", "dalek", "dalek 3"),
    ):
        calls = embassy_curve25519() if library == "dalek" else Calls(curve).embassy()
        yield [label, "curvesmith", *figures(Program("embassy", curve), calls[:4])]
        peer = recorded[Build(library, curve, "m4", "s")]
        # A driver is given only the seed, so it makes the key for each signature.
        peer["sign"] += peer["keygen"] if library == "dalek" else 0
        yield [label, name, *cells((peer[entry] for entry in OPERATIONS), peer["flash"], peer["stack"])]


def back_ends(stack: str, peer: str, calls: Sequence[Case], shown: int) -> Iterator[Row]:
    for library, name in ((f"{stack}-adapter", "curvesmith"), (stack, peer)):
        yield [name, *figures(Program(library, "P256"), calls, shown)]


def tables() -> dict[str, str]:
    calls = Calls("P256")
    matter = back_ends("matter", "`rustcrypto`, on `p256` 0.14", calls.matter(), 5)
    lakers = back_ends("lakers", "`lakers-crypto-rustcrypto`", calls.lakers(), 2)
    return {
        "stand-ins": table(["Crate", "Core", "opt-level", "From"], [*FOUR, *SIZES, "Flash of a part"], stand_ins()),
        "boot": table(["opt-level", "Library"], ["An image of 1 KiB", "Each further KiB", *SIZES], boot()),
        "embassy": table(["Curve", "Library"], [*FOUR, *SIZES], embassy()),
        "matter": table(["Back end"], [*FOUR, "SPAKE2+ share", *SIZES], matter),
        "lakers": table(["Back end"], ["Key generation", "ECDH", *SIZES], lakers),
    }


if __name__ == "__main__":
    sections = tables()
    print(*sections.values(), sep="\n", end="")
    PAGE.write_text(page(PAGE, sections), encoding="utf-8")
