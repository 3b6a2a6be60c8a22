"""Draws a chart of cycles against flash, as SVG."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

WIDTH = 720
RULE, FAINT = "#d1d9e0", "#59636e"


@dataclass(frozen=True)
class Series:
    name: str
    colour: str


def text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}"{attributes and " " + attributes}>{words}</text>'


def picture(title: str, height: int, legend: Sequence[Series], parts: list[str]) -> str:
    head = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}"'
        ' role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1f2328">',
        f"<title>{title}</title>",
        f'<rect width="{WIDTH}" height="{height}" rx="6" fill="#ffffff"/>',
        text(16, 26, title, 'font-size="15" font-weight="bold"'),
    ]
    for index, series in enumerate(legend):
        x = 16 + 160 * index
        head += [f'<rect x="{x}" y="42" width="12" height="12" fill="{series.colour}"/>', text(x + 18, 53, series.name)]
    return "\n".join([*head, *parts, "</svg>\n"])


def ticks(values: Sequence[float], mantissas: Sequence[int]) -> list[float]:
    """Round numbers for a logarithmic axis, from the last below the values to the first above them."""
    rounds = [mantissa * 10.0**power for power in range(-1, 4) for mantissa in mantissas]
    low, high = max(r for r in rounds if r < 0.9 * min(values)), min(r for r in rounds if r > 1.1 * max(values))
    return [r for r in rounds if low <= r <= high]


def scatter(title: str, flash_label: str, points: Mapping[Series, Mapping[str, tuple[int, int]]]) -> str:
    """Each build's flash and cycles, on logarithmic axes, with a line through the builds of each library."""
    left, right, top, bottom = 64, WIDTH - 24, 76, 396
    every = [point for builds in points.values() for point in builds.values()]
    kib = ticks([flash / 1024 for flash, _ in every], (1, 2, 3, 4, 6, 8))
    millions = ticks([cycles / 1e6 for _, cycles in every], (1, 2, 3, 5))

    def x(value: float) -> float:
        return left + (right - left) * math.log(value / kib[0], kib[-1] / kib[0])

    def y(value: float) -> float:
        return bottom - (bottom - top) * math.log(value / millions[0], millions[-1] / millions[0])

    middle, end = f'text-anchor="middle" fill="{FAINT}"', f'text-anchor="end" fill="{FAINT}"'
    parts = [text((left + right) / 2, bottom + 40, f"{flash_label}, in KiB (both scales are logarithmic)", middle)]
    turned = text(0, 0, "Millions of emulated cycles", middle)
    parts.append(f'<g transform="translate(22 {(top + bottom) // 2}) rotate(-90)">{turned}</g>')
    for tick in kib:
        parts.append(f'<path d="M{x(tick):.1f} {top}V{bottom}" stroke="{RULE}"/>')
        parts.append(text(x(tick), bottom + 18, f"{tick:g}", middle))
    for tick in millions:
        parts.append(f'<path d="M{left} {y(tick):.1f}H{right}" stroke="{RULE}"/>')
        parts.append(text(left - 8, y(tick) + 4, f"{tick:g}", end))
    for index, (series, builds) in enumerate(points.items()):
        places = sorted((x(flash / 1024), y(cycles / 1e6), name) for name, (flash, cycles) in builds.items())
        line = " ".join(f"{across:.1f},{down:.1f}" for across, down, _ in places)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{series.colour}"/>')
        following = [across for across, _, _ in places[1:]] + [math.inf]
        for (across, down, name), next_across in zip(places, following, strict=True):
            parts.append(f'<circle cx="{across:.1f}" cy="{down:.1f}" r="5" fill="{series.colour}"/>')
            # Neighbours in the legend are neighbours on the chart, so their labels take turns below and above.
            # A label that would run into the next one changes sides.
            label_y = down - 10 if bool(index % 2) != (next_across - across < 20) else down + 19
            parts.append(text(across, label_y, name, f'text-anchor="middle" font-size="11" fill="{series.colour}"'))
    return picture(title, bottom + 54, list(points), parts)
