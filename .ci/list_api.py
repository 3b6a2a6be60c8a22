"""Prints the crate's public API, one declaration to a line, as rustdoc shows it with all features."""

import html
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

PAGES = Path("target/doc/curvesmith")
DECLARATION = re.compile(
    r'<pre class="rust item-decl">(.*?)</pre>|<h([34]) class="code-header">(.*?)</h[34]>',
    re.DOTALL,
)
# What follows these on a page is the same for every type, or is listed under the type itself.
END = re.compile(r'<h2 id="(?:blanket-implementations|implementors|foreign-impls)"')


def text(markup: str) -> str:
    """The code in a piece of HTML, on one line."""
    markup = re.sub(r'<summary class="hideme">.*?</summary>|<a href="#" class="tooltip".*?</a>', "", markup)
    plain = html.unescape(re.sub(r"<[^>]+>", "", markup.replace("<div", " <div")))
    return " ".join(plain.split())


def declarations(page: Path) -> Iterator[str]:
    """An item, its own members, and the traits that it implements."""
    own, _, rest = END.split(page.read_text())[0].partition('<h2 id="trait-implementations"')
    own = own.partition('<h2 id="deref-methods')[0]
    traits, _, automatic = rest.partition('<h2 id="synthetic-implementations"')
    for item, level, header in DECLARATION.findall(own):
        if page.name.startswith("macro."):
            yield text(item).split("{")[0].strip()
        elif item or not page.name.startswith(("trait.", "enum.")):
            yield "  " * (level == "4") + text(item or header)
    yield from (text(header) for _, level, header in DECLARATION.findall(traits) if level == "3")
    yield from (f"auto {name}" for name in ("Send", "Sync") if f'id="impl-{name}-for' in automatic)


def main() -> None:
    shutil.rmtree(PAGES, ignore_errors=True)
    subprocess.run(["cargo", "doc", "--quiet", "--no-deps", "--all-features"], check=True)
    items = re.findall(r'<li><a href="([^"#]+\.html)">([\w:]+)</a>', (PAGES / "all.html").read_text())
    for path, link in sorted((path, link) for link, path in items):
        print(path)
        for line in declarations(PAGES / link):
            print(f"  {line}")
    for export in re.findall(r'<dt id="reexport\.[^>]*><code>(.*?)</code>', (PAGES / "index.html").read_text()):
        print(text(export))


if __name__ == "__main__":
    main()
