"""Shows that no branch, address, division or slow multiplication in a call depends on a secret, whatever its value.

It also lists the verdicts that the code makes public, and what stays on the stack. See docs/proofs.md.
"""

import argparse
from pathlib import Path

from prove.image import Image, Unproved
from prove.secrets.blocks import SLOW_PRODUCTS
from prove.secrets.report import MOST_PATHS, Report
from prove.secrets.sample import Sample
from prove.secrets.subject import Subject, argument


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("image", type=Path, metavar="IMAGE", help="a linked ELF file with its symbols")
    parser.add_argument("function", metavar="FUNCTION", help="a function with C's calling convention")
    parser.add_argument(
        "arguments",
        nargs="+",
        type=argument,
        metavar="ARGUMENT",
        help="a pointer to out:SIZE, secret:HEX or public:HEX, or to several joined by commas; or value:NUMBER itself",
    )
    parser.add_argument("--no-residue", action="store_true", help="fail if a word on the stack depends on a secret")
    parser.add_argument(
        "--slow-products",
        choices=SLOW_PRODUCTS,
        help="the multiplications whose time depends on their factors (long for a Cortex-M3, and otherwise none)",
    )
    parser.add_argument(
        "--paths",
        type=int,
        default=MOST_PATHS,
        metavar="N",
        help="beyond this many paths, fork only where a verdict has not gone both ways yet (%(default)s)",
    )


def show(sample: Sample) -> None:
    """So that a call which only refused its arguments is not taken for the whole operation."""
    print(f"with these bytes it returns {sample.result:#x}")
    for at, buffer in sample.subject.buffers.items():
        if buffer.is_output:
            print(f"out: {sample.read(at, len(buffer.data)).hex()}")


def run(options: argparse.Namespace) -> int:
    subject = Subject(Image(options.image), options.function, options.arguments)
    try:
        show(sample := Sample(subject))
        if not any(any(buffer.secret) for buffer in subject.buffers.values()):
            print("no argument is secret, so there is nothing to follow")
            return 0
        report = Report(sample, options.slow_products, options.paths)
    except Unproved as failure:
        print(f"NOT SHOWN: {failure}")
        return 1
    print(*report.lines(), sep="\n")
    if report.found.leaks and not subject.markers:
        print("the image has no markers: if its local symbols were stripped, every verdict counts as a leak")
    if options.no_residue and report.residue:
        print(f"RESIDUE: {report.residue.total()} words on the stack depend on a secret")
        return 1
    return 1 if report.found.leaks else 0
