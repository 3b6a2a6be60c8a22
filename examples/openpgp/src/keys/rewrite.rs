//! Writing a key again: without its secrets, with its revocation, or under another passphrase.

use crate::error::Result;
use crate::keys::keyring::Certificate;
use crate::keys::public::{Key, public_part};
use crate::keys::secret::{Body, has_secret, lock, unlock};
use crate::keys::signature::{Subject, certify, kind, subpacket};
use crate::wire::bytes::Sink;
use crate::wire::packet::{Packet, put_packet, tag};
use openpgp_curves::Random;

impl Certificate<'_> {
    /// Writes the certificate, without its secrets. Subkeys stay even if their algorithm is not supported.
    pub fn write_public(&self, out: &mut dyn Sink) -> Result {
        self.packets().try_for_each(|packet| put_public(out, packet))
    }

    /// Writes the certificate as revoked, for no stated reason. That takes the primary key's secret.
    pub fn write_revoked(&self, passwords: &[&[u8]], now: u32, out: &mut dyn Sink) -> Result {
        let primary = unlock(Key::parse(self.primary)?, passwords)?;
        put_public(out, self.primary)?;
        certify(out, &primary, kind::KEY_REVOCATION, Subject::Primary, now, &[(subpacket::REASON, &[0])])?;
        self.packets().skip(1).try_for_each(|packet| put_public(out, packet))
    }

    /// Writes the key with each secret unlocked by one of the `old` passwords, and locked by the `new` one, if any.
    pub fn write_with_password(&self, old: &[&[u8]], new: Option<&[u8]>, random: Random, out: &mut dyn Sink) -> Result {
        self.packets().try_for_each(|packet| {
            let is_secret = matches!(packet.tag, tag::SECRET_KEY | tag::SECRET_SUBKEY);
            let Some(key) = is_secret.then(|| Key::parse(packet)).transpose()?.filter(has_secret) else {
                return put_packet(out, packet.tag, &[packet.body]);
            };
            let mut locked = Body::default();
            lock(key.curve, &unlock(key, old)?.secret, new, random, &mut *locked)?;
            put_packet(out, packet.tag, &[key.public, &locked])
        })
    }
}

fn put_public(out: &mut dyn Sink, packet: Packet) -> Result {
    match packet.tag {
        tag::SECRET_KEY => put_packet(out, tag::PUBLIC_KEY, &[public_part(packet)?]),
        tag::SECRET_SUBKEY => put_packet(out, tag::PUBLIC_SUBKEY, &[public_part(packet)?]),
        tag => put_packet(out, tag, &[packet.body]),
    }
}
