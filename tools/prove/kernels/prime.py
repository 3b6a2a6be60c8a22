"""What the kernels on integers must compute: the contracts of `Kernels` in src/arch, and of the pieces of a product."""

import contextlib
import copy
import math
import random
from collections.abc import Iterator, Mapping, Sequence

from prove.image import Unproved
from prove.kernels import search
from prove.kernels.arithmetic import Reader
from prove.kernels.call import Claim, awkward, words_of
from prove.kernels.descriptors import Kernel
from prove.kernels.integers import Polynomial, combine, multiply, times
from prove.kernels.moduli import MOST_WORDS, modulus_of
from prove.kernels.terms import Term, apply, const, cut

Formula = dict[str, int]
"""A coefficient for each product of names, such as "a b". The empty product is 1."""
SMALL_FACTOR_BITS = 19
OPERATIONS: dict[str, Formula] = {
    "add": {"a": 1, "b": 1},
    "sub": {"a": 1, "b": -1},
    "sub_twice": {"a": 1, "b": -2},
    "half": {"a": 1},
    "three_halves": {"a": 3},
    "negate_if": {"a": 1, "a factor": -2},
    "mul": {"a b": 1},
    "square": {"a a": 1},
    "add_multiple": {"a": 1, "b factor": 1},
    "high_half": {"a": -1},
}


class Congruence(Claim):
    """scale·result ≡ formula modulo p, and result < below·p unless `below` is 0.

    A p of 0 stands for any odd p, which is an operand.
    """

    def __init__(self, kernel: Kernel, formula: Formula, p: int, scale: int = 1, below: int = 0) -> None:
        super().__init__(kernel)
        self.formula, self.p, self.scale, self.below = formula, p, scale, below
        self.most: dict[str, int] = {}
        """The greatest value of some operands."""
        self.conditions: list[Formula] = []
        """What else is assumed: each of these is at least 0."""
        self.congruent: dict[str, Formula] = {}
        """And that some operands of one word are congruent to linear formulas."""

    def elements(self, words: int, may_share: bool = True) -> list[str]:
        """Sets up an `Op`, whose pointers are equal or do not overlap."""
        names = [name for name in "ab" if any(name in product.split() for product in self.formula)]
        for name in names:
            self.number(name, words)
        self.result(words, shared_with=names if may_share else ())
        return names

    def value(self, formula: Formula, numbers: Mapping[str, int]) -> int:
        return sum(c * math.prod(numbers[name] for name in product.split()) for product, c in formula.items())

    def draw(self, rng: random.Random, is_awkward: bool) -> dict[str, int]:
        while True:
            numbers = {
                name: awkward(rng, len(words), self.bits) if is_awkward else rng.getrandbits(self.bits * len(words))
                for name, words in self.operands.items()
            }
            numbers["p"] = p = self.p or numbers["p"] | 1
            numbers["inverse"] = pow(-p, -1, 1 << self.bits) if p % 2 else 0
            for name in sorted(self.operands.keys() - {"p", "inverse"}):
                limit = self.most[name] + 1 if name in self.most else p if self.below and rng.randrange(4) else 0
                if limit:
                    numbers[name] = (rng.choice((numbers[name], numbers[name], ~numbers[name]))) % limit
            if all(self.value(condition, numbers) >= 0 for condition in self.conditions):
                return numbers

    def example(self, rng: random.Random) -> dict[str, int]:
        return self.draw(rng, is_awkward=True)

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        p = example["p"]
        is_congruent = (self.scale * result - self.value(self.formula, example)) % p == 0
        return is_congruent and (result < self.below * p or not self.below)

    def prove(self, result: Sequence[Term]) -> None:
        sample = self.draw(random.Random(0), is_awkward=False)
        product = next((name for name in ("a b", "a a") if self.formula == {name: 1}), None)
        if self.p % 2 and product:
            wanted = words_of(self.value({product: 1}, sample), 2 * len(self.operands["a"]), self.bits)
            if words := search.words_with(wanted, self.given(sample), result, self.frames):
                with contextlib.suppress(Unproved):
                    return self.prove_in_two(product, words, result, sample)
        return self.prove_at_once(result, sample)

    def prove_in_two(self, product: str, words: list[Term], result: Sequence[Term], sample: dict[str, int]) -> None:
        """The words are the whole product. And from any words t that meet its conditions, the result is right."""
        first = Congruence(self.kernel, {product: 1}, radix(self.kernel, len(words)))
        first.operands = self.operands
        first.prove_at_once(words, sample)

        second = Congruence(self.kernel, {"t": 1}, self.p, self.scale, self.below)
        second.operands = {"t": self.unknowns(len(words))}
        for condition in self.conditions:
            if condition == {"": condition.get(""), product: -1}:
                second.most["t"] = condition[""]
        second.prove_at_once(cut(result, words, second.operands["t"]), {"t": self.value({product: 1}, sample)})

    def prove_at_once(self, result: Sequence[Term], sample: Mapping[str, int]) -> None:
        statement = self.formula, self.p, self.scale, self.below, self.most, self.conditions, self.congruent
        self.once(statement, result, lambda: self.show(result, sample))

    def show(self, result: Sequence[Term], sample: Mapping[str, int]) -> None:
        reader = Reader(self.bits, self.given(sample))
        numbers: dict[str, Polynomial] = {"p": {(): self.p}}
        if not self.p:
            numbers["p"] = reader.declare_modulus(self.operands["p"], self.arguments["inverse"])
        for name in sorted(self.operands.keys() - {"p", "inverse"}):
            numbers[name] = reader.declare(self.operands[name], self.most.get(name))

        def polynomial(formula: Formula) -> Polynomial:
            parts = []
            for product, c in formula.items():
                part: Polynomial = {(): 1}
                for name in product.split():
                    part = multiply(part, numbers[name])
                parts.append((c, part))
            return combine(*parts)

        for condition in self.conditions:
            reader.assume(polynomial(condition))
        out = reader.read_all(result)
        congruent = [(self.operands[name][0], polynomial(formula)) for name, formula in self.congruent.items()]
        reader.show_multiple(combine((self.scale, out), (-1, polynomial(self.formula))), self.p, congruent)
        if self.below:
            reader.show_below(out, times(self.below, numbers["p"]))


class Negation(Congruence):
    """Its mask is minus the factor, which is 0 or 1. Each of the two is proved alone."""

    def prove(self, result: Sequence[Term]) -> None:
        for bit in (0, 1):
            case = copy.copy(self)
            case.formula = {"a": 1 - 2 * bit}
            Congruence.prove(case, cut(result, self.operands["factor"], [const(bit, self.bits)]))


class ThreeHalves(Congruence):
    def prove(self, result: Sequence[Term]) -> None:
        """If some words are a / 2, and from any such the result is a plus those, then it is 3a / 2."""
        sample = self.draw(random.Random(0), is_awkward=False)
        sample["h"] = sample["a"] * pow(2, -1, sample["p"]) % sample["p"]
        if self.p and (
            words := search.words_with(words_of(sample["h"], len(result), self.bits), self.given(sample), result)
        ):
            half = Congruence(self.kernel, {"a": 1}, self.p, 2, 1)
            half.operands, half.most = self.operands, self.most
            total = Congruence(self.kernel, {"a": 1, "h": 1}, self.p, 1, self.below)
            total.operands = self.operands | {"h": self.unknowns(len(words))}
            total.most = self.most | {"h": self.p - 1}
            with contextlib.suppress(Unproved):
                half.prove_at_once(words, sample)
                return total.prove_at_once(cut(result, words, total.operands["h"]), sample)
        return self.prove_at_once(result, sample)


class Comparison(Claim):
    """All ones if a < b, and otherwise zero."""

    def example(self, rng: random.Random) -> dict[str, int]:
        a, b = (awkward(rng, len(words), self.bits) for words in self.operands.values())
        return {"a": a, "b": rng.choice((a, b, b, a ^ 1))}

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        return result == (example["a"] < example["b"]) * (radix(self.kernel, 1) - 1)

    def prove(self, result: Sequence[Term]) -> None:
        rng, r, ones = random.Random(0), radix(self.kernel, len(self.operands["a"])), radix(self.kernel, 1) - 1
        reader = Reader(self.bits, self.given({name: rng.randrange(r) for name in "ab"}))
        a, b, mask = reader.declare(self.operands["a"]), reader.declare(self.operands["b"]), reader.read_all(result)
        reader.show_multiple(mask, ones)
        # The mask is 0 or all ones. It is the borrow if a − b, with R more for a borrow, is from 0 to R − 1.
        difference = combine((ones, a), (-ones, b), (r, mask))
        reader.show_below(difference, {(): ones * r})
        reader.show_below(times(-1, difference), {(): 1})


def radix(kernel: Kernel, words: int) -> int:
    return 1 << kernel.bits * words


def prime_field(kernel: Kernel) -> Iterator[Claim]:
    """Arithmetic modulo p, on operands below p unless it says otherwise here. The result is below p."""
    n, operation = kernel.number("n"), kernel.operation
    p, r, is_product = modulus_of(kernel), radix(kernel, n), operation in ("mul", "square")
    montgomery = operation == "high_half" or (is_product and (not p or kernel.number("montgomery")))
    scale = r if montgomery else 2 if operation in ("half", "three_halves") else 1
    is_slope = operation == "three_halves"  # It has a place of its own, and need only be good as a factor.
    kind = {"negate_if": Negation, "three_halves": ThreeHalves}.get(operation, Congruence)
    claim = kind(kernel, OPERATIONS[operation], p, scale, 2 if is_slope and kernel.number("lazy", 0) else 1)
    names = claim.elements(n, may_share=not is_slope)
    if not p:
        claim.operand("p", n)
        claim.scalar("inverse")
    elif "modulus" in kernel.arguments:
        claim.buffer("modulus", [const(word, kernel.bits) for word in words_of(p, n, kernel.bits)])
    if not p and operation == "add":  # Montgomery's reduction ends in such a sum.
        claim.conditions = [{"p": 2, "a": -1, "b": -1, "": -1}]
    elif not p and is_product:  # This allows a factor of any size beside one below p, and two lazy sums.
        claim.conditions = [{"p": r, f"a {names[-1]}": -1, "": -1}]
    elif not p:
        claim.conditions = [{"p": 1, name: -1, "": -1} for name in names]
    elif operation != "high_half":
        most = 2 * p - 1 if is_product and kernel.number("lazy", 0) else p - 1
        claim.most = dict.fromkeys(names, most)
        if operation == "mul" and montgomery:
            del claim.most["a"]
            claim.conditions = [{"": max(most * most, (r - 1) * (p - 1)), "a b": -1}]
        elif is_product:
            claim.conditions = [{"": most * most, f"a {names[-1]}": -1}]
    if operation == "negate_if":  # Its mask comes in the place of b.
        claim.arguments["b"], claim.most["factor"] = apply("INT_2COMP", kernel.bits, (claim.scalar("factor"),)), 1
    if operation == "add_multiple":
        claim.scalar("factor")
        claim.most["factor"] = 2**SMALL_FACTOR_BITS - 1
    yield claim


def lazy_sum(kernel: Kernel) -> Iterator[Claim]:
    """a + b in n words, and so exactly for two elements of a field with spare bits."""
    claim = Congruence(kernel, OPERATIONS["add"], radix(kernel, kernel.number("n")))
    claim.elements(kernel.number("n"))
    yield claim


def folded(kernel: Kernel) -> Iterator[Claim]:
    """Any n words that are congruent to the result, from any n words."""
    claim = Congruence(kernel, OPERATIONS[kernel.operation.removeprefix("folded_")], modulus_of(kernel))
    claim.elements(kernel.number("n"))
    if kernel.operation == "folded_add_multiple":
        claim.scalar("factor")
        claim.most["factor"] = 2**SMALL_FACTOR_BITS - 1
    yield claim


def whole_product(kernel: Kernel) -> Iterator[Claim]:
    """The 2n words of a·b. A square is given a twice."""
    n, is_square = kernel.number("n"), kernel.operation == "wide_square"
    claim = Congruence(kernel, OPERATIONS["square" if is_square else "mul"], radix(kernel, 2 * n))
    claim.arguments["b"] = claim.operand("a", n).at() if is_square else claim.operand("b", n).at()
    if not is_square:
        claim.operand("a", n)
    claim.result(2 * n)
    yield claim


def less(kernel: Kernel) -> Iterator[Claim]:
    claim = Comparison(kernel)
    claim.operand("a", kernel.number("n"))
    claim.operand("b", kernel.number("n"))
    claim.returns = [kernel.convention.result]
    yield claim


def lengths(kernel: Kernel) -> range:
    """That of the descriptor, or all that a field can have."""
    return range(kernel.number("n", 1), kernel.number("n", MOST_WORDS) + 1)


def row(kernel: Kernel) -> Iterator[Claim]:
    """t ← t + a·factor, and the word above it is returned."""
    for n in lengths(kernel):
        claim = Congruence(kernel, {"t": 1, "a factor": 1}, radix(kernel, n + 1))
        claim.operand("t", n)
        claim.operand("a", n)
        claim.scalar("factor")
        claim.result(n)
        claim.arguments["words"], claim.returns = const(n), [kernel.convention.result]
        yield claim


def diagonal(kernel: Kernel) -> Iterator[Claim]:
    """t ← 2t + Σ aᵢ²·2^(64i) over 2n words, which finishes a square."""
    for n in lengths(kernel):
        squares = {f"a{i} a{i}": radix(kernel, 2 * i) for i in range(n)}
        claim = Congruence(kernel, {"t": 2} | squares, radix(kernel, 2 * n))
        claim.operand("t", 2 * n)
        claim.arguments["end"] = claim.operand("a", n).at(4 * n)
        claim.operands |= {f"a{i}": [word] for i, word in enumerate(claim.operands.pop("a"))}
        claim.result(2 * n)
        yield claim
