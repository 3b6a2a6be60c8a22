"""Whole operations in GF(p)[z]/(z^m − ω), whose coefficients are plain numbers of one word. They have no kernels."""

import itertools
import random
from collections.abc import Iterator, Mapping, Sequence

from prove.kernels import search
from prove.kernels.call import Claim, awkward, number_of, words_of
from prove.kernels.descriptors import Kernel
from prove.kernels.moduli import modulus_of
from prove.kernels.prime import OPERATIONS, Congruence, Formula
from prove.kernels.terms import Term, cut


class Extension(Claim):
    """Each coefficient of the result is a claim of its own, about the operands' coefficients a0, a1 and so on."""

    def __init__(self, kernel: Kernel) -> None:
        super().__init__(kernel)
        self.p, self.degree, self.omega = modulus_of(kernel), kernel.number("degree"), kernel.number("omega")
        operation = kernel.operation.removeprefix("extension_")
        self.scale = 2 if operation == "half" else 1
        self.formulas: list[Formula] = [{} for _ in range(self.degree)]
        for product, c in OPERATIONS[operation].items():
            for powers in itertools.product(range(self.degree), repeat=len(names := product.split())):
                turns, place = divmod(sum(powers), self.degree)
                factors = " ".join(f"{name}{power}" for name, power in zip(names, powers, strict=True))
                self.formulas[place][factors] = c * self.omega**turns
        for name in sorted(set(" ".join(OPERATIONS[operation]).split())):
            self.operand(name, self.degree)
        self.result(self.degree, shared_with=[*self.operands])
        self.coefficients = {f"{x}{i}": word for x, words in self.operands.items() for i, word in enumerate(words)}

    def part(self, formula: Formula, scale: int, operands: Mapping[str, Term]) -> Congruence:
        claim = Congruence(self.kernel, formula, self.p, scale, below=1)
        claim.operands = {name: [word] for name, word in operands.items()}
        claim.most = dict.fromkeys(operands, self.p - 1)
        return claim

    def example(self, rng: random.Random) -> dict[str, int]:
        def coefficient() -> int:
            return rng.choice((1, -1)) * awkward(rng, 1, self.bits) % self.p

        return {name: number_of([coefficient() for _ in words], self.bits) for name, words in self.operands.items()}

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        given = self.given(example)
        numbers = {name: given[word] for name, word in self.coefficients.items()} | {"p": self.p}
        pairs = zip(self.formulas, words_of(result, self.degree, self.bits), strict=True)
        return all(self.part(formula, self.scale, {}).holds(numbers, word) for formula, word in pairs)

    def prove(self, result: Sequence[Term]) -> None:
        """A product is cut at the factors that it reduces first, which are a coefficient times 2 or ω."""
        rng, operands, cuts = random.Random(0), dict(self.coefficients), dict[Term, Term]()
        sample, congruent = {name: rng.randrange(self.p) for name in operands}, dict[str, Formula]()
        factors = (2, self.omega) if any(" " in product for product in self.formulas[0]) else ()
        wanted = {c * value % self.p: (name, c) for name, value in sample.items() for c in factors}
        given = {word: sample[name] for name, word in operands.items()}
        for term, value in search.latest_words(result, given, wanted).items():
            (name, c), new = wanted[value], f"w{len(cuts)}"
            self.part({"x": c}, 1, {"x": operands[name]}).prove_at_once([term], {"x": sample[name]})
            operands[new] = cuts[term] = self.unknowns(1)[0]
            sample[new], congruent[new] = value, {name: c}
        for formula, word in zip(self.formulas, cut(result, [*cuts], [*cuts.values()]), strict=True):
            claim = self.part(formula, self.scale, operands)
            claim.congruent = congruent
            claim.prove_at_once([word], sample)


def extension_field(kernel: Kernel) -> Iterator[Claim]:
    yield Extension(kernel)
