"""Checks that the terms mean what the instructions do: each register and flag against Unicorn's, after each one."""

import random
from collections import Counter

from prove.image import Image, Place
from prove.kernels import CLAIMS
from prove.kernels.call import Claim
from prove.kernels.descriptors import kernels_of
from prove.kernels.machine import Machine
from prove.kernels.terms import Term, evaluated, live
from prove.tests.emulator import FLAGS, STACK_TOP, Emulator

VISITS = 2
"""How often an instruction in a loop is compared."""
Moment = tuple[int, int]
"""An address, and the number of the visit to it."""


def places_of(image: Image) -> dict[str, Place]:
    names = (*image.convention.general, image.convention.stack, *FLAGS[image.convention][1])
    return {name: image.register(name) for name in names}


def lifted(image: Image, claim: Claim, done: set[int]) -> tuple[Machine, dict[Moment, dict[str, Term]]]:
    """The flags, and the registers that have just changed, after each instruction that is not among those `done`."""
    places, visits, states = places_of(image), Counter[int](), dict[Moment, dict[str, Term]]()
    before, last = dict[str, Term | None](), claim.kernel.address

    def record(machine: Machine, address: int) -> None:
        nonlocal before, last
        visits[address] += 1
        now = {name: machine.registers.terms.get(place.offset) for name, place in places.items()}
        if visits[address] <= VISITS and last not in done:
            changed = (name for name, term in now.items() if term and (term is not before.get(name) or term.bits == 8))
            states[address, visits[address]] = {name: machine.read(places[name]) for name in changed}
        before, last = now, address

    return claim.run(image, record)[0], states


def compare(image: Image, claim: Claim, done: set[int], rounds: int) -> set[int]:
    """Returns the addresses that ran."""
    (machine, states), emulator, rng = lifted(image, claim, done), Emulator(image), random.Random(1)
    visits, seen = Counter[int](), list[tuple[int, str, Term, int]]()

    def observe(address: int) -> None:
        visits[address] += 1
        for name, term in states.get((address, visits[address]), {}).items():
            seen.append((address, name, term, emulator.register(name)))

    emulator.watch(observe)
    terms = live(term for state in states.values() for term in state.values())
    for _ in range(rounds):
        visits.clear()
        seen.clear()
        assert emulator.is_right(claim, claim.example(rng), rng), f"Unicorn finds {claim.kernel} wrong"
        given = emulator.given | {machine.stack_base: STACK_TOP}
        found, vague = evaluated(terms, given), set[Term]()
        for term in terms:
            if (term.op == "UNKNOWN" and term not in given) or not vague.isdisjoint(term.args):
                vague.add(term)
        assert seen or not states
        for address, name, term, value in seen:
            assert term in vague or found[term] == value, f"{name} differs before {image.describe(address)}"
    return machine.visited


def check(image: Image, rounds: int) -> set[str]:
    """Returns the mnemonics that were compared."""
    done = set[int]()
    for kernel in kernels_of(image):
        if kernel.operation in CLAIMS:
            *_, claim = CLAIMS[kernel.operation](kernel)
            done |= compare(image, claim, done, rounds)
    return {image.text(address).split()[0].removesuffix(".w") for address in done}
