"""Squares of a folded number that the kernel first makes itself: a sum, a difference, or one of two under a mask."""

import random
from collections.abc import Iterator, Mapping, Sequence

from prove.image import Unproved
from prove.kernels import search
from prove.kernels.call import Claim
from prove.kernels.descriptors import Kernel
from prove.kernels.moduli import modulus_of
from prove.kernels.prime import Congruence, Formula
from prove.kernels.terms import Term, const, cut

# For each mask that the contract allows, the number that is squared. A kernel that takes no mask has one case.
OPERANDS: dict[str, dict[int, Formula]] = {
    "folded_square_sum": {0: {"a": 1, "b": 1}},
    "folded_square_difference": {0: {"a": 1, "b": -1}},
    "folded_square_either": {0: {"a": 1}, -1: {"b": 1}},
}


class FusedSquare(Congruence):
    """Some words are congruent to the operand, and whatever they are, the result is congruent to their square."""

    def __init__(self, kernel: Kernel) -> None:
        super().__init__(kernel, {"a b": 1}, modulus_of(kernel))
        self.cases = {mask % (1 << self.bits): formula for mask, formula in OPERANDS[kernel.operation].items()}
        self.elements(kernel.number("n"))
        if len(self.cases) > 1:
            self.scalar("mask")

    def example(self, rng: random.Random) -> dict[str, int]:
        return super().example(rng) | {"mask": rng.choice(list(self.cases))}

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        return (result - self.value(self.cases[example["mask"]], example) ** 2) % self.p == 0

    def prove(self, result: Sequence[Term]) -> None:
        for mask, formula in self.cases.items():
            masks = self.operands.get("mask", [])
            self.prove_case(formula, cut(result, masks, [const(mask, self.bits)] * len(masks)))

    def prove_case(self, formula: Formula, result: list[Term]) -> None:
        sample = self.draw(random.Random(0), is_awkward=False)
        value, fold = self.value(formula, sample), self.kernel.number("fold")
        words = search.squared_words(result, self.given(sample), value, self.p, fold)
        if len(words) != len(result):
            raise Unproved("the number that it squares was not found")
        operand = Congruence(self.kernel, formula, self.p)
        operand.operands = {name: self.operands[name] for name in "ab"}
        operand.prove(words)

        square = Congruence(self.kernel, {"a a": 1}, self.p)
        square.operands = {"a": self.unknowns(len(words))}
        square.prove(cut(result, words, square.operands["a"]))


def fused_square(kernel: Kernel) -> Iterator[Claim]:
    yield FusedSquare(kernel)
