"""Prints the folder of Mbed TLS's source, which Cargo fetches as part of a crate."""

import json
import subprocess
from pathlib import Path

CRATE = "mbedtls-rs-sys"
command = ["cargo", "metadata", "--locked", "--format-version=1", "--filter-platform=thumbv6m-none-eabi"]
metadata = json.loads(subprocess.check_output([*command, f"--features={CRATE}"], cwd=Path(__file__).parent))
print(next(Path(one["manifest_path"]).with_name("mbedtls") for one in metadata["packages"] if one["name"] == CRATE))
