"""Measures the C library and its adapters in the emulator, and rewrites the tables of docs/c.md.

It fails if an adapter is over its limits, or if an operation takes a path that depends on the key or leaves the key on
the stack.
"""

import argparse
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[3] / "benches/mcu"))

import adapters
import overhead
from reference import ROOT
from report import page

PAGE = ROOT / "docs/c.md"
TABLES = {"c": overhead.library, "uecc": adapters.uecc, "tinycrypt": adapters.tinycrypt, "psa": adapters.psa}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--check", action="store_true", help="write nothing, and also hold C's costs against Rust's")
parser.add_argument("--only", nargs="+", choices=TABLES, default=TABLES, help="the tables")
arguments = parser.parse_args()

faults = list(overhead.against_rust()) if arguments.check else []
for name in arguments.only:
    figures, found = TABLES[name]()
    faults += found
    print(figures, flush=True)
    if not arguments.check:
        PAGE.write_text(page(PAGE, {name: figures}), encoding="utf-8")
sys.exit("\n".join(faults) or None)
