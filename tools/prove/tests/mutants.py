"""Changes one instruction of a kernel at a time. No change may be proved if Unicorn shows that it is wrong."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prove import kernels
from prove.image import ARM, RV32, X86, Convention, Image, Unproved
from prove.kernels import sha2
from prove.kernels.descriptors import Kernel, kernels_of
from prove.tests.emulator import Emulator

Change = Callable[[int, int, Convention, random.Random], int | None]
"""Of an instruction as a number, and its bytes: another of that size, if this one has any."""
NOPS = {ARM: b"\x00\xbf", RV32: b"\x01\x00", X86: b"\x90"}


def without_carry(code: int, size: int, core: Convention, _: random.Random) -> int | None:
    """ADC as ADD, SBC as SUB, SLTU as a comparison with zero, and ADCX for ADOX. Few inputs may show these."""
    if core is RV32:
        return code & ~(31 << 20) if size == 4 and code & 0xFE00707F == 0x3033 else None
    if core is X86:
        return without_carry_on_x86(code)
    if size == 2:
        plain = {0x4140: 0x1800, 0x4180: 0x1A00}.get(code & 0xFFC0)
        return plain and plain | (code >> 3 & 7) << 6 | (code & 7) * 9
    flip = {0xEB40: 0x40, 0xF140: 0x40, 0xEB60: 0xC0, 0xF160: 0xC0}.get(code & 0xFFE0)
    return flip and code ^ flip


def without_carry_on_x86(code: int) -> int | None:
    if code >> 16 & 0xFFFFFF == 0xF6380F:
        return code ^ 0x66 ^ 0xF3
    # After a REX prefix, three bits name the operation: in the opcode, or in the next byte if there is a constant.
    at = 19 if code >> 8 & 0xFF in (0x81, 0x83) else 11 if code >> 8 & 0xC5 == 1 else None
    flip = {2: 2, 3: 6}.get(code >> at & 7) if at and code & 0xF0 == 0x40 else None
    return code ^ flip << at if flip and at else None


def flipped(code: int, size: int, _: Convention, rng: random.Random) -> int:
    return code ^ 1 << rng.randrange(8 * size)


def removed(_: int, size: int, core: Convention, __: random.Random) -> int:
    return int.from_bytes((NOPS[core] * size)[:size], "little")


def exchanged_factors(code: int, size: int, core: Convention, _: random.Random) -> int | None:
    """In UMULL, UMLAL and UMAAL, or in MUL and MULHU. That is harmless."""
    if size == 4 and core is ARM and code & 0xFFF0 in (0xFBA0, 0xFBE0):
        return code & ~0xF000F | code >> 16 & 15 | (code & 15) << 16
    if size == 4 and core is RV32 and code & 0xFE00707F in (0x2000033, 0x2003033):
        return code & ~(1023 << 15) | (code >> 20 & 31) << 15 | (code >> 15 & 31) << 20
    return None


@contextmanager
def patched(image: Image, address: int, code: bytes) -> Iterator[None]:
    original = image.rom
    image.rom = [
        (start, data[:at] + code + data[at + len(code) :] if 0 <= (at := address - start) < len(data) else data)
        for start, data in original
    ]
    image.forget()
    try:
        yield
    finally:
        image.rom = original
        image.lifted = {}


def is_proved(image: Image, kernel: Kernel) -> bool:
    try:
        kernels.prove(image, kernel, set(), search=False)
    except Unproved:
        return False
    return True


def passes(image: Image, kernel: Kernel, rounds: int, rng: random.Random) -> bool:
    emulator, claims = Emulator(image), list(kernels.CLAIMS[kernel.operation](kernel))
    return all(emulator.is_right(claim := rng.choice(claims), claim.example(rng), rng) for _ in range(rounds))


def check(image: Image, count: int, wanted: Callable[[Kernel], bool]) -> Counter[str]:
    """Makes so many changes of each kind, in kernels that are chosen at random."""
    rng, outcomes, code = random.Random(1), Counter[str](), dict[int, dict[int, bytes]]()
    chosen = [kernel for kernel in kernels_of(image) if kernel.operation in kernels.CLAIMS and wanted(kernel)]
    for change in (without_carry, flipped, removed, exchanged_factors):
        made = 0
        for _ in range(0 if change is exchanged_factors and image.convention is X86 else 20 * count):
            if (kernel := rng.choice(chosen)).address not in code:
                image.forget()
                *_, claim = kernels.CLAIMS[kernel.operation](kernel)
                visited = sorted(claim.run(image)[0].visited)
                code[kernel.address] = {at: image.read(at, image.lift(at).next - at) for at in visited}
            changes = [
                (at, new.to_bytes(len(old), "little"))
                for at, old in code[kernel.address].items()
                if (new := change(int.from_bytes(old, "little"), len(old), image.convention, rng))
            ]
            if not changes:
                continue
            address, new_code = rng.choice(changes)
            with patched(image, address, new_code):
                proved = is_proved(image, kernel)
                right = passes(image, kernel, 3 if kernel.operation in sha2.FUNCTIONS else 500 if proved else 20, rng)
                where = f"{kernel.operation} at {kernel.address:#x}, with {image.describe(address)}"
            assert right or not proved, f"a wrong kernel was proved: {where}"
            assert proved or change is not exchanged_factors, f"a harmless change was refused: {where}"
            outcomes[f"{'proved' if proved else 'refused'} and {'right' if right else 'wrong'} in Unicorn"] += 1
            if (made := made + 1) >= (count // 4 + 1 if change is exchanged_factors else count):
                break
    image.forget()
    assert outcomes["refused and wrong in Unicorn"], "no change was wrong"
    return outcomes
