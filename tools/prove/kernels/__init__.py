"""Proves that each assembly kernel in a linked image is right for all operands.

The kernels describe themselves in a section that is not loaded, so the ELF file is all that it needs.
"""

import argparse
import fnmatch
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from prove.image import X86, Image, Unproved
from prove.kernels import binary, extension, fused, moduli, prime, selection, sha2
from prove.kernels.call import Claim
from prove.kernels.descriptors import PART, SECTION, Kernel, kernels_of

FIELD = ("add", "sub", "half", "mul", "square")
CLAIMS: dict[str, Callable[[Kernel], Iterator[Claim]]] = {
    **dict.fromkeys((*FIELD, "sub_twice", "add_multiple", "three_halves", "negate_if", "high_half"), prime.prime_field),
    **{f"extension_{name}": extension.extension_field for name in FIELD},
    "less": prime.less,
    **dict.fromkeys((f"folded_{name}" for name in ("add", "sub", "mul", "square", "add_multiple")), prime.folded),
    **dict.fromkeys(fused.OPERANDS, fused.fused_square),
    **dict.fromkeys(("wide_mul", "wide_square"), prime.whole_product),
    "add_lazy": prime.lazy_sum,
    "add_row": prime.row,
    "add_squares": prime.diagonal,
    **{f"poly_{name}": binary.binary_field for name in ("add", "mul", "square", "mul_add", "wide_mul", "reduce")},
    **dict.fromkeys(("assign_if", "swap_if"), selection.masked),
    "lookup": selection.lookup,
    **dict.fromkeys(sha2.FUNCTIONS, sha2.compression),
}
ON_X86 = (
    *(prime.prime_field, prime.folded, prime.whole_product, prime.lazy_sum, prime.less),
    *(extension.extension_field, fused.fused_square),
)
"""The other claims are about words of 32 bits."""
TESTED = {
    "divide": "a whole inversion, which has no proof here",
    "divsteps": "a batch of division steps, which has no proof here",
    "apply_transition": "the update after a batch of division steps, which has no proof here",
    "poly_wide_mul_vartime": "its addresses depend on its operands, which are public",
}


def subject(image: Image, kernel: Kernel) -> str:
    """What the kernel works on."""
    n, claim = kernel.number("n", 0), CLAIMS[kernel.operation]
    if not 0 < kernel.number("n", 1) <= 1024:
        raise Unproved("the length in its descriptor is out of range")
    if image.convention is X86 and claim not in ON_X86:
        raise Unproved("it has no claim that this tool knows on x86-64")
    if claim is extension.extension_field:
        return f"in GF({moduli.modulus_of(kernel):#x})[z]/(z^{kernel.number('degree')} - {kernel.number('omega')})"
    if claim in (prime.prime_field, prime.folded, fused.fused_square):
        if p := moduli.modulus_of(kernel):
            return f"modulo {moduli.prime_name(p)}"
        examples = ", ".join(moduli.primes_in(image, n))
        return f"modulo any odd number of {n} words" + f", such as {examples}" * bool(examples)
    if claim is sha2.compression:
        return "on a block, for any constants"
    if "f" in kernel.constants:
        return f"for {moduli.polynomial_name(binary.exponents_of(kernel))}"
    if claim is selection.lookup:
        return f"among {', '.join(map(str, selection.table_lengths(kernel)))} entries of {n} words"
    return f"on {n or f'up to {selection.MOST_COPIED if claim is selection.masked else moduli.MOST_WORDS}'} words"


def prove(image: Image, kernel: Kernel, visited: set[int], search: bool = True) -> int:
    """Returns the most stack that the kernel takes, or raises `Unproved`. Adds the addresses that ran to `visited`."""
    depth = 0
    for claim in CLAIMS[kernel.operation](kernel):
        machine, result = claim.run(image)
        visited |= machine.visited
        depth = max(depth, machine.depth)
        try:
            claim.prove(result)
        except (Unproved, RecursionError) as failure:
            reason, *addresses = failure.args
            reason += "".join(f", from {image.describe(address)}" for address in addresses if address)
            if search:
                wrong = claim.counterexample(result)
                reason += (
                    f"\nIt is wrong for {wrong}" if wrong else "\nA short search found no input for which it is wrong."
                )
            raise Unproved(reason) from None
    return depth


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("image", type=Path, help="a linked ELF file for Cortex-M, RV32 or x86-64")
    parser.add_argument(
        "--only", metavar="PATTERN", help="take just the kernels whose line matches, such as 'mul*P-256'"
    )

    parser.add_argument(
        "--entries",
        type=int,
        choices=(32, 64, 128, 256, 512),
        default=32,
        help="the longest table to prove a look-up for",
    )


def run(options: argparse.Namespace) -> int:
    return prove_image(Image(options.image), options.only, options.entries)


def prove_image(image: Image, only: str | None = None, entries: int = 32) -> int:
    """Prints a line for each kernel as it goes, and returns the command's status."""
    described = kernels_of(image)
    kernels = [kernel for kernel in described if kernel.operation != PART]
    for kernel in kernels:
        kernel.constants["entries"] = str(entries)
    counts, visited = dict.fromkeys(("proved", "tested only", "FAILED"), 0), set[int]()

    def report(verdict: str, text: str) -> None:
        counts[verdict] += 1
        print(f"{verdict:11} {text}".replace("\n", "\n" + " " * 12), flush=True)

    for index, kernel in enumerate(kernels, 1):
        title, start = f"[{index}/{len(kernels)}] {kernel.address:#x} {kernel.operation or '?'}", time.process_time()
        try:
            if kernel.operation in CLAIMS:
                title += f" {subject(image, kernel)}"
            if only and not fnmatch.fnmatchcase(title, f"* {only}*"):
                continue
            if kernel.operation in TESTED:
                report("tested only", f"{title}: {TESTED[kernel.operation]}")
            elif kernel.operation in CLAIMS:
                depth = prove(image, kernel, visited)
                report("proved", f"{title} ({depth} bytes of stack; {time.process_time() - start:.1f} s)")
            else:
                raise Unproved("it has no claim that this tool knows")
        except Unproved as failure:
            name = image.function_at(kernel.address)[1]
            report("FAILED", f"{title}" + f" ({name})" * bool(name) + f"\n{failure}")
    if not only and not counts["FAILED"]:
        for kernel in described:
            if kernel.operation == PART and kernel.address not in visited:
                reason = "it has no claim, and no proved kernel runs it. If nothing calls it, link with --gc-sections."
                report("FAILED", f"{image.describe(kernel.address)}\n{reason}")

    print(", ".join(f"{count} {verdict.lower()}" for verdict, count in counts.items()) + ".")
    if not described:
        print(
            f"FAILED: the image has no kernel. Either its build uses portable code alone, or the section {SECTION} was "
            "discarded or stripped."
        )
    elif not counts["proved"] and not counts["FAILED"]:
        print("FAILED: nothing was proved.")
    else:
        print("This covers the routines above, and not the code that calls them. See docs/proofs.md.")
    return int(bool(counts["FAILED"]) or not counts["proved"])
