"""The sealed C library with its adapters."""

import tempfile
from dataclasses import replace
from pathlib import Path

from build import Build
from cases import Case
from flows.check import check
from flows.claims import FILE_BYTES, Claim, public, searched
from images import LIBRARY, archive, link_file, with_mbedtls
from reference import CURVES

# Each curve's name in the library, and its function in micro-ecc.
C_CURVES = {"P256": ("p256", "uECC_secp256r1"), "P384": ("p384", ""), "Secp256k1": ("secp256k1", "uECC_secp256k1")}
COMMON = "keygen keygen_steps sign ecdh ecdh_steps hardened_keygen hardened_sign hardened_ecdh"
BLINDED = "blinded_keygen blinded_sign blinded_ecdh"
SEC1 = f"{COMMON} {BLINDED} rfc6979 rfc6979_steps hedged secret_key_random_with secret_key_from_slice"
CURVE25519 = f"{COMMON} sign_steps ed25519_random_with x25519_random_with x25519_keygen x25519_keygen_steps"
UECC = "keygen sign blinded_sign blinded_ecdh"


def claims_by_entry(curve: str) -> dict[str, Claim]:
    builds = (Build.of(feature, curve, "m4", "s") for feature in ("secrets", "hardened"))
    return {claim.case.entry: claim for build in builds for claim in searched(build)}


def renamed(claim: Claim, entry: str) -> Claim:
    return replace(claim, case=replace(claim.case, entry=entry))


def c_claims(curve: str) -> tuple[list[Claim], list[str]]:
    """With the compiler's options that make entries.c have them."""
    known = claims_by_entry(curve)
    if curve not in C_CURVES:
        blinded = replace(known["x25519_keygen"], inputs=known["hardened_keygen"].inputs)
        others = [renamed(blinded, "hardened_x25519_keygen"), renamed(known["ecdh"], "tinycrypt_ecdh")]
        return [*(known[entry] for entry in CURVE25519.split()), *others], []
    (name, uecc), wanted = C_CURVES[curve], [known[entry] for entry in SEC1.split()]
    options = [f"-DCURVE={name}", f"-DSIZE={CURVES[curve].order_bytes}"]
    if uecc:
        wanted += [renamed(known[entry], f"uecc_{entry}") for entry in UECC.split()]
        wanted += [renamed(known["keygen"], "uecc_make_key")]
        wanted += [renamed(known["ecdh"], "tinycrypt_ecdh")] if curve == "P256" else []
        # With no generator it hedges with zeros, so the signature is not the case's.
        inputs = (public(bytes(FILE_BYTES)), *known["rfc6979"].inputs)
        wanted += [replace(known["rfc6979"], case=Case("uecc_sign_deterministic", ()), inputs=inputs)]
        options += [f"-DUECC={uecc}", f"-I{LIBRARY}/uecc", str(LIBRARY / "uecc/uECC.c")]
        options += [f"-DuECC_SUPPORTS_secp{bits}r1=0" for bits in (160, 192, 224)]
    return wanted, options


def check_linked(title: str, inputs: list[str | Path], wanted: list[Claim]) -> list[str]:
    """For the Cortex-M4, built through CMake and linked by GCC, as a C program has it."""
    library = archive("m4", "speed", ";".join([*(name for name, _ in C_CURVES.values()), "ed25519", "x25519"]))
    with tempfile.TemporaryDirectory() as folder:
        link_file("m4", [*inputs, library], [claim.case.entry for claim in wanted], Path(folder, "image"))
        return check(f"{title} m4", Path(folder, "image"), wanted)


def c_library() -> list[str]:
    sources = [Path(__file__).with_name("entries.c"), LIBRARY / "tinycrypt/tinycrypt.c"]
    faults = []
    for curve in (*C_CURVES, "Curve25519"):
        wanted, options = c_claims(curve)
        faults += check_linked(f"the C library {curve}", [*options, "-DCURVESMITH_TINYCRYPT_WRAP", *sources], wanted)
    # Through the core of Mbed TLS. It derives the nonce with its own HMAC, which does not wipe its frames.
    known = claims_by_entry("P256")
    wanted = [known["keygen"], replace(known["rfc6979"], residue=None), known["ecdh"]]
    return faults + check_linked("the PSA API P256", with_mbedtls(ours=True), wanted)
