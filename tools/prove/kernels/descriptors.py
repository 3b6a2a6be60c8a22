"""The section in which each assembly routine of the library says what it is.

A record is the routine's address in four bytes, and a string such as `add|sub[1](out, a, b, p) n=8`, ended by a zero.
That names the operation, or several of which a number picks one, then the arguments in the order of C's convention,
and then constants. src/arch/assembly.rs writes the records, and docs/proofs.md has their words.
"""

import re
from dataclasses import dataclass

from prove.image import BadImage, Image, Unproved

SECTION = ".curvesmith.kernels"
PART = "part"
"""A routine that only other kernels call. It is proved as a part of each of them."""
RECORD = re.compile(rb"(....)([ -~]*)\0", re.DOTALL)
TEXT = re.compile(r"([\w|]+)(?:\[(\d+)\])?(?:\(([\w, ]*)\))?((?: +\w+=[\w,]+)*) *")


@dataclass(frozen=True)
class Kernel:
    address: int
    operation: str
    arguments: tuple[str, ...]
    constants: dict[str, str]

    def numbers(self, name: str, default: int | None = None) -> list[int]:
        if name not in self.constants and default is not None:
            return [default]
        try:
            return [int(text) for text in self.constants[name].removesuffix(",").split(",")]
        except (KeyError, ValueError):
            raise Unproved(f"its descriptor has no number `{name}`") from None

    def number(self, name: str, default: int | None = None) -> int:
        return self.numbers(name, default)[0]


def parse(address: int, text: str) -> Kernel:
    if not (found := TEXT.fullmatch(text)):
        return Kernel(address, "", (), {})
    constants = dict(pair.split("=") for pair in found[4].split())
    operation = dict(enumerate(found[1].split("|"))).get(int(found[2] or 0), "")
    prefix = "folded_" if "fold" in constants else "poly_" if "f" in constants else ""
    if operation != PART:
        operation = prefix + operation.removeprefix(prefix)
    return Kernel(address, operation, tuple(re.findall(r"\w+", found[3] or "")), constants)


def kernels_of(image: Image) -> list[Kernel]:
    data, kernels, at = image.sections.get(SECTION, b""), list[Kernel](), 0
    while at < len(data):
        if not (found := RECORD.match(data, at)):
            raise BadImage(f"the section {SECTION} is damaged at its byte {at}")
        kernel, at = parse(int.from_bytes(found[1], "little") & ~1, found[2].decode()), found.end()
        if kernel not in kernels:
            kernels.append(kernel)
    return kernels
