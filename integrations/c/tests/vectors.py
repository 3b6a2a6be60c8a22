"""Writes the C tests' known answers to a header. They come from the emulator's model and `cryptography`."""

import hashlib
import sys
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "benches/mcu"))

from cases import Cases
from reference import CURVES, Curve

# What `counting` in check.c gives first.
HEDGE = bytes(range(32))
MESSAGE = bytes(range(200))
# A digest of SHA-512's length that is above every n.
ONES = b"\xff" * 64


def deterministic(curve: Curve, d: int, algorithm: str, digest: bytes) -> bytes:
    """The signature of RFC 6979 under any hash."""
    cases = Cases(curve)
    cases.hash, cases.digest = algorithm, digest
    return cases.signatures(d, cases.drbg(d)[0])[0]


def weierstrass(name: str) -> dict[str, bytes]:
    cases = Cases(curve := CURVES[name])
    d, k = cases.draw(), cases.draw()
    cases.choose_digest([d], [(d, HEDGE), (d, bytes(32))])
    public = curve.sec1(d)
    digests = {name: hashlib.new(name, MESSAGE).digest() for name in ("sha224", "sha256", "sha384")} | {"sha512": ONES}
    return {
        **{f"under_{name}": deterministic(curve, d, name, digests[name]) for name in digests if curve.n >> 255},
        "ones_reduced": curve.scalar(curve.leading_bits(ONES) % curve.n),
        "secret": curve.scalar(d),
        "nonce": curve.scalar(k),
        "order": curve.n.to_bytes(curve.order_bytes),
        "public": public,
        "compressed": bytes([2 | public[-1] & 1]) + curve.x(d),
        "digest": cases.digest,
        "signature": cases.signatures(d, k)[0],
        "der": encode_dss_signature(*curve.sign(d, k, cases.digest)),
        "rfc6979": cases.signatures(d, cases.drbg(d)[0])[0],
        "hedged": cases.signatures(d, cases.drbg(d, HEDGE)[0])[0],
        "hedged_with_zeros": cases.signatures(d, cases.drbg(d, bytes(32))[0])[0],
        "peer": curve.sec1(cases.peer),
        "shared": curve.x(d * cases.peer),
    }


def others() -> dict[str, bytes]:
    secret, other = hashlib.sha256(b"ours").digest(), hashlib.sha256(b"theirs").digest()
    signer, ours = Ed25519PrivateKey.from_private_bytes(secret), X25519PrivateKey.from_private_bytes(secret)
    peer = X25519PrivateKey.from_private_bytes(other).public_key()
    return {
        "message": MESSAGE,
        "ones": ONES,
        "sha224": hashlib.sha224(MESSAGE).digest(),
        "sha256": hashlib.sha256(MESSAGE).digest(),
        "sha384": hashlib.sha384(MESSAGE).digest(),
        "secret25519": secret,
        "ed25519_public": signer.public_key().public_bytes_raw(),
        "ed25519_signature": signer.sign(MESSAGE),
        "ed25519_of_nothing": signer.sign(b""),
        "x25519_public": ours.public_key().public_bytes_raw(),
        "x25519_peer": peer.public_bytes_raw(),
        "x25519_shared": ours.exchange(peer),
    }


def main() -> None:
    values = others()
    for curve in ("P256", "P384", "Secp256k1", "Secp160r1", "P192", "P224"):
        values |= {f"{curve.lower()}_{name}": value for name, value in weierstrass(curve).items()}
    literals = {name: "".join(f"\\x{byte:02x}" for byte in value) for name, value in values.items()}
    Path(sys.argv[1]).write_text("".join(f'#define known_{name} BYTES("{text}")\n' for name, text in literals.items()))


if __name__ == "__main__":
    main()
