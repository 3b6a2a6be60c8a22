"""Calls of the firmware's entry points, with their right answers. All inputs are seeded by the curve's name."""

import functools
import hashlib
import hmac
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from key_files import SEQUENCE, integer, item
from reference import Curve

OPERATIONS = ("keygen", "sign", "verify", "ecdh")


@dataclass(frozen=True)
class Case:
    entry: str
    inputs: tuple[bytes, ...]
    answers: tuple[bytes, ...] = ()
    """The outputs that are right, if the entry has an output. That is then its first argument."""
    succeeds: bool = True

    def __str__(self) -> str:
        return f"{self.entry}({', '.join(argument.hex() for argument in self.inputs)})"

    def stepped(self) -> "Case":
        return replace(self, entry=f"{self.entry}_steps")


class Cases:
    """The cases on one curve. Public values are the same in all of them."""

    def __init__(self, curve: Curve) -> None:
        self.curve, self.random = curve, random.Random(curve.name)
        bits = curve.n.bit_length()
        self.hash = "sha256" if bits <= 256 else "sha384" if bits <= 384 else "sha512"
        # The logarithms of two public points. The first is the key in the firmware's table.
        self.peer, self.other = self.draw(), self.draw()
        self.digest = self.random.randbytes(32)

    def draw(self) -> int:
        return self.random.randrange(1, self.curve.n)

    def signatures(self, d: int, k: int) -> tuple[bytes, bytes]:
        """With s as it comes, and with the lower of s and n - s, which `k256` insists on."""
        (r, s), scalar = self.curve.sign(d, k, self.digest), self.curve.scalar
        return scalar(r) + scalar(s), scalar(r) + scalar(min(s, self.curve.n - s))

    def operations(self, d: int, k: int) -> list[Case]:
        """The four operations, with the key d and the nonce k."""
        c, signatures = self.curve, self.signatures(d, k)
        return [
            Case("keygen", (c.scalar(d),), (c.sec1(d),)),
            Case("sign", (c.scalar(d), c.scalar(k), self.digest), signatures),
            Case("verify", (c.sec1(d), self.digest, signatures[1])),
            Case("ecdh", (c.scalar(d), c.sec1(self.peer)), (c.x(d * self.peer),)),
        ]

    def forged(self, case: Case) -> Case:
        """A verification, with a digest that was not signed."""
        other = bytes(byte ^ 1 for byte in self.digest)
        return Case(case.entry, tuple(other if one == self.digest else one for one in case.inputs), succeeds=False)

    def verify_table(self, k: int) -> Case:
        return Case("verify_table", (self.digest, self.signatures(self.peer, k)[0]))

    def verify_der(self, k: int) -> Case:
        der = item(SEQUENCE, *map(integer, self.curve.sign(self.peer, k, self.digest)))
        return Case("verify_der", (self.curve.sec1(self.peer), self.digest, bytes([len(der)]) + der))

    def drbg(self, d: int, hedge: bytes = b"") -> tuple[int, list[bytes]]:
        """The first candidate nonce of RFC 6979, section 3.2, and each K and V on the way to it."""
        size = hashlib.new(self.hash).digest_size
        key, v, states, stream = bytes(size), b"\1" * size, [], b""
        seed = self.curve.scalar(d) + self.curve.scalar(self.curve.leading_bits(self.digest)) + hedge
        for separator in (b"\0", b"\1"):
            key = hmac.digest(key, v + separator + seed, self.hash)
            v = hmac.digest(key, v, self.hash)
            states += [key, v]
        while len(stream) < self.curve.order_bytes:
            v = hmac.digest(key, v, self.hash)
            stream += v
            states.append(v)
        return self.curve.leading_bits(stream), states

    def choose_digest(self, keys: list[int], hedged: Sequence[tuple[int, bytes]] = ()) -> None:
        """Draws a digest for which RFC 6979 accepts its first candidate under every key. A rejection is public."""
        seeds = [*((d, b"") for d in keys), *hedged]
        while not all(0 < self.drbg(*seed)[0] < self.curve.n for seed in seeds):
            self.digest = self.random.randbytes(32)

    def rfc6979(self, d: int) -> Case:
        return Case("rfc6979", (self.curve.scalar(d), self.digest), self.signatures(d, self.drbg(d)[0])[:1])

    def sign_message(self, d: int) -> Case:
        """Draws a message, and makes its hash the digest. RFC 6979 accepts its first candidate."""
        while True:
            message = self.random.randbytes(32)
            self.digest = hashlib.new(self.hash, message).digest()
            if 0 < (k := self.drbg(d)[0]) < self.curve.n:
                return Case("sign_message", (self.curve.scalar(d), message), self.signatures(d, k)[:1])

    def hedge(self, k: int) -> bytes:
        return hashlib.sha256(self.curve.scalar(k)).digest()

    def hedged(self, d: int, k: int) -> Case:
        signature = self.signatures(d, self.drbg(d, self.hedge(k))[0])[0]
        return Case("hedged", (self.curve.scalar(d), self.hedge(k), self.digest), (signature,))

    def cofactor_ecdh(self, d: int) -> Case:
        c = self.curve
        return Case("cofactor_ecdh", (c.scalar(d), c.sec1(self.peer)), (c.x(c.h * d * self.peer),))

    def implicit_signature(self, static: int, ephemeral: int) -> int:
        half = 1 << ((self.curve.n.bit_length() + 1) // 2)
        return ephemeral + (int.from_bytes(self.curve.x(ephemeral)) % half + half) * static

    def ecmqv(self, d: int, k: int) -> Case:
        """Its last argument is room for the ephemeral pair."""
        c = self.curve
        shared = c.x(c.h * self.implicit_signature(d, k) * self.implicit_signature(self.peer, self.other))
        inputs = (c.scalar(d) + c.scalar(k), c.sec1(self.peer) + c.sec1(self.other), bytes(1024))
        return Case("ecmqv", inputs, (shared,))

    def derived_keys(self, z: bytes) -> list[bytes]:
        """The first two blocks of the KDF of X9.63."""
        return [hashlib.new(self.hash, z + counter.to_bytes(4)).digest() for counter in (1, 2)]

    def kdf(self, k: int) -> Case:
        z = self.curve.x(k)
        return Case("kdf", (z,), (b"".join(self.derived_keys(z))[:48],))

    def ecies_message(self, ephemeral: int, recipient: int, plaintext: bytes) -> bytes:
        """SEC 1 version 2, section 5.1, with XOR and HMAC."""
        mac_key, stream = self.derived_keys(self.curve.x(ephemeral * recipient))
        ciphertext = bytes(a ^ b for a, b in zip(plaintext, stream, strict=False))
        return self.curve.sec1(ephemeral) + ciphertext + hmac.digest(mac_key, ciphertext, self.hash)

    def ecies(self, d: int, k: int) -> list[Case]:
        c, plaintext = self.curve, (k % (1 << 256)).to_bytes(32)
        sent, received = self.ecies_message(d, self.peer, plaintext), self.ecies_message(self.peer, d, plaintext)
        return [
            Case("ecies_encrypt", (c.scalar(d), c.sec1(self.peer), plaintext), (sent,)),
            Case("ecies_decrypt", (c.scalar(d), received), (plaintext,)),
        ]

    def method(self, entry: str, k: int) -> Case:
        c, base = self.curve, 1 if entry.startswith("mul_base") else self.peer
        return Case(entry, (c.scalar(k), c.sec1(self.peer), c.sec1(self.other)), (c.sec1(k * base + self.other),))

    def scalar_arithmetic(self, a: int, b: int) -> Case:
        c = self.curve
        operands = c.scalar(a) + c.scalar(b)
        results = (a + b, a - b, a * b, -a, a * a, pow(a, c.n - 2, c.n), int.from_bytes(operands), a == b)
        return Case("scalar_arithmetic", (operands,), (b"".join(map(c.scalar, results)),))

    def point_arithmetic(self, a: int, b: int) -> Case:
        c = self.curve
        results = b"".join(c.sec1(k + self.other) for k in (2 * (a + b), a - b, 0 if a == b else a))
        return Case("point_arithmetic", (c.sec1(a), c.sec1(b), c.sec1(self.other)), (results,))

    def field_arithmetic(self, k: int) -> Case:
        """On the x and y of k·G."""
        field, width, operands = self.curve.field, self.curve.field_bytes, self.curve.sec1(k)[1:]
        a = int.from_bytes(operands[:width])
        power = functools.reduce(field.mul, [a] * operands[-1], 1)
        results = (int.from_bytes(operands) % field.size, field.mul(a, a), power, a % 2)
        return Case("field_arithmetic", (operands,), (b"".join(result.to_bytes(width) for result in results),))

    def point_forms(self, k: int) -> Case:
        return Case("point_forms", (self.curve.sec1(k)[1:],), (self.curve.sec1(k),))
