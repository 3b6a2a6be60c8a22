"""Links assembly text: keeps the sections that some entry points reach, lays them out, and resolves their operands."""

import codecs
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from build import BuildError

# Where constants begin, and the address of the first instruction. Each instruction takes one address.
DATA, CODE = 0x1000, 0x4000_0000
WIDTHS = {".byte": 1, ".short": 2, ".long": 4, ".quad": 8}
STRINGS = {".ascii": b"", ".asciz": b"\0"}
IGNORED = (".type", ".size", ".hidden", ".protected", ".cfi_", ".literal_position", ".file", ".ident")
REGISTER, NUMBER = re.compile(r"a\d+"), re.compile(r"-?(\d+|0x\w+)")


@dataclass(eq=False)
class Section:
    unit: "Unit"
    is_code: bool
    lines: list[tuple[str, str]] = field(default_factory=list)
    """Each label, directive or mnemonic, with what follows it."""


class Unit:
    """The text of one crate."""

    def __init__(self, text: str) -> None:
        self.labels: dict[str, Section] = {}
        self.exported: set[str] = set()
        self.aliases: dict[str, str] = {}
        """The literals, each of which names a constant word, and the second names of functions."""
        section = Section(self, is_code=True)
        for head, *tail in (line.split(maxsplit=1) for line in text.splitlines() if line.strip()):
            rest = "".join(tail)
            if head in (".section", ".text"):
                section = Section(self, is_code=(rest or head).startswith(".text"))
            elif head in (".global", ".globl", ".weak"):
                self.exported.add(rest)
            elif head == ".literal" or rest.startswith("= "):
                name, value = rest.split(", ") if head == ".literal" else (head, rest[2:])
                self.aliases[name] = value
            elif not head.startswith(("#", *IGNORED)):
                section.lines.append((head, rest))
                if head.endswith(":"):
                    self.labels[head[:-1]] = section


@dataclass(frozen=True)
class Instruction:
    mnemonic: str
    operands: tuple[int | str, ...]
    """A register is its name, and anything else its value. The load of a literal has the literal's value."""
    function: str


class Program:
    def __init__(self, units: list[Unit], entries: Iterable[str]) -> None:
        self.units, self.data = units, bytearray()
        self.places: dict[tuple[Unit, str], int] = {}
        self.sections: list[Section] = []
        # Each instruction, and each number among the constants, waits here until all its labels have a place.
        self.statements: list[tuple[Unit, str, list[str], str]] = []
        self.numbers: list[tuple[Unit, int, int, str]] = []
        for entry in entries:
            self.reach(units[0], entry)
        for section in self.sections:
            self.lay_out(section)

        self.entries = {entry: self.value(units[0], entry) for entry in entries}
        self.code = [
            Instruction(
                mnemonic.removeprefix("_").removesuffix(".n"),
                tuple(one if REGISTER.fullmatch(one) else self.value(unit, one) for one in operands),
                function,
            )
            for unit, mnemonic, operands, function in self.statements
        ]
        for unit, start, width, text in self.numbers:
            self.data[start : start + width] = (self.value(unit, text) % 256**width).to_bytes(width, "little")
        literals = {(unit, operands[1]) for unit, mnemonic, operands, _ in self.statements if mnemonic == "l32r"}
        instructions = sum(2 if mnemonic.endswith(".n") else 3 for _, mnemonic, _, _ in self.statements)
        self.flash = instructions + 4 * len(literals) + len(self.data)

    def resolve(self, unit: Unit, text: str) -> tuple[tuple[Unit, str] | None, int]:
        """An operand, as a label or none, and a number to add."""
        if NUMBER.fullmatch(text):
            return None, int(text, 0)
        name, *offset = re.split(r"(?=[+-]\d+$)", text)
        for owner in (unit, *(other for other in self.units if name in other.exported)):
            if name in owner.aliases or name in owner.labels:
                label, number = (
                    self.resolve(owner, owner.aliases[name]) if name in owner.aliases else ((owner, name), 0)
                )
                return label, number + sum(map(int, offset))
        raise BuildError(f"the Xtensa program lacks {name}")

    def value(self, unit: Unit, text: str) -> int:
        label, number = self.resolve(unit, text)
        return number + (self.places[label] if label else 0)

    def reach(self, unit: Unit, text: str) -> None:
        label, _ = self.resolve(unit, text)
        if label and (section := label[0].labels[label[1]]) not in self.sections:
            self.sections.append(section)

    def lay_out(self, section: Section) -> None:
        unit, function = section.unit, ""
        for head, rest in section.lines:
            operands = rest.split(", ") if rest else []
            if head.endswith(":"):
                self.places[unit, head[:-1]] = CODE + len(self.statements) if section.is_code else DATA + len(self.data)
                function = function or head[:-1]
            elif head == ".p2align":
                self.data += bytes(0 if section.is_code else -len(self.data) % 2 ** int(operands[0]))
            elif head in STRINGS:
                self.data += codecs.decode(rest[1:-1], "unicode_escape").encode("latin-1") + STRINGS[head]
            elif head in (".space", ".zero"):
                count, fill, *_ = map(int, (*rest.split(","), "0"))
                self.data += bytes([fill]) * count
            elif head in WIDTHS:
                self.reach(unit, rest)
                self.numbers.append((unit, len(self.data), WIDTHS[head], rest))
                self.data += bytes(WIDTHS[head])
            elif head.startswith("."):
                raise BuildError(f"program.py does not know the directive {head}")
            else:
                for operand in operands:
                    if not REGISTER.fullmatch(operand):
                        self.reach(unit, operand)
                self.statements.append((unit, head, operands, function))
