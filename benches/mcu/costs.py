"""Measures the cycles, flash and stack of a build. Each figure is over the same four random keys."""

import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

import schemes
from build import Build
from cases import OPERATIONS, Case, Cases
from edwards import EDWARDS, forged
from emulator import Cost, Meter
from image import Image, demangle
from reference import CURVES

Figures = dict[str, int]

STEPPED = ("keygen", "sign", "rfc6979", "verify", "ecdh")
SCHEMES = {
    "schnorr_keygen": "BIP 340: key generation",
    "schnorr_sign": "BIP 340: signing",
    "verify_schnorr": "BIP 340: verification",
    "verify_ecdsa": "ECDSA on secp256k1: verification, from a compressed key",
    **{
        f"hash_to_{curve.lower()}": f"Hashing to {curve}"
        for curve in ("P256", "P384", "P521", "Secp256k1", "Ristretto255")
    },
    "ristretto255_mul_base": "ristretto255: k·G",
    "ristretto255_mul": "ristretto255: k·P",
    "p256_mul_add": "P-256: a·P + b·Q",
}


def samples(build: Build) -> tuple[Cases, list[tuple[int, int]]]:
    """The curve's cases, and pairs of a key and a nonce."""
    cases = Cases(CURVES[build.curve])
    return cases, [(cases.draw(), cases.draw()) for _ in range(4)]


def run_all(image: Image, forge: Callable[[Case], Case], calls: Iterable[Case]) -> dict[str, list[Cost]]:
    """The costs by entry point. Each way to verify must also refuse a forgery."""
    meter, costs = Meter(image), defaultdict[str, list[Cost]](list)
    for case in calls:
        if image.static_ram and case.entry not in costs:
            # A peer fills its tables at the first call, which is not counted.
            meter.run(case)
        if case.entry.startswith("verify") and case.entry not in costs:
            meter.run(forge(case))
        costs[case.entry].append(meter.measure(case))
    return costs


def mean_cycles(costs: list[Cost]) -> int:
    return round(statistics.mean(cost.cycles for cost in costs))


def totals(build: Build, image: Image, costs: dict[str, list[Cost]]) -> Figures:
    """The figures that the four operations have on every curve."""
    return {entry: mean_cycles(costs[entry]) for entry in OPERATIONS} | {
        "flash": image.flash,
        "verify_flash": build.image(["verify"]).flash,
        "stack": max(cost.stack for entry in OPERATIONS for cost in costs[entry]),
        **{f"{entry}_stack": max(cost.stack for cost in costs[entry]) for entry in ("verify", "ecdh")},
    }


def operations(build: Build) -> Figures:
    (cases, secrets), image = samples(build), build.image(OPERATIONS)
    costs = run_all(image, cases.forged, (case for d, k in secrets for case in cases.operations(d, k)))
    return totals(build, image, costs) | {"static_ram": image.static_ram}


def steps(build: Build) -> Figures:
    """Each operation in one call, and in steps: their total, their number, the longest, and the stack."""
    cases, secrets = samples(build)
    cases.choose_digest([d for d, _ in secrets])
    whole = [case for d, k in secrets for case in (*cases.operations(d, k), cases.rfc6979(d))]
    calls = whole + [case.stepped() for case in whole]
    costs, figures = run_all(build.image({case.entry for case in calls}), cases.forged, calls), Figures()
    for entry in STEPPED:
        stepped = costs[f"{entry}_steps"]
        figures |= {
            entry: mean_cycles(costs[entry]),
            f"{entry}_total": mean_cycles(stepped),
            f"{entry}_steps": max(len(cost.steps) for cost in stepped),
            f"{entry}_longest": max(step for cost in stepped for step in cost.steps),
            f"{entry}_stack": max(cost.stack for cost in stepped),
        }
    return figures


def alone(build: Build, cases: Cases, calls: Sequence[Case]) -> Figures:
    """One entry point, in an image of its own."""
    entry = calls[0].entry
    image = build.image([entry])
    costs = run_all(image, cases.forged, calls)[entry]
    stack = max(cost.stack for cost in costs)
    return {entry: mean_cycles(costs), f"{entry}_flash": image.flash, f"{entry}_stack": stack}


def bootloader(build: Build) -> Figures:
    """Each way to verify, with one key."""
    (cases, secrets), figures = samples(build), Figures()
    ways = [(cases.operations(cases.peer, k)[2], cases.verify_der(k), cases.verify_table(k)) for _, k in secrets]
    for calls in zip(*ways, strict=True):
        figures |= alone(build, cases, calls)
    return figures


def signing(build: Build) -> Figures:
    """Signing a digest with a given nonce, and a message with the nonce of RFC 6979."""
    cases, secrets = samples(build)
    given = alone(build, cases, [cases.operations(d, k)[1] for d, k in secrets])
    derived = alone(build, cases, [cases.sign_message(d) for d, _ in secrets])
    return given | derived | {"static_ram": build.image(["sign_message"]).static_ram}


def on_edwards(build: Build) -> Figures:
    """The four operations on Curve25519 or Curve448. Signing is what lies between two pauses, after the key is made."""
    curve, image = EDWARDS[build.curve], build.image(OPERATIONS)
    costs = run_all(image, forged, (case for seed in curve.seeds for case in curve.operations(seed)))
    return totals(build, image, costs) | {
        "sign": round(statistics.mean(cost.steps[0] for cost in costs["sign"])),
        "ecdh_flash": build.image(["ecdh"]).flash,
    }


def other_schemes(build: Build) -> Figures:
    """Each call of firmware/src/schemes.rs in an image of its own. If it pauses, only the time between counts."""
    by_entry, figures = defaultdict[str, list[Case]](list), Figures()
    for secret in schemes.SECRETS:
        for case in (*schemes.on_secret(secret), *schemes.verifications(secret)):
            by_entry[case.entry].append(case)
    for entry in SCHEMES:
        image = build.image([entry])
        costs = run_all(image, forged, by_entry[entry])[entry]
        figures |= {
            entry: round(statistics.mean(cost.steps[0] if cost.steps else cost.cycles for cost in costs)),
            f"{entry}_flash": image.flash,
            f"{entry}_stack": max(cost.stack for cost in costs),
        }
    return figures


# The features of the firmware that measure something else than the four operations on a curve of SEC 1.
USES = {"steps": steps, "bootloader": bootloader, "signing": signing, "schemes": other_schemes} | dict.fromkeys(
    ("curve25519", "curve448", "dalek"), on_edwards
)
USES["rustcrypto_signing"] = signing


def measure(build: Build) -> Figures:
    return USES.get(build.feature, operations)(build)


def profile(build: Build) -> str:
    """The functions in which each of the four operations spends the most cycles."""
    if build.curve in CURVES:
        cases, secrets = samples(build)
        calls = cases.operations(*secrets[0])
    else:
        calls = EDWARDS[build.curve].operations(EDWARDS[build.curve].seeds[0])
    meter, lines = Meter(build.image(OPERATIONS)), []
    for case in calls:
        cost = meter.measure(case)
        lines.append(f"  {case.entry}: {cost.cycles:,}")
        for symbol, cycles in cost.profile.most_common(8):
            lines.append(f"    {cycles:>11,} in {cost.calls[symbol]:>6,} calls  {demangle(symbol)[:120]}")
    return "\n".join(lines)
