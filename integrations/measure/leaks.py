"""Checks that the stand-ins for `p256` and `p384` have one trace for every secret, and leave none on the stack."""

import argparse
import functools
import hashlib
import itertools
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "benches/mcu"))

import key_files
from build import Build, link
from cases import Case
from cores import CORES, SETTINGS
from emulator import Tracer
from residue import STRAY_REGISTERS, leftovers
from stacks import PLACE, Program
from suite import Subject
from suites.secrets import Leftovers
from traces import first_leak
from xtensa import program, toolchain
from xtensa import secrets as on_xtensa
from xtensa.machine import Machine

CURVES = ("P256", "P384")
# On P-256, every setting on the two Arm back ends, and every core in the setting that Cargo gives by default.
BUILDS = [
    *itertools.product(["P256"], ("m0", "m4"), SETTINGS),
    *itertools.product(["P256"], ["rv32"], "sz"),
    *(("P256", cpu, "default") for cpu in CORES if cpu not in ("m0", "m4")),
    # The code is the same on P-384, and its frames are larger.
    *itertools.product(["P384"], ["m4"], ("z", "s", "default", "dev-deps")),
    *itertools.product(["P384"], ("m0", "rv32"), ["default"]),
]
# Where `rfc6979` branches on the nonce.
BRANCHING = ("P256", "m0", "3")
# The other entries on secrets make the same calls, and are only searched.
TRACED = ("tls_agree", "tls_authenticate", "pairing_keys", "kept_sign_hedged", "scalar_arithmetic")


class SecretsTracer(Tracer):
    """Ends a trace where the finished signature, which is public, goes to the `ecdsa` crate."""

    def trace(self, case: Case) -> bytes:
        trace = super().trace(case)
        [address] = (at for name, at in self.image.addresses.items() if "assemble_vartime" in name)
        found = (match.start() for match in re.finditer(re.escape(address.to_bytes(4, "little")), trace))
        return trace[: next((at for at in found if at % 4 == 0), None)]


def message_of(left: Leftovers) -> bytes:
    """It is as long as a hedge."""
    return bytes(range(left.curve.order_bytes))


@functools.cache
def calls(left: Leftovers, d: int) -> dict[str, Case]:
    cases, curve, message = left.cases, left.curve, message_of(left)
    key, public, peer = curve.scalar(d), (curve.sec1(d),), curve.sec1(cases.peer)
    shared, signature = (curve.x(d * cases.peer),), cases.rfc6979(d).answers
    hedged = cases.signatures(d, cases.drbg(d, message)[0])[:1]
    made = [
        Case("tls_draw", (key,)),
        Case("tls_key_share", (key,), public),
        Case("tls_agree", (key, peer), shared),
        Case("tls_authenticate", (key_files.secret_files(curve, d)["sec1_der"], message), signature),
        Case("pairing_keys", (key,), public),
        Case("kept_public_key", (key, PLACE), public),
        Case("kept_agree", (key, peer, PLACE), shared),
        Case("kept_product", (key, peer, PLACE), (curve.sec1(d * cases.peer),)),
        Case("kept_sign", (key, message, PLACE), signature),
        Case("kept_sign_hedged", (key, message, PLACE), hedged),
        Case("kept_sign_der", (key, message, PLACE)),
        Case("scalar_arithmetic", (key, curve.scalar(d * d % curve.n))),
        Case("planted_copy", (key, peer, PLACE), shared),
        Case("planted_comparison", (key, curve.n.to_bytes(len(key)))),
        Case("verify", (*public, cases.digest, *signature)),
    ]
    return {case.entry: case for case in made}


def traced_keys(left: Leftovers, entry: str) -> list[int]:
    return [left.d, 1, left.curve.n - 1, *([left.k, 1 << 128] if entry == "scalar_arithmetic" else [])]


def trace_faults(build: Build, tracer: Tracer, left: Leftovers) -> Iterator[str]:
    # Verification takes variable time, which shows in every build that the check can fail.
    planted = ["verify", *(["planted_comparison"] if (build.curve, build.cpu, build.opt) == BRANCHING else [])]
    # Unoptimised, an assertion in `subtle` branches on each `Choice`. In the other entries no `Choice` varies.
    traced = [entry for entry in TRACED if (entry, build.opt) != ("scalar_arithmetic", "dev")]
    for entry in (*traced, *planted):
        leak = first_leak(tracer, [calls(left, d)[entry] for d in traced_keys(left, entry)])
        if entry in planted and not leak:
            yield f"the trace missed the branch in {entry}"
        elif entry not in planted and leak:
            yield f"{entry} has {leak} that depends on a secret"


def searches(left: Leftovers) -> tuple[list[Subject], Subject]:
    """The calls that must leave nothing, and one that leaves a copy."""
    call, agreed = calls(left, left.d), left.shared(left.curve.x(left.d * left.cases.peer))
    searched = [
        (left.stored(), ["tls_draw", "tls_key_share", "pairing_keys", "kept_public_key", "kept_product"]),
        (left.stored() | agreed, ["tls_agree", "kept_agree"]),
        (left.generated() | left.stored(), ["tls_authenticate", "kept_sign", "kept_sign_der"]),
        (left.generated(message_of(left)) | left.stored(), ["kept_sign_hedged"]),
    ]
    subjects = [Subject(call[entry], secrets) for secrets, entries in searched for entry in entries]
    return subjects, Subject(call["planted_copy"], agreed)


def stack_faults(left: Leftovers, found: Callable[[Subject], Iterable[str]]) -> Iterator[str]:
    subjects, planted = searches(left)
    yield from (fault for subject in subjects for fault in found(subject))
    if not any(found(planted)):
        yield "the search missed a planted copy"


def xtensa_faults(build: Build, left: Leftovers) -> Iterator[str]:
    texts = toolchain.compiled(build.opt, ["--package=measure", f"--features=secrets,{build.curve}"], {})
    machine = Machine(program.Program([*map(program.Unit, texts)], calls(left, left.d)))
    for entry in (*TRACED, "verify"):
        found = on_xtensa.leaking_functions(machine, [calls(left, d)[entry] for d in traced_keys(left, entry)])
        if entry != "verify":
            yield from (f"{entry} depends on a secret in {name}" for name in found if "assemble_vartime" not in name)
        elif not found:
            yield "the trace missed the branch in verify"
    yield from stack_faults(left, lambda subject: on_xtensa.leftovers(machine, subject, STRAY_REGISTERS))


def check(curve: str, cpu: str, opt: str) -> int:
    build = Build("stand-in", curve, cpu, opt)
    # The forms of a secret go by the width of a word alone.
    left = Leftovers(replace(build, cpu="m0") if cpu == "xtensa" else build)
    left.cases.digest = hashlib.new(left.cases.hash, message_of(left)).digest()
    if cpu == "xtensa":
        toolchain.prepare()
        faults = list(xtensa_faults(build, left))
    else:
        tracer = SecretsTracer(link(cpu, Program("secrets", curve, cpu, opt).archive(), calls(left, left.d)))
        faults = [*trace_faults(build, tracer, left), *stack_faults(left, functools.partial(leftovers, build, tracer))]
    print(*faults, f"{build}: traced and searched, {len(faults)} faults", sep="\n", flush=True)
    return len(faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--curve", nargs="+", choices=CURVES, help="any of these replaces the full list of builds")
    parser.add_argument("--cpu", nargs="+", choices=[*CORES, "xtensa"])
    parser.add_argument("--opt", nargs="+", choices=SETTINGS)
    named = parser.parse_args()
    chosen = itertools.product(named.curve or ["P256"], named.cpu or ["m4"], named.opt or ["s"])
    builds = list(chosen) if any(vars(named).values()) else BUILDS
    counts = list(itertools.starmap(check, builds))
    print(f"{len(counts)} builds of the stand-ins, {sum(counts)} faults")
    sys.exit(any(counts))
