"""Words as integers. Each wrap-around is one equation, x = low + 2^k·high, which is read in two directions.

- `Facts.expanded` eliminates the lows, latest first. A value becomes a polynomial in the operands and the highs, and in
  a right kernel the highs cancel.
- `Facts.stages` eliminates the highs, latest first, which adds up a carry chain. A value becomes a sum of words and
  products, whose bounds are known.
"""

import heapq
import itertools
from collections.abc import Callable, Container, Hashable, Iterator, Mapping
from typing import NamedTuple, TypeVar

from prove.image import Unproved

Form = dict[int, int]
"""A coefficient for each variable. Variable 0 is the number 1."""
Polynomial = dict[tuple[int, ...], int]
"""A coefficient for each product of variables, which are sorted."""
Bounds = tuple[int, int]
Division = tuple[Form, Form]
"""A quotient and a remainder."""
Tighten = Callable[[Form, int], Form]
Key = TypeVar("Key", bound=Hashable)

ONE: Form = {0: 1}
SMALL = 256
"""Carries, masks and their sums lie within this of 0."""
EXPANSION_LIMIT = 3_000_000


def combine(*parts: tuple[int, Mapping[Key, int]]) -> dict[Key, int]:
    total: dict[Key, int] = {}
    for factor, part in parts:
        for key, coefficient in part.items():
            total[key] = total.get(key, 0) + factor * coefficient
    return {key: coefficient for key, coefficient in total.items() if coefficient}


def plus(*parts: Mapping[Key, int]) -> dict[Key, int]:
    return combine(*((1, part) for part in parts))


def minus(x: Mapping[Key, int], y: Mapping[Key, int]) -> dict[Key, int]:
    return combine((1, x), (-1, y))


def times(factor: int, x: Mapping[Key, int]) -> dict[Key, int]:
    return combine((factor, x))


def constant(value: int) -> Form:
    return times(value, ONE)


def polynomial(form: Form) -> Polynomial:
    return {(v,) if v else (): c for v, c in form.items()}


def multiply(x: Polynomial, y: Polynomial) -> Polynomial:
    return combine(*((c, {tuple(sorted(m + n)): d for n, d in y.items()}) for m, c in x.items()))


def twos(value: int) -> int:
    return (value & -value).bit_length() - 1


class Equation(NamedTuple):
    """A variable times 2^shift is the form."""

    form: Form
    shift: int = 0


class Facts:
    """Variables, and what is true of them for all operands that the claim allows."""

    def __init__(self) -> None:
        self.bounds: list[Bounds] = [(1, 1)]
        self.sample = [1]
        """Each variable's value for one choice of operands. It suggests what to prove, and nothing rests on it."""
        self.origins = [0]
        self.address = 0
        """Of the instruction that is being read, which is the origin of new variables."""
        self.downward: dict[int, Equation] = {}
        """What eliminates a high, or a variable that names a form."""
        self.upward: dict[int, Equation] = {}
        """What eliminates a low, a name, or the quotient of an exact division."""
        self.factors: dict[int, tuple[int, int]] = {}
        self.masks: set[int] = set()
        """The factors that are 0 or 1."""
        self.overlaps: set[int] = set()
        """The ANDs of two words, of which only inequalities are known."""
        self.high_of: dict[int, int] = {}
        self.inequalities: list[Polynomial] = []
        """Each is at least 0."""
        self.multiples: list[Polynomial] = []
        """Each is a multiple of 2^32."""
        self.known: dict[Hashable, Form] = {}
        self.words: dict[tuple[int, int], list[Form]] = {}
        """Forms that are shown to fit k bits, by k and their value in the sample."""
        self.divisions: dict[Hashable, dict[int, Division]] = {}
        """By the form, and then by k."""

    def variable(self, bounds: Bounds, sample: int) -> Form:
        self.bounds.append(bounds)
        self.sample.append(sample)
        self.origins.append(self.address)
        return {len(self.bounds) - 1: 1}

    def value(self, form: Form) -> int:
        return sum(c * self.sample[v] for v, c in form.items())

    def interval(self, form: Form) -> Bounds:
        least = most = 0
        for v, c in form.items():
            low, high = self.bounds[v]
            least, most = (least + c * low, most + c * high) if c > 0 else (least + c * high, most + c * low)
        return least, most

    def is_small(self, form: Form) -> bool:
        least, most = self.interval(form)
        return least > -SMALL and most < SMALL

    def is_bit(self, v: int) -> bool:
        return self.bounds[v] == (0, 1)

    def define(self, equation: Equation, bounds: Bounds, upward: bool) -> Form:
        """A form for the equation's unknown, which is known to lie within the bounds. Its variable starts from 0."""
        (form, shift), (least, most) = equation, bounds
        form = minus(form, constant(least << shift))
        (v,) = self.variable((0, most - least), 0)
        self.sample[v] = self.value(form) >> shift
        self.downward[v] = Equation(form, shift)
        if upward:
            self.upward[v] = self.downward[v]
        return plus({v: 1}, constant(least))

    def name(self, form: Form, bounds: Bounds) -> Form:
        """The same value by one variable at most. The caller has shown that it lies within the bounds."""
        interval = self.interval(form)
        least, most = max(bounds[0], interval[0]), min(bounds[1], interval[1])
        if least > most:
            raise Unproved("no operands meet the claim's conditions")
        if (least, most) == interval and [abs(c) for v, c in form.items() if v] in ([], [1]):
            return form
        if (key := (frozenset(form.items()), least, most)) not in self.known:
            self.known[key] = self.define(Equation(form), (least, most), upward=True)
        return self.known[key] if least < most else constant(least)

    def product(self, x: Form, y: Form) -> Form:
        """Multiplies out, but for a long factor beside another that is not a bit, which gets a name."""
        if not any(all(not v or self.is_bit(v) for v in form) for form in (x, y)):
            x, y = (self.name(f, self.interval(f)) if len(f.keys() - {0}) > 1 else f for f in (x, y))
        return combine(*((c * d, self.product_of_variables(u, v)) for u, c in x.items() for v, d in y.items()))

    def product_of_variables(self, u: int, v: int) -> Form:
        u, v = sorted((u, v))
        if u == 0 or (u == v and self.is_bit(u)):
            return {v: 1}
        if (u, v) not in self.known:
            self.known[u, v] = self.variable(self.bounds_of((u, v)), self.sample[u] * self.sample[v])
            self.factors[len(self.bounds) - 1] = u, v
            self.masks.update(filter(self.is_bit, (u, v)))
        return self.known[u, v]

    def bounds_of(self, monomial: tuple[int, ...]) -> Bounds:
        """No variable is negative."""
        least = most = 1
        for v in monomial:
            least, most = least * self.bounds[v][0], most * self.bounds[v][1]
        return least, most

    def stages(
        self, form: Form, kept: Callable[[int], bool], instead: Mapping[int, Equation] | None = None
    ) -> Iterator[tuple[Form, int, int]]:
        """Eliminates the highs that are not kept. At each stage: the form times 2^scale, its bound, and the scale."""
        bounds, downward, form, scale = self.bounds, self.downward, form.copy(), 0
        most = self.interval(form)[1]
        queue = sorted(-v for v in form if v in downward and not kept(v))
        yield form, most, scale
        while queue:
            v = -heapq.heappop(queue)
            definition, shift = (instead and instead.get(v)) or downward[v]
            if form[v] % (1 << shift):
                more = shift + 256  # Coefficients stay whole numbers.
                form, most, scale = {u: c << more for u, c in form.items()}, most << more, scale + more
            if c := form.pop(v):
                most -= c * bounds[v][c > 0]
                for u, factor in definition.items():
                    if u not in form and u in downward and not kept(u):
                        heapq.heappush(queue, -u)
                    old = form.get(u, 0)
                    form[u] = new = old + (c >> shift) * factor
                    most += new * bounds[u][new > 0] - old * bounds[u][old > 0]
            yield form, most, scale

    def upper(self, form: Form, enough: int) -> int:
        """An upper bound from the equations that are near. The search ends once it is down to `enough`."""
        best = self.interval(form)[1]
        for kept in (lambda v: not self.downward[v].shift, lambda _: False):  # First with the bounds of the names.
            for _, most, scale in itertools.islice(self.stages(form, kept), 200):
                if (best := min(best, most >> scale)) <= enough:
                    return best
        return best

    def expanded(
        self, start: Polynomial, modulus: int = 0, kept: Container[int] = (), also: Mapping[int, Equation] | None = None
    ) -> Polynomial:
        """Eliminates the lows, names and products that are not kept. The value stays the same modulo the modulus."""
        upward = self.upward | dict(also) if also else self.upward
        buckets: dict[int, Polynomial] = {}
        queue: list[int] = []
        result: Polynomial = {}

        def add(monomial: tuple[int, ...], c: int) -> None:
            """Files the monomial under the latest of its variables that is to be eliminated."""
            for v in reversed(monomial):
                is_switch = len(monomial) > 1 and v in self.masks and v in self.high_of
                if (v in upward or v in self.factors) and v not in kept and not is_switch:
                    if v not in buckets:
                        buckets[v] = {}
                        heapq.heappush(queue, -v)
                    buckets[v][monomial] = buckets[v].get(monomial, 0) + c
                    return
            result[monomial] = result.get(monomial, 0) + c

        def joined(rest: tuple[int, ...], *more: int) -> tuple[int, ...]:
            return tuple(sorted([*rest, *(u for u in more if u and not (u in rest and self.is_bit(u)))]))

        for monomial, c in start.items():
            add(monomial, c)
        work = 0
        while queue:
            v = -heapq.heappop(queue)
            for monomial, c in buckets.pop(v).items():
                if not (c % modulus if modulus else c):
                    continue
                at = monomial.index(v)
                rest = monomial[:at] + monomial[at + 1 :]
                if v in self.factors:
                    add(joined(rest, *self.factors[v]), c)
                    continue
                form, shift = upward[v]
                if c % (1 << shift) == 0:
                    c >>= shift
                elif modulus % 2:
                    c = c * pow(2, -shift, modulus) % modulus
                else:
                    result[monomial] = result.get(monomial, 0) + c
                    continue
                for u, factor in form.items():
                    add(joined(rest, u), c * factor)
                if (work := work + len(form) * len(monomial)) > EXPANSION_LIMIT:
                    raise Unproved("the carries do not cancel", self.origins[v])
        return {monomial: c for monomial, c in result.items() if (c % modulus if modulus else c)}

    def is_multiple(self, form: Form, k: int) -> bool:
        """Whether the form is shown to be a multiple of 2^k."""
        known = [*self.multiples[-1:], {}] if k <= 32 else [{}]
        return any(not self.expanded(minus(polynomial(form), multiple), 1 << k) for multiple in known)

    def divide(self, form: Form, k: int, tighten: Tighten | None = None) -> Division:
        """The quotient, rounded down, and the remainder of a division by 2^k.

        `tighten` is asked before a new equation is made, and may give the same value with closer bounds.
        """
        least, most = self.interval(form)
        if least >> k == most >> k:
            return constant(least >> k), minus(form, constant(least >> k << k))
        if len(unknowns := form.keys() - {0}) == 1 and self.is_bit(v := max(unknowns)):
            start, end = (form.get(0, 0) + form[v] * bit >> k for bit in (0, 1))  # Any function of a bit is linear.
            high = plus(constant(start), times(end - start, {v: 1}))
            return high, minus(form, times(1 << k, high))
        # Multiples of 2^k go straight to the quotient, and a mask counts as −1.
        if whole := {
            v: part for v, c in form.items() if (part := self.whole_part(v, c, k, len(form) == 1 and k >= 32))
        }:
            high, low = self.divide(minus(form, times(1 << k, whole)), k, tighten)
            high, bounds = plus(whole, high), (least >> k, most >> k)
            return self.name(high, bounds) if len(form) == 1 and self.interval(high) != bounds else high, low
        # If the form is 2^j·above + below, and `below` fits j bits, then only `above` is divided.
        for j in sorted({twos(c) for v, c in form.items() if v and 0 < twos(c) < k}, reverse=True):
            above = {v: c >> j for v, c in form.items() if c >> j and (twos(c) >= j or v == 0)}
            below = minus(form, times(1 << j, above))
            if all(0 <= end < 1 << j for end in self.interval(below)):
                high, low = self.divide(above, k - j, tighten)
                return high, plus(times(1 << j, low), below)
        if k not in (made := self.divisions.setdefault(frozenset(form.items()), {})):
            made[k] = self.from_others(form, k, made, tighten)
        return made[k]

    def from_others(self, form: Form, k: int, made: Mapping[int, Division], tighten: Tighten | None) -> Division:
        """Derives a division from another if it can, so that the two are known to agree."""
        ones = constant((1 << k) - 1)
        if other := self.divisions.get(frozenset(minus(ones, form).items()), {}).get(k):
            return times(-1, other[0]), minus(ones, other[1])  # A complement has the complements of both.
        for j, (above, below) in made.items() if any(self.bounds[v][1] >= SMALL for v in form) else ():
            if j < k and above != form:
                high, middle = self.divide(above, k - j, tighten)
                return high, plus(times(1 << j, middle), below)
            if j > k and below != form:
                middle, low = self.divide(below, k, tighten)
                return plus(times(1 << j - k, above), middle), low
        closer = tighten(form, k) if tighten else form
        return self.new_division(form, k) if closer is form else self.divide(closer, k)

    def is_divided(self, form: Form, k: int) -> bool:
        """Whether the division needs no new equation."""

        def refuse(form: Form, k: int) -> Form:
            raise LookupError

        try:
            self.divide(form, k, refuse)
        except LookupError:
            return False
        return True

    def whole_part(self, v: int, c: int, k: int, is_alone: bool) -> int:
        """How many times 2^k to take out of a variable's coefficient. Any answer is sound."""
        if v and k > 8 and (is_alone or self.is_bit(v)) and abs(c - ((near := c + SMALL >> k) << k)) < SMALL:
            return near
        return c >> k if not v or c % (1 << k) == 0 else 0

    def new_division(self, form: Form, k: int) -> Division:
        least, most = self.interval(form)
        if k > 8 and k != 32 and -SMALL < (offset := (form.get(0, 0) + SMALL) % (1 << k) - SMALL) < SMALL:
            # A small number's quotient is its sign, whatever k is.
            turns = form.get(0, 0) - offset >> k
            if self.is_small(small := minus(form, constant(turns << k))):
                sign = self.divide(small, 32)[0]
                return plus(sign, constant(turns)), self.name(minus(small, times(1 << k, sign)), (0, (1 << k) - 1))
        bounds, remainder = (least >> k, most >> k), self.value(form) % (1 << k)
        # The remainder may be 0, as in Montgomery's reduction, or a word that has been seen.
        candidates = self.words.get((k, remainder), [])[-3:] if remainder else [{}]
        is_slight = (remainder + SMALL) % (1 << k) < 2 * SMALL
        for low in ([{}] if is_slight else candidates) if k > 8 and bounds[1] - bounds[0] < 4 else ():
            # A carry that is found by comparing is often the sum of some that are known.
            whole, rest = self.in_carries(minus(form, low), k)
            if whole is not None and not (low and rest):
                high, below = self.divide(rest, k)
                return self.name(plus(whole, high), bounds), low or below
        for low in candidates:
            if self.is_multiple(minus(form, low), k):
                return self.define(Equation(minus(form, low), k), bounds, upward=True), low
        high = self.define(Equation(form, k), bounds, upward=False)
        modulo_8 = {v: c % 8 for v, c in form.items() if c % 8}
        is_square = k >= 3 and list(modulo_8.values()) == [1] and len(set(self.factors.get(max(modulo_8), ()))) == 1
        low = self.variable((0, (1 << k) - (4 if is_square else 1)), remainder)  # No square is 5, 6 or 7 modulo 8.
        h, (v,) = max(high), low
        self.downward[h].form[v] = -1
        self.upward[v], self.high_of[v] = Equation(minus(form, times(1 << k, high))), h
        self.remember(low, k)
        return high, low

    def in_carries(self, form: Form, k: int) -> tuple[Form | None, Form]:
        """The form as 2^k·whole + rest, if both are small once its words are expanded."""
        if words := [v for v in form if self.bounds[v][1] >= SMALL]:
            same = self.expanded(polynomial(form), kept=range(min(words)))
            if all(len(monomial) < 2 for monomial in same):
                whole = plus({sum(monomial): c + SMALL >> k for monomial, c in same.items()})
                rest = minus({sum(monomial): c for monomial, c in same.items()}, times(1 << k, whole))
                if self.is_small(whole) and self.is_small(rest):
                    return whole, rest
        return None, {}

    def shorter(self, form: Form) -> Form:
        """The same value. A word less its low bits becomes its high bits."""
        others = (
            combine((1, form), (-c, {v: 1}), (c, self.upward[v].form)) for v, c in form.items() if v in self.high_of
        )
        return min(form, *others, form, key=len)

    def remember(self, word: Form, k: int) -> None:
        """Records a form that lies in [0, 2^k)."""
        if SMALL < (value := self.value(word)) < (1 << k) - SMALL:
            same = self.words.setdefault((k, value), [])
            same += [word] * (word not in same)
