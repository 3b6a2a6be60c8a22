"""Skips one instruction of a call at a time.

The call runs once without a fault. Each fault resumes from a snapshot of that run, and ends early if it comes to a
checkpoint in a state that an earlier fault has been followed from.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import unicorn

from cases import Case
from cycles import disassemble
from emulator import WrongAnswerError, address_of
from hardened.probe import RAM, REGISTERS, STOP, Probe, Snapshot
from image import Image

# The functions that begin each of a hardened form's two runs. They take at most three arguments.
CHECKPOINTS = ("verdict::earn", "twice::once")
NOP, WIDE_NOP = b"\x00\xbf", b"\xaf\xf3\x00\x80"


class Site(NamedTuple):
    """One run of one instruction."""

    time: int
    """The blocks that run before its own."""
    address: int
    size: int
    runs: int
    """How often its block runs between the two checkpoints around it."""


class Skipper(Probe):
    def __init__(self, image: Image) -> None:
        super().__init__(image)
        self.checkpoints = self.find(*CHECKPOINTS)
        self.mark(self.checkpoints, STOP)
        self.hook(unicorn.UC_HOOK_BLOCK, "on_block")

    def blocks(self) -> list[tuple[int, int]]:
        """Finishes the call, and returns the address and size of each block that it ran."""
        self.state.records = address_of(self.records)
        self.finish()
        self.state.records = None
        return list(zip(*self.recorded(), strict=True))

    def sites(self, blocks: list[tuple[int, int]], times: range) -> list[Site]:
        """The first and the last run of each instruction, in each stretch of these times that checkpoints bound."""
        cuts = [times.start, *(time for time in times[1:] if blocks[time][0] in self.checkpoints), times.stop]
        found = set()
        for stretch in map(range, cuts, cuts[1:]):
            runs = Counter(blocks[stretch.start : stretch.stop])
            for order in (stretch, reversed(stretch)):
                seen, ends = set(), {blocks[time]: time for time in order}
                for block, time in sorted(ends.items(), key=lambda item: item[1], reverse=order is stretch):
                    for one in disassemble(self.image.code(*block), block[0]):
                        if one.address not in seen:
                            seen.add(one.address)
                            found.add(Site(time, one.address, one.size, runs[block]))
        return sorted(found)

    def live_state(self) -> tuple[bytes, tuple[int, ...]]:
        """All that a checkpoint's function may read: the stack above it, its arguments and the kept registers."""
        registers = tuple(map(self.uc.reg_read, (self.sp, self.link, self.pc, *REGISTERS[:3], *REGISTERS[4:12])))
        return self.ram[max(0, registers[0] - RAM) :], registers

    def skip(self, site: Site) -> bool:
        """Runs the next block with a NOP in the place of the instruction. Returns whether the call goes on."""
        nop = WIDE_NOP if site.size == 4 and self.image.cpu != "m0" else NOP * (site.size // 2)
        self.patch(site.address, nop)
        goes_on = self.run(1)
        self.patch(site.address, self.image.code(site.address, site.size))
        return goes_on

    def patch(self, address: int, code: bytes) -> None:
        self.uc.mem_write(address, code)
        self.uc.ctl_remove_cache(address, address + len(code))

    def follow(self, limit: int, broken: Callable[[], bool], known: dict[object, bool]) -> bool:
        """Whether the call ends `broken`. One that is not over in `limit` blocks has hung, and is not."""
        passed = []
        while self.run(limit):
            limit -= self.state.blocks
            if not limit or (state := self.live_state()) in known:
                outcome = bool(limit) and known[state]
                break
            passed.append(state)
        else:
            outcome = broken()
        known |= dict.fromkeys(passed, outcome)
        return outcome

    def campaign(
        self,
        start: Snapshot,
        blocks: list[tuple[int, int]],
        sites: Iterable[Site],
        limit: int,
        broken: Callable[[], bool],
    ) -> Iterator[Site]:
        """Those of the sites, which are in the order of time, whose skipping breaks the call."""
        known: dict[object, bool] = {}
        snapshot, now = start, 0
        for site in sites:
            self.restore(snapshot)
            if now < site.time:
                while now < site.time and self.run(site.time - now):
                    now += self.state.blocks
                if self.where != blocks[site.time][0]:
                    raise WrongAnswerError(f"the emulator did not stop at the block of {site}")
                snapshot = self.save()
            if self.follow(limit, broken, known) if self.skip(site) else broken():
                yield site

    def start(self, case: Case, earlier: Case, stale: int) -> Snapshot:
        """Sets up a call on the stack that an earlier one leaves."""
        self.call(earlier)
        self.finish()
        self.call(case, stale)
        return self.save()
