"""Squares of a folded number that the kernel first makes itself: a sum, a difference, or one of two under a mask."""

import random
from collections.abc import Iterator, Mapping, Sequence

from prove.image import Unproved
from prove.kernels.call import Claim
from prove.kernels.descriptors import Kernel
from prove.kernels.moduli import modulus_of
from prove.kernels.prime import Congruence, Formula
from prove.kernels.terms import Term, const, live, substituted, unknown

# For each mask that the contract allows, the number that is squared. A kernel that takes no mask has one case.
OPERANDS: dict[str, dict[int, Formula]] = {
    "folded_square_sum": {0: {"a": 1, "b": 1}},
    "folded_square_difference": {0: {"a": 1, "b": -1}},
    "folded_square_either": {0: {"a": 1}, 2**32 - 1: {"b": 1}},
}


def squared_words(result: Sequence[Term]) -> list[Term]:
    """The words that are multiplied by themselves, in the order of execution. Nothing rests on this search."""
    products = (term.args for term in live(result) if term.op == "INT_MULT")
    return [x.args[0] for x, y in products if x.op == y.op == "INT_ZEXT" and x.args == y.args]


class FusedSquare(Congruence):
    """Some words are congruent to the operand, and whatever they are, the result is congruent to their square."""

    def __init__(self, kernel: Kernel) -> None:
        super().__init__(kernel, {"a b": 1}, modulus_of(kernel))
        self.cases = OPERANDS[kernel.operation]
        self.elements(kernel.number("n"))
        if len(self.cases) > 1:
            self.scalar("mask")

    def example(self, rng: random.Random) -> dict[str, int]:
        return super().example(rng) | {"mask": rng.choice(list(self.cases))}

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        return (result - self.value(self.cases[example["mask"]], example) ** 2) % self.p == 0

    def prove(self, result: Sequence[Term]) -> None:
        for mask, formula in self.cases.items():
            known = substituted(live(result), {term: const(mask) for term in self.operands.get("mask", [])})
            self.prove_case(formula, [known[word] for word in result])

    def prove_case(self, formula: Formula, result: list[Term]) -> None:
        words = squared_words(result)
        if len(words) != len(result):
            raise Unproved("the number that it squares was not found")
        operand = Congruence(self.kernel, formula, self.p)
        operand.operands = {name: self.operands[name] for name in "ab"}
        operand.prove(words)

        square = Congruence(self.kernel, {"a a": 1}, self.p)
        square.operands = {"a": [unknown() for _ in words]}
        rest = substituted(live(result), dict(zip(words, square.operands["a"], strict=True)))
        square.prove([rest[word] for word in result])


def fused_square(kernel: Kernel) -> Iterator[Claim]:
    yield FusedSquare(kernel)
