"""Values that depend on unknown operands, as a graph of P-code's operations, and the rules that simplify it."""

import functools
import hashlib
import itertools
from collections.abc import Iterable, Mapping, Sequence

from prove import pcode
from prove.image import Unproved

REACH = 4096
"""No operand lies this near the top of the address space, so pointers just beyond its end still compare as greater."""
COMPARISONS = ("INT_EQUAL", "INT_NOTEQUAL", "INT_LESS", "INT_LESSEQUAL")
CARRIES = ("INT_CARRY", "INT_SCARRY", "INT_SBORROW", "CARRY3", "BORROW3")
VERDICTS = (*COMPARISONS, "INT_SLESS", "INT_SLESSEQUAL", *CARRIES)
COMMUTING = ("INT_ADD", "INT_MULT", "INT_AND", "INT_OR", "INT_XOR", "BOOL_AND", "BOOL_OR", "BOOL_XOR", "INT_CARRY")
serials = itertools.count()
constants: dict[tuple[int, int], "Term"] = {}


class Term:
    """An operation of `pcode` on its `args`, or one of these.

    CONST is `value`. UNKNOWN is any number. POINTER lies `value` bytes from the `Base` that is its argument.
    JOIN is its arguments, which are bytes, least first.
    """

    __slots__ = ("address", "args", "bits", "op", "serial", "value")

    def __init__(self, op: str, bits: int, args: tuple["Term", ...] = (), value: int = 0, address: int = 0) -> None:
        self.op, self.bits, self.args, self.value, self.serial = op, bits, args, value, next(serials)
        self.address = address
        """Of the instruction that made it."""


class Base(Term):
    """Any address that is a multiple of `alignment`, and from which the offsets in `span` neither reach 0 nor wrap."""

    __slots__ = ("alignment", "span")

    def __init__(self, bits: int, alignment: int, span: range) -> None:
        super().__init__("UNKNOWN", bits)
        self.alignment, self.span = alignment, range(span.start, span.stop + REACH)


@functools.cache
def const(value: int, bits: int = 32) -> Term:
    """Equal constants are one object."""
    value %= 1 << bits
    return constants.setdefault((value, bits), Term("CONST", bits, value=value))


def unknown(bits: int) -> Term:
    return Term("UNKNOWN", bits)


def signed(value: int, bits: int) -> int:
    return (value + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def pointer(base: Term, offset: int) -> Term:
    return Term("POINTER", base.bits, (base,), signed(offset, base.bits))


def is_flag(term: Term) -> bool:
    """Whether it is 0 or 1, by its form."""
    if term.op == "CONST":
        return term.value < 2
    if term.op in ("INT_ZEXT", "SUBPIECE", "BOOL_NEGATE"):
        return is_flag(term.args[0])
    if term.op in ("BOOL_AND", "BOOL_OR", "BOOL_XOR"):
        return all(map(is_flag, term.args))
    return term.op in VERDICTS or (term.op == "INT_AND" and term.args[1].op == "CONST" and term.args[1].value == 1)


def alike(x: Term, y: Term) -> bool:
    """Whether the two are equal by their form."""
    return x is y or (x.op != "UNKNOWN" and (x.op, x.bits, x.args, x.value) == (y.op, y.bits, y.args, y.value))


def apply(op: str, bits: int, args: tuple[Term, ...], address: int = 0) -> Term:
    """The operation, or a simpler term that is equal to it for all values."""
    a, b = args[0], args[-1]
    if op == "JOIN":
        return join(args, address)
    if op not in pcode.TEMPLATES:
        raise Unproved(f"{op} has no meaning here")
    if a.op == "CONST":
        if all(arg.op == "CONST" for arg in args):
            return const(pcode.function(op, a.bits, bits)(*(arg.value for arg in args)), bits)
        if op == "SELECT":
            return args[1 if a.value else 2]
        if op in COMMUTING:
            a, b = args = b, a
    simpler = None
    if a.op == "POINTER" or a.op == "INT_XOR" or b.op == "INT_XOR":
        simpler = of_pointers(op, bits, a, b)
    if not simpler and b.op == "CONST":
        simpler = with_constant(op, bits, a, b, address)
    if not simpler and len(args) == 2:
        simpler = of_two(op, bits, a, b, address)
    return simpler or Term(op, bits, args, 0, address)


def join(pieces: tuple[Term, ...], address: int = 0) -> Term:
    bits = 8 * len(pieces)
    if all(piece.op == "CONST" for piece in pieces):
        return const(int.from_bytes(bytes(piece.value for piece in pieces), "little"), bits)
    if all(piece is const(0, 8) for piece in pieces[1:]):
        return apply("INT_ZEXT", bits, pieces[:1], address) if bits > 8 else pieces[0]
    # Consecutive bytes of one term. They may have passed through the lanes of a vector register.
    sources = [(piece, 0) for piece in pieces]
    while all(term.op == "SUBPIECE" for term, _ in sources):
        sources = [(term.args[0], at + term.args[1].value) for term, at in sources]
        whole, start = sources[0]
        if sources == [(whole, start + i) for i in range(len(pieces))]:
            return apply("SUBPIECE", bits, (whole, const(start)), address)
        if any(8 * at >= term.bits for term, at in sources):
            break
    return Term("JOIN", bits, pieces, 0, address)


def with_constant(op: str, bits: int, a: Term, b: Term, address: int) -> Term | None:
    value = b.value
    if op == "SUBPIECE":
        if a.op == "JOIN" and 8 * value + bits <= a.bits:
            return join(a.args[value : value + bits // 8], address)
        if a.op == "INT_ZEXT" and 8 * value >= a.args[0].bits:
            return const(0, bits)
        if a.op == "INT_ZEXT" and 8 * value + bits <= a.args[0].bits:
            return apply(op, bits, (a.args[0], b), address)
        return a if (bits, value) == (a.bits, 0) else None
    if op == "INT_RIGHT" and a.op == "JOIN" and value % 8 == 0 and value < bits:
        return join(a.args[value // 8 :] + (const(0, 8),) * (value // 8), address)
    negated = a.op == "INT_2COMP" or (a.op == "INT_SUB" and a.args[0] is const(0, bits))
    if (
        op == "INT_AND"
        and negated
        and value < 4
        and (low := apply(op, bits, (a.args[-1], const(3, bits)))).op == "CONST"
    ):
        return const(-low.value & value, bits)  # How `memset` finds the way to a word's boundary.
    if a.op == "INT_ZEXT" and is_flag(a):  # A carry that waits in a register.
        if (op, value) == ("INT_AND", 1) or (op == "INT_RIGHT" and value):
            return a if op == "INT_AND" else const(0, bits)
        if (op, value, bits) == ("INT_NOTEQUAL", 0, a.args[0].bits):
            return a.args[0]
    if (op, value, a.op) == ("BOOL_OR", 0, "INT_LESS") and a.args[0].op == "INT_SUB" and is_flag(a.args[1]):
        (x, y), flag = a.args[0].args, a.args[1]
        if x is const(0, x.bits):  # What is left of the carry of SBC, which `of_two` finds, when it subtracts from 0.
            return Term("CARRY3", bits, (x, apply("INT_NEGATE", y.bits, (y,), address), flag), 0, address)
    if value == 0:
        if op in ("INT_ADD", "INT_SUB", "INT_OR", "INT_XOR", "BOOL_OR", "INT_LEFT", "INT_RIGHT", "INT_SRIGHT"):
            return a
        if op in ("INT_AND", "BOOL_AND", "INT_MULT", "INT_CARRY", "INT_LESS"):
            return const(0, bits)
    elif value == 1:
        if op == "INT_MULT" or (op == "BOOL_AND" and is_flag(a)):
            return a
        if op == "BOOL_OR" and is_flag(a):
            return b
    elif value == (1 << bits) - 1 and op in ("INT_AND", "INT_XOR"):
        return a if op == "INT_AND" else Term("INT_NEGATE", bits, (a,), 0, address)
    return None


def of_two(op: str, bits: int, a: Term, b: Term, address: int) -> Term | None:
    if a is b and op in ("INT_SUB", "INT_XOR", *COMPARISONS):
        return const(int(op in ("INT_EQUAL", "INT_LESSEQUAL")), bits)
    if op == "INT_XOR":
        for x, y in ((a, b), (b, a)):
            if x.op == "INT_XOR" and y in x.args:
                return x.args[x.args[0] is y]
    elif op == "INT_OR" and bits == 64 and b.op == "INT_ZEXT" and b.args[0].op == "SUBPIECE":
        # UMLAL puts together again the two halves that a product before it has left.
        whole = b.args[0].args[0]
        if whole.bits == 64 and a.op == "INT_LEFT" and a.args[1] is const(32, a.args[1].bits):
            halves = [Term("SUBPIECE", 32, (whole, const(at))) for at in (0, 4)]
            if a.args[0].op == "INT_ZEXT" and all(map(alike, (b.args[0], a.args[0].args[0]), halves)):
                return whole
    elif op in ("INT_LESS", "INT_EQUAL"):  # How a core with no flags finds a carry: of any sum, and of x + 1.
        if a.op == "INT_ADD" and (b in a.args if op == "INT_LESS" else (b, a.args[1]) == (const(0), const(1))):
            return Term("INT_CARRY", bits, a.args, 0, address)
    elif op == "BOOL_OR" and a.op == b.op and b.op in ("INT_CARRY", "INT_LESS"):
        # SLEIGH spells the carry of ADC, of SBC and of SBB as two comparisons.
        x, y = a.args
        for partial, flag in (b.args, b.args[::-1]) if a.op == "INT_CARRY" else (b.args,):
            if not is_flag(flag):
                continue
            if a.op == "INT_CARRY" and alike(partial, apply("INT_ADD", x.bits, (x, y))):
                return Term("CARRY3", bits, (x, y, flag), 0, address)
            if a.op == "INT_LESS" and alike(partial, apply("INT_SUB", x.bits, (y, x))):
                return Term("CARRY3", bits, (y, apply("INT_NEGATE", x.bits, (x,), address), flag), 0, address)
            if a.op == "INT_LESS" and alike(partial, apply("INT_SUB", x.bits, (x, y))):
                return Term("BORROW3", bits, (x, y, flag), 0, address)
    return None


def differs(term: Term) -> bool:
    """Whether it is the XOR of two pointers that cannot be equal, and so is not 0."""
    if term.op != "INT_XOR":
        return False
    x, y = term.args
    return x.op == y.op == "POINTER" and x.args == y.args and x.value != y.value


def of_pointers(op: str, bits: int, a: Term, b: Term) -> Term | None:
    """What holds wherever the operands lie. Pointers into different operands are never compared."""
    if a.op != "POINTER":
        zero, one = const(0, a.bits), const(1, a.bits)
        x, y = (one if differs(term) else term for term in (a, b))
        # A number that is not 0 compares with 0 as 1 does. It is also at least 1.
        with_zero = op in COMPARISONS and zero in (x, y)
        with_one = (op == "INT_LESS" and b is one) or (op == "INT_LESSEQUAL" and a is one)
        return apply(op, bits, (x, y)) if (with_zero or with_one) and x.op == y.op == "CONST" else None
    base = a.args[0]
    assert isinstance(base, Base)
    if b.op == "CONST":
        known = base.alignment - 1
        if op in ("INT_ADD", "INT_SUB"):
            return pointer(base, a.value + (b.value if op == "INT_ADD" else -b.value))
        if op in ("INT_EQUAL", "INT_NOTEQUAL") and b.value == 0 and a.value in base.span:
            return const(int(op == "INT_NOTEQUAL"), bits)
        if op == "INT_LEFT" and bits - known.bit_length() <= b.value < bits:
            return const(a.value << b.value, bits)
        if op == "INT_OR" and b.value <= known:
            return pointer(base, a.value | b.value)
        if op == "INT_AND" and b.value <= known:
            return const(a.value & b.value, bits)
        if op == "INT_AND" and b.value | known == (1 << bits) - 1:
            return pointer(base, a.value & b.value)
    elif b.op == "POINTER" and a.args == b.args:
        if op == "INT_SUB" or (op == "INT_XOR" and a.value == b.value):
            return const(a.value - b.value, bits)
        if op in COMPARISONS and a.value in base.span and b.value in base.span:
            return const(pcode.function(op, a.bits, bits)(a.value, b.value), bits)
    return None


def live(roots: Iterable[Term]) -> list[Term]:
    """All that the roots depend on, in the order of execution. Most flags drop out here."""
    seen, work = set(), list(roots)
    while work:
        if (term := work.pop()) not in seen:
            seen.add(term)
            work += term.args
    return sorted(seen, key=lambda term: term.serial)


def fingerprint(statement: object, operands: Sequence[Term], results: Sequence[Term]) -> bytes:
    """It is the same only for the same statement about results that are the same function of their operands."""
    terms = live(results)
    index = {term: i for i, term in enumerate([*operands, *terms])}
    graph = [(index[term], term.op, term.bits, term.value, [index[arg] for arg in term.args]) for term in terms]
    ends = [[(index[term], term.bits) for term in group] for group in (operands, results)]
    return hashlib.sha256(repr((statement, ends, graph)).encode()).digest()


def substituted(terms: Iterable[Term], values: Mapping[Term, Term]) -> dict[Term, Term]:
    """Each of the terms, which come in the order of `live`, with some unknowns replaced."""
    new = dict(values)
    for term in terms:
        if term not in new:
            args = tuple([new[arg] for arg in term.args])
            if args == term.args:
                new[term] = term
            elif term.op == "POINTER":
                new[term] = apply("INT_ADD", term.bits, (args[0], const(term.value, term.bits)))
            else:
                new[term] = apply(term.op, term.bits, args, term.address)
    return new


def cut(results: Sequence[Term], old: Sequence[Term], new: Sequence[Term]) -> list[Term]:
    """The results if the new terms stand for the old ones. A constant stays, since anything may share it."""
    changed = substituted(live(results), {x: y for x, y in zip(old, new, strict=True) if x.op != "CONST"})
    return [changed[result] for result in results]


def evaluated(terms: Iterable[Term], given: Mapping[Term, int]) -> dict[Term, int]:
    """The value of each of the terms, which come in the order of `live`. An unknown that is not given is 0."""
    values = dict(given)
    for term in terms:
        if term.op in ("CONST", "UNKNOWN"):
            values.setdefault(term, term.value)
        elif term.op == "POINTER":
            values[term] = (values[term.args[0]] + term.value) % (1 << term.bits)
        elif term.op == "JOIN":
            values[term] = int.from_bytes(bytes(values[arg] for arg in term.args), "little")
        else:
            values[term] = pcode.function(term.op, term.args[0].bits, term.bits)(*[values[arg] for arg in term.args])
    return values
