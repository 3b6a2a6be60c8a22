"""The command `xtensa`. Its builds run one after another, since those of one setting share a directory."""

import argparse
from collections.abc import Callable, Iterator

from build import Build
from cores import SETTINGS
from edwards import EDWARDS
from reference import CURVES
from xtensa import costs, secrets, toolchain

ACTIONS = {
    "cost": "print instructions, flash and stack",
    "record": "rewrite xtensa/figures.json and the table in the docs",
    "check": "fail if a figure has grown past that record",
    "secrets": "fail on a trace that depends on a secret, on a shallow wipe, or on residue",
}


def run(arguments: argparse.Namespace) -> Iterator[str]:
    def named(feature: str) -> list[Build]:
        curves, settings = arguments.curve or ["P256"], arguments.opt or ["s"]
        return [Build.of(feature, curve, "xtensa", opt) for opt in settings for curve in curves]

    toolchain.prepare()
    if arguments.action == "cost":
        for build in named("curvesmith"):
            costs.measure(build, profile=arguments.profile)
    elif arguments.action == "secrets":
        for build in named("secrets") if arguments.curve or arguments.opt else secrets.BUILDS:
            yield from secrets.check(build)
    else:
        yield from costs.record() if arguments.action == "record" else costs.check()


def add_command(command: Callable[[str, str], argparse.ArgumentParser]) -> None:
    parser = command("xtensa", "measure and check the crate on the ESP32's Xtensa")
    parser.add_argument("action", choices=ACTIONS, help="; ".join(f"{name}: {text}" for name, text in ACTIONS.items()))
    curves = sorted([*CURVES, *EDWARDS])
    parser.add_argument("--curve", nargs="+", choices=curves, metavar="TYPE", help="for cost and secrets")
    parser.add_argument("--opt", nargs="+", choices=SETTINGS, help="for cost and secrets")
    parser.add_argument("--profile", action="store_true", help="list the functions that run the most instructions")
    parser.set_defaults(run=run)
