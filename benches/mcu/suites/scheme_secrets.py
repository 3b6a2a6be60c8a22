"""BIP 340, hashing to curves, ristretto255 and the example of SPAKE2+: firmware/src/schemes.rs."""

from collections.abc import Iterator

import schemes
from build import Build
from cases import Case
from schemes import K1, SECRETS, SUITES
from suite import Secrets, Subject, Suite

# The caller holds the `Point` or the `Scalar` that it passes or gets, which nothing wipes.
HELD = "the point or the scalar"


def calls(_: Build) -> Iterator[Case]:
    # On secp256k1, the y of G is even and that of 6G is odd.
    for secret in (SECRETS[0], 1, 6):
        yield from schemes.on_secret(secret)


def forms(values: dict[str, int]) -> Secrets:
    """Each scalar and its negative, plain and in Montgomery's form."""
    return {name: [value * factor % K1.n for factor in (1, -1, 2**256, -(2**256))] for name, value in values.items()}


def subjects(_: Build) -> Iterator[Subject]:
    secret = SECRETS[0]
    signed, message = schemes.Schnorr(secret), secret.to_bytes(32)
    keys = forms(
        {"the key": secret, "the nonce": signed.k, "e*key": signed.e * signed.d, "the tweaked key": signed.tweaked}
    )
    yield from (Subject(case, keys | {"the masked key": [signed.masked]}) for case in schemes.schnorr_cases(secret))

    hashes = [(name, count * length) for name, length, _ in SUITES.values() for count in (1, 2)] + [("sha512", 64)]
    uniform = [int.from_bytes(schemes.expand(name, message, length)) for name, length in hashes]
    hashed = {"the message": [secret], "the uniform bytes": uniform}
    yield from (Subject(case, hashed, moved=[HELD]) for case in schemes.hashing_cases(message))
    yield from (Subject(case, {}, moved=[HELD]) for case in schemes.group_cases(secret))
    for case in schemes.spake2plus_cases():
        values = {"a scalar": [int.from_bytes(case.inputs[0])], "the key": [int.from_bytes(case.answers[0][:32])]}
        yield Subject(case, values, wiped=True)


# The entry points name their own curves, so that of a build plays no part.
SUITE = Suite(
    "scheme_secrets",
    calls,
    subjects,
    quick="m4 s P256",
    more="""
        m4    z        P256
        m4    3        P256
        m4    default  P256
        m0    z        P256
        m3    s        P256
        rv32  s        P256
    """,
    unoptimised="m4 dev P256",
)
