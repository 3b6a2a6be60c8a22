"""P-code's operations on numbers of which some bits are secret.

A secret bit has no value here. Each rule marks every bit of its result that could differ between two secrets, and
gives the value of the others.
"""

import functools
from collections.abc import Callable
from typing import Any

from prove import pcode

Bits = tuple[int, int]
"""The bits that are known to be 1, and the bits that may depend on a secret. No bit is in both."""

ZERO: Bits = (0, 0)
WORD = 0xFFFF_FFFF

# The secret bits of a result. The inputs are (a, x) and (b, y), so the first is at least a and at most a | x.
# {n} is the first input's width, {sign} its top bit, and {m} the output's mask.
RULES = {
    **dict.fromkeys(("COPY", "INT_ZEXT", "INT_NEGATE", "BOOL_NEGATE"), "x"),
    **dict.fromkeys(("INT_XOR", "BOOL_XOR"), "x | y"),
    **dict.fromkeys(("INT_AND", "BOOL_AND"), "x & (b | y) | y & a"),
    **dict.fromkeys(("INT_OR", "BOOL_OR"), "x & ~b | y & ~a"),
    # A carry is known if it is the same in the least sum and in the greatest.
    "INT_ADD": "((a + b) ^ (a + b + x + y) | x | y) & {m}",
    "INT_SUB": "((a - b + x) ^ (a - b - y) | x | y) & {m}",
    "INT_CARRY": "((a + b) ^ (a + b + x + y)) >> {n}",
    "INT_2COMP": "(x | -x) & {m}",
    # From the lowest secret bit to the top of the greatest product.
    "INT_MULT": "(x | y | -(x | y)) & (1 << ((a | x) * (b | y)).bit_length()) - 1 & {m}",
    **dict.fromkeys(("INT_EQUAL", "INT_NOTEQUAL"), "+(not (a ^ b) & ~(x | y))"),
    "INT_LESS": "+(a < b | y and a | x >= b)",
    "INT_LESSEQUAL": "+(a <= b | y and a | x > b)",
    # Inverting the signs makes the order unsigned.
    "INT_SLESS": "+((a ^ {sign}) & ~x < b ^ {sign} | y and a ^ {sign} | x >= (b ^ {sign}) & ~y)",
    "INT_SLESSEQUAL": "+((a ^ {sign}) & ~x <= b ^ {sign} | y and a ^ {sign} | x > (b ^ {sign}) & ~y)",
    **dict.fromkeys(("INT_SCARRY", "INT_SBORROW", "UnsignedDoesSaturate"), "1"),
    **dict.fromkeys(("INT_DIV", "INT_REM", "INT_SDIV", "INT_SREM", "POPCOUNT", "LZCOUNT", "UnsignedSaturate"), "{m}"),
}
MOVES = ("SUBPIECE", "INT_SEXT", "INT_LEFT", "INT_RIGHT", "INT_SRIGHT")
"""These move the secret bits as they move the others, unless the distance is secret."""
OPERATIONS = {*RULES, *MOVES, "PIECE"}


@functools.cache
def operation(op: str, input_bits: int, output_bits: int) -> Callable[..., Bits]:
    mask = (1 << output_bits) - 1
    if op == "PIECE":
        secret = pcode.expression(op, input_bits, output_bits, "x", "y")
    elif op in MOVES:
        secret = f"{mask} if y else {pcode.expression(op, input_bits, output_bits, 'x', 'b')}"
    else:
        secret = RULES[op].format(n=input_bits, sign=1 << input_bits - 1, m=mask)
    # With every secret bit 0 the inputs are possible ones, so their result has the right known bits.
    value = pcode.expression(op, input_bits, output_bits, "a", "b")
    scope: dict[str, Any] = {}
    exec(
        f"def apply(first, second={ZERO}):\n"
        f"    (a, x), (b, y) = first, second\n"
        f"    if not (x or y): return {value}, 0\n"
        f"    secret = {secret}\n"
        f"    return {(0, mask)} if secret == {mask} else (({value}) & ~secret, secret)",
        scope,
    )
    result: Callable[..., Bits] = scope["apply"]
    return result


def choose(condition: Bits, yes: Bits, no: Bits) -> Bits:
    holds, is_secret = condition
    if not is_secret:
        return yes if holds else no
    (a, x), (b, y) = yes, no
    return a & b, a ^ b | x | y
