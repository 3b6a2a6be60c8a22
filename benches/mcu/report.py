"""Turns the recorded figures into the tables of docs/performance.md and the chart docs/cycles.svg."""

import re
from collections.abc import Iterable, Mapping

import record
from build import Build
from cases import OPERATIONS
from costs import STEPPED, Figures
from reference import ROOT

Recorded = Mapping[Build, Figures]

PAGE, CHART = ROOT / "docs/performance.md", ROOT / "docs/cycles.svg"
LABELS = {
    "m4": "Cortex-M4",
    "m0": "Cortex-M0+",
    "rv32": "RV32IMAC",
    "emill": "p256-cortex-m4-sys",
    "rustcrypto": "RustCrypto",
    "keygen": "Key generation",
    "sign": "Signing",
    "rfc6979": "Signing by RFC 6979",
    "verify": "Verification",
    "ecdh": "ECDH",
    "verify_table": "Key as a `comb_table!`",
    "verify_der": "Signature in DER",
}
COLOURS = {"curvesmith": "#0969da", "emill": "#bf8700", "rustcrypto": "#8c959f"}


def label(name: str) -> str:
    return LABELS.get(name, name)


def thousands(cycles: int) -> str:
    return f"{cycles / 1000:,.0f}"


def table(words: list[str], numbers: list[str], rows: Iterable[list[str]]) -> str:
    """Markdown, with the columns of words on the left and those of numbers aligned to the right."""
    rule = ["---"] * len(words) + ["--:"] * len(numbers)
    return "".join(f"| {' | '.join(row)} |\n" for row in (words + numbers, rule, *rows))


def operations_table(figures: Recorded, builds: list[Build]) -> str:
    """For each curve and core, the builds of this crate and then those of its peers."""
    places = dict.fromkeys((build.curve, build.cpu) for build in builds)
    return table(
        ["Curve", "Core", "Library", "opt-level"],
        [*map(label, OPERATIONS), "Flash", "Flash, verification alone", "Stack"],
        (
            [
                *(build.curve, label(build.cpu), label(build.feature), build.opt),
                *(thousands(figures[build][entry]) for entry in OPERATIONS),
                *(f"{figures[build][size]:,}" for size in ("flash", "verify_flash", "stack")),
            ]
            for place in places
            for build in builds + record.PEERS
            if (build.curve, build.cpu) == place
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


def bootloader_table(figures: Recorded) -> str:
    return table(
        ["Verification", "opt-level"],
        ["Thousands of cycles", "Flash", "Stack"],
        (
            [
                *("SEC 1 key, raw signature" if entry == "verify" else label(entry), build.opt),
                thousands(figures[build][entry]),
                *(f"{figures[build][entry + suffix]:,}" for suffix in ("_flash", "_stack")),
            ]
            for build in record.BOOTLOADER
            for entry in ("verify", "verify_der", "verify_table")
        ),
    )


def chart(figures: Recorded) -> str:
    """P-256 on the Cortex-M4: bars for each operation, on one linear scale. Each library is at its fastest."""
    on_m4 = [build for build in figures if (build.curve, build.cpu) == ("P256", "m4")]
    bars = {
        library: min((figures[build] for build in on_m4 if build.feature == library), key=lambda one: one["ecdh"])
        for library in COLOURS
    }
    width, left, top, pitch, group = 720, 130, 72, 18, 68
    height = top + group * len(OPERATIONS)
    scale = (width - left - 60) / max(bars[library][entry] for library in bars for entry in OPERATIONS)
    title = "P-256 on the Cortex-M4, in thousands of emulated cycles (shorter is faster)"
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        ' role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">',
        f"<title>{title}</title>",
        f'<rect width="{width}" height="{height}" rx="6" fill="#ffffff"/>',
        f'<text x="16" y="26" font-size="15" font-weight="bold">{title}</text>',
    ]
    for x, (library, colour) in zip((left, left + 115, left + 355), COLOURS.items(), strict=True):
        name = label(library) + (" (assembly)" if library == "emill" else "")
        parts.append(f'<rect x="{x}" y="42" width="12" height="12" fill="{colour}"/>')
        parts.append(f'<text x="{x + 18}" y="53">{name}</text>')
    for row, entry in enumerate(OPERATIONS):
        parts.append(f'<text x="16" y="{top + group * row + pitch + 12}">{label(entry)}</text>')
        for index, (library, colour) in enumerate(COLOURS.items()):
            cycles, y = bars[library][entry], top + group * row + pitch * index
            parts.append(f'<rect x="{left}" y="{y}" width="{cycles * scale:.1f}" height="15" fill="{colour}"/>')
            parts.append(f'<text x="{left + cycles * scale + 6:.1f}" y="{y + 12}">{thousands(cycles)}</text>')
    return "\n".join([*parts, "</svg>\n"])


def page(text: str, version: str, figures: Recorded) -> str:
    """Replaces what stands between `<!-- mcu:NAME -->` and `<!-- /mcu -->`."""
    sections = {
        "compiler": f"The emulated figures are for {version}.\n",
        "p256": operations_table(figures, record.P256),
        "curves": operations_table(figures, record.OTHER_CURVES),
        "steps": steps_table(figures[record.STEPS]),
        "bootloader": bootloader_table(figures),
    }
    for name, section in sections.items():
        marked = f"<!-- mcu:{name} -->\n\n{section}\n<!-- /mcu -->"
        text, found = re.subn(rf"<!-- mcu:{name} -->.*?<!-- /mcu -->", marked, text, flags=re.DOTALL)
        if found != 1:
            raise ValueError(f"{PAGE} must have one pair of markers for mcu:{name}")
    return text


def update(*, write: bool) -> list[str]:
    """Writes the page and the chart, or else names those that differ from the figures."""
    version, figures = record.load()
    texts = {PAGE: page(PAGE.read_text(encoding="utf-8"), version, figures), CHART: chart(figures)}
    if write:
        for path, text in texts.items():
            path.write_text(text, encoding="utf-8")
    return [
        f"{path.relative_to(ROOT)} differs from {record.FILE.name}: run `python3 benches/mcu report`"
        for path, text in texts.items()
        if path.read_text(encoding="utf-8") != text
    ]
