"""Asks Z3 about the few equations that are left when each carry chain is added up.

Carries that are used more than once stay whole numbers. All else is relaxed to real numbers within bounds, and words
that always occur together become one number. That only adds solutions, so what has none here has none in the kernel.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator

import z3

from prove.image import Unproved
from prove.kernels.integers import SMALL, Facts, Form, Polynomial, minus, polynomial

EFFORT = 20_000_000
"""Z3's budget for a question, in its own units, so that no verdict depends on the machine's speed."""
TOTAL_EFFORT = 4 * EFFORT
"""For all the questions about one claim."""
PATIENCE = 60_000
"""For a question in milliseconds, for where Z3 does not count."""
RECENT = 16


def number(value: int) -> str:
    return f"{value}.0" if value >= 0 else f"(- {-value}.0)"


def total(parts: list[str]) -> str:
    return f"(+ 0.0 0.0 {' '.join(parts)})"


class System:
    """The equations on which a goal depends. The goal is the variable `goal`."""

    def __init__(self, facts: Facts, goal: Polynomial, whole: Collection[int], everything: bool) -> None:
        self.facts, self.whole = facts, set(whole)
        goal, scale = self.summed(goal)
        self.rows = [(f"(= (* {number(1 << scale)} goal) {{}})", goal)]
        self.rows += [("(<= 0.0 {})", self.summed(inequality)[0]) for inequality in facts.inequalities]
        work = [v for _, row in self.rows for monomial in row for v in monomial]
        if everything:
            work += (v for v in facts.downward if self.is_kept(v))
        seen = set()
        while work:
            if (v := work.pop()) in seen:
                continue
            seen.add(v)
            if high := facts.high_of.get(v):
                if facts.bounds[v][1] < SMALL and not facts.uses[high]:
                    self.whole.add(high)
                work += [high] * self.is_kept(high)
            if v in facts.downward and self.is_kept(v):
                form, shift = facts.downward[v]
                row = self.summed(polynomial(minus(form, {v: 1 << shift})))[0]
                self.rows.append(("(= 0.0 {})", row))
                work += (u for monomial in row for u in monomial)
        kept = (v for v in seen if v in facts.masks or (v in facts.downward and self.is_kept(v)))
        self.whole = {v for v in kept if facts.bounds[v][1] < SMALL}

    def is_kept(self, v: int) -> bool:
        facts = self.facts
        return v in self.whole or v in facts.masks or (facts.bounds[v][1] < SMALL and facts.uses[v] != 1)

    def summed(self, start: Polynomial) -> tuple[Polynomial, int]:
        """The same times 2^scale, without the highs that are not kept and with its products multiplied out."""
        facts = self.facts
        linear: Form = {sum(monomial): c for monomial, c in start.items() if len(monomial) < 2}
        *_, (linear, _, scale) = facts.stages(linear, self.is_kept)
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

    def solver(self) -> z3.Solver:
        solver = z3.SimpleSolver(ctx=z3.Context())  # So that no verdict depends on the questions before it.
        solver.set("rlimit", EFFORT, "timeout", PATIENCE, "arith.solver", 2)
        solver.from_string("\n".join(self.text()))
        return solver


def solvers(facts: Facts, goal: Polynomial, whole: Collection[int] = (), thorough: bool = True) -> Iterator[z3.Solver]:
    """Ever closer relaxations: the equations that the goal leads to, all of them, and then more whole numbers."""
    # A comparison of ANDs and ORs is right only because each of its carries is 0 or 1.
    whole, following = set(whole), set(facts.overlaps)
    for v, (form, _) in facts.downward.items() if following else ():
        if not following.isdisjoint(form):
            whole |= {v} if facts.bounds[v][1] < SMALL else set()
            following |= {v} if facts.bounds[v][1] >= SMALL or facts.uses[v] == 1 else set()
    yield System(facts, goal, whole, everything=False).solver()
    if thorough:
        # A mask that is made of two carries would join their chains, and cancel the number between them.
        for v, (form, _) in reversed(facts.downward.items()):
            is_switch = facts.bounds[v][1] < SMALL and (v in whole or v in facts.masks or facts.uses[v] > 1)
            if is_switch and all(facts.bounds[u][1] < SMALL or facts.high_of.get(u) == v for u in form):
                whole.update(u for u in form if u in facts.downward)
        yield System(facts, goal, whole, everything=True).solver()
        # Near the end, the bounds of what is folded back in times a constant may matter too.
        scaled = {
            u for form, _ in facts.downward.values() for u, c in form.items() if abs(c) > 1 and u in facts.downward
        }
        whole.update(sorted(scaled)[-2 * RECENT :])
        yield System(facts, goal, whole, everything=True).solver()
        recent = [v for v in facts.downward if facts.bounds[v][1] < SMALL][-RECENT:]
        yield System(facts, goal, [*whole, *recent], everything=True).solver()


def check(facts: Facts, solver: z3.Solver) -> z3.CheckSatResult:
    def spent() -> int:
        return int(dict(iter(solver.statistics())).get("rlimit count", 0))

    if facts.effort > TOTAL_EFFORT:
        raise Unproved("the carries are beyond this tool's budget", facts.address)
    before, verdict = spent(), solver.check()
    facts.effort += spent() - before
    return verdict


def at_most(facts: Facts, goal: Polynomial, limit: int, thorough: bool = True) -> bool:
    """Whether the goal is shown never to exceed the limit."""
    for solver in solvers(facts, goal, thorough=thorough):
        solver.add(z3.Real("goal", solver.ctx) >= limit + 1)
        if check(facts, solver) == z3.unsat:
            return True
    return False


def is_multiple(facts: Facts, goal: Polynomial, modulus: int) -> bool:
    """Whether the goal is shown to take only a few values, each a multiple of the modulus, which may be 0."""
    unit = math.gcd(*goal.values())
    goal, modulus = {monomial: c // unit for monomial, c in goal.items()}, modulus // math.gcd(modulus, unit)
    highs = {v for monomial in goal for v in monomial if v in facts.downward}
    for solver in solvers(facts, goal, highs):
        value, multiple = z3.Real("goal", solver.ctx), 0
        for _ in range(16):
            solver.add(z3.Or(value <= multiple - 1, value >= multiple + 1))
            if (verdict := check(facts, solver)) == z3.unsat:
                return True
            if verdict != z3.sat or not modulus:
                break
            multiple = solver.model().eval(value, model_completion=True).as_fraction()
            if multiple % modulus:
                break
            multiple = int(multiple)
    return False
