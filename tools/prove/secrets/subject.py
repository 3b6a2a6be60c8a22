"""The call to follow: its arguments, where they and the stack lie, and the image's markers."""

import argparse
import functools
import re
from collections.abc import Sequence
from typing import NamedTuple

from prove.image import X86, BadImage, Image, Unproved
from prove.secrets.bits import Bits

STACK_BYTES = 0x4_0000
MOST_BYTES = 0x10_0000
PAGE = 0x1000
HOW_TO_KEEP = """it may have been inlined, or dropped because nothing calls it.
In Rust, declare it `#[unsafe(no_mangle)] #[inline(never)] extern "C"`, and call it or give its address to `black_box`.
In C, do not declare it `static`, and link with `-Wl,--undefined=` and its name."""


class Buffer(NamedTuple):
    """What an argument points to."""

    data: bytes
    secret: bytes
    """For each byte, its secret bits."""
    is_output: bool = False


Argument = Buffer | int


def argument(text: str) -> Argument:
    """Reads `value:NUMBER`, or a buffer: `out:SIZE`, `secret:HEX`, `public:HEX`, or several with commas between."""
    if found := re.fullmatch(r"value:(\d{1,10})|value:(0x[0-9a-fA-F]{1,8})", text):
        if (number := int(found[1]) if found[1] else int(found[2], 16)) >> 32:
            raise argparse.ArgumentTypeError(f"{number} does not fit in 32 bits")
        return number
    data = secret = b""
    for kind, _, rest in (part.partition(":") for part in text.split(",")):
        if kind == "secret" and not rest:
            raise argparse.ArgumentTypeError("`secret:` has no bytes, as when a shell variable is not set")
        if kind == "out" and re.fullmatch(r"\d{1,7}", rest):
            more = bytes(int(rest))
        elif kind in ("secret", "public") and re.fullmatch(r"([0-9a-fA-F]{2})*", rest):
            more = bytes.fromhex(rest)
        else:
            # The text may hold a key, so it is not repeated.
            wanted = {"out": "a size in bytes", "value": "a number of 32 bits, and no comma"}.get(
                kind, "pairs of hex digits"
            )
            known = kind in ("out", "value", "secret", "public")
            raise argparse.ArgumentTypeError(
                f"`{kind}:` takes {wanted}" if known else "each begins with out:, secret:, public: or value:"
            )
        data, secret = data + more, secret + (b"\xff" if kind == "secret" else b"\0") * len(more)
    if len(data) > MOST_BYTES:
        raise argparse.ArgumentTypeError(f"a buffer may have {MOST_BYTES} bytes at most")
    return Buffer(data, secret, "out:" in text)


class Marker(NamedTuple):
    """A no-op from src/arch/mask.rs. Its register has a mask, or points to `size` bytes."""

    register: str
    size: int | None
    next: int


def markers(image: Image) -> dict[int, Marker]:
    found = {}
    for name, at in image.labels:
        if parts := re.fullmatch(r"curvesmith\.public\.(\w+)\.(mask|\d+)\.\d+", name):
            # A `nop` in Thumb, in compressed RISC-V and in plain RISC-V.
            nops = (b"\x00\xbf", b"\xc0\x46") if image.convention.code_bit else (b"\x01\x00", b"\x13\x00\x00\x00")
            nop = next((nop for nop in nops if image.read(at & ~1, len(nop)) == nop), None)
            if not nop:
                raise BadImage(f"the marker {name} is on no `nop`")
            found[at & ~1] = Marker(parts[1], None if parts[2] == "mask" else int(parts[2]), (at & ~1) + len(nop))
    return found


class Subject:
    def __init__(self, image: Image, function: str, arguments: Sequence[Argument]) -> None:
        if image.convention is X86:
            raise BadImage("the image is for x86-64, and `secrets` takes only Cortex-M and RV32")
        if function not in image.functions:
            hint = HOW_TO_KEEP if image.functions else "its symbols are stripped"
            raise BadImage(f"the image has no function `{function}`: {hint}")
        self.image, self.entry, self.markers = image, image.functions[function], markers(image)
        self.panics = {at for name, at in image.functions.items() if re.search(r"4core9panicking|^abort$", name)}

        # An empty page follows the stack and each buffer. The call returns to the last of them.
        sizes = [(len(one.data) // PAGE + 2) * PAGE for one in arguments if isinstance(one, Buffer)]
        if (size := STACK_BYTES + 2 * PAGE + sum(sizes)) > 16 * MOST_BYTES:
            raise BadImage("the arguments are too large")
        start = image.vacancy(size)
        self.stack, self.area = range(start, start + STACK_BYTES), range(start, start + size)
        self.exit = self.area.stop - 4
        self.buffers: dict[int, Buffer] = {}
        values, free = [], self.stack.stop + PAGE
        for one in arguments:
            values.append(free if isinstance(one, Buffer) else one)
            if isinstance(one, Buffer):
                self.buffers[free], free = one, free + sizes.pop(0)

        convention = image.convention
        spilled = b"".join(value.to_bytes(4, "little") for value in values[len(convention.arguments) :])
        sp = self.stack.stop - len(spilled) & ~15
        # An argument that was left out points to an empty page. As 0, it could pass for public bytes in flash.
        self.registers = dict.fromkeys(convention.arguments, self.stack.stop)
        self.registers |= zip(convention.arguments, values, strict=False)
        self.registers |= {"sp": sp, convention.link: self.exit | convention.code_bit}
        if "__global_pointer$" in image.symbols:
            self.registers["gp"] = image.symbols["__global_pointer$"]
        statics = {at: Buffer(data, bytes(len(data))) for at, data in image.ram}
        self.contents = {**statics, **self.buffers, sp: Buffer(spilled, bytes(len(spilled)))}
        """Writable memory at the call. The rest of the stack has whatever was left there."""
        self.words = words_of(self.contents)
        self.writable = {*self.words, *self.stack[::4]}
        self.constant = functools.cache(self.read_constant)

    def read_constant(self, word: int) -> Bits:
        # Sections may meet within a word. A byte that none has could be anything.
        found = [self.image.read(word + index, 1) for index in range(4)]
        if not any(found):
            where = "past the end of an argument or of the stack" if word in self.area else "outside the image"
            raise Unproved(f"the code reads {word:#x}, which is {where}")
        value, unknown = (b"".join(byte or b"\0" for byte in found), bytes(0 if byte else 0xFF for byte in found))
        return int.from_bytes(value, "little"), int.from_bytes(unknown, "little")


def words_of(contents: dict[int, Buffer]) -> dict[int, Bits]:
    """The bytes that fill up a word count as secret."""
    words: dict[int, Bits] = {}
    for start, buffer in contents.items():
        for at, (byte, secret) in enumerate(zip(buffer.data, buffer.secret, strict=True), start):
            (a, x), shift = words.get(at & ~3, (0, 0xFFFF_FFFF)), 8 * (at & 3)
            words[at & ~3] = a | (byte & ~secret) << shift, x & ~((secret ^ 0xFF) << shift)
    return words
