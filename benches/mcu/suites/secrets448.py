"""The keys and protocols of Ed448 and X448, through the entry points of Curve25519."""

from suite import Suite
from suites.secrets25519 import calls, subjects

SUITE = Suite(
    "secrets448",
    calls,
    subjects,
    quick="m4 s Curve448",
    more="""
        m4         default    Curve448
        m0         z          Curve448
        rv32       s          Curve448
    """,
    unoptimised="m4 dev Curve448",
)
