"""The calls that the hardened forms are tried with. Each `hardened_x` or `blinded_x` has a twin `plain_x`."""

import hashlib
import random
from dataclasses import replace
from typing import Protocol

from cases import Case, Cases
from edwards import EDWARDS, MESSAGE, Signed, number
from reference import CURVES

POOL_BYTES, IMAGE_BYTES = 2048, 160
Inputs = tuple[bytes, ...]


class Subjects(Protocol):
    def verifications(self) -> dict[str, Inputs]:
        """The inputs of a "good" verification, and of those that one missing step would let in."""

    def operations(self, key: int, run: int) -> list[Case]:
        """Key generation, signing and agreement with the secret and the random bytes that these two numbers seed."""

    def verifies(self, case: Case, signature: bytes) -> bool:
        """Whether it is a signature of the case's message by the case's key."""


def plain(case: Case) -> Case:
    return replace(case, entry=f"plain_{case.entry.partition('_')[2]}")


class Sec1:
    def __init__(self, name: str) -> None:
        self.curve = CURVES[name]
        self.cases = Cases(self.curve)
        self.d, self.k = self.cases.draw(), self.cases.draw()

    def signature(self, r: int, numerator: int) -> bytes:
        return self.curve.scalar(r) + self.curve.scalar(numerator * pow(self.k, -1, self.curve.n))

    def signed(self, digest: bytes) -> bytes:
        return b"".join(map(self.curve.scalar, self.curve.sign(self.d, self.k, digest)))

    def verifications(self) -> dict[str, Inputs]:
        c, digest = self.curve, self.cases.digest
        key, (r, other_r) = c.sec1(self.d), (int.from_bytes(c.x(k)) for k in (self.k, self.k * self.d))
        # The first holds if u·G drops out of the equation, and the second if v·Q does. Anyone can make either.
        no_digest, no_key = self.signature(other_r, other_r), self.signature(r, c.leading_bits(digest))
        return {
            "good": (key, digest, self.signed(digest)),
            "another digest": (key, bytes(byte ^ 1 for byte in digest), self.signed(digest)),
            "no digest": (key, digest, no_digest),
            "no key": (key, digest, no_key),
            "a digest of zeros": (key, bytes(32), no_digest),
            "a signature of zeros": (key, digest, self.signature(0, 0)),
        }

    def verifies(self, case: Case, signature: bytes) -> bool:
        c, (key, digest, _), half = self.curve, case.inputs, len(signature) // 2
        d, r, s = map(int.from_bytes, (key, signature[:half], signature[half:]))
        k = s % c.n and (c.leading_bits(digest) + r * d) * pow(s, -1, c.n) % c.n
        return k > 0 and c.sign(d, k, digest) == (r, s)

    def boots(self) -> dict[str, Inputs]:
        key, image = self.curve.sec1(self.d), random.Random(0).randbytes(IMAGE_BYTES)
        signature = self.signed(hashlib.sha256(image).digest())
        return {
            "good": (key, image, signature),
            "a changed last word": (key, image[:-4] + bytes(4), signature),
            "a signature of zeros": (key, image, self.signature(0, 0)),
        }

    def pool(self, d: int, run: int) -> bytes:
        """It begins with a hedge for which RFC 6979 accepts its first candidate. A rejection is public."""
        source = random.Random(f"{d} {run}")
        while not 0 < self.cases.drbg(d, (pool := source.randbytes(POOL_BYTES))[:32])[0] < self.curve.n:
            pass
        return pool

    def operations(self, key: int, run: int) -> list[Case]:
        d = random.Random(key).randrange(1, self.curve.n)
        return self.calls(d, self.pool(d, run))

    def calls(self, d: int, pool: bytes) -> list[Case]:
        c, cases = self.curve, self.cases
        signature = cases.signatures(d, cases.drbg(d, pool[:32])[0])[0]
        calls = (
            Case("keygen", (c.scalar(d), pool), (c.sec1(d),)),
            Case("sign", (c.scalar(d), cases.digest, pool), (signature,)),
            Case("ecdh", (c.scalar(d), c.sec1(cases.peer), pool), (c.x(d * cases.peer),)),
        )
        return [replace(case, entry=f"{form}_{case.entry}") for form in ("hardened", "blinded") for case in calls]


class OnEdwards:
    def __init__(self, curve: str) -> None:
        self.curve = EDWARDS[curve]

    def pool(self, key: int, run: int) -> bytes:
        return random.Random(f"{key} {run}").randbytes(POOL_BYTES)

    def verifications(self) -> dict[str, Inputs]:
        signed = Signed(self.curve, self.curve.seeds[0], MESSAGE)
        key, signature = signed.public, signed.signature
        above = self.curve.encoded(number(signature[self.curve.size :]) + self.curve.order)
        # This holds if k·A drops out of the equation.
        no_key = self.curve.point(self.curve.peer) + self.curve.encoded(self.curve.peer)
        return {
            "good": (key, MESSAGE, signature),
            "another message": (key, MESSAGE[:-4] + bytes(4), signature),
            "no key": (key, MESSAGE, no_key),
            "a key of small order": (self.curve.point(0), MESSAGE, no_key),
            "an S above L": (key, MESSAGE, signature[: self.curve.size] + above),
            "a signature of zeros": (key, MESSAGE, bytes(len(signature))),
        }

    def verifies(self, case: Case, signature: bytes) -> bool:
        seed, message, _ = case.inputs
        key, commitment = Signed(self.curve, seed, message), signature[: self.curve.size]
        k = number(self.curve.digest(self.curve.domain() + commitment + key.public + message))
        return self.curve.point((number(signature[self.curve.size :]) - k * key.s) % self.curve.order) == commitment

    def operations(self, key: int, run: int) -> list[Case]:
        return self.calls(self.curve.seeds[key], self.pool(key, run))

    def calls(self, seed: bytes, pool: bytes) -> list[Case]:
        """The first right signature is the hedged one, and the second is the plain one."""
        keygen, sign, _, ecdh = self.curve.operations(seed)
        hedged = Signed(self.curve, seed, MESSAGE, hedge=pool[: self.curve.size]).signature
        cases = (keygen, replace(sign, answers=(hedged, *sign.answers)), ecdh)
        return [Case(f"hardened_{case.entry}", (*case.inputs, pool), case.answers) for case in cases]


def subjects(curve: str) -> Subjects:
    return Sec1(curve) if curve in CURVES else OnEdwards(curve)
