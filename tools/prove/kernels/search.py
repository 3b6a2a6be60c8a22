"""Guesses that steer a proof. Nothing rests on them: whatever they say, a wrong kernel is not proved."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import IntEnum

from prove.kernels.call import number_of, words_of
from prove.kernels.integers import SMALL, Facts, Form, Polynomial, combine, times
from prove.kernels.terms import Term, const, evaluated, live

UNIT = 1 << 2048
"""The weight of a row, from which the weights down its chains stay whole numbers."""
MOST_CARRIES = 250
Frames = Sequence[Mapping[int, Term]]
Ends = dict[int, Form]
"""The highs that end chains, each with the earlier carries of its column that only occur together with it."""


class Care(IntEnum):
    """Where a chain is taken to end, besides at a carry that is used twice or times a constant."""

    LEAST = 0
    NUMBERS = 1
    """Where its words stop being used as one number."""
    SUMS = 2
    """At any sum that is used twice, even as a whole."""


def chain_ends(facts: Facts, goal: Polynomial, whole: Collection[int]) -> Iterator[Ends]:
    """The few that most proofs need, then more and more, and at last every carry."""
    rows, tried = [goal, *facts.inequalities], []
    for care in Care:
        if (ends := Sweep(facts, rows, [*compared_carries(facts)]).run(whole, care)) not in tried:
            tried.append(ends)
            yield ends
    if len(small := [v for v in facts.downward if facts.bounds[v][1] < SMALL]) <= MOST_CARRIES:
        yield {v: {} for v in (*tried[-1], *small)}


def compared_carries(facts: Facts) -> Iterator[int]:
    """A comparison of ANDs and ORs is right only because each of its carries is 0 or 1."""
    if following := set(facts.overlaps):
        uses = Counter(u for form, _ in facts.downward.values() for u in form)
        for v, (form, _) in facts.downward.items():
            if not following.isdisjoint(form):
                yield from [v] * (is_small := facts.bounds[v][1] < SMALL)
                following |= {v} if not is_small or uses[v] == 1 else set()


class Sweep:
    """Eliminates the highs from all rows at once, latest first. One that ends a chain gets a row of its own instead."""

    def __init__(self, facts: Facts, rows: Sequence[Polynomial], needed: Collection[int]) -> None:
        self.facts, self.needed, self.queue = facts, set[int](), list[int]()
        self.columns: dict[int, dict[int, int]] = {}
        """For each variable, its coefficient in each row. A high's own row has its number."""
        self.ends = Ends()
        self.uses: dict[int, Form] = {}
        """The column of each end that other carries may join."""
        self.words: set[frozenset[tuple[int, int]]] = set()
        """The columns of the lows that have been passed."""
        for v in needed:
            self.need(v)
        for index, row in enumerate(rows):
            self.add(~index, {monomial[0]: c for monomial, c in row.items() if len(monomial) == 1}, UNIT)
            for monomial in row:
                self.multiply(monomial if len(monomial) > 1 else ())

    def column(self, v: int) -> dict[int, int]:
        if v not in self.columns:
            self.columns[v] = defaultdict(int)
            heapq.heappush(self.queue, -v)
        return self.columns[v]

    def need(self, v: int) -> None:
        self.needed.add(v)
        self.column(v)

    def add(self, row: int, form: Mapping[int, int], weight: int) -> None:
        for v, c in form.items():
            self.column(v)[row] += c * weight

    def multiply(self, factors: Sequence[int]) -> None:
        if not self.facts.masks.isdisjoint(factors):
            for v in factors:
                self.need(v)

    def is_within(self, column: Form, low: Form, shift: int, care: Care) -> bool:
        """Within a chain, a low is a part of the sum that its carry goes to, or the next word of a number."""
        above = times(1 << shift, low)
        is_plain = len(column) == 1 and abs(sum(column.values())).bit_count() == 1
        is_word = frozenset(above.items()) in self.words if low else shift % 32 == 0
        return (column == above and (is_plain or care < Care.SUMS)) or (is_plain and (is_word or care < Care.NUMBERS))

    def joined(self, v: int, column: Form) -> Form:
        """If a carry is used just as an end is, it joins that one, and so moves to its row."""
        for end, uses in self.uses.items():
            row, c = next(iter(uses.items()))
            count = column.get(row, 0) // c
            if 0 < abs(count) <= 16 and all(column.get(row) == count * c for row, c in uses.items()):
                self.ends[end][v] = count
                column = combine((1, column), (-count, uses), (count, {end: UNIT << self.facts.downward[end].shift}))
        return column

    def run(self, whole: Collection[int], care: Care) -> Ends:
        facts, lows, masked = self.facts, dict[int, Form](), set[int]()
        while self.queue:
            v = -heapq.heappop(self.queue)
            column, is_needed = times(1, self.columns[v]), v in self.needed
            if not column and not is_needed and v not in lows:
                continue
            if v in facts.factors:
                self.multiply(facts.factors[v])
            elif v in facts.high_of:
                lows[facts.high_of[v]] = column
                masked.update([facts.high_of[v]] * is_needed)
                self.column(facts.high_of[v])
            elif v in facts.downward:
                (form, shift), low = facts.downward[v], lows.get(v, {})
                if v in masked and column == times(1 << shift, low):
                    is_needed = True  # Its number would cancel, and a product needs that.
                is_within = not is_needed and v not in whole and self.is_within(column, low, shift, care)
                if not is_within and not is_needed and (moved := self.joined(v, column)) is not column:
                    column, is_within = moved, self.is_within(moved, low, shift, max(care, Care.NUMBERS))
                self.words.add(frozenset(low.items()))
                if is_within:
                    for row, c in column.items():
                        self.add(row, form, c >> shift)
                elif column or is_needed or facts.bounds[v][1] < SMALL:
                    self.ends[v] = {}
                    self.uses |= {v: column} if column and not is_needed else {}
                    self.add(v, form, UNIT)
        return self.ends


def words_with(wanted: list[int], given: Mapping[Term, int], result: Sequence[Term], frames: Frames = ()) -> list[Term]:
    """Words that have these values for the given operands: on the stack, or else on the way to the result."""
    if words := stored_words(frames, given, wanted):
        return words
    found = latest_words(result, given, {*wanted} - {0})
    by_value = {0: const(0, result[0].bits)} | {value: term for term, value in found.items()}
    return [by_value[value] for value in wanted] if len(found) < len(by_value) == len({0, *wanted}) else []


def stored_words(frames: Frames, given: Mapping[Term, int], wanted: Sequence[int]) -> list[Term]:
    values = evaluated(live(term for frame in frames for term in frame.values()), given)
    bits = next(iter(given)).bits
    for frame in frames:
        for start in (at for at, term in frame.items() if values[term] == wanted[0]):
            found = (frame.get(start + bits // 8 * i) for i in range(len(wanted)))
            words = [term for term in found if term and term.bits == bits]
            if [values[word] for word in words] == wanted:
                return words
    return []


def latest_words(results: Sequence[Term], given: Mapping[Term, int], wanted: Collection[int]) -> dict[Term, int]:
    """The words on the way to the results that are the last to have one of these values, with their values."""
    terms, reached, found = live(results), set(results), dict[Term, int]()
    values = evaluated(terms, given)
    for term in reversed(terms):
        if term in reached and values[term] in wanted and term.bits == results[0].bits:
            found[term] = values[term]
        elif term in reached:
            reached.update(term.args)
    return found


def squared_words(result: Sequence[Term], given: Mapping[Term, int], value: int, p: int, fold: int) -> list[Term]:
    """Words that are congruent to the value: those that are multiplied by themselves, or else its first fold."""
    products, bits = (term.args for term in live(result) if term.op == "INT_MULT"), result[0].bits
    words = [x.args[0] for x, y in products if x.op == y.op == "INT_ZEXT" and x.args == y.args]
    values = evaluated(live(words), given)
    if len(words) == len(result) and (number_of([values[word] for word in words], bits) - value) % p == 0:
        return words
    return words_with(words_of(value + fold * (value >> bits * len(result)), len(result), bits), given, result)
