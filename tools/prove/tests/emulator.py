"""Runs a kernel on numbers in Unicorn, which shares nothing with SLEIGH or with the prover's machine."""

import random
from collections.abc import Callable, Mapping

import unicorn
from unicorn import arm_const, riscv_const
from unicorn.unicorn_py3.unicorn import Uc, UcError

from prove.image import ARM, Image
from prove.kernels.call import Claim, number_of
from prove.kernels.terms import Term, evaluated, live

END, RAM, STACK_TOP, RAM_SIZE = 0x800, 0x2000_0000, 0x2000_2000, 0x1_0000


class Emulator:
    def __init__(self, image: Image) -> None:
        self.image, self.is_arm = image, image.convention is ARM
        if self.is_arm:
            self.core = Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB | unicorn.UC_MODE_MCLASS)
            self.core.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M33)
        else:
            self.core = Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
        self.core.mem_map(0, 0x10_0000, unicorn.UC_PROT_READ | unicorn.UC_PROT_EXEC)
        self.core.mem_map(RAM, RAM_SIZE, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        for start, data in image.rom:
            self.core.mem_write(start, data)
        self.given: dict[Term, int] = {}
        """The operands' words and addresses in the last call."""

    def identifier(self, name: str) -> int:
        names, prefix = (arm_const, "UC_ARM_REG_") if self.is_arm else (riscv_const, "UC_RISCV_REG_")
        return int(getattr(names, prefix + name.upper()))

    def register(self, name: str) -> int:
        return int(self.core.reg_read(self.identifier(name)))

    def watch(self, watcher: Callable[[int], None]) -> None:
        self.core.hook_add(unicorn.UC_HOOK_CODE, lambda _core, address, _size, _data: watcher(address))

    def is_right(self, claim: Claim, example: Mapping[str, int], rng: random.Random) -> bool:
        """Whether the result, the other memory and the registers are as claimed. It may overwrite an operand."""
        convention, self.given = self.image.convention, claim.given(example)
        memory, free = bytearray(rng.randbytes(RAM_SIZE)), STACK_TOP + 64
        for buffer in claim.buffers.values():
            self.given[buffer.base] = free = free + 4 * rng.randrange(1, 9)
            for i, word in enumerate(buffer.initial):
                at = free - RAM + 4 * i
                memory[at : at + 4] = self.given.get(word, rng.getrandbits(32)).to_bytes(4, "little")
            free += buffer.size
        if shared := rng.choice([None, *(buffer for buffer in claim.buffers.values() if buffer.shadows)]):
            self.given[shared.shadows[0].base] = self.given[shared.base]

        passed = claim.passed()
        junk = {term: rng.getrandbits(32) for term in passed if term.op == "UNKNOWN"}
        values = evaluated(live(passed), junk | self.given)
        arguments = [values[term] for term in passed]
        for i, value in enumerate(arguments[len(convention.arguments) :]):
            memory[STACK_TOP - RAM + 4 * i : STACK_TOP - RAM + 4 * i + 4] = value.to_bytes(4, "little")
        registers = {name: rng.getrandbits(32) for name in (*convention.arguments, *convention.saved)}
        registers |= dict(zip(convention.arguments, arguments, strict=False))
        registers |= {"sp": STACK_TOP, convention.link: END | convention.code_bit}
        for name, value in registers.items():
            self.core.reg_write(self.identifier(name), value)
        if self.is_arm:
            self.core.reg_write(arm_const.UC_ARM_REG_APSR_NZCV, rng.getrandbits(4) << 28)
        self.core.mem_write(RAM, bytes(memory))
        try:
            self.core.emu_start(claim.kernel.address | convention.code_bit, END, count=400_000)
        except UcError:
            return False

        after, words = self.core.mem_read(RAM, RAM_SIZE), []
        for buffer in (buffer for buffer in claim.buffers.values() if buffer.writable):
            span = slice(self.given[buffer.base] - RAM, self.given[buffer.base] - RAM + buffer.size)
            memory[span] = after[span]
        for buffer in claim.outputs:
            start = self.given[buffer.base] - RAM
            words += [int.from_bytes(after[at : at + 4], "little") for at in range(start, start + buffer.size, 4)]
        words += [self.register(convention.arguments[0])] * claim.returns
        own = STACK_TOP - RAM + 4 * max(0, len(arguments) - len(convention.arguments))
        return (
            self.register("pc") == END
            and all(self.register(name) == registers[name] for name in ("sp", *(claim.keeps() or convention.saved)))
            and after[own:] == memory[own:]
            and claim.holds(example, number_of(words))
        )
