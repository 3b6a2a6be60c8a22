"""Curve25519 and Curve448 in affine coordinates, and the calls of firmware/src/curve25519 with their right answers."""

import functools
import hashlib
import random
from collections.abc import Callable
from dataclasses import dataclass

from cases import Case

Point = tuple[int, int]
MESSAGE = random.Random("Curve25519").randbytes(32)


def number(data: bytes) -> int:
    return int.from_bytes(data, "little")


@dataclass(frozen=True)
class Edwards:
    """The curve ax² + y² = 1 + dx²y², with its signatures (RFC 8032) and its key agreement (RFC 7748)."""

    name: str
    p: int
    a: int
    d: int
    base: Point
    order: int
    cofactor: int
    to_u: Callable[[int, int], Point]
    """The u that a point maps to, as a fraction."""
    digest: Callable[[bytes], bytes]
    block: int
    tag: bytes
    oids: tuple[str, str]
    """Those of the keys that sign, and of the keys that agree."""

    @property
    def size(self) -> int:
        """The bytes in a key that signs."""
        return self.p.bit_length() // 8 + 1

    @property
    def u_size(self) -> int:
        """The bytes in a key that agrees. It is the start of the other."""
        return -(-self.p.bit_length() // 8)

    @functools.cached_property
    def drawn(self) -> tuple[int, list[bytes]]:
        source = random.Random(self.name)
        source.randbytes(len(MESSAGE))
        return source.randrange(1, self.order), [source.randbytes(self.size) for _ in range(4)]

    @property
    def peer(self) -> int:
        """The logarithm of the other party's key."""
        return self.drawn[0]

    @property
    def seeds(self) -> list[bytes]:
        return self.drawn[1]

    def encoded(self, value: int) -> bytes:
        return value.to_bytes(self.size, "little")

    def clamped(self, data: bytes) -> int:
        top = 1 << self.p.bit_length() - 1
        return number(data) % top // self.cofactor * self.cofactor + top

    def add(self, first: Point, second: Point) -> Point:
        (x1, y1), (x2, y2), p = first, second, self.p
        t = self.d * x1 * x2 * y1 * y2 % p
        inverse = pow(1 - t * t, -1, p)
        return (x1 * y2 + x2 * y1) * (1 - t) * inverse % p, (y1 * y2 - self.a * x1 * x2) * (1 + t) * inverse % p

    def point(self, k: int) -> bytes:
        """k times the generator, encoded."""
        x, y = multiple(self, k)
        return self.encoded(y | (x & 1) << 8 * self.size - 1)

    def u(self, k: int) -> bytes:
        """The u of k times the generator."""
        above, below = self.to_u(*multiple(self, k))
        return (above * pow(below, -1, self.p) % self.p).to_bytes(self.u_size, "little")

    def domain(self, context: bytes = b"", *, prehashed: bool = False) -> bytes:
        """dom2 or dom4. Pure Ed25519 has none."""
        is_bare = self.name == "Curve25519" and not (context or prehashed)
        return b"" if is_bare else self.tag + bytes([prehashed, len(context)]) + context

    def operations(self, seed: bytes) -> list[Case]:
        """The four operations, with these bytes as both kinds of key."""
        signed, shared = Signed(self, seed, MESSAGE), self.u(self.peer * self.clamped(seed) % self.order)
        return [
            Case("keygen", (seed,), (signed.public,)),
            Case("sign", (seed, MESSAGE), (signed.signature,)),
            Case("verify", (signed.public, MESSAGE, signed.signature)),
            Case("ecdh", (seed[: self.u_size], self.u(self.peer)), (shared,)),
        ]


@functools.cache
def multiple(curve: Edwards, k: int) -> Point:
    """k times the generator."""
    total = (0, 1)
    for bit in f"{k:b}":
        total = curve.add(total, total)
        total = curve.add(total, curve.base) if bit == "1" else total
    return total


class Signed:
    """A signature, and the numbers on the way to it.

    Given a hedge, its nonce is that of draft-irtf-cfrg-det-sigs-with-noise-04.
    """

    def __init__(self, curve: Edwards, seed: bytes, message: bytes, domain: bytes = b"", hedge: bytes = b"") -> None:
        domain, expanded = domain or curve.domain(), curve.digest(seed)
        parts = [domain, expanded[curve.size :]]
        if hedge:
            parts = [part + bytes(-len(part) % curve.block) for part in (b"\0" + hedge + domain, parts[1])]
        self.s, self.nonce_input = curve.clamped(expanded), b"".join(parts) + message
        self.public, self.r = curve.point(self.s), number(curve.digest(self.nonce_input)) % curve.order
        commitment = curve.point(self.r)
        self.k = number(curve.digest(domain + commitment + self.public + message)) % curve.order
        self.signature = commitment + curve.encoded((self.r + self.k * self.s) % curve.order)


def forged(case: Case) -> Case:
    """A verification, with a message that was not signed."""
    public, message, signature = case.inputs
    return Case(case.entry, (public, bytes(len(message)), signature), succeeds=False)


_P = 2**255 - 19
CURVE25519 = Edwards(
    name="Curve25519",
    p=_P,
    a=-1,
    d=-121665 * pow(121666, -1, _P) % _P,
    base=(15112221349535400772501151409588531511454012693041857206046113283949847762202, 4 * pow(5, -1, _P) % _P),
    order=2**252 + 27742317777372353535851937790883648493,
    cofactor=8,
    to_u=lambda _, y: (1 + y, 1 - y),
    digest=lambda data: hashlib.sha512(data).digest(),
    block=128,
    tag=b"SigEd25519 no Ed25519 collisions",
    oids=("1.3.101.112", "1.3.101.110"),
)
CURVE448 = Edwards(
    name="Curve448",
    p=2**448 - 2**224 - 1,
    a=1,
    d=-39081,
    base=(
        0x4F1970C66BED0DED221D15A622BF36DA9E146570470F1767EA6DE324 << 224
        | 0xA3D3A46412AE1AF72AB66511433B80E18B00938E2626A82BC70CC05E,
        0x693F46716EB6BC248876203756C9C7624BEA73736CA3984087789C1E << 224
        | 0x05A0C2D73AD3FF1CE67C39C4FDBD132C4ED7C8AD9808795BF230FA14,
    ),
    order=2**446 - 13818066809895115352007386748515426880336692474882178609894547503885,
    cofactor=4,
    to_u=lambda x, y: (y * y, x * x),
    digest=lambda data: hashlib.shake_256(data).digest(114),
    block=136,
    tag=b"SigEd448",
    oids=("1.3.101.113", "1.3.101.111"),
)
EDWARDS = {curve.name: curve for curve in (CURVE25519, CURVE448)}
