"""Checks that firmware which calls every function that takes outside bytes links with no path to the panic handler."""

import re
import tempfile
from pathlib import Path

from build import FIRMWARE, Build
from cases import OPERATIONS
from image import demangle

# One curve of each family, and the extension field.
DEFAULT_CURVES = ("P256", "Glv174", "K163", "B163", "Oef186")
PLANTED = "planted_panic"


def path_to_panic(build: Build, entry: str) -> str:
    """One chain of references from the entry point to the panic handler, as the linker found it."""
    with tempfile.NamedTemporaryFile() as file:
        explanation = build.link([entry], Path(file.name), "--why-live=can_panic", "--no-demangle")
    symbols = re.findall(
        r"referenced by: [^\n]*?\(?(?:\.text\.(?:unlikely\.)?)?([\w$.]+)\)?(?: \(.*)?$", explanation, re.MULTILINE
    )
    return " > ".join(demangle(symbol) for symbol in reversed(dict.fromkeys(symbols)))


def panics(build: Build) -> list[str]:
    source = (FIRMWARE / "src/parsers.rs").read_text(encoding="utf-8").partition("entries! {")[2]
    entries = [*OPERATIONS, *(name for name in re.findall(r"^    fn (\w+)", source, re.MULTILINE) if name != PLANTED)]
    faults = []
    if build.image(entries).can_panic:
        culprits = [entry for entry in entries if build.image([entry]).can_panic]
        faults = [f"{build}: {entry} can panic: {path_to_panic(build, entry)}" for entry in culprits]
    if not build.image([PLANTED]).can_panic:
        faults.append(f"{build}: the check missed a planted panic")
    print(f"{build}: {len(entries)} entry points, {len(faults)} faults", flush=True)
    return faults
