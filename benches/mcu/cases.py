"""Calls of the firmware's entry points, with their right answers. All inputs are seeded by the curve's name."""

import hashlib
import hmac
import random
from dataclasses import dataclass, replace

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
        def item(tag: int, contents: bytes) -> bytes:
            return bytes([tag, *([0x81] if len(contents) > 127 else []), len(contents)]) + contents

        numbers = self.curve.sign(self.peer, k, self.digest)
        der = item(0x30, b"".join(item(2, number.to_bytes(number.bit_length() // 8 + 1)) for number in numbers))
        return Case("verify_der", (self.curve.sec1(self.peer), self.digest, bytes([len(der)]) + der))

    def drbg(self, d: int) -> tuple[int, list[bytes]]:
        """The first candidate nonce of RFC 6979, section 3.2, and each K and V on the way to it."""
        size = hashlib.new(self.hash).digest_size
        key, v, states, stream = bytes(size), b"\1" * size, [], b""
        seed = self.curve.scalar(d) + self.curve.scalar(self.curve.leading_bits(self.digest))
        for separator in (b"\0", b"\1"):
            key = hmac.digest(key, v + separator + seed, self.hash)
            v = hmac.digest(key, v, self.hash)
            states += [key, v]
        while len(stream) < self.curve.order_bytes:
            v = hmac.digest(key, v, self.hash)
            stream += v
            states.append(v)
        return self.curve.leading_bits(stream), states

    def choose_digest(self, keys: list[int]) -> None:
        """Draws a digest for which RFC 6979 accepts its first candidate under every key. A rejection is public."""
        while not all(0 < self.drbg(d)[0] < self.curve.n for d in keys):
            self.digest = self.random.randbytes(32)

    def rfc6979(self, d: int) -> Case:
        return Case("rfc6979", (self.curve.scalar(d), self.digest), self.signatures(d, self.drbg(d)[0])[:1])

    def ecmqv(self, d: int, k: int) -> Case:
        c, half = self.curve, 1 << ((self.curve.n.bit_length() + 1) // 2)

        def implicit(static: int, ephemeral: int) -> int:
            return ephemeral + (int.from_bytes(c.x(ephemeral)) % half + half) * static

        shared = c.x(c.h * implicit(d, k) * implicit(self.peer, self.other))
        return Case("ecmqv", (c.scalar(d), c.scalar(k), c.sec1(self.peer) + c.sec1(self.other)), (shared,))

    def ecies_message(self, ephemeral: int, recipient: int, plaintext: bytes) -> bytes:
        """SEC 1 version 2, section 5.1, with XOR and HMAC."""
        z, size = self.curve.x(ephemeral * recipient), hashlib.new(self.hash).digest_size
        keys = b"".join(hashlib.new(self.hash, z + counter.to_bytes(4)).digest() for counter in (1, 2))
        ciphertext = bytes(a ^ b for a, b in zip(plaintext, keys[size:], strict=False))
        return self.curve.sec1(ephemeral) + ciphertext + hmac.digest(keys[:size], ciphertext, self.hash)

    def ecies(self, d: int, k: int) -> list[Case]:
        c, plaintext = self.curve, (k % (1 << 256)).to_bytes(32)
        sent, received = self.ecies_message(d, self.peer, plaintext), self.ecies_message(self.peer, d, plaintext)
        return [
            Case("ecies_encrypt", (c.scalar(d), c.sec1(self.peer), plaintext), (sent,)),
            Case("ecies_decrypt", (c.scalar(d), received), (plaintext,)),
        ]

    def key_file(self, d: int) -> Case:
        return Case("key_file", (self.curve.scalar(d),), (self.curve.scalar(d),))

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

    def planted_lookup(self, d: int) -> Case:
        return Case("planted_lookup", (self.curve.scalar(d), bytes(range(256))), (bytes([d % 256]),))
