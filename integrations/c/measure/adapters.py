"""Each adapter beside what it replaces, on the Cortex-M4."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cases import Case, Cases
from edwards import CURVE25519
from images import HERE, LIBRARY, Figures, archive, measure, with_mbedtls
from reference import CURVES
from report import table, thousands

# No registry has these originals, so their figures were taken once, by `measure` on the same entry points. ../README.md
# gives their versions and options.
MICRO_ECC = Figures(6_648, [3_297_289, 3_869_976, 4_212_838, 3_294_090], [812, 876, 844, 772])
TINYCRYPT = {"P-256": Figures(3_768, [14_314_982], [836]), "Ed25519": Figures(14_524, [1_323_680], [3_600])}
# The flash and stack that the rest of MCUboot's `bootutil_img_validate` adds to the signature's check, beside the
# original and beside ours. That is SHA-256, the reading of the image, and the parsers.
REST_OF_MCUBOOT = {"P-256": ((3_212, 376), (3_376, 376)), "Ed25519": ((3_008, 256), (3_176, 256))}

SIZES = ("size", "speed")
OPERATIONS = ["Key generation", "Signing", "Verification", "ECDH"]
UECC_CURVES = [f"-DuECC_SUPPORTS_{name}=0" for name in ("secp160r1", "secp192r1", "secp224r1", "secp256k1")]
ROOM = bytes(96)


def p256_cases() -> list[Case]:
    """Key generation from the bytes drawn, deterministic signing, verification and ECDH."""
    cases = Cases(CURVES["P256"])
    d = cases.draw()
    keygen, _, verify, ecdh = cases.operations(d, cases.draw())
    return [keygen, cases.rfc6979(d), verify, ecdh]


def uecc_cases() -> list[Case]:
    """The first two are random, and so have no one answer."""
    _, sign, verify, ecdh = p256_cases()
    return [Case("keygen", (ROOM,)), Case("sign", (ROOM, *sign.inputs)), verify, ecdh]


def verifier_cases() -> dict[str, Case]:
    _, _, ed25519, _ = CURVE25519.operations(CURVE25519.seeds[0])
    return {"P-256": replace(p256_cases()[2], entry="verify_p256"), "Ed25519": replace(ed25519, entry="verify_ed25519")}


def sizes(*numbers: int) -> list[str]:
    return [f"{number:,}" for number in numbers]


def four_operations(rows: dict[str, Figures]) -> str:
    return table(
        ["P-256"],
        [*OPERATIONS, "Flash", "Stack, signing", "Stack, verification", "Stack, ECDH"],
        ([name, *map(thousands, one.instructions), *sizes(one.flash, *one.stacks[1:])] for name, one in rows.items()),
    )


def beyond(limits: Iterable[tuple[str, int, float]]) -> Iterator[str]:
    return (f"{name} is {value:,}, and may be {limit:,.0f}" for name, value, limit in limits if value > limit)


def uecc() -> tuple[str, Iterable[str]]:
    def ours(optimize: str, *options: str) -> Figures:
        sources = [HERE / "uecc.c", LIBRARY / "uecc/uECC.c", archive("m4", optimize)]
        return measure([f"-I{LIBRARY}/uecc", *UECC_CURVES, *options, *sources], uecc_cases())

    rows = {"micro-ecc": MICRO_ECC} | {f"`{size}`": ours(size) for size in SIZES}
    rows |= {f"`{size}`, hardened": ours(size, "-DCURVESMITH_UECC_HARDENED") for size in SIZES}
    small = rows["`size`"]
    limits = [
        ("uECC's flash", small.flash, 12 * 1024),
        ("the stack of uECC_sign", small.stacks[1], 2304),
        ("the stack of uECC_shared_secret", small.stacks[3], 1200),
        ("the instructions of uECC_shared_secret", small.instructions[3], 0.4 * MICRO_ECC.instructions[3]),
    ]
    return four_operations(rows), beyond(limits)


def tinycrypt() -> tuple[str, Iterable[str]]:
    rows, fastest = [], {}
    for scheme, case in verifier_cases().items():
        sources, curve = [HERE / "tinycrypt.c", LIBRARY / "tinycrypt/tinycrypt.c"], scheme.replace("-", "").lower()
        beside_original, beside_ours = REST_OF_MCUBOOT[scheme]
        builds = [("MCUboot's own", TINYCRYPT[scheme], beside_original)]
        for size in SIZES:
            builds.append((f"`{size}`", measure([*sources, archive("m4", size, curve)], [case]), beside_ours))
        for name, one, (flash, stack) in builds:
            rows.append([scheme, name, thousands(*one.instructions), *sizes(one.flash + flash, one.stacks[0] + stack)])
        fastest[scheme] = builds[-1][1].instructions[0]
    limits = [("the instructions of uECC_verify", fastest["P-256"], TINYCRYPT["P-256"].instructions[0] / 20)]
    return table(["Signature", "Curve code"], ["Verification", "Flash", "Stack"], rows), beyond(limits)


def psa() -> tuple[str, Iterable[str]]:
    rows = {"Mbed TLS's own": measure(with_mbedtls(ours=False), p256_cases())}
    rows |= {f"`{size}`": measure([*with_mbedtls(ours=True), archive("m4", size)], p256_cases()) for size in SIZES}
    return four_operations(rows), ()
