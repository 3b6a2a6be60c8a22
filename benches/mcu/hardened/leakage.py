"""Simulated leakage: finds the loads and stores whose word depends on the secret alone.

Two secrets take turns, each time with fresh random bytes. A word leaks if it is always the same for one secret, and
always another for the other.
"""

from collections import Counter
from collections.abc import Sequence

import unicorn

from build import Build
from cases import Case
from emulator import WrongAnswerError
from hardened.probe import STOP, Probe
from hardened.subjects import plain, subjects

# A word that is a fair coin outlasts so many runs once in 2^31 times. The search ends when no word is left.
RUNS = 32
# A plain form draws no blinds, so a few runs are enough.
PLANTED_RUNS = 4
# The functions that are excused, with all that they call. README.md points here.
PLACES = (
    "twice::copy",
    "blinded::into_shares",
    "::start_padded",
    "hardened::blinded_ecdsa::blind_key",
    "hardened::xdh::load",
    "hardened::ecdsa::hash_for_nonce",
    "hardened::eddsa::expand",
    "hardened::eddsa::hash",
    "blinded::unblind",
    "hardened::xdh::unblind",
    "hardened::eddsa::set_public_key",
)
# X25519 and the forms of one run do not split their scalar. There this function may move the scalar's words, and a bit
# of it or its mask.
LADDER, BITS = "ladder::take_bits", {0, 1, 0xFFFF_FFFF}
FIRST_PLACE = STOP + 1
LADDER_PLACE = FIRST_PLACE + len(PLACES)


class Listener(Probe):
    def __init__(self, build: Build, entry: str) -> None:
        super().__init__(build.image([entry]))
        self.mark(self.find("pause", "twice::agree"), STOP)
        for place, name in enumerate(PLACES, FIRST_PLACE):
            self.mark(self.find(name), place)
        if self.find("hardened::xdh::load", "::start_padded"):
            self.mark(self.find(LADDER), LADDER_PLACE)
        if entry in ("blinded_keygen", "blinded_ecdh"):
            # All that follows is the result.
            self.mark(self.find("blinded::unblind", "::unblind_x"), STOP)
        self.hook(unicorn.UC_HOOK_BLOCK, "on_block_in_place")
        self.hook(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, "on_access")

    def listen(self, case: Case) -> tuple[Sequence[int], Sequence[int]]:
        """Each word that moves from the first pause until the results are compared, and where it moves."""
        self.ram[:] = bytes(len(self.ram))
        self.call(case)
        self.run()
        self.state.length = 0
        self.run()
        recorded = self.recorded()
        self.finish()
        if self.output(case) not in case.answers:
            raise WrongAnswerError(f"{case.entry} gave {self.output(case)!r}")
        return recorded


def search(build: Build, cases: list[Case]) -> tuple[Counter[str], int]:
    """The leaking words by function, and the number of words. The calls have the two secrets by turns."""
    listener = Listener(build, cases[0].entry)
    (first, where), (second, _) = map(listener.listen, cases[:2])

    def is_excused(at: int) -> bool:
        if (place := where[at] >> 24) != LADDER_PLACE:
            return place != 0
        return {first[at], second[at]} <= BITS or listener.name_at(where[at] & 0xFF_FFFF).endswith(LADDER)

    suspects = [at for at, (a, b) in enumerate(zip(first, second, strict=True)) if a != b and not is_excused(at)]
    for turn, case in enumerate(cases[2:]):
        if suspects:
            words, earlier = listener.listen(case)[0], (first, second)[turn % 2]
            if len(words) != len(earlier):
                raise WrongAnswerError(f"{build}: {case.entry} took another path")
            suspects = [at for at in suspects if words[at] == earlier[at]]
    return Counter(listener.name_at(where[at] & 0xFF_FFFF) for at in suspects), len(first)


def leakage(build: Build) -> list[str]:
    source, faults = subjects(build.curve), []
    for calls in zip(*(source.operations(run % 2, run) for run in range(RUNS)), strict=True):
        entry, (leaks, words) = calls[0].entry, search(build, list(calls))
        faults += [f"{build}: {entry} moves {count} words of the secret in {name}" for name, count in leaks.items()]
        planted, plain_words = search(build, [*map(plain, calls[:PLANTED_RUNS])])
        if not planted:
            faults.append(f"{build}: the search found nothing in the plain form of {entry}")
        counts = f"{leaks.total()} of {words} words leak, and {planted.total()} of {plain_words} in the plain form"
        print(f"{build} {entry}: {counts}", flush=True)
    return faults
