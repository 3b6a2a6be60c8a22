//! Checking signatures on data against the certificates that the caller trusts.

use crate::crypto::hash::Hash;
use crate::error::{Error, Result};
use crate::keys::keyring::Keyring;
use crate::keys::public::Fingerprint;
use crate::keys::signature::Signature;
use crate::messages::sign::{Hashes, MAX_SIGNATURES};
use crate::wire::bytes::Sink;
use crate::wire::packet::{Packets, put_packet, tag};
use crate::wire::stream::MESSAGE_PACKET;
use crate::wire::text::Mode;
use heapless::Vec;
use openpgp_curves::Purpose;

/// Whose signatures are accepted, and from when. Times are in seconds since 1970.
#[derive(Clone, Copy)]
pub struct Trust<'a> {
    /// The certificates. Each is trusted directly, and none vouches for another.
    pub certificates: Keyring<'a>,
    /// The time at which a signature must not have expired.
    pub now: u32,
    /// The earliest date that a signature may have.
    pub not_before: u32,
    /// The latest.
    pub not_after: u32,
}

impl<'a> Trust<'a> {
    /// Accepts signatures that were made up to now.
    pub fn new(certificates: Keyring<'a>, now: u32) -> Self {
        Self { certificates, now, not_before: 0, not_after: now }
    }

    /// For a device that does not know the time. It accepts signatures of any date, and those that have expired.
    pub fn without_clock(certificates: Keyring<'a>) -> Self {
        Self { certificates, now: 0, not_before: 0, not_after: u32::MAX }
    }
}

/// A good signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verification {
    /// Its date.
    pub created: u32,
    /// The key or subkey that made it.
    pub signer: Fingerprint,
    /// That key's certificate.
    pub primary: Fingerprint,
    /// How the data was signed.
    pub mode: Mode,
}

/// One good signature or more.
pub type Verifications = Vec<Verification, MAX_SIGNATURES>;

/// Hashes data, and then judges its signatures one by one.
pub struct Checker<'a> {
    trust: Trust<'a>,
    pub hashes: Hashes,
    count: usize,
    good: Verifications,
    reason: Error,
}

impl<'a> Checker<'a> {
    pub fn new(trust: Trust<'a>) -> Self {
        Self { trust, hashes: Hashes::default(), count: 0, good: Vec::new(), reason: Error::Unsigned }
    }

    /// Prepares for a signature with this type and hash. If they are not supported, `check` will say so.
    pub fn expect(&mut self, kind: u8, hash: u8) {
        if let (Ok(mode), Ok(hash)) = (Mode::from_kind(kind), Hash::from_id(hash)) {
            self.hashes.add(hash, mode);
        }
    }

    /// Takes a signature's packet. A bad one is no error, since another may be good.
    pub fn check(&mut self, body: &[u8]) -> Result {
        self.count += 1;
        if self.count > MAX_SIGNATURES {
            return Err(Error::TooManySignatures);
        }
        match self.judge(body) {
            Ok(verification) => self.good.push(verification).or(Err(Error::TooManySignatures))?,
            Err(reason) if matches!(self.reason, Error::Unsigned | Error::UnknownSigner) => self.reason = reason,
            Err(_) => {}
        }
        Ok(())
    }

    /// Whether the signature names a key that can check it. If not, its verdict needs no data.
    pub fn knows_signer(&self, body: &[u8]) -> bool {
        Signature::parse(body)
            .is_ok_and(|signature| self.trust.certificates.keys().any(|key| signature.may_be_by(&key)))
    }

    pub fn verdict(&self) -> Result<Verifications> {
        if self.good.is_empty() {
            Err(self.reason)
        } else {
            Vec::from_slice(&self.good).or(Err(Error::TooManySignatures))
        }
    }

    fn judge(&self, body: &[u8]) -> Result<Verification> {
        let is_cut = body.len() >= MESSAGE_PACKET;
        let signature = Signature::parse(body).map_err(|error| if is_cut { Error::SignatureTooLong } else { error })?;
        let Signature { kind, algorithm, hash, created, issuer, .. } = signature;
        let mut outcome = Err(self.trust.certificates.why_unread(algorithm, issuer).unwrap_or(Error::UnknownSigner));
        for certificate in self.trust.certificates.certificates() {
            for key in certificate.keys().flatten().filter(|key| signature.may_be_by(key)) {
                outcome = outcome.or_else(|_| {
                    if is_cut {
                        return Err(Error::SignatureTooLong);
                    }
                    let (mode, hash) = (Mode::from_kind(kind)?, Hash::from_id(hash)?);
                    self.hashes.with(hash, mode, &mut |hasher| signature.verify(&key, hasher))?;
                    signature.check_terms(&key, self.trust.now)?;
                    if !(self.trust.not_before..=self.trust.not_after).contains(&created) {
                        return Err(Error::OutsidePeriod);
                    }
                    certificate.find(Purpose::Sign, created, &|other| other.fingerprint == key.fingerprint)?;
                    Ok(Verification { created, signer: key.fingerprint, primary: certificate.fingerprint()?, mode })
                });
            }
        }
        outcome
    }
}

/// Writes a signature from a message as a detached one, if there is a sink for that.
pub fn detach(out: &mut Option<&mut dyn Sink>, body: &[u8]) -> Result {
    match out {
        None => Ok(()),
        Some(_) if body.len() >= MESSAGE_PACKET => Err(Error::SignatureTooLong),
        Some(out) => put_packet(*out, tag::SIGNATURE, &[body]),
    }
}

/// Checks detached signatures on the data that it is given.
pub struct Verifier<'a> {
    signatures: Packets<'a>,
    checker: Checker<'a>,
}

impl<'a> Verifier<'a> {
    /// Reads the signatures, which have no armour.
    #[inline(never)] // Or its copies of the state would stay on the caller's stack.
    pub fn new(signatures: &'a [u8], trust: Trust<'a>) -> Result<Self> {
        let (mut checker, mut count) = (Checker::new(trust), 0);
        let signatures = Packets::parse(signatures, |packet| {
            count += 1;
            match (packet.tag, packet.body) {
                _ if count > MAX_SIGNATURES => return Err(Error::TooManySignatures),
                (tag::SIGNATURE, &[_, kind, _, hash, ..]) => checker.expect(kind, hash),
                _ => return Err(Error::Unexpected),
            }
            Ok(())
        })?;
        Ok(Self { signatures, checker })
    }

    /// Succeeds only if a signature is good.
    pub fn finish(&mut self) -> Result<Verifications> {
        self.signatures.try_for_each(|packet| self.checker.check(packet.body))?;
        self.checker.verdict()
    }
}

impl Sink for Verifier<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.checker.hashes.write(piece)
    }
}
