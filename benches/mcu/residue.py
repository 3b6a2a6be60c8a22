"""Searches the emulated stack, after an operation has returned, for pieces of its secrets."""

from collections import defaultdict

from build import Build
from cases import Case, Cases
from emulator import STACK_TOP, STORE, Tracer
from image import demangle
from reference import CURVES, PrimePowerField

WORD = 0xFFFF_FFFF


def forms(name: str, value: int, modulus: int) -> dict[str, int]:
    """A residue and its negative, each plain and in Montgomery's form."""
    radix = 1 << (32 * -(-modulus.bit_length() // 32))
    return {
        name: value % modulus,
        f"-{name}": -value % modulus,
        f"{name} in Montgomery form": value * radix % modulus,
        f"-{name} in Montgomery form": -value * radix % modulus,
    }


def signing_secrets(cases: Cases, d: int, k: int) -> dict[str, int]:
    """Beside a signature, each of these gives the key away."""
    n, (r, s) = cases.curve.n, cases.curve.sign(d, k, cases.digest)
    values = {"key": d, "nonce": k, "1/nonce": pow(k, -1, n), "r*key": r * d, "(e + r*key)": s * k}
    return {form: number for name, value in values.items() for form, number in forms(name, value, n).items()}


def subjects(cases: Cases, d: int, k: int) -> list[tuple[Case, dict[str, int]]]:
    """Each call, with the numbers that it must not leave behind."""
    curve, (keygen, sign, _, ecdh) = cases.curve, cases.operations(d, k)
    key, x = forms("key", d, curve.n), int.from_bytes(ecdh.answers[0])
    prime = isinstance(curve.field, PrimePowerField) and curve.field.degree == 1
    shared = forms("shared secret", x, curve.field.size) if prime else {"shared secret": x}
    nonce, states = cases.drbg(d)
    generator = {
        f"RFC 6979 state {index}{padded}": int.from_bytes(bytes(byte ^ pad for byte in state))
        for index, state in enumerate(states)
        for padded, pad in (("", 0), (" xor ipad", 0x36), (" xor opad", 0x5C))
    }
    whole = [
        (keygen, key),
        (sign, signing_secrets(cases, d, k)),
        (cases.rfc6979(d), generator | signing_secrets(cases, d, nonce)),
        (ecdh, key | shared),
    ]
    return [*whole, *((case.stepped(), secrets) for case, secrets in whole)]


def pieces(secrets: dict[str, int]) -> dict[bytes, str]:
    """Every run of 32 bits in each secret, and its complement, as a regular recoding's digits are; and its bytes."""
    found = {}
    for name, value in secrets.items():
        for shift in range(value.bit_length() - 31):
            word = value >> shift & WORD
            found[word.to_bytes(4, "little")] = found[(word ^ WORD).to_bytes(4, "little")] = name
            if shift % 8 == 0:
                found[word.to_bytes(4, "big")] = name
    return found


def last_writers(tracer: Tracer, trace: bytes, addresses: set[int]) -> str:
    """The functions that last stored at these words."""
    events, wanted, writers = memoryview(trace).cast("I"), {STORE | address for address in addresses}, set()
    for position in reversed(range(len(events))):
        if (word := events[position] & ~3) in wanted:
            wanted.remove(word)
            writers.add(tracer.symbol_before(trace, position))
            if not wanted:
                break
    return ", ".join(sorted(set(map(demangle, writers))))


def search(tracer: Tracer, case: Case, secrets: dict[str, int]) -> list[str]:
    trace, stack, wanted = tracer.trace(case), tracer.used_stack(), pieces(secrets)
    words = defaultdict[str, set[int]](set)
    for offset in range(len(stack)):
        if name := wanted.get(stack[offset : offset + 4]):
            words[name].add((STACK_TOP - len(stack) + offset) & ~3)
    return [
        f"{case.entry} leaves {len(found)} words of {name}, {STACK_TOP - min(found)} bytes down,"
        f" from {last_writers(tracer, trace, found)}"
        for name, found in words.items()
    ]


def residue(build: Build) -> list[str]:
    cases = Cases(CURVES[build.curve])
    d, k = cases.draw(), cases.draw()
    cases.choose_digest([d])
    calls, planted = subjects(cases, d, k), Case("planted_copy", (cases.curve.scalar(d),))
    tracer = Tracer(build.image([planted.entry, *(case.entry for case, _ in calls)]))
    found = [line for case, secrets in calls for line in search(tracer, case, secrets)]
    if not search(tracer, planted, {"key": d}):
        found.append("the search missed a planted copy")
    print(f"{build}: {len(calls)} operations, {len(found)} findings", flush=True)
    return [f"{build}: {line}" for line in found]
