//! The hash that `--hash` chooses.

use curvesmith::ecdsa::{Signature, SigningKey};
use curvesmith::{Curve, Error, digest::Digest};
use example_support::cli::about;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::str::FromStr;

#[derive(Clone, Copy, Default)]
pub enum Hash {
    Sha1,
    Sha224,
    #[default]
    Sha256,
    Sha384,
    Sha512,
}

/// Evaluates an expression with the type `$type` standing for the hash.
macro_rules! with_hash {
    ($hash:expr, $type:ident => $body:expr) => {
        with_hash!($hash, $type => $body, sha1::Sha1, sha2::Sha224, sha2::Sha256, sha2::Sha384, sha2::Sha512)
    };
    ($hash:expr, $type:ident => $body:expr, $($package:ident::$name:ident),*) => {
        match $hash {
            $(Hash::$name => {
                type $type = $package::$name;
                $body
            })*
        }
    };
}

impl Hash {
    /// Hashes a file as a stream.
    pub fn of_file(self, path: &Path) -> Result<Vec<u8>, String> {
        File::open(path).and_then(|file| with_hash!(self, D => stream::<D>(file))).map_err(about(path))
    }

    /// Signs a digest, with the same hash in RFC 6979.
    pub fn sign<C: Curve>(self, key: &SigningKey<C>, digest: &[u8]) -> Result<Signature<C>, Error> {
        with_hash!(self, D => key.sign_prehash_with_hash::<D>(digest, None))
    }
}

fn stream<D: Digest>(file: File) -> io::Result<Vec<u8>> {
    let mut hash = D::new();
    in_pieces(file, |piece| hash.update(piece)).map(|()| hash.finalize().to_vec())
}

/// Gives a file of any size to `take`.
pub fn in_pieces(file: File, mut take: impl FnMut(&[u8])) -> io::Result<()> {
    let mut reader = BufReader::with_capacity(1 << 16, file);
    while let piece @ [_, ..] = reader.fill_buf()? {
        take(piece);
        let length = piece.len();
        reader.consume(length);
    }
    Ok(())
}

impl FromStr for Hash {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Ok(match name.to_ascii_lowercase().replace('-', "").as_str() {
            "sha1" => Self::Sha1,
            "sha224" => Self::Sha224,
            "sha256" => Self::Sha256,
            "sha384" => Self::Sha384,
            "sha512" => Self::Sha512,
            _ => return Err(format!("unknown hash `{name}`: choose sha1, sha224, sha256, sha384 or sha512")),
        })
    }
}
