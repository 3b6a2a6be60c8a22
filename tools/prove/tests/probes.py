"""Runs both commands, as a user would, on the firmware that ../shared/measure builds. Run it in the project's root."""

import argparse
import contextlib
import io
import itertools
import random
import runpy
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from prove import kernels, secrets
from prove.kernels.call import proved
from prove.tests.images import ROOT

MEASURE = ROOT.parent / "shared/measure"
CORES = ("m4", "m33", "m33-named", "m0", "rv32", "rv32i")
KERNELS_SECONDS, SIGNATURE_SECONDS = 60, 15
# What each function's arguments are, in order.
KINDS = {
    "P-256": {"keygen": "out secret", "sign": "out secret secret public", "ecdh": "out secret public"},
    "Curve25519": {"keygen": "out secret", "sign": "out secret public", "ecdh": "out secret public"},
}
Call = tuple[str, Sequence[bytes], Sequence[bytes]]
"""A function, its arguments, and the outputs that are right."""


def command(name: str, *arguments: object) -> tuple[int, str, float]:
    """Its status, its output and its CPU time."""
    module, parser, start = (
        {"kernels": kernels, "secrets": secrets}[name],
        argparse.ArgumentParser(),
        time.process_time(),
    )
    module.configure(parser)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        status = module.run(parser.parse_args([*map(str, arguments)]))
    return status, output.getvalue(), time.process_time() - start


def build(curve: str, core: str, level: str) -> tuple[list[Path], list[Call]]:
    """The images of all four operations, of verification alone and of ECDH alone, and a call of each operation."""
    if curve == "P-256":
        tool = runpy.run_path(str(MEASURE / "mcu"))
        keys = [random.getrandbits(255) for _ in range(2)]
        return tool["build"]("curvesmith", "secp256r1", core, level, ()), [*tool["calls"]("secp256r1", keys)][:4]
    tool = runpy.run_path(str(MEASURE / "curve25519"))
    return tool["build"]("curvesmith", core, level), [*tool["calls"]([random.randbytes(32)])]


def faults(curve: str, core: str, level: str, seconds: dict[str, float]) -> Iterator[str]:
    (whole, verifier, agreer), calls = build(curve, core, level)
    if curve == "P-256":
        proved.clear()  # It is timed from nothing.
    for image in (whole, verifier, agreer):
        status, output, taken = command("kernels", image)
        seconds.setdefault("kernels", taken)
        if ("the image has no kernel" not in output) if core == "rv32i" else status:
            yield f"kernels on {image.name}:\n{output}"
    for function, arguments, right in calls:
        kinds = KINDS[curve].get(function, "public secret public").split()
        texts = [f"{x}:{len(data) if x == 'out' else data.hex()}" for x, data in zip(kinds, arguments, strict=True)]
        image = {"verify": verifier, "ecdh": agreer}.get(function, whole)
        status, output, seconds[function] = command("secrets", image, function, *texts)
        if function == "verify":
            is_right = status == 1 and "it returns 0x1\n" in output and "LEAK: a secret reaches" in output
        else:
            is_right = status == 0 and any(f"out: {answer.hex()}\n" in output for answer in right)
            is_right &= "constant time for all secrets" in output
        if not is_right:
            yield f"secrets on {function}:\n{output}"
    if curve == "P-256" and seconds["kernels"] >= KERNELS_SECONDS:
        yield f"kernels takes more than {KERNELS_SECONDS} s"
    if seconds["sign"] >= SIGNATURE_SECONDS:
        yield f"secrets takes more than {SIGNATURE_SECONDS} s for a signature"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--curve", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--cpu", nargs="+", choices=CORES, default=CORES)
    parser.add_argument("--opt", nargs="+", choices=list("123sz"), default=list("zs3"))
    options, failed = parser.parse_args(), 0
    sys.path.append(str(MEASURE))
    random.seed(1)
    for core, level, curve in itertools.product(options.cpu, options.opt, options.curve):
        found = [*faults(curve, core, level, seconds := dict[str, float]())]
        times = ", ".join(f"{name} {taken:.1f} s" for name, taken in seconds.items())
        print(f"{curve} {core} {level}: {'FAILED' if found else 'passed'}; {times}", *found, sep="\n", flush=True)
        failed += bool(found)
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
