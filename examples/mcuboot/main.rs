//! Checks an image that MCUboot's `imgtool sign` made with an Ed25519, P-256 or P-384 key. The part that runs in
//! firmware is `examples/support/src/image.rs`.
//!
//! ```text
//! cargo run --release --all-features --example mcuboot -- verify public.pem signed.bin
//! ```

use curvesmith::curves::{P256, P384};
use curvesmith::{ecdsa::VerifyingKey, ed25519, encoding::CurveId};
use example_support::cli::{self, about};
use example_support::image::{self, Flags, Image, ImageError, Key, Storage};
use sha2::{Sha256, Sha384, Sha512};
use std::fs::File;
use std::io::{ErrorKind, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::ExitCode;

struct OnDisk<'a>(&'a File);

impl Storage for OnDisk<'_> {
    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), ImageError> {
        self.0.seek(SeekFrom::Start(offset.into())).and_then(|_| self.0.read_exact(buffer)).map_err(|error| match error
            .kind()
        {
            ErrorKind::UnexpectedEof => ImageError::Truncated,
            _ => ImageError::Unreadable,
        })
    }
}

/// Verifies with the hash that the image has.
fn verify<K: Key>(key: &K, file: &File) -> Result<Image, ImageError> {
    match image::verify(key, OnDisk(file)) {
        Err(ImageError::OtherHash(32)) => image::verify_with_hash::<K, Sha256>(key, OnDisk(file)),
        Err(ImageError::OtherHash(48)) => image::verify_with_hash::<K, Sha384>(key, OnDisk(file)),
        Err(ImageError::OtherHash(64)) => image::verify_with_hash::<K, Sha512>(key, OnDisk(file)),
        verdict => verdict,
    }
}

fn verify_ed25519(key: &ed25519::VerifyingKey, file: &File) -> Result<Image, ImageError> {
    match verify(key, file) {
        Err(ImageError::Pure) => image::verify_pure(key, OnDisk(file)),
        verdict => verdict,
    }
}

fn describe(image: Image) -> String {
    let Image { version: (major, minor, revision, build), firmware_offset, firmware_length, flags, load_address } =
        image;
    let mut line =
        format!("version {major}.{minor}.{revision}+{build}, {firmware_length} bytes at offset {firmware_offset}");
    if flags != Flags(0) {
        line += &format!(", {flags}");
    }
    if flags.any(Flags::RAM_LOAD | Flags::ROM_FIXED) {
        line += &format!(", load address {load_address:#010x}");
    }
    line
}

fn run(arguments: &[PathBuf]) -> Result<Vec<u8>, String> {
    const USAGE: &str = "usage: mcuboot verify PUBLIC IMAGE";
    let (key_path, path) = match arguments {
        [command, key_path, path] if command == "verify" => (key_path, path),
        [flag] if flag == "--help" || flag == "-h" => return Ok(format!("{USAGE}\n").into()),
        _ => return Err(USAGE.into()),
    };
    let (key, file) = (cli::read_small(key_path)?, &File::open(path).map_err(about(path))?);
    let verdict = match CurveId::from_pem(&key).map_err(about(key_path))? {
        CurveId::ED25519 => ed25519::VerifyingKey::from_pem(key).map(|key| verify_ed25519(&key, file)),
        curve if curve.is::<P256>() => VerifyingKey::<P256>::from_pem(key).map(|key| verify(&key, file)),
        curve if curve.is::<P384>() => VerifyingKey::<P384>::from_pem(key).map(|key| verify(&key, file)),
        curve => {
            return Err(about(key_path)(format!(
                "MCUboot signs on Ed25519, P-256 or P-384, and the key is for {curve}"
            )));
        }
    };
    let image = verdict.map_err(about(key_path))?.map_err(about(path))?;
    Ok(format!("verified: {}\n", describe(image)).into())
}

fn main() -> ExitCode {
    cli::finish("mcuboot", run(&std::env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()))
}
