"""Calls a function of a linked program, checks its answer, and keeps a tally for each instruction."""

import ctypes
from collections import Counter
from collections.abc import Callable
from ctypes import c_uint16, c_uint32, c_uint64, c_void_p

from build import BuildError
from cases import Case
from emulator import PAINT, WrongAnswerError, callbacks
from xtensa.program import CODE, DATA, Program

# The memory map above the constants: 4 KiB for each argument, and the stack.
ARGUMENTS, STACK_LIMIT, STACK_TOP = 0x4_0000, 0x5_0000, 0x9_0000
MAX_INSTRUCTIONS = 1 << 32
# The registers as a caller sees them: its stack pointer, the return address, and the first argument and the result.
SP, LINK, FIRST = 1, 8, 10
# These and the structures are as in core.c.
RETURNED, STOPPED = 0, 1


class Decoded(ctypes.Structure):
    _fields_ = [("operation", c_uint16), ("stop", c_uint16), ("operands", c_uint32 * 4)]


class Core(ctypes.Structure):
    _fields_ = [
        *((name, c_void_p) for name in ("code", "tallies", "values", "memory")),
        *((name, c_uint64) for name in ("clock", "clock_limit")),
        *((name, c_uint32) for name in ("code_size", "memory_size", "pc", "shift", "lowest", "depth", "spilled")),
        ("stack_pointers", c_uint32 * 256),
        ("windows", c_uint32 * 64),
    ]


class Machine:
    def __init__(self, program: Program) -> None:
        self.program, self.library = program, callbacks("xtensa/core.c")
        lines = (ctypes.c_char_p.in_dll(self.library, "mnemonics").value or b"").decode().splitlines()
        operations = {mnemonic: number for number, line in enumerate(lines) for mnemonic in line.split()}
        if unknown := {one.mnemonic for one in program.code} - set(operations):
            raise BuildError(f"core.c does not know the instructions {', '.join(sorted(unknown))}")

        slots: dict[int | str, int] = {f"a{number}": number for number in range(16)}
        self.code = (Decoded * len(program.code))()
        for decoded, one in zip(self.code, program.code, strict=True):
            decoded.operation = operations[one.mnemonic]
            decoded.operands = tuple(slots.setdefault(operand, len(slots)) for operand in one.operands)
        self.registers = (c_uint32 * len(slots))(*(slot if isinstance(slot, int) else 0 for slot in slots))
        self.tallies = (c_uint64 * (2 * len(program.code)))()
        self.memory = bytearray(STACK_TOP)
        self.memory[DATA : DATA + len(program.data)] = program.data
        parts = (self.code, self.tallies, self.registers, ctypes.c_char.from_buffer(self.memory))
        self.pointers = [ctypes.addressof(part) for part in parts]
        self.core = Core()
        self.hooks: dict[int, Callable[[], None]] = {}

    def hook(self, address: int, action: Callable[[], None]) -> None:
        """Runs the action before the instruction at this address."""
        self.hooks[address], self.code[address - CODE].stop = action, True

    def hook_functions(self, name: str, action: Callable[[], None]) -> None:
        """Runs the action at each call of a function whose symbol contains the name."""
        for index, one in enumerate(self.program.code):
            if one.mnemonic == "entry" and name in one.function:
                self.hook(CODE + index, action)

    def run(self, case: Case) -> None:
        """Makes the call, and checks its answer."""
        entry = self.program.entries[case.entry]
        self.core = Core(*self.pointers, 0, MAX_INSTRUCTIONS, len(self.code), STACK_TOP, entry, lowest=STACK_TOP)
        ctypes.memset(self.registers, 0, 16 * 4)
        self.core.stack_pointers[0] = self.registers[SP] = STACK_TOP
        ctypes.memset(self.tallies, 0, ctypes.sizeof(self.tallies))
        self.memory[STACK_LIMIT:] = PAINT * (STACK_TOP - STACK_LIMIT)
        outputs = [bytes(len(case.answers[0]))] if case.answers else []
        for index, argument in enumerate([*outputs, *case.inputs]):
            self.registers[FIRST + index] = address = ARGUMENTS + 4096 * index
            self.memory[address : address + len(argument)] = argument

        while (outcome := self.library.run(ctypes.byref(self.core))) == STOPPED:
            self.hooks[self.core.pc]()
        if outcome != RETURNED or self.core.lowest < STACK_LIMIT:
            raise WrongAnswerError(f"{case} did not return on Xtensa")
        if self.registers[FIRST] & 1 != case.succeeds:
            raise WrongAnswerError(f"{case} {'failed' if case.succeeds else 'succeeded'} on Xtensa")
        if outputs and (output := bytes(self.memory[ARGUMENTS : ARGUMENTS + len(outputs[0])])) not in case.answers:
            raise WrongAnswerError(f"{case} gave {output.hex()} on Xtensa")

    def used_stack(self) -> bytes:
        """All that the last call's frames covered."""
        return bytes(self.memory[self.core.lowest :])

    def profile(self) -> Counter[str]:
        """The instructions that the last call ran in each function."""
        profile: Counter[str] = Counter()
        for one, runs in zip(self.program.code, self.tallies[::2], strict=True):
            profile[one.function] += runs
        return profile
