"""Fails if an import in the library points upwards, or if the modules of one folder import each other in a circle.

A name that a module re-exports counts as that of the module which defines it. A folder's own `mod.rs` is in no circle.
"""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]
# Of `mul`, the protocols may import this alone.
ENTRY = ("mul", "entry")


def code(path: Path) -> str:
    """A file without its comments and its unit tests."""
    return re.sub(r"//.*", "", path.read_text()).partition("#[cfg(test)]\nmod tests {")[0]


def flatten(tree: str) -> Iterator[Module]:
    """The paths of a `use` tree."""
    while group := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        paths = ",".join(group[1] + name.strip() for name in group[2].split(",") if name.strip())
        tree = tree[: group.start()] + paths + tree[group.end() :]
    for path in tree.split(","):
        yield tuple(name for name in path.strip().partition(" as ")[0].split("::") if name != "self")


class Library:
    def __init__(self, root: Path) -> None:
        self.sources = {
            tuple(name for name in path.relative_to(root).with_suffix("").parts if name not in ("mod", "lib")): code(
                path
            )
            for path in root.rglob("*.rs")
            if path.name != "tests.rs"
        }
        self.layers = [*re.findall(r"^(?:pub )?mod (\w+);", self.sources[()], re.MULTILINE), "private"]

    def absolute(self, module: Module, path: Module) -> Module:
        """A path as `module` wrote it, from the crate's root. It is empty if it leaves the crate."""
        if path[:1] == ("crate",):
            return path[1:]
        if path[:1] == ("super",):
            return self.absolute(module[:-1], path[1:]) or module[:-1] + path[1:]
        return module + path if module + path[:1] in self.sources and path else ()

    def uses(self, module: Module, prefix: str = "") -> Iterator[Module]:
        for tree in re.findall(rf"{prefix}\buse ([^;$]+);", self.sources[module]):
            yield from filter(None, (self.absolute(module, path) for path in flatten(tree)))

    def home(self, path: Module, *, through_entry: bool) -> Module:
        """The module that defines what a path names."""
        module = next(path[:end] for end in range(len(path), -1, -1) if path[:end] in self.sources)
        if module != path and (through_entry or module != ENTRY):
            for export in self.uses(module, r"pub(?:\(\w+\))? "):
                if export[-1] == path[len(module)]:
                    return self.home(export + path[len(module) + 1 :], through_entry=through_entry)
        return module

    def imports(self, module: Module) -> set[Module]:
        inline = re.findall(r"(?<![$\w:])((?:crate|super)(?:::\w+)+)(?!\w|::[\w{])", self.sources[module])
        paths = [*self.uses(module), *(self.absolute(module, tuple(path.split("::"))) for path in inline)]
        return {self.home(path, through_entry=False) for path in paths} - {()}

    def faults(self) -> Iterator[str]:
        siblings: dict[Module, set[Module]] = defaultdict(set)
        for module in filter(None, self.sources):
            for imported in self.imports(module):
                upwards = self.layers.index(imported[0]) > self.layers.index(module[0])
                if upwards or (module[0] == "protocols" and imported[0] == "mul" and imported != ENTRY):
                    yield f"{'::'.join(module)} may not import {'::'.join(imported)}"
                fork = next((i for i, (a, b) in enumerate(zip(module, imported, strict=False)) if a != b), None)
                if fork:
                    siblings[module[: fork + 1]].add(imported[: fork + 1])
        try:
            graphlib.TopologicalSorter(siblings).prepare()
        except graphlib.CycleError as circle:
            yield "a circle of imports: " + " <- ".join("::".join(module) for module in circle.args[1])


if __name__ == "__main__":
    sys.exit("\n".join(sorted(Library(Path(sys.argv[1])).faults())) or None)
