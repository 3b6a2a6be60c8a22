"""What the checks of secrets need to know about a family of entry points. Each module in suites/ describes one."""

import functools
import importlib
import pkgutil
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from build import Build
from cases import Case

Secrets = dict[str, list[int]]
"""By a name such as "the key", the numbers that give it away."""


@dataclass(frozen=True)
class Subject:
    """A call, with what it must not leave on the stack."""

    case: Case
    secrets: Secrets
    moved: Collection[str] = ()
    """The secrets that the entry point itself moves by value, so that a copy may stay."""
    wiped: bool = False
    """Whether it runs under `wipe_stack_after`, so that not one word may stay."""


@dataclass(frozen=True)
class Suite:
    feature: str
    """The feature of firmware/Cargo.toml that has the entry points. It must turn on `planted`."""
    calls: Callable[[Build], Iterable[Case]]
    """Calls to trace. Those of one entry point differ in their secrets alone."""
    subjects: Callable[[Build], Iterable[Subject]]
    quick: str
    """The builds of the quick check. Each line is a core, a setting and some curves."""
    more: str
    """The builds that the full check adds. Curves that share a line share the build of the crate too."""
    unoptimised: str = ""
    """The builds that the full checks of the stack add. They are not promised to be constant time."""
    leaky: Mapping[str, str] = field(default_factory=dict)
    """The entry points that are not constant time, and whether "a branch" or "an address" must be found in each."""

    def builds(self, *, full: bool) -> list[Build]:
        return Build.table(self.feature, f"{self.quick}\n{self.more}" if full else self.quick)


@functools.cache
def suites() -> dict[str, Suite]:
    """The `SUITE` of each module in suites/, by its feature."""
    modules = pkgutil.iter_modules([str(Path(__file__).with_name("suites"))])
    found = [importlib.import_module(f"suites.{module.name}").SUITE for module in modules]
    return {suite.feature: suite for suite in found}
