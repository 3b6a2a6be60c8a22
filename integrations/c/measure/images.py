"""Builds the library, links it with entry points in C, and counts what they take."""

import functools
import itertools
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from build import FIRMWARE
from cases import Case
from cycles import disassemble
from emulator import Meter
from image import Image
from reference import ROOT

LIBRARY = ROOT / "integrations/c"
HERE = LIBRARY / "measure"
FLAGS = {"m4": "-mthumb -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16", "m0": "-mthumb -mcpu=cortex-m0plus"}


@functools.cache
def archive(cpu: str, optimize: str, curves: str = "p256") -> Path:
    folder = ROOT / f"target/c/measure-{cpu}-{optimize}-{curves.replace(';', '-')}"
    settings = [f"-DCMAKE_C_FLAGS={FLAGS[cpu]}", f"-DCURVESMITH_OPTIMIZE={optimize}", f"-DCURVESMITH_CURVES={curves}"]
    for arguments in (
        ["-S", str(LIBRARY), "-B", str(folder), f"--toolchain={LIBRARY}/tests/arm.cmake", *settings],
        ["--build", str(folder)],
    ):
        subprocess.run(["cmake", *arguments], check=True, stdout=subprocess.DEVNULL)
    return folder / "libcurvesmith.a"


def gcc(cpu: str, *arguments: str | Path, folder: Path | None = None) -> None:
    command = ["arm-none-eabi-gcc", *FLAGS[cpu].split(), "-Os", "-ffunction-sections", "-fdata-sections"]
    subprocess.run([*command, f"-I{LIBRARY}/include", *arguments], check=True, cwd=folder)


def link_file(cpu: str, inputs: Sequence[str | Path], entries: Iterable[str], output: Path) -> None:
    """Links what the entry points reach, and nothing else."""
    first, *others = entries
    options = ["-Wall", "-Wextra", "-Werror", "-nostartfiles", "--specs=nano.specs", f"-T{FIRMWARE}/link.ld"]
    options += [f"-Wl,--gc-sections,-z,noexecstack,--entry={first}", *(f"-Wl,--undefined={one}" for one in others)]
    gcc(cpu, *options, *inputs, "-o", output)


def link(cpu: str, inputs: Sequence[str | Path], entries: Iterable[str]) -> Image:
    with tempfile.TemporaryDirectory() as folder:
        link_file(cpu, inputs, entries, Path(folder, "image"))
        return Image(cpu, Path(folder, "image"))


@dataclass(frozen=True)
class Figures:
    """The flash of an image, and the instructions and the stack of each call."""

    flash: int
    instructions: Sequence[int]
    stacks: Sequence[int]


def measure(inputs: Sequence[str | Path], cases: Sequence[Case]) -> Figures:
    """On the Cortex-M4."""
    image = link("m4", inputs, [case.entry for case in cases])
    meter, instructions, stacks = Meter(image), [], []
    for case in cases:
        stacks.append(meter.measure(case).stack)
        blocks = zip(itertools.count(0, 2), meter.tallies[::3], meter.tallies[1::3])
        instructions.append(sum(runs * len(disassemble(image.code(at, size))) for at, size, runs in blocks if runs))
    return Figures(image.flash, instructions, stacks)


@functools.cache
def with_mbedtls(*, ours: bool) -> list[str | Path]:
    """The compiler's arguments for psa.c on Mbed TLS, with our adapter or with its own curve code."""
    tests = LIBRARY / "tests/mbedtls"
    source = Path(subprocess.check_output(["python3", tests / "source.py"], text=True).strip())
    options = [f"-I{source}/include", f"-I{HERE}", '-DMBEDTLS_CONFIG_FILE="psa_config.h"']
    files = (tests / "sources.txt").read_text().split()
    if ours:
        options += [f"-I{LIBRARY}/mbedtls", '-DMBEDTLS_USER_CONFIG_FILE="curvesmith_mbedtls_config.h"']
    else:
        files += ["bignum.c", "bignum_core.c", "ecdh.c", "ecdsa.c", "ecp.c", "ecp_curves.c"]
    folder = ROOT / f"target/c/measure-mbedtls-{'ours' if ours else 'own'}"
    folder.mkdir(parents=True, exist_ok=True)
    gcc("m4", *options, "-c", *(source / "library" / file for file in files), folder=folder)
    objects = [folder / Path(file).with_suffix(".o") for file in files]
    return [*options, HERE / "psa.c", *([LIBRARY / "mbedtls/psa.c"] if ours else []), *objects]
