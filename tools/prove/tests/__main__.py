"""Proves every field's operations on each core, and holds the prover to second opinions. Run it in tools/."""

import argparse
import contextlib
import io
import os
import shutil
import subprocess
from collections.abc import Callable

from prove import kernels
from prove.image import Image
from prove.kernels.descriptors import SECTION, Kernel, kernels_of
from prove.tests import mutants, readings, semantics
from prove.tests.images import OUTPUT, ROOT, build

SAMPLE = {"m4": "3", "m0": "z", "rv32": "s", "x86": "3"}
# The opt-levels at which a few fields are proved, and those at which the prover is also held to Unicorn on them.
FEW = {"m4": "0123z", "m33": "3", "m0": "0123z", "rv32": "0123z", "x86": "3s"}
SECOND_OPINIONS = "3z"
# The two largest binary fields take much of the time, so a compact build leaves them out.
MANY = [
    *((core, "s", "curves,declared,binary,largest") for core in ("m4", "m33", "m0", "rv32")),
    *((core, "z", "curves,declared,binary") for core in ("m4", "m33", "m0", "rv32")),
    ("x86", "3", "curves,declared"),
]
QUICK = ("add", "sub", "half", "folded_add", "folded_sub", "folded_mul", "swap_if")
# Each drops one carry, which few inputs or none that a test would try can set: the core, the kernel, and the change.
FAULTS = (
    (
        "m4",
        "square modulo p of P-256",
        "umaal/p256.s",
        "adcs r12, r8\n",
        ".if {square}\nadds r12, r8\n.else\nadcs r12, r8\n.endif\n",
    ),
    (
        "m0",
        "folded_mul",
        "thumb1/fold.s",
        "adds r4, r3; adcs r2, r6",
        r"adds r4, r3; .if \lowest == 0; adcs r2, r6; .endif",
    ),
    ("m0", "mul modulo p of P-256", "thumb1/karatsuba.rs", "adcs r6, r0; adcs r7, r0", "adcs r6, r0"),
    (
        "m0",
        "mul modulo p of secp256k1",
        "thumb1/fold.s",
        "adds r4, r3; adcs r2, r6",
        r"adds r4, r3; .if \at; adcs r2, r6; .endif",
    ),
)
failed: list[str] = []
"""The images that were not proved. The check goes on, so that one run lists them all."""


def command(image: Image, only: str | None = None) -> tuple[int, str]:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        return kernels.prove_image(image, only), output.getvalue()


def say(*parts: object) -> None:
    """With the CPU time so far, that of the builds too."""
    print(f"[{sum(os.times()[:4]):4.0f} s]", *parts, flush=True)


def prove_all(core: str, level: str, features: str = "") -> Image:
    status, output = command(image := Image(build(core, level, features)))
    lines = [line for line in output.splitlines() if not line.startswith(("proved", "tested only", "This covers"))]
    say(f"{core} at {level}, {features or 'a few fields'}:", ("\n" if status else " ").join(lines))
    assert "modulo p of P-256" in output and "modulo n of P-256" in output, "a standard modulus has lost its name"
    failed.extend([f"{core} at {level}"] * status)
    return image


def change_instructions(image: Image, count: int, wanted: Callable[[Kernel], bool]) -> None:
    outcomes = mutants.check(image, count, wanted)
    say("  changed instructions:", ", ".join(f"{n} {what}" for what, n in sorted(outcomes.items())))


def is_compiled_reduction(kernel: Kernel) -> bool:
    """Whether it is a short product in a field that is not in Montgomery's form."""
    is_plain = kernel.operation == "mul" and kernel.constants.get("montgomery") == "0"
    return (is_plain and kernel.number("n") * kernel.bits <= 224) or kernel.operation == "extension_mul"


def first(image: Image, operation: str) -> bytes:
    """The address of such a kernel, as its descriptor has it."""
    kernel = next(kernel for kernel in kernels_of(image) if kernel.operation == operation)
    return kernel.address.to_bytes(kernel.bits // 8, "little")


def expect(image: Image, *cases: tuple[bytes, str]) -> None:
    for section, complaint in cases:
        image.sections[SECTION] = section
        status, output = command(image)
        assert status == bool(complaint) and complaint in output, f"expected `{complaint}` in:\n{output}"


def check_refusals() -> None:
    """An image proves nothing unless it has kernels, and each has a true claim."""
    image = Image(build("m4", SAMPLE["m4"]))
    sub, part = first(image, "folded_sub"), first(image, "part")
    true = sub + b"sub(out, a, b) n=8 fold=38 keeps=r0,r6,r7\0"
    expect(
        image,
        (true, ""),
        (b"", "the image has no kernel"),
        (sub + b"divide\0", "nothing was proved"),
        (true + sub + b"\0", "it has no claim"),
        (true + part + b"part\0", "no proved kernel runs it"),
        (true.replace(b"=38", b"=36"), "It is wrong for a = "),
        (true.replace(b"sub", b"add"), "It is wrong for a = "),
        (true.replace(b"r6", b"r5"), "r5 is not restored"),
        (true.replace(b"n=8", b"n=7"), "an access is outside"),
        (true.replace(b"out, a", b"a, out"), "a write to `a`"),
        (true.replace(b"keeps", b"returns=r0,r1,r2,r3,r4,r5,r6,r7 keeps"), "r0 is not left with its word"),
        (true.replace(b"keeps", b"b=r3,r4,r5,r6,r7,r8,r9,r10 keeps"), "an address depends on an operand"),
    )
    image = Image(build("x86", SAMPLE["x86"]))
    true = first(image, "folded_mul") + b"mul(_, a, _, b) n=4 fold=38 returns=r8,r9,r10,r11 keeps=rbx,rbp\0"
    expect(
        image,
        (true, ""),
        (true.replace(b"r8,r9", b"r9,r8"), "It is wrong for a = "),
        (true.replace(b"r8,r9", b"r8,r8"), "no list of general registers"),
        (true.replace(b"rbx,", b"r12,"), "r12 is not restored"),
        (true.replace(b"mul(_, a, _, b) n=4 fold=38", b"swap_if(a, b, mask) n=4"), "on x86-64"),
    )


def check_unsafe_instructions() -> None:
    """SLEIGH's description of each of these would let it pass. Each takes the place of a kernel's first bytes."""
    image = Image(build("x86", SAMPLE["x86"]))
    address = int.from_bytes(first(image, "less"), "little")
    for code, complaint in (
        ("0f20c0", "not among those"),  # mov rax, cr0
        ("fd", "not among those"),  # std
        ("0f2806", "a vector is not aligned"),  # movaps xmm0, [rsi]
        ("31c0 480fafc0 7400", "a branch depends"),  # xor eax, eax; imul rax, rax; jz
    ):
        with mutants.patched(image, address, bytes.fromhex(code)):
            assert complaint in command(image, f"{address:#x} less")[1], f"{code} was not refused"


def check_faults() -> None:
    copy = OUTPUT / "source"
    for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    for core, kernel, file, old, new in FAULTS:
        text = (path := copy / "src/arch" / file).read_text()
        assert text.count(old) == 1, f"{file} no longer has `{old}`"
        path.write_text(text.replace(old, new))
        status, output = command(Image(build.__wrapped__(core, "s", "secp256k1", copy)), kernel)
        path.write_text(text)
        assert status == 1 and "\n0 proved" in output, f"a fault in {file} was proved:\n{output}"
        say(f"the fault in {file} is refused:", " ".join(line.strip() for line in output.splitlines()[1:3]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true")
    full = parser.parse_args().full

    # The wipe of the stack computes nothing. `secrets` checks what it leaves.
    naked = subprocess.check_output(["git", "grep", "-lE", "(naked|global)_asm!", "src"], cwd=ROOT, text=True).split()
    assert naked == ["src/arch/assembly.rs", "src/arch/stack.rs"], "only `kernel!` may make a kernel, with its claim"
    readings.check(1000 if full else 100)
    say("the readings hold on random programs")
    for core, levels in (FEW if full else SAMPLE).items():
        for level in levels:
            image = prove_all(core, level)
            if not full or level in SECOND_OPINIONS:
                say("  agree with Unicorn:", *sorted(semantics.check(image, 5 if full else 1)))
                change_instructions(image, 12 if full else 2, lambda kernel: full or kernel.operation in QUICK)
    check_refusals()
    check_unsafe_instructions()
    if full:
        check_faults()
        for core, level, features in MANY:
            image = prove_all(core, level, features)
            if core in ("rv32", "x86") and level != "z":
                change_instructions(image, 8, is_compiled_reduction)
    assert not failed, f"not proved: {', '.join(failed)}"


if __name__ == "__main__":
    main()
