"""The commands of this package, and the builds that each takes unless the options name others."""

import argparse
import itertools
from collections.abc import Callable, Iterable

from build import Build, BuildError, in_parallel
from hardened.glitches import PARTS, Campaign
from hardened.leakage import leakage
from hardened.price import price
from options import add_matrix, add_sample, named
from reference import CURVES

# Each line is a core, a setting, a curve, the faults to sample in each trial or "all", and some parts.
QUICK_GLITCHES = """
    m4  s  Secp128r1   40   verify boot sign ecdh
    m0  z  Secp128r1   0    verify boot
    m4  s  Curve25519  0    verify ecdh
    m4  z  P256        0    ecdh
"""
FULL_GLITCHES = """
    m4  s  P256        all  verify
    m4  3  Secp128r1   all  verify
    m4  z  Secp128r1   all  verify
    m0  s  Secp128r1   all  verify
    m4  s  Secp128r1   all  boot
    m0  z  Secp128r1   500  verify boot
    m4  s  Curve25519  500  verify keygen sign ecdh
    m4  s  P256        500  boot keygen sign ecdh
    m0  z  Secp128r1   200  sign ecdh
    m4  z  P256        0    verify boot keygen sign ecdh
    m33 s  P256        0    verify boot keygen sign ecdh
    m33 z  P256        0    verify boot keygen sign ecdh
    m0  s  Secp128r1   0    boot keygen sign ecdh
    m0  z  Secp128r1   0    keygen
    m4  z  Curve25519  0    verify keygen sign ecdh
    m33 s  Curve25519  0    verify keygen sign ecdh
    m33 z  Curve25519  0    verify keygen sign ecdh
    m0  s  Curve25519  0    verify keygen sign ecdh
    m0  z  Curve25519  0    verify keygen sign ecdh
"""
# Each line is a core, a setting and some curves.
QUICK = "m4 s Secp128r1"
FULL = """
    m4  s  P256 Curve25519 K163 Glv174
    m4  z  P256 Curve25519
    m0  z  Secp128r1
"""


def run_glitches(arguments: argparse.Namespace) -> Iterable[str]:
    builds, table = named(arguments, "hardened"), QUICK_GLITCHES if arguments.sample else FULL_GLITCHES
    campaigns = [Campaign(build, part, arguments.most) for build in builds for part in arguments.of] or [
        Campaign(Build.of("hardened", curve, cpu, opt), part, None if most == "all" else int(most))
        for cpu, opt, curve, most, *parts in map(str.split, table.strip().splitlines())
        for part in parts
        if part in arguments.of
    ]
    possible = [one for one in campaigns if one.part != "boot" or one.build.curve in CURVES]
    if not possible:
        raise BuildError(f"none of these builds has a campaign for {' or '.join(arguments.of)}")
    return itertools.chain.from_iterable(in_parallel(Campaign.run, possible))


def on_each_build(check: Callable[[Build], list[str]]) -> Callable[[argparse.Namespace], Iterable[str]]:
    def run(arguments: argparse.Namespace) -> Iterable[str]:
        builds = named(arguments, "hardened") or Build.table("hardened", QUICK if arguments.sample else FULL)
        return itertools.chain.from_iterable(in_parallel(check, builds))

    return run


def add_commands(command: Callable[[str, str], argparse.ArgumentParser]) -> None:
    glitches = command("glitches", "fail if one skipped instruction breaks a hardened form")
    glitches.add_argument("--of", nargs="+", choices=PARTS, default=PARTS, help="the operations")
    glitches.add_argument(
        "--most", type=int, metavar="COUNT", help="sample so many faults in each trial of a named build"
    )
    words = command("leakage", "fail if a hardened form loads or stores a word that depends on the secret alone")
    costs = command("hardened", "print what the hardened forms cost, and fail if that is too much or one can panic")
    for parser, run in ((glitches, run_glitches), (words, on_each_build(leakage)), (costs, on_each_build(price))):
        add_matrix(parser, ("m4", "m0", "m33"))
        add_sample(parser)
        parser.set_defaults(run=run)
