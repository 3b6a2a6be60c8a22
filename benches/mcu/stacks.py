"""Builds the programs of integrations/measure, which run the adapters for Rust stacks, and gives their calls."""

import fcntl
import hashlib
import os
import shutil
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path

from cases import Case, Cases
from cores import CORES, SETTINGS
from edwards import CURVE25519, Signed
from reference import CURVES, ROOT

OUTPUT = ROOT / "target/stacks/measure"
# Memory off the stack, where firmware would have a static.
PLACE = bytes(1024)


@dataclass(frozen=True)
class Program:
    library: str
    """The feature of integrations/measure that chooses the library and the entry points."""
    curve: str
    cpu: str = "m4"
    opt: str = "s"

    def __str__(self) -> str:
        return f"{self.library} {self.curve} {self.cpu} {self.opt}"

    def archive(self) -> Path:
        """The static library. Cargo gives all programs the same file, so each gets a copy."""
        core, copy = CORES[self.cpu], OUTPUT / f"{str(self).replace(' ', '-')}.a"
        command = ["cargo", "build", "--quiet", "--locked", "--release", f"--features={self.library},{self.curve}"]
        command += [f"--target={core.target}", f"--target-dir={OUTPUT}"]
        # What a setting says of the package in firmware/ holds for this one.
        profile = {key.replace(".firmware.", ".measure."): value for key, value in SETTINGS[self.opt].items()}
        command += [f"--config=profile.release.{key}={value}" for key, value in profile.items()]
        settings = os.environ | ({"RUSTFLAGS": core.flags} if core.flags else {})
        OUTPUT.mkdir(parents=True, exist_ok=True)
        with (OUTPUT / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            subprocess.run(command, cwd=ROOT / "integrations/measure", env=settings, check=True)
            shutil.copy(OUTPUT / core.target / "release/libmeasure.a", copy)
        return copy


class Calls:
    """The calls of each program on one of the NIST curves, with their right answers."""

    def __init__(self, curve: str) -> None:
        self.curve, self.cases = CURVES[curve], Cases(CURVES[curve])
        self.d, self.k = self.cases.draw(), self.cases.draw()
        self.message = bytes(range(self.curve.order_bytes))
        self.cases.digest = hashlib.new(self.cases.hash, self.message).digest()
        self.keygen, self.sign, self.verify, self.ecdh = self.cases.operations(self.d, self.k)
        self.rfc6979 = self.cases.rfc6979(self.d)

    def stand_in(self) -> list[Case]:
        return [self.keygen, self.rfc6979, self.verify, self.ecdh]

    def embassy(self) -> list[Case]:
        """Its signatures have the low s."""
        c, a, b = self.curve, self.d, self.k
        arithmetic = Case("arithmetic", (c.scalar(a), c.scalar(b)), (c.sec1((a + b) * a * b + (a - b) * b),))
        return [self.keygen, replace(self.sign, answers=self.sign.answers[1:]), self.verify, self.ecdh, arithmetic]

    def matter(self) -> list[Case]:
        c, x, w, m = self.curve, self.d, self.k << 64 | 1, self.cases.peer
        spake, (public, _, signature) = (c.scalar(x), w.to_bytes(40), c.sec1(m)), self.verify.inputs
        return [
            self.keygen,
            Case("sign_message", (c.scalar(self.d), self.message), self.rfc6979.answers),
            Case("verify", (public, self.message, signature)),
            self.ecdh,
            Case("spake_share", spake, (c.sec1(x + w * m),)),
            Case("spake_product", spake, (c.sec1(-x * w * m),)),
        ]

    def lakers(self) -> list[Case]:
        c, key = self.curve, self.curve.scalar(self.d)
        return [Case("keygen", (key,), (key + c.x(self.d),)), replace(self.ecdh, inputs=(key, c.x(self.cases.peer)))]


def embassy_curve25519() -> list[Case]:
    seed = CURVE25519.seeds[0]
    public = CURVE25519.u(CURVE25519.clamped(seed))
    return [*CURVE25519.operations(seed), Case("x25519_keygen", (seed,), (public,))]


def update(length: int) -> Case:
    """embassy-boot's verification of an image of so many bytes."""
    image = hashlib.shake_128(b"image").digest(length)
    signed = Signed(CURVE25519, CURVE25519.seeds[0], hashlib.sha512(image).digest())
    return Case("verify", (signed.public, image, signed.signature, length.to_bytes(4, "little")))
