"""Turns the recorded figures into the tables of the two READMEs and docs/performance.md, and into their charts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import charts
import record
from build import Build
from cases import OPERATIONS
from charts import Series
from cores import CORES
from costs import SCHEMES, STEPPED, Figures
from reference import ROOT

Recorded = Mapping[Build, Figures]

LIBRARIES = {
    "curvesmith": Series("curvesmith", "#0969da"),
    "emill": Series("Emill", "#9a6700"),
    "rustcrypto13": Series("RustCrypto 0.13", "#8250df"),
    "rustcrypto": Series("RustCrypto 0.14", "#6e7781"),
}
# Cycles on an nRF52840, from the README of P256-Cortex-M4.
EMILL_ON_SILICON = {"keygen": 327_000, "sign": 375_000, "verify": 976_000, "ecdh": 906_000}
LEGACY = ("Secp160r1", "Glv174", "K163")
LABELS = {
    **{name: core.label for name, core in CORES.items()},
    **{name: series.name for name, series in LIBRARIES.items()},
    "keygen": "Key generation",
    "sign": "Signing, given a nonce",
    "rfc6979": "Signing by RFC 6979",
    "verify": "Verification",
    "ecdh": "ECDH",
}


def label(name: str) -> str:
    return LABELS.get(name, name)


def setting(build: Build) -> str:
    return {"3": "-O2", "s": "-Os", "z": "smallest"}[build.opt] if build.feature == "emill" else build.opt


def on_m4(library: str, opt: str) -> Build:
    return Build(library, "P256", "m4", opt)


def builds_on_m4(figures: Recorded, library: str) -> list[Build]:
    return [build for build in figures if build == on_m4(library, build.opt)]


def fastest(figures: Recorded, library: str) -> Build:
    return min(builds_on_m4(figures, library), key=lambda build: sum(figures[build][entry] for entry in OPERATIONS))


def thousands(cycles: int) -> str:
    return f"{cycles / 1000:,.0f}"


def table(words: list[str], numbers: list[str], rows: Iterable[list[str]]) -> str:
    """Markdown, with the columns of words on the left and those of numbers aligned to the right."""
    rule = ["---"] * len(words) + ["--:"] * len(numbers)
    return "".join(f"| {' | '.join(row)} |\n" for row in (words + numbers, rule, *rows))


def with_peers(builds: list[Build]) -> list[Build]:
    """For each curve and core, the builds of this crate and then those of its peers."""
    return [
        build
        for place in dict.fromkeys((build.curve, build.cpu) for build in builds)
        for build in builds + record.PEERS
        if (build.curve, build.cpu) == place and build not in record.PEER_SIGNING
    ]


def in_manual(build: Build) -> bool:
    """Whether the build is one that a reader is likely to choose. The others are in this tool's README."""
    slowest_peer = build.feature.startswith("rustcrypto") and build.opt == "z"
    return not (slowest_peer or build.cpu == "m33-named" or build.curve in LEGACY)


def operations_table(figures: Recorded, builds: list[Build]) -> str:
    """A lone curve gets no column."""
    first = 0 if len({build.curve for build in builds}) > 1 else 1
    return table(
        ["Curve", "Core", "Library", "Build"][first:],
        [*map(label, OPERATIONS), "Flash", "Flash, verification alone", "Stack", "Stack, ECDH"],
        (
            [
                *(build.curve, label(build.cpu), label(build.feature), setting(build))[first:],
                *(thousands(figures[build][entry]) for entry in OPERATIONS),
                *(f"{figures[build][size]:,}" for size in ("flash", "verify_flash", "stack", "ecdh_stack")),
            ]
            for build in builds
        ),
    )


def edwards_table(figures: Recorded, builds: list[Build], agreement: str) -> str:
    sizes = {
        "flash": "Flash",
        "verify_flash": "Flash, verification alone",
        "ecdh_flash": f"Flash, {agreement} alone",
        "stack": "Stack",
        "ecdh_stack": f"Stack, {agreement}",
    }
    return table(
        ["Core", "Library", "Build"],
        ["Key generation", "Signing", "Verification", agreement, *sizes.values()],
        (
            [
                *(label(cpu), "dalek 3" if build in record.DALEK else "curvesmith", build.opt),
                *(thousands(figures[build][entry]) for entry in OPERATIONS),
                *(f"{figures[build][size]:,}" for size in sizes),
            ]
            for cpu in dict.fromkeys(build.cpu for build in builds)
            for build in builds
            if build.cpu == cpu
        ),
    )


def signing_table(figures: Recorded) -> str:
    return table(
        ["Library", "opt-level"],
        ["`sign`, in thousands of emulated cycles", "Flash", "Stack", "Given a nonce", "Flash", "Stack"],
        (
            [
                label("curvesmith" if build in record.SIGNING else "rustcrypto") + tables(figures[build]),
                build.opt,
                *(
                    f"{figures[build][entry + size]:,}" if size else thousands(figures[build][entry])
                    for entry in ("sign_message", "sign")
                    for size in ("", "_flash", "_stack")
                ),
            ]
            for build in record.SIGNING + record.PEER_SIGNING
        ),
    )


def steps_table(figures: Figures) -> str:
    return table(
        ["Operation"],
        ["Steps", "Longest step", "Total", "In one call", "Overhead", "Stack"],
        (
            [
                label(entry),
                *(f"{figures[entry + suffix]:,}" for suffix in ("_steps", "_longest", "_total", "")),
                f"{figures[f'{entry}_total'] / figures[entry] - 1:.1%}",
                f"{figures[f'{entry}_stack']:,}",
            ]
            for entry in STEPPED
        ),
    )


def alone_table(figures: Recorded, heading: str, rows: Iterable[tuple[str, Build, str]]) -> str:
    """Entry points that were each linked alone, from a name, a build and an entry point."""
    return table(
        [heading, "Build"],
        ["Thousands of emulated cycles", "Flash", "Stack"],
        (
            [
                *(name, setting(build), thousands(figures[build][entry])),
                *(f"{figures[build][entry + suffix]:,}" for suffix in ("_flash", "_stack")),
            ]
            for name, build, entry in rows
        ),
    )


def bootloader_table(figures: Recorded) -> str:
    ways = {
        "verify": "SEC 1 key, raw signature",
        "verify_der": "Signature in DER",
        "verify_table": "Key as a `comb_table!`",
    }
    rows = [(name, build, entry) for build in record.BOOTLOADER for entry, name in ways.items()]
    rows += [(label(library), on_m4(library, opt), "verify") for library in ("emill", "rustcrypto13") for opt in "sz"]
    return alone_table(figures, "Verification", rows)


def model_table(emill: Figures) -> str:
    return table(
        ["Emill, -O2"],
        ["On an nRF52840", "In this model", "Difference"],
        (
            [label(entry), thousands(real), thousands(emill[entry]), f"{emill[entry] / real - 1:+.1%}"]
            for entry, real in EMILL_ON_SILICON.items()
        ),
    )


def tables(figures: Figures) -> str:
    return f", with {figures['static_ram'] / 1024:.0f} KiB of tables in RAM" if figures["static_ram"] else ""


def headline(figures: Recorded) -> str:
    """The README's table, and what it leaves out."""
    rows = {
        **{f"curvesmith, at opt-level {opt}": on_m4("curvesmith", opt) for opt in "3sz"},
        **{f"Emill's assembly with C, {setting(build)}": build for build in builds_on_m4(figures, "emill")},
        **{
            f"RustCrypto's `p256` {version}, at opt-level {build.opt}{tables(figures[build])}": build
            for version, build in (("0.13", fastest(figures, "rustcrypto13")), ("0.14", fastest(figures, "rustcrypto")))
        },
    }
    entries, signing = ("sign", "verify", "ecdh"), figures[on_m4("signing", "s")]
    main = table(
        ["P-256 on a Cortex-M4, in thousands of emulated cycles"],
        [*map(label, entries), "Flash, in bytes", "Stack", "Stack, ECDH"],
        (
            [
                name,
                *(thousands(figures[build][entry]) for entry in entries),
                *(f"{figures[build][size]:,}" for size in ("flash", "stack", "ecdh_stack")),
            ]
            for name, build in rows.items()
        ),
    )
    return (
        f"{main}\n`sign` also hashes the message and derives the nonce. At opt-level s it takes "
        f"{thousands(signing['sign_message'])} thousand emulated cycles, and\n"
        f"{signing['sign_message_flash'] - signing['sign_flash']:,} more bytes of flash with SHA-256. "
        "Emill's builds for size have tiny memory routines, where ours link the compiler's.\n"
    )


def chart(figures: Recorded, title: str, entries: Sequence[str], flash: str, flash_label: str) -> str:
    """The cycles of some operations together against a figure for flash, in each build of each library."""
    return charts.scatter(
        f"{title} on the Cortex-M4 (lower left is better)",
        flash_label,
        {
            series: {
                setting(build): (figures[build][flash], sum(figures[build][entry] for entry in entries))
                for build in builds_on_m4(figures, library)
            }
            for library, series in LIBRARIES.items()
        },
    )


def page(path: Path, sections: Mapping[str, str]) -> str:
    """Replaces what stands between `<!-- mcu:NAME -->` and `<!-- /mcu -->`."""
    text = path.read_text(encoding="utf-8")
    for name, section in sections.items():
        marked = f"<!-- mcu:{name} -->\n\n{section}\n<!-- /mcu -->"
        text, found = re.subn(rf"<!-- mcu:{name} -->.*?<!-- /mcu -->", marked, text, flags=re.DOTALL)
        if found != 1:
            raise ValueError(f"{path} must have one pair of markers for mcu:{name}")
    return text


def documents() -> dict[Path, str]:
    version, figures = record.load()
    p256, others = with_peers(record.P256), with_peers(record.OTHER_CURVES)
    sections = {
        "compiler": f"The emulated figures are for {version}.\n",
        "p256": operations_table(figures, list(filter(in_manual, p256))),
        "curves": operations_table(figures, list(filter(in_manual, others))),
        "curve25519": edwards_table(figures, record.CURVE25519 + record.DALEK, "X25519"),
        "curve448": edwards_table(figures, record.CURVE448, "X448"),
        "signing": signing_table(figures),
        "steps": steps_table(figures[record.STEPS]),
        "bootloader": bootloader_table(figures),
        "schemes": alone_table(
            figures, "Operation", ((name, record.SCHEMES, entry) for entry, name in SCHEMES.items())
        ),
    }
    details = {
        "further": operations_table(figures, [build for build in p256 + others if not in_manual(build)]),
        "model": model_table(figures[on_m4("emill", "3")]),
    }
    readme, performance, own = ROOT / "README.md", ROOT / "docs/performance.md", ROOT / "benches/mcu/README.md"
    return {
        readme: page(readme, {"headline": headline(figures)}),
        performance: page(performance, sections),
        own: page(own, details),
        ROOT / "docs/cycles.svg": chart(
            figures, "P-256: make a key, sign, verify and agree", OPERATIONS, "flash", "Flash for all four"
        ),
        ROOT / "docs/verification.svg": chart(
            figures, "Verifying a P-256 signature", ["verify"], "verify_flash", "Flash for verification alone"
        ),
    }


def update(*, write: bool) -> list[str]:
    """Writes the pages and the charts, or else names those that differ from the figures."""
    texts = documents()
    if write:
        for path, text in texts.items():
            path.write_text(text, encoding="utf-8")
    return [
        f"{path.relative_to(ROOT)} differs from {record.FILE.name}: run `python3 benches/mcu report`"
        for path, text in texts.items()
        if path.read_text(encoding="utf-8") != text
    ]
