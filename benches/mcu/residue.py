"""Searches the emulated stack, after an operation has returned, for pieces of its secrets."""

import hashlib
from collections import defaultdict

from build import Build
from cases import Case
from cores import CORES, SETTINGS
from emulator import STACK_TOP, STORE, Tracer
from image import demangle
from suite import Secrets, Subject, suites

WORD = 0xFFFF_FFFF
# A function may push a register that holds a word of a secret, and no Rust code can wipe that.
STRAY_REGISTERS = 2
# With debug assertions, the wipe itself makes a call, and so pushes up to this many 32-bit words.
STRAY_WORDS_CHECKED = 4
PLANTED_SECRET = hashlib.sha256(b"planted").digest()
PLANTED = Subject(Case("planted_copy", (PLANTED_SECRET,)), {"the secret": [int.from_bytes(PLANTED_SECRET)]})


def pieces(secrets: Secrets) -> dict[bytes, str]:
    """Every run of 32 bits in each secret, and its complement, as a regular recoding's digits are; and its bytes."""
    found = {}
    for name, value in ((name, value) for name, values in secrets.items() for value in values):
        for shift in range(value.bit_length() - 31):
            word = value >> shift & WORD
            found[word.to_bytes(4, "little")] = found[(word ^ WORD).to_bytes(4, "little")] = name
            if shift % 8 == 0:
                found[word.to_bytes(4, "big")] = name
    return found


def last_writers(tracer: Tracer, trace: bytes, addresses: set[int]) -> str:
    """The functions that last stored at these words."""
    events, wanted, writers = memoryview(trace).cast("I"), {STORE | address for address in addresses}, set()
    for position in reversed(range(len(events))):
        if (word := events[position] & ~3) in wanted:
            wanted.remove(word)
            writers.add(tracer.symbol_before(trace, position))
            if not wanted:
                break
    return ", ".join(sorted(set(map(demangle, writers))))


def search(tracer: Tracer, subject: Subject) -> dict[str, dict[bytes, int]]:
    """The words on the stack that hold a piece of each secret, each with one of its addresses."""
    tracer.run(subject.case)
    stack, wanted, words = tracer.used_stack(), pieces(subject.secrets), defaultdict[str, dict[bytes, int]](dict)
    for offset in range(len(stack)):
        if name := wanted.get(stack[offset : offset + 4]):
            start = offset & ~3
            words[name][stack[start : start + 4]] = STACK_TOP - len(stack) + start
    return words


def leftovers(build: Build, tracer: Tracer, subject: Subject) -> list[str]:
    """Describes each secret of which more stays than may."""
    stray = STRAY_REGISTERS * CORES[build.cpu].word_bytes // 4
    allowed = 0 if subject.wiped else STRAY_WORDS_CHECKED if "debug-assertions" in SETTINGS[build.opt] else stray
    return [
        f"{subject.case.entry} leaves {len(words)} words of {name} on the stack, "
        f"from {last_writers(tracer, tracer.trace(subject.case), set(words.values()))}"
        for name, words in search(tracer, subject).items()
        if name not in subject.moved and len(words) > allowed
    ]


def residue(build: Build) -> list[str]:
    subjects = list(suites()[build.feature].subjects(build))
    tracer = Tracer(build.image({subject.case.entry for subject in (*subjects, PLANTED)}))
    faults = [f"{build}: {fault}" for subject in subjects for fault in leftovers(build, tracer, subject)]
    if not leftovers(build, tracer, PLANTED):
        faults.append(f"{build}: the search missed a planted copy")
    print(f"{build}: {len(subjects)} operations searched, {len(faults)} faults", flush=True)
    return faults
