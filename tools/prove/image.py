"""A linked ELF file, whose instructions Ghidra's SLEIGH lifts to P-code. No instruction set is described here."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pypcode
from elftools.common.exceptions import ELFError
from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection


class BadImage(Exception):
    """The file, or what was asked of it, cannot be used."""


class Unproved(Exception):
    """The claim is false, or beyond this tool."""


@dataclass(frozen=True)
class Convention:
    """How C calls a function."""

    language: str
    arguments: tuple[str, ...]
    saved: tuple[str, ...]
    link: str
    code_bit: int
    """What a pointer to code has in its lowest bit."""


ARM = Convention("ARM:LE:32:Cortex", ("r0", "r1", "r2", "r3"), tuple(f"r{i}" for i in range(4, 12)), "lr", 1)
RV32 = Convention(
    "RISCV:LE:32:RV32IMC", tuple(f"a{i}" for i in range(8)), ("gp", "tp", *(f"s{i}" for i in range(12))), "ra", 0
)
CONVENTIONS = {("EM_ARM", 32): ARM, ("EM_RISCV", 32): RV32}
# SLEIGH takes `msr apsr_nzcvq, rN` to read r0. We lift `msr apsr_nzcvqg, rN`, for which it sets those flags from rN.
WRITES_FLAGS = re.compile(rb"[\x80-\x8e]\xf3\x00\x88")


class Place(NamedTuple):
    """Bytes in one of P-code's spaces: const, register, unique (an instruction's temporaries) or ram."""

    space: str
    offset: int
    size: int


class Step(NamedTuple):
    op: str
    out: Place | None
    inputs: tuple[Place, ...]


class Instruction(NamedTuple):
    steps: tuple[Step, ...]
    next: int


def place_of(node: pypcode.Varnode) -> Place:
    return Place(node.space.name, node.offset, node.size)


def demangled(name: str) -> str:
    """The last parts of a path in Rust's legacy mangling, without the hash. Any other name stays as it is."""
    parts, rest = [], name.removeprefix("_ZN")
    while found := re.match(r"\d+", rest):
        end = found.end() + int(found[0])
        parts.append(rest[found.end() : end])
        rest = rest[end:]
    return "::".join(part for part in parts[-3:-1] if "$" not in part) or name


class Image:
    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                self.load(ELFFile(file), path)
        except OSError as error:
            raise BadImage(f"cannot read {path}: {error.strerror}") from None
        except ELFError as error:
            raise BadImage(f"{path} is not a whole ELF file: {error}") from None
        self.forget()

    def load(self, elf: ELFFile, path: Path) -> None:
        if (elf["e_machine"], elf.elfclass) not in CONVENTIONS or not elf.little_endian:
            raise BadImage(f"{path} is for {elf.get_machine_arch()}, and not for a little-endian Cortex-M or RV32")
        if elf["e_type"] != "ET_EXEC":
            raise BadImage(f"{path} is not a linked program with fixed addresses")
        self.convention = CONVENTIONS[elf["e_machine"], elf.elfclass]
        self.sections: dict[str, bytes] = {}
        self.rom: list[tuple[int, bytes]] = []
        """Code and constants. Nothing is known of writable data when a function is called."""
        self.ram: list[tuple[int, bytes]] = []
        """Writable data, as it is after a reset."""
        self.extents: list[range] = []
        """The addresses that each loaded section takes, writable or not."""
        self.symbols: dict[str, int] = {}
        self.labels: list[tuple[str, int]] = []
        """The symbols with no type. Local ones may share a name."""
        self.functions: dict[str, int] = {}
        for section in elf.iter_sections():
            flags, start = section["sh_flags"], section["sh_addr"]
            if flags & SH_FLAGS.SHF_ALLOC:
                self.extents.append(range(start, start + section["sh_size"]))
                if flags & SH_FLAGS.SHF_WRITE and not flags & SH_FLAGS.SHF_EXECINSTR:
                    self.ram.append((start, section.data()))
            if isinstance(section, SymbolTableSection):
                for symbol in section.iter_symbols():
                    self.symbols[symbol.name] = symbol["st_value"]
                    if symbol["st_info"]["type"] == "STT_FUNC":
                        self.functions[symbol.name] = symbol["st_value"] & ~1
                    elif symbol["st_info"]["type"] == "STT_NOTYPE":
                        self.labels.append((symbol.name, symbol["st_value"]))
            elif section["sh_type"] != "SHT_NOBITS" and not section.name.startswith(".debug"):
                data = section.data()
                self.sections[section.name] = self.sections.get(section.name, b"") + data
                if flags & SH_FLAGS.SHF_ALLOC and (flags & SH_FLAGS.SHF_EXECINSTR or not flags & SH_FLAGS.SHF_WRITE):
                    self.rom.append((start, data))

    def forget(self) -> None:
        """Call this after changing `rom`."""
        self.context = pypcode.Context(self.convention.language)  # `reset` crashes in pypcode 3.3.3.
        self.lifted: dict[int, Instruction] = {}

    def vacancy(self, size: int) -> int:
        """The start of `size` bytes, at most 16 MiB, that no section takes: room for a stack and for arguments."""
        for start in range(0x3000_0000, 0xF000_0000, 0x100_0000):
            if all(extent.stop <= start or start + size <= extent.start for extent in self.extents):
                return start
        raise BadImage("the image leaves no room for a stack")

    def register(self, name: str) -> Place:
        return place_of(self.context.registers[name])

    def read(self, address: int, size: int) -> bytes:
        """Up to `size` bytes of read-only memory."""
        for start, data in self.rom:
            if start <= address < start + len(data):
                return data[address - start : address - start + size]
        return b""

    def lift(self, address: int) -> Instruction:
        """Call this in the order of execution: an IT instruction changes how those after it decode."""
        if address not in self.lifted:
            if not (code := self.read(address, 16)):
                raise Unproved(f"there is no code at {address:#x}")
            if self.convention is ARM and WRITES_FLAGS.match(code):
                code = code[:3] + b"\x8c"
            try:
                mark, *ops = self.context.translate(code, address, max_instructions=1).ops
            except (pypcode.BadDataError, pypcode.UnimplError, pypcode.LowlevelError):
                raise Unproved(f"the bytes at {address:#x} are no known instruction") from None
            steps = []
            for op in ops:
                name = op.opcode.name  # type: ignore[attr-defined]
                inputs = op.inputs[1:] if name in ("LOAD", "STORE", "CALLOTHER") else op.inputs
                if name == "CALLOTHER":  # SLEIGH leaves some operations to its user, by name.
                    name = op.inputs[0].getUserDefinedOpName().replace("setISAMode", "NOTHING")
                steps.append(Step(name, place_of(op.output) if op.output else None, tuple(map(place_of, inputs))))
            self.lifted[address] = Instruction(tuple(steps), address + mark.inputs[0].size)
        return self.lifted[address]

    def function_at(self, address: int) -> tuple[int, str]:
        """The start and the name of the last function that starts at or before the address."""
        start, name = max(((at, name) for name, at in self.functions.items() if at <= address), default=(0, ""))
        return start, demangled(name)

    def text(self, address: int) -> str:
        try:
            found = self.context.disassemble(self.read(address, 16), address, max_instructions=1).instructions[0]
        except (pypcode.BadDataError, pypcode.LowlevelError, IndexError):
            return "?"
        return f"{found.mnem} {found.body}".strip()

    def describe(self, address: int) -> str:
        start, name = self.function_at(address)
        return f"{address:#x} `{self.text(address)}`" + (f" in {name}+{address - start:#x}" if name else "")
