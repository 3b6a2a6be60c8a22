"""The section in which each assembly routine of the library says what it is.

A record is the routine's address in one word, and a string such as `add|sub[1](out, a, b, p) n=8`, ended by a zero.
That names the operation, or several of which a number picks one, then the arguments in the order of C's convention,
and then constants. src/arch/assembly.rs writes the records, and ../README.md has their words.
"""

import re
from dataclasses import dataclass

from prove.image import BadImage, Convention, Image, Unproved

SECTION = ".curvesmith.kernels"
PART = "part"
"""A routine that only other kernels call. It is proved as a part of each of them."""
FAMILIES = {"fold": "folded_", "f": "poly_", "degree": "extension_"}
"""A constant that tells the kind of field, and what that puts before the operation's name."""
RECORD = re.compile(rb"([ -~]*)\0")
TEXT = re.compile(r"([\w|]+)(?:\[(\d+)\])?(?:\(([\w, ]*)\))?((?: +\w+=[\w,]+)*) *")


@dataclass(frozen=True)
class Kernel:
    convention: Convention
    address: int
    operation: str
    arguments: tuple[str, ...]
    constants: dict[str, str]

    @property
    def bits(self) -> int:
        return self.convention.bits

    def registers(self, name: str) -> list[str]:
        names = [register for register in self.constants.get(name, "").split(",") if register]
        if len(set(names) & set(self.convention.general)) < len(names):
            raise Unproved(f"`{name}` in its descriptor is no list of general registers")
        return names

    def numbers(self, name: str, default: int | None = None) -> list[int]:
        if name not in self.constants and default is not None:
            return [default]
        try:
            return [int(text) for text in self.constants[name].removesuffix(",").split(",")]
        except (KeyError, ValueError):
            raise Unproved(f"its descriptor has no number `{name}`") from None

    def number(self, name: str, default: int | None = None) -> int:
        return self.numbers(name, default)[0]


def parse(convention: Convention, address: int, text: str) -> Kernel:
    if not (found := TEXT.fullmatch(text)):
        return Kernel(convention, address, "", (), {})
    constants = dict(pair.split("=") for pair in found[4].split())
    operation = dict(enumerate(found[1].split("|"))).get(int(found[2] or 0), "")
    prefix = next((prefix for constant, prefix in FAMILIES.items() if constant in constants), "")
    if operation != PART:
        operation = prefix + operation.removeprefix(prefix)
    return Kernel(convention, address, operation, tuple(re.findall(r"\w+", found[3] or "")), constants)


def kernels_of(image: Image) -> list[Kernel]:
    data, kernels, at = image.sections.get(SECTION, b""), list[Kernel](), 0
    convention, word = image.convention, image.convention.bits // 8
    while at < len(data):
        if not (found := RECORD.match(data, at + word)):
            raise BadImage(f"the section {SECTION} is damaged at its byte {at}")
        address = int.from_bytes(data[at : at + word], "little") & ~convention.code_bit
        kernel, at = parse(convention, address, found[1].decode()), found.end()
        if kernel not in kernels:
            kernels.append(kernel)
    return kernels
