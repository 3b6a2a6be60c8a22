"""Proves every field's operations on each core, and holds the prover to second opinions. Run it in tools/."""

import argparse
import contextlib
import io
import itertools
import re
import shutil
import subprocess
import sys

from prove import kernels
from prove.image import Image
from prove.kernels.descriptors import SECTION, kernels_of
from prove.tests import mutants, readings, semantics
from prove.tests.images import OUTPUT, ROOT, TARGETS, build

INCOMPLETE = 78
SAMPLE = {"m4": "s", "m0": "z", "rv32": "s"}
QUICK = ("add", "sub", "half", "folded_add", "folded_sub", "folded_mul", "swap_if")
# A whole operation that is beyond the prover: it finds no wrong input either, or the compiler has used MSR.
OPEN = re.compile(
    r"FAILED .* (?:mul|square|half) modulo .*\(field::\w+\)\n"
    r"(?:.*(?:not shown|budget).*\n *A short search found no| *a register beyond the core's)"
)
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


def command(image: Image, only: str | None = None) -> tuple[int, str]:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        return kernels.prove_image(image, only), output.getvalue()


def prove_all(core: str, level: str, features: str = "") -> int:
    """Returns the number of whole operations that are left open. Only those of the further fields may be."""
    status, output = command(Image(build(core, level, features)))
    lines = [line for line in output.splitlines() if not line.startswith(("proved", "tested only", "This covers"))]
    print(f"{core} at {level}, {features or 'a few fields'}:", *lines, sep="\n" if status else " ", flush=True)
    left_open = len(OPEN.findall(output)) if features else 0
    assert f", {left_open} failed." in output
    assert "modulo p of P-256" in output and "modulo n of P-256" in output, "a standard modulus has lost its name"
    return left_open


def check_refusals() -> None:
    """An image proves nothing unless it has kernels, and each has a true claim."""
    image = Image(build("m4", "s"))
    records = {kernel.operation: kernel.address.to_bytes(4, "little") for kernel in reversed(kernels_of(image))}
    sub, true = records["folded_sub"], b"sub(out, a, b) n=8 fold=38 keeps=r0,r6,r7\0"
    for section, complaint in (
        (sub + true, None),
        (b"", "the image has no kernel"),
        (sub + b"divide\0", "nothing was proved"),
        (sub + true + sub + b"\0", "it has no claim"),
        (sub + true + records["part"] + b"part\0", "no proved kernel runs it"),
        (sub + true.replace(b"38", b"36"), "It is wrong for a = "),
        (sub + true.replace(b"sub", b"add"), "It is wrong for a = "),
        (sub + true.replace(b"r6", b"r5"), "r5 is not restored"),
        (sub + true.replace(b"n=8", b"n=7"), "an access is outside"),
        (sub + true.replace(b"out, a", b"a, out"), "a write to `a`"),
    ):
        image.sections[SECTION] = section
        status, output = command(image)
        assert status == bool(complaint) and (complaint or "") in output, f"expected `{complaint}` in:\n{output}"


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
        print(
            f"the fault in {file} is refused:", " ".join(line.strip() for line in output.splitlines()[1:3]), flush=True
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--full", action="store_true")
    full = parser.parse_args().full

    # The wipe of the stack computes nothing. `secrets` checks what it leaves.
    naked = subprocess.check_output(["git", "grep", "-lE", "(naked|global)_asm!", "src"], cwd=ROOT, text=True).split()
    assert naked == ["src/arch/assembly.rs", "src/arch/stack.rs"], "only `kernel!` may make a kernel, with its claim"
    readings.check(5000 if full else 100)
    for core, level in [(core, level) for core in TARGETS for level in "sz"] if full else SAMPLE.items():
        prove_all(core, level)
        image = Image(build(core, level))
        print("  agree with Unicorn:", *sorted(semantics.check(image, 20 if full else 1)), flush=True)
        outcomes = mutants.check(image, 30) if full else mutants.check(image, 2, QUICK)
        print("  changed instructions:", ", ".join(f"{n} {what}" for what, n in sorted(outcomes.items())), flush=True)
    check_refusals()
    if not full:
        return 0
    check_faults()
    for core, level in itertools.product(TARGETS, "0123"):
        prove_all(core, level)
    left_open = sum(prove_all(core, level, "curves,binary,declared") for core in TARGETS for level in "sz")
    print(f"{left_open} whole operations are left open.")
    return INCOMPLETE if left_open else 0


if __name__ == "__main__":
    sys.exit(main())
