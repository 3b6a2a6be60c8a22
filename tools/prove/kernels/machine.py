"""Runs a function on unknown operands at unknown addresses, and leaves its results as terms.

Every branch must come out as a number, and every address as a fixed place in an operand, the stack or the constants.
So a run that ends has also shown that the function takes one path and touches the same places for all operands.
"""

from collections.abc import Callable, Iterable, Sequence

from prove.image import ARM, Image, Place, Unproved
from prove.kernels.terms import Base, Term, alike, apply, const, join, pointer, unknown

STACK_LIMIT = 1 << 16
INSTRUCTION_LIMIT = 400_000
ARM_SCRATCH = ("r0", "r1", "r2", "r3", "r12", "lr", "pc", "mult_addr")  # The last is SLEIGH's own.
RV32_SCRATCH = ("ra", "pc", *(f"a{i}" for i in range(8)), *(f"t{i}" for i in range(7)))


class Cells:
    """Bytes, kept as terms that do not overlap. Those that were never written are unknown."""

    def __init__(self) -> None:
        self.terms: dict[int, Term] = {}

    def holder(self, offset: int) -> int | None:
        """The start of the term that has this byte."""
        for start in range(offset, offset - 16, -1):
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
            span = range(offset, offset + term.bits // 8)
            for start in {self.holder(offset), *(at for at in span if at in self.terms)}:
                if start is not None:
                    outside = (at for at in range(start, start + self.terms[start].bits // 8) if at not in span)
                    rest = {at: self.byte(at) for at in outside}
                    del self.terms[start]
                    self.terms |= rest
        self.terms[offset] = term


class Buffer(Cells):
    """The words of an operand or of a result, at any address that is a multiple of four."""

    def __init__(self, name: str, words: Sequence[Term], writable: bool = False) -> None:
        super().__init__()
        self.name, self.writable, self.size = name, writable, 4 * len(words)
        self.initial, self.terms = words, {4 * i: word for i, word in enumerate(words)}
        self.base = Base(4, range(self.size))
        self.written: set[int] = set()
        self.shadows: list[Buffer] = []
        """The results that may lie in the same place. Once a byte of one is written, that byte here is lost."""

    def at(self, offset: int = 0) -> Term:
        return pointer(self.base, offset)

    def words(self) -> list[Term]:
        return [self.get(offset, 4) for offset in range(0, self.size, 4)]


class Machine:
    def __init__(self, image: Image, buffers: Iterable[Buffer]) -> None:
        self.image, self.buffers = image, {buffer.base: buffer for buffer in buffers}
        self.registers, self.stack = Cells(), Cells()
        self.spaces = {"register": self.registers, "unique": Cells()}
        self.stack_base = Base(8 if image.convention is ARM else 16, range(-STACK_LIMIT, 64))
        self.return_address = pointer(Base(2, range(0)), 0)
        self.stack_pointer = image.register("sp").offset
        self.floor = self.lowest_write = self.stack_arguments = self.depth = 0
        """The stack pointer before this instruction, and so on, as offsets from where it was at the call."""
        self.visited: set[int] = set()
        self.instructions = 0
        self.frames: list[dict[int, Term]] = []
        """The stack at each return."""
        self.watch: Callable[[int], None] | None = None
        """Is told the address of each instruction before it runs."""

    def read(self, place: Place) -> Term:
        if place.space == "const":
            return const(place.offset, 8 * place.size)
        if place.space == "ram":
            return self.load(const(place.offset), place.size)
        cells = self.spaces.get(place.space)
        return cells.get(place.offset, place.size) if cells else unknown(8 * place.size)

    def locate(self, address: Term, size: int) -> tuple[Buffer | None, int]:
        """The buffer, or none for the stack, and the offset in it."""
        if address.op != "POINTER":
            raise Unproved("an address depends on an operand")
        base, offset = address.args[0], address.value
        if offset % min(size, 4):
            raise Unproved("an access is not aligned")
        if base is self.stack_base:
            return None, offset
        if not (buffer := self.buffers.get(base)) or not 0 <= offset <= buffer.size - size:  # type: ignore[call-overload]
            raise Unproved(f"an access is outside {f'`{buffer.name}`' if buffer else 'the operands'}")
        return buffer, offset

    def load(self, address: Term, size: int) -> Term:
        if address.op == "CONST":
            if len(data := self.image.read(address.value, size)) < size or address.value % min(size, 4):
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
        top = self.registers.get(self.stack_pointer, 4)
        if top.op != "POINTER" or top.args[0] is not self.stack_base or top.value not in range(-STACK_LIMIT, 1, 4):
            raise Unproved("the stack pointer leaves the kernel's own stack")
        if self.lowest_write < top.value:
            raise Unproved("a write below the stack pointer")
        for offset in range(self.floor, top.value):
            self.stack.terms.pop(offset, None)
        self.floor, self.lowest_write, self.depth = top.value, 0, max(self.depth, -top.value)

    def step(self, address: int) -> Term:
        """Runs an instruction, and returns the address of the next."""
        (steps, following), index, read = self.image.lift(address), 0, self.read
        while index < len(steps):
            op, out, inputs = steps[index]
            index += 1
            if out:
                if op == "COPY":
                    value = read(inputs[0])
                elif op == "LOAD":
                    value = self.load(read(inputs[0]), out.size)
                else:
                    value = apply(op, 8 * out.size, tuple([read(place) for place in inputs]), address)
                if out.space not in self.spaces:
                    raise Unproved(f"a write to {out.space} at {out.offset:#x}")
                self.spaces[out.space].put(out.offset, value)
            elif op == "STORE":
                self.store(read(inputs[0]), read(inputs[1]))
            elif op in ("BRANCH", "CALL", "CBRANCH"):
                if (taken := read(inputs[1]) if op == "CBRANCH" else const(1)).op != "CONST":
                    raise Unproved("a branch depends on an operand")
                if taken.value and inputs[0].space != "const":
                    return const(inputs[0].offset)
                if taken.value:  # It stays within the instruction.
                    index += (inputs[0].offset + 2**31) % 2**32 - 2**31 - 1
            elif op in ("BRANCHIND", "CALLIND", "RETURN"):
                self.frames.append(self.stack.terms.copy())
                return apply("INT_AND", 32, (read(inputs[0]), const(-2)))
            elif op != "NOTHING":
                raise Unproved(f"{op} has no meaning here")
        return const(following)

    def call(self, entry: int, arguments: Sequence[Term], keeps: Sequence[str] = ()) -> Term:
        """Returns what the first register then holds. The function keeps C's registers, or only those in `keeps`."""
        image, convention = self.image, self.image.convention
        scratch = ARM_SCRATCH if convention is ARM else RV32_SCRATCH
        before = {name: unknown() for name in (*scratch, *convention.saved)}
        before |= dict(zip(convention.arguments, arguments, strict=False))
        before |= {"sp": pointer(self.stack_base, 0)}
        before |= {convention.link: pointer(self.return_address.args[0], convention.code_bit)}
        for name, value in before.items():
            self.registers.put(image.register(name).offset, value)
        for value in arguments[len(convention.arguments) :]:
            self.stack.put(self.stack_arguments, value)
            self.stack_arguments += 4
        last = self.run(entry)

        for name in ("sp", *(keeps or convention.saved)):
            if name not in before or not alike(self.read(image.register(name)), before[name]):
                raise Unproved(f"{name} is not restored, at {image.describe(last)}")
        # Registers of one byte are flags. Any other that is not a core register, such as the FPU's, is the caller's.
        # This also refuses MSR, which writes `cpsr`.
        named = {name: image.register(name) for name in image.context.registers}
        known = {place.offset + i for name, place in named.items() if name in before for i in range(4)}
        known |= {place.offset for name, place in named.items() if place.size == 1 or name == "zero"}
        if not known.issuperset(self.registers.terms):
            raise Unproved(f"a register beyond the core's is written, before {image.describe(last)}")
        return self.read(image.register(convention.arguments[0]))

    def run(self, address: int) -> int:
        """Returns the address of the last instruction."""
        thumb = self.image.register("TB").offset if self.image.convention is ARM else None
        fixed = {self.image.register("pc").offset: unknown()}  # No instruction may find what another has left in these.
        fixed |= {} if thumb is not None else {self.image.register("zero").offset: const(0)}
        while True:
            for offset, value in fixed.items():
                self.registers.put(offset, value)
            if self.watch:
                self.watch(address)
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
