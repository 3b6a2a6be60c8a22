"""The hardened forms on the curves that `curve!` declares: firmware/src/hardened/sec1.rs."""

from collections.abc import Iterator

from build import Build
from cases import Case
from hardened.subjects import Sec1
from suite import Subject, Suite
from suites.secrets import Leftovers


def calls(build: Build) -> Iterator[Case]:
    """The blinds are secrets too. Those of a constant generator are the least and the greatest."""
    source = Sec1(build.curve)
    n = source.curve.n
    for d, filler in ((source.d, None), (1, 0), (n - 1, 0xFF)):
        pool = source.pool(d, 0)
        yield from source.calls(d, pool if filler is None else pool[:32].ljust(len(pool), bytes([filler])))


def subjects(build: Build) -> list[Subject]:
    left, source = Leftovers(build), Sec1(build.curve)
    source.cases.digest = left.cases.digest
    pool = source.pool(left.d, 0)
    shared = left.shared(source.curve.x(left.d * source.cases.peer))
    secrets = {"keygen": left.key, "sign": left.generated(pool[:32]), "ecdh": left.key | shared}
    return [Subject(case, secrets[case.entry.partition("_")[2]]) for case in source.calls(left.d, pool)]


SUITE = Suite(
    "hardened",
    calls,
    subjects,
    quick="""
        m4         s          Secp128r1
    """,
    more="""
        m4         s          P256 Glv174 K163
        m4         z          P256
        m4         3          B163
        m0         z          Secp128r1
        m3         s          Secp128r1
        rv32       s          Secp128r1
    """,
)
