"""Checks that linked firmware takes the same branches and touches the same addresses for every secret."""

import bisect
from collections import defaultdict

from build import Build
from cases import Case, Cases
from cycles import disassemble
from emulator import LOAD, Tracer
from image import Image, demangle
from reference import CURVES

# One curve of each field type and of each family, and P-256, which has kernels of its own.
DEFAULT_CURVES = ("P256", "Secp128r1", "Glv174", "P192", "Oef186", "K163", "B163")
METHODS = ("mul", "mul_ladder", "mul_window", "mul_base", "mul_base_comb", "mul_table")
FAMILY_METHODS = {"Glv": ("mul_glv_window",), "Koblitz": ("mul_tau_window",)}
# The entries that leak, and what the check must find in each.
CONTROLS = {"mul_wnaf_vartime": "a branch", "planted_lookup": "an address"}
LONG_PRODUCTS = ("umull", "umlal", "smull", "smlal", "umaal")


def calls(curve_name: str) -> dict[str, list[Case]]:
    """For each entry point, calls that differ in their secrets alone."""
    curve = CURVES[curve_name]
    cases, n, middle = Cases(curve), curve.n, 1 << (curve.n.bit_length() // 2)
    # The pairs are unrelated, opposite, adjacent and equal, so that they also reach every case of the group law.
    pairs = [(cases.draw(), cases.draw()), (1, n - 1), (n - 1, n - 2), (middle, middle), (n - 2, 1)]
    cases.choose_digest([d for d, _ in pairs])
    found = []
    for index, (d, k) in enumerate(pairs):
        basic = [case for case in cases.operations(d, k) if case.entry != "verify"]
        found += [*basic, cases.scalar_arithmetic(d, k), cases.point_arithmetic(d, k), cases.planted_lookup(d)]
        # These spend nearly all their time in the multiplications above, so they take fewer secrets.
        if index < 3:
            found += [cases.rfc6979(d), cases.ecmqv(d, k), *cases.ecies(d, k)]
            found += [case.stepped() for case in (*basic, cases.rfc6979(d))]
            found += [cases.key_file(d)] if curve.has_oid else []
    scalars = [pairs[0][0], 0, 1, n - 1]
    found += [cases.method(entry, k) for entry in METHODS + FAMILY_METHODS.get(curve.family, ()) for k in scalars]
    found += [cases.method("mul_wnaf_vartime", k) for k in (1, 2)]
    found.append(cases.scalar_arithmetic(0, 0))
    by_entry = defaultdict[str, list[Case]](list)
    for case in found:
        by_entry[case.entry].append(case)
    return by_entry


def first_leak(tracer: Tracer, cases: list[Case]) -> str | None:
    """The first place where a call's trace parts from that of the first call."""
    expected = tracer.trace(cases[0])
    for case in cases[1:]:
        if (trace := tracer.trace(case)) != expected:
            common = range(min(len(trace), len(expected)) // 4)
            at = bisect.bisect_left(common, True, key=lambda i: trace[: 4 * i + 4] != expected[: 4 * i + 4])
            accesses = all(int.from_bytes(one[4 * at : 4 * at + 4], "little") >= LOAD for one in (trace, expected))
            return f"{'an address' if accesses else 'a branch'} in {demangle(tracer.symbol_before(trace, at))}"
    return None


def leaks(build: Build) -> list[str]:
    by_entry, faults = calls(build.curve), []
    tracer = Tracer(build.image(by_entry))
    for entry, cases in by_entry.items():
        leak = first_leak(tracer, cases)
        if entry in CONTROLS and not (leak or "").startswith(CONTROLS[entry]):
            faults.append(f"{build}: the check missed {CONTROLS[entry]} in {entry}, and found {leak}")
        elif entry not in CONTROLS and leak:
            faults.append(f"{build}: {entry} has {leak} that depends on a secret")
    print(f"{build}: {len(by_entry) - len(CONTROLS)} operations, {len(faults)} faults", flush=True)
    return faults


def long_products(image: Image) -> set[str]:
    """The functions with a 64-bit product, which the Cortex-M3 finishes early on small operands."""
    return {
        demangle(image.symbol_at(address))
        for address, code in image.thumb_code()
        if any(mnemonic.startswith(LONG_PRODUCTS) for mnemonic, _ in disassemble(code))
    }


def early_exits(build: Build) -> list[str]:
    """A Cortex-M3 image must have no long multiplication at all. A Cortex-M4 image shows that the search finds them."""
    found = long_products(build.image(calls(build.curve)))
    print(f"{build}: {len(found)} functions with a long multiplication", flush=True)
    if build.cpu == "m3":
        return [f"{build}: a long multiplication in {function}" for function in sorted(found)]
    return [] if found else [f"{build}: the search for long multiplications found none"]
