"""Runs a function on unknown operands at unknown addresses, and leaves its results as terms.

Every branch must come out as a number, and every address as a fixed place in an operand, the stack or the constants.
So a run that ends has also shown that the function takes one path and touches the same places for all operands.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence

from prove import pcode
from prove.image import ARM, RV32, X86, Image, Place, Step, Unproved, series
from prove.kernels.terms import Base, Term, alike, apply, const, join, pointer, signed, unknown

STACK_LIMIT = 1 << 16
INSTRUCTION_LIMIT = 400_000
WIDEST = 16
"""The bytes in the widest term."""
INTERNAL = {
    ARM: ("mult_addr", "tmpNG", "tmpZR", "tmpCY", "tmpOV", "shift_carry", "TB", "ISAModeSwitch"),
    RV32: ("zero",),
    X86: (),
}
"""Registers of SLEIGH's own."""


class Cells:
    """Bytes, kept as terms that do not overlap. Those that were never written are unknown."""

    def __init__(self) -> None:
        self.terms: dict[int, Term] = {}

    def holder(self, offset: int) -> int | None:
        """The start of the term that has this byte."""
        for start in range(offset, offset - WIDEST, -1):
            if term := self.terms.get(start):
                return start if offset < start + term.bits // 8 else None
        return None

    def byte(self, offset: int) -> Term:
        if (start := self.holder(offset)) is None:
            return unknown(8)
        return apply("SUBPIECE", 8, (self.terms[start], const(offset - start)), self.terms[start].address)

    def get(self, offset: int, size: int) -> Term:
        term = self.terms.get(offset)
        if term and term.bits == 8 * size:
            return term
        return self.byte(offset) if size == 1 else join(tuple(self.byte(offset + i) for i in range(size)))

    def put(self, offset: int, term: Term) -> None:
        old = self.terms.get(offset)
        if not old or old.bits != term.bits:
            if term.bits > 8 * WIDEST:
                raise Unproved("a value is too wide")
            span = range(offset, offset + term.bits // 8)
            for start in {self.holder(offset), *(at for at in span if at in self.terms)}:
                if start is not None:
                    outside = (at for at in range(start, start + self.terms[start].bits // 8) if at not in span)
                    rest = {at: self.byte(at) for at in outside}
                    del self.terms[start]
                    self.terms |= rest
        self.terms[offset] = term


class Buffer(Cells):
    """The words of an operand or of a result, at any address that is a multiple of a word's size."""

    def __init__(self, name: str, bits: int, words: Sequence[Term], writable: bool = False) -> None:
        super().__init__()
        self.name, self.writable, self.word, self.size = name, writable, bits // 8, bits // 8 * len(words)
        self.initial, self.terms = words, {self.word * i: word for i, word in enumerate(words)}
        self.base = Base(bits, self.word, range(self.size))
        self.written: set[int] = set()
        self.shadows: list[Buffer] = []
        """The results that may lie in the same place. Once a byte of one is written, that byte here is lost."""

    def at(self, offset: int = 0) -> Term:
        return pointer(self.base, offset)

    def words(self) -> list[Term]:
        return [self.get(offset, self.word) for offset in range(0, self.size, self.word)]


def takes_no_time(step: Step) -> bool:
    """Whether it only adds, shifts or moves registers."""
    is_simple = step.op in pcode.TEMPLATES and not any(kind in step.op for kind in ("MULT", "DIV", "REM"))
    return is_simple and all(place.space != "ram" for place in step.inputs)


class Machine:
    def __init__(
        self, image: Image, buffers: Iterable[Buffer], watch: Callable[["Machine", int], None] | None = None
    ) -> None:
        self.image, self.buffers = image, {buffer.base: buffer for buffer in buffers}
        self.registers, self.stack = Cells(), Cells()
        self.spaces = {"register": self.registers, "unique": Cells()}
        self.bits, self.word = image.convention.bits, image.convention.bits // 8
        self.stack_base = Base(self.bits, image.convention.alignment, range(-STACK_LIMIT, 64))
        self.return_address = pointer(Base(self.bits, 2, range(0)), 0)
        self.stack_pointer = image.register(image.convention.stack).offset
        self.floor = self.lowest_write = self.stack_arguments = self.depth = 0
        """The stack pointer before this instruction, and so on, as offsets from where it was before the call."""
        self.visited: set[int] = set()
        self.instructions = 0
        self.frames: list[dict[int, Term]] = []
        """The stack at each return."""
        self.watch = watch
        """Is told the address of each instruction before it runs."""

    def read(self, place: Place) -> Term:
        if place.space == "const":
            return const(place.offset, 8 * place.size)
        if place.space == "ram":
            return self.load(const(place.offset, self.bits), place.size)
        cells = self.spaces.get(place.space)
        return cells.get(place.offset, place.size) if cells else unknown(8 * place.size)

    def locate(self, address: Term, size: int) -> tuple[Buffer | None, int]:
        """The buffer, or none for the stack, and the offset in it."""
        if address.op != "POINTER":
            raise Unproved("an address depends on an operand")
        base, offset = address.args[0], address.value
        if offset % min(size, self.word):
            raise Unproved("an access is not aligned")
        if base is self.stack_base:
            return None, offset
        if not (buffer := self.buffers.get(base)) or not 0 <= offset <= buffer.size - size:  # type: ignore[call-overload]
            raise Unproved(f"an access is outside {f'`{buffer.name}`' if buffer else 'the operands'}")
        return buffer, offset

    def load(self, address: Term, size: int) -> Term:
        if address.op == "CONST":
            if any(start <= address.value <= start + len(data) - size for start, data in self.image.ram) and size == 1:
                return unknown(8)  # Such as the processor's features, where the build has already settled them.
            data = self.image.read(address.value, size)
            if len(data) < size or address.value % min(size, self.word):
                raise Unproved(f"a read of {address.value:#x}, which is no aligned constant")
            return const(int.from_bytes(data, "little"), 8 * size)
        buffer, offset = self.locate(address, size)
        if not buffer:
            if not self.floor <= offset <= self.stack_arguments - size:
                raise Unproved("a read is outside the kernel's own stack")
            return self.stack.get(offset, size)
        for result in buffer.shadows:
            if not result.written.isdisjoint(range(offset, offset + size)):
                raise Unproved(f"`{buffer.name}` is read where `{result.name}` may have overwritten it")
        return buffer.get(offset, size)

    def store(self, address: Term, value: Term) -> None:
        if address.op == "CONST":
            raise Unproved(f"a write to {address.value:#x}")
        buffer, offset = self.locate(address, size := value.bits // 8)
        if not buffer:
            if offset + size > self.stack_arguments:
                raise Unproved("a write to the caller's stack")
            self.lowest_write = min(self.lowest_write, offset)
            self.stack.put(offset, value)
        elif buffer.writable:
            buffer.written.update(range(offset, offset + size))
            buffer.put(offset, value)
        else:
            raise Unproved(f"a write to `{buffer.name}`")

    def settle_stack(self) -> None:
        """An interrupt may overwrite whatever lies below the stack pointer between two instructions."""
        top, allowed = self.registers.get(self.stack_pointer, self.word), range(-STACK_LIMIT, 1, self.word)
        if top.op != "POINTER" or top.args[0] is not self.stack_base or top.value not in allowed:
            raise Unproved("the stack pointer leaves the kernel's own stack")
        if self.lowest_write < top.value:
            raise Unproved("a write below the stack pointer")
        for offset in range(self.floor, top.value):
            self.stack.terms.pop(offset, None)
        self.floor, self.lowest_write, self.depth = top.value, 0, max(self.depth, -top.value)

    def step(self, address: int) -> Term:
        """Runs an instruction, and returns the address of the next."""
        (steps, following), index, read = self.image.lift(address), 0, self.read
        skipped = None
        while index < len(steps):
            op, out, inputs = steps[index]
            index += 1
            if out:
                if op == "COPY":
                    value = read(inputs[0])
                elif op == "LOAD":
                    value = self.load(read(inputs[0]), out.size)
                else:
                    # A part of a register is a new term at each read, and `xor eax, eax` needs one term twice.
                    args = (read(inputs[0]),) * 2 if inputs == inputs[:1] * 2 else tuple([read(x) for x in inputs])
                    value = apply(op, 8 * out.size, args, address)
                if out.space not in self.spaces:
                    raise Unproved(f"a write to {out.space} at {out.offset:#x}")
                if skipped and out.space == "register":
                    value = apply("SELECT", value.bits, (skipped, read(out), value), address)
                self.spaces[out.space].put(out.offset, value)
            elif op == "STORE":
                self.store(read(inputs[0]), read(inputs[1]))
            elif op == "ALIGNED":
                if apply("INT_AND", 64, (read(inputs[0]), const(15, 64))) is not const(0, 64):
                    raise Unproved("a vector is not aligned")
            elif op in ("BRANCH", "CALL", "CBRANCH"):
                if (taken := read(inputs[1]) if op == "CBRANCH" else const(1)).op != "CONST":
                    # A conditional move, or its like in an IT block, takes the same time whether or not it runs.
                    rest = steps[index:]
                    if inputs[0][:2] != ("ram", following) or not rest or not all(map(takes_no_time, rest)):
                        raise Unproved("a branch depends on an operand")
                    skipped = taken
                elif taken.value and inputs[0].space != "const":
                    return const(inputs[0].offset, self.bits)
                elif taken.value:  # It stays within the instruction.
                    index += signed(inputs[0].offset, 32) - 1
            elif op in ("BRANCHIND", "CALLIND", "RETURN"):
                self.frames.append(self.stack.terms.copy())
                target = read(inputs[0])
                return target if self.image.convention is X86 else apply("INT_AND", 32, (target, const(-2)))
            elif op != "NOTHING":
                raise Unproved(f"{op} has no meaning here")
        return const(following, self.bits)

    def call(self, entry: int, arguments: Sequence[Term], registers: Mapping[str, Term], keeps: Sequence[str]) -> None:
        """Passes the arguments as C does, and more in `registers`. C's registers must be kept, or only `keeps`."""
        image, convention = self.image, self.image.convention
        before = {name: unknown(self.bits) for name in convention.general}
        before |= dict(zip(convention.arguments, arguments, strict=False))
        before |= registers
        before |= {name: apply("INT_NOTEQUAL", 8, (unknown(8), const(0, 8))) for name in convention.flags}
        link, top = pointer(self.return_address.args[0], convention.code_bit), pointer(self.stack_base, 0)
        if convention.link:
            before |= {convention.link: link, convention.stack: top}
        else:
            self.floor = -self.word
            self.stack.put(self.floor, link)
            before |= {convention.stack: pointer(self.stack_base, self.floor)}
        for name, value in before.items():
            self.registers.put(image.register(name).offset, value)
        for value in arguments[len(convention.arguments) :]:
            self.stack.put(self.stack_arguments, value)
            self.stack_arguments += self.word
        last = self.run(entry)

        for name in (convention.stack, *(keeps or convention.saved)):
            if not alike(self.read(image.register(name)), top if name == convention.stack else before[name]):
                raise Unproved(f"{name} is not restored, at {image.describe(last)}")
        # Any other register, such as the FPU's, is the caller's. C's convention on x86-64 keeps no vector register.
        vectors = series("xmm", 16) if convention is X86 and not keeps else ()
        places = map(image.register, (*before, convention.counter, *INTERNAL[convention], *vectors))
        if not {place.offset + i for place in places for i in range(place.size)}.issuperset(self.registers.terms):
            raise Unproved(f"a register beyond the core's is written, before {image.describe(last)}")

    def run(self, address: int) -> int:
        """Returns the address of the last instruction."""
        convention, register = self.image.convention, self.image.register
        thumb = register("TB").offset if convention is ARM else None
        # No instruction may find what another has left in these.
        fixed = {register(convention.counter).offset: unknown(self.bits)}
        fixed |= {register("zero").offset: const(0)} if convention is RV32 else {}
        while True:
            for offset, value in fixed.items():
                self.registers.put(offset, value)
            if self.watch:
                self.watch(self, address)
            self.visited.add(address)
            self.instructions += 1
            try:
                following = self.step(address)
                self.settle_stack()
                if thumb is not None and self.registers.terms.get(thumb, const(1, 8)) is not const(1, 8):
                    raise Unproved("a jump leaves the Thumb state")
                if alike(following, self.return_address):
                    return address
                if following.op != "CONST":
                    raise Unproved("a jump goes to an unknown address")
                if self.instructions > INSTRUCTION_LIMIT:
                    raise Unproved("the kernel does not end")
            except Unproved as failure:
                raise Unproved(f"{failure}, at {self.image.describe(address)}") from None
            address = following.value
