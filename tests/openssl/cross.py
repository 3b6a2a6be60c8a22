"""Holds the `respond` example against OpenSSL on every curve of SEC 1's kind: each method of multiplication, compressed
points, ECDSA in both directions, and ECDH. `.ci/checks/interop` has the key files, and Curve25519.
"""

import argparse
import hashlib
import json
import random
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from libcrypto import Curve, Point

DECLARATIONS = [Path(__file__).resolve().parents[2] / f"src/curves/{file}.rs" for file in ("prime", "binary", "legacy")]
ALIASES = {"secp192r1": "prime192v1", "secp256r1": "prime256v1"}
# OpenSSL has no extension fields of odd characteristic. tests/properties.rs holds this curve against the model.
BEYOND_OPENSSL = {"oef186"}
HASHES = ("sha1", "sha224", "sha256", "sha384", "sha512")

Reply = dict[str, Any]
Ask = Callable[..., Reply]


def openssl_curve(name: str, declaration: str) -> Curve:
    """A curve with an identifier is OpenSSL's own. One without has the parameters of its declaration."""
    if "oid:" in declaration:
        return Curve.named(ALIASES.get(name, name))
    values = dict(re.findall(r"(\w+):(\w+\(.*?\)|[^,]*),", re.sub(r'[\s"]', "", declaration)))
    a, b, gx, gy, n = (int(values[key], 16) for key in ("a", "b", "gx", "gy", "n"))
    kind, *arguments = re.findall(r"\w+", values["field"])
    if kind == "Binary":
        return Curve.explicit("GF2m", sum(1 << int(power) for power in arguments), a, b, (gx, gy), n, int(values["h"]))
    p = int(arguments[0], 16)
    return Curve.explicit("GFp", p, a % p, b % p, (gx, gy), n, int(values["h"]))


def numbers(*digits: str) -> tuple[int, ...]:
    return tuple(int(number, 16) for number in digits)


def expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        sys.exit(f"{what}: the crate has {found}, and OpenSSL has {expected}")


def multiples(curve: Curve, ask: Ask, k: int, p: Point | None) -> int:
    """Returns the number of methods that agreed."""
    reply = ask("mul", k=k, px=p[0], py=p[1]) if p else ask("mul_base", k=k)
    expected = curve.multiply(k, p)
    for method, product in reply["methods"].items():
        expect(f"{method}, {k:x}·{p or 'G'}", product and numbers(*product), expected)
    return len(reply["methods"])


def protocols(curve: Curve, ask: Ask, draw: random.Random) -> None:
    d, other = (draw.randrange(1, curve.n) for _ in range(2))
    q, peer = curve.public(d), curve.public(other)
    for key in (ask("key_pair", d=d), ask("decode_point", sec1=curve.compress(q).hex())):
        expect("the public key", numbers(key["qx"], key["qy"]), q)

    name, message = draw.choice(HASHES), draw.randbytes(40)
    digest = hashlib.new(name, message).digest()
    ours = ask("rfc6979", d=d, hash=name, msg=message.hex())
    expect("our signature is good", True, curve.verifies(d, digest, *numbers(ours["r"], ours["s"])))
    r, s = curve.sign(d, digest)
    for signed in (digest, bytes([digest[0] ^ 1]) + digest[1:]):
        verdict = ask("ecdsa_verify", qx=q[0], qy=q[1], r=r, s=s, digest=signed.hex())
        expect(f"the verdict on ({r:x}, {s:x})", verdict["valid"], curve.verifies(d, signed, r, s))

    for cofactor in {False, curve.h > 1}:
        shared = curve.multiply(d * curve.h if cofactor else d, peer)
        reply = ask("ecdh", cofactor=cofactor, d=d, peer_x=peer[0], peer_y=peer[1])
        expect("the shared secret", reply["z"], shared and shared[0].to_bytes(curve.width).hex())


def cross(respond: "subprocess.Popen[str]", name: str, curve: Curve, rounds: int) -> int:
    """Returns the number of products that agreed. The first scalar is random, and the next six are edge cases."""

    def ask(op: str, **values: int | str) -> Reply:
        assert respond.stdin and respond.stdout
        wide = {key: value.to_bytes(80).hex() for key, value in values.items() if type(value) is int}
        print(json.dumps({"op": op, "curve": name, **values, **wide}), file=respond.stdin, flush=True)
        reply: Reply = json.loads(respond.stdout.readline())
        if "error" in reply and (op != "ecdsa_verify" or "valid" not in reply):
            sys.exit(f"{op} of {values}: {reply['error']}")
        return reply

    draw, products = random.Random(name), 0
    edges = dict(enumerate((curve.n - 1, 0, 1, 2, curve.n - 2, curve.n // 2), start=1))
    for index in range(rounds):
        k = edges.get(index, draw.randrange(curve.n))
        products += sum(multiples(curve, ask, k, p) for p in (None, curve.public(draw.randrange(1, curve.n))))
        protocols(curve, ask, draw)
    return products


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("respond", help="the program")
    parser.add_argument("--rounds", type=int, default=1, help="the number of scalars, and of keys, on each curve")
    options = parser.parse_args()
    source = "".join(path.read_text(encoding="utf-8") for path in DECLARATIONS)
    curves = re.findall(r'name: "(\w+)",(.*?)\}', source, re.DOTALL)
    assert curves and len(curves) == source.count("curve! {"), "a declaration was not understood"
    with subprocess.Popen([options.respond], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as respond:
        for name, declaration in curves:
            print(f"{name}: ", end="", flush=True)
            if name in BEYOND_OPENSSL:
                print("OpenSSL has no such field")
                continue
            products = cross(respond, name, openssl_curve(name, declaration), options.rounds)
            print(f"{products} products, the signatures and the shared secrets agree")


if __name__ == "__main__":
    main()
