"""Checks that the stand-in has one trace for every secret, and leaves none on the stack."""

import argparse
import functools
import hashlib
import itertools
import operator
import re
import sys
from collections.abc import Iterator

from compare import archive  # It puts benches/mcu on the path.

# isort: split
import key_files
from build import Build, link
from cases import Case
from cores import CORES, SETTINGS
from emulator import Tracer
from reference import CURVES
from residue import leftovers
from suite import Subject
from suites.secrets import Leftovers
from traces import first_leak

CURVE, PLACE, MESSAGE = CURVES["P256"], bytes(256), bytes(range(32))
# Every setting on the two Arm back ends, and every core in the setting that Cargo gives by default.
BUILDS = [
    *itertools.product(("m0", "m4"), SETTINGS),
    *itertools.product(["rv32"], "sz"),
    *((cpu, "default") for cpu in CORES if cpu not in ("m0", "m4")),
]
# Where `rfc6979` branches on the nonce.
BRANCHING = ("m0", "3")
# The other entries on secrets make the same calls, and are only searched.
TRACED = ("tls_agree", "tls_authenticate", "pairing_keys", "kept_sign_hedged", "scalar_arithmetic")


class SecretsTracer(Tracer):
    """Ends a trace where the finished signature, which is public, goes to the `ecdsa` crate."""

    def trace(self, case: Case) -> bytes:
        trace = super().trace(case)
        [address] = (at for name, at in self.image.addresses.items() if "assemble_vartime" in name)
        found = (match.start() for match in re.finditer(re.escape(address.to_bytes(4, "little")), trace))
        return trace[: next((at for at in found if at % 4 == 0), None)]


@functools.cache
def calls(left: Leftovers, d: int) -> dict[str, Case]:
    cases = left.cases
    key, public, peer = CURVE.scalar(d), (CURVE.sec1(d),), CURVE.sec1(cases.peer)
    shared, signature = (CURVE.x(d * cases.peer),), cases.rfc6979(d).answers
    hedged = cases.signatures(d, cases.drbg(d, MESSAGE)[0])[:1]
    made = [
        Case("tls_draw", (key,)),
        Case("tls_key_share", (key,), public),
        Case("tls_agree", (key, peer), shared),
        Case("tls_authenticate", (key_files.secret_files(CURVE, d)["sec1_der"], MESSAGE), signature),
        Case("pairing_keys", (key,), public),
        Case("kept_public_key", (key, PLACE), public),
        Case("kept_agree", (key, peer, PLACE), shared),
        Case("kept_product", (key, peer, PLACE), (CURVE.sec1(d * cases.peer),)),
        Case("kept_sign", (key, MESSAGE, PLACE), signature),
        Case("kept_sign_hedged", (key, MESSAGE, PLACE), hedged),
        Case("kept_sign_der", (key, MESSAGE, PLACE)),
        Case("scalar_arithmetic", (key, CURVE.scalar(d * d % CURVE.n))),
        Case("planted_copy", (key, peer, PLACE), shared),
        Case("planted_comparison", (key, CURVE.n.to_bytes(32))),
        Case("verify", (*public, cases.digest, *signature)),
    ]
    return {case.entry: case for case in made}


def traced_keys(left: Leftovers, entry: str) -> list[int]:
    return [left.d, 1, CURVE.n - 1, *([left.k, 1 << 128] if entry == "scalar_arithmetic" else [])]


def trace_faults(build: Build, tracer: Tracer, left: Leftovers) -> Iterator[str]:
    # Verification takes variable time, which shows in every build that the check can fail.
    planted = ["verify", *(["planted_comparison"] if (build.cpu, build.opt) == BRANCHING else [])]
    # Unoptimised, an assertion in `subtle` branches on each `Choice`. In the other entries no `Choice` varies.
    traced = [entry for entry in TRACED if (entry, build.opt) != ("scalar_arithmetic", "dev")]
    for entry in (*traced, *planted):
        leak = first_leak(tracer, [calls(left, d)[entry] for d in traced_keys(left, entry)])
        if entry in planted and not leak:
            yield f"the trace missed the branch in {entry}"
        elif entry not in planted and leak:
            yield f"{entry} has {leak} that depends on a secret"


def stack_faults(build: Build, tracer: Tracer, left: Leftovers) -> Iterator[str]:
    call, agreed = calls(left, left.d), left.shared(CURVE.x(left.d * left.cases.peer))
    searched = [
        (left.stored(), ["tls_draw", "tls_key_share", "pairing_keys", "kept_public_key", "kept_product"]),
        (left.stored() | agreed, ["tls_agree", "kept_agree"]),
        (left.generated() | left.stored(), ["tls_authenticate", "kept_sign", "kept_sign_der"]),
        (left.generated(MESSAGE) | left.stored(), ["kept_sign_hedged"]),
    ]
    for secrets, entries in searched:
        for entry in entries:
            yield from leftovers(build, tracer, Subject(call[entry], secrets))
    if not leftovers(build, tracer, Subject(call["planted_copy"], agreed)):
        yield "the search missed a planted copy"


def check(cpu: str, opt: str) -> int:
    build = Build("stand-in", "P256", cpu, opt)
    left = Leftovers(build)
    left.cases.digest = hashlib.sha256(MESSAGE).digest()
    tracer = SecretsTracer(link(cpu, archive(cpu, "secrets", opt), calls(left, left.d)))
    faults = [*trace_faults(build, tracer, left), *stack_faults(build, tracer, left)]
    print(*faults, f"{build}: traced and searched, {len(faults)} faults", sep="\n", flush=True)
    return len(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", nargs="+", choices=CORES, help="with --opt, in place of the full list of builds")
    parser.add_argument("--opt", nargs="+", choices=SETTINGS)
    cpus, opts = operator.attrgetter("cpu", "opt")(parser.parse_args())
    builds = itertools.product(cpus or ["m4"], opts or ["s"]) if cpus or opts else BUILDS
    counts = list(itertools.starmap(check, builds))
    print(f"{len(counts)} builds of the stand-in, {sum(counts)} faults")
    sys.exit(any(counts))
