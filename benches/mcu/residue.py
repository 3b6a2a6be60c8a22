"""Searches the emulated stack, after an operation has returned, for pieces of its secrets."""

from collections import defaultdict

from build import Build
from cases import Case, Cases
from emulator import STACK_TOP, STORE, Tracer
from image import demangle
from reference import CURVES, PrimePowerField

WORD = 0xFFFF_FFFF
# A function may push a register that holds a word of a secret, and no Rust code can wipe that.
STRAY_WORDS = 2
# It is returned by value, and a move leaves a copy.
RESULT = "the shared secret"


Secrets = dict[str, list[int]]


def forms(value: int, modulus: int) -> list[int]:
    """A residue and its negative, each plain and in Montgomery's form."""
    radix = 1 << (32 * -(-modulus.bit_length() // 32))
    return [value * factor % modulus for factor in (1, -1, radix, -radix)]


def signing_secrets(cases: Cases, d: int, k: int) -> Secrets:
    """Beside a signature, each of these gives the key away."""
    n, (r, s) = cases.curve.n, cases.curve.sign(d, k, cases.digest)
    values = {"the key": d, "the nonce": k, "1/nonce": pow(k, -1, n), "r*key": r * d, "e + r*key": s * k}
    return {name: forms(value, n) for name, value in values.items()}


def subjects(cases: Cases, d: int, k: int) -> list[tuple[Case, Secrets]]:
    """Each call, with the numbers that it must not leave behind."""
    curve, (keygen, sign, _, ecdh) = cases.curve, cases.operations(d, k)
    key, x = {"the key": forms(d, curve.n)}, int.from_bytes(ecdh.answers[0])
    prime = isinstance(curve.field, PrimePowerField) and curve.field.degree == 1
    shared = {RESULT: forms(x, curve.field.size) if prime else [x]}
    nonce, states = cases.drbg(d)
    # HMAC keeps its key XORed with each of two pads.
    padded = [int.from_bytes(bytes(byte ^ pad for byte in state)) for state in states for pad in (0, 0x36, 0x5C)]
    generator = {"the state of RFC 6979": padded}
    whole = [
        (keygen, key),
        (sign, signing_secrets(cases, d, k)),
        (cases.rfc6979(d), generator | signing_secrets(cases, d, nonce)),
        (ecdh, key | shared),
    ]
    return [*whole, *((case.stepped(), secrets) for case, secrets in whole)]


def pieces(secrets: Secrets) -> dict[bytes, str]:
    """Every run of 32 bits in each secret, and its complement, as a regular recoding's digits are; and its bytes."""
    found = {}
    for name, value in ((name, value) for name, values in secrets.items() for value in values):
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


def search(tracer: Tracer, case: Case, secrets: Secrets) -> dict[str, int]:
    """The number of words on the stack that hold a piece of each secret. It prints where they came from."""
    trace, stack, wanted = tracer.trace(case), tracer.used_stack(), pieces(secrets)
    words = defaultdict[str, set[int]](set)
    for offset in range(len(stack)):
        if name := wanted.get(stack[offset : offset + 4]):
            words[name].add((STACK_TOP - len(stack) + offset) & ~3)
    for name, found in words.items():
        print(f"  {case.entry} leaves {len(found)} words of {name}, from {last_writers(tracer, trace, found)}")
    return {name: len(found) for name, found in words.items()}


def residue(build: Build) -> list[str]:
    cases = Cases(CURVES[build.curve])
    d, k = cases.draw(), cases.draw()
    cases.choose_digest([d])
    calls, planted = subjects(cases, d, k), Case("planted_copy", (cases.curve.scalar(d),))
    tracer = Tracer(build.image([planted.entry, *(case.entry for case, _ in calls)]))
    faults = [
        f"{build}: {case.entry} leaves {count} words of {name} on the stack"
        for case, secrets in calls
        for name, count in search(tracer, case, secrets).items()
        if name != RESULT and count > STRAY_WORDS
    ]
    if search(tracer, planted, {"the key": [d]}).get("the key", 0) <= STRAY_WORDS:
        faults.append(f"{build}: the search missed a planted copy")
    print(f"{build}: {len(calls)} operations, {len(faults)} faults", flush=True)
    return faults
