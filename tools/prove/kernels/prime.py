"""What the kernels on integers must compute: the contracts of `Kernels` in src/arch, and of the pieces of a product."""

import contextlib
import math
import random
from collections.abc import Iterator, Mapping, Sequence

from prove.image import Unproved
from prove.kernels.arithmetic import WORD, Reader
from prove.kernels.call import Claim, awkward, words_of
from prove.kernels.descriptors import Kernel
from prove.kernels.integers import Polynomial, combine, multiply
from prove.kernels.moduli import MOST_WORDS, modulus_of
from prove.kernels.terms import Term, apply, const, evaluated, live, substituted, unknown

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
    """scale·result ≡ formula modulo p, and perhaps result < p. A p of 0 stands for any odd p, which is an operand."""

    def __init__(self, kernel: Kernel, formula: Formula, p: int, scale: int = 1, reduced: bool = False) -> None:
        super().__init__(kernel)
        self.formula, self.p, self.scale, self.reduced = formula, p, scale, reduced
        self.most: dict[str, int] = {}
        """The greatest value of some operands."""
        self.conditions: list[Formula] = []
        """What else is assumed: each of these is at least 0."""

    def elements(self, words: int) -> list[str]:
        """Sets up an `Op`, whose pointers are equal or do not overlap."""
        names = [name for name in "ab" if any(name in product.split() for product in self.formula)]
        for name in names:
            self.operand(name, words)
        self.result(words, shared_with=names)
        return names

    def value(self, formula: Formula, numbers: Mapping[str, int]) -> int:
        return sum(c * math.prod(numbers[name] for name in product.split()) for product, c in formula.items())

    def draw(self, rng: random.Random, is_awkward: bool) -> dict[str, int]:
        while True:
            numbers = {
                name: awkward(rng, len(words)) if is_awkward else rng.getrandbits(32 * len(words))
                for name, words in self.operands.items()
            }
            numbers["p"] = p = self.p or numbers["p"] | 1
            numbers["inverse"] = pow(-p, -1, WORD) if p % 2 else 0
            for name in sorted(self.operands.keys() - {"p", "inverse"}):
                limit = self.most[name] + 1 if name in self.most else p if self.reduced and rng.randrange(4) else 0
                if limit:
                    numbers[name] = (rng.choice((numbers[name], numbers[name], ~numbers[name]))) % limit
            if all(self.value(condition, numbers) >= 0 for condition in self.conditions):
                return numbers

    def example(self, rng: random.Random) -> dict[str, int]:
        return self.draw(rng, is_awkward=True)

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        p = example["p"]
        return (self.scale * result - self.value(self.formula, example)) % p == 0 and (result < p or not self.reduced)

    def prove(self, result: Sequence[Term]) -> None:
        sample = self.draw(random.Random(0), is_awkward=False)
        product = next((name for name in ("a b", "a a") if self.formula == {name: 1}), None)
        if self.p % 2 and product and (words := self.whole_product(product, sample)):
            with contextlib.suppress(Unproved):
                return self.prove_in_two(product, words, result, sample)
        return self.prove_at_once(result, sample)

    def whole_product(self, product: str, sample: Mapping[str, int]) -> list[Term] | None:
        """Words on the stack that hold the product of the sample. Nothing rests on this search."""
        terms = live(term for frame in self.frames for term in frame.values())
        values, count = evaluated(terms, self.given(sample)), 2 * len(self.operands["a"])
        wanted = words_of(self.value({product: 1}, sample), count)
        for frame in self.frames:
            for start in (at for at, term in frame.items() if values[term] == wanted[0]):
                words = [term for i in range(count) if (term := frame.get(start + 4 * i)) and term.bits == 32]
                if [values[word] for word in words] == wanted:
                    return words
        return None

    def prove_in_two(self, product: str, words: list[Term], result: Sequence[Term], sample: dict[str, int]) -> None:
        """The words are the whole product. And from any words t that meet its conditions, the result is right."""
        first = Congruence(self.kernel, {product: 1}, WORD ** len(words))
        first.operands = self.operands
        first.prove_at_once(words, sample)

        second = Congruence(self.kernel, {"t": 1}, self.p, self.scale, self.reduced)
        second.operands = {"t": [unknown() for _ in words]}
        for condition in self.conditions:
            if condition == {"": condition.get(""), product: -1}:
                second.most["t"] = condition[""]
        fresh = {word: new for word, new in zip(words, second.operands["t"], strict=True) if word.op != "CONST"}
        rest = substituted(live(result), fresh)
        second.prove_at_once([rest[word] for word in result], {"t": self.value({product: 1}, sample)})

    def prove_at_once(self, result: Sequence[Term], sample: Mapping[str, int]) -> None:
        reader = Reader(self.given(sample))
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
        reader.show_multiple(combine((self.scale, out), (-1, polynomial(self.formula))), self.p)
        if self.reduced:
            reader.show_below(out, numbers["p"])


def prime_field(kernel: Kernel) -> Iterator[Claim]:
    """Arithmetic modulo p, on operands below p unless it says otherwise here. The result is below p."""
    n, operation = kernel.number("n"), kernel.operation
    p, r, is_product = modulus_of(kernel), WORD**n, operation in ("mul", "square")
    montgomery = operation == "high_half" or (is_product and (not p or kernel.number("montgomery")))
    scale = r if montgomery else 2 if operation in ("half", "three_halves") else 1
    claim = Congruence(kernel, OPERATIONS[operation], p, scale, True)
    names = claim.elements(n)
    if not p:
        claim.operand("p", n)
        claim.scalar("inverse")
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
        claim.arguments["b"], claim.most["factor"] = apply("INT_2COMP", 32, (claim.scalar("factor"),)), 1
    if operation == "add_multiple":
        claim.scalar("factor")
        claim.most["factor"] = 2**SMALL_FACTOR_BITS - 1
    yield claim


def lazy_sum(kernel: Kernel) -> Iterator[Claim]:
    """a + b modulo 2^(32n), and so exactly for two elements of a field with spare bits."""
    claim = Congruence(kernel, OPERATIONS["add"], WORD ** kernel.number("n"))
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
    claim = Congruence(kernel, OPERATIONS["square" if is_square else "mul"], WORD ** (2 * n))
    claim.arguments["b"] = claim.operand("a", n).at() if is_square else claim.operand("b", n).at()
    if not is_square:
        claim.operand("a", n)
    claim.result(2 * n)
    yield claim


def lengths(kernel: Kernel) -> range:
    """That of the descriptor, or all that a field can have."""
    return range(kernel.number("n", 1), kernel.number("n", MOST_WORDS) + 1)


def row(kernel: Kernel) -> Iterator[Claim]:
    """t ← t + a·factor, and the word above it is returned."""
    for n in lengths(kernel):
        claim = Congruence(kernel, {"t": 1, "a factor": 1}, WORD ** (n + 1))
        claim.operand("t", n)
        claim.operand("a", n)
        claim.scalar("factor")
        claim.result(n)
        claim.arguments["words"], claim.returns = const(n), True
        yield claim


def diagonal(kernel: Kernel) -> Iterator[Claim]:
    """t ← 2t + Σ aᵢ²·2^(64i) over 2n words, which finishes a square."""
    for n in lengths(kernel):
        claim = Congruence(kernel, {"t": 2} | {f"a{i} a{i}": WORD ** (2 * i) for i in range(n)}, WORD ** (2 * n))
        claim.operand("t", 2 * n)
        claim.arguments["end"] = claim.operand("a", n).at(4 * n)
        claim.operands |= {f"a{i}": [word] for i, word in enumerate(claim.operands.pop("a"))}
        claim.result(2 * n)
        yield claim
