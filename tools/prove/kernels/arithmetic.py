"""Reads terms as integers, and proves congruences and bounds about them."""

import itertools
import operator
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from prove.image import Unproved
from prove.kernels import linear
from prove.kernels.integers import (
    ONE,
    SMALL,
    Equation,
    Facts,
    Form,
    Polynomial,
    combine,
    constant,
    minus,
    multiply,
    plus,
    polynomial,
    times,
    twos,
)
from prove.kernels.terms import VERDICTS, Term, is_flag, live

WRAPPING = ("INT_ADD", "INT_SUB", "INT_2COMP", "INT_NEGATE", "INT_LEFT")
BITWISE: dict[str, Callable[[int, int], int]] = {"AND": operator.and_, "OR": operator.or_, "XOR": operator.xor}
Choice = tuple[Form, int, int]
"""A bit, and what a term is if the bit is 0 and if it is 1."""


def wraps(term: Term) -> bool:
    """Whether its operands are likely to be needed only modulo 2^bits."""
    number = term.args[-1].value if term.args and term.args[-1].op == "CONST" else None
    if term.op == "INT_AND":
        return number is not None and not number >> term.bits - 1
    if term.op == "INT_SRIGHT":
        return number is not None and number < term.bits - 1
    return term.op in WRAPPING or (term.op, number) == ("SUBPIECE", 0)


class Reader:
    """`loose` is congruent to a term modulo 2^bits, and `exact` is equal to it."""

    def __init__(self, bits: int, sample: Mapping[Term, int]) -> None:
        self.facts, self.bits, self.word, self.sample = Facts(), bits, 1 << bits, sample
        self.solver = linear.Solver(self.facts)
        self.loose: dict[Term, Form] = {}
        self.exacts: dict[Term, Form] = {}
        self.choices: dict[Term, Choice | None] = {}
        self.demanded: set[Term] = set()
        self.uses = Counter[Term]()
        self.modulus: list[Form] = []
        """The words of a modulus that is an operand."""
        self.inverse: Term | None = None
        """−1/p modulo a word, for such a modulus."""

    def declare(self, words: Sequence[Term], most: int | None = None) -> Polynomial:
        """Makes the words a number, which the claim assumes to be at most `most`."""
        for i, word in enumerate(words):
            if word not in self.loose:
                top = self.word - 1 if most is None else min(self.word - 1, most >> self.bits * i)
                self.set(word, self.facts.variable((0, top), self.sample[word]))
        if most is not None and most + 1 < self.word ** len(words) and len(words) > 1:
            self.assume(minus({(): most}, self.number(words)))
        return self.number(words)

    def declare_modulus(self, words: Sequence[Term], inverse: Term) -> Polynomial:
        """Any odd number. Its lowest word comes last, so that the others can stand in for it modulo the whole."""
        self.declare(words[1:])
        half = self.facts.variable((0, self.word // 2 - 1), self.sample[words[0]] // 2)
        odd = plus(times(2, half), ONE)
        self.set(words[0], self.facts.define(Equation(odd), (0, self.word - 1), upward=True))
        self.modulus, self.inverse = [self.exact(word) for word in words], inverse
        return self.number(words)

    def assume(self, not_negative: Polynomial) -> None:
        self.facts.inequalities.append(not_negative)

    def number(self, words: Sequence[Term]) -> Polynomial:
        return polynomial(combine(*((self.word**i, self.exact(word)) for i, word in enumerate(words))))

    def set(self, term: Term, form: Form) -> None:
        self.loose[term] = self.exacts[term] = form
        self.facts.remember(form, term.bits)

    def read_all(self, results: Sequence[Term]) -> Polynomial:
        terms = live(results)
        self.uses.update(arg for term in terms for arg in term.args)
        self.demanded = {*results, *(arg for term in terms if not wraps(term) for arg in term.args)}
        for term in terms:
            if term not in self.loose:
                self.facts.address = term.address
                self.loose[term] = self.read(term)
                if term.op in VERDICTS:
                    self.exacts[term] = self.loose[term]
                if self.uses[term] > 2 and term not in self.exacts and self.facts.is_small(self.loose[term]):
                    self.loose[term] = self.two_valued(self.loose[term], ask=False)  # It may be a mask.
                if term in results:
                    self.exact(term)
        return self.number(results)

    def exact(self, term: Term) -> Form:
        if term not in self.exacts:
            facts, form = self.facts, self.loose[term]
            address, facts.address = facts.address, term.address or facts.address
            self.exacts[term] = word = facts.divide(form, term.bits, self.without_overflow)[1]
            facts.remember(word, term.bits)
            facts.address = address
        return self.exacts[term]

    def operand(self, term: Term, beside: Term | None = None) -> Form:
        """For a sum. It is exact if anything else needs that, so that a sum and its carry are one division.

        Among small numbers, a negative one stays as it is.
        """
        facts, form = self.facts, self.loose[term]
        if term.bits > self.bits or not (term in self.demanded or facts.is_divided(form, term.bits)):
            return form
        stays_small = facts.is_small(form) and (not beside or facts.is_small(self.loose[beside]))
        return form if stays_small and not facts.is_small(self.exact(term)) else self.exact(term)

    def low_bits(self, term: Term) -> Form:
        """For a shift or a mask. It is exact if anything else needs that, so that all the word's pieces agree."""
        return self.exact(term) if term in self.demanded and term.bits <= self.bits else self.operand(term)

    def at_most(self, form: Form, limit: int, ask: bool) -> bool:
        facts = self.facts
        return facts.upper(form, limit) <= limit or (ask and self.solver.at_most(polynomial(form), limit, False))

    def without_overflow(self, form: Form, k: int) -> Form:
        """The kernel drops this quotient, so it is often constant. If that can be shown, the bounds say so."""
        (least, most), start = self.facts.interval(form), self.facts.value(form) >> k << k
        end = start + (1 << k) - 1
        # Z3 is asked if an overflow would be slight, or if the sample is far below what the bounds allow.
        is_far = most - least >> k >= SMALL and least >= 0 == start and self.facts.value(form) > 0
        ask = is_far or (start - SMALL < least and most < end + SMALL)
        is_likely = is_far or most - least >> k < 16
        if is_likely and self.at_most(form, end, ask) and self.at_most(times(-1, form), -start, ask):
            return self.facts.name(form, (start, end))
        return form

    def two_valued(self, form: Form, ask: bool) -> Form:
        """The same small value, by one bit if it is shown to be a mask or a flag."""
        facts, negated = self.facts, times(-1, form)
        (least, most), value = facts.interval(form), facts.value(form)
        if most - least > 1:
            least, most = -facts.upper(negated, -value), facts.upper(form, value)
        for thorough, low in itertools.product((False, True), (value - 1, value)) if ask and most - least > 1 else ():
            goals = [(x, end) for x, end, now in ((form, low + 1, most), (negated, -low, -least)) if now > end]
            is_likely = most - least < 16 and low in (-2, -1, 0) and least <= low < most
            if is_likely and all(self.solver.at_most(polynomial(x), end, thorough) for x, end in goals):
                return facts.name(form, (low, low + 1))
        return facts.name(form, (least, most)) if most - least < 2 else form

    def choice(self, term: Term) -> Choice | None:
        """If the term is shown to have two values at most."""
        if term not in self.choices:
            facts, form, ones = self.facts, self.loose[term], (1 << term.bits) - 1
            if is_flag(term):
                form = facts.name(self.exact(term), (0, 1))
            else:
                form = self.two_valued(form, ask=True) if facts.is_small(form) else self.exact(term)
            unknowns = form.keys() - {0}
            choice = dict.fromkeys(unknowns, 1), form.get(0, 0) & ones, sum(form.values()) & ones
            self.choices[term] = choice if len(unknowns) < 2 and all(map(facts.is_bit, unknowns)) else None
        return self.choices[term]

    def signed(self, term: Term) -> Form:
        least, most = self.facts.interval(self.loose[term])
        if max(~least, most) < 1 << term.bits - 1:
            return self.loose[term]
        word = self.exact(term)
        return minus(word, times(1 << term.bits, self.facts.divide(word, term.bits - 1)[0]))

    def is_negative(self, form: Form, bits: int) -> Form:
        """For a value within 2^bits of 0."""
        return times(-1, self.facts.divide(form, bits)[0])

    def masked(self, mask: int, term: Term) -> Form:
        """A term AND a number, which is taken run by run of its ones."""
        result: Form = {}
        while mask:
            start = twos(mask)
            end = twos(mask + (1 << start))
            below_end = self.facts.divide(self.low_bits(term), end)[1] if end < term.bits else self.exact(term)
            field = self.facts.divide(below_end, start)[0] if start else below_end
            result, mask = plus(result, times(1 << start, field)), mask >> end << end
        return result

    def may_be_mask(self, term: Term) -> bool:
        return self.facts.is_small(self.loose[term]) and self.facts.interval(self.loose[term])[0] < 0

    def bitwise(self, name: str, a: Term, b: Term) -> Form:
        facts, function, ones = self.facts, BITWISE[name], (1 << a.bits) - 1
        if name != "AND" and not self.may_be_mask(a) and not self.may_be_mask(b):
            # If no bit is set in both, it is a sum.
            x, y = self.exact(a), self.exact(b)
            for high, low in ((x, y), (y, x)):
                if not high or facts.interval(low)[1] < 1 << min(map(twos, high.values())):
                    return plus(x, y)
            if facts.interval(plus(x, y))[1] < 8 and facts.upper(plus(x, y), 1) <= 1:
                return facts.name(plus(x, y), (0, 1))
        is_field = (name, b.op) == ("AND", "CONST") and not self.may_be_mask(a) and not is_flag(a)
        first = None if is_field else self.choice(a)
        second = self.choice(b)
        if first and second:
            both = facts.product(first[0], second[0])
            corners = [
                minus(plus(ONE, both), plus(first[0], second[0])),
                minus(second[0], both),
                minus(first[0], both),
                both,
            ]
            table = [function(x, y) for x in first[1:] for y in second[1:]]
            table = [value - ones - 1 if ones - value < SMALL < ones else value for value in table]
            if len(set(table)) != 2:
                return combine(*zip(table, corners, strict=True))
            bit = plus(*(corner for value, corner in zip(table, corners, strict=True) if value == max(table)))
            return plus(constant(min(table)), times(max(table) - min(table), facts.name(bit, (0, 1))))
        if choice := first or second:
            off, on = (self.with_number(name, value, b if first else a) for value in choice[1:])
            form = plus(off, facts.product(choice[0], minus(on, off)))
        else:
            both = self.overlap(a, b)
            weight = -1 if name == "OR" else -2
            form = both if name == "AND" else combine((1, self.exact(a)), (1, self.exact(b)), (weight, both))
        least, most = facts.interval(form)
        if least > ones - SMALL > 0:
            return minus(form, constant(ones + 1))
        return form if least >= 0 and most <= ones else facts.name(form, (0, ones))

    def with_number(self, name: str, number: int, term: Term) -> Form:
        if name == "AND":
            return self.masked(number, term)
        others = plus(constant(number), self.masked(number ^ (1 << term.bits) - 1, term))
        return others if name == "OR" else minus(others, self.masked(number, term))

    def overlap(self, a: Term, b: Term) -> Form:
        """a AND b: bit by bit if one is short. Otherwise only bounds, which tell words of all ones or all zeros."""
        facts, x, y = self.facts, self.exact(a), self.exact(b)
        if (most := min(facts.interval(x)[1], facts.interval(y)[1])) < 16:
            total: Form = {}
            x, y = (facts.name(form, facts.interval(form)) for form in (x, y))
            for place in range(most.bit_length()):
                (x, first), (y, second) = facts.divide(x, 1), facts.divide(y, 1)
                total = plus(total, times(1 << place, facts.product(first, second)))
            return total
        both = facts.variable((0, most), facts.value(x) & facts.value(y))
        facts.overlaps.update(both)
        for gap in (minus(x, both), minus(y, both), minus(plus(both, constant((1 << a.bits) - 1)), plus(x, y))):
            self.assume(polynomial(gap))
        return both

    def quotient_digit(self, term: Term) -> Form:
        """q = t·(−1/p) for a modulus that is an operand. All that matters is that t + q·p is a multiple of a word."""
        facts, t = self.facts, self.operand(term)
        assert self.inverse
        q = facts.variable((0, self.word - 1), facts.value(t) * self.sample[self.inverse] % self.word)
        facts.multiples.append(plus(polynomial(t), multiply(polynomial(q), polynomial(self.modulus[0]))))
        p = polynomial(combine(*((self.word**i, word) for i, word in enumerate(self.modulus))))
        self.assume(multiply(polynomial(minus(constant(self.word - 1), q)), p))
        return q

    def read(self, term: Term) -> Form:
        facts, operand, exact, args = self.facts, self.operand, self.exact, term.args
        count = args[-1].value if args and args[-1].op == "CONST" else None
        match term.op, args:
            case "CONST", []:
                return constant(term.value - (term.value > (1 << term.bits) - SMALL > 0) * (1 << term.bits))
            case "INT_ADD", [a, b]:
                return plus(operand(a, b), operand(b, a))
            case "INT_SUB", [a, b]:
                return facts.shorter(minus(operand(a, b), operand(b, a)))
            case "INT_2COMP", [a]:
                return times(-1, operand(a))
            case "INT_NEGATE", [a]:
                return minus(constant(-1), operand(a))
            case "BOOL_NEGATE", [a] if is_flag(a):
                self.exacts[term] = minus(ONE, exact(a))
                return self.exacts[term]
            case "INT_MULT", [a, b] if self.inverse in args:
                return self.quotient_digit(b if a is self.inverse else a)
            case "INT_MULT", [a, b]:
                return facts.product(*(self.loose[x] if facts.is_small(self.loose[x]) else exact(x) for x in args))
            case "INT_ZEXT", [a]:
                self.exacts[term] = exact(a)
                return exact(a)
            case "INT_SEXT", [a]:
                return self.signed(a)
            case "JOIN", _:
                return combine(*((256**i, exact(byte)) for i, byte in enumerate(args)))
            case "SUBPIECE", [a, _] if count is not None and 8 * count + term.bits <= a.bits:
                return facts.divide(operand(a), 8 * count)[0] if count else operand(a)
            case "INT_LEFT", [a, _] if count is not None:
                return times(1 << min(count, a.bits), self.low_bits(a))
            case "INT_RIGHT", [a, _] if count and 8 <= count < a.bits and facts.is_small(self.loose[a]):
                return times((1 << a.bits - count) - 1, self.is_negative(self.loose[a], a.bits))
            case "INT_RIGHT" | "INT_SRIGHT", [a, _] if count:
                return facts.divide(exact(a) if term.op == "INT_RIGHT" else self.signed(a), min(count, a.bits))[0]
            case "INT_CARRY" | "CARRY3", [a, *_]:
                return facts.divide(plus(*map(exact, args)), a.bits)[0]
            case "BORROW3", [a, b, c]:
                return self.is_negative(minus(exact(a), plus(exact(b), exact(c))), a.bits)
            case "SELECT", [a, b, c] if is_flag(a):
                change = facts.product(facts.name(exact(a), (0, 1)), minus(exact(b), exact(c)))
                self.exacts[term] = facts.name(plus(exact(c), change), (0, (1 << term.bits) - 1))
                return self.exacts[term]
            case "INT_LESS", [a, b] if not self.loose[a]:  # As the carry of b − 1, which a compiler may mean by it.
                return minus(ONE, self.is_negative(minus(exact(b), ONE), b.bits))
            case "INT_LESS", [a, b]:
                return self.is_negative(minus(exact(a), exact(b)), a.bits)
            case "INT_LESSEQUAL", [a, b]:
                return minus(ONE, self.is_negative(minus(exact(b), exact(a)), a.bits))
            case "INT_SLESS", [a, b]:
                return self.is_negative(minus(self.signed(a), self.signed(b)), a.bits)
            case "INT_EQUAL" | "INT_NOTEQUAL", [a, b]:
                difference = facts.divide(minus(exact(a), exact(b)), a.bits)[1]
                equal = self.is_negative(minus(difference, ONE), a.bits)
                return equal if term.op == "INT_EQUAL" else minus(ONE, equal)
            case "INT_AND" | "INT_OR" | "INT_XOR" | "BOOL_AND" | "BOOL_OR" | "BOOL_XOR", [a, b]:
                return self.bitwise(term.op.split("_")[1], a, b)
        return facts.variable((0, 1 if term.op in VERDICTS else (1 << term.bits) - 1), self.sample.get(term, 0))

    def show_multiple(self, goal: Polynomial, modulus: int, congruent: Sequence[tuple[Term, Polynomial]] = ()) -> None:
        """Modulus 0 stands for the one that is an operand. The claim assumes some words to be congruent to sums."""
        facts = self.facts
        also = {max(self.exact(word)): Equation({v: c for (v,), c in to.items()}) for word, to in congruent}
        if not modulus:
            rest = combine(*((-(self.word**i), word) for i, word in enumerate(self.modulus) if i))
            also[max(self.modulus[0])] = Equation(rest)
        left = facts.expanded(goal, modulus, also=also)
        if modulus:
            left = {monomial: (c + modulus // 2) % modulus - modulus // 2 for monomial, c in left.items()}
        if left and (len(left) > 200 or not self.solver.is_multiple(left, modulus)):
            suspects = sorted({v for monomial in left for v in monomial if facts.origins[v]})
            raise Unproved("the result is not shown to be right", *[facts.origins[v] for v in suspects[:1]])

    def show_below(self, value: Polynomial, limit: Polynomial) -> None:
        if not self.solver.at_most(minus(value, limit), -1):
            raise Unproved("the result is not shown to be reduced", self.facts.address)
