"""Proves kernels of binary fields, where integer products of words with holes stand in for carry-less ones.

A word is read as a sum of counters, one at each bit position. Of each counter two things are known: its greatest value,
and its parity as a polynomial over GF(2) in the operands' bits, of degree two at most. A bit of the word is that parity
if the counters below it cannot carry into it, and is otherwise unknown.
"""

import functools
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from prove.image import Unproved
from prove.kernels.call import Claim, awkward
from prove.kernels.descriptors import Kernel
from prove.kernels.terms import Term, live

Parity = tuple[int, frozenset[tuple[int, int]]] | None
"""A linear form, plus products of two linear forms. A form is a mask of the operands' bits, whose bit 0 is 1."""
Count = tuple[int, Parity]
Word = list[Count]
ZERO, ONE = (0, frozenset[tuple[int, int]]()), (1, frozenset[tuple[int, int]]())
EMPTY: Count = (0, ZERO)


@functools.lru_cache(maxsize=1 << 14)
def ones(mask: int) -> list[int]:
    places = []
    while mask:
        places.append(top := mask.bit_length() - 1)
        mask ^= 1 << top
    return places


def xor(x: Parity, y: Parity) -> Parity:
    if x is ZERO or y is ZERO:
        return y if x is ZERO else x
    return x and y and (x[0] ^ y[0], x[1] ^ y[1] if x[1] and y[1] else x[1] or y[1])


def both(x: Parity, y: Parity) -> Parity:
    if x == ZERO or y == ZERO:
        return ZERO
    if x == ONE or y == ONE:
        return x if y == ONE else y
    if not x or not y or x[1] or y[1]:
        return None
    return x if x == y else (0, frozenset({(min(x[0], y[0]), max(x[0], y[0]))}))


def bit(parity: Parity) -> Count:
    return EMPTY if parity == ZERO else (1, parity)


def add(x: Count, y: Count) -> Count:
    return (x[0] + y[0], xor(x[1], y[1])) if x[0] and y[0] else y if y[0] else x


def greatest(word: Word) -> int:
    return sum(most << place for place, (most, _) in enumerate(word))


def bits_of(word: Word) -> list[Parity]:
    bits, below = [], 0
    for place, (most, parity) in enumerate(word):
        bits.append(None if below >> place else parity)
        below += most << place
    return bits


def window(word: Word, start: int, bits: int) -> Word:
    """The word shifted down. What the lower counters carry up becomes a count of unknown parity."""
    upper = (word[start:] + [EMPTY] * bits)[:bits]
    return [add(upper[0], (greatest(word[:start]) >> start, None)), *upper[1:]]


def truncated(word: Word) -> Word:
    """As a number below 2^bits, ready to be widened."""
    if greatest(word) >> len(word) == 0:
        return word
    top = max(place for place, (most, _) in enumerate(word) if most)
    if greatest(word[:top]) >> top:
        return list(map(bit, bits_of(word)))
    return [*word[:top], ((1 << len(word) - top) - 1, word[top][1]), *word[top + 1 :]]


def read(term: Term, args: Sequence[Word]) -> Word:
    n, count = term.bits, term.args[-1].value if args and term.args[-1].op == "CONST" else None
    match term.op, args:
        case "CONST", []:
            return [(1, ONE) if term.value >> i & 1 else EMPTY for i in range(n)]
        case "INT_ZEXT", [a]:
            return truncated(a) + [EMPTY] * (n - len(a))
        case "JOIN", _:
            return [counter for byte in args for counter in truncated(byte)]
        case "SUBPIECE", [a, _] if count is not None:
            return window(truncated(a) if 8 * count + n > len(a) else a, 8 * count, n)
        case "INT_LEFT", [a, _] if count is not None:
            return ([EMPTY] * min(count, n) + a)[:n]
        case "INT_RIGHT", [a, _] if count is not None:
            return window(truncated(a), min(count, n), n)
        case "INT_SRIGHT", [a, _] if count is not None:
            bits = bits_of(a)
            return [bit(bits[min(i + count, n - 1)]) for i in range(n)]
        case "INT_NEGATE", [a]:
            return [bit(xor(x, ONE)) for x in bits_of(a)]
        case "INT_2COMP", [a] if greatest(a) <= 1:
            return [a[0]] * n
        case "INT_SUB", [a, b] if greatest(a) == 0 and greatest(b) <= 1:
            return [b[0]] * n
        case "INT_SLESS", [a, _] if count == 0:
            return [bit(bits_of(a)[-1]), *[EMPTY] * (n - 1)]
        case "INT_NOTEQUAL" | "INT_EQUAL" | "BOOL_NEGATE", [a, *zero] if greatest(a) <= 1 and (not zero or count == 0):
            return [bit(xor(a[0][1], ZERO if term.op == "INT_NOTEQUAL" else ONE)), *[EMPTY] * (n - 1)]
        case "SELECT", [flag, a, b] if greatest(flag) <= 1:
            return [bit(xor(y, both(flag[0][1], xor(x, y)))) for x, y in zip(bits_of(a), bits_of(b), strict=True)]
        case "INT_ADD", [a, b]:
            return list(map(add, a, b))
        case "INT_MULT", [a, b]:
            product, right = [EMPTY] * n, [(j, counter) for j, counter in enumerate(b) if counter[0]]
            for i, (most, parity) in enumerate(a):
                for j, counter in right if most else ():
                    if i + j < n:
                        product[i + j] = add(product[i + j], (most * counter[0], both(parity, counter[1])))
            return product
        case "INT_AND", [a, b]:
            return [bit(both(x, y)) for x, y in zip(bits_of(a), bits_of(b), strict=True)]
        case "INT_XOR", [a, b]:
            return [bit(xor(x, y)) for x, y in zip(bits_of(a), bits_of(b), strict=True)]
        case "INT_OR", [a, b]:
            pairs = list(zip(bits_of(a), bits_of(b), strict=True))
            if all(ZERO in pair for pair in pairs):
                return list(map(add, a, b))
            return [bit(xor(xor(x, y), both(x, y))) for x, y in pairs]
    return [(1, None)] * n


class Polynomials(Claim):
    """The result is a sum of operands and of their products, modulo the polynomial with these exponents, if any."""

    def __init__(self, kernel: Kernel, products: Sequence[str], exponents: Sequence[int]) -> None:
        super().__init__(kernel)
        self.products, self.exponents = [product.split() for product in products], exponents
        self.lengths: dict[str, int] = {}
        """The bits of each operand that may be set."""

    def element(self, name: str, words: int, bits: int) -> None:
        self.operand(name, words)
        self.lengths[name] = bits

    def reduced(self, coefficients: Iterable[int]) -> list[int]:
        """The coefficients may be bits, or masks of them."""
        remainder, degree = list(coefficients), self.exponents[0] if self.exponents else None
        while degree is not None and len(remainder) > degree:
            top = remainder.pop()
            for exponent in self.exponents[1:]:
                remainder[len(remainder) - degree + exponent] ^= top
        return remainder

    def example(self, rng: random.Random) -> dict[str, int]:
        return {name: awkward(rng, len(self.operands[name]), 32) % (1 << n) for name, n in self.lengths.items()}

    def holds(self, example: Mapping[str, int], result: int) -> bool:
        total = 0
        for first, *rest in self.products:
            for i in ones(example[rest[0]] if rest else 1):
                total ^= example[first] << i
        return result == sum(c << i for i, c in enumerate(self.reduced(map(int, reversed(f"{total:b}")))))

    def prove(self, result: Sequence[Term]) -> None:
        self.once((self.products, self.exponents, self.lengths), result, lambda: self.show(result))

    def show(self, result: Sequence[Term]) -> None:
        values, starts, start = dict[Term, Word](), dict[str, int](), 1
        for name, length in self.lengths.items():
            for i, word in enumerate(self.operands[name]):
                places = range(32 * i, 32 * i + 32)
                values[word] = [(1, (1 << start + at, ZERO[1])) if at < length else EMPTY for at in places]
            starts[name], start = start, start + length
        terms = live(result)
        uses = Counter([*result, *(arg for term in terms for arg in term.args)])
        for term in terms:
            if term not in values:
                values[term] = read(term, [values[arg] for arg in term.args])
            for arg in term.args:
                uses[arg] -= 1
                if not uses[arg]:
                    del values[arg]

        # For each bit of the result, the powers of x that reach it.
        sources = self.reduced(1 << power for power in range(2 * max(self.lengths.values())))
        found = [parity for word in result for parity in bits_of(values[word])]
        if any(source and not self.vanishes(ZERO, source, starts) for source in sources[len(found) :]):
            raise Unproved("the result does not fit its words")
        for place, parity in enumerate(found):
            if not parity or not self.vanishes(parity, sources[place] if place < len(sources) else 0, starts):
                state = "is not shown to be right" if parity else "may take a carry"
                raise Unproved(f"bit {place} of the result {state}", result[place // 32].address)

    def vanishes(self, parity: tuple[int, frozenset[tuple[int, int]]], powers: int, starts: Mapping[str, int]) -> bool:
        """Whether the parity is the sum of the right result's coefficients at these powers of x."""
        matrix = defaultdict[int, int](int, {0: parity[0]})  # Row i is the linear form that bit i multiplies.
        partners = defaultdict[int, int](int)
        for x, y in parity[1]:
            partners[x] ^= y
        for x, y in partners.items():
            for i in ones(x):
                matrix[i] ^= y
        for first, *rest in self.products:
            last = rest[0] if rest else first
            mask, row, column = (1 << self.lengths[last]) - 1, starts[first], starts[last]
            if not rest:
                matrix[0] ^= (powers & mask) << column
            for i in range(self.lengths[first] if rest else 0):
                matrix[row + i] ^= (powers >> i & mask) << column
        monomials = set[frozenset[int]]()
        for i, form in matrix.items():
            for j in ones(form) if form else ():
                monomials ^= {frozenset((0, i, j))}
        return not monomials


def exponents_of(kernel: Kernel) -> tuple[int, ...]:
    """The descriptor pads the exponents with zeros."""
    exponents = (*filter(None, kernel.numbers("f")), 0)
    if sorted(set(exponents), reverse=True) != list(exponents) or not 0 < exponents[0] <= 32 * kernel.number("n"):
        raise Unproved("the exponents in its descriptor do not fall, or do not fit its words")
    return exponents


def binary_field(kernel: Kernel) -> Iterator[Claim]:
    """An element has a degree below m, or fills its words if there is no polynomial. A whole product has 2n words."""
    n, operation = kernel.number("n"), kernel.operation.removeprefix("poly_")
    exponents = exponents_of(kernel) if "f" in kernel.constants or operation not in ("add", "wide_mul") else ()
    m = exponents[0] if exponents else 32 * n
    products = {"add": ["a", "b"], "square": ["a a"], "mul_add": ["a b", "y c"], "reduce": ["a"]}.get(
        operation, ["a b"]
    )
    claim = Polynomials(kernel, products, () if operation == "wide_mul" else exponents)
    if operation == "reduce":  # It takes a whole product, and may spoil it.
        claim.element("a", 2 * n, 2 * m - 1)
        claim.buffers["a"].writable = True
    for name in "yabc":
        if operation != "reduce" and any(name in product for product in products):
            claim.element(name, n, m)
    claim.result(
        2 * n if operation == "wide_mul" else n, [] if operation in ("wide_mul", "reduce") else [*claim.lengths]
    )
    yield claim
