"""Runs a kernel on numbers in Unicorn, which shares nothing with SLEIGH or with the prover's machine."""

import random
from collections.abc import Callable, Mapping

import unicorn
from unicorn import arm_const, riscv_const, x86_const
from unicorn.unicorn_py3.unicorn import Uc, UcError

from prove.image import ARM, RV32, X86, Image
from prove.kernels.call import Claim, number_of
from prove.kernels.terms import Term, evaluated, live

END, RAM, STACK_TOP, RAM_SIZE = 0x800, 0x2000_0000, 0x2000_2000, 0x1_0000
REGISTERS = {ARM: (arm_const, "UC_ARM_REG_"), RV32: (riscv_const, "UC_RISCV_REG_"), X86: (x86_const, "UC_X86_REG_")}
FLAGS = {
    ARM: ("xpsr", {"NG": 31, "ZR": 30, "CY": 29, "OV": 28, "GE1": 16, "GE2": 17, "GE3": 18, "GE4": 19}),
    X86: ("eflags", {"CF": 0, "PF": 2, "ZF": 6, "SF": 7, "OF": 11}),
    RV32: ("", {}),
}
"""The register that has the flags, and their places in it."""


class Emulator:
    def __init__(self, image: Image) -> None:
        self.image, self.convention = image, image.convention
        if self.convention is ARM:
            self.core = Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
            self.core.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M33)
        elif self.convention is X86:
            self.core = Uc(unicorn.UC_ARCH_X86, unicorn.UC_MODE_64)
            self.core.ctl_set_cpu_model(x86_const.UC_CPU_X86_BROADWELL)
        else:
            self.core = Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
        self.core.mem_map(0, 0x10_0000, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self.core.mem_map(RAM, RAM_SIZE, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        for start, data in image.rom:
            self.core.mem_write(start, data)
        self.given: dict[Term, int] = {}
        """The operands' words and addresses in the last call."""

    def identifier(self, name: str) -> int:
        names, prefix = REGISTERS[self.convention]
        return int(getattr(names, prefix + name.upper()))

    def register(self, name: str) -> int:
        status, flags = FLAGS[self.convention]
        if name in flags:
            return self.register(status) >> flags[name] & 1
        return int(self.core.reg_read(self.identifier(name)))

    def watch(self, watcher: Callable[[int], None]) -> None:
        self.core.hook_add(unicorn.UC_HOOK_CODE, lambda _core, address, _size, _data: watcher(address))

    def is_right(self, claim: Claim, example: Mapping[str, int], rng: random.Random) -> bool:
        """Whether the result, the other memory and the registers are as claimed. It may overwrite an operand."""
        convention, self.given = self.convention, claim.given(example)
        bits, size = convention.bits, convention.bits // 8
        memory, free = bytearray(rng.randbytes(RAM_SIZE)), STACK_TOP + 64

        def put(address: int, value: int) -> None:
            memory[address - RAM : address - RAM + size] = value.to_bytes(size, "little")

        for buffer in claim.buffers.values():
            self.given[buffer.base] = free = free + size * rng.randrange(1, 9)
            for word in buffer.initial:
                put(free, word.value if word.op == "CONST" else self.given.get(word, rng.getrandbits(bits)))
                free += size
        if shared := rng.choice([None, *(buffer for buffer in claim.buffers.values() if buffer.shadows)]):
            self.given[shared.shadows[0].base] = self.given[shared.base]

        passed = claim.passed()
        junk = {term: rng.getrandbits(bits) for term in passed if term.op == "UNKNOWN"}
        values = evaluated(live(passed), junk | self.given)
        arguments = [values[term] for term in passed]
        for i, value in enumerate(spilled := arguments[len(convention.arguments) :]):
            put(STACK_TOP + size * i, value)
        registers = {name: rng.getrandbits(bits) for name in convention.general}
        registers |= dict(zip(convention.arguments, arguments, strict=False))
        registers |= {name: self.given[word] for name, word in claim.registers.items()}
        if convention is X86:
            put(STACK_TOP - size, END)
            registers |= {"rsp": STACK_TOP - size, "eflags": rng.getrandbits(12) & 0x8C5 | 2}
        else:
            registers |= {"sp": STACK_TOP, convention.link: END | convention.code_bit}
            registers |= {"apsr_nzcv": rng.getrandbits(4) << 28} if convention is ARM else {}
        for name, value in registers.items():
            self.core.reg_write(self.identifier(name), value)
        self.core.mem_write(RAM, bytes(memory))
        try:
            self.core.emu_start(claim.kernel.address | convention.code_bit, END, count=400_000)
        except UcError:
            return False

        after, words = self.core.mem_read(RAM, RAM_SIZE), list[int]()
        for buffer in (buffer for buffer in claim.buffers.values() if buffer.writable):
            span = slice(self.given[buffer.base] - RAM, self.given[buffer.base] - RAM + buffer.size)
            memory[span] = after[span]
        for buffer in claim.outputs:
            start = self.given[buffer.base] - RAM
            words += [int.from_bytes(after[at : at + size], "little") for at in range(start, start + buffer.size, size)]
        own = STACK_TOP - RAM + size * len(spilled)
        return (
            (self.register(convention.counter), self.register(convention.stack)) == (END, STACK_TOP)
            and all(self.register(x) == registers[x] for x in claim.kernel.registers("keeps") or convention.saved)
            and after[own:] == memory[own:]
            and [*map(self.register, claim.copies)] in ([], words)
            and claim.holds(example, number_of([*words, *map(self.register, claim.returns)], bits))
        )
