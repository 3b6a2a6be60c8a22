//! Version 4 key packets (RFC 9580, 5.5), and their fingerprints.

use crate::crypto::hash::Hash;
use crate::error::{Error, Result};
use crate::wire::bytes::{Reader, Sink, put, put_mpi};
use crate::wire::packet::{Packet, read_version, tag};
use openpgp_curves::{Curve, Purpose};

const ECDH: u8 = 18;
const X25519: u8 = 25;
const ED25519: u8 = 27;

/// The SHA-1 digest that names a key.
pub type Fingerprint = [u8; 20];

/// A view of a key packet.
#[derive(Clone, Copy)]
pub struct Key<'a> {
    pub created: u32,
    pub curve: Curve,
    pub purpose: Purpose,
    pub point: &'a [u8],
    /// The hash and the key wrap of an ECDH key.
    pub kdf: &'a [u8],
    pub fingerprint: Fingerprint,
    /// All of the public part.
    pub public: &'a [u8],
    /// What follows it in a secret key's packet.
    pub secret: &'a [u8],
}

impl<'a> Key<'a> {
    pub fn parse(packet: Packet<'a>) -> Result<Self> {
        let mut reader = Reader(packet.body);
        read_version(&mut reader)?;
        let (created, algorithm) = (reader.u32()?, reader.byte()?);
        let purpose = purpose_of(algorithm)?;
        let oid = if matches!(algorithm, X25519 | ED25519) { &[] } else { reader.short_field()? };
        let is_named = |curve: &&Curve| curve.oid(purpose) == oid && curve.algorithm(purpose) == algorithm;
        let curve = *Curve::ALL.iter().find(is_named).ok_or(Error::UnknownCurve)?;
        let point = read_number(curve, &mut reader)?;
        let kdf = if algorithm == ECDH { reader.short_field()? } else { &[] };
        if matches!(packet.tag, tag::PUBLIC_KEY | tag::PUBLIC_SUBKEY) {
            reader.end()?;
        }

        let public = reader.read_of(packet.body);
        Ok(Self { created, curve, purpose, point, kdf, fingerprint: fingerprint(public)?, public, secret: reader.0 })
    }

    /// Writes the key as fingerprints and signatures take it.
    pub fn put_for_hashing(&self, out: &mut dyn Sink) -> Result {
        put_for_hashing(out, self.public)
    }

    /// Whether a signature or a session key names it: by its algorithm, and by the end of its fingerprint, if any.
    pub fn is_named(&self, algorithm: u8, name: &[u8]) -> bool {
        self.algorithm() == algorithm && self.fingerprint.ends_with(name)
    }

    pub fn id(&self) -> [u8; 8] {
        self.fingerprint.last_chunk().copied().unwrap_or_default()
    }

    pub fn algorithm(&self) -> u8 {
        self.curve.algorithm(self.purpose)
    }
}

/// What a public-key algorithm does (RFC 9580, 9.1), or the name of one that is not supported.
fn purpose_of(algorithm: u8) -> Result<Purpose> {
    match algorithm {
        ECDH | X25519 => Ok(Purpose::Agree),
        19 | 22 | ED25519 => Ok(Purpose::Sign),
        26 | 28 => Err(Error::UnknownCurve),
        1..=3 => Err(Error::Rsa),
        16 | 17 | 20 => Err(Error::DsaOrElgamal),
        _ => Err(Error::UnknownAlgorithm),
    }
}

/// The public part of a key packet, even of one that cannot be used here.
pub fn public_part(packet: Packet<'_>) -> Result<&[u8]> {
    let mut reader = Reader(packet.body);
    let [version, _, _, _, _, algorithm] = reader.array()?;
    let mut numbers = |count| (0..count).try_for_each(|_| reader.mpi().and(Ok(())));
    match (version, algorithm) {
        (5 | 6, _) => _ = reader.u32().and_then(|length| reader.take(length as usize))?,
        (4, 1..=3) => numbers(2)?,
        (4, 16 | 20) => numbers(3)?,
        (4, 17) => numbers(4)?,
        (4, ECDH) => _ = (reader.short_field()?, reader.mpi()?, reader.short_field()?),
        (4, 19 | 22) => _ = (reader.short_field()?, reader.mpi()?),
        (4, X25519 | ED25519) => _ = reader.take(32)?,
        (4, 26) => _ = reader.take(56)?,
        (4, 28) => _ = reader.take(57)?,
        (4, _) => return Err(Error::UnknownAlgorithm),
        _ => return Err(Error::UnknownVersion),
    }
    Ok(reader.read_of(packet.body))
}

pub fn fingerprint(public: &[u8]) -> Result<Fingerprint> {
    read_version(&mut Reader(public))?;
    let mut hasher = Hash::Sha1.start();
    put_for_hashing(&mut hasher, public)?;
    Reader(&hasher.finish()?).array()
}

fn put_for_hashing(out: &mut dyn Sink, public: &[u8]) -> Result {
    put(out, &[&[0x99], &(public.len() as u16).to_be_bytes(), public])
}

/// Reads a point, a secret, or half a signature.
pub fn read_number<'a>(curve: Curve, reader: &mut Reader<'a>) -> Result<&'a [u8]> {
    if curve.is_native() { reader.take(32) } else { reader.mpi() }
}

pub fn put_number(curve: Curve, out: &mut dyn Sink, number: &[u8]) -> Result {
    if curve.is_native() { out.write(number) } else { put_mpi(out, number) }
}
