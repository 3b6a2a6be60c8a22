"""Masked copies and table scans. Once the mask or the index is known, each word must simplify to the right one."""

import random
from collections.abc import Iterator, Mapping, Sequence

from prove.image import Unproved
from prove.kernels.call import Claim, number_of
from prove.kernels.descriptors import Kernel
from prove.kernels.moduli import MOST_WORDS
from prove.kernels.terms import Term, apply, const, join, live, substituted

MOST_COPIED = 4 * MOST_WORDS
"""The words in a point with four coordinates."""


class Selection(Claim):
    def __init__(self, kernel: Kernel, control: str) -> None:
        super().__init__(kernel)
        self.control = control
        self.cases: dict[int, list[Term]] = {}
        """The result for each value of the control."""

    def example(self, rng: random.Random) -> dict[str, int]:
        numbers = {name: rng.getrandbits(32 * len(words)) for name, words in self.operands.items()}
        return numbers | {self.control: rng.choice(list(self.cases))}

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        given = self.given(example)
        return result == number_of([given[word] for word in self.cases[example[self.control]]], 32)

    def prove(self, result: Sequence[Term]) -> None:
        terms = live(result)
        for value, expected in self.cases.items():
            simpler = substituted(terms, {self.operands[self.control][0]: const(value)})
            for i, (word, right) in enumerate(zip(result, expected, strict=True)):
                if simpler[word] is not right:
                    raise Unproved(f"word {i} is not shown to be right when {self.control} is {value:#x}", word.address)


def masked(kernel: Kernel) -> Iterator[Claim]:
    """`assign_if` copies b to a, and `swap_if` exchanges them, if the mask is all ones. Otherwise it is 0."""
    for n in range(kernel.number("n", 0), kernel.number("n", MOST_COPIED) + 1):
        claim = Selection(kernel, "mask")
        first, second = claim.operand("a", n), claim.operand("b", n)
        claim.scalar("mask")
        claim.arguments["words"] = const(n)
        claim.outputs = [first, second] if kernel.operation == "swap_if" else [first]
        for buffer in claim.outputs:
            buffer.writable = True
        a, b, size = first.words(), second.words(), n * len(claim.outputs)
        claim.cases = {0: (a + b)[:size], 2**32 - 1: (b + a)[:size]}
        yield claim


def table_lengths(kernel: Kernel) -> list[int]:
    """The library's tables have a power of two for their length, and none has more than 32 unless a program asks."""
    return [1 << i for i in range(kernel.number("entries", 32).bit_length())]


def lookup(kernel: Kernel) -> Iterator[Claim]:
    """The entry at an index that is in range. `both` has the length in its high half and the index in its low."""
    n = kernel.number("n")
    for length in table_lengths(kernel):
        claim = Selection(kernel, "index")
        table, index = claim.operand("table", n * length), claim.scalar("index")
        low = [apply("SUBPIECE", 8, (index, const(i))) for i in range(2)]
        claim.arguments |= {"end": table.at(table.size), "both": join((*low, const(length, 8), const(length >> 8, 8)))}
        claim.result(n)
        claim.cases = {i: claim.operands["table"][n * i : n * i + n] for i in range(length)}
        yield claim
