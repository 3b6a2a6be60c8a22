//! The packet that carries a session key to one recipient, by key agreement and a key wrap (RFC 9580, 5.1 and 11.5).
//!
//! Version 3 names the data's cipher, and is the one that we write. Version 6 leaves that to the data's own header.

use crate::crypto::cipher::{self, Cipher};
use crate::crypto::hash::{Hash, hkdf};
use crate::error::{Error, Result};
use crate::keys::keyring::Keyring;
use crate::keys::public::{Key, put_number, read_number};
use crate::keys::secret::{has_secret, unlock};
use crate::wire::bytes::{Reader, Sink, checksum, put};
use crate::wire::packet::{put_packet, tag};
use heapless::Vec;
use openpgp_curves::{Purpose, Random};
use zeroize::Zeroizing;

pub const MAX_RECIPIENTS: usize = 64;
/// Room for a packet of version 6 on P-521.
pub const MAX_SESSION_KEY: usize = 208;
/// The cipher's number, the longest key and its checksum, padded to a multiple of 8.
const MAX_PADDED: usize = 40;

pub struct Session {
    pub cipher: Option<Cipher>,
    pub key: Zeroizing<Vec<u8, 32>>,
}

pub fn put_session_key(out: &mut dyn Sink, session: &cipher::Key, to: &Key, random: Random) -> Result {
    let (mut plain, cipher) = (Zeroizing::new(Vec::<u8, MAX_PADDED>::new()), [session.cipher as u8]);
    let bare_cipher: &[u8] = if to.curve.is_native() {
        plain.write(&session.bytes)?;
        &cipher
    } else {
        // A key's length is a multiple of 8, so five bytes of PKCS #5 padding always follow the other three.
        put(&mut *plain, &[&cipher, &session.bytes, &checksum(&session.bytes), &[5; 5]])?;
        &[]
    };

    let (ephemeral, point) = to.curve.generate(Purpose::Agree, random)?;
    let mut buffer = [0; MAX_PADDED + 8];
    let wrapped = wrapping_key(to, &point, &to.curve.agree(&ephemeral, to.point)?)?.wrap(&plain, &mut buffer)?;
    let (mut number, length) = (Vec::<u8, 135>::new(), (bare_cipher.len() + wrapped.len()) as u8);
    put_number(to.curve, &mut number, &point)?;
    put_packet(out, tag::SESSION_KEY, &[&[3], &to.id(), &[to.algorithm()], &number, &[length], bare_cipher, wrapped])
}

/// Opens the packet with any key that it may be for. Keys that have expired or are revoked still read their mail.
#[inline(never)] // Its stack is free again before a signature is checked.
pub fn read_session_key(body: &[u8], keys: Keyring, passwords: &[&[u8]]) -> Result<Session> {
    let mut fields = Reader(body);
    // The name is the end of the recipient's fingerprint. A hidden recipient has none.
    let (names_cipher, name) = match fields.byte()? {
        3 => (true, Some(fields.take(8)?).filter(|&id| id != [0; 8])),
        6 => (false, fields.short_field()?.get(1..)),
        _ => return Err(Error::NotForUs),
    };
    let (name, algorithm) = (name.unwrap_or_default(), fields.byte()?);

    let mut reason = keys.why_unread(algorithm, name).unwrap_or(Error::NotForUs);
    for key in keys.keys().filter(|key| key.purpose == Purpose::Agree && key.is_named(algorithm, name)) {
        match open(key, fields, names_cipher, passwords) {
            Ok(session) => return Ok(session),
            Err(Error::BadPoint | Error::Changed | Error::NoSecret) if name.is_empty() => {}
            // A backup has the key twice, once without its secret.
            Err(error) if has_secret(&key) || reason == Error::NotForUs => reason = error,
            Err(_) => {}
        }
    }
    Err(reason)
}

fn open(key: Key, mut fields: Reader, names_cipher: bool, passwords: &[&[u8]]) -> Result<Session> {
    let (point, mut wrapped) = (read_number(key.curve, &mut fields)?, Reader(fields.short_field()?));
    fields.end()?;
    let wrapping = wrapping_key(&key, point, &key.curve.agree(&unlock(key, passwords)?.secret, point)?)?;
    let read_cipher = |from: &mut Reader| names_cipher.then(|| Cipher::from_id(from.byte()?)).transpose();

    let mut buffer = Zeroizing::new([0; MAX_PADDED]);
    let (cipher, bytes) = if key.curve.is_native() {
        (read_cipher(&mut wrapped)?, wrapping.unwrap(wrapped.0, &mut *buffer)?)
    } else {
        // The wrap has an integrity check, so the errors after it tell an attacker nothing.
        let mut padded = Reader(wrapping.unwrap(wrapped.0, &mut *buffer)?);
        (read_cipher(&mut padded)?, unpad(padded.0).ok_or(Error::Malformed)?)
    };
    let mut session = Session { cipher, key: Zeroizing::default() };
    let fits = cipher.is_none_or(|cipher| cipher.key_length() == bytes.len()) && session.key.write(bytes).is_ok();
    if fits { Ok(session) } else { Err(Error::Malformed) }
}

/// The key, without its checksum and padding.
fn unpad(padded: &[u8]) -> Option<&[u8]> {
    let &count = padded.last()?;
    let (rest, padding) = padded.split_at_checked(padded.len().checked_sub(count.into())?)?;
    let (key, sum) = rest.split_last_chunk()?;
    (padding.iter().all(|&byte| byte == count) && *sum == checksum(key)).then_some(key)
}

fn wrapping_key(key: &Key, ephemeral: &[u8], shared: &[u8]) -> Result<cipher::Key> {
    if key.curve.is_native() {
        return cipher::Key::new(Cipher::Aes128, &*hkdf(&[], &[ephemeral, key.point, shared], b"OpenPGP X25519")?);
    }
    let &[1, hash, wrap] = key.kdf else { return Err(Error::UnknownKdf) };
    let (Ok(hash @ (Hash::Sha256 | Hash::Sha384 | Hash::Sha512)), Ok(wrap)) =
        (Hash::from_id(hash), Cipher::from_id(wrap))
    else {
        return Err(Error::UnknownKdf);
    };
    let (oid, algorithm) = (key.curve.oid(Purpose::Agree), key.algorithm());
    let sender = b"Anonymous Sender    ";
    let parts: [&[u8]; _] =
        [&[0, 0, 0, 1], shared, &[oid.len() as u8], oid, &[algorithm, 3], key.kdf, sender, &key.fingerprint];
    cipher::Key::new(wrap, &hash.digest(&parts)?)
}
