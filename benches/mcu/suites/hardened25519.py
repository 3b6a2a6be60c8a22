"""The hardened forms of Ed25519 and X25519: firmware/src/hardened/curve25519.rs."""

from collections.abc import Iterator

from build import Build
from cases import Case
from curve25519 import MESSAGE, SEEDS, Signed
from hardened.subjects import POOL_BYTES, Curve25519
from suite import Subject, Suite
from suites.secrets25519 import agreeing, signing


def calls(_: Build) -> Iterator[Case]:
    """The blinds are secrets too. Those of a constant generator are the least and the greatest."""
    source = Curve25519()
    yield from source.operations(0, 0)
    for byte in (b"\0", b"\xff"):
        yield from source.calls(byte * 32, byte * POOL_BYTES)


def subjects(_: Build) -> list[Subject]:
    source, seed = Curve25519(), SEEDS[0]
    pool = source.pool(0, 0)
    (keygen, sign, ecdh), secrets = source.calls(seed, pool), signing(seed, Signed(seed, MESSAGE, hedge=pool[:32]))
    return [Subject(keygen, secrets), Subject(sign, secrets), Subject(ecdh, agreeing(seed))]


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
