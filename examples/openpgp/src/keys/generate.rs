//! New keys: a primary key that certifies and signs, its user IDs, and a subkey that encrypts.

use crate::crypto::cipher::Cipher;
use crate::crypto::hash::Hash;
use crate::error::Result;
use crate::keys::public::{Key, put_number};
use crate::keys::secret::{Body, SecretKey, lock};
use crate::keys::signature::{Subject, certify, flag, kind, subpacket};
use crate::wire::bytes::{Sink, put};
use crate::wire::packet::{Packet, put_packet, tag};
use openpgp_curves::{Curve, Purpose, Random};

/// Writes a new secret key that never expires. The time is in seconds since 1970. gpg takes no key without a user ID.
pub fn generate_key(
    curve: Curve,
    user_ids: &[&str],
    password: Option<&[u8]>,
    now: u32,
    random: Random,
    out: &mut dyn Sink,
) -> Result {
    let (mut primary_body, mut subkey_body) = (Body::default(), Body::default());
    let primary = new_key(curve, Purpose::Sign, password, now, random, &mut primary_body)?;
    let subkey = new_key(curve, Purpose::Agree, password, now, random, &mut subkey_body)?.key;
    put_primary(out, &primary, user_ids)?;
    put_packet(out, tag::SECRET_SUBKEY, &[subkey.public, subkey.secret])?;
    certify(
        out,
        &primary,
        kind::SUBKEY_BINDING,
        Subject::Subkey(&subkey),
        now,
        &[(subpacket::KEY_FLAGS, &[flag::ENCRYPT])],
    )
}

/// Writes a key as [`generate_key`] does, but with no subkey to encrypt to.
pub fn generate_signing_key(
    curve: Curve,
    user_ids: &[&str],
    password: Option<&[u8]>,
    now: u32,
    random: Random,
    out: &mut dyn Sink,
) -> Result {
    put_primary(out, &new_key(curve, Purpose::Sign, password, now, random, &mut Body::default())?, user_ids)
}

fn put_primary(out: &mut dyn Sink, primary: &SecretKey, user_ids: &[&str]) -> Result {
    // Without these preferences gpg would send 3DES and ZIP, and a small device has no room to inflate.
    let terms: [(u8, &[u8]); 6] = [
        (subpacket::KEY_FLAGS, &[flag::CERTIFY | flag::SIGN]),
        (subpacket::CIPHERS, &[Cipher::Aes256 as u8, Cipher::Aes192 as u8, Cipher::Aes128 as u8]),
        (subpacket::HASHES, &[Hash::Sha512 as u8, Hash::Sha384 as u8, Hash::Sha256 as u8]),
        (subpacket::COMPRESSION, &[0]),
        // Encrypted data of version 1, which every program writes.
        (subpacket::FEATURES, &[1]),
        (subpacket::PRIMARY_USER_ID, &[1]),
    ];
    let ([common @ .., _], now) = (&terms, primary.key.created);
    put_packet(out, tag::SECRET_KEY, &[primary.key.public, primary.key.secret])?;
    if user_ids.is_empty() {
        certify(out, primary, kind::DIRECT, Subject::Primary, now, common)?;
    }
    user_ids.iter().map(|id| id.as_bytes()).enumerate().try_for_each(|(index, id)| {
        put_packet(out, tag::USER_ID, &[id])?;
        certify(out, primary, kind::CERTIFICATION, Subject::UserId(id), now, if index == 0 { &terms } else { common })
    })
}

fn new_key<'b>(
    curve: Curve,
    purpose: Purpose,
    password: Option<&[u8]>,
    now: u32,
    random: Random,
    body: &'b mut Body,
) -> Result<SecretKey<'b>> {
    let ((secret, point), oid, body) = (curve.generate(purpose, random)?, curve.oid(purpose), &mut **body);
    put(body, &[&[4], &now.to_be_bytes(), &[curve.algorithm(purpose)]])?;
    if !curve.is_native() {
        put(body, &[&[oid.len() as u8], oid])?;
    }
    put_number(curve, body, &point)?;
    if purpose == Purpose::Agree && !curve.is_native() {
        // The pairs of RFC 9580, 11.5.1.
        let hash = Hash::for_curve(curve);
        let wrap = match hash {
            Hash::Sha512 => Cipher::Aes256,
            Hash::Sha384 => Cipher::Aes192,
            _ => Cipher::Aes128,
        };
        body.write(&[3, 1, hash as u8, wrap as u8])?;
    }
    lock(curve, &secret, password, random, body)?;
    Ok(SecretKey { key: Key::parse(Packet { tag: tag::SECRET_KEY, body })?, secret })
}
