"""Holds `prove secrets` to planted leaks, and its rules to every possible secret at a small width."""

import contextlib
import io
import itertools
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from prove import pcode
from prove.__main__ import main
from prove.secrets import bits

ARGUMENTS = ("secret:07000000", f"public:{'00' * 256}")


def values(width: int) -> list[tuple[bits.Bits, list[int]]]:
    """Each pattern of known and secret bits, with the numbers that it stands for."""
    numbers = range(1 << width)
    patterns = [(a, x) for a in numbers for x in numbers if not a & x]
    return [((a, x), [number for number in numbers if number & ~x == a]) for a, x in patterns]


class Rules(unittest.TestCase):
    def test_every_known_bit_is_right_for_every_secret(self) -> None:
        for op in bits.OPERATIONS:
            width = 1 if op.startswith("BOOL") else 3
            output = 2 * width if op in ("INT_ZEXT", "INT_SEXT", "PIECE") else width
            rule, exact = bits.operation(op, width, output), pcode.function(op, width, output)
            for (first, firsts), (second, seconds) in itertools.product(values(width), repeat=2):
                if 0 in seconds and op.endswith(("DIV", "REM")):
                    continue
                known, secret = rule(first, second)
                results = {exact(a, b) & ~secret for a in firsts for b in seconds}
                self.assertEqual(results, {known}, (op, first, second))

    def test_a_secret_choice_stands_for_both_values(self) -> None:
        for (yes, yeses), (no, noes) in itertools.product(values(3), repeat=2):
            known, secret = bits.choose((0, 1), yes, no)
            self.assertEqual({number & ~secret for number in yeses + noes}, {known})


class Command(unittest.TestCase):
    image: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.image = Path(cls.enterClassContext(tempfile.TemporaryDirectory()), "image")
        source = Path(__file__).with_name("secrets.s")
        subprocess.run(["arm-none-eabi-gcc", "-nostdlib", "-Wl,--entry=selects", source, "-o", cls.image], check=True)

    def expect(self, status: int, text: str, function: str, *options: str, given: tuple[str, ...] = ARGUMENTS) -> None:
        said, command = io.StringIO(), ["prove", "secrets", str(self.image), function, *given, *options]
        with (
            mock.patch.object(sys, "argv", command),
            contextlib.redirect_stdout(said),
            contextlib.redirect_stderr(said),
        ):
            try:
                found: object = main()
            except SystemExit as stop:
                found = stop.code
        self.assertIn(text, said.getvalue(), function)
        self.assertEqual(found, status, said.getvalue())

    def test_code_without_leaks_holds_for_all_secrets(self) -> None:
        for function in ("selects", "multiplies_long", "declassifies", "leaves_a_result", "makes_many_such_calls"):
            self.expect(0, "constant time for all secrets", function, "--no-residue")

    def test_each_kind_of_leak_is_found(self) -> None:
        for function in ("branches", "branches_on_a_selection", "loads_if", "goes_through_the_fpu"):
            self.expect(1, "LEAK: a secret reaches a branch", function)
        self.expect(1, "LEAK: a secret reaches a branch", "restores_secret_flags")
        self.expect(1, "reaches a jump", "jumps")
        self.expect(1, "reaches the address of a store", "stores")
        self.expect(1, "reaches the address of a load", "looks_up_and_divides")
        self.expect(1, "reaches a division", "looks_up_and_divides")

    def test_what_an_earlier_call_left_is_secret(self) -> None:
        self.expect(1, "reaches a branch", "reads_what_was_left")

    def test_products_leak_on_a_slow_multiplier(self) -> None:
        self.expect(1, "a multiplication of variable time", "multiplies_long", "--slow-products=long")
        self.expect(0, "constant time", "multiplies", "--slow-products=long")
        self.expect(1, "a multiplication of variable time", "multiplies", "--slow-products=all")

    def test_a_marker_cannot_be_faked(self) -> None:
        self.expect(1, "reaches a branch", "jumps_past_the_marker")
        self.expect(1, "which is no mask", "declassifies_no_mask")

    def test_verdicts_are_listed_and_go_both_ways(self) -> None:
        self.expect(0, "verdict, followed both ways", "declassifies")
        self.expect(0, "for all secrets, but for the verdicts above\n", "declassifies")
        self.expect(0, "for all secrets\n", "selects")
        self.expect(1, "reaches a branch", "leaks_after_two_other_verdicts", "--paths=1")

    def test_a_branch_on_a_result_narrows_the_claim(self) -> None:
        self.expect(0, "not followed: other values of the published results", "branches_on_a_result")
        self.expect(1, "LEAK", "branches_beside_a_result")

    def test_a_replay_hides_nothing(self) -> None:
        for function in ("changes_memory", "changes_a_register"):
            self.expect(1, "reaches a branch", f"{function}_between_calls")
        self.expect(1, "reaches a branch", "branches_on_an_exchanged_register")

    def test_residue_fails_only_on_request(self) -> None:
        self.expect(0, "1 from saves_r5", "has_a_secret_pushed")
        self.expect(1, "RESIDUE", "has_a_secret_pushed", "--no-residue")

    def test_arguments_may_be_mixed_or_numbers_or_many(self) -> None:
        self.expect(0, "constant time", "branches", given=("public:01000000,secret:07",))
        self.expect(1, "LEAK", "branches", given=("public:000000,secret:07",))
        self.expect(0, "returns 0x2a", "takes_five", given=(*ARGUMENTS, "value:0", "out:1", "value:42"))

    def test_what_cannot_be_followed_is_not_passed(self) -> None:
        self.expect(1, "past the end of an argument", "overruns")
        self.expect(1, "is not modelled", "calls_the_system")

    def test_a_missing_package_is_named(self) -> None:
        without_packages = [sys.executable, "-S", "-B", str(Path(__file__).parents[1]), "kernels", str(self.image)]
        done = subprocess.run(without_packages, capture_output=True, text=True, check=False)
        self.assertRegex(done.stderr, r"^prove: Python has no module `\w+`: run `pip install -r .*requirements.txt`")
        self.assertEqual(done.returncode, 2)

    def test_an_argument_that_is_left_out_is_not_read_as_public_bytes(self) -> None:
        self.expect(1, "past the end of an argument", "tests_memory", given=ARGUMENTS[:1])

    def test_bad_input_is_named(self) -> None:
        self.expect(2, "has no function `absent`: it may have been inlined", "absent")
        self.expect(2, "`secret:` has no bytes", "selects", given=("secret:",))
        self.expect(2, "`secret:` has no bytes", "selects", given=("public:07,secret:",))
        for text, cause in (("secret:7", "pairs of hex digits"), ("out:x", "a size"), ("07", "each begins with")):
            self.expect(2, cause, "selects", given=(text,))
