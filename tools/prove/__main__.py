"""Proves facts about the machine code of a linked image, for all inputs. See docs/proofs.md."""

import argparse
import sys
from pathlib import Path
from types import ModuleType

sys.path[0] = str(Path(__file__).resolve().parent.parent)  # This folder is a package, whatever the working directory.

try:
    from prove import kernels, secrets
    from prove.image import BadImage
except ModuleNotFoundError as missing:
    requirements = Path(__file__).with_name("requirements.txt")
    print(f"prove: Python has no module `{missing.name}`: run `pip install -r {requirements}`", file=sys.stderr)
    sys.exit(2)

COMMANDS: dict[str, ModuleType] = {"kernels": kernels, "secrets": secrets}


def main() -> int:
    """Exits with 0 if the claim holds, with 1 if it was not shown, and with 2 if the input cannot be used."""
    parser = argparse.ArgumentParser(prog="prove", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    # Each command's module has `configure(parser)` and `run(options) -> int`, and its docstring is its help.
    for name, module in COMMANDS.items():
        command = commands.add_parser(name, help=(module.__doc__ or "").split("\n")[0], description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    options = parser.parse_args()
    try:
        return int(options.run(options))
    except BadImage as error:
        print(f"prove: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
