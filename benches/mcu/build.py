"""Compiles the package in firmware/ for a core, and links images from it. Its output goes to target/mcu."""

import fcntl
import functools
import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import emill
from cases import Cases
from cores import CORES, SETTINGS
from image import Image
from reference import CURVES, ROOT

FIRMWARE = Path(__file__).resolve().with_name("firmware")
# The files that the firmware takes from elsewhere.
BORROWED = (
    ROOT / "examples/support/src/gate.rs",
    FIRMWARE.with_name("entries") / "src/lib.rs",
    ROOT / "examples/spake2plus/protocol.rs",
)
OUTPUT = ROOT / "target/mcu"
PEER_TYPES = {
    "rustcrypto": {"P256": "p256::NistP256", "P384": "p384::NistP384", "Secp256k1": "k256::Secp256k1"},
    "rustcrypto_signing": {"P256": "p256::NistP256"},
    "rustcrypto13": {"P256": "p256_13::NistP256"},
}
# Curve25519 and Curve448 have entry points of their own. These features have them, in the place of the others'.
ON_EDWARDS = {
    "Curve25519": {
        "curvesmith": "curve25519",
        "secrets": "secrets25519",
        "hardened": "hardened25519",
        "dalek": "dalek",
    },
    "Curve448": {"curvesmith": "curve448", "secrets": "secrets448", "hardened": "hardened448"},
}
# Sets of features that can be built together, and that reach all of the firmware between them.
LINTED = (
    ("secrets", "parsers", "bootloader", "signing", "hardened"),
    *((feature,) for feature in ("curvesmith", "secrets25519", "hardened25519", "dalek", "rustcrypto13")),
    ("rustcrypto_signing", "tables"),
    ("scheme_secrets",),
    ("secrets448", "hardened448"),
)

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")


class BuildError(Exception):
    """The firmware does not compile or link."""


def in_parallel(work: Callable[[Job], Outcome], jobs: Iterable[Job]) -> Iterator[Outcome]:
    """The outcomes, in the order of the jobs."""
    with ProcessPoolExecutor() as pool:
        yield from pool.map(work, jobs)


@functools.cache
def linker() -> Path:
    return (
        Path(subprocess.check_output(["rustc", "--print", "target-libdir"], text=True).strip()).parent / "bin/rust-lld"
    )


def run(command: list[str], settings: dict[str, str], what: object) -> None:
    done = subprocess.run(command, cwd=FIRMWARE, env=os.environ | settings, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"{done.stderr}{what} does not build")


def link_file(code: Path, entries: Iterable[str], output: Path, *options: str) -> None:
    """Links what the entry points reach in an archive or an object file, and nothing else."""
    entries = sorted(entries)
    roots = [f"--entry={entries[0]}", *(f"--undefined={entry}" for entry in entries)]
    command = [str(linker()), "-flavor", "gnu", "--script=link.ld", "--gc-sections", *roots, *options]
    run([*command, str(code), "-o", str(output)], {}, code)


def link(cpu: str, code: Path, entries: Collection[str], *options: str) -> Image:
    with tempfile.TemporaryDirectory() as name:
        link_file(code, entries, Path(name, "image"), *options)
        image = Image(cpu, Path(name, "image"))
    if missing := set(entries) - set(image.addresses):
        raise BuildError(f"{code} lacks {', '.join(sorted(missing))}")
    return image


def lint() -> list[str]:
    """Runs Clippy on every module of the firmware, and raises `BuildError` at a warning."""
    directory = OUTPUT / "lint"
    directory.mkdir(parents=True, exist_ok=True)
    command = ["cargo", "clippy", "--locked", f"--target={CORES['m4'].target}", f"--target-dir={directory}"]
    for features in LINTED:
        (directory / "curve.rs").write_text(Build.of(features[0], "P256", "m4", "s").curve_source())
        settings = {"FIRMWARE_CURVE": str(directory / "curve.rs")}
        run([*command, f"--features={','.join(features)}", "--", "-Dwarnings"], settings, features)
    return []


@functools.cache
def sources_digest() -> str:
    """Changes with the compiler, the crate or the firmware."""
    digest = hashlib.sha256(subprocess.check_output(["rustc", "--version"]) + os.getenv("RUSTFLAGS", "").encode())
    manifests = [ROOT / "Cargo.toml", ROOT / "build.rs", FIRMWARE / "Cargo.toml", FIRMWARE / "Cargo.lock"]
    for path in sorted([*manifests, *(ROOT / "src").rglob("*"), *(FIRMWARE / "src").rglob("*"), *BORROWED]):
        if path.is_file():
            digest.update(str(path).encode() + path.read_bytes())
    return digest.hexdigest()


@dataclass(frozen=True)
class Build:
    feature: str
    """The feature of firmware/Cargo.toml that chooses the library and the entry points, or "emill"."""
    curve: str
    cpu: str
    opt: str
    """A key of `SETTINGS`."""

    @classmethod
    def of(cls, feature: str, curve: str, cpu: str, opt: str) -> "Build":
        """Curve25519 or Curve448 implies its own form of the feature, and such a feature implies its curve."""
        for name, features in ON_EDWARDS.items():
            if feature in features.values():
                return cls(feature, name, cpu, opt)
        if curve in CURVES:
            return cls(feature, curve, cpu, opt)
        if feature not in ON_EDWARDS[curve]:
            raise BuildError(f"{feature} has no {curve}")
        return cls(ON_EDWARDS[curve][feature], curve, cpu, opt)

    @classmethod
    def table(cls, feature: str, text: str) -> list["Build"]:
        """Reads lines of a core, a setting and some curves."""
        rows = [line.split() for line in text.splitlines() if line.strip()]
        return [cls.of(feature, curve, cpu, opt) for cpu, opt, *curves in rows for curve in curves]

    def __str__(self) -> str:
        return f"{self.feature} {self.curve} {self.cpu} {self.opt}"

    def curve_source(self) -> str:
        """What firmware/src/sec1.rs includes. A curve that `curve!` does not declare has entry points of its own."""
        if self.curve not in CURVES:
            return ""
        curve = CURVES[self.curve]
        rust_type = PEER_TYPES[self.feature].get(self.curve) if self.feature in PEER_TYPES else curve.rust_type
        if rust_type is None:
            raise BuildError(f"{self.feature} has no {self.curve}")
        return (
            f"pub type C = {rust_type};\n"
            f"pub const FIELD: usize = {curve.field_bytes};\n"
            f"pub const ORDER: usize = {curve.order_bytes};\n"
            f"pub const KEY: &[u8] = &{list(curve.sec1(Cases(curve).peer))};\n"
        )

    def archive(self) -> Path:
        """The static library. Cargo keeps only the last one, so each is copied, and kept until its sources change."""
        directory, source = OUTPUT / f"{self.cpu}-{self.opt}", self.curve_source()
        archive = directory / f"{self.feature}-{self.curve}.a"
        stamp, inputs = (
            archive.with_suffix(".inputs"),
            f"{sources_digest()} {CORES[self.cpu]} {SETTINGS[self.opt]}\n{source}",
        )
        directory.mkdir(parents=True, exist_ok=True)
        with (directory / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not stamp.exists() or stamp.read_text() != inputs:
                (directory / "curve.rs").write_text(source)
                self.compile(directory)
                shutil.copy(directory / CORES[self.cpu].target / "release/libfirmware.a", archive)
                stamp.write_text(inputs)
        return archive

    def compile(self, directory: Path) -> None:
        core, family = CORES[self.cpu], CURVES[self.curve].family.lower() if self.curve in CURVES else ""
        features = [self.feature, family] if family in ("glv", "koblitz") else [self.feature]
        if self.feature in ("rustcrypto", "rustcrypto_signing") and self.opt == "3":
            features.append("tables")
        command = ["cargo", "build", "--release", f"--target={core.target}", f"--target-dir={directory}"]
        command += [f"--config=profile.release.{key}={value}" for key, value in SETTINGS[self.opt].items()]
        settings = {"FIRMWARE_CURVE": str(directory / "curve.rs")}
        if core.flags:
            settings["RUSTFLAGS"] = f"{os.getenv('RUSTFLAGS', '')} {core.flags}"
        run([*command, f"--features={','.join(features)}"], settings, self)

    def c_object(self, entries: Collection[str], directory: Path) -> Path:
        if (self.curve, self.cpu) != ("P256", "m4") or self.opt not in emill.OPTIONS:
            raise BuildError("emill has only P256, for the m4, at 3, s and z")
        run(emill.command(FIRMWARE, self.opt, entries, directory / "emill.o"), {}, self)
        return directory / "emill.o"

    def image(self, entries: Collection[str], *options: str) -> Image:
        with tempfile.TemporaryDirectory() as name:
            code = self.c_object(entries, Path(name)) if self.feature == "emill" else self.archive()
            return link(self.cpu, code, entries, *options)
