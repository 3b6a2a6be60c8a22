"""BIP 340, RFC 9380 and ristretto255 on integers, and the calls of firmware/src/schemes.rs with their answers."""

import hashlib
import random

from cases import Case
from edwards import CURVE25519, multiple
from reference import CURVES, Point

K1, P256 = CURVES["Secp256k1"], CURVES["P256"]
P, L = CURVE25519.p, CURVE25519.order
TAG = b"curvesmith's firmware"
# Each suite's hash, L and Z.
SUITES = {
    "P256": ("sha256", 48, -10),
    "P384": ("sha384", 72, -12),
    "P521": ("sha512", 98, -4),
    "Secp256k1": ("sha256", 48, -11),
}
# The curve that is isogenous to secp256k1.
ISOGENOUS = (0x3F8731ABDD661ADCA08A5558F0F5D272E953D363CB6F0E5D405447C01A444533, 1771)

_random = random.Random("schemes")
MESSAGE, PEER = _random.randbytes(32), _random.randrange(1, L)
# Each is a scalar of every group here.
SECRETS = [_random.randrange(1, L) for _ in range(4)]


def tagged_hash(tag: bytes, *parts: bytes) -> int:
    return int.from_bytes(hashlib.sha256(hashlib.sha256(tag).digest() * 2 + b"".join(parts)).digest())


def even(k: int) -> int:
    """Whichever of k and -k has an even y on secp256k1."""
    return -k % K1.n if K1.sec1(k)[-1] & 1 else k


class Schnorr:
    """A signature of `MESSAGE` by BIP 340, and the numbers on the way to it."""

    def __init__(self, secret: int) -> None:
        self.d, self.public, self.hedge = even(secret), K1.x(secret), hashlib.sha256(K1.scalar(secret)).digest()
        self.masked = self.d ^ tagged_hash(b"BIP0340/aux", self.hedge)
        self.k = even(tagged_hash(b"BIP0340/nonce", self.masked.to_bytes(32), self.public, MESSAGE) % K1.n)
        self.e = tagged_hash(b"BIP0340/challenge", K1.x(self.k), self.public, MESSAGE)
        self.signature = K1.x(self.k) + K1.scalar(self.k + self.e * self.d)
        self.tweaked = self.d + tagged_hash(b"TapTweak", self.public)


def expand(name: str, message: bytes, length: int) -> bytes:
    """`expand_message_xmd`."""
    tag, empty = TAG + bytes([len(TAG)]), hashlib.new(name)
    first = hashlib.new(name, bytes(empty.block_size) + message + bytes([0, length, 0]) + tag).digest()
    block, uniform = bytes(len(first)), b""
    while len(uniform) < length:
        chained = bytes(a ^ b for a, b in zip(first, block, strict=True))
        block = hashlib.new(name, chained + bytes([len(uniform) // len(first) + 1]) + tag).digest()
        uniform += block
    return uniform[:length]


def map_to_curve(name: str, u: int) -> Point:
    """The simplified SWU map, and for secp256k1 Vélu's isogeny."""
    curve, z = CURVES[name], SUITES[name][2]
    (gx, gy), p = curve.g, curve.field.size
    a, b = (curve.a, gy**2 - gx**3 - curve.a * gx) if curve.a else ISOGENOUS
    t = z * u * u
    first = -b * pow(a, -1, p) * (1 + pow(t * t + t, -1, p)) % p
    squares = ((x, (x**3 + a * x + b) % p) for x in (first, first * t % p))
    x, y = next((x, y) for x, square in squares if (y := pow(square, (p + 1) // 4, p)) ** 2 % p == square)
    y = y if y % 2 == u % p % 2 else p - y
    if curve.a:
        return x, y
    x0 = 253 * a * a * pow(1200 * b, -1, p)
    v, w, t = 6 * x0**2 + 2 * a, 4 * (x0**3 + a * x0 + b), pow(x - x0, -1, p)
    return (x + v * t + w * t**2) * pow(9, -1, p) % p, y * (1 - v * t**2 - 2 * w * t**3) * pow(27, -1, p) % p


def compressed(point: Point | None, width: int) -> bytes:
    assert point is not None
    return bytes([2 + point[1] % 2]) + point[0].to_bytes(width)


def hash_to_curve(name: str, message: bytes, count: int = 2) -> bytes:
    (hash_name, length, _), total = SUITES[name], None
    uniform = expand(hash_name, message, count * length)
    for start in range(0, len(uniform), length):
        total = CURVES[name].add(total, map_to_curve(name, int.from_bytes(uniform[start : start + length])))
    return compressed(total, CURVES[name].field_bytes)


SQRT_M1 = pow(2, (P - 1) // 4, P)


def root(square: int) -> int | None:
    """The even square root modulo 2^255 - 19."""
    candidate = pow(square, (P + 3) // 8, P)
    roots = (factor * candidate % P for factor in (1, -1, SQRT_M1, -SQRT_M1))
    return next((r for r in roots if r % 2 == 0 and (r * r - square) % P == 0), None)


def ristretto255(point: Point) -> bytes:
    """Of the four points that stand for an element, one has an even x and an even xy. Its s² is (1 - y)/(1 + y)."""
    x, y = point
    for _ in range(2):
        x, y = y * SQRT_M1 % P, x * SQRT_M1 % P
        if x * y % P % 2 == 0:
            break
    y = -y if x % 2 else y
    return (root((1 - y) * pow(1 + y, -1, P)) or 0).to_bytes(32, "little")


def elligator(half: bytes) -> Point:
    """MAP of RFC 9496."""
    t, d = int.from_bytes(half, "little") % 2**255, CURVE25519.d
    r = SQRT_M1 * t * t
    v = (-1 - r * d) * (r + d)
    ratio = (r + 1) * (1 - d * d) * pow(v, -1, P)
    s, c = (found, -1) if (found := root(ratio)) is not None else (-(root(ratio * r) or 0), r)
    n = (c * (r - 1) * (d - 1) ** 2 - v) * -(root(-d - 1) or 0)
    return 2 * s * v * pow(n, -1, P) % P, (1 - s * s) * pow(1 + s * s, -1, P) % P


def schnorr_cases(secret: int) -> list[Case]:
    signed, key = Schnorr(secret), K1.scalar(secret)
    return [
        Case("schnorr_keygen", (key,), (signed.public,)),
        Case("schnorr_random", (key,), (signed.public,)),
        Case("schnorr_sign", (key, signed.hedge, MESSAGE), (signed.signature,)),
        Case("tap_tweak", (key,), (K1.x(signed.tweaked),)),
    ]


def verifications(secret: int) -> list[Case]:
    signed = Schnorr(secret)
    r, s = K1.sign(signed.d, signed.k, hashlib.sha256(MESSAGE).digest())
    return [
        Case("verify_schnorr", (signed.public, MESSAGE, signed.signature)),
        Case("verify_ecdsa", (b"\2" + signed.public, MESSAGE, K1.scalar(r) + K1.scalar(s))),
    ]


def hashing_cases(message: bytes) -> list[Case]:
    uniform = expand("sha512", message, 64)
    answers = {
        **{f"hash_to_{name.lower()}": hash_to_curve(name, message) for name in SUITES},
        "hash_to_ristretto255": ristretto255(CURVE25519.add(elligator(uniform[:32]), elligator(uniform[32:]))),
        "encode_to_p256": hash_to_curve("P256", message, 1),
        "hash_to_p256_scalar": P256.scalar(int.from_bytes(expand("sha256", message, 48))),
    }
    return [Case(entry, (message,), (answer,)) for entry, answer in answers.items()]


def group_cases(k: int) -> list[Case]:
    little = k.to_bytes(32, "little")
    base, peer, product = (ristretto255(multiple(CURVE25519, log)) for log in (k, PEER, k * PEER % L))
    total = P256.sec1(k * PEER + k * k)
    return [
        Case("ristretto255_mul_base", (little,), (base,)),
        Case("ristretto255_mul", (little, peer), (product,)),
        Case("ristretto255_random", (little[::-1],), (little,)),
        Case(
            "p256_mul_add",
            (P256.scalar(k) + P256.scalar(k * k), P256.sec1(PEER)[1:] + P256.sec1(1)[1:]),
            (bytes([2 + total[-1] % 2]) + total[1:33],),
        ),
    ]


def spake2plus_cases() -> list[Case]:
    """Both sides of the first run in RFC 9383, appendix C."""
    w0, w1, x, y, key, confirm_p, confirm_v, share_p, share_v = map(
        bytes.fromhex,
        (
            "bb8e1bbcf3c48f62c08db243652ae55d3e5586053fca77102994f23ad95491b3",
            "7e945f34d78785b8a3ef44d0df5a1a97d6b3b460409a345ca7830387a74b1dba",
            "d1232c8e8693d02368976c174e2088851b8365d0d79a9eee709c6a05a2fad539",
            "717a72348a182085109c8d3917d6c43d59b224dc6a7fc4f0483232fa6516d8b3",
            "0c5f8ccd1413423a54f6c1fb26ff01534a87f893779c6e68666d772bfd91f3e7",
            "926cc713504b9b4d76c9162ded04b5493e89109f6d89462cd33adc46fda27527",
            "9747bcc4f8fe9f63defee53ac9b07876d907d55047e6ff2def2e7529089d3e68",
            "ef3bd051bf78a2234ec0df197f7828060fe9856503579bb1733009042c15c0c1"
            "de127727f418b5966afadfdd95a6e4591d171056b333dab97a79c7193e341727",
            "c0f65da0d11927bdf5d560c69e1d7d939a05b0e88291887d679fcadea75810fb"
            "5cc1ca7494db39e82ff2f50665255d76173e09986ab46742c798a9a68437b048",
        ),
    )
    record = P256.sec1(int.from_bytes(w1))[1:]
    return [
        Case("spake2plus_prover", (w0 + w1 + x, share_v, confirm_v), (key + confirm_p + b"\1",)),
        Case("spake2plus_verifier", (w0 + y + record, share_p, confirm_p), (key + confirm_v + b"\1",)),
    ]


def on_secret(secret: int) -> list[Case]:
    """Every call but those of SPAKE2+ and verification, with this number as its key, its scalar or its message."""
    return [*schnorr_cases(secret), *hashing_cases(secret.to_bytes(32)), *group_cases(secret)]
