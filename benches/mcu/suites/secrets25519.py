"""The keys and protocols on Curve25519, and on Curve448 too: firmware/src/curve25519."""

import base64
import hashlib
from collections.abc import Iterator
from dataclasses import replace

from build import Build
from cases import Case
from edwards import CURVE25519, EDWARDS, MESSAGE, Edwards, Signed, number
from key_files import OCTETS, SEQUENCE, identifier, integer, item, openssh, pem
from suite import Secrets, Subject, Suite

DIGEST, CONTEXT = hashlib.sha512(MESSAGE).digest(), MESSAGE[::-1]
# With the prefix of the key it is more than a block, so that both taking it in and finishing compress a secret.
LONG_MESSAGE = (MESSAGE * 4)[:100]


def key_cases(kind: str, oid: str, seed: bytes) -> list[Case]:
    der = item(SEQUENCE, integer(0), item(SEQUENCE, identifier(oid)), item(OCTETS, item(OCTETS, seed)))
    file = pem(b"PRIVATE KEY", der)
    return [
        Case(f"{kind}_random_with", (seed,)),
        Case(f"{kind}_from_slice", (seed,)),
        Case(f"{kind}_from_der", (der,)),
        Case(f"{kind}_from_pem", (file,)),
        Case(f"{kind}_to_pem", (seed,), (file,)),
    ]


def key_and_signing_cases(curve: Edwards, seed: bytes) -> list[Case]:
    keygen, sign, _, _ = curve.operations(seed)
    cases = [keygen, keygen.stepped(), sign, sign.stepped(), *key_cases("ed25519", curve.oids[0], seed)]
    if curve is CURVE25519:
        converted = curve.encoded(curve.clamped(curve.digest(seed)))
        cases.append(Case("ed25519_from_openssh", (openssh(seed, keygen.answers[0]),)))
        cases.append(replace(sign, entry="sign_with_sha2"))
        cases.append(Case("ed25519_to_x25519", (seed,), (converted,)))
    return cases


def variants(curve: Edwards, seed: bytes) -> Iterator[tuple[Case, Signed]]:
    """The other ways to sign."""
    hedge = curve.digest(b"hedge")[: curve.size]
    for entry, inputs, signed in (
        ("sign_prehash", (DIGEST, CONTEXT), Signed(curve, seed, DIGEST, curve.domain(CONTEXT, prehashed=True))),
        ("sign_in_context", (MESSAGE, CONTEXT), Signed(curve, seed, MESSAGE, curve.domain(CONTEXT))),
        ("sign_hedged", (MESSAGE, hedge), Signed(curve, seed, MESSAGE, hedge=hedge)),
        ("sign_stream", (LONG_MESSAGE,), Signed(curve, seed, LONG_MESSAGE)),
    ):
        yield Case(entry, (seed, *inputs), (signed.signature,)), signed


def agreement_cases(curve: Edwards, seed: bytes) -> list[Case]:
    key, ecdh = seed[: curve.u_size], curve.operations(seed)[3]
    keygen = Case("x25519_keygen", (key,), (curve.u(curve.clamped(key)),))
    return [keygen, keygen.stepped(), ecdh, ecdh.stepped(), *key_cases("x25519", curve.oids[1], key)]


def calls(build: Build) -> Iterator[Case]:
    curve = EDWARDS[build.curve]
    # An agreement uses the bytes as they are, so the last two make the ladder exchange its points seldom and always.
    for seed in (curve.seeds[0], curve.encoded(1 << 8 * curve.u_size - 8), b"\x55" * curve.size):
        yield from key_and_signing_cases(curve, seed)
        yield from (case for case, _ in variants(curve, seed))
        yield from agreement_cases(curve, seed)


def forms(curve: Edwards, value: int) -> list[int]:
    """A scalar and its negative, each plain and in Montgomery's form."""
    r = 1 << 8 * curve.u_size
    return [value * factor % curve.order for factor in (1, -1, r, -r)]


def schedule(block: bytes) -> int:
    """The words into which SHA-512 expands a block (FIPS 180-4, section 6.4.2). Any 16 in a row give it back."""

    def sigma(x: int, first: int, second: int, shift: int) -> int:
        return (x | x << 64) >> first ^ (x | x << 64) >> second ^ x >> shift

    w = [int.from_bytes(block[start : start + 8]) for start in range(0, 128, 8)]
    for t in range(16, 80):
        w.append((sigma(w[t - 2], 19, 61, 6) + w[t - 7] + sigma(w[t - 15], 1, 8, 7) + w[t - 16]) % 2**64)
    return sum(word << 64 * place for place, word in enumerate(w[16:]))


def hashed(curve: Edwards, data: bytes) -> list[int]:
    """A secret's hash in both byte orders, and what else gives it back: SHA-512's schedule, or SHAKE256's block."""
    digest, block = curve.digest(data), (data + b"\x80").ljust(112, b"\0") + (8 * len(data)).to_bytes(16)
    inner = schedule(block) if curve is CURVE25519 else number(hashlib.shake_256(data).digest(curve.block))
    return [number(digest), int.from_bytes(digest), inner]


def stored(seed: bytes) -> Secrets:
    texts = [base64.b64encode(seed[start:]) for start in range(3)]
    return {"the key": [number(seed), int.from_bytes(seed)], "the key in base64": [*map(int.from_bytes, texts)]}


def signing(curve: Edwards, seed: bytes, signed: Signed) -> Secrets:
    return stored(seed) | {
        "the key's hash": hashed(curve, seed),
        "the key's scalar": forms(curve, signed.s),
        "the nonce's hash": hashed(curve, signed.nonce_input),
        "the nonce": forms(curve, signed.r),
        "k*key": forms(curve, signed.k * signed.s),
    }


def agreeing(curve: Edwards, seed: bytes) -> Secrets:
    return stored(seed) | {"the shared secret": [number(curve.operations(seed)[3].answers[0])]}


def subjects(build: Build) -> Iterator[Subject]:
    curve = EDWARDS[build.curve]
    seed = curve.seeds[0]
    plain, long = (signing(curve, seed, Signed(curve, seed, message)) for message in (MESSAGE, LONG_MESSAGE))
    yield from (Subject(case, plain) for case in (*key_and_signing_cases(curve, seed), Case("keygen_begun", (seed,))))
    yield from (Subject(Case("sign_begun", (seed, LONG_MESSAGE, bytes([steps]))), long) for steps in (1, 2, 3))
    yield Subject(Case("stream_begun", (seed, LONG_MESSAGE)), long)
    yield from (Subject(case, signing(curve, seed, signed)) for case, signed in variants(curve, seed))
    agreed, (sign, ecdh) = agreeing(curve, seed), curve.operations(seed)[1::2]
    for case, secrets in ((sign, plain), (ecdh, agreed)):
        yield Subject(replace(case, entry=f"{case.entry}_in_slot"), secrets, wiped=True)
    yield from (Subject(case, agreed) for case in agreement_cases(curve, seed))


SUITE = Suite(
    "secrets25519",
    calls,
    subjects,
    quick="""
        m4         s          Curve25519
        m0         z          Curve25519
        m3         s          Curve25519
    """,
    more="""
        m4         z          Curve25519
        m4         3          Curve25519
        m4         default    Curve25519
        m0         s          Curve25519
        rv32       s          Curve25519
        rv32       z          Curve25519
        rv32       s-checked  Curve25519
        m33        s          Curve25519
        aarch64    3          Curve25519
    """,
    unoptimised="""
        m4         dev        Curve25519
        m4         dev-deps   Curve25519
        rv32       dev        Curve25519
    """,
)
