"""Holds the suites' calls to one trace for all secrets, and to a stack that is wiped as deep as it was used."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

import residue
import traces
from build import Build
from cases import Case
from cores import SETTINGS
from image import demangle
from suite import Subject, suites
from xtensa.machine import FIRST, LINK, SP, Machine
from xtensa.program import Program, Unit
from xtensa.toolchain import assembly

# A curve for each way to reduce a product, written out and in loops. Curve25519 is missing at opt-level 3, where
# rustc 1.95's LLVM stops with "Cannot scavenge register" in the reader of an Ed25519 key's DER.
BUILDS = Build.table(
    "secrets",
    """
    xtensa  s          P256 Curve25519 Glv174 P192 P384 BrainpoolP256r1
    xtensa  z          P256 Curve25519
    xtensa  3          Secp128r1
    xtensa  s-no-lto   Secp128r1
    xtensa  s-checked  Secp128r1
    xtensa  dev        Secp128r1
    """,
)
# These entry points name the `sha2` crate's hash, whose SHA-384 and SHA-512 branch on their carries here.
WITH_SHA2, SHA2_SUMS = ("sign_with_sha2", "kdf", "ecies_encrypt"), "compress512"


def leaking_functions(machine: Machine, cases: list[Case]) -> list[str]:
    """Those with a branch or an address that is not the same in all the calls."""
    tallies = []
    for case in cases:
        machine.run(case)
        tallies.append(machine.tallies[1::2])
    digests = zip(machine.program.code, zip(*tallies, strict=True), strict=True)
    return [*dict.fromkeys(one.function for one, seen in digests if seen.count(seen[0]) < len(seen))]


def leaks(machine: Machine, by_entry: dict[str, list[Case]], controls: list[str]) -> Iterator[str]:
    for entry, cases in by_entry.items():
        found = [name for name in leaking_functions(machine, cases) if not (entry in WITH_SHA2 and SHA2_SUMS in name)]
        if entry in controls and not found:
            yield f"the check missed the leak in {entry}"
        elif entry not in controls and found:
            yield f"{entry} has a branch or an address that depends on a secret, as in {demangle(found[0])}"


@dataclass
class Guard:
    top: int
    lowest: int
    """The lowest address in its work's frames."""


class Watcher(Machine):
    """Takes the place of each guard's wipe, and notes by how many bytes it would go deeper than the work."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self.running: list[Guard] = []
        self.finished: list[Guard] = []
        self.margins: list[int] = []
        self.hook_functions("5stack7guarded", self.begin)
        self.hook_functions("wipe_below", self.wipe)

    def charge(self) -> None:
        for guard in self.running[-1:]:
            guard.lowest = min(guard.lowest, self.core.lowest)
        self.core.lowest = self.registers[SP]

    def begin(self) -> None:
        self.charge()
        self.running.append(Guard(self.registers[SP], self.registers[SP]))
        self.hook(self.registers[LINK], self.end)

    def end(self) -> None:
        if self.running and self.running[-1].top == self.registers[SP]:
            self.charge()
            self.finished.append(self.running.pop())

    def wipe(self) -> None:
        # The wipe makes two calls in a row, and `wipe_stack_after` and `Slot` make their own.
        if self.finished:
            self.margins.append(self.finished.pop().lowest - (self.registers[SP] - self.registers[FIRST]))
        self.core.pc = self.registers[LINK]

    def margin(self, case: Case) -> int | None:
        """The least of a call's guards, or none if it has no guard, or one with no wipe."""
        self.running, self.finished, self.margins = [], [], []
        self.run(case)
        return None if self.running or self.finished else min(self.margins, default=None)


def leftovers(machine: Machine, subject: Subject, stray: int) -> Iterator[str]:
    machine.run(subject.case)
    stack, wanted, words = machine.used_stack(), residue.pieces(subject.secrets), defaultdict[str, set[bytes]](set)
    for offset in range(len(stack)):
        if name := wanted.get(stack[offset : offset + 4]):
            words[name].add(stack[offset & ~3 :][:4])
    for name, found in words.items():
        if name not in subject.moved and len(found) > (0 if subject.wiped else stray):
            yield f"{subject.case.entry} leaves {len(found)} words of {name} on the stack"


def check(build: Build) -> list[str]:
    suite, by_entry = suites()[build.feature], traces.calls(build)
    # The forms of a secret go by the width of a word alone.
    subjects = list(suite.subjects(replace(build, cpu="m0")))
    entries = {*by_entry, *(subject.case.entry for subject in (*subjects, residue.PLANTED))}
    program = Program([*map(Unit, assembly(build))], sorted(entries))
    machine, watcher, faults = Machine(program), Watcher(program), list[str]()

    # An unoptimised build is not promised to be constant time.
    if not build.opt.startswith("dev"):
        faults += leaks(machine, by_entry, [*traces.PLANTED, *suite.leaky])

    margins = []
    for subject in subjects:
        if (margin := watcher.margin(subject.case)) is None:
            faults.append(f"{subject.case.entry} has no guard, or one with no wipe")
        elif margin < 0:
            faults.append(f"a wipe in {subject.case.entry} is {-margin} bytes shallower than its work")
        margins.append(margin or 0)

    stray = residue.STRAY_WORDS_CHECKED if "debug-assertions" in SETTINGS[build.opt] else residue.STRAY_REGISTERS
    faults += (fault for subject in subjects for fault in leftovers(machine, subject, stray))
    if not any(leftovers(machine, residue.PLANTED, stray)):
        faults.append("the search missed a planted copy")
    print(f"{build}: wipes have at least {min(margins)} bytes to spare, {len(faults)} faults", flush=True)
    return [f"{build}: {fault}" for fault in faults]
