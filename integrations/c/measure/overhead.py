"""P-256 through curvesmith.h, and what that costs beyond the same calls from Rust."""

import functools
from collections.abc import Callable, Iterable, Iterator

from build import Build
from cases import OPERATIONS, Cases
from cores import CORES
from emulator import Cost, Meter, Tracer
from image import Image
from images import HERE, archive, link
from reference import CURVES
from report import table, thousands
from residue import STRAY_REGISTERS, search
from suite import Subject
from traces import first_leak

OPT_LEVELS = {"speed": "3", "lean": "s", "size": "z"}
BUILDS = [("m4", "speed"), ("m4", "lean"), ("m4", "size"), ("m0", "lean")]
# What one operation may take beyond Rust's, whose compiler sees the whole program and so can often do without `memcpy`.
MORE_FLASH, MORE_CYCLES = 1280, 1.02

Linker = Callable[[Iterable[str]], Image]


def from_c(cpu: str, optimize: str) -> Linker:
    return functools.partial(link, cpu, [HERE / "entries.c", archive(cpu, optimize)])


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


def costs(image: Image) -> list[Cost]:
    cases, meter = Cases(CURVES["P256"]), Meter(image)
    calls = cases.operations(cases.draw(), cases.draw())
    meter.run(cases.forged(calls[2]))
    return [meter.measure(case) for case in calls]


def library() -> tuple[str, Iterable[str]]:
    rows, faults = [], []
    for cpu, optimize in BUILDS:
        whole, verifier = map(from_c(cpu, optimize), (OPERATIONS, ["verify"]))
        each = costs(whole)
        sizes = (whole.flash, verifier.flash, max(cost.stack for cost in each))
        cycles = (thousands(cost.cycles) for cost in each)
        rows.append([CORES[cpu].label, f"`{optimize}`", *cycles, *map("{:,}".format, sizes)])
        faults += [f"{cpu} {optimize} {fault}" for fault in secrecy_faults(whole)]
    numbers = ["Key generation", "Signing", "Verification", "ECDH", "Flash", "Flash, verification alone", "Stack"]
    return table(["Core", "Build"], numbers, rows), faults


def against_rust() -> Iterator[str]:
    for cpu, optimize in BUILDS:
        c, rust = from_c(cpu, optimize), Build("curvesmith", "P256", cpu, OPT_LEVELS[optimize]).image
        for entry, ours, theirs in zip(OPERATIONS, costs(c(OPERATIONS)), costs(rust(OPERATIONS)), strict=True):
            ratio, more = ours.cycles / theirs.cycles, c([entry]).flash - rust([entry]).flash
            print(f"{cpu} {optimize} {entry}: {ratio - 1:+.2%} cycles, {more:+} bytes")
            if ratio > MORE_CYCLES or more > MORE_FLASH:
                yield f"{cpu} {optimize} {entry} costs too much more from C"
