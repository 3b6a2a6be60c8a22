"""Turns a run of instructions, up to a jump or a marker, into one Python function on `Bits`."""

import functools
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from prove.image import Image, Place, Step, Unproved
from prove.secrets import bits

JUMPS = ("BRANCH", "CALL", "CBRANCH", "BRANCHIND", "CALLIND", "RETURN")
DIVISIONS = ("INT_DIV", "INT_REM", "INT_SDIV", "INT_SREM")
TRAPS = ("software_udf", "software_bkpt", "ebreak", "unimp")
WITHOUT_EFFECT = ("NOTHING", "DataMemoryBarrier", "DataSynchronizationBarrier", "fence")
SLOW_PRODUCTS = {"none": (), "long": (8,), "all": (4, 8)}
"""The sizes of the products whose time depends on their factors."""
MOST_INSTRUCTIONS = 400


class Halted(Exception):
    """The code panics, traps or spins, and so does not return."""


class Block(NamedTuple):
    run: Callable[[Any], int]
    """Takes a `State`, and returns the address to go on from."""
    end: int


class Line(NamedTuple):
    sets: str
    """The variable that it sets, or nothing if it must run in any case."""
    text: str


class Compiler:
    """A register is `R[offset]`, and each temporary is a local."""

    def __init__(self, image: Image, stops: Collection[int], slow_products: str) -> None:
        self.image, self.stops, self.slow_products = image, stops, SLOW_PRODUCTS[slow_products]
        self.scope: dict[str, Any] = {"choose": bits.choose}
        self.temporaries: list[Place] = []
        self.blocks: dict[int, Block] = {}
        self.registers = {place for place in map(image.register, image.context.registers) if place.size <= 4}

    def apply(self, op: str, input_size: int, output_size: int, *inputs: str) -> str:
        name = f"{op}_{input_size}_{output_size}"
        self.scope[name] = bits.operation(op, 8 * input_size, 8 * output_size)
        return f"{name}({', '.join(inputs)})"

    def halves(self, place: Place) -> tuple[Place, Place]:
        """A floating-point register of 64 bits is two of 32."""
        return place._replace(size=4), place._replace(offset=place.offset + 4, size=4)

    def home(self, place: Place) -> tuple[Place, int]:
        """The register or temporary that a place is part of, and its first byte there."""
        for whole in self.registers if place.space == "register" else reversed(self.temporaries):
            if whole.space == place.space and 0 <= place.offset - whole.offset <= whole.size - place.size:
                return whole, place.offset - whole.offset
        raise Unproved(f"{place} is not modelled")

    def read(self, place: Place) -> str:
        if place.space == "const":
            return f"({place.offset & (1 << 8 * place.size) - 1}, 0)"
        if place.space == "ram":
            return f"load(({place.offset}, 0), {place.size}, 0)"
        if place in self.registers:
            return f"R[{place.offset}]"
        if place.space == "register" and place.size == 8:
            return self.apply("PIECE", 4, 8, *map(self.read, reversed(self.halves(place))))
        whole, start = self.home(place)
        name = f"R[{whole.offset}]" if place.space == "register" else f"t{whole.offset}"
        return name if whole == place else self.apply("SUBPIECE", whole.size, place.size, name, f"({start}, 0)")

    def write(self, place: Place, value: str, skipped: bool) -> Iterator[Line]:
        """`skipped` says that the variable `skip` decides whether a register changes."""
        if place.space == "unique":
            if any(overlap(place, other) and place != other for other in self.temporaries):
                raise Unproved("a write to part of a temporary is not modelled")
            self.temporaries.append(place)
            yield Line(f"t{place.offset}", value)
        elif place in self.registers:
            name = f"R[{place.offset}]"
            yield Line(name, f"choose(skip, {name}, {value})" if skipped else value)
        elif place.space == "register" and place.size == 8:
            yield Line("t0", value)
            for half, start in zip(self.halves(place), (0, 4), strict=True):
                yield from self.write(half, self.apply("SUBPIECE", 8, 4, "t0", f"({start}, 0)"), skipped)
        else:
            whole, start = self.home(place)
            others = f"({bits.WORD & ~((1 << 8 * place.size) - 1 << 8 * start)}, 0)"
            kept = self.apply("INT_AND", 4, 4, self.read(whole), others)
            moved = self.apply("INT_LEFT", 4, 4, value, f"({8 * start}, 0)")
            yield from self.write(whole, self.apply("INT_OR", 4, 4, kept, moved), skipped)

    def jump(self, step: Step, at: int) -> Line:
        target = step.inputs[0]
        if step.op in ("BRANCHIND", "CALLIND", "RETURN"):
            return Line("", f"return known({self.read(target)}, 'a jump', {at}) & ~1")
        if target.space != "ram":
            raise Unproved("a branch within an instruction is not modelled")
        condition = f"if known({self.read(step.inputs[1])}, 'a branch', {at}): " if step.op == "CBRANCH" else ""
        return Line("", f"{condition}return {target.offset}")

    def step(self, step: Step, at: int, skipped: bool) -> Iterator[Line]:
        op, out, inputs = step
        if op in TRAPS:
            raise Halted
        if op in JUMPS:
            yield self.jump(step, at)
        elif op == "STORE":
            yield Line("", f"store({self.read(inputs[0])}, {inputs[1].size}, {self.read(inputs[1])}, {at})")
        elif out and op == "LOAD":
            yield Line("", f"loaded = load({self.read(inputs[0])}, {out.size}, {at})")
            yield from self.write(out, "loaded", skipped)
        elif out and op in bits.OPERATIONS:
            values = [*map(self.read, inputs)]
            if op in DIVISIONS or (op == "INT_MULT" and out.size in self.slow_products):
                kind = "a division" if op in DIVISIONS else "a multiplication of variable time"
                yield from (Line("", f"timed({value}, '{kind}', {at})") for value in values)
            if op in ("INT_XOR", "INT_SUB") and inputs[0] == inputs[1]:
                op, values = "COPY", [str(bits.ZERO)]
            value = values[0] if op == "COPY" else self.apply(op, inputs[0].size, out.size, *values)
            yield from self.write(out, value, skipped)
        elif op not in WITHOUT_EFFECT:
            raise Unproved(f"{op} is not modelled")

    def instruction(self, steps: Sequence[Step], at: int, following: int) -> Iterator[Line]:
        """In an IT block, one that only adds, shifts or moves registers takes a cycle whether or not it runs."""
        self.temporaries, skipped = [], False
        for index, step in enumerate(steps):
            rest = steps[index + 1 :]
            skips = step.op == "CBRANCH" and step.inputs[0][:2] == ("ram", following) and rest and not skipped
            if skips and all(map(takes_no_time, rest)):
                yield Line("", f"skip = {self.read(step.inputs[1])}")
                skipped = True
            else:
                yield from self.step(step, at, skipped)

    def block(self, start: int) -> Block:
        lines: list[Line] = []
        at = start
        for _ in range(MOST_INSTRUCTIONS):
            steps, following = self.image.lift(at)
            try:
                new = [*self.instruction(steps, at, following)]
            except Unproved as failure:
                raise Unproved(f"{failure}, at {self.image.describe(at)}") from None
            lines, at = lines + new, following
            if exits := [line.text for line in new if "return" in line.text]:
                if exits[0] == f"return {start}":
                    raise Halted
                break
            if at in self.stops:
                break
        head = "R, load, store, known, timed = state.registers, state.load, state.store, state.known, state.timed"
        exec("\n ".join(["def run(state):", head, *live(lines), f"return {at}"]), self.scope)
        self.blocks[start] = Block(self.scope["run"], at)
        return self.blocks[start]


@functools.lru_cache(maxsize=1)
def compiler(image: Image, stops: frozenset[int], slow_products: str) -> Compiler:
    """Calls into one image share their blocks."""
    return Compiler(image, stops, slow_products)


def overlap(a: Place, b: Place) -> bool:
    return a.offset < b.offset + b.size and b.offset < a.offset + a.size


def takes_no_time(step: Step) -> bool:
    reads_memory = any(place.space == "ram" for place in step.inputs)
    return step.op in bits.OPERATIONS and step.op not in ("INT_MULT", *DIVISIONS) and not reads_memory


def live(lines: list[Line]) -> list[str]:
    """Leaves out what is set and never read, as most flags are. Every register is read after a `return`."""
    overwritten, needed, kept = set[str](), set[str](), []
    for sets, text in reversed(lines):
        if sets in overwritten or (sets.startswith("t") and sets not in needed):
            continue
        if "return" in text:
            overwritten.clear()
        elif sets.startswith("R"):
            overwritten.add(sets)
        needed.discard(sets)
        reads = re.findall(r"R\[\d+\]|\bt\d+", text)
        overwritten.difference_update(reads)
        needed.update(reads)
        kept.append(f"{sets} = {text}" if sets else text)
    return kept[::-1]
