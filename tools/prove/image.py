"""A linked ELF file, whose instructions Ghidra's SLEIGH lifts to P-code. No instruction set is described here."""

import functools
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
    bits: int
    arguments: tuple[str, ...]
    saved: tuple[str, ...]
    scratch: tuple[str, ...]
    flags: tuple[str, ...]
    link: str
    """The register that has the return address, unless that is on the stack."""
    stack: str = "sp"
    counter: str = "pc"
    alignment: int = 8
    """Of the stack pointer before a call."""
    code_bit: int = 0
    """What a pointer to code has in its lowest bit."""

    @property
    def general(self) -> tuple[str, ...]:
        return (*self.arguments, *self.saved, *self.scratch)

    @property
    def result(self) -> str:
        return self.arguments[0] if self.link else "rax"


def series(prefix: str, *limits: int) -> tuple[str, ...]:
    return tuple(f"{prefix}{i}" for i in range(*limits))


ARM = Convention(
    "ARM:LE:32:Cortex",
    32,
    arguments=series("r", 4),
    saved=series("r", 4, 12),
    scratch=("r12", "lr"),
    flags=("NG", "ZR", "CY", "OV", "Q", *series("GE", 1, 5)),
    link="lr",
    code_bit=1,
)
RV32 = Convention(
    "RISCV:LE:32:RV32IMC",
    32,
    arguments=series("a", 8),
    saved=("gp", "tp", *series("s", 12)),
    scratch=("ra", *series("t", 7)),
    flags=(),
    link="ra",
    alignment=16,
)
X86 = Convention(
    "x86:LE:64:default",
    64,
    arguments=("rdi", "rsi", "rdx", "rcx", "r8", "r9"),
    saved=("rbx", "rbp", *series("r", 12, 16)),
    scratch=("rax", "r10", "r11"),
    flags=("CF", "OF", "ZF", "SF", "PF"),
    link="",
    stack="rsp",
    counter="rip",
    alignment=16,
)
CONVENTIONS = {("EM_ARM", 32): ARM, ("EM_RISCV", 32): RV32, ("EM_X86_64", 64): X86}
# SLEIGH takes `msr apsr_nzcvq, rN` to read r0. We lift `msr apsr_nzcvqg, rN`, for which it sets those flags from rN.
WRITES_FLAGS = re.compile(rb"[\x80-\x8e]\xf3\x00\x88")
X86_UNDEFINED = {
    "MOV|MOVZX|MOVSXD?|MOV[AU]PS|MOVDQ[AU]|XORPS|LEA|PUSH|POP|CALL|RET|NOP|CLC|JMP|(J|SET|CMOV)N?[CZSOABGL]E?": (),
    "ADD|ADC|ADCX|ADOX|SUB|SBB|NEG|INC|DEC|CMP|AND|OR|XOR|NOT|TEST|MULX|RORX|S(HL|HR|AR)X": (),
    "I?MUL": ("ZF", "SF", "PF"),
    "SH[LR]D?|SAR|RO[LR]": ("OF",),
    "BT|BZHI": ("OF", "SF", "PF"),
}
"""The instructions of x86-64 that are lifted, and the flags that each leaves undefined. SLEIGH gives those a value."""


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


@functools.cache
def register_of(language: str, name: str) -> Place:
    return place_of(context_of(language).registers[name])


@functools.cache
def context_of(language: str) -> pypcode.Context:
    return pypcode.Context(language)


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
            raise BadImage(f"{path} is for {elf.get_machine_arch()}, and not for Cortex-M, RV32 or x86-64")
        self.convention = CONVENTIONS[elf["e_machine"], elf.elfclass]
        if elf["e_type"] != "ET_EXEC" and (elf["e_type"], self.convention) != ("ET_DYN", X86):
            raise BadImage(f"{path} is not a linked program" + " with fixed addresses" * (self.convention is not X86))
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
                        self.functions[symbol.name] = symbol["st_value"] & ~self.convention.code_bit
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
        return register_of(self.convention.language, name.upper() if self.convention is X86 else name)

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
            if writes_flags := self.convention is ARM and WRITES_FLAGS.match(code):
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
            if writes_flags:
                steps = self.without_status(steps)
            elif self.convention is X86:
                steps = self.as_in_the_manual(steps, address)
            self.lifted[address] = Instruction(tuple(steps), address + mark.inputs[0].size)
        return self.lifted[address]

    def without_status(self, steps: list[Step]) -> list[Step]:
        """SLEIGH passes the flags through `cpsr`, which the core does not have. A temporary takes its place."""
        status, temporary = self.register("cpsr"), Place("unique", 4, 4)
        renamed = (
            Step(op, temporary if out == status else out, tuple(temporary if x == status else x for x in inputs))
            for op, out, inputs in steps
        )
        return [Step("COPY", temporary, (Place("const", 0, 4),)), *renamed]

    def as_in_the_manual(self, steps: list[Step], address: int) -> list[Step]:
        """Adds what SLEIGH leaves out on x86-64: flags that are undefined, and accesses that must be aligned."""
        mnemonic, _, operands = self.text(address).partition(" ")
        flags = next((flags for pattern, flags in X86_UNDEFINED.items() if re.fullmatch(pattern, mnemonic)), None)
        if flags is None or re.search(r"\b([CDT]R\d+|[C-GS]S)\b", operands):
            raise Unproved("the instruction is not among those that this tool takes")
        if mnemonic in ("MOVAPS", "MOVDQA", "XORPS"):
            steps += [Step("ALIGNED", None, step.inputs[:1]) for step in steps if step.op in ("LOAD", "STORE")]
        return steps + [Step("COPY", self.register(flag), (Place("undefined", 0, 1),)) for flag in flags]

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
