"""One call of a kernel on unknown operands, and what every kind of claim about it has in common."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from prove.image import Image, Unproved
from prove.kernels.descriptors import Kernel
from prove.kernels.machine import Buffer, Machine
from prove.kernels.terms import Term, evaluated, live, unknown

SEARCH = 500_000
"""How many terms are evaluated in search of an input on which a kernel is wrong."""


def words_of(value: int, count: int) -> list[int]:
    return [value >> 32 * i & 2**32 - 1 for i in range(count)]


def number_of(words: Sequence[int]) -> int:
    return sum(word << 32 * i for i, word in enumerate(words))


def awkward(rng: random.Random, words: int) -> int:
    """A number whose words make long carry chains likely."""
    choices = rng.choice(([0, 2**32 - 1], [0, 1, 2**31, 2**32 - 2, 2**32 - 1, 0xFFFF, 0xFFFF_0000], []))
    return number_of([rng.choice([*choices, *choices, rng.getrandbits(32)]) for _ in range(words)])


class Claim(ABC):
    def __init__(self, kernel: Kernel) -> None:
        self.kernel = kernel
        self.operands: dict[str, list[Term]] = {}
        self.buffers: dict[str, Buffer] = {}
        self.arguments: dict[str, Term] = {}
        """What is passed under each name that the descriptor may use. Any other argument is unknown."""
        self.outputs: list[Buffer] = []
        self.returns = False
        """Whether the result has one more word, which the kernel returns."""
        self.frames: list[dict[int, Term]] = []
        """The stack at each return during the run, where a proof may find a place to be cut in two."""

    def scalar(self, name: str) -> Term:
        self.arguments[name] = unknown()
        self.operands[name] = [self.arguments[name]]
        return self.arguments[name]

    def buffer(self, name: str, words: int, writable: bool = False) -> Buffer:
        self.buffers[name] = buffer = Buffer(name, [unknown() for _ in range(words)], writable)
        self.arguments[name] = buffer.at()
        return buffer

    def operand(self, name: str, words: int) -> Buffer:
        if name not in self.kernel.arguments:
            raise Unproved(f"its descriptor has no argument `{name}`")
        self.operands[name] = self.buffer(name, words).words()
        return self.buffers[name]

    def result(self, words: int, shared_with: Sequence[str] = ()) -> None:
        """It goes to `out`, which may be the very place of some operands. With no `out` it replaces the first one."""
        if "out" in self.kernel.arguments:
            self.outputs.append(self.buffer("out", words))
            for name in shared_with:
                self.buffers[name].shadows = self.outputs
        else:
            self.outputs.append(next(iter(self.buffers.values())))
        self.outputs[-1].writable = True

    def passed(self) -> list[Term]:
        return [self.arguments.get(name) or unknown() for name in self.kernel.arguments]

    def keeps(self) -> list[str]:
        return [name for name in self.kernel.constants.get("keeps", "").split(",") if name]

    def run(self, image: Image) -> tuple[Machine, list[Term]]:
        machine = Machine(image, self.buffers.values())
        returned = machine.call(self.kernel.address, self.passed(), self.keeps())
        self.frames = machine.frames
        return machine, [word for buffer in self.outputs for word in buffer.words()] + [returned] * self.returns

    def given(self, example: Mapping[str, int]) -> dict[Term, int]:
        pairs = (zip(words, words_of(example[n], len(words)), strict=True) for n, words in self.operands.items())
        return {word: value for pair in pairs for word, value in pair}

    def counterexample(self, result: Sequence[Term]) -> str | None:
        terms, rng = live(result), random.Random(0)
        for _ in range(min(2000, 1 + SEARCH // len(terms))):
            values = evaluated(terms, self.given(example := self.example(rng)))
            if not self.holds(example, number_of([values[word] for word in result])):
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
