//! What a certificate allows: which of its keys are bound to it, for what use, and until when.
//!
//! The newest self-signature speaks for all times, since gpg drops the older ones when it renews a key.

use crate::crypto::cipher::Cipher;
use crate::crypto::hash::Hash;
use crate::error::{Error, Result};
use crate::keys::keyring::{Certificate, signatures_by};
use crate::keys::public::Key;
use crate::keys::secret::{SecretKey, has_secret, unlock};
use crate::keys::signature::{Signature, Subject, flag, has_expired, kind};
use crate::wire::packet::Packets;
use openpgp_curves::Purpose;

/// A key to encrypt to.
#[derive(Clone, Copy)]
pub struct Recipient<'a> {
    pub(crate) key: Key<'a>,
    pub(crate) takes_aes256: bool,
}

impl<'a> Certificate<'a> {
    /// The newest key that may encrypt at this time, in seconds since 1970.
    pub fn recipient(&self, now: u32) -> Result<Recipient<'a>> {
        let (key, ciphers) = self.find(Purpose::Agree, now, &|_| true)?;
        Ok(Recipient { key, takes_aes256: ciphers.contains(&(Cipher::Aes256 as u8)) })
    }

    /// The newest key that may sign at this time, unlocked with one of the passwords if it needs one.
    pub fn signing_key(&self, passwords: &[&[u8]], now: u32) -> Result<SecretKey<'a>> {
        unlock(self.find(Purpose::Sign, now, &has_secret)?.0, passwords)
    }

    /// The newest of the wanted keys that may serve `purpose` at `time`, and the ciphers that its owner takes.
    pub(crate) fn find(
        &self,
        purpose: Purpose,
        time: u32,
        wanted: &dyn Fn(&Key) -> bool,
    ) -> Result<(Key<'a>, &'a [u8])> {
        // The advice for a weak hash in a certificate is not that for one on data.
        self.choose(purpose, time, wanted)
            .map_err(|error| if error == Error::WeakHash { Error::WeakKeyHash } else { error })
    }

    fn choose(&self, purpose: Purpose, time: u32, wanted: &dyn Fn(&Key) -> bool) -> Result<(Key<'a>, &'a [u8])> {
        let (flags, unfit) = match purpose {
            Purpose::Sign => (flag::SIGN, Error::CannotSign),
            Purpose::Agree => (flag::ENCRYPT, Error::CannotEncrypt),
        };
        let check = |holds: bool| if holds { Ok(()) } else { Err(unfit) };
        let check_key = |key: &Key| check(key.purpose == purpose && wanted(key));
        let check_flags = |terms: &Signature| check(terms.key_flags.unwrap_or(0) & flags != 0);

        let judge = Judge { certificate: self, primary: Key::parse(self.primary)?, time };
        let terms = judge.self_signature()?;
        judge.check_alive(&judge.primary, &terms, Subject::Primary, kind::KEY_REVOCATION)?;

        let mut best = Newest::new(unfit);
        best.offer(check_key(&judge.primary).and(check_flags(&terms)).map(|()| (judge.primary.created, judge.primary)));
        for (packet, signatures) in self.subkeys() {
            // That a subkey cannot be read is the cause only if it claims to serve the purpose.
            let blame = |error| {
                let claims = signatures_by(&judge.primary, signatures).any(|terms| check_flags(&terms).is_ok());
                if claims { error } else { unfit }
            };
            best.offer(Key::parse(packet).map_err(blame).and_then(|key| {
                check_key(&key)?;
                let binding = judge.binding(&key, signatures)?;
                check_flags(&binding)?;
                judge.check_alive(&key, &binding, Subject::Subkey(&key), kind::SUBKEY_REVOCATION)?;
                Ok((key.created, key))
            }));
        }
        Ok((best.finish()?, terms.ciphers.unwrap_or_default()))
    }
}

/// Checks the signatures that a primary key has made in its own certificate.
struct Judge<'c, 'a> {
    certificate: &'c Certificate<'a>,
    primary: Key<'a>,
    time: u32,
}

impl<'a> Judge<'_, 'a> {
    /// The terms of the primary key: those of a direct signature, and for the rest those of a user ID.
    fn self_signature(&self) -> Result<Signature<'a>> {
        use kind::{CERTIFICATION, DIRECT, FIRST_CERTIFICATION, USER_ID_REVOCATION};
        let mut best = Newest::new(Error::NotBound);
        for (id, signatures) in self.certificate.user_ids() {
            let is_on_id = |kind| matches!(kind, FIRST_CERTIFICATION..=CERTIFICATION | USER_ID_REVOCATION);
            best.offer(self.newest(signatures, is_on_id, Subject::UserId(id.body)).and_then(|signature| {
                if signature.kind == USER_ID_REVOCATION {
                    Err(Error::Revoked)
                } else {
                    Ok((signature.created, signature))
                }
            }));
        }
        let on_id = best.finish();
        let mut terms = match self.newest(self.certificate.rest, |kind| kind == DIRECT, Subject::Primary) {
            Err(Error::NotBound) => return on_id,
            direct => direct?,
        };
        // A direct signature that has no flags, such as one that only names a revoker, cannot stand alone.
        let on_id = if terms.key_flags.is_some() { on_id.unwrap_or(terms) } else { on_id? };
        terms.key_flags = terms.key_flags.or(on_id.key_flags);
        terms.key_lifetime = terms.key_lifetime.or(on_id.key_lifetime);
        terms.ciphers = terms.ciphers.or(on_id.ciphers);
        Ok(terms)
    }

    /// The terms of a subkey. One that signs must sign back, or anyone could claim it and its signatures.
    fn binding(&self, key: &Key, signatures: Packets<'a>) -> Result<Signature<'a>> {
        let binding = self.newest(signatures, |kind| kind == kind::SUBKEY_BINDING, Subject::Subkey(key))?;
        if binding.key_flags.unwrap_or(0) & flag::SIGN != 0 {
            let back = Signature::parse(binding.embedded).ok().filter(|back| back.kind == kind::PRIMARY_BINDING);
            let back = back.ok_or(Error::NotBound)?;
            self.verify(&back, key, Subject::Subkey(key))?;
            back.check_terms(key, self.time)?;
        }
        Ok(binding)
    }

    /// A revocation counts whatever its date, reason or hash, and wherever in the keyring it stands.
    fn check_alive(&self, key: &Key, terms: &Signature, subject: Subject, revocation: u8) -> Result {
        for signature in signatures_by(&self.primary, self.certificate.keyring.0).filter(|s| s.kind == revocation) {
            if let Ok(()) | Err(Error::WeakHash) = self.verify(&signature, &self.primary, subject) {
                return Err(Error::Revoked);
            }
        }
        if self.time < key.created {
            Err(Error::NotYetValid)
        } else if has_expired(key.created, terms.key_lifetime.unwrap_or(0), self.time) {
            Err(Error::KeyExpired)
        } else {
            Ok(())
        }
    }

    /// The newest true signature. If that one cannot be relied on, an older one does not take its place.
    fn newest(&self, packets: Packets<'a>, is_wanted: fn(u8) -> bool, subject: Subject) -> Result<Signature<'a>> {
        let mut best = Newest::new(Error::NotBound);
        for signature in signatures_by(&self.primary, packets).filter(|signature| is_wanted(signature.kind)) {
            best.offer(self.verify(&signature, &self.primary, subject).map(|()| (signature.created, signature)));
        }
        let newest = best.finish()?;
        newest.check_terms(&self.primary, self.time).and(Ok(newest))
    }

    fn verify(&self, signature: &Signature, signer: &Key, subject: Subject) -> Result {
        let hasher = &mut Hash::from_id(signature.hash)?.start();
        subject.put_for_hashing(&self.primary, hasher)?;
        match signature.verify(signer, hasher) {
            Err(Error::BadSignature) => Err(Error::NotBound),
            outcome => outcome,
        }
    }
}

/// Keeps the newest of some dated candidates or, if all fail, the first reason that says more than `vague`.
struct Newest<T> {
    best: Result<(u32, T)>,
    vague: Error,
}

impl<T> Newest<T> {
    fn new(vague: Error) -> Self {
        Self { best: Err(vague), vague }
    }

    fn offer(&mut self, candidate: Result<(u32, T)>) {
        let is_better = match (&self.best, &candidate) {
            (Ok((old, _)), Ok((new, _))) => new >= old,
            (Ok(_), Err(_)) => false,
            (Err(reason), _) => candidate.is_ok() || *reason == self.vague,
        };
        if is_better {
            self.best = candidate;
        }
    }

    fn finish(self) -> Result<T> {
        self.best.map(|(_, best)| best)
    }
}
