"""The meaning of P-code's operations on numbers, as Python expressions."""

import functools
from collections.abc import Callable

# {a}, {b} and {c} are the inputs, {sa} and {sb} the same with a sign, {n} their bits, and {m} the output's mask.
TEMPLATES = {
    "COPY": "{a}",
    "INT_ZEXT": "{a}",
    "INT_SEXT": "{sa} & {m}",
    "PIECE": "{a} << ({m}).bit_length() - {n} | {b}",
    "SUBPIECE": "{a} >> 8 * {b} & {m}",
    "INT_ADD": "{a} + {b} & {m}",
    "INT_SUB": "{a} - {b} & {m}",
    "INT_MULT": "{a} * {b} & {m}",
    "INT_DIV": "{a} // {b}",
    "INT_REM": "{a} % {b}",
    "INT_SDIV": "abs({sa}) // abs({sb}) * (-1 if ({sa} < 0) != ({sb} < 0) else 1) & {m}",
    "INT_SREM": "abs({sa}) % abs({sb}) * (-1 if {sa} < 0 else 1) & {m}",
    "INT_2COMP": "-{a} & {m}",
    "INT_NEGATE": "{a} ^ {m}",
    "INT_AND": "{a} & {b}",
    "INT_OR": "{a} | {b}",
    "INT_XOR": "{a} ^ {b}",
    "INT_LEFT": "{a} << min({b}, {n}) & {m}",
    "INT_RIGHT": "{a} >> {b}",
    "INT_SRIGHT": "{sa} >> {b} & {m}",
    "INT_EQUAL": "+({a} == {b})",
    "INT_NOTEQUAL": "+({a} != {b})",
    "INT_LESS": "+({a} < {b})",
    "INT_LESSEQUAL": "+({a} <= {b})",
    "INT_SLESS": "+({sa} < {sb})",
    "INT_SLESSEQUAL": "+({sa} <= {sb})",
    "INT_CARRY": "{a} + {b} >> {n}",
    "INT_SCARRY": "+({sa} + {sb} >> {n} - 1 not in (0, -1))",
    "INT_SBORROW": "+({sa} - {sb} >> {n} - 1 not in (0, -1))",
    "BOOL_NEGATE": "{a} ^ 1",
    "BOOL_AND": "{a} & {b}",
    "BOOL_OR": "{a} | {b}",
    "BOOL_XOR": "{a} ^ {b}",
    "POPCOUNT": "({a}).bit_count()",
    "LZCOUNT": "{n} - ({a}).bit_length()",
    "UnsignedSaturate": "max(0, min({sa}, (1 << {b}) - 1))",
    "UnsignedDoesSaturate": "+({sa} >> {b} != 0)",
    # The rest are not P-code's own. In the first two, c is 0 or 1.
    "CARRY3": "{a} + {b} + {c} >> {n}",
    "BORROW3": "+({a} < {b} + {c})",
    "SELECT": "{b} if {a} else {c}",
}


def expression(op: str, input_bits: int, output_bits: int, a: str, b: str = "0", c: str = "0") -> str:
    """`input_bits` is the width of the first input."""
    sign = 1 << input_bits - 1
    sa, sb = (f"(({x} ^ {sign}) - {sign})" for x in (a, b))
    return TEMPLATES[op].format(a=a, b=b, c=c, sa=sa, sb=sb, n=input_bits, m=(1 << output_bits) - 1)


@functools.cache
def function(op: str, input_bits: int, output_bits: int) -> Callable[..., int]:
    result: Callable[..., int] = eval(f"lambda a, b=0, c=0: {expression(op, input_bits, output_bits, 'a', 'b', 'c')}")
    return result
