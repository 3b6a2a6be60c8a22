"""The builds whose secrets are followed. Most are also traced, and so are compiled only once."""

import functools
import itertools
import operator
from collections.abc import Callable, Collection, Iterable, Sequence

from build import Build, in_parallel
from flows import adapters, stacks
from flows.check import firmware

SAMPLE = [Build(feature, "P256", "m4", "s") for feature in ("secrets", "scheme_secrets")]
BUILDS = [
    *Build.table(
        "secrets",
        """
        m4         s          P256 P384 Secp256k1 K163 Curve25519 Curve448
        m0         z          P256 Curve25519
        rv32       s          P256 Curve448
        m3         s          Secp128r1
        m33        default    Glv174
        """,
    ),
    *Build.table("scheme_secrets", "m4 s P256\nm0 z P256\nrv32 s P256"),
    *Build.table("hardened", "m4 s P256 Curve25519 Curve448"),
]


def run(named: Sequence[Build], features: Collection[str] | None, *, sample: bool) -> Iterable[str]:
    """Takes the named builds, or else those of these features, or else all and the adapters."""
    builds = named or (SAMPLE if sample else [build for build in BUILDS if not features or build.feature in features])
    in_rust = [functools.partial(stacks.adapter, name) for name in stacks.PROGRAMS]
    others: list[Callable[[], list[str]]] = [] if named or sample or features else [adapters.c_library, *in_rust]
    jobs: list[Callable[[], list[str]]] = [*others, *(functools.partial(firmware, build) for build in builds)]
    return itertools.chain.from_iterable(in_parallel(operator.call, jobs))
