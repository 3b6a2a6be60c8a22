"""What the hardened forms cost beside the plain ones, and that they cannot panic."""

from build import Build
from cases import Case
from emulator import Meter
from hardened.subjects import plain, subjects
from panics import panicking

# Hardened verification's most cycles, as a multiple of the plain ones, and its most bytes of flash beyond them.
CYCLES, FLASH = 2.2, 1024


def measure(build: Build, case: Case) -> tuple[int, int, int]:
    """The cycles between the pauses if there are any, and the flash and stack of an image with this entry alone."""
    image = build.image([case.entry])
    cost = Meter(image).measure(case)
    return sum(cost.steps) or cost.cycles, image.flash, cost.stack


def price(build: Build) -> list[str]:
    source, faults = subjects(build.curve), []
    cases = [Case("hardened_verify", source.verifications()["good"]), *source.operations(0, 0)]
    for case in cases:
        figures = list(zip(measure(build, plain(case)), measure(build, case), strict=True))
        columns = (f"{name} {a} to {b}" for name, (a, b) in zip(("cycles", "flash", "stack"), figures, strict=True))
        print(f"{build} {case.entry}: {', '.join(columns)}", flush=True)
        (plain_cycles, cycles), (plain_flash, flash), _ = figures
        if not case.answers and (cycles > CYCLES * plain_cycles or flash > plain_flash + FLASH):
            faults.append(f"{build}: {case.entry} takes over {CYCLES} times the cycles, or {FLASH} bytes more")
    culprits = panicking(build, [case.entry for case in cases])
    return faults + [f"{build}: {function} can panic" for function in sorted(culprits)]
