//! Version 4 signature packets (RFC 9580, 5.2), on data and on keys: reading, checking and making them.

use crate::crypto::hash::{Digest, Hash, Hasher};
use crate::error::{Error, Result};
use crate::keys::public::{Key, put_number, read_number};
use crate::keys::secret::SecretKey;
use crate::wire::bytes::{Reader, Sink, put};
use crate::wire::packet::{put_packet, read_version, tag};
use heapless::Vec;
use openpgp_curves::Purpose;

/// The types of signatures on keys.
pub mod kind {
    pub const FIRST_CERTIFICATION: u8 = 0x10;
    pub const CERTIFICATION: u8 = 0x13;
    pub const SUBKEY_BINDING: u8 = 0x18;
    pub const PRIMARY_BINDING: u8 = 0x19;
    pub const DIRECT: u8 = 0x1f;
    pub const KEY_REVOCATION: u8 = 0x20;
    pub const SUBKEY_REVOCATION: u8 = 0x28;
    pub const USER_ID_REVOCATION: u8 = 0x30;
}

pub mod subpacket {
    pub const CREATED: u8 = 2;
    pub const LIFETIME: u8 = 3;
    pub const KEY_LIFETIME: u8 = 9;
    pub const CIPHERS: u8 = 11;
    pub const ISSUER_ID: u8 = 16;
    pub const HASHES: u8 = 21;
    pub const COMPRESSION: u8 = 22;
    pub const PRIMARY_USER_ID: u8 = 25;
    pub const KEY_FLAGS: u8 = 27;
    pub const REASON: u8 = 29;
    pub const FEATURES: u8 = 30;
    pub const EMBEDDED: u8 = 32;
    pub const ISSUER_FINGERPRINT: u8 = 33;
}

/// What a key may do.
pub mod flag {
    pub const CERTIFY: u8 = 0x01;
    pub const SIGN: u8 = 0x02;
    /// Messages, or storage: gpg takes either.
    pub const ENCRYPT: u8 = 0x0c;
}

/// A view of a signature packet. Nothing in it can be believed until [`verify`](Self::verify) has passed.
#[derive(Clone, Copy, Default)]
pub struct Signature<'a> {
    pub kind: u8,
    pub algorithm: u8,
    pub hash: u8,
    pub created: u32,
    /// In seconds, with 0 for ever, as is the key's.
    pub lifetime: u32,
    pub key_lifetime: Option<u32>,
    pub key_flags: Option<u8>,
    pub ciphers: Option<&'a [u8]>,
    pub embedded: &'a [u8],
    /// The end of the signer's fingerprint: all of it, 8 bytes, or none.
    pub issuer: &'a [u8],
    has_unknown_critical: bool,
    /// The start of the packet, which is signed too.
    hashed: &'a [u8],
    /// Two bytes of the digest, then r and s.
    proof: &'a [u8],
}

impl<'a> Signature<'a> {
    pub fn parse(body: &'a [u8]) -> Result<Self> {
        let mut reader = Reader(body);
        read_version(&mut reader)?;
        let [kind, algorithm, hash] = reader.array()?;
        let signed = reader.long_field()?;
        let mut signature = Self { kind, algorithm, hash, hashed: reader.read_of(body), ..Self::default() };
        signature.read_subpackets(Reader(reader.long_field()?), false)?;
        signature.read_subpackets(Reader(signed), true)?;
        signature.proof = reader.0;
        if signature.created == 0 { Err(Error::Malformed) } else { Ok(signature) }
    }

    fn read_subpackets(&mut self, mut area: Reader<'a>, is_signed: bool) -> Result {
        use subpacket::*;
        while !area.is_empty() {
            let length = match u32::from(area.byte()?) {
                first @ ..192 => first,
                first @ 192..255 => ((first - 192) << 8) + u32::from(area.byte()?) + 192,
                _ => area.u32()?,
            };
            let mut value = Reader(area.take(length as usize)?);
            let kind = value.byte()?;
            match kind & 0x7f {
                ISSUER_ID if self.issuer.len() < 20 => self.issuer = value.take(8)?,
                ISSUER_FINGERPRINT => self.issuer = value.0.get(1..).ok_or(Error::Malformed)?,
                EMBEDDED => self.embedded = value.0,
                // Anyone can add to the unsigned area. The subpackets above prove themselves.
                _ if !is_signed => {}
                CREATED => self.created = value.u32()?,
                LIFETIME => self.lifetime = value.u32()?,
                KEY_LIFETIME => self.key_lifetime = Some(value.u32()?),
                KEY_FLAGS => self.key_flags = Some(value.byte().unwrap_or(0)),
                CIPHERS => self.ciphers = Some(value.0),
                // These limit nothing that is done here.
                ISSUER_ID | HASHES | COMPRESSION | PRIMARY_USER_ID | FEATURES => {}
                _ => self.has_unknown_critical |= kind & 0x80 != 0,
            }
        }
        Ok(())
    }

    pub fn may_be_by(&self, key: &Key) -> bool {
        key.purpose == Purpose::Sign && key.is_named(self.algorithm, self.issuer)
    }

    /// Checks that `key` made the signature on what `hasher` has taken.
    pub fn verify(&self, key: &Key, hasher: &mut Hasher) -> Result {
        let (digest, mut proof) = (digest(hasher, self.hashed)?, Reader(self.proof));
        let (start, numbers) =
            (proof.take(2)?, [read_number(key.curve, &mut proof)?, read_number(key.curve, &mut proof)?]);
        proof.end()?;
        if !(self.may_be_by(key) && digest.starts_with(start)) {
            return Err(Error::BadSignature);
        }
        Ok(key.curve.verify(key.point, &digest, numbers)?)
    }

    /// Checks that a true signature by `key` may be relied on at `time`.
    pub fn check_terms(&self, key: &Key, time: u32) -> Result {
        if Hash::from_id(self.hash)? < Hash::for_curve(key.curve) {
            Err(Error::WeakHash)
        } else if self.has_unknown_critical {
            Err(Error::CriticalSubpacket)
        } else if has_expired(self.created, self.lifetime, time) {
            Err(Error::SignatureExpired)
        } else {
            Ok(())
        }
    }
}

pub fn has_expired(created: u32, lifetime: u32, time: u32) -> bool {
    lifetime != 0 && time.saturating_sub(created) >= lifetime
}

fn digest(hasher: &mut Hasher, hashed: &[u8]) -> Result<Digest> {
    put(hasher, &[hashed, &[4, 0xff], &(hashed.len() as u32).to_be_bytes()])?;
    hasher.finish()
}

/// What a signature in a certificate covers, after the primary key.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Primary,
    UserId(&'a [u8]),
    Subkey(&'a Key<'a>),
}

impl Subject<'_> {
    pub fn put_for_hashing(self, primary: &Key, hasher: &mut Hasher) -> Result {
        primary.put_for_hashing(hasher)?;
        match self {
            Self::Primary => Ok(()),
            Self::UserId(id) => put(hasher, &[&[0xb4], &(id.len() as u32).to_be_bytes(), id]),
            Self::Subkey(key) => key.put_for_hashing(hasher),
        }
    }
}

/// Signs a part of the primary key's own certificate.
pub fn certify(
    out: &mut dyn Sink,
    primary: &SecretKey,
    kind: u8,
    subject: Subject,
    now: u32,
    subpackets: &[(u8, &[u8])],
) -> Result {
    let hasher = &mut Hash::for_curve(primary.key.curve).start();
    subject.put_for_hashing(&primary.key, hasher)?;
    put_signature(out, primary, kind, now, subpackets, hasher)
}

/// Signs what `hasher` has taken, which must be of the hash for the key's curve.
pub fn put_signature(
    out: &mut dyn Sink,
    SecretKey { key, secret }: &SecretKey,
    kind: u8,
    now: u32,
    subpackets: &[(u8, &[u8])],
    hasher: &mut Hasher,
) -> Result {
    let mut area = Vec::<u8, 80>::new();
    put(&mut area, &[&[22, subpacket::ISSUER_FINGERPRINT, 4], &key.fingerprint])?;
    let common: [(u8, &[u8]); 2] = [(subpacket::CREATED, &now.to_be_bytes()), (subpacket::ISSUER_ID, &key.id())];
    for (kind, value) in common.iter().chain(subpackets) {
        put(&mut area, &[&[1 + value.len() as u8, *kind], value])?;
    }

    let mut body = Vec::<u8, 240>::new();
    put(&mut body, &[&[4, kind, key.algorithm(), Hash::for_curve(key.curve) as u8, 0, area.len() as u8], &area])?;
    let digest = digest(hasher, &body)?;
    // The unsigned area is empty.
    put(&mut body, &[&[0, 0], Reader(&digest).take(2)?])?;
    key.curve.sign(secret, &digest)?.iter().try_for_each(|number| put_number(key.curve, &mut body, number))?;
    put_packet(out, tag::SIGNATURE, &[&body])
}
