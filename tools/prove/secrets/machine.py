"""Runs code on `Bits`, and remembers what each call did.

Secrets have no values here, so a field's product does the very same at each turn of a loop. A call is therefore run
once for each content of the registers and words that it reads, and after that its effect is replayed.
"""

from collections import defaultdict
from typing import Any, NamedTuple

from prove.image import Unproved
from prove.secrets.blocks import Block, Halted, compiler
from prove.secrets.state import Cell, Cells, Leak, Needed, State, Token
from prove.secrets.subject import Subject

MOST_BLOCKS = 20_000_000


class Marked(Exception):
    """A marker has been reached, at the address which is the argument."""


class Changes(NamedTuple):
    fixed: dict[int, Cell]
    copied: list[tuple[int, int]]
    """The places that get what the caller had in a register, and that register."""

    @classmethod
    def of(cls, cells: dict[int, Cell], callee: State) -> "Changes":
        copied = {key: cell.register for key, cell in cells.items() if type(cell) is Token and cell.owner is callee}
        return cls({key: cell for key, cell in cells.items() if key not in copied}, [*copied.items()])


class Effect(NamedTuple):
    end: int
    registers: Changes
    memory: Changes
    writers: dict[int, int]
    leaks: set[Leak]

    def replay(self, state: State) -> int:
        registers, memory = state.registers, state.memory
        memory.update(self.memory.fixed)
        memory.update([(word, registers[source]) for word, source in self.memory.copied])
        registers.update([(register, registers[source]) for register, source in self.registers.copied])
        registers.update(self.registers.fixed)
        state.writers.update(self.writers)
        state.leaks.update(self.leaks)
        return self.end


class Machine:
    def __init__(self, subject: Subject, slow_products: str) -> None:
        image, self.subject = subject.image, subject
        self.compiler = compiler(image, frozenset(subject.markers), slow_products)
        self.link, self.code_bit = image.register(image.convention.link).offset, image.convention.code_bit
        self.sp = image.register("sp").offset
        self.replayable = set(image.functions.values())
        """The functions that have never reached a marker. Only there does a path fork."""
        self.inputs = defaultdict[int, list[int]](lambda: [self.link, self.sp])
        """The registers that each function has been seen to compute with."""
        self.effects: dict[tuple[Any, ...], dict[tuple[int, ...], dict[tuple[Any, ...], Effect]]] = {}
        """By a function and its inputs, then by the words that it read, and then by their contents."""
        self.fuel = MOST_BLOCKS

    def run(self, state: State, at: int, until: int, *, nested: bool = False) -> int:
        """A nested run also ends if it pops its caller's frame, as when Thumb-1 code uses a call for a tail call."""
        frame, _ = state.registers[self.sp]
        while at != until:
            sp, _ = state.registers[self.sp]
            if nested and sp > frame:
                break
            run, end = self.compiler.blocks.get(at) or self.compile(at)
            at = run(state)
            self.fuel -= 1
            if not self.fuel:
                raise Unproved(f"the call does not end, near {self.subject.image.describe(at)}")
            if at in self.replayable and state.registers[self.link] == (end | self.code_bit, 0):
                try:
                    at = self.effect(state, at, end).replay(state)
                except Marked:
                    # The caller's state is as it was, so the outermost run can enter the function itself.
                    self.replayable.discard(at)
                    if nested:
                        raise
        return at

    def compile(self, at: int) -> Block:
        if at in self.subject.markers:
            raise Marked(at)
        if at in self.subject.panics:
            raise Halted
        return self.compiler.block(at)

    def effect(self, caller: State, entry: int, until: int) -> Effect:
        """Of a nested run from `entry`. The link register has `until`, which is thus one of the inputs."""
        while True:
            inputs = {register: caller.registers[register] for register in self.inputs[entry]}
            seen = self.effects.setdefault((entry, *inputs.values()), {})
            for words, by_contents in seen.items():
                if effect := by_contents.get(tuple(map(caller.memory.__getitem__, words))):
                    return effect
            callee, reads = self.callee(caller, inputs)
            try:
                end = self.run(callee, entry, until, nested=True)
            except Needed as needed:
                if needed.args[0].owner is not callee:
                    raise
                self.inputs[entry].append(needed.args[0].register)
                continue
            finally:
                caller.leaks.update(callee.leaks)
            registers = Changes.of(callee.registers, callee)
            registers.copied[:] = [(register, source) for register, source in registers.copied if register != source]
            memory = Changes.of({word: callee.memory[word] for word in callee.writers}, callee)
            effect = Effect(end, registers, memory, callee.writers, callee.leaks)
            seen.setdefault(tuple(reads), {})[tuple(reads.values())] = effect
            return effect

    def callee(self, caller: State, inputs: dict[int, Cell]) -> tuple[State, dict[int, Cell]]:
        """A state that sees only these registers of the caller's, and the record of the words that it reads."""
        reads: dict[int, Cell] = {}
        writable, constant = self.subject.writable, self.subject.constant

        def fetch(word: int) -> Cell:
            if word not in writable:
                return constant(word)
            reads[word] = cell = caller.memory[word]
            return cell

        callee: State = State(Cells(lambda register: Token(callee, register)), Cells(fetch), writable, set())
        callee.registers.update(inputs)
        return callee, reads
