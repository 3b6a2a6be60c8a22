"""Campaigns of single skipped instructions. Each must find nothing in a hardened form, but break the plain one."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from build import Build
from cases import Case
from emulator import WrongAnswerError
from hardened.probe import ARGUMENT, NO_LIMIT, argument_address
from hardened.skipper import Site, Skipper
from hardened.subjects import Inputs, Sec1, plain, subjects

# `Verdict::GOOD`. Every spare register holds it at a call, as it might in a caller that compares with it.
GOOD = 0xA53C_69D2
# A sample always has all the instructions of the functions with these in their names, which join the two runs.
CORE = ("verdict", "twice", "checked_", "guarded", "in_own_frame", "gate::", "hardened_")
# From the copying of an operation's inputs to its first run, and from there to the comparison. Before those, a fault
# asks for another operation. After them, it spoils a copy of a result that was right.
PREPARATION, RUNS = ("twice::copy", "twice::once"), ("twice::once", "twice::agree")
PARTS = ("verify", "boot", "keygen", "sign", "ecdh")


@dataclass(frozen=True)
class Trial:
    """A call that must not end `broken`."""

    name: str
    case: Case
    earlier: Case
    """A call that succeeds, and whose leftovers are on the stack. It is as long as any."""
    broken: Callable[[], bool]
    between: tuple[str, str] | None = None
    """The functions between which the faults fall, if not everywhere."""


@dataclass(frozen=True)
class Campaign:
    build: Build
    part: str
    sample: int | None = None
    """The faults to try in each trial beyond those in the `CORE`, if not all."""

    def __str__(self) -> str:
        return f"{self.build} {self.part}"

    def trials(self, skipper: Skipper, entry: str) -> Iterator[Trial]:
        if self.part == "verify":
            success = GOOD if entry == "verdict" else 1
            inputs = subjects(self.build.curve).verifications()
            yield from refusals(skipper, entry, inputs, lambda: skipper.returned == success)
        elif self.part == "boot":
            image = range(argument_address(1), argument_address(1) + ARGUMENT)
            yield from refusals(skipper, entry, Sec1(self.build.curve).boots(), lambda: skipper.would_run(image))
        else:
            source = subjects(self.build.curve)
            cases = (one for case in source.operations(0, 0) for one in (case, plain(case)))
            case = next(case for case in cases if case.entry == entry)
            skipper.call(case)
            skipper.finish()
            if (right := skipper.output(case)) not in case.answers:
                raise WrongAnswerError(f"{entry} gave {right!r}")
            yield Trial("a wrong result", case, case, lambda: skipper.output(case) not in (None, right), RUNS)

            # A fault before the runs may change the hedge, which makes another good signature.
            def is_invalid() -> bool:
                output = skipper.output(case)
                return output not in (None, right) and not (
                    self.part == "sign" and output and source.verifies(case, output)
                )

            yield Trial("a wrong input", case, case, is_invalid, PREPARATION)

    def choose(self, skipper: Skipper, sites: list[Site], *, planted: bool) -> list[Site]:
        if planted:
            # One find is enough, and the decisions are in code that runs once.
            return [site for site in sites if site.runs == 1]
        if self.sample is None:
            return sites
        core = {site for site in sites if any(word in skipper.name_at(site.address) for word in CORE)}
        rest = [site for site in sites if site not in core]
        return sorted([*core, *random.Random(len(rest)).sample(rest, min(self.sample, len(rest)))])

    def attack(self, entry: str, *, planted: bool) -> tuple[list[str], int, int]:
        """The faults that break an entry point, the number tried, and the number that there are."""
        skipper, found, tried, total = Skipper(self.build.image([entry])), [], 0, 0
        if not planted and not skipper.checkpoints:
            raise WrongAnswerError(f"{self}: {entry} has none of the functions that begin a run")
        for trial in self.trials(skipper, entry):
            skipper.call(trial.earlier)
            limit = min(2 * len(skipper.blocks()), NO_LIMIT)
            start = skipper.start(trial.case, trial.earlier, GOOD)
            blocks = skipper.blocks()
            if trial.broken():
                raise WrongAnswerError(f"{self}: {entry} lets in {trial.name} with no fault")
            sites = skipper.sites(
                blocks, window(skipper, blocks, *trial.between) if trial.between else range(len(blocks))
            )
            chosen = self.choose(skipper, sites, planted=planted)
            tried, total = tried + len(chosen), total + len(sites)
            for site in skipper.campaign(start, blocks, chosen, limit, trial.broken):
                found.append(f"skipping {site.address:#x} in {skipper.name_at(site.address)} lets in {trial.name}")
                if planted:
                    return found, tried, total
        return found, tried, total

    def run(self) -> list[str]:
        found, tried, total = self.attack(
            "verdict" if self.part == "verify" else f"hardened_{self.part}", planted=False
        )
        faults = [f"{self}: {fault}" for fault in found]
        if not self.attack(f"plain_{self.part}", planted=True)[0]:
            faults.append(f"{self}: the campaign did not break the plain form")
        print(f"{self}: {tried} of {total} skips tried, {len(faults)} faults", flush=True)
        return faults


def refusals(skipper: Skipper, entry: str, inputs: dict[str, Inputs], accepted: Callable[[], bool]) -> Iterator[Trial]:
    good = Case(entry, inputs.pop("good"))
    skipper.call(good)
    skipper.finish()
    if not accepted():
        raise WrongAnswerError(f"{good} was refused")
    yield from (Trial(name, Case(entry, bad), good, accepted) for name, bad in inputs.items())


def window(skipper: Skipper, blocks: list[tuple[int, int]], start: str, end: str) -> range:
    """From the first call of one function to that of another, or the whole of a plain operation."""

    def times(name: str) -> list[int]:
        addresses = skipper.find(name)
        return [time for time, (address, _) in enumerate(blocks) if address in addresses]

    if not skipper.checkpoints:
        return range(times("pause")[0], times("pause")[-1])
    return range(times(start)[0], times(end)[0])
