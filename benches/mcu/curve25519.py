"""Ed25519 and X25519 in affine coordinates, and the calls of firmware/src/curve25519 with their right answers."""

import hashlib
import random

from cases import Case

P = 2**255 - 19
L = 2**252 + 27742317777372353535851937790883648493
D = -121665 * pow(121666, -1, P) % P
# The generator, from RFC 8032.
B = (15112221349535400772501151409588531511454012693041857206046113283949847762202, 4 * pow(5, -1, P) % P)

Point = tuple[int, int]


def number(data: bytes) -> int:
    return int.from_bytes(data, "little")


def encoded(value: int) -> bytes:
    return value.to_bytes(32, "little")


def sha512(*parts: bytes) -> bytes:
    return hashlib.sha512(b"".join(parts)).digest()


def clamped(data: bytes) -> int:
    return number(data) % 2**254 // 8 * 8 + 2**254


def add(p: Point, q: Point) -> Point:
    (x1, y1), (x2, y2) = p, q
    t = D * x1 * x2 * y1 * y2
    return (x1 * y2 + x2 * y1) * pow(1 + t, -1, P) % P, (y1 * y2 + x1 * x2) * pow(1 - t, -1, P) % P


def multiple(k: int) -> Point:
    """k times the generator."""
    total = (0, 1)
    for bit in f"{k:b}":
        total = add(total, total)
        total = add(total, B) if bit == "1" else total
    return total


def edwards(k: int) -> bytes:
    x, y = multiple(k)
    return encoded(y | (x & 1) << 255)


def montgomery(k: int) -> bytes:
    """The u of k times the generator, by the map of RFC 7748, section 4.1."""
    _, y = multiple(k)
    return encoded((1 + y) * pow(1 - y, -1, P) % P)


class Signed:
    """An Ed25519 signature, and the numbers on the way to it.

    Given a context, it is one of Ed25519ph. Given a hedge, its nonce is that of
    draft-irtf-cfrg-det-sigs-with-noise-04.
    """

    def __init__(self, seed: bytes, message: bytes, context: bytes | None = None, hedge: bytes = b"") -> None:
        domain = b"" if context is None else b"SigEd25519 no Ed25519 collisions\1" + bytes([len(context)]) + context
        self.expanded = sha512(seed)
        parts = [domain, self.expanded[32:]]
        if hedge:
            parts = [part + bytes(-len(part) % 128) for part in (b"\0" + hedge + domain, parts[1])]
        self.s, self.nonce_input = clamped(self.expanded[:32]), b"".join(parts) + message
        self.public, self.r = edwards(self.s), number(sha512(self.nonce_input)) % L
        commitment = edwards(self.r)
        self.k = number(sha512(domain, commitment, self.public, message)) % L
        self.signature = commitment + encoded((self.r + self.k * self.s) % L)


_random = random.Random("Curve25519")
MESSAGE, PEER = _random.randbytes(32), _random.randrange(1, L)
SEEDS = [_random.randbytes(32) for _ in range(4)]


def operations(seed: bytes) -> list[Case]:
    """The four operations, with these bytes as both kinds of key."""
    signed = Signed(seed, MESSAGE)
    return [
        Case("keygen", (seed,), (signed.public,)),
        Case("sign", (seed, MESSAGE), (signed.signature,)),
        Case("verify", (signed.public, MESSAGE, signed.signature)),
        Case("ecdh", (seed, montgomery(PEER)), (montgomery(PEER * clamped(seed) % L),)),
    ]


def forged(case: Case) -> Case:
    """A verification, with a message that was not signed."""
    public, message, signature = case.inputs
    return Case(case.entry, (public, bytes(len(message)), signature), succeeds=False)
