"""Checks the rules of `terms`, and the readings as integers and as parities, on random programs.

What a reading has concluded for all operands must hold for each of many awkward ones.
"""

import random
from collections.abc import Mapping

import z3

from prove.kernels import binary, linear, search
from prove.kernels.arithmetic import Reader
from prove.kernels.call import awkward, words_of
from prove.kernels.integers import Form, Polynomial, polynomial
from prove.kernels.terms import Term, apply, const, evaluated, live, unknown

NUMBERS = (0, 1, 2, 3, 38, 255, 977, 0xFFFF, 0x1111_1111, 2**31, 2**63, -38, -2, -1)
Pair = tuple[Term, Term]
"""A value with no rule applied, and with the rules."""
ZERO: Pair = const(0, 8), const(0, 8)


def make(op: str, bits: int, *args: Pair) -> Pair:
    return Term(op, bits, tuple(arg[0] for arg in args)), apply(op, bits, tuple(arg[1] for arg in args))


def program(rng: random.Random, inputs: list[Term]) -> list[Pair]:
    """Words, made as instructions make them."""
    words, n = [(word, word) for word in inputs], inputs[0].bits

    def number(value: int) -> Pair:
        return const(value, n), const(value, n)

    def word() -> Pair:
        return number(rng.choice(NUMBERS)) if rng.random() < 0.2 else rng.choice(words[-rng.choice((2, 5, 99)) :])

    def part(whole: Pair, bits: int, at: int) -> Pair:
        return make("SUBPIECE", bits, whole, (const(at), const(at)))

    def byte(x: Pair, at: int) -> Pair:
        """From the word, or by way of its half, as when it passes through a vector register."""
        half = n // 16
        return rng.choice((part(x, 8, at), part(part(x, n // 2, at // half * half), 8, at % half)))

    carry = make("INT_LESS", 8, words[0], words[1])
    for _ in range(rng.randrange(3, 14)):
        x, y, flag = number(0) if rng.random() < 0.05 else word(), word(), make("INT_ZEXT", n, carry)
        total, difference = make("INT_ADD", n, x, y), make("INT_SUB", n, x, y)
        match rng.randrange(14):
            case 0:
                words.append(make("INT_ADD", n, total, flag))
                carry = make("BOOL_OR", 8, make("INT_CARRY", 8, x, y), make("INT_CARRY", 8, total, flag))
            case 1:
                words.append(make("INT_SUB", n, difference, make("INT_ZEXT", n, make("BOOL_NEGATE", 8, carry))))
                carry = make("BOOL_OR", 8, make("INT_LESS", 8, y, x), make("INT_LESS", 8, difference, flag))
            case 2:
                words += [total, make("INT_ZEXT", n, make("INT_LESS", 8, total, rng.choice((x, y, word()))))]
            case 3:
                factors = make("INT_ZEXT", 2 * n, x), make(rng.choice(("INT_ZEXT", "INT_SEXT")), 2 * n, y)
                low, high = (make("INT_ZEXT", 2 * n, rng.choice((words[-2 + i], word()))) for i in (0, 1))
                addend = make("INT_OR", 2 * n, make("INT_LEFT", 2 * n, high, number(n)), low)
                wide = make("INT_ADD", 2 * n, make("INT_MULT", 2 * n, *factors), addend)
                words += [part(wide, n, at) for at in (0, n // 8)]
            case 4:
                op = rng.choice(("INT_LEFT", "INT_RIGHT", "INT_SRIGHT"))
                words.append(make(op, n, x, number(rng.choice((0, 1, 9, 16, n - 1, n)))))
            case 5:
                op = rng.choice(("INT_EQUAL", "INT_NOTEQUAL", "INT_LESSEQUAL", "INT_SLESS"))
                carry = make(rng.choice(("BOOL_AND", "BOOL_OR", "BOOL_XOR")), 8, make(op, 8, x, y), carry)
            case 6:
                words.append(make(rng.choice(("INT_2COMP", "INT_NEGATE")), n, rng.choice((x, flag, flag))))
            case 7:
                piece = part(x, rng.choice((8, 16, n // 2)), rng.choice((0, 2)))
                words.append(make(rng.choice(("INT_ZEXT", "INT_SEXT")), n, piece))
            case 8:
                words.append(make("INT_SUB", n, difference, flag))
                carry = make("BOOL_OR", 8, make("INT_LESS", 8, x, y), make("INT_LESS", 8, difference, flag))
            case 9:
                sign = make(rng.choice(("INT_EQUAL", "INT_NOTEQUAL")), 8, make("INT_SLESS", 8, y, number(0)), ZERO)
                condition = rng.choice((carry, sign, make("BOOL_NEGATE", 8, sign)))
                words.append(make("SELECT", n, condition, x, rng.choice((y, make("INT_XOR", n, x, word())))))
            case 10:
                pieces = [rng.choice((byte(x, at), byte(x, at), ZERO)) for at in range(n // 8)]
                pieces = rng.choice(([byte(x, at) for at in range(n // 8)], [carry, *pieces[1:]], pieces))
                words.append(make("JOIN", n, *pieces))
            case 11:  # A carry that is found from a sum in other terms.
                whole = make("INT_ADD", n, total, flag)
                words += [whole, make("INT_ZEXT", n, make("INT_LESS", 8, whole, make("INT_ADD", n, y, flag)))]
            case _:
                ops = ("INT_AND", "INT_AND", "INT_OR", "INT_XOR", "INT_MULT", "INT_SUB")
                words.append(make(rng.choice(ops), n, x, y))
    return words


def check_integers(reader: Reader, terms: Mapping[Term, int]) -> None:
    """Works out every variable from the terms' values, and checks each bound, equation and inequality."""
    facts, values = reader.facts, [1]
    free = {max(form): terms[term] for term, form in reversed(reader.loose.items()) if list(form.values()) == [1]}

    def value(form: Form) -> int:
        return sum(c * values[v] for v, c in form.items() if v < len(values))

    def product(polynomial: Polynomial) -> int:
        return sum(c * (values[m[0]] if m else 1) for m, c in polynomial.items() if not m or m[0] < len(values))

    gaps = iter(facts.inequalities)
    for v in range(1, len(facts.bounds)):
        if v in facts.downward:
            values.append(value(facts.downward[v].form) >> facts.downward[v].shift)
        elif v in facts.upward:
            values.append(value(facts.upward[v].form))
        elif v in facts.factors:
            values.append(values[facts.factors[v][0]] * values[facts.factors[v][1]])
        elif v in facts.overlaps:
            x, y, _ = (product(next(gaps)) for _ in range(3))
            values.append(x & y)
        else:
            values.append(free[v])
        assert facts.bounds[v][0] <= values[v] <= facts.bounds[v][1], "a bound is false"
    for v, (form, shift) in (*facts.downward.items(), *facts.upward.items()):
        assert values[v] << shift == value(form), "an equation is false"
    assert all(product(gap) >= 0 for gap in facts.inequalities), "an inequality is false"
    assert all(value(form) == terms[term] for term, form in reader.exacts.items()), "a reading is false"
    assert all((value(form) - terms[term]) % (1 << term.bits) == 0 for term, form in reader.loose.items())


def check_solver(reader: Reader, form: Form, values: list[int], rng: random.Random) -> None:
    """No relaxation may rule out a value that the form really takes."""
    goal = polynomial(form)
    assert not reader.solver.at_most(goal, max(values) - 1), "a relaxation has lost a solution"
    if goal and any(value % 3 for value in values):
        assert not reader.solver.is_multiple(goal, 3), "a multiple is false"
    # Nor may any other choice of the ends of chains, or of the carries that join them.
    highs, ends = [*reader.facts.downward], search.Ends()
    for v in rng.sample(highs, len(highs) // 2):
        ends[v] = {u: rng.choice((1, -1, 2)) for u in highs if u < v and rng.random() < 0.1}
    solver = z3.SimpleSolver(ctx=reader.solver.context)
    solver.from_string("\n".join(linear.System(reader.facts, goal, ends).text()))
    solver.add(z3.Real("goal", solver.ctx) == rng.choice(values))
    assert solver.check() == z3.sat, "a guess has lost a solution"


def check_parities(words: Mapping[Term, list[binary.Parity]], terms: Mapping[Term, int], point: int) -> None:
    for term, parities in words.items():
        for place, parity in enumerate(parities):
            if parity:
                products = sum((x & point).bit_count() * (y & point).bit_count() for x, y in parity[1])
                assert ((parity[0] & point).bit_count() + products) % 2 == terms[term] >> place & 1, "a parity is false"


def check(count: int) -> None:
    rng = random.Random(1)
    for index in range(count):
        bits = rng.choice((32, 32, 64))
        inputs = [unknown(bits) for _ in range(3)]
        pairs = program(rng, inputs)
        results, everything = [simple for _, simple in pairs[-rng.randrange(1, 6) :]], live(t for p in pairs for t in p)
        reader = Reader(bits, evaluated(everything, {word: awkward(rng, 1, bits) for word in inputs}))
        reader.declare(inputs)
        reader.read_all(results)
        words: dict[Term, binary.Word] = {
            word: [(1, (2 << bits * i + at, binary.ZERO[1])) for at in range(bits)] for i, word in enumerate(inputs)
        }
        for term in live(results):
            words[term] = words.get(term) or binary.read(term, [words[arg] for arg in term.args])
        parities, taken = {term: binary.bits_of(words[term]) for term in results}, []
        for _ in range(30):
            number = awkward(rng, 3, bits)
            values = evaluated(everything, dict(zip(inputs, words_of(number, 3, bits), strict=True)))
            assert all(values[plain] == values[simple] for plain, simple in pairs), "a rule changes a value"
            check_integers(reader, values)
            check_parities(parities, values, 2 * number + 1)
            taken.append(values[results[-1]])
        if index % 4 == 0:
            check_solver(reader, reader.exact(results[-1]), taken, rng)
