//! Certificates and secret keys as they lie in memory (RFC 9580, 10.1), before any signature has been checked.

use crate::error::{Error, Result};
use crate::keys::public::{Fingerprint, Key, fingerprint, public_part};
use crate::keys::signature::{Signature, kind};
use crate::wire::packet::{Packet, Packets, tag};

// Together these bound the signatures that one look-up can check.
const MAX_PACKETS: usize = 4096;
const MAX_KEYS: usize = 256;
const MAX_REVOCATIONS: usize = 32;

/// Certificates or secret keys, one after another, with no armour. The default has none.
#[derive(Clone, Copy, Default)]
pub struct Keyring<'a>(pub(crate) Packets<'a>);

impl<'a> Keyring<'a> {
    /// Checks that `bytes` has one key or more, nothing else, and no more than the limits allow.
    pub fn parse(bytes: &'a [u8]) -> Result<Self> {
        let (mut packets, mut keys, mut revocations) = (0, 0, 0);
        let keyring = Packets::parse(bytes, |packet| {
            packets += 1;
            match (packet.tag, packet.body) {
                (tag::SIGNATURE, [_, kind::KEY_REVOCATION | kind::SUBKEY_REVOCATION, ..]) => revocations += 1,
                (tag, _) if is_primary(tag) => keys += 1,
                _ if keys == 0 => return Err(Error::Unexpected),
                (tag, _) if is_subkey(tag) => keys += 1,
                (tag::SIGNATURE | tag::USER_ID | tag::USER_ATTRIBUTE, _) => {}
                _ => return Err(Error::Unexpected),
            }
            let fits = packets <= MAX_PACKETS && keys <= MAX_KEYS && revocations <= MAX_REVOCATIONS;
            if fits { Ok(()) } else { Err(Error::KeyringTooLarge) }
        })?;
        if keys == 0 { Err(Error::Truncated) } else { Ok(Self(keyring)) }
    }

    /// Each primary key, with what belongs to it.
    pub fn certificates(self) -> impl Iterator<Item = Certificate<'a>> {
        self.0.groups(is_primary).map(move |(primary, rest)| Certificate { keyring: self, primary, rest })
    }

    /// Every key and subkey that can be used here, whether it is bound or not.
    pub(crate) fn keys(self) -> impl Iterator<Item = Key<'a>> {
        self.key_packets().flat_map(Key::parse)
    }

    /// If a signature or a session key names one of the other keys, why that one cannot be used.
    pub(crate) fn why_unread(self, algorithm: u8, name: &[u8]) -> Option<Error> {
        let may_have_name = |packet| public_part(packet).and_then(fingerprint).ok().is_none_or(|it| it.ends_with(name));
        self.key_packets()
            .filter(|&packet| packet.body.get(5) == Some(&algorithm) && may_have_name(packet))
            .find_map(|packet| Key::parse(packet).err())
    }

    fn key_packets(self) -> impl Iterator<Item = Packet<'a>> {
        self.0.filter(|packet| is_primary(packet.tag) || is_subkey(packet.tag))
    }
}

/// A primary key with its user IDs, subkeys and signatures, and perhaps with their secrets.
#[derive(Clone, Copy)]
pub struct Certificate<'a> {
    pub(crate) keyring: Keyring<'a>,
    pub(crate) primary: Packet<'a>,
    pub(crate) rest: Packets<'a>,
}

impl<'a> Certificate<'a> {
    /// The primary key's fingerprint.
    pub fn fingerprint(&self) -> Result<Fingerprint> {
        fingerprint(public_part(self.primary)?)
    }

    /// Whether it came as a secret key.
    pub fn is_secret(&self) -> bool {
        self.primary.tag == tag::SECRET_KEY
    }

    pub(crate) fn packets(&self) -> impl Iterator<Item = Packet<'a>> {
        [self.primary].into_iter().chain(self.rest)
    }

    /// Each user ID, with its signatures.
    pub(crate) fn user_ids(&self) -> impl Iterator<Item = (Packet<'a>, Packets<'a>)> {
        self.rest.groups(|tag| tag != tag::SIGNATURE).filter(|(head, _)| head.tag == tag::USER_ID)
    }

    /// Each subkey, with its signatures.
    pub(crate) fn subkeys(&self) -> impl Iterator<Item = (Packet<'a>, Packets<'a>)> {
        self.rest.groups(|tag| tag != tag::SIGNATURE).filter(|(head, _)| is_subkey(head.tag))
    }

    /// The primary key and the subkeys, whether they are bound or not.
    pub(crate) fn keys(&self) -> impl Iterator<Item = Result<Key<'a>>> {
        [self.primary].into_iter().chain(self.subkeys().map(|(packet, _)| packet)).map(Key::parse)
    }
}

/// The signatures among some packets that name `key` as their maker, or name none.
pub fn signatures_by<'a>(key: &Key, packets: Packets<'a>) -> impl Iterator<Item = Signature<'a>> {
    let signatures = packets.filter(|packet| packet.tag == tag::SIGNATURE);
    signatures.filter_map(|packet| Signature::parse(packet.body).ok()).filter(|signature| signature.may_be_by(key))
}

fn is_primary(tag: u8) -> bool {
    matches!(tag, tag::PUBLIC_KEY | tag::SECRET_KEY)
}

fn is_subkey(tag: u8) -> bool {
    matches!(tag, tag::PUBLIC_SUBKEY | tag::SECRET_SUBKEY)
}
