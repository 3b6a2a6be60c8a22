"""The keys and protocols of Ed25519 and X25519: firmware/src/curve25519."""

import base64
from collections.abc import Iterator
from dataclasses import replace

from build import Build
from cases import Case
from curve25519 import MESSAGE, SEEDS, L, Signed, clamped, montgomery, number, operations, sha512
from key_files import OCTETS, SEQUENCE, identifier, integer, item, openssh, pem
from suite import Secrets, Subject, Suite

OIDS = {"ed25519": "1.3.101.112", "x25519": "1.3.101.110"}
DIGEST, CONTEXT, HEDGE = sha512(MESSAGE), MESSAGE[::-1], sha512(b"hedge")[:32]
# With the prefix of the key it is more than a block, so that both taking it in and finishing compress a secret.
LONG_MESSAGE = (MESSAGE * 4)[:100]


def key_cases(kind: str, seed: bytes) -> list[Case]:
    der = item(SEQUENCE, integer(0), item(SEQUENCE, identifier(OIDS[kind])), item(OCTETS, item(OCTETS, seed)))
    file = pem(b"PRIVATE KEY", der)
    return [
        Case(f"{kind}_random_with", (seed,)),
        Case(f"{kind}_from_slice", (seed,)),
        Case(f"{kind}_from_der", (der,)),
        Case(f"{kind}_from_pem", (file,)),
        Case(f"{kind}_to_pem", (seed,), (file,)),
    ]


def signing_cases(seed: bytes) -> list[Case]:
    keygen, sign, _, _ = operations(seed)
    from_openssh = Case("ed25519_from_openssh", (openssh(seed, keygen.answers[0]),))
    return [keygen, keygen.stepped(), sign, sign.stepped(), *key_cases("ed25519", seed), from_openssh]


def prehash_case(seed: bytes) -> Case:
    return Case("sign_prehash", (seed, DIGEST, CONTEXT), (Signed(seed, DIGEST, CONTEXT).signature,))


def hedged_case(seed: bytes) -> Case:
    return Case("sign_hedged", (seed, MESSAGE, HEDGE), (Signed(seed, MESSAGE, hedge=HEDGE).signature,))


def agreement_cases(seed: bytes) -> list[Case]:
    keygen, ecdh = Case("x25519_keygen", (seed,), (montgomery(clamped(seed)),)), operations(seed)[3]
    return [keygen, keygen.stepped(), ecdh, ecdh.stepped(), *key_cases("x25519", seed)]


def calls(_: Build) -> Iterator[Case]:
    # X25519 uses the bytes as they are, so the last two make the ladder exchange its points seldom and always.
    for seed in (SEEDS[0], bytes(31) + b"\1", b"\x55" * 32):
        yield from (*signing_cases(seed), prehash_case(seed), hedged_case(seed), *agreement_cases(seed))


def forms(value: int) -> list[int]:
    """A scalar and its negative, each plain and in Montgomery's form."""
    return [value * factor % L for factor in (1, -1, 2**256, -(2**256))]


def schedule(block: bytes) -> int:
    """The words into which SHA-512 expands a block (FIPS 180-4, section 6.4.2). Any 16 in a row give it back."""

    def sigma(x: int, first: int, second: int, shift: int) -> int:
        return (x | x << 64) >> first ^ (x | x << 64) >> second ^ x >> shift

    w = [int.from_bytes(block[start : start + 8]) for start in range(0, 128, 8)]
    for t in range(16, 80):
        w.append((sigma(w[t - 2], 19, 61, 6) + w[t - 7] + sigma(w[t - 15], 1, 8, 7) + w[t - 16]) % 2**64)
    return sum(word << 64 * place for place, word in enumerate(w[16:]))


def hashed(data: bytes) -> list[int]:
    """A secret's hash in both byte orders, and the schedule of its first block."""
    block = (data + b"\x80").ljust(112, b"\0") + (8 * len(data)).to_bytes(16)
    return [number(sha512(data)), int.from_bytes(sha512(data)), schedule(block)]


def stored(seed: bytes) -> Secrets:
    texts = [base64.b64encode(seed[start:]) for start in range(3)]
    return {"the key": [number(seed), int.from_bytes(seed)], "the key in base64": [*map(int.from_bytes, texts)]}


def signing(seed: bytes, signed: Signed) -> Secrets:
    return stored(seed) | {
        "the key's hash": hashed(seed),
        "the key's scalar": forms(signed.s),
        "the nonce's hash": hashed(signed.nonce_input),
        "the nonce": forms(signed.r),
        "k*key": forms(signed.k * signed.s),
    }


def agreeing(seed: bytes) -> Secrets:
    return stored(seed) | {"the shared secret": [number(operations(seed)[3].answers[0])]}


def subjects(_: Build) -> Iterator[Subject]:
    seed = SEEDS[0]
    plain, long = (signing(seed, Signed(seed, message)) for message in (MESSAGE, LONG_MESSAGE))
    yield from (Subject(case, plain) for case in (*signing_cases(seed), Case("keygen_begun", (seed,))))
    yield from (Subject(Case("sign_begun", (seed, LONG_MESSAGE, bytes([steps]))), long) for steps in (1, 2, 3))
    yield Subject(prehash_case(seed), signing(seed, Signed(seed, DIGEST, CONTEXT)))
    yield Subject(hedged_case(seed), signing(seed, Signed(seed, MESSAGE, hedge=HEDGE)))
    agreed, (sign, ecdh) = agreeing(seed), operations(seed)[1::2]
    for case, secrets in ((sign, plain), (ecdh, agreed)):
        yield Subject(replace(case, entry=f"{case.entry}_in_slot"), secrets, wiped=True)
    yield from (Subject(case, agreed) for case in agreement_cases(seed))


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
        m4         s-small    Curve25519
        m0         s          Curve25519
        m0         z-small    Curve25519
        m0         s-small    Curve25519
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
