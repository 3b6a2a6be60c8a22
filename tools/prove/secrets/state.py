"""Registers and memory as `Bits`, and the checks on every branch and address."""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from prove.image import Unproved
from prove.secrets.bits import WORD, Bits


class Leak(NamedTuple):
    kind: str
    at: int


class Lost(Exception):
    """A secret decides where the code goes or what it overwrites, so it cannot be followed further."""


class Needed(Exception):
    """A call computes with a register of its caller, which is the argument."""


class Token:
    """What the caller had in a register. It can be copied, as to the stack and back. Other uses raise `Needed`."""

    def __init__(self, owner: "State", register: int) -> None:
        self.owner, self.register = owner, register

    def __iter__(self) -> Iterator[int]:
        raise Needed(self)


Cell = Bits | Token


class Cells(dict[int, Cell]):
    """The registers, or the aligned words. One that has not been used yet comes from `fetch`."""

    def __init__(self, fetch: Callable[[int], Cell]) -> None:
        super().__init__()
        self.fetch = fetch

    def __missing__(self, key: int) -> Cell:
        self[key] = cell = self.fetch(key)
        return cell


class State:
    def __init__(self, registers: Cells, memory: Cells, writable: Container[int], leaks: set[Leak]) -> None:
        self.registers, self.memory, self.writable, self.leaks = registers, memory, writable, leaks
        self.writers: dict[int, int] = {}
        """Each word that has been written, and the last instruction to do so."""

    def copy(self) -> "State":
        other = State(Cells(self.registers.fetch), Cells(self.memory.fetch), self.writable, self.leaks)
        other.registers.update(self.registers)
        other.memory.update(self.memory)
        other.writers.update(self.writers)
        return other

    def is_secret(self, address: int, size: int) -> bool:
        _, secret = self.load((address, 0), size, 0)
        return bool(secret)

    def timed(self, cell: Cell, kind: str, at: int) -> None:
        _, secret = cell
        if secret:
            self.leaks.add(Leak(kind, at))

    def known(self, cell: Cell, kind: str, at: int) -> int:
        value, secret = cell
        if secret:
            self.leaks.add(Leak(kind, at))
            raise Lost
        return value

    def load(self, pointer: Cell, size: int, at: int) -> Cell:
        address, is_secret = pointer
        if is_secret:
            self.leaks.add(Leak("the address of a load", at))
            return 0, (1 << 8 * size) - 1
        if size == 4 and not address & 3:
            return self.memory[address]
        value = secret = 0
        for word in reversed(range(address & ~3, address + size, 4)):
            a, x = self.memory[word]
            value, secret = value << 32 | a, secret << 32 | x
        shift, mask = 8 * (address & 3), (1 << 8 * size) - 1
        return value >> shift & mask, secret >> shift & mask

    def store(self, pointer: Cell, size: int, cell: Cell, at: int) -> None:
        address = self.known(pointer, "the address of a store", at)
        if size == 4 and address in self.writable:
            self.memory[address], self.writers[address] = cell, at
            return
        shift = 8 * (address & 3)
        value, secret, mask = (number << shift for number in (*cell, (1 << 8 * size) - 1))
        for word in range(address & ~3, address + size, 4):
            if word not in self.writable:
                raise Unproved(
                    f"the instruction at {at:#x} writes to {word:#x}, which is no argument, stack or static: "
                    "an output may be too short or missing"
                )
            a, x = self.memory[word] if ~mask & WORD else (0, 0)
            self.memory[word], self.writers[word] = ((a & ~mask | value) & WORD, (x & ~mask | secret) & WORD), at
            value, secret, mask = value >> 32, secret >> 32, mask >> 32
