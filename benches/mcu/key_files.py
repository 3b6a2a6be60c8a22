"""Writes DER and PEM as OpenSSL does, for the firmware to read and to be compared with."""

import base64

from reference import Curve

INTEGER, BITS, OCTETS, SEQUENCE, CONTEXT = 2, 3, 4, 0x30, 0xA0
EC_PUBLIC_KEY = "1.2.840.10045.2.1"


def item(tag: int, *parts: bytes) -> bytes:
    contents = b"".join(parts)
    length = len(contents).to_bytes(1 if len(contents) < 256 else 2)
    return bytes([tag, *([0x80 + len(length)] if len(contents) > 127 else [])]) + length + contents


def integer(number: int) -> bytes:
    return item(INTEGER, number.to_bytes(number.bit_length() // 8 + 1))


def identifier(dotted: str) -> bytes:
    first, second, *rest = map(int, dotted.split("."))
    digits = [
        arc >> shift & 0x7F | (0x80 if shift else 0)
        for arc in (40 * first + second, *rest)
        for shift in reversed(range(0, max(arc.bit_length(), 1), 7))
    ]
    return item(6, bytes(digits))


def pem(label: bytes, der: bytes) -> bytes:
    lines = b"".join(base64.b64encode(der[start : start + 48]) + b"\n" for start in range(0, len(der), 48))
    return b"-----BEGIN %s-----\n%s-----END %s-----\n" % (label, lines, label)


def secret_files(curve: Curve, d: int) -> dict[str, bytes]:
    """The key in each form that the crate writes."""
    name, public = identifier(curve.oid), item(CONTEXT + 1, item(BITS, b"\0", curve.sec1(d)))
    head = integer(1) + item(OCTETS, curve.scalar(d))
    sec1 = item(SEQUENCE, head, item(CONTEXT, name), public)
    algorithm = item(SEQUENCE, identifier(EC_PUBLIC_KEY), name)
    pkcs8 = item(SEQUENCE, integer(0), algorithm, item(OCTETS, item(SEQUENCE, head, public)))
    texts = {"sec1_pem": pem(b"EC PRIVATE KEY", sec1), "pkcs8_pem": pem(b"PRIVATE KEY", pkcs8)}
    return {"sec1_der": sec1, "pkcs8_der": pkcs8} | texts


def openssh(seed: bytes, public: bytes) -> bytes:
    """An Ed25519 key as `ssh-keygen` writes it, with no comment."""

    def strings(*parts: bytes) -> bytes:
        return b"".join(len(part).to_bytes(4) + part for part in parts)

    blob = strings(b"ssh-ed25519", public)
    secret = bytes(8) + blob + strings(seed + public, b"") + bytes(range(1, 6))
    head = b"openssh-key-v1\0" + strings(b"none", b"none", b"") + (1).to_bytes(4)
    return pem(b"OPENSSH PRIVATE KEY", head + strings(blob, secret))


def sized(file: bytes) -> bytes:
    """The firmware's `File`: a length in two bytes, and then the contents."""
    return len(file).to_bytes(2) + file
