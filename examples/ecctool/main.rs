//! Keys, signatures and shared secrets in OpenSSL's formats, on Curve25519, Curve448 and every curve that has an object identifier.
//!
//! ```text
//! cargo run --release --all-features --example ecctool -- --help
//! ```

mod command;
mod hash;
mod rfc8410;

use command::{Command, MAX_PEM, Runner};
use curvesmith::curves::*;
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::{ByteArray, Curve, Error, PublicKey, SecretKey, ecdh, encoding::CurveId};
use example_support::cli::{self, about, read_small};
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage, each writing to standard output:
  ecctool generate CURVE                               a secret key, in PKCS#8 PEM
  ecctool public KEY                                   its public key, in SPKI PEM
  ecctool sign [--hash HASH] KEY FILE                  a signature, in DER
  ecctool verify [--hash HASH] PUBLIC FILE SIGNATURE   `verified`, or else it fails
  ecctool derive KEY PEER                              the ECDH secret, in raw bytes
Keys are PEM or DER, or for Ed25519 OpenSSH's.
A signature to verify is DER, or r and s side by side.
HASH is sha1, sha224, sha256, sha384 or sha512, and by default sha256, as in `openssl dgst`.
CURVE may also be x25519 or x448, which derive, or ed25519 or ed448, which sign with no HASH, in raw bytes.";

/// Runs a command with the key file at `path`, whose bytes are `key`.
fn on_curve<C: Curve>(command: Command<'_>, path: &Path, key: &[u8]) -> Result<Vec<u8>, String> {
    let (secret, buffer) = (|| SecretKey::<C>::from_pem(key).map_err(about(path)), &mut [0; MAX_PEM]);
    let output = match command {
        Command::Generate => {
            SecretKey::<C>::random(&mut getrandom::SysRng).and_then(|secret| secret.to_pkcs8_pem(buffer)).map(Vec::from)
        }
        Command::Public => secret()?.public_key().to_public_key_pem(buffer).map(Vec::from),
        Command::Sign { hash, file } => {
            let hash = hash.unwrap_or_default();
            hash.sign(&SigningKey::from(secret()?), &hash.of_file(file)?).map(|signature| signature.to_der().to_vec())
        }
        Command::Verify { hash, file, signature } => {
            let key = VerifyingKey::<C>::from_pem(key).map_err(about(path))?;
            let signature = read_signature(&read_small(signature)?).map_err(about(signature))?;
            key.verify_prehash(&hash.unwrap_or_default().of_file(file)?, &signature).map(|()| "verified\n".into())
        }
        Command::Derive { peer } => {
            let (secret, peer) = (secret()?, PublicKey::from_pem(read_small(peer)?).map_err(about(peer))?);
            Ok(ecdh::diffie_hellman(&secret, &peer).raw_secret_bytes().to_vec())
        }
    };
    output.map_err(|error| error.to_string())
}

/// Reads DER, or else r ‖ s, as COSE, JWS and secure elements give it.
fn read_signature<C: Curve>(bytes: &[u8]) -> Result<Signature<C>, String> {
    let raw = C::SignatureBytes::LEN;
    Signature::from_der(bytes).or_else(|error| match error {
        _ if bytes.len() == raw => Signature::from_slice(bytes).map_err(|error| error.to_string()),
        Error::MalformedDer => Err(format!("{error}: a signature is strict DER, or r and s in {raw} bytes")),
        _ => Err(error.to_string()),
    })
}

macro_rules! curves {
    ($($curve:ty),*) => { &[$((<$curve>::NAME, on_curve::<$curve>)),*] };
}

#[rustfmt::skip]
const CURVES: &[(&str, Runner)] = curves![
    P224, P256, P384, P521, Secp256k1, BrainpoolP256r1, BrainpoolP384r1, BrainpoolP512r1,
    K233, K283, K409, K571, B233, B283, B409, B571,
    legacy::Secp128r1, legacy::Secp160r1, legacy::P192, legacy::K163, legacy::B163, legacy::Sect163r1
];

fn curve_names() -> String {
    CURVES.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
}

fn runner(curve: &str) -> Result<Runner, String> {
    let found = CURVES
        .iter()
        .chain(rfc8410::CURVES)
        .find(|(name, _)| name.eq_ignore_ascii_case(curve))
        .map(|(_, runner)| *runner);
    found.ok_or_else(|| {
        format!("unsupported curve: {curve}\nThe curves are: {} ed25519 x25519 ed448 x448", curve_names())
    })
}

fn run(mut arguments: impl Iterator<Item = OsString>) -> Result<Vec<u8>, String> {
    let (mut hash, mut words) = (None, Vec::new());
    while let Some(argument) = arguments.next() {
        match argument.to_str() {
            Some("--help" | "-h") => return Ok(format!("{USAGE}\nThe curves are: {}\n", curve_names()).into()),
            Some("--hash") => hash = Some(arguments.next().unwrap_or_default().to_string_lossy().parse()?),
            Some(option) if option.starts_with("--") => match option.strip_prefix("--hash=") {
                Some(name) => hash = Some(name.parse()?),
                None => return Err(format!("unknown option {option}\n{USAGE}")),
            },
            _ => words.push(argument),
        }
    }
    let words: Vec<&Path> = words.iter().map(Path::new).collect();
    let [verb, first, ref rest @ ..] = words[..] else { return Err(USAGE.into()) };
    let command = match (verb.to_str(), rest, hash) {
        (Some("generate"), [], None) => {
            let name = first.to_string_lossy();
            return runner(openssl_alias(&name))?(Command::Generate, first, &[]);
        }
        (Some("public"), [], None) => Command::Public,
        (Some("sign"), [file], _) => Command::Sign { hash, file },
        (Some("verify"), [file, signature], _) => Command::Verify { hash, file, signature },
        (Some("derive"), [peer], None) => Command::Derive { peer },
        _ => return Err(USAGE.into()),
    };
    let key = read_small(first)?;
    let curve = CurveId::from_pem(&key).map_err(about(first))?.to_string();
    runner(&curve).map_err(about(first))?(command, first, &key)
}

/// The SEC 2 name of the two curves that OpenSSL calls by their X9.62 names.
fn openssl_alias(name: &str) -> &str {
    match name {
        "prime192v1" => legacy::P192::NAME,
        "prime256v1" => P256::NAME,
        _ => name,
    }
}

fn main() -> ExitCode {
    cli::finish("ecctool", run(std::env::args_os().skip(1)))
}
