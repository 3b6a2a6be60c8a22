"""Prints the papers' figures beside emulated cycles on three microcontrollers, at opt-level s.

It builds probe/ for each core, runs it in the emulator of benches/mcu, and checks every answer.
"""

import json
import random
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path

HERE = Path(__file__).resolve().parent
MCU = HERE.parents[1] / "benches/mcu"
sys.path.insert(0, str(MCU))

from build import FIRMWARE, linker  # noqa: E402
from cases import Case, Cases  # noqa: E402
from cores import CORES  # noqa: E402
from emulator import ARGUMENTS, Meter, WrongAnswerError  # noqa: E402
from image import Image  # noqa: E402
from reference import CURVES, ROOT, BinaryField, Curve, PrimePowerField, multiple  # noqa: E402

CPUS = ("m4", "m0", "rv32")
LABELS = [CORES[cpu].label for cpu in CPUS]
SAMPLES = 8


@dataclass(frozen=True)
class Stored:
    """A field, and how its elements lie in words of 32 bits."""

    field: PrimePowerField | BinaryField
    radix: int = 1 << 32
    montgomery: bool = False

    @property
    def words(self) -> int:
        return next(count for count in range(20) if self.radix**count >= self.field.size)

    @property
    def scale(self) -> int:
        return pow(self.radix, self.words, self.field.size) if self.montgomery else 1

    def encode(self, element: int) -> bytes:
        number = element * self.scale % self.field.size
        return b"".join((number // self.radix**i % self.radix).to_bytes(4, "little") for i in range(self.words))

    def decode(self, data: bytes) -> int:
        number = sum(int.from_bytes(data[4 * i : 4 * i + 4], "little") * self.radix**i for i in range(self.words))
        return int(number * pow(self.scale, -1, self.field.size) % self.field.size)

    def answer(self, operation: str, a: int, b: int) -> int:
        f = self.field
        if operation in ("add", "sub"):
            return a ^ b if isinstance(f, BinaryField) else f.add(a, b) if operation == "add" else f.sub(a, b)
        return f.div(1, a) if operation == "invert" else f.mul(a, a if operation == "square" else b)


FIELDS = {
    **{name: Stored(CURVES[name].field) for name in ("P192", "Smart191", "Glv174", "B163", "B283")},
    "MontgomeryP192": Stored(CURVES["P192"].field, montgomery=True),
    "P256": Stored(CURVES["P256"].field, montgomery=True),
    "Oef186": Stored(CURVES["Oef186"].field, radix=2**31 - 19),
    "Radix29": Stored(CURVES["Glv174"].field, radix=1 << 29),
}


class Probe:
    """The probe on one core."""

    def __init__(self, cpu: str) -> None:
        target, directory = CORES[cpu].target, ROOT / "target/papers"
        build = [
            "cargo",
            "build",
            "--quiet",
            "--locked",
            "--release",
            '--config=profile.release.opt-level="s"',
            f"--target={target}",
            f"--target-dir={directory}",
        ]
        subprocess.run(build, cwd=HERE / "probe", check=True)
        archive, image = directory / target / "release/libprobe.a", directory / f"{cpu}.elf"
        link = [str(linker()), "-flavor", "gnu", "--script=link.ld", "--entry=P192.add", str(archive), "-o", str(image)]
        subprocess.run(link, cwd=FIRMWARE, check=True)
        self.meter = Meter(Image(cpu, image))

    def operation(self, field: str, name: str) -> int:
        """The mean cycles of an operation in a field, with its call."""
        stored, draw, cycles = FIELDS[field], random.Random(field), []
        if name.startswith("generic") and isinstance(stored.field, PrimePowerField):
            stored = Stored(stored.field, montgomery=True)
        for _ in range(SAMPLES):
            a, b = (draw.randrange(1, stored.field.size) for _ in range(2))
            case = Case(f"{field}.{name}", (stored.encode(a), stored.encode(a), stored.encode(b)))
            cycles.append(self.meter.measure(case).cycles)
            result = stored.decode(bytes(self.meter.uc.mem_read(ARGUMENTS, 4 * stored.words)))
            if result != stored.answer(name.split("_")[-1], a, b):
                raise WrongAnswerError(f"{case} gave {result:x}")
        return round(statistics.mean(cycles))

    def method(self, curve: str, name: str) -> float:
        """The mean cycles of a multiplication, from the scalar's bytes to the point's."""
        c, draw = CURVES[curve], random.Random(curve)
        scalars = [draw.randrange(1, c.n) for _ in range(SAMPLES)]
        cases = [Case(f"{curve}.{name}", (c.scalar(k),), (c.sec1(k),)) for k in scalars]
        return statistics.mean(self.meter.measure(case).cycles for case in cases)

    def x_only(self, entry: str, x_of: Callable[[int], bytes]) -> float:
        """The mean cycles of a multiplication at Großschädl and Page's size, from the scalar's bytes to those of x."""
        c, draw = CURVES["Glv174"], random.Random("Glv174")
        scalars = [draw.randrange(1, c.n) for _ in range(SAMPLES)]
        return statistics.mean(self.meter.measure(Case(entry, (c.scalar(k),), (x_of(k),))).cycles for k in scalars)

    def protocols(self, name: str) -> list[float]:
        """The mean cycles of signing, of verifying, and of one side of ECDH and of ECMQV with its ephemeral key.

        Reading the peer's keys is taken off. On Oef186, which has a cofactor, that takes a multiplication.
        """
        cases, rows = Cases(CURVES[name.removeprefix("Montgomery")]), []
        for _ in range(SAMPLES):
            d, k = cases.draw(), cases.draw()
            calls = (
                replace(case, entry=f"{name}.{case.entry}") for case in (*cases.operations(d, k), cases.ecmqv(d, k))
            )
            keygen, sign, verify, ecdh, ecmqv = (self.meter.measure(case).cycles for case in calls)
            read = self.meter.measure(Case(f"{name}.read", (cases.curve.sec1(d),))).cycles
            rows.append((sign, verify - read, keygen + ecdh - read, ecmqv - 2 * read))
        return [statistics.mean(column) for column in zip(*rows, strict=True)]


def montgomery_x(k: int) -> bytes:
    """The x of k·(9, 1) on By² = x³ + Ax² + x, by way of a Weierstrass curve, where that point is (9B + AB/3, B²)."""
    field, a = CURVES["Glv174"].field, 486_662
    p, b = field.size, 9**3 + a * 9**2 + 9
    shift = a * b * pow(3, -1, p)
    # Its order is unknown, and this n only bounds the scalar.
    curve = Curve("", "", "", field, (b * b - a * b * shift) % p, ((9 * b + shift) % p, b * b), p, 1, "")
    return ((multiple(curve, k)[0] - shift) * pow(b, -1, p) % p).to_bytes(22)


def table(caption: str, header: list[str], rows: Iterable[list[str]]) -> None:
    print(f"\n{caption}\n")
    for cells in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(cells)} |")


def millions(cycles: float) -> str:
    return f"{cycles / 1e6:.2f}"


def field_operations(probes: list[Probe], caption: str, fields: dict[str, str], operations: str) -> None:
    rows = (
        [label, name, " / ".join(str(probe.operation(field, one)) for one in operations.split())]
        for label, probe in zip(LABELS, probes, strict=True)
        for name, field in fields.items()
    )
    table(caption, ["Core", "Field", operations.replace(" ", " / ")], rows)


def methods(probes: list[Probe], caption: str, megahertz: int, rows: list[tuple[str, float, str, str]]) -> None:
    """Each row is a label, the paper's seconds, a curve and a method."""
    lines = (
        [label, f"{seconds * megahertz:.1f}", *(millions(probe.method(curve, name)) for probe in probes)]
        for label, seconds, curve, name in rows
    )
    table(caption, ["Method", "Paper", *LABELS], lines)


def table_2(probes: list[Probe]) -> None:
    """The phone ran at 104 MHz. The paper only counts the ladder's operations, and has no window."""
    seconds = {"NAF": ("naf", 0.5575), "GLV": ("glv", 0.4416), "GLV with JSF": ("jsf", 0.4002)}
    glv, both = CURVES["Glv174"].x, ["Glv174", "Glv29"]
    rows: list[tuple[str, str, str, Callable[[int], bytes], list[str]]]
    rows = [(label, f"{time * 104:.1f}", name, glv, both) for label, (name, time) in seconds.items()]
    rows += [("Montgomery curve's ladder", "", "ladder", montgomery_x, both)]
    rows += [("GLV window", "", "window", glv, both[:1])]
    table(
        "Their table 2, in millions of cycles, as whole words / radix 2^29.",
        ["Method", "Paper", *LABELS],
        (
            [
                label,
                paper,
                *(" / ".join(millions(probe.x_only(f"{c}.{name}", x_of)) for c in curves) for probe in probes),
            ]
            for label, paper, name, x_of, curves in rows
        ),
    )


def table_6(probes: list[Probe], curves: dict[str, str]) -> None:
    """Smart's protocols, with his milliseconds on the Pentium."""
    paper: list[list[float]] = [[16, 52, 53, 73], [16, 49, 50, 70], [9, 35, 40, 50], [22, 70, 72, 97]]
    columns = [paper, *([probe.protocols(curve) for curve in curves.values()] for probe in probes)]

    def over(figures: list[float], base: list[float]) -> str:
        return " / ".join(f"{figure / unit:.2f}" for figure, unit in zip(figures, base, strict=True))

    first = ["Montgomery, in millions of cycles", "", *(over(column[0], [1e6] * 4) for column in columns[1:])]
    table(
        "Smart's table 6: signing / verification / ECDH / ECMQV, over Montgomery's.",
        ["Field", "Paper", *LABELS],
        [first, *([name, *(over(one[row], one[0]) for one in columns)] for row, name in enumerate(curves) if row)],
    )


def figure_4(m4: Probe) -> None:
    paper = {"P192": "188 / 60 / 60", "P256": "301 / 159 / 159", "B163": "577 / 373 / 386", "B283": "961 / 719 / 756"}

    def three(field: str, name: str) -> str:
        return " / ".join(str(m4.operation(field, kind + name)) for kind in ("generic_", "portable_", ""))

    table(
        "Barbosa, Moss and Page's figure 4, as generic / specialised / hand-written code, on the Cortex-M4.",
        ["Field", "Product, paper (µs)", "Product, cycles", "Sum, cycles"],
        ([field, times, three(field, "mul"), three(field, "add")] for field, times in paper.items()),
    )


def table_6_3() -> None:
    """Ours are the figures that benches/mcu recorded. The pager ran at 10 MHz, and the PalmPilot at 16."""
    recorded = json.loads((MCU / "figures.json").read_text(encoding="utf-8"))["builds"]
    ours = [recorded[f"curvesmith K163 {cpu} s"] for cpu in CPUS[:2]]
    seconds = {"keygen": (0.751, 1.334), "sign": (1.011, 1.793), "verify": (1.826, 3.263)}
    rows = (
        [name, f"{pager * 10:.1f}", f"{palm * 16:.1f}", *(millions(figures[name]) for figures in ours)]
        for name, (pager, palm) in seconds.items()
    )
    table("López's table 6.3, on K-163, in millions of cycles.", ["Operation", "Pager", "PalmPilot", *LABELS[:2]], rows)


def main() -> None:
    probes = [Probe(cpu) for cpu in CPUS]
    print("All of our cycles are emulated.")
    glv = {"Radix 2^29": "Radix29", "Whole words": "Glv174"}
    field_operations(probes, "Großschädl and Page's field, in cycles.", glv, "add sub mul square")
    table_2(probes)
    smart = {"Montgomery": "MontgomeryP192", "Solinas": "P192", "Extension": "Oef186", "GF(2^191)": "Smart191"}
    field_operations(probes, "Smart's fields, in cycles.", smart, "add mul square invert")
    table_6(probes, smart)
    table_6_3()
    rows = [
        ("B-163, NAF, w = 4", 2.96, "B163", "naf"),
        ("B-163, Montgomery's ladder", 2.73, "B163", "ladder"),
        ("B-163, fixed comb, w = 4", 1.43, "B163", "comb"),
        ("K-163, TNAF, w = 4", 1.51, "K163", "tau"),
        ("K-163, fixed TNAF, w = 10", 0.87, "K163", "fixed_tau"),
    ]
    methods(probes, "The Palm OS paper's tables 2 and 3, in millions of cycles.", 16, rows)
    figure_4(probes[0])


if __name__ == "__main__":
    main()
