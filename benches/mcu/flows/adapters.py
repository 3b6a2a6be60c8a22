"""The sealed C library with its micro-ecc adapter."""

import subprocess
import tempfile
from dataclasses import replace
from pathlib import Path

from build import FIRMWARE, Build
from cases import Case
from flows.check import check
from flows.claims import FILE_BYTES, Claim, public, searched
from reference import CURVES, ROOT

LIBRARY = ROOT / "integrations/c"
M4_FLAGS = "-mthumb -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16"
# Each curve's name in the library, and its function in micro-ecc.
C_CURVES = {"P256": ("p256", "uECC_secp256r1"), "P384": ("p384", ""), "Secp256k1": ("secp256k1", "uECC_secp256k1")}
COMMON = "keygen keygen_steps sign ecdh ecdh_steps hardened_keygen hardened_sign hardened_ecdh"
SEC1 = f"{COMMON} rfc6979 rfc6979_steps hedged secret_key_random_with secret_key_from_slice"
CURVE25519 = f"{COMMON} sign_steps ed25519_random_with x25519_random_with x25519_keygen x25519_keygen_steps"
UECC = "keygen sign hardened_sign ecdh"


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
        return [*(known[entry] for entry in CURVE25519.split()), renamed(blinded, "hardened_x25519_keygen")], []
    (name, uecc), wanted = C_CURVES[curve], [known[entry] for entry in SEC1.split()]
    options = [f"-DCURVE={name}", f"-DSIZE={CURVES[curve].order_bytes}"]
    if uecc:
        wanted += [renamed(known[entry], f"uecc_{entry}") for entry in UECC.split()]
        wanted += [renamed(known["keygen"], "uecc_make_key")]
        # With no generator it hedges with zeros, so the signature is not the case's.
        inputs = (public(bytes(FILE_BYTES)), *known["rfc6979"].inputs)
        wanted += [replace(known["rfc6979"], case=Case("uecc_sign_deterministic", ()), inputs=inputs)]
        options += [f"-DUECC={uecc}", f"-I{LIBRARY}/uecc", str(LIBRARY / "uecc/uECC.c")]
        options += [f"-DuECC_SUPPORTS_secp{bits}r1=0" for bits in (160, 192, 224)]
    return wanted, options


def c_library() -> list[str]:
    """For the Cortex-M4, built through CMake and linked by GCC, as a C program has it."""
    folder, faults = ROOT / "target/c/secrets", []
    curves = ";".join([*(name for name, _ in C_CURVES.values()), "ed25519", "x25519"])
    settings = [
        f"--toolchain={LIBRARY}/tests/arm.cmake",
        f"-DCMAKE_C_FLAGS={M4_FLAGS}",
        f"-DCURVESMITH_CURVES={curves}",
    ]
    for arguments in (["-S", LIBRARY, "-B", folder, *settings], ["--build", folder, "--target", "curvesmith_cargo"]):
        subprocess.run(["cmake", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)
    for curve in (*C_CURVES, "Curve25519"):
        wanted, options = c_claims(curve)
        command = ["arm-none-eabi-gcc", *M4_FLAGS.split(), "-Os", "-Wall", "-Wextra", "-Werror", "-nostartfiles"]
        command += [f"-I{LIBRARY}/include", f"-T{FIRMWARE}/link.ld", "-Wl,--gc-sections,-z,noexecstack,--entry=keygen"]
        with tempfile.TemporaryDirectory() as temporary:
            image, sources = (
                Path(temporary, "image"),
                [Path(__file__).with_name("entries.c"), folder / "libcurvesmith.a"],
            )
            subprocess.run([*command, *options, *sources, "-o", image], check=True)
            faults += check(f"the C library {curve} m4", image, wanted)
    return faults
