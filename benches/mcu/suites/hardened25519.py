"""The hardened forms on Curve25519, and on Curve448 too: firmware/src/hardened/curve25519.rs."""

from collections.abc import Iterator

from build import Build
from cases import Case
from edwards import MESSAGE, Signed
from hardened.subjects import POOL_BYTES, OnEdwards
from suite import Subject, Suite
from suites.secrets25519 import agreeing, signing


def calls(build: Build) -> Iterator[Case]:
    """The blinds are secrets too. Those of a constant generator are the least and the greatest."""
    source = OnEdwards(build.curve)
    yield from source.operations(0, 0)
    for byte in (b"\0", b"\xff"):
        yield from source.calls(byte * source.curve.size, byte * POOL_BYTES)


def subjects(build: Build) -> list[Subject]:
    source = OnEdwards(build.curve)
    curve, seed, pool = source.curve, source.curve.seeds[0], source.pool(0, 0)
    keygen, sign, ecdh = source.calls(seed, pool)
    secrets = signing(curve, seed, Signed(curve, seed, MESSAGE, hedge=pool[: curve.size]))
    return [Subject(keygen, secrets), Subject(sign, secrets), Subject(ecdh, agreeing(curve, seed))]


SUITE = Suite(
    "hardened25519",
    calls,
    subjects,
    quick="""
        m4         s          Curve25519
    """,
    more="""
        m4         z          Curve25519
        m0         z          Curve25519
        rv32       s          Curve25519
    """,
)
