"""Builds the crate as firmware, runs it in an emulator, checks its answers and measures it.

It needs a C compiler, the Rust targets in cores.py and `pip install -r benches/mcu/requirements.txt`.
"""

import argparse
import itertools
import sys
from collections.abc import Callable, Iterable

import costs
import depths
import panics
import record
import report
import residue
import traces
from build import Build, BuildError, in_parallel, lint
from cores import CORES, SETTINGS
from emulator import WrongAnswerError
from hardened.commands import add_commands
from options import add_matrix, add_sample, matrix, named
from suite import suites
from xtensa.commands import add_command

Check = Callable[[Build], list[str]]
Plan = Callable[[str, bool], list[Build]]


def add_check(parser: argparse.ArgumentParser, check: Check, features: list[str], plan: Plan) -> None:
    """The check takes the builds that the options name, or else those of its plan."""

    def run(arguments: argparse.Namespace) -> Iterable[str]:
        builds = named(arguments, *(arguments.of or features[:1])) or [
            build for feature in arguments.of or features for build in plan(feature, not arguments.sample)
        ]
        return itertools.chain.from_iterable(in_parallel(check, builds))

    add_matrix(parser)
    parser.add_argument("--of", nargs="+", choices=features, help="the entry points")
    add_sample(parser)
    parser.set_defaults(run=run)


def suite_builds(feature: str, full: bool) -> list[Build]:
    return suites()[feature].builds(full=full)


def stack_builds(feature: str, full: bool) -> list[Build]:
    return suite_builds(feature, full) + Build.table(feature, suites()[feature].unoptimised if full else "")


def depth_builds(feature: str, full: bool) -> list[Build]:
    """Those of a suite, which have curves and settings with no record, and the measured ones."""
    if feature in suites():
        return stack_builds(feature, full)
    measured = [build for build in depths.MEASURED if full or build in record.MAIN]
    return measured if feature == "curvesmith" else []


def m3_builds(feature: str, full: bool) -> list[Build]:
    """Those for the Cortex-M3, and one for the M4 to show that the search finds long multiplications."""
    builds = suite_builds(feature, full)
    return [build for build in builds if build.cpu == "m3"] + [build for build in builds if build.cpu == "m4"][:1]


def run_cost(arguments: argparse.Namespace) -> Iterable[str]:
    for build, _ in record.measure_all(matrix(arguments, *arguments.of)):
        if arguments.profile:
            print(costs.profile(build))
    return []


def run_record(arguments: argparse.Namespace) -> Iterable[str]:
    record.update(peers=arguments.peers)
    return report.update(write=True)


def run_check(arguments: argparse.Namespace) -> Iterable[str]:
    return [*report.update(write=False), *record.check(full=arguments.full, tolerance=arguments.tolerance)]


def run_record_depths(arguments: argparse.Namespace) -> Iterable[str]:
    wanted = {"feature": arguments.of, "curve": arguments.curve, "cpu": arguments.cpu, "opt": arguments.opt}
    builds = [
        build
        for build in depths.recorded()
        if all(not names or getattr(build, axis) in names for axis, names in wanted.items())
    ]
    return depths.update(builds, lower=arguments.lower)


def run_secrets(arguments: argparse.Namespace) -> Iterable[str]:
    # Only this command needs tools/prove/requirements.txt.
    from flows import plan

    return plan.run(named(arguments, *(arguments.of or ["secrets"])), arguments.of, sample=arguments.sample)


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 benches/mcu", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose)

    cost = command("cost", "print cycles, flash and stack")
    add_matrix(cost, [name for name, core in CORES.items() if core.priced_as])
    subjects = ("curvesmith", *record.PEER_LIBRARIES, *costs.USES)
    cost.add_argument("--of", nargs="+", choices=subjects, default=subjects[:1], help="a library, or a use of this one")
    cost.add_argument("--profile", action="store_true", help="list the functions that take the most cycles")
    cost.set_defaults(run=run_cost)

    recorder = command("record", "measure every documented figure, and rewrite figures.json, the tables and the charts")
    recorder.add_argument("--peers", action="store_true", help="measure the other libraries again too")
    recorder.set_defaults(run=run_record)

    reporter = command("report", "rewrite the tables and the charts from figures.json")
    reporter.set_defaults(run=lambda _: report.update(write=True))

    checker = command("check", "fail if a main figure has grown past figures.json, or the docs differ from it")
    checker.add_argument("--full", action="store_true", help="check every figure of this crate")
    checker.add_argument(
        "--tolerance", type=float, default=record.TOLERANCE, metavar="PERCENT", help="the growth allowed (%(default)g)"
    )
    checker.set_defaults(run=run_check)

    command("lint", "run Clippy on the firmware").set_defaults(run=lambda _: lint())

    secret = sorted(suites(), key=lambda feature: feature != "secrets")
    leaks = command("traces", "fail if a branch or an address depends on a secret")
    add_check(leaks, traces.leaks, secret, suite_builds)

    products = command("products", "fail if a Cortex-M3 image has a long multiplication")
    add_check(products, traces.early_exits, secret, m3_builds)

    stack = command("residue", "fail if pieces of a secret stay on the stack")
    add_check(stack, residue.residue, secret, stack_builds)

    proofs = command("secrets", "follow secrets with tools/prove, and fail on a leak or on residue, for any key")
    add_matrix(proofs, [name for name, core in CORES.items() if core.word_bytes == 4])
    proofs.add_argument("--of", nargs="+", choices=secret, help="the entry points")
    add_sample(proofs)
    proofs.set_defaults(run=run_secrets)

    wipes = command("depths", "fail if a guard wipes less stack than its work used, or much more in a measured build")
    add_check(wipes, depths.depths, [*secret, "curvesmith", "signing", "steps"], depth_builds)
    record_depths = command(
        "record-depths", "measure the stack of each guarded work, and rewrite src/stack/recorded.rs"
    )
    curves = sorted({build.curve for build in depths.recorded()})
    record_depths.add_argument("--curve", nargs="+", choices=curves, metavar="TYPE", help="only these curves")
    record_depths.add_argument("--cpu", nargs="+", choices=CORES, help="only these cores")
    record_depths.add_argument("--opt", nargs="+", choices=SETTINGS, help="only these settings")
    features = sorted({build.feature for build in depths.recorded()})
    record_depths.add_argument("--of", nargs="+", choices=features, help="only these entry points")
    record_depths.add_argument(
        "--lower", action="store_true", help="let a part lower a depth too, though other builds may need more"
    )
    record_depths.set_defaults(run=run_record_depths)

    handler = command("panics", "fail if a function that takes outside bytes links the panic handler")
    add_check(handler, panics.panics, ["parsers"], lambda _, full: panics.builds(full=full))

    add_commands(command)
    add_command(command)
    return parser


def main() -> int:
    arguments = command_line().parse_args()
    failed = False
    try:
        for fault in arguments.run(arguments):
            print(fault, file=sys.stderr, flush=True)
            failed = True
    except (BuildError, WrongAnswerError) as error:
        print(error, file=sys.stderr)
        failed = True
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
