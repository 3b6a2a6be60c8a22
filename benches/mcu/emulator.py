"""Calls a function of an image under Unicorn, and either counts its cost or records its trace."""

import ctypes
import functools
import itertools
import mmap
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import unicorn
from unicorn import arm64_const, arm_const, riscv_const
from unicorn.unicorn_py3.unicorn import Uc, uclib

from cases import Case
from cores import CORES, Core
from cycles import block_cost
from image import Image

# The memory map above the image: 4 KiB for each argument, the stack, and the address to which a call returns.
ARGUMENTS, STACK_LIMIT, STACK_TOP, RETURN = 0x3000_0000, 0x3001_0000, 0x3005_0000, 0x3006_0000
PAINT = b"\xa5"
MAX_EVENTS = 1 << 28
# The kinds of event in a trace, as in hooks.c.
LOAD, STORE = 1 << 30, 1 << 31


class WrongAnswerError(Exception):
    """The firmware did not return, or returned something else than the reference."""


class Controls(ctypes.Structure):
    _fields_ = [
        *((name, ctypes.c_void_p) for name in ("read_register", "write_register", "stop")),
        ("status_register", ctypes.c_uint32),
    ]


class Recorder(ctypes.Structure):
    _fields_ = [
        ("core", Controls),
        *((name, ctypes.c_void_p) for name in ("tallies", "events")),
        *((name, ctypes.c_uint32) for name in ("sp_register", "flash_end", "limit")),
        *((name, ctypes.c_uint32) for name in ("length", "lowest_sp", "last_block")),
    ]


def controls(core: Core) -> Controls:
    functions = (
        ctypes.cast(one, ctypes.c_void_p) for one in (uclib.uc_reg_read, uclib.uc_reg_write, uclib.uc_emu_stop)
    )
    return Controls(*functions, arm_const.UC_ARM_REG_CPSR if core.has_it_blocks else 0)


def address_of(memory: mmap.mmap) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(memory))


@functools.cache
def callbacks(source: str) -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as directory:
        library, flags = f"{directory}/hooks.so", ("-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC")
        subprocess.run(["cc", *flags, Path(__file__).parent / source, "-o", library], check=True)
        return ctypes.CDLL(library)


def add_hook(uc: Uc, kind: int, source: str, name: str, state: ctypes.Structure) -> None:
    """Adds a callback of a C file for all addresses. Unicorn's Python interface takes only Python callbacks."""
    handle, everywhere = ctypes.byref(ctypes.c_size_t()), (ctypes.c_uint64(1), ctypes.c_uint64(0))
    if uclib.uc_hook_add(uc._uch, handle, kind, callbacks(source)[name], ctypes.byref(state), *everywhere):
        raise RuntimeError(f"Unicorn refused the hook {name}")


def processor(core: Core) -> tuple[Uc, list[int]]:
    """An emulator, and its stack pointer, link register, program counter and four argument registers."""
    if core.emulated_as == "rv32":
        registers = [getattr(riscv_const, f"UC_RISCV_REG_{r}") for r in ("SP", "RA", "PC", "A0", "A1", "A2", "A3")]
        return Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32), registers
    if core.emulated_as == "aarch64":
        registers = [getattr(arm64_const, f"UC_ARM64_REG_{r}") for r in ("SP", "LR", "PC", "X0", "X1", "X2", "X3")]
        return Uc(unicorn.UC_ARCH_ARM64, unicorn.UC_MODE_ARM), registers
    uc = Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
    uc.ctl_set_cpu_model(getattr(arm_const, f"UC_CPU_ARM_CORTEX_{core.emulated_as}"))
    return uc, [getattr(arm_const, f"UC_ARM_REG_{r}") for r in ("SP", "LR", "PC", "R0", "R1", "R2", "R3")]


class Machine:
    """A core with an image loaded."""

    def __init__(self, image: Image) -> None:
        self.image, self.core = image, CORES[image.cpu]
        self.thumb = self.core.target.startswith("thumb")
        self.uc, (self.sp, self.link, self.pc, *self.argument_registers) = processor(self.core)

        spans = [range(start >> 16, ((start + len(data)) >> 16) + 1) for start, data in image.sections.items()]
        for page in set(itertools.chain(*spans)):
            self.uc.mem_map(page << 16, 1 << 16)
        for start, data in image.sections.items():
            self.uc.mem_write(start, data)
        self.uc.mem_map(ARGUMENTS, STACK_TOP - ARGUMENTS, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        self.uc.mem_map(RETURN, 4096)

        self.recorder = Recorder(controls(self.core), sp_register=self.sp, flash_end=image.text_end, limit=MAX_EVENTS)

    def hook(self, kind: int, name: str) -> None:
        add_hook(self.uc, kind, "hooks.c", name, self.recorder)

    def run(self, case: Case) -> None:
        """Makes the call, and checks its answer."""
        self.recorder.length, self.recorder.lowest_sp, self.recorder.last_block = 0, STACK_TOP, 0
        self.uc.mem_write(STACK_LIMIT, PAINT * (STACK_TOP - STACK_LIMIT))
        outputs = [bytes(len(case.answers[0]))] if case.answers else []
        for index, argument in enumerate([*outputs, *case.inputs]):
            self.uc.mem_write(ARGUMENTS + 4096 * index, argument)
            self.uc.reg_write(self.argument_registers[index], ARGUMENTS + 4096 * index)
        self.uc.reg_write(self.sp, STACK_TOP)
        self.uc.reg_write(self.link, RETURN | self.thumb)
        self.uc.emu_start(self.image.addresses[case.entry] | self.thumb, RETURN)

        if self.uc.reg_read(self.pc) != RETURN or self.recorder.length >= MAX_EVENTS:
            raise WrongAnswerError(f"{case} did not return")
        if self.uc.reg_read(self.argument_registers[0]) & 1 != case.succeeds:
            raise WrongAnswerError(f"{case} {'failed' if case.succeeds else 'succeeded'}")
        if outputs and (output := bytes(self.uc.mem_read(ARGUMENTS, len(outputs[0])))) not in case.answers:
            raise WrongAnswerError(f"{case} gave {output.hex()}")

    def used_stack(self) -> bytes:
        """The stack after a call, from the lowest word that it wrote up to the top."""
        stack = bytes(self.uc.mem_read(STACK_LIMIT, STACK_TOP - STACK_LIMIT))
        return stack[(len(stack) - len(stack.lstrip(PAINT))) & ~3 :]


@dataclass(frozen=True)
class Cost:
    cycles: int
    stack: int
    steps: list[int]
    """The cycles from each call of the firmware's `pause` to the next."""
    profile: Counter[str]
    """The cycles spent in each symbol."""
    calls: dict[str, int]


class Meter(Machine):
    """Counts cycles and stack."""

    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self.tallies = (ctypes.c_uint32 * (3 * (image.text_end // 2 + 1)))()
        self.recorder.tallies = ctypes.addressof(self.tallies)
        self.pauses: list[int] = []
        self.hook(unicorn.UC_HOOK_BLOCK, "count_block")
        if pause := image.addresses.get("pause"):
            self.uc.hook_add(unicorn.UC_HOOK_BLOCK, self.read_clock, begin=pause, end=pause)

    def read_clock(self, *_: object) -> None:
        self.pauses.append(sum(self.cycles_by_block().values()))

    def cycles_by_block(self) -> dict[int, int]:
        cycles, runs = {}, memoryview(self.tallies).cast("B").cast("I")[1::3]
        for index in itertools.compress(itertools.count(), runs):
            size, count, jumps_out = self.tallies[3 * index : 3 * index + 3]
            cost = block_cost(self.core.priced_as, self.image.code(2 * index, size), 2 * index)
            cycles[2 * index] = cost.through * count + cost.jump * jumps_out
        return cycles

    def measure(self, case: Case) -> Cost:
        ctypes.memset(self.tallies, 0, ctypes.sizeof(self.tallies))
        self.pauses.clear()
        self.run(case)
        profile: Counter[str] = Counter()
        for address, cycles in self.cycles_by_block().items():
            profile[self.image.symbol_at(address)] += cycles
        return Cost(
            cycles=profile.total(),
            stack=max(STACK_TOP - self.recorder.lowest_sp, len(self.used_stack())),
            steps=[end - start for start, end in itertools.pairwise(self.pauses)],
            profile=profile,
            calls={symbol: self.tallies[self.image.addresses[symbol] // 2 * 3 + 1] for symbol in profile},
        )


class Tracer(Machine):
    """Records each basic block that runs, and the address of each load and store."""

    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self.events = mmap.mmap(-1, 4 * MAX_EVENTS, mmap.MAP_PRIVATE)
        self.recorder.events = address_of(self.events)
        self.hook(unicorn.UC_HOOK_BLOCK, "trace_block")
        self.hook(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, "trace_access")

    def trace(self, case: Case) -> bytes:
        """The events, as 32-bit words: an address, plus `LOAD` or `STORE` if it is not a block's."""
        self.run(case)
        return self.events[: 4 * self.recorder.length]

    def symbol_before(self, trace: bytes, position: int) -> str:
        """The function that ran the last block before an event."""
        events = memoryview(trace).cast("I")
        return self.image.symbol_at(next(events[i] for i in reversed(range(position)) if events[i] < LOAD))
