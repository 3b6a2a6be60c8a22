//! The commands on the curves of RFC 8410, whose signatures and secrets are those of `openssl pkeyutl`.

use crate::command::{Command, MAX_PEM, Runner};
use crate::hash::in_pieces;
use curvesmith::eddsa::{HasDefaultHash, Signature, SigningKey, VerifyingKey};
use curvesmith::xdh::{self, PublicKey, SecretKey};
use curvesmith::{ed448::Ed448, ed25519::Ed25519, x448::X448, x25519::X25519};
use example_support::cli::{about, read_small};
use getrandom::SysRng;
use std::fs::{self, File};
use std::path::Path;

pub const CURVES: &[(&str, Runner)] = &[
    ("ed25519", on_eddsa::<Ed25519>),
    ("x25519", on_xdh::<X25519>),
    ("ed448", on_eddsa::<Ed448>),
    ("x448", on_xdh::<X448>),
];

fn on_eddsa<S: HasDefaultHash>(command: Command<'_>, path: &Path, key: &[u8]) -> Result<Vec<u8>, String> {
    let (secret, buffer) = (|| SigningKey::<S>::from_pem(key).map_err(about(path)), &mut [0; MAX_PEM]);
    let output = match command {
        Command::Generate => {
            SigningKey::<S>::random(&mut SysRng).and_then(|key| key.to_pkcs8_pem(buffer)).map(Vec::from)
        }
        Command::Public => secret()?.verifying_key().to_public_key_pem(buffer).map(Vec::from),
        // Signing hashes the message twice, and the file may be a pipe, so it is read into memory.
        Command::Sign { hash: None, file } => {
            Ok(secret()?.sign(&fs::read(file).map_err(about(file))?).to_bytes().as_ref().into())
        }
        Command::Verify { hash: None, file, signature } => {
            let key = VerifyingKey::<S>::from_pem(key).map_err(about(path))?;
            let mut stream =
                key.verify_stream(&Signature::from_slice(&read_small(signature)?).map_err(about(signature))?);
            File::open(file).and_then(|file| in_pieces(file, |piece| stream.update(piece))).map_err(about(file))?;
            stream.finish().map(|()| "verified\n".into())
        }
        Command::Sign { .. } | Command::Verify { .. } => {
            return Err("EdDSA has its own hash: leave out --hash".into());
        }
        Command::Derive { .. } => {
            return Err(about(path)("an EdDSA key only signs: derive with an X25519 or X448 key"));
        }
    };
    output.map_err(|error| error.to_string())
}

fn on_xdh<S: xdh::Suite>(command: Command<'_>, path: &Path, key: &[u8]) -> Result<Vec<u8>, String> {
    let (secret, buffer) = (|| SecretKey::<S>::from_pem(key).map_err(about(path)), &mut [0; MAX_PEM]);
    let output = match command {
        Command::Generate => {
            SecretKey::<S>::random(&mut SysRng).and_then(|key| key.to_pkcs8_pem(buffer)).map(Vec::from)
        }
        Command::Public => secret()?.public_key().to_public_key_pem(buffer).map(Vec::from),
        Command::Derive { peer } => {
            let (secret, peer) = (secret()?, PublicKey::from_pem(read_small(peer)?).map_err(about(peer))?);
            xdh::diffie_hellman(&secret, &peer).map(|shared| shared.raw_secret_bytes().into())
        }
        Command::Sign { .. } | Command::Verify { .. } => {
            return Err(about(path)("this key only derives: sign with an Ed25519 or Ed448 key"));
        }
    };
    output.map_err(|error| error.to_string())
}
