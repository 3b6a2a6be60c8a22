"""An Arm core whose run can be stopped at any basic block, saved, and resumed."""

import ctypes
import mmap
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import unicorn
from unicorn import arm_const
from unicorn.unicorn_py3.unicorn import UcContext, UcError

from cases import Case
from cores import CORES
from emulator import Controls, add_hook, address_of, controls, processor
from image import Image, demangle

# RAM is small, so that saving it is cheap: the stack, and above it 4 KiB for each argument.
RAM, STACK, ARGUMENT = 0x3000_0000, 0x6000, 0x1000
RAM_SIZE, RETURN = STACK + 4 * ARGUMENT, 0x3006_0000
CAPACITY, NO_LIMIT = 1 << 26, (1 << 32) - 1
THUMB_STATE = 1 << 24
# As in probe.c.
STOP = 1
REGISTERS = [getattr(arm_const, f"UC_ARM_REG_R{number}") for number in range(13)]


class State(ctypes.Structure):
    _fields_ = [
        ("core", Controls),
        *((name, ctypes.c_void_p) for name in ("marks", "ram", "records")),
        *((name, ctypes.c_uint32) for name in ("flash_end", "ram_start", "ram_size", "link_register")),
        *((name, ctypes.c_uint32) for name in ("capacity", "length", "blocks", "limit", "block")),
        *((name, ctypes.c_uint32) for name in ("place", "place_end")),
    ]


@dataclass(frozen=True)
class Snapshot:
    registers: UcContext
    ram: bytes


def argument_address(index: int) -> int:
    return RAM + STACK + ARGUMENT * index


class Probe:
    """Flash cannot be written and RAM cannot be run. A run ends where either is tried."""

    def __init__(self, image: Image) -> None:
        self.image, self.names = image, names(image)
        self.uc, (self.sp, self.link, self.pc, *_) = processor(CORES[image.cpu])
        flash_end = max(start + len(data) for start, data in image.sections.items())
        for start, size in ((0, (flash_end | 0xFFF) + 1), (RETURN, 0x1000)):
            self.uc.mem_map(start, size, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        for start, data in image.sections.items():
            self.uc.mem_write(start, data)
        self.ram, self.marks, self.records = (
            mmap.mmap(-1, size, mmap.MAP_PRIVATE) for size in (RAM_SIZE, image.text_end // 2 + 1, 8 * CAPACITY)
        )
        self.uc.mem_map_ptr(RAM, RAM_SIZE, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE, address_of(self.ram))
        self.reset = self.uc.context_save()

        self.state = State(controls(CORES[image.cpu]), *map(address_of, (self.marks, self.ram, self.records)))
        self.state.flash_end, self.state.ram_start, self.state.ram_size = image.text_end, RAM, RAM_SIZE
        self.state.link_register, self.state.capacity = self.link, CAPACITY

    def hook(self, kind: int, name: str) -> None:
        add_hook(self.uc, kind, "hardened/probe.c", name, self.state)

    def find(self, *endings: str) -> set[int]:
        """Every copy of the functions whose names end so."""
        return {address for address, name in self.names.items() if name.endswith(endings)}

    def name_at(self, address: int) -> str:
        return self.names[self.image.addresses[self.image.symbol_at(address)]]

    def mark(self, addresses: Iterable[int], mark: int) -> None:
        for address in addresses:
            self.marks[address // 2] = mark

    def call(self, case: Case, stale: int = 0) -> None:
        """Sets up a call, with `stale` in every other register. The stack stays as the last call left it."""
        arguments = [*(bytes(len(answer)) for answer in case.answers[:1]), *case.inputs]
        self.uc.context_restore(self.reset)
        self.ram[STACK:] = b"".join(one.ljust(ARGUMENT, b"\0") for one in arguments).ljust(4 * ARGUMENT, b"\0")
        for index, register in enumerate(REGISTERS):
            self.uc.reg_write(register, argument_address(index) if index < len(arguments) else stale)
        self.uc.reg_write(self.sp, RAM + STACK)
        self.uc.reg_write(self.link, RETURN | 1)
        self.uc.reg_write(self.pc, self.image.addresses[case.entry] | 1)
        self.state.length = self.state.place = 0

    def run(self, blocks: int = NO_LIMIT) -> bool:
        """Runs up to so many blocks, or to the next `STOP`. Returns false if the call has returned or crashed."""
        self.state.blocks, self.state.limit = 0, blocks
        try:
            self.uc.emu_start(self.where | 1, RETURN)
        except UcError:
            return False
        return self.where != RETURN and self.state.length < CAPACITY

    def finish(self) -> None:
        while self.run():
            pass

    @property
    def where(self) -> int:
        return int(self.uc.reg_read(self.pc))

    def would_run(self, code: range) -> bool:
        """Whether the call has jumped there. A Cortex-M runs nothing after a jump to an even address: it faults."""
        return self.where in code and bool(self.uc.reg_read(arm_const.UC_ARM_REG_XPSR) & THUMB_STATE)

    @property
    def returned(self) -> int | None:
        """The word that the call returned, if it did."""
        return int(self.uc.reg_read(REGISTERS[0])) if self.where == RETURN else None

    def output(self, case: Case) -> bytes | None:
        """What the call wrote, if it returned and claimed success."""
        return self.ram[STACK : STACK + len(case.answers[0])] if (self.returned or 0) & 1 else None

    def recorded(self) -> tuple[Sequence[int], Sequence[int]]:
        """The first words of the records, and the second."""
        words = memoryview(self.records[: 8 * self.state.length]).cast("I")
        return words[::2], words[1::2]

    def save(self) -> Snapshot:
        return Snapshot(self.uc.context_save(), self.ram[:])

    def restore(self, snapshot: Snapshot) -> None:
        self.uc.context_restore(snapshot.registers)
        self.ram[:] = snapshot.ram


def names(image: Image) -> dict[int, str]:
    """The name of the function at each address."""
    addresses, symbols = zip(*image.functions, strict=True)
    return dict(zip(addresses, map(demangle, symbols), strict=True))
