"""Asks Z3 about the few equations that are left when each carry chain is added up.

The small carries at the ends of chains stay whole numbers. All else is relaxed to real numbers within bounds, and words
that always occur together become one number. That only adds solutions, so what has none here has none in the kernel.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Collection, Iterator

import z3

from prove.image import Unproved
from prove.kernels import search
from prove.kernels.integers import SMALL, Equation, Facts, Form, Polynomial, minus, plus, polynomial

EFFORT = 20_000_000
"""Z3's budget for a question, in its own units, so that no verdict depends on the machine's speed."""
TOTAL_EFFORT = 4 * EFFORT
"""For all the questions about one claim."""
PATIENCE = 60_000
"""For a question in milliseconds, for where Z3 does not count."""


def number(value: int) -> str:
    return f"{value}.0" if value >= 0 else f"(- {-value}.0)"


def total(parts: list[str]) -> str:
    return f"(+ 0.0 0.0 {' '.join(parts)})"


class System:
    """The goal, which is the variable `goal`, the inequalities, and the equations of the variables that are kept."""

    def __init__(self, facts: Facts, goal: Polynomial, ends: search.Ends) -> None:
        self.facts, self.kept = facts, (kept := {v for v, others in ends.items() if not others})
        self.instead: dict[int, Equation] = {}
        """Carries that are added up at the end of a chain give way to their sum."""
        for v, others in ends.items():
            if others:
                whole = facts.name(form := plus({v: 1}, others), facts.interval(form))
                kept.update(whole.keys() - {0})
                self.instead[v] = Equation(minus(whole, others))
        goal, scale = self.summed(goal)
        self.rows = [(f"(= (* {number(1 << scale)} goal) {{}})", goal)]
        self.rows += [("(<= 0.0 {})", self.summed(inequality)[0]) for inequality in facts.inequalities]
        work, seen = [*kept, *(v for _, row in self.rows for monomial in row for v in monomial)], set()
        while work:
            if (v := work.pop()) not in seen:
                seen.add(v)
                if v in facts.downward and (v in kept or facts.bounds[v][1] < SMALL):
                    form, shift = facts.downward[v]
                    row = self.summed(polynomial(minus(form, {v: 1 << shift})), v)[0]
                    self.rows.append(("(= 0.0 {})", row))
                    work += (u for monomial in row for u in monomial)
        self.whole = {v for v in seen if (v in facts.masks or v in facts.downward) and facts.bounds[v][1] < SMALL}

    def summed(self, start: Polynomial, own: int = 0) -> tuple[Polynomial, int]:
        """The same times 2^scale, without the highs that are not kept and with its products multiplied out."""
        facts = self.facts
        linear: Form = {sum(monomial): c for monomial, c in start.items() if len(monomial) < 2}
        instead = {v: equation for v, equation in self.instead.items() if own not in {v, *equation.form} - {0}}
        *_, (linear, _, scale) = facts.stages(linear, lambda v: v == own or v in self.kept, instead)
        products = {monomial: c << scale for monomial, c in start.items() if len(monomial) > 1}
        products |= {
            facts.factors[v]: products.get(facts.factors[v], 0) + c for v, c in linear.items() if v in facts.factors
        }
        row = facts.expanded(products, kept=facts.masks)
        for monomial, c in polynomial(linear).items():
            if sum(monomial) not in facts.factors:
                row[monomial] = row.get(monomial, 0) + c
        spare = min(scale, *((c & -c).bit_length() - 1 for c in row.values() if c), scale)
        return {monomial: c >> spare for monomial, c in row.items() if c}, scale - spare

    def text(self) -> Iterator[str]:
        """In SMT-LIB. A monomial is some bits, which switch it on, times a number."""
        facts = self.facts
        yield "(declare-const goal Real)"
        for v in sorted(self.whole):
            # Z3 is far steadier if no variable has the sort Int.
            yield f"(declare-const v{v} Real) (assert (<= 0.0 v{v} {number(facts.bounds[v][1])}))"
            yield from (f"(assert (or (<= v{v} {i}.0) (>= v{v} {i + 1}.0)))" for i in range(facts.bounds[v][1]))
        columns = defaultdict[tuple[int, ...], dict[tuple[int, tuple[int, ...]], int]](dict)
        for index, (_, row) in enumerate(self.rows):
            for monomial, c in row.items():
                bits = tuple(v for v in monomial if v in self.whole and facts.is_bit(v))
                columns[tuple(v for v in monomial if v not in bits)][index, bits] = c
        sums = defaultdict[tuple[int, tuple[int, ...]], list[str]](list)
        groups: dict[tuple[tuple[tuple[int, tuple[int, ...]], int], ...], list[int]] = {}
        for monomial, column in columns.items():
            if not monomial or (len(monomial) == 1 and monomial[0] in self.whole):
                for place, c in column.items():
                    sums[place].append(f"(* {number(c)} v{monomial[0]})" if monomial else number(c))
                continue
            weight = math.gcd(*column.values()) * (1 if column[min(column)] > 0 else -1)
            bounds = groups.setdefault(tuple(sorted((place, c // weight) for place, c in column.items())), [0, 0])
            for i, end in enumerate(sorted(weight * end for end in facts.bounds_of(monomial))):
                bounds[i] += end
        for g, (group, (least, most)) in enumerate(groups.items()):
            yield f"(declare-const g{g} Real) (assert (<= {number(least)} g{g} {number(most)}))"
            for place, c in group:
                sums[place].append(f"(* {number(c)} g{g})")
        rows = defaultdict[int, list[str]](list)
        for (index, bits), parts in sums.items():
            switch = " ".join(f"(>= v{v} 1.0)" for v in bits)
            rows[index].append(f"(ite (and true {switch}) {total(parts)} 0.0)" if bits else total(parts))
        for index, (relation, _) in enumerate(self.rows):
            yield f"(assert {relation.format(total(rows[index]))})"


class Solver:
    """The questions about one claim. They have a context of their own, so that no verdict depends on other claims."""

    def __init__(self, facts: Facts) -> None:
        self.facts, self.effort = facts, 0

    @functools.cached_property
    def context(self) -> z3.Context:
        return z3.Context()

    def relaxations(self, goal: Polynomial, whole: Collection[int] = (), thorough: bool = True) -> Iterator[z3.Solver]:
        for ends in search.chain_ends(self.facts, goal, whole):
            solver = z3.SimpleSolver(ctx=self.context)
            solver.set("rlimit", EFFORT, "timeout", PATIENCE, "arith.solver", 2)
            solver.from_string("\n".join(System(self.facts, goal, ends).text()))
            yield solver
            if not thorough:
                return

    def check(self, solver: z3.Solver) -> z3.CheckSatResult:
        if self.effort > TOTAL_EFFORT:
            raise Unproved("the carries are beyond this tool's budget", self.facts.address)
        verdict = solver.check()
        self.effort = int(solver.statistics().get_key_value("rlimit count"))
        return verdict

    def at_most(self, goal: Polynomial, limit: int, thorough: bool = True) -> bool:
        """Whether the goal is shown never to exceed the limit."""
        for solver in self.relaxations(goal, thorough=thorough):
            solver.add(z3.Real("goal", self.context) >= limit + 1)
            if self.check(solver) == z3.unsat:
                return True
        return False

    def is_multiple(self, goal: Polynomial, modulus: int) -> bool:
        """Whether the goal is shown to take only a few values, each a multiple of the modulus, which may be 0."""
        unit = math.gcd(*goal.values())
        goal, modulus = {monomial: c // unit for monomial, c in goal.items()}, modulus // math.gcd(modulus, unit)
        for solver in self.relaxations(goal, {v for monomial in goal for v in monomial}):
            value, multiple = z3.Real("goal", self.context), 0
            for _ in range(16):
                solver.add(z3.Or(value <= multiple - 1, value >= multiple + 1))
                if (verdict := self.check(solver)) == z3.unsat:
                    return True
                if verdict != z3.sat or not modulus:
                    break
                multiple = solver.model().eval(value, model_completion=True).as_fraction()
                if multiple % modulus:
                    break
                multiple = int(multiple)
        return False
