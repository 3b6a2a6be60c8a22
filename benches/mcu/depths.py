"""Holds each guard's wipe against the stack that its work used, and records the depths that the crate is built with."""

import itertools
import os
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import unicorn

import costs
import record
from build import Build, in_parallel
from cases import Case
from cores import CORES
from edwards import EDWARDS
from emulator import PAINT, STACK_LIMIT, Machine, WrongAnswerError
from image import Image
from reference import CURVES, ROOT
from suite import suites

SOURCE = ROOT / "src/stack"
# The classes of builds, in the order of src/stack/depth.rs.
CLASSES = (
    *(f"{kernels} at {level} with LTO" for kernels in ("umaal", "thumb1", "rv32") for level in "sz"),
    "any other optimised",
    "only the dependencies optimised",
    "unoptimised",
)
ANY_OPTIMISED = CLASSES.index("any other optimised")
# What a record adds to the deepest work that was seen, for programs that the compiler lays out a little differently.
# One that no measured build uses can afford an eighth more, and WIDE_MARGIN.
MARGIN, WIDE_MARGIN = 8, 64
# In an unoptimised program the Rust around the kernels differs by so much from one core and field to another, and a
# hash by a quarter of that.
UNOPTIMISED_MARGIN = 2048
# How much deeper than its work a measured operation may wipe, and how much more than it is asked to a wipe may take.
# The record for s also covers the deeper frames of a program at z that has the crate at s.
EXCESS, GRAIN = 112, 24
# An unoptimised guard calls its wipe through a destructor, whose frames take no more than this.
DESTRUCTOR = 96
PAGE = PAINT * 4096
# Each line is a core, a setting and some curves.
RECORDED = {
    "secrets": """
        m4   s          P256 Curve25519 Curve448 P384 K163
        m4   z          P256 Curve25519 Curve448 P384
        m0   s          P256 Curve25519
        m0   z          P256 Curve25519
        rv32 s          P256 Curve25519
        rv32 z          P256 Curve25519
        m4   z-no-lto   P256 Curve25519
        m4   s-in-z     P256 Curve25519
        m0   z-no-lto   P256
        rv32 z-no-lto   P256 Curve25519
        m4   default    P256 Curve25519 P384
        m0   default    P256 Curve25519
        rv32 s-checked  P256 Curve25519
        m0   z-checked  P256 Curve25519
        m4   dev-deps   P256 Curve25519
        m4   dev        P256 Curve25519 P384
        m0   dev        P256 Curve25519 Curve448
        rv32 dev        P256 Curve25519 P384
    """,
    "hardened": """
        m4   s          P256 Curve25519
        m4   z          P256 Curve25519
        m0   s          P256 Curve25519
        m0   z          P256 Curve25519
        rv32 s          P256 Curve25519
        rv32 z          P256 Curve25519
        m4   default    P256 Curve25519
        m4   dev-deps   P256 Curve25519
        m4   dev        P256 Curve25519
        m0   dev        Curve448
    """,
    "scheme_secrets": """
        m4   s          P256
        m4   s-in-z     P256
        m4   z          P256
        m0   s          P256
        m0   z          P256
        rv32 s          P256
        rv32 z          P256
        m4   z-no-lto   P256
        m0   default    P256
        rv32 s-checked  P256
        m4   dev-deps   P256
        m0   dev        P256
    """,
}
# Most of the depths on Curve448 are grown from those on Curve25519, and so are not tight.
MEASURED = [build for build in record.OURS if build.feature not in ("bootloader", "schemes", "curve448")]

Key = tuple[int, int, int]
"""What a record goes by: its work, its kind, and the bytes of an element or of the hash's state."""


@dataclass
class Guard:
    """One run of a guard. Addresses are those of the stack, which grows down."""

    top: int
    lowest: int
    """The lowest word that its work wrote."""
    asked: int = 0
    """The bytes that it asked to wipe, from `top`. In a build for recording, the key of its record."""


class Watcher(Machine):
    """Takes the place of each guard's wipe, and notes what there was to wipe."""

    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self.open: list[Guard] = []
        self.closed: list[Guard] = []
        self.last_wipe = 0
        for address, name in dict(image.functions).items():
            if hook := self.enter if "5stack7guarded" in name else self.wipe if "wipe_below" in name else None:
                self.uc.hook_add(unicorn.UC_HOOK_CODE, hook, begin=address, end=address)

    def repaint(self) -> int:
        """Charges the innermost guard with what lies below the stack pointer, repaints it, and returns the pointer."""
        sp: int = self.uc.reg_read(self.sp)
        below = self.uc.mem_read(STACK_LIMIT, sp - STACK_LIMIT)
        # Comparing whole pages is far faster than stripping them.
        start = next(at for at in itertools.count(0, len(PAGE)) if not below.startswith(PAGE, at))
        written = len(below[start:].lstrip(PAINT))
        for guard in self.open[-1:]:
            guard.lowest = min(guard.lowest, sp - written & ~3)
        self.uc.mem_write(sp - written, PAINT * written)
        return sp

    def enter(self, *_: object) -> None:
        sp, self.last_wipe = self.repaint(), 0
        self.open.append(Guard(sp, sp))

    def wipe(self, *_: object) -> None:
        sp = self.repaint()
        # The portable wipe makes two calls in a row, and `wipe_stack_after` and `Slot` make their own.
        if self.open and sp != self.last_wipe and 0 <= self.open[-1].top - sp < DESTRUCTOR:
            self.closed.append(Guard(sp, self.open.pop().lowest, self.uc.reg_read(self.argument_registers[0])))
        self.last_wipe = sp
        self.uc.reg_write(self.pc, self.uc.reg_read(self.link))

    def guards(self, case: Case) -> list[Guard]:
        self.open, self.closed = [], []
        self.run(case)
        if self.open or not self.closed:
            raise WrongAnswerError(f"{case.entry} has {'a guard with no wipe' if self.open else 'no guard'}")
        return self.closed


def calls(build: Build) -> list[Case]:
    """One call of each entry point that takes a secret."""
    if build.feature in suites():
        return [subject.case for subject in suites()[build.feature].subjects(build)]
    if build.curve not in CURVES:
        curve = EDWARDS[build.curve]
        return [case for case in curve.operations(curve.seeds[0]) if case.entry != "verify"]
    cases, ((d, k), *_) = costs.samples(build)
    cases.choose_digest([d])
    keygen, sign, _, ecdh = cases.operations(d, k)
    if build.feature == "signing":
        return [sign, cases.sign_message(d)]
    steps = [case.stepped() for case in (keygen, sign, ecdh, cases.rfc6979(d))] if build.feature == "steps" else []
    return [keygen, sign, ecdh, *steps]


def watch(build: Build) -> list[tuple[str, list[Guard]]]:
    cases = calls(build)
    watcher = Watcher(build.image({case.entry for case in cases}))
    return [(case.entry, watcher.guards(case)) for case in cases]


def too_shallow(guards: list[Guard]) -> int:
    """The most bytes that one of the guards misses."""
    return max(0, *(guard.top - guard.asked - guard.lowest for guard in guards))


def depths(build: Build) -> list[str]:
    faults, worst = [], 0
    for entry, guards in watch(build):
        if missed := too_shallow(guards):
            faults.append(f"{build}: a wipe in {entry} is {missed} bytes shallower than its work")
        if not too_shallow([Guard(one.top, one.lowest, one.top - one.lowest - 4) for one in guards]):
            faults.append(f"{build}: the check missed a planted wipe that is a word short in {entry}")
        excess = min(one.lowest for one in guards) - min(one.top + one.asked // -GRAIN * GRAIN for one in guards)
        if is_tight(build) and excess > EXCESS:
            faults.append(f"{build}: {entry} wipes {excess} bytes deeper than its work")
        worst = max(worst, excess)
    print(f"{build}: wipes go at most {worst} bytes deeper than the work, {len(faults)} faults", flush=True)
    return faults


def class_of(build: Build) -> int:
    kernels = {"M4": 0, "M33": 0, "M0": 2, "M3": 2, "rv32": 4}[CORES[build.cpu].emulated_as]
    level, _, variant = build.opt.partition("-")
    if level == "dev":
        return 7 if variant else 8
    return kernels + (level == "z") if level in "sz" and variant not in ("checked", "no-lto") else 6


def is_tight(build: Build) -> bool:
    """Whether the build's stack is a documented figure, in a class that is narrow enough to wipe little more."""
    return build in MEASURED and class_of(build) < ANY_OPTIMISED


def variants(enum: str) -> list[str]:
    """The names in an enum of src/stack/work.rs."""
    body = (SOURCE / "work.rs").read_text().split(f"pub enum {enum} {{")[1].split("}")[0]
    return re.findall(r"^    (\w+),$", body, re.MULTILINE)


def uses_fully(build: Build, work: str) -> bool:
    """Whether the build has the deepest uses of that work. A record from the others alone would be too shallow."""
    if build.feature == "scheme_secrets":
        return work == "Map"
    return build.feature in suites() or work != "Key"


def needs(build: Build) -> Iterator[tuple[Key, int]]:
    """For each guard that goes by a record: its key, and the depth that the record must have."""
    for guard in (guard for _, guards in watch(build) for guard in guards if guard.asked >> 31):
        work, kind, extra, size = (
            guard.asked >> low & (1 << bits) - 1 for low, bits in ((26, 5), (22, 4), (9, 13), (0, 9))
        )
        if uses_fully(build, variants("Work")[work]):
            yield (work, kind, size), max(guard.top - guard.lowest - 16 * extra, 0)


def measure(build: Build) -> list[tuple[Key, int]]:
    return list(needs(build))


def read_records() -> dict[Key, list[int]]:
    works, kinds = variants("Work"), variants("Kind")
    rows = re.findall(r"\((\w+), (\w+), (\d+), \[(.*)\]\)", (SOURCE / "recorded.rs").read_text())
    return {(works.index(w), kinds.index(k), int(size)): [*map(int, row.split(","))] for w, k, size, row in rows}


def write_records(records: dict[Key, list[int]]) -> None:
    works, kinds = variants("Work"), variants("Kind")
    lines = [f"    ({works[w]}, {kinds[k]}, {size}, {row}),\n" for (w, k, size), row in sorted(records.items())]
    (SOURCE / "recorded.rs").write_text(
        "//! The bytes of stack that each work takes. `python3 benches/mcu record-depths` writes this file.\n\n"
        "use super::work::{Kind::*, Record, Work::*};\n\n"
        f"pub const RECORDS: &[Record] = &[\n{''.join(lines)}];\n"
    )


def with_margin(work: str, column: int, depth: int, *, tight: bool) -> int:
    depth += MARGIN if tight else depth // 8 + WIDE_MARGIN
    if column >= CLASSES.index("only the dependencies optimised"):
        depth += UNOPTIMISED_MARGIN // (4 if work.endswith("Hash") else 1)
    return depth


def update(builds: list[Build], *, lower: bool) -> list[str]:
    """Rewrites the records. Unless the builds are all, it keeps the others' depths, and lowers none unless told to."""
    if not builds:
        return ["no build in benches/mcu/depths.py has that curve, core and setting"]
    os.environ["RUSTFLAGS"] = f"{os.getenv('RUSTFLAGS', '')} --cfg curvesmith_record_depths"
    deepest, tight = Counter[tuple[Key, int]](), set[tuple[Key, int]]()
    for build, found in zip(builds, in_parallel(measure, builds), strict=True):
        for key, depth in found:
            deepest[key, class_of(build)] = max(deepest[key, class_of(build)], depth)
        if is_tight(build):
            tight |= {(key, class_of(build)) for key, _ in found}
        print(f"{build}: {len(found)} guards", flush=True)
    whole = builds == recorded()
    records, works = {} if whole else read_records(), variants("Work")
    for (key, column), depth in deepest.items():
        row = records.setdefault(key, [0] * len(CLASSES))
        wanted = with_margin(works[key[0]], column, depth, tight=(key, column) in tight)
        # A narrow class's record stays if it covers the work, since the builds that make it tight may not be here.
        if lower or row[column] < (depth + MARGIN if column < ANY_OPTIMISED else wanted):
            row[column] = wanted
    write_records(records)
    return []


def recorded() -> list[Build]:
    return [
        *(build for feature, table in RECORDED.items() for build in Build.table(feature, table)),
        *filter(is_tight, MEASURED),
    ]
