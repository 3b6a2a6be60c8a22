//! The secret part of a key packet (RFC 9580, 5.5.3), bare or under a passphrase.

use crate::crypto::cipher::{self, BLOCK, Cfb, Cipher};
use crate::crypto::hash::Hash;
use crate::error::{Error, Result};
use crate::keys::public::{Key, put_number, read_number};
use crate::wire::bytes::{Reader, Sink, checksum, put};
use heapless::Vec;
use openpgp_curves::{Curve, Random, Secret};
use subtle::ConstantTimeEq;
use zeroize::Zeroizing;

const BARE: u8 = 0;
const CFB_WITH_SHA1: u8 = 254;
const ITERATED_AND_SALTED: u8 = 3;
/// gpg's mark, in place of a passphrase's method, for a secret that is on a card or was left out.
const ELSEWHERE: u8 = 101;
const MAX_PASSWORD: usize = 500;

/// Room for the longest number, with its length and its SHA-1 digest.
type Plain = Zeroizing<Vec<u8, 88>>;

/// Room for a secret key's packet on P-521, under a passphrase.
pub type Body = Zeroizing<Vec<u8, 280>>;

/// A key whose secret is at hand. It is wiped when dropped.
pub struct SecretKey<'a> {
    pub(crate) key: Key<'a>,
    pub(crate) secret: Secret,
}

impl SecretKey<'_> {
    /// The name of the hash in its signatures, such as `SHA256`.
    pub fn hash_name(&self) -> &'static str {
        Hash::for_curve(self.key.curve).name()
    }
}

pub fn has_secret(key: &Key) -> bool {
    !matches!(key.secret, [] | [CFB_WITH_SHA1 | 255, _, ELSEWHERE, ..])
}

/// Reads a key's secret, with the first of the passwords that fits.
pub fn unlock<'a>(key: Key<'a>, passwords: &[&[u8]]) -> Result<SecretKey<'a>> {
    let secret = match key.secret {
        _ if !has_secret(&key) => Err(Error::NoSecret),
        [BARE, rest @ ..] => match rest.split_last_chunk() {
            Some((number, sum)) if checksum(number).ct_eq(sum as &[u8; 2]).into() => read_secret(key.curve, number),
            _ => Err(Error::BadSecret),
        },
        [CFB_WITH_SHA1, rest @ ..] => {
            let mut tries = passwords.iter().map(|password| decrypt(key.curve, Reader(rest), password));
            let none = if passwords.is_empty() { Error::Locked } else { Error::WrongPassword };
            tries.find(|outcome| !matches!(outcome, Err(Error::WrongPassword))).unwrap_or(Err(none))
        }
        _ => Err(Error::UnknownProtection),
    }?;
    Ok(SecretKey { key, secret })
}

fn decrypt(curve: Curve, mut reader: Reader, password: &[u8]) -> Result<Secret> {
    let [cipher, ITERATED_AND_SALTED, hash] = reader.array()? else { return Err(Error::UnknownProtection) };
    let (Ok(cipher), Ok(hash)) = (Cipher::from_id(cipher), Hash::from_id(hash)) else {
        return Err(Error::UnknownProtection);
    };
    let (salt, count, feedback) = (reader.array()?, reader.byte()?, reader.array()?);
    let mut plain = Plain::default();
    plain.write(reader.0).or(Err(Error::BadSecret))?;
    Cfb { key: stretch(password, cipher, hash, &salt, count)?, feedback }.decrypt(&mut plain)?;

    let (number, digest) = plain.split_last_chunk::<20>().ok_or(Error::BadSecret)?;
    if Hash::Sha1.digest(&[number])?.ct_eq(digest).into() {
        read_secret(curve, number)
    } else {
        Err(Error::WrongPassword)
    }
}

fn read_secret(curve: Curve, number: &[u8]) -> Result<Secret> {
    let (mut reader, mut secret) = (Reader(number), Secret::default());
    read_number(curve, &mut reader)
        .and_then(|number| secret.write(number))
        .and(reader.end())
        .or(Err(Error::BadSecret))?;
    Ok(secret)
}

/// Writes what [`unlock`] reads.
pub fn lock(curve: Curve, secret: &[u8], password: Option<&[u8]>, random: Random, out: &mut dyn Sink) -> Result {
    let mut plain = Plain::default();
    put_number(curve, &mut *plain, secret)?;
    let Some(password) = password else { return put(out, &[&[BARE], &plain, &checksum(&plain)]) };

    let (cipher, hash, count) = (Cipher::Aes256, Hash::Sha256, u8::MAX);
    let (mut salt, mut iv) = ([0; 8], [0; BLOCK]);
    if !(random(&mut salt) && random(&mut iv)) {
        return Err(Error::Random);
    }
    let digest = Hash::Sha1.digest(&[&plain])?;
    plain.write(&digest)?;
    Cfb { key: stretch(password, cipher, hash, &salt, count)?, feedback: iv }.encrypt(&mut plain)?;
    put(out, &[&[CFB_WITH_SHA1, cipher as u8, ITERATED_AND_SALTED, hash as u8], &salt, &[count], &iv, &plain])
}

/// Makes a key from a password, by hashing it and the salt over and over (RFC 9580, 3.7.1.3).
fn stretch(password: &[u8], cipher: Cipher, hash: Hash, salt: &[u8; 8], count: u8) -> Result<cipher::Key> {
    // As many repeats as fit are hashed in one call.
    let mut repeats = Zeroizing::new(Vec::<u8, { 8 + MAX_PASSWORD }>::new());
    put(&mut *repeats, &[salt, password]).or(Err(Error::PasswordTooLong))?;
    while repeats.len() + salt.len() + password.len() <= repeats.capacity() {
        put(&mut *repeats, &[salt, password])?;
    }

    let mut material = Zeroizing::new(Vec::<u8, 64>::new());
    let mut hasher = hash.start();
    while material.len() < cipher.key_length() {
        // The least count is 1,024, so all of the password is hashed.
        let mut left = (16 + usize::from(count & 15)) << ((count >> 4) + 6);
        while left > 0 {
            let bytes = Reader(&repeats).take_up_to(left);
            hasher.write(bytes)?;
            left -= bytes.len();
        }
        material.write(&hasher.finish()?)?;
        // A second digest, which only SHA-1 can need, begins with a zero.
        hasher.write(&[0])?;
    }
    cipher::Key::new(cipher, &material)
}
