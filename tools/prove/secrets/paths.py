"""Follows a call from its start, both ways at each verdict on a secret."""

from collections import Counter, defaultdict, deque
from dataclasses import dataclass, field
from typing import Any

from prove.image import Unproved
from prove.secrets.bits import WORD, ZERO, Bits
from prove.secrets.blocks import Halted
from prove.secrets.machine import MOST_BLOCKS, Machine, Marked
from prove.secrets.sample import Sample
from prove.secrets.state import Cells, Leak, Lost, State


@dataclass
class Findings:
    leaks: set[Leak] = field(default_factory=set)
    verdicts: set[tuple[int, bool]] = field(default_factory=set)
    """Each marker that a secret mask reached, with each outcome that was followed."""
    published: set[int] = field(default_factory=set)
    """The markers of results that were reached."""
    residue: dict[int, int] = field(default_factory=dict)
    """The words of stack that depend on a secret after some path, and the instructions that wrote them."""
    paths: int = 1
    halted: int = 0
    unfollowed: int = 0
    """The forks that the limit on paths left out."""


@dataclass
class Path:
    state: State
    at: int
    passed: Counter[int]
    fork: int | None = None
    """The verdict at which it last left another path. The sample's own path has none."""


class Search:
    def __init__(self, machine: Machine, sample: Sample, most_paths: int, *, publish: bool, leftovers: Bits) -> None:
        """With `publish`, results take the sample's values at their markers. Unwritten stack holds `leftovers`."""
        self.machine, self.subject, self.sample = machine, machine.subject, sample
        self.most_paths, self.publish, self.leftovers = most_paths, publish, leftovers
        self.found, self.pending, self.seen = Findings(), deque[Path](), set[tuple[Any, ...]]()
        self.sampled = defaultdict[int, list[int]](list)
        for at, value in sample.passed:
            self.sampled[at].append(value)

    def run(self) -> Findings:
        subject = self.subject
        state = State(Cells(lambda _: ZERO), Cells(self.initial), subject.writable, self.found.leaks)
        state.registers.update({self.offset(name): (value, 0) for name, value in subject.registers.items()})
        self.pending.append(Path(state, subject.entry, Counter()))
        while self.pending:
            path = self.pending.popleft()
            try:
                self.follow(path)
            except Lost:
                pass
            except Halted:
                if path.fork is None:
                    raise Unproved("the lifted code halts, and Unicorn's run does not") from None
                self.found.halted += 1
            except (Unproved, ZeroDivisionError, RecursionError) as failure:
                after = f", after the other outcome at {subject.image.describe(path.fork)}" if path.fork else ""
                raise Unproved(f"{failure}{after}") from None
        return self.found

    def offset(self, register: str) -> int:
        return self.subject.image.register(register).offset

    def initial(self, word: int) -> Bits:
        return self.subject.words.get(word) or (
            self.leftovers if word in self.subject.stack else self.subject.constant(word)
        )

    def follow(self, path: Path) -> None:
        self.machine.fuel = MOST_BLOCKS
        while True:
            try:
                self.machine.run(path.state, path.at, self.subject.exit)
                break
            except Marked as marked:
                if not self.pass_marker(path, marked.args[0]):
                    return
        if path.fork is None:
            self.compare(path)
        words = (word for word in path.state.writers if word in self.subject.stack and path.state.is_secret(word, 4))
        self.found.residue |= {word: path.state.writers[word] for word in words}

    def pass_marker(self, path: Path, at: int) -> bool:
        """Returns False if another path has been here in the same state, and so covers all that can follow."""
        marker, state = self.subject.markers[at], path.state
        register = self.offset(marker.register)
        # Off the sample's path any value would do. The nearest to the sample's tends to lead to an end.
        values = self.sampled[at] or [0]
        value = values[min(path.passed[at], len(values) - 1)]
        path.passed[at] += 1
        path.at = marker.next
        if marker.size is not None:
            self.found.published.add(at)
            if self.publish:
                start = state.known(state.registers[register], "the address of a result", at)
                for index, byte in enumerate(value.to_bytes(marker.size, "little")):
                    if state.is_secret(start + index, 1):
                        state.store((start + index, 0), 1, (byte, 0), at)
            return True
        _, is_secret = state.registers[register]
        if not is_secret:
            return True
        if value not in (0, WORD):
            raise Unproved(f"the marker at {self.subject.image.describe(at)} is on {value:#x}, which is no mask")
        is_first, may_fork = (at, not value) not in self.found.verdicts, self.found.paths < self.most_paths
        key = (at, frozenset(state.registers.items()), frozenset(state.memory.items())) if may_fork else ()
        if key in self.seen:
            if path.fork is not None:
                return False
        elif is_first or may_fork:
            self.seen |= {key} if key else set()
            self.pending.append(other := Path(state.copy(), path.at, path.passed.copy(), at))
            other.state.registers[register] = (value ^ WORD, 0)
            self.found.verdicts.add((at, not value))
            self.found.paths += 1
        else:
            self.found.unfollowed += 1
        state.registers[register] = (value, 0)
        self.found.verdicts.add((at, bool(value)))
        return True

    def compare(self, path: Path) -> None:
        """Holds the known bits of everything that the call wrote against the sample."""
        convention, state = self.subject.image.convention, path.state
        names = (*convention.arguments, *convention.saved, "sp")
        pairs = [(name, state.registers[self.offset(name)], self.sample.read_register(name)) for name in names]
        pairs += [
            (hex(at), state.memory[at], int.from_bytes(self.sample.read(at, 4), "little")) for at in state.writers
        ]
        for where, (value, secret), sampled in pairs:
            if value != sampled & ~secret:
                raise Unproved(f"the lifted code and Unicorn disagree on what {where} has at the end")
        if path.passed != Counter(at for at, _ in self.sample.passed):
            raise Unproved("the lifted code and Unicorn pass different markers")
