"""The searches that make up the claim about one call, and what they found."""

from collections import Counter
from collections.abc import Iterator

from prove.image import Image
from prove.secrets.bits import WORD, ZERO
from prove.secrets.machine import Machine
from prove.secrets.paths import Search
from prove.secrets.sample import Sample
from prove.secrets.state import Leak

MOST_PATHS = 32


def default_slow_products(image: Image) -> str:
    """Armv7-M without the DSP extension is the Cortex-M3, whose long products finish early on small factors."""
    architecture_7_and_profile_m = b"\x06\x0a\x07M"
    return "long" if architecture_7_and_profile_m in image.sections.get(".ARM.attributes", b"") else "none"


class Report:
    def __init__(self, sample: Sample, slow_products: str | None = None, most_paths: int = MOST_PATHS) -> None:
        self.image, self.sample = sample.subject.image, sample
        self.slow_products = slow_products or default_slow_products(self.image)
        machine = Machine(sample.subject, self.slow_products)

        # An earlier call may have left secrets on the stack, so none of what is there may decide anything.
        self.found = Search(machine, self.sample, most_paths, publish=False, leftovers=(0, WORD)).run()
        self.on_results: set[Leak] = set()
        """What depends on published results and on no other secret, such as the length of a signature in DER."""
        if (strict := self.found).leaks and strict.published:
            self.found = Search(machine, self.sample, most_paths, publish=True, leftovers=(0, WORD)).run()
            self.on_results = strict.leaks - self.found.leaks

        # But what was left there is not this call's residue, even if the call copies it as padding.
        self.residue = Counter[str]()
        """The number of words that each function leaves."""
        if not self.found.leaks:
            left = Search(machine, self.sample, most_paths, publish=True, leftovers=ZERO).run().residue
            for at, words in Counter(left.values()).items():
                self.residue[self.image.function_at(at)[1]] += words

    @property
    def is_for_all_secrets(self) -> bool:
        return not (self.found.leaks or self.found.unfollowed or self.on_results)

    def leaks(self) -> list[str]:
        return [f"a secret reaches {kind} at {self.image.describe(at)}" for kind, at in sorted(self.found.leaks)]

    def leftovers(self) -> str:
        writers = ", ".join(f"{words} from {function}" for function, words in self.residue.most_common())
        return f"words on the stack that depend on a secret: {writers or 'none'}"

    def lines(self) -> Iterator[str]:
        found, describe = self.found, self.image.describe
        yield from (f"verdict, followed both ways: {describe(at)}" for at in sorted({at for at, _ in found.verdicts}))
        yield from (f"published result: {describe(at)}" for at in sorted(found.published))
        yield from (f"a published result reaches {kind} at {describe(at)}" for kind, at in sorted(self.on_results))
        yield f"paths: {found.paths}" + (f", of which {found.halted} end in a panic or a trap" if found.halted else "")
        yield f"multiplications taken to have variable time: {self.slow_products}"
        yield from (f"LEAK: {leak}" for leak in self.leaks())
        if found.leaks:
            return
        yield self.leftovers()
        if self.is_for_all_secrets:
            yield "constant time for all secrets" + (", but for the verdicts above" if found.verdicts else "")
            return
        yield "constant time on the paths followed, for all secrets that take one of them"
        if found.unfollowed:
            yield f"not followed: {found.unfollowed} more forks at those verdicts, which a higher --paths would take"
        if self.on_results:
            yield "not followed: other values of the published results, from where they first decide something"
