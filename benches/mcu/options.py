"""The options by which a command names its builds."""

import argparse
import itertools
from collections.abc import Collection

from build import Build
from cores import CORES, SETTINGS
from edwards import EDWARDS
from reference import CURVES


def add_matrix(parser: argparse.ArgumentParser, cpus: Collection[str] = CORES) -> None:
    curves = sorted([*CURVES, *EDWARDS])
    parser.add_argument("--curve", nargs="+", choices=curves, metavar="TYPE", help="P256, unless given")
    parser.add_argument("--cpu", nargs="+", choices=cpus, help="m4, unless given")
    parser.add_argument("--opt", nargs="+", choices=SETTINGS, help="s, unless given")


def add_sample(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sample", action="store_true", help="take a few builds in place of the full list")


def matrix(arguments: argparse.Namespace, *features: str) -> list[Build]:
    """Each feature on each curve, core and setting."""
    axes = (arguments.curve or ["P256"], arguments.cpu or ["m4"], arguments.opt or ["s"])
    return list(dict.fromkeys(itertools.starmap(Build.of, itertools.product(features, *axes))))


def named(arguments: argparse.Namespace, *features: str) -> list[Build]:
    """The matrix, or no builds if none of its options is given."""
    return matrix(arguments, *features) if arguments.curve or arguments.cpu or arguments.opt else []
