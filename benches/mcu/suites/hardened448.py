"""The hardened forms of Ed448 and X448, through the entry points of Curve25519."""

from suite import Suite
from suites.hardened25519 import calls, subjects

SUITE = Suite("hardened448", calls, subjects, quick="", more="m4 s Curve448")
