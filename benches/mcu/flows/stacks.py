"""The adapters for Rust stacks. The stand-in for `salty` takes no secret.

`python3 -m flows.stacks [ADAPTER...]`, in benches/mcu, follows these alone.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace

from cases import Case
from flows.check import check_archive
from flows.claims import Claim, public, secret
from residue import STRAY_REGISTERS
from stacks import PLACE, Calls, Program, embassy_curve25519

PROGRAMS = {
    "p256": Program("secrets", "P256"),
    "p384": Program("secrets", "P384"),
    "embassy-p256": Program("embassy", "P256"),
    "embassy-p384": Program("embassy", "P384"),
    "embassy-25519": Program("embassy", "Curve25519"),
    "rs-matter": Program("matter-adapter", "P256"),
    "lakers": Program("lakers-adapter", "P256"),
}
# The entry points whose first two inputs are secret. In the others only the first is.
TWO_SECRETS = ("sign", "arithmetic", "spake_share", "spake_product")


def claim(case: Case, residue: int | None, secrets: int = 1) -> Claim:
    return Claim(case, (*map(secret, case.inputs[:secrets]), *map(public, case.inputs[secrets:])), residue)


def stand_in(calls: Calls) -> Iterator[Claim]:
    """All but RustCrypto's constructors of keys, whose verdicts have no markers. So a key comes as its words."""
    held = calls.curve.scalar(calls.d)[::-1]
    yield claim(Case("tls_draw", calls.keygen.inputs), STRAY_REGISTERS)
    yield claim(replace(calls.keygen, entry="tls_key_share"), STRAY_REGISTERS)
    yield claim(replace(calls.ecdh, entry="tls_agree"), STRAY_REGISTERS)
    # `elliptic-curve` marks no public key as published, so that would count as residue.
    yield claim(Case("held_public_key", (held,)), None)
    yield claim(Case("held_agree", (held, calls.ecdh.inputs[1]), calls.ecdh.answers), STRAY_REGISTERS)
    yield claim(Case("held_sign", (held, calls.message, PLACE), calls.rfc6979.answers), STRAY_REGISTERS)


def claims(program: Program) -> list[Claim]:
    if program.curve == "Curve25519":
        return [claim(case, STRAY_REGISTERS) for case in embassy_curve25519() if case.entry != "verify"]
    calls = Calls(program.curve)
    if program.library == "secrets":
        return list(stand_in(calls))
    cases = {"embassy": calls.embassy, "matter-adapter": calls.matter, "lakers-adapter": calls.lakers}[
        program.library
    ]()
    # rs-matter's traits and `Arith` pass secrets by value, so each move may leave a copy.
    moved = [case for case in cases if program.library == "matter-adapter" or case.entry == "arithmetic"]
    return [
        claim(case, None if case in moved else STRAY_REGISTERS, 2 if case.entry in TWO_SECRETS else 1)
        for case in cases
        if case.entry != "verify"
    ]


def adapter(name: str) -> list[str]:
    return check_archive(f"the adapter {name}", PROGRAMS[name].archive(), claims(PROGRAMS[name]))


if __name__ == "__main__":
    sys.exit("\n".join(fault for name in sys.argv[1:] or PROGRAMS for fault in adapter(name)) or None)
