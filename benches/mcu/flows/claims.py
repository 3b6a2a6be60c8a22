"""What must be shown of each call, and which bytes of its arguments are secret."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass

from build import Build
from cases import Case
from edwards import EDWARDS, MESSAGE
from prove.secrets.subject import Buffer
from reference import CURVES
from residue import PLANTED_SECRET, STRAY_REGISTERS
from suite import suites
from suites import secrets25519
from suites.secrets import Leftovers

# The firmware's `File`, and the most that any output takes.
FILE_BYTES = 1024
TEXT_READERS = ("from_pem", "from_openssh")


@dataclass(frozen=True)
class Claim:
    case: Case
    inputs: tuple[Buffer, ...]
    residue: int | None = 0
    """The words on the stack that may depend on a secret, or `None` if nothing is promised."""
    planted: str = ""
    """What the prover must find, if the call has a fault."""


def public(data: bytes) -> Buffer:
    return Buffer(data, bytes(len(data)))


def secret(data: bytes) -> Buffer:
    return Buffer(data, b"\xff" * len(data))


def key_file(file: bytes, key: bytes) -> Buffer:
    """The layout is public. So in base64 the secret characters are those with nothing but bits of the key."""
    if key in file:
        places = [*range(file.index(key), file.index(key) + len(key))]
    else:
        body = re.search(rb"(?s)-----\n(.*)-----END", file)
        assert body, "the file is neither DER nor PEM"
        start = 8 * base64.b64decode(body[1]).index(key)
        characters = [at for at in range(*body.span(1)) if file[at] != ord("\n")]
        places = characters[-(-start // 6) : (start + 8 * len(key)) // 6]
    return Buffer(file.ljust(FILE_BYTES, b"\0"), bytes(0xFF * (at in places) for at in range(FILE_BYTES)))


class Marks:
    """An argument is secret unless it is known not to be, so that a slip here makes the check fail."""

    def __init__(self, build: Build) -> None:
        if build.curve in CURVES:
            left = Leftovers(build)
            self.key = left.curve.scalar(left.d)
            self.openings: tuple[bytes, ...] = (
                left.cases.digest,
                *map(left.curve.sec1, (left.cases.peer, left.cases.other)),
            )
        else:
            curve = EDWARDS[build.curve]
            self.key = curve.seeds[0]
            self.openings = (MESSAGE, secrets25519.DIGEST, secrets25519.CONTEXT, curve.u(curve.peer))

    def of(self, entry: str, data: bytes) -> Buffer:
        is_room, is_count = data == bytes(FILE_BYTES), len(data) == 1
        if data.startswith(self.openings) or is_room or is_count:
            return public(data)
        if entry.endswith(("from_der", *TEXT_READERS)):
            # An X448 key is the start of the Ed448 key.
            return key_file(data, self.key[:56] if entry.startswith("x25519") else self.key)
        if entry == "point_arithmetic":
            return Buffer(data, b"\0" + secret(data[1:]).secret)
        return secret(data)

    def claim(self, case: Case, *, residue: int | None, planted: str = "") -> Claim:
        return Claim(case, tuple(self.of(case.entry, data) for data in case.inputs), residue, planted)


def planted() -> Iterator[Claim]:
    """The faults of firmware/src/planted.rs."""
    for entry, kind in (("planted_branch", "a branch"), ("planted_lookup", "the address of a load")):
        yield Claim(Case(entry, ()), (secret(b"\1"), public(bytes(256))), planted=kind)
    yield Claim(Case("planted_copy", ()), (secret(PLANTED_SECRET),), planted="words on the stack")


def searched(build: Build) -> list[Claim]:
    """The calls that the check of residue makes. Each may leave on the stack what docs/security.md says."""
    marks = Marks(build)
    return [
        marks.claim(subject.case, residue=None if subject.moved else 0 if subject.wiped else STRAY_REGISTERS)
        for subject in suites()[build.feature].subjects(build)
    ]


def claims(build: Build) -> list[Claim]:
    """Every entry point of the build's suite."""
    suite, marks, found = suites()[build.feature], Marks(build), searched(build)
    for case in suite.calls(build):
        if all(claim.case.entry != case.entry for claim in found):
            found.append(marks.claim(case, residue=None, planted=suite.leaky.get(case.entry, "")))
    # `base64ct` has no marker on whether its digits are valid. Only where that is put in line does it not branch.
    if (build.cpu, build.opt) != ("m4", "s"):
        found = [claim for claim in found if not claim.case.entry.endswith(TEXT_READERS)]
    return [*found, *planted()]
