"""The compression functions of SHA-2 (FIPS 180-4, sections 6.2.2 and 6.4.2), for any state, block and constants.

The kernel's terms and the standard's formulas are both brought to one normal form, in which they must be equal. A word
is its bits, and a bit is a polynomial over GF(2) in the bits of atoms. An atom is an unknown, or a sum of words, which
goes by its summands whatever their order and grouping.
"""

import functools
import operator
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from prove.image import Unproved
from prove.kernels.call import Claim
from prove.kernels.descriptors import Kernel
from prove.kernels.terms import Term, live

Bit = frozenset[frozenset[int]]
"""A sum of products of variables. Bit i of atom j is the variable 64j + i."""
Bits = tuple[Bit, ...]
Pair = tuple[Term, ...]
ZERO, ONE = Bit(), Bit([frozenset()])
# The bits in a word, the rounds, and the turns of Σ₀, Σ₁, σ₀ and σ₁.
FUNCTIONS = {
    "sha256": (32, 64, ((2, 13, 22), (6, 11, 25), (7, 18, 3), (17, 19, 10))),
    "sha512": (64, 80, ((28, 34, 39), (14, 18, 41), (1, 8, 7), (19, 61, 6))),
}


def constant(value: int, bits: int) -> Bits:
    return tuple(ONE if value >> i & 1 else ZERO for i in range(bits))


def value_of(word: Bits) -> int:
    return sum(1 << i for i, bit in enumerate(word) if bit == ONE)


def xor(*words: Bits) -> Bits:
    return tuple(functools.reduce(operator.xor, bits) for bits in zip(*words, strict=True))


def both(x: Bits, y: Bits) -> Bits:
    def product(a: Bit, b: Bit) -> Bit:
        return Bit(term for term, count in Counter(s | t for s in a for t in b).items() if count % 2)

    return tuple(map(product, x, y))


def shifted(x: Bits, right: int) -> Bits:
    return tuple(x[i + right] if 0 <= i + right < len(x) else ZERO for i in range(len(x)))


class Forms:
    """The atoms of one proof."""

    def __init__(self) -> None:
        self.atoms: dict[object, Bits] = {}
        self.summands: dict[Bits, Counter[int]] = {}
        """For each word that has been added or is a sum, how often it has each word that is no sum, by number."""

    def atom(self, name: object, bits: int) -> Bits:
        if name not in self.atoms:
            self.atoms[name] = tuple(Bit([frozenset([64 * len(self.atoms) + i])]) for i in range(bits))
        return self.atoms[name]

    def add(self, *words: Bits) -> Bits:
        total = Counter[int]()
        for word in words:
            total.update(self.summands.setdefault(word, Counter([len(self.summands)])))
        atom = self.atom(frozenset(total.items()), len(words[0]))
        self.summands[atom] = total
        return atom

    def read(self, roots: Sequence[Term], known: Mapping[Term, Bits]) -> list[Bits]:
        """A sum of 64 bits is a sum of low halves, and one of high halves and the carry of the first."""
        terms, forms = live(roots), dict(known)
        # For two low halves that are added, the high ones.
        wide = dict(filter(None, map(wide_operands, terms)))

        def wide_sum(low: Pair, high: Pair) -> Bits:
            return self.add(*(form(x) + form(y) for x, y in zip(low, high, strict=True)))

        def form(term: Term) -> Bits:
            if term not in forms:
                forms[term] = derive(term)
            return forms[term]

        def derive(term: Term) -> Bits:
            op, args = term.op, term.args
            if halves := wide_operands(term):
                return wide_sum(*halves)[32:]
            if op == "INT_ADD":
                return wide_sum(args, wide[args])[:32] if args in wide else self.add(*map(form, args))
            if op == "CONST":
                return constant(term.value, term.bits)
            if op in ("INT_LEFT", "INT_RIGHT") and args[1].op == "CONST":
                return shifted(form(args[0]), args[1].value if op == "INT_RIGHT" else -args[1].value)
            if op in ("INT_XOR", "INT_AND", "INT_OR"):
                x, y = map(form, args)
                return xor(x, y) if op == "INT_XOR" else both(x, y) if op == "INT_AND" else xor(x, y, both(x, y))
            raise Unproved(f"{op} has no place in a hash", term.address)

        try:
            # Taking the sums in the order of execution keeps the recursion shallow.
            for term in terms:
                if wide_operands(term) or (term.op == "INT_ADD" and not wide):
                    form(term)
            return [form(root) for root in roots]
        except RecursionError:
            raise Unproved("the halves of a sum depend on each other") from None


def wide_operands(term: Term) -> tuple[Pair, Pair] | None:
    """The low and the high halves of x and y, if the term is the sum of x₁, y₁ and the carry of x₀ + y₀."""
    if term.op != "INT_ADD" or term.bits != 32:
        return None
    # SLEIGH groups the narrow ADC to the left, and the wide one to the right.
    x, y = term.args
    for inner, (*high, last) in ((x, (*x.args, y)), (y, (x, *y.args))):
        if (inner.op, inner.address) == ("INT_ADD", term.address) and last.op == "INT_ZEXT":
            carry = last.args[0]
            if carry.op == "INT_CARRY" and carry.args[0].bits == 32:
                return carry.args, tuple(high)
    return None


class Compression(Claim):
    """Words are least half first, but for those of the block."""

    def __init__(self, kernel: Kernel) -> None:
        super().__init__(kernel)
        self.width, self.rounds, self.turns = FUNCTIONS[kernel.operation]
        for name, words in (("state", 8), ("block", 16), ("k", self.rounds)):
            self.operand(name, words * self.width // 32)
        self.result(0)

    def standard(self, add: Callable[..., Bits], halves: Mapping[str, list[Bits]]) -> list[Bits]:
        def sigma(x: Bits, which: int) -> Bits:
            rotated = [x[n:] + x[:n] for n in self.turns[which]]
            return xor(*rotated[:2], rotated[2] if which < 2 else shifted(x, self.turns[which][2]))

        state, w, k = self.words(halves["state"]), self.words(halves["block"], -1), self.words(halves["k"])
        for t in range(16, self.rounds):
            w.append(add(sigma(w[t - 2], 3), w[t - 7], sigma(w[t - 15], 2), w[t - 16]))
        a, b, c, d, e, f, g, h = state
        for t in range(self.rounds):
            t1 = add(h, sigma(e, 1), xor(both(e, f), both(xor(e, (ONE,) * self.width), g)), k[t], w[t])
            t2 = add(sigma(a, 0), xor(both(a, b), both(a, c), both(b, c)))
            a, b, c, d, e, f, g, h = add(t1, t2), a, b, c, add(d, t1), e, f, g
        return list(map(add, state, (a, b, c, d, e, f, g, h)))

    def words(self, halves: list[Bits], order: int = 1) -> list[Bits]:
        step = self.width // 32
        return [sum(halves[i : i + step][::order], ()) for i in range(0, len(halves), step)]

    def prove(self, result: Sequence[Term]) -> None:
        forms = Forms()
        known = {term: forms.atom(term, 32) for terms in self.operands.values() for term in terms}
        expected = self.standard(forms.add, {name: [*map(known.__getitem__, of)] for name, of in self.operands.items()})
        for i, (found, right) in enumerate(zip(self.words(forms.read(result, known)), expected, strict=True)):
            if found != right:
                raise Unproved(f"word {i} of the state is not shown to be the standard's")

    def example(self, rng: random.Random) -> dict[str, int]:
        return {name: rng.getrandbits(32 * len(words)) for name, words in self.operands.items()}

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        given = self.given(example)
        halves = {name: [constant(given[term], 32) for term in terms] for name, terms in self.operands.items()}
        state = self.standard(lambda *words: constant(sum(map(value_of, words)), self.width), halves)
        return result == value_of(sum(state, ()))


def compression(kernel: Kernel) -> Iterator[Claim]:
    yield Compression(kernel)
