"""The checked-in figures: recording them, and holding a new build against them and against the fixed limits."""

import json
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path

import costs
from build import Build, in_parallel
from costs import STEPPED, Figures

FILE = Path(__file__).with_name("figures.json")
TOLERANCE = 3.0
LONGEST_STEP = 60_000
STEP_OVERHEAD = 1.05
COMPACT_ECDH_STACK = 1024
CURVE448_CYCLES = {"keygen": 1_000_000, "sign": 1_100_000, "verify": 3_300_000, "ecdh": 2_700_000}

STEPS = Build("steps", "P256", "m4", "s")
BOOTLOADER = [Build("bootloader", "P256", "m4", opt) for opt in "sz"]
SIGNING = [Build("signing", "P256", "m4", opt) for opt in "3sz"]
SCHEMES = Build("schemes", "P256", "m4", "s")
PEER_SIGNING = [Build("rustcrypto_signing", "P256", "m4", opt) for opt in "3sz"]
P256 = [Build("curvesmith", "P256", cpu, opt) for cpu in ("m4", "m33-named", "m33", "m0", "rv32") for opt in "3sz"]
OTHER_CURVES = [
    *(Build("curvesmith", curve, "m4", opt) for curve in ("Secp256k1", "P384", "BrainpoolP256r1") for opt in "3sz"),
    *(Build("curvesmith", curve, "m4", "3") for curve in ("P521", "Secp160r1", "Glv174")),
    *(Build("curvesmith", curve, "m4", "s") for curve in ("K283", "K163")),
    Build("curvesmith", "K163", "m0", "s"),
]
CURVE25519 = [Build("curve25519", "Curve25519", cpu, opt) for cpu in ("m4", "m0", "rv32") for opt in "3sz"]
CURVE448 = [
    *(Build("curve448", "Curve448", "m4", opt) for opt in "3sz"),
    *(Build("curve448", "Curve448", cpu, "s") for cpu in ("m0", "rv32")),
]
DALEK = [
    Build("dalek", "Curve25519", *one) for one in (("m4", "3"), ("m4", "s"), ("m4", "z"), ("m0", "s"), ("rv32", "s"))
]
OURS = [*CURVE25519, *CURVE448, *P256, *SIGNING, STEPS, *BOOTLOADER, *OTHER_CURVES, SCHEMES]
MAIN = [
    *(build for build in P256 if build.opt in {"m4": "3sz", "m0": "sz", "rv32": "sz"}.get(build.cpu, "s")),
    STEPS,
    BOOTLOADER[0],
    *(build for build in CURVE25519 if build.cpu == "m4"),
    *SIGNING[1:],
    Build("curvesmith", "K163", "m4", "s"),
]

PEER_LIBRARIES = ("emill", "rustcrypto13", "rustcrypto")
PEERS = [
    *(Build(library, "P256", "m4", opt) for library in PEER_LIBRARIES for opt in "3sz"),
    *(Build(library, "P256", cpu, "s") for library in PEER_LIBRARIES[1:] for cpu in ("m0", "rv32")),
    *(Build("rustcrypto", curve, "m4", opt) for curve in ("Secp256k1", "P384") for opt in "3s"),
    *DALEK,
    *PEER_SIGNING,
]


def load() -> tuple[str, dict[Build, Figures]]:
    """The compiler's version, and the figures."""
    recorded = json.loads(FILE.read_text())
    return recorded["compiler"], {Build(*name.split()): figures for name, figures in recorded["builds"].items()}


def compiler() -> str:
    return " ".join(subprocess.check_output(["rustc", "--version"], text=True).split()[:2])


def measure_all(builds: list[Build]) -> Iterator[tuple[Build, Figures]]:
    for build, figures in zip(builds, in_parallel(costs.measure, builds), strict=True):
        print(f"{build}:", *(f"{name}={value}" for name, value in figures.items()), flush=True)
        yield build, figures


def update(*, peers: bool) -> None:
    """Measures this crate. The peers are measured if asked for, or if the file lacks them for this compiler."""
    version, old = load() if FILE.exists() else ("", {})
    kept = {} if peers or version != compiler() else {b: old[b] for b in old if b in PEERS}
    new = kept | dict(measure_all([build for build in OURS + PEERS if build not in kept]))
    builds = {str(build): new[build] for build in OURS + PEERS}
    FILE.write_text(json.dumps({"compiler": compiler(), "builds": builds}, indent=2) + "\n")


def limits(build: Build, figures: Figures, recorded: Figures, tolerance: float) -> Iterator[tuple[str, float, str]]:
    """A figure's name, its limit, and what the limit is."""
    for name in figures:
        yield name, recorded[name] * (1 + tolerance / 100), f"{tolerance:g}% above the recorded {recorded[name]:,}"
    if build == STEPS:
        for entry in STEPPED:
            yield f"{entry}_longest", LONGEST_STEP, "the limit for a step"
            yield f"{entry}_total", figures[entry] * STEP_OVERHEAD, "5% above the operation in one call"
    if build == SCHEMES:
        yield "verify_schnorr", figures["verify_ecdsa"] * 1.1, "10% above ECDSA"
    if build == CURVE448[0]:
        yield from ((entry, cycles, "the limit for Curve448") for entry, cycles in CURVE448_CYCLES.items())
    if build in P256 and build.opt == "z":
        yield "ecdh_stack", COMPACT_ECDH_STACK, "the limit for ECDH in the smallest build"
    if build == BOOTLOADER[0]:
        yield "verify_table", figures["verify"] / 2, "half of verification without a table"


def check(*, full: bool, tolerance: float) -> Iterable[str]:
    """The figures that pass a limit. The tolerance is in percent."""
    version, recorded = load()
    if version != compiler():
        print(f"The figures were recorded with {version}, and this is {compiler()}.")
    return [
        f"{build}: {name} is {figures[name]:,}, which is over {limit:,.0f} ({reason})"
        for build, figures in measure_all(OURS if full else MAIN)
        for name, limit, reason in limits(build, figures, recorded[build], tolerance)
        if figures[name] > limit
    ]
