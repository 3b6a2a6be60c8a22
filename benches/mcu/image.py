"""A linked firmware image: its contents, its size and its functions."""

import bisect
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.relocation import RelocationSection
from elftools.elf.sections import SymbolTableSection


def demangle(symbol: str) -> str:
    return re.sub(r"::h\w{16}$", "", subprocess.check_output(["c++filt", symbol], text=True).strip())


class Image:
    def __init__(self, cpu: str, path: Path) -> None:
        self.cpu = cpu
        with path.open("rb") as file:
            elf = ELFFile(file)
            loaded = [one for one in elf.iter_sections() if one["sh_flags"] & SH_FLAGS.SHF_ALLOC and one["sh_size"]]
            self.sections: dict[int, bytes] = {one["sh_addr"]: one.data() for one in loaded}
            self.flash: int = sum(one["sh_size"] for one in loaded if one["sh_type"] != "SHT_NOBITS")
            self.static_ram: int = sum(one["sh_size"] for one in loaded if one["sh_flags"] & SH_FLAGS.SHF_WRITE)
            table = elf.get_section_by_name(".symtab")
            assert isinstance(table, SymbolTableSection)
            symbols = [(one["st_value"] & ~1, one.name, one["st_info"]["type"]) for one in table.iter_symbols()]
            # Each place in the code that names a symbol, if the linker kept its relocations.
            self.references = [
                (relocation["r_offset"], symbols[relocation["r_info_sym"]][1])
                for one in elf.iter_sections()
                if isinstance(one, RelocationSection) and one.name.endswith(".text")
                for relocation in one.iter_relocations()
            ]
        self.text_start = min(self.sections)
        self.text_end = self.text_start + len(self.sections[self.text_start])
        self.functions: list[tuple[int, str]] = sorted((at, name) for at, name, kind in symbols if kind == "STT_FUNC")
        self.addresses = {name: at for at, name in self.functions}
        # Arm's mapping symbols: $t opens Thumb code, and $d a literal pool.
        self.marks = sorted(
            (at, name[:2]) for at, name, _ in symbols if name[:2] in ("$t", "$d") and at < self.text_end
        )

    @property
    def can_panic(self) -> bool:
        return "can_panic" in self.addresses

    def code(self, address: int, size: int) -> bytes:
        offset = address - self.text_start
        return self.sections[self.text_start][offset : offset + size]

    def symbol_at(self, address: int) -> str:
        return self.functions[bisect.bisect(self.functions, address, key=lambda function: function[0]) - 1][1]

    def thumb_code(self) -> Iterator[tuple[int, bytes]]:
        """Each run of Thumb instructions, with its address."""
        ends = [at for at, _ in self.marks[1:]] + [self.text_end]
        for (start, kind), end in zip(self.marks, ends, strict=True):
            if kind == "$t":
                yield start, self.code(start, end - start)
