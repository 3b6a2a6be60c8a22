//! OpenSSH's keys, once their base64 is decoded: a public key (RFC 8709), and a secret one (OpenSSH's PROTOCOL.key).
//!
//! Ed25519 keys are read, and others are named. Nothing here looks into a secret.

use crate::Error;
use crate::encoding::algorithm::{Algorithm, DSA, RSA};
use crate::encoding::der::Reader;
use crate::encoding::key_file::KeyFile;

/// The fields that are still to be read (RFC 4251, section 5).
struct Fields<'a>(&'a [u8]);

impl<'a> Fields<'a> {
    fn take(&mut self, length: usize) -> Option<&'a [u8]> {
        self.0.split_off(..length)
    }

    fn number(&mut self) -> Option<u32> {
        self.take(4)?.as_array().copied().map(u32::from_be_bytes)
    }

    #[inline(never)]
    fn string(&mut self) -> Option<&'a [u8]> {
        let length = self.number()?;
        self.take(length.try_into().ok()?)
    }
}

/// Reads a key in either form.
pub fn parse(wanted: Option<Algorithm>, bytes: &[u8]) -> Result<KeyFile<'_>, Error> {
    let (secret, public) = match bytes {
        // The name of a key's type follows its length.
        [0, 0, 0, _, b's' | b'e', ..] => (None, read_public(wanted, bytes)?),
        _ => read_secret(wanted, Fields(bytes.strip_prefix(b"openssh-key-v1\0").ok_or(Error::NoKeyFound)?))?,
    };
    Ok(KeyFile { algorithm: Algorithm::Ed25519, parameters: Reader(&[]), secret, public: Some(public), is_der: false })
}

fn read_public(wanted: Option<Algorithm>, bytes: &[u8]) -> Result<&[u8], Error> {
    let mut fields = Fields(bytes);
    match fields.string() {
        Some(b"ssh-ed25519") => Algorithm::Ed25519.check(wanted)?,
        Some(b"ssh-rsa") => return Err(RSA),
        Some(b"ssh-dss") => return Err(DSA),
        Some([b'e', b'c', b'd', b's', b'a', ..]) => return Algorithm::Ec.check(wanted).and(Err(Error::OpenSshKey)),
        _ => return Err(Error::OpenSshKey),
    };
    let public = fields.string().ok_or(Error::Truncated)?;
    if fields.0.is_empty() { Ok(public) } else { Err(Error::MalformedPem) }
}

fn read_secret(wanted: Option<Algorithm>, mut file: Fields<'_>) -> Result<(Option<&[u8]>, &[u8]), Error> {
    // The cipher, the KDF and its options, the number of keys, and the public key.
    let (Some(cipher), Some(_), Some(_), Some(1), Some(public)) =
        (file.string(), file.string(), file.string(), file.number(), file.string())
    else {
        return Err(Error::OpenSshKey);
    };
    let public = read_public(wanted, public)?;
    if cipher != b"none" {
        return Err(Error::Encrypted);
    }
    let mut fields = Fields(file.string().ok_or(Error::Truncated)?);
    // Two numbers that test a passphrase, the type, the public key, and the seed joined to it. A comment follows.
    let (Some(_), Some(b"ssh-ed25519"), Some(again), Some(pair)) =
        (fields.take(8), fields.string(), fields.string(), fields.string())
    else {
        return Err(Error::MalformedPem);
    };
    match pair.split_at_checked(pair.len() / 2) {
        Some((seed, joined)) if joined == public && again == public => Ok((Some(seed), public)),
        _ => Err(Error::KeyMismatch),
    }
}
