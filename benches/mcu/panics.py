"""Checks that firmware which calls every function that takes outside bytes links with no path to the panic handler."""

import re
from collections import defaultdict

from build import FIRMWARE, Build
from cases import OPERATIONS
from image import Image, demangle

# Each line is a core, a setting and some curves. Most builds share the crate's with those of the trace check.
QUICK = """
    m4    s  P256
    m0    z  B163
    m3    s  K163
    rv32  3  Glv174
"""
# One curve of each family and the extension field, on each set of kernels, and at each opt-level.
MORE = """
    m4         s  Glv174 K163 B163 Oef186
    m4         z  P256 Glv174 K163 Oef186
    m4         3  P256 K163
    m0         s  P256 Glv174 K163 Oef186
    m0         z  P256
    m0         3  P256 B163
    rv32       s  P256 Glv174 K163
    rv32       z  P256 Oef186
    rv32       3  P256 B163
    m33        s  P256
    m33        z  P256
    m33-named  s  P256
    m23        s  P256
"""
PLANTED = "planted_panic"
# Functions that only pass a panic on. The blame goes to their callers.
RUNTIME = re.compile(r"<?(core|compiler_builtins|__rustc)\b|OUTLINED_FUNCTION")
# At opt-level z the `shake` crate keeps checks that cannot fail, also in the two functions of ours that only call it.
WITH_SHAKE, SHAKE = "curve448_schemes", re.compile(r"sponge_cursor::|curvesmith::.*::eddsa::numbers::(absorb|finish)$")


def builds(*, full: bool) -> list[Build]:
    return Build.table("parsers", QUICK + MORE if full else QUICK)


def culprits(image: Image) -> set[str]:
    """The functions that reach the panic handler through Rust's runtime alone."""
    callers = defaultdict[int, set[str]](set)
    for address, symbol in image.references:
        if symbol in image.addresses:
            callers[image.addresses[symbol]].add(image.symbol_at(address))
    found, seen, pending = set(), {"can_panic"}, ["can_panic"]
    while pending:
        for caller in callers[image.addresses[pending.pop()]] - seen:
            seen.add(caller)
            if RUNTIME.match(name := demangle(caller)):
                pending.append(caller)
            else:
                found.add(name)
    return found or {"some function"}


def panicking(build: Build, entries: list[str]) -> set[str]:
    image = build.image(entries, "--emit-relocs")
    return culprits(image) if image.can_panic else set()


def panics(build: Build) -> list[str]:
    source = (FIRMWARE / "src/parsers.rs").read_text(encoding="utf-8").partition("entries! {")[2]
    entries = [*OPERATIONS, *(name for name in re.findall(r"^    fn (\w+)", source, re.MULTILINE) if name != PLANTED)]
    found = panicking(build, [entry for entry in entries if entry != WITH_SHAKE])
    found |= {name for name in panicking(build, [WITH_SHAKE]) if build.opt != "z" or not SHAKE.match(name)}
    faults = [f"{build}: {function} can panic" for function in sorted(found)]
    if panicking(build, [PLANTED]) != {PLANTED}:
        faults.append(f"{build}: the check missed a planted panic")
    print(f"{build}: {len(entries)} entry points, {len(faults)} faults", flush=True)
    return faults
