"""One call of a kernel on unknown operands, and what every kind of claim about it has in common."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence

from prove.image import Image, Unproved
from prove.kernels.descriptors import Kernel
from prove.kernels.machine import Buffer, Machine
from prove.kernels.terms import Term, alike, evaluated, fingerprint, live, unknown

SEARCH = 500_000
"""How many terms are evaluated in search of an input on which a kernel is wrong."""
proved: set[bytes] = set()
"""The fingerprints of what has been shown. A whole operation repeats its kernel, and many fields share a product."""


def words_of(value: int, count: int, bits: int) -> list[int]:
    return [value >> bits * i & (1 << bits) - 1 for i in range(count)]


def number_of(words: Sequence[int], bits: int) -> int:
    return sum(word << bits * i for i, word in enumerate(words))


def awkward(rng: random.Random, words: int, bits: int) -> int:
    """A number whose words make long carry chains likely."""
    ones, half = (1 << bits) - 1, (1 << bits // 2) - 1
    choices = rng.choice(([0, ones], [0, 1, 1 << bits - 1, ones - 1, ones, half, ones - half], []))
    return number_of([rng.choice([*choices, *choices, rng.getrandbits(bits)]) for _ in range(words)], bits)


class Claim(ABC):
    def __init__(self, kernel: Kernel) -> None:
        self.kernel, self.bits = kernel, kernel.bits
        self.operands: dict[str, list[Term]] = {}
        self.buffers: dict[str, Buffer] = {}
        self.arguments: dict[str, Term] = {}
        """What is passed under each name that the descriptor may use. Any other argument is unknown."""
        self.registers: dict[str, Term] = {}
        """The words of the operands that come in registers."""
        self.outputs: list[Buffer] = []
        self.returns: list[str] = []
        """The registers that have the rest of the result, after the words of `outputs`."""
        self.copies: list[str] = []
        """The registers that are left with the same words as `outputs`."""
        self.frames: list[dict[int, Term]] = []
        """The stack at each return during the run, where a proof may find a place to be cut in two."""

    def scalar(self, name: str) -> Term:
        self.arguments[name] = unknown(self.bits)
        self.operands[name] = [self.arguments[name]]
        return self.arguments[name]

    def unknowns(self, count: int) -> list[Term]:
        return [unknown(self.bits) for _ in range(count)]

    def buffer(self, name: str, words: Sequence[Term], writable: bool = False) -> Buffer:
        self.buffers[name] = buffer = Buffer(name, self.bits, words, writable)
        self.arguments[name] = buffer.at()
        return buffer

    def operand(self, name: str, words: int) -> Buffer:
        if name not in self.kernel.arguments:
            raise Unproved(f"its descriptor has no argument `{name}`")
        self.operands[name] = self.buffer(name, self.unknowns(words)).words()
        return self.buffers[name]

    def number(self, name: str, words: int) -> None:
        """An operand that is behind a pointer, unless the descriptor lists its registers."""
        if name in self.kernel.constants:
            self.operands[name] = self.unknowns(words)
            for register, word in zip(self.listed(name, words), self.operands[name], strict=True):
                if self.registers.setdefault(register, word) is not word:
                    raise Unproved(f"its descriptor has two operands in {register}")
        else:
            self.operand(name, words)

    def listed(self, name: str, words: int) -> list[str]:
        if len(registers := self.kernel.registers(name)) != words:
            raise Unproved(f"`{name}` in its descriptor does not list {words} registers")
        return registers

    def result(self, words: int, shared_with: Sequence[str] = ()) -> None:
        """It goes to `out`, which may be the very place of some operands, or to the registers of `returns`, or to both.

        With neither, it replaces the first operand.
        """
        registers = self.listed("returns", words) if "returns" in self.kernel.constants else []
        if "out" in self.kernel.arguments:
            self.outputs.append(self.buffer("out", self.unknowns(words), writable=True))
            self.copies = registers
            for name in self.buffers.keys() & shared_with:
                self.buffers[name].shadows = self.outputs
        elif registers:
            self.returns = registers
        elif self.buffers:
            self.outputs.append(next(iter(self.buffers.values())))
            self.outputs[-1].writable = True
        else:
            raise Unproved("its descriptor has no place for the result")

    def passed(self) -> list[Term]:
        return [self.arguments.get(name) or unknown(self.bits) for name in self.kernel.arguments]

    def run(self, image: Image, watch: Callable[[Machine, int], None] | None = None) -> tuple[Machine, list[Term]]:
        machine = Machine(image, self.buffers.values(), watch)
        machine.call(self.kernel.address, self.passed(), self.registers, self.kernel.registers("keeps"))
        self.frames, stored = machine.frames, [word for buffer in self.outputs for word in buffer.words()]
        for name, word in zip(self.copies, stored, strict=False):
            if not alike(machine.read(image.register(name)), word):
                raise Unproved(f"{name} is not left with its word of the result")
        return machine, stored + [machine.read(image.register(name)) for name in self.returns]

    def once(self, statement: object, result: Sequence[Term], prove: Callable[[], None]) -> None:
        """Proves it, unless the same function of the operands has been. The statement has all else that matters."""
        lengths = [(name, len(words)) for name, words in self.operands.items()]
        operands = [word for words in self.operands.values() for word in words]
        if (key := fingerprint((statement, lengths), operands, result)) not in proved:
            prove()
            proved.add(key)

    def given(self, example: Mapping[str, int]) -> dict[Term, int]:
        return {
            word: value
            for name, words in self.operands.items()
            for word, value in zip(words, words_of(example[name], len(words), self.bits), strict=True)
        }

    def counterexample(self, result: Sequence[Term]) -> str | None:
        terms, rng = live(result), random.Random(0)
        for _ in range(min(2000, 1 + SEARCH // max(1, len(terms)))):
            values = evaluated(terms, self.given(example := self.example(rng)))
            if not self.holds(example, number_of([values[word] for word in result], self.bits)):
                return ", ".join(f"{name} = {example[name]:#x}" for name in self.operands)
        return None

    @abstractmethod
    def example(self, rng: random.Random) -> dict[str, int]:
        """Operands that the contract allows."""

    @abstractmethod
    def holds(self, example: Mapping[str, int], result: int) -> bool:
        """Whether this is a right result for the example."""

    @abstractmethod
    def prove(self, result: Sequence[Term]) -> None:
        """Shows that the result is right for all operands that the contract allows, or raises `Unproved`."""
