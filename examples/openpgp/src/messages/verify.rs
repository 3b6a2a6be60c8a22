//! Checking signatures on data against the certificates that the caller trusts.

use crate::crypto::hash::Hash;
use crate::error::{Error, Result};
use crate::keys::keyring::Keyring;
use crate::keys::public::{Fingerprint, purpose_of};
use crate::keys::signature::Signature;
use crate::messages::sign::{Hashes, MAX_SIGNATURES};
use crate::wire::bytes::Sink;
use crate::wire::packet::{Packets, tag};
use crate::wire::text::Mode;
use heapless::Vec;
use openpgp_curves::Purpose;

/// A signature of this many bytes may have been cut short on its way here.
pub const LONG_SIGNATURE: usize = 512;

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
    pub count: usize,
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

    pub fn verdict(&self) -> Result<Verifications> {
        if self.good.is_empty() {
            Err(self.reason)
        } else {
            Vec::from_slice(&self.good).or(Err(Error::TooManySignatures))
        }
    }

    fn judge(&self, body: &[u8]) -> Result<Verification> {
        if let &[4, _, algorithm, ..] = body {
            purpose_of(algorithm)?;
        }
        if body.len() >= LONG_SIGNATURE {
            return Err(Error::SignatureTooLong);
        }
        let signature = Signature::parse(body)?;
        let (mode, hash, created) =
            (Mode::from_kind(signature.kind)?, Hash::from_id(signature.hash)?, signature.created);
        let mut outcome = Err(self.trust.certificates.why_not_found(Error::UnknownSigner));
        for certificate in self.trust.certificates.certificates() {
            for key in certificate.keys().flatten().filter(|key| signature.may_be_by(key)) {
                outcome = outcome.or_else(|_| {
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
