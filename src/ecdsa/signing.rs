//! Signing in steps: finding a nonce, using it, and trying the next if it is unusable.

use super::Signature;
use super::signer::Signer;
use crate::arch::Wiped;
use crate::{Curve, Error};
use core::task::Poll;
#[cfg(feature = "digest")]
use {
    super::rfc6979::Nonces,
    super::{SigningKey, digest_number},
    digest::{Digest, common::BlockSizeUser},
};

/// Signing in steps. Without Cargo features, [`hazmat::signing_with_nonce`](crate::ecdsa::hazmat::signing_with_nonce) begins it.
#[must_use = "nothing is signed until `step` is called"]
pub struct Signing<C: Curve> {
    pub(crate) signer: Wiped<Signer<C>>,
    #[cfg(feature = "digest")]
    nonces: Option<Nonces<C>>,
    #[cfg(feature = "digest")]
    needs_nonce: bool,
}

impl<C: Curve> Signing<C> {
    #[inline(always)]
    pub(crate) fn blank() -> Self {
        Self {
            signer: Wiped::zeroed(),
            #[cfg(feature = "digest")]
            nonces: None,
            #[cfg(feature = "digest")]
            needs_nonce: false,
        }
    }

    /// Begins [`SigningKey::sign_prehash`].
    ///
    /// # Errors
    ///
    /// [`Error::EmptyDigest`].
    #[cfg(feature = "sha2")]
    pub fn new(key: &SigningKey<C>, digest: &[u8]) -> Result<Self, Error> {
        Self::with_hash::<super::DefaultHash<C>>(key, digest, None)
    }

    /// Begins [`SigningKey::sign_prehash_with`].
    ///
    /// # Errors
    ///
    /// [`Error::EmptyDigest`].
    #[cfg(feature = "digest")]
    pub fn with_hash<D: Digest + BlockSizeUser>(
        key: &SigningKey<C>,
        digest: &[u8],
        hedge: Option<&[u8; 32]>,
    ) -> Result<Self, Error> {
        let mut work = Self::blank();
        work.prepare::<D>(key, digest, hedge)?;
        Ok(work)
    }

    /// Sets up RFC 6979 in place, so that no copy of the key is left behind.
    #[cfg(feature = "digest")]
    pub(crate) fn prepare<D: Digest + BlockSizeUser>(
        &mut self,
        key: &SigningKey<C>,
        digest: &[u8],
        hedge: Option<&[u8; 32]>,
    ) -> Result<(), Error> {
        let checked = digest_number::<C>(&mut self.signer.0.e, digest);
        self.signer.0.set_key(key);
        self.nonces.insert(Nonces::new::<D>()).seed(&key.as_secret_key().number.0, &self.signer.0.e, hedge);
        self.needs_nonce = true;
        checked
    }

    /// Takes the remaining steps of RFC 6979, which goes on until a nonce is usable.
    #[cfg(feature = "digest")]
    pub(crate) fn finish(&mut self) -> Signature<C> {
        loop {
            if let Poll::Ready(Ok(signature)) = self.step() {
                return signature;
            }
        }
    }

    /// Takes a step. Only a nonce that the caller chose can end in an error, [`Error::UnusableNonce`].
    pub fn step(&mut self) -> Poll<Result<Signature<C>, Error>> {
        #[cfg(feature = "digest")]
        if let (true, Some(nonces)) = (self.needs_nonce, &mut self.nonces) {
            let mut k = Wiped::zeroed();
            if nonces.step(&mut k.0) {
                self.signer.0.start(&k.0);
                self.needs_nonce = false;
            }
            return Poll::Pending;
        }
        if !self.signer.0.step() {
            return Poll::Pending;
        }
        let outcome = self.signer.0.signature();
        #[cfg(feature = "digest")]
        if outcome.is_err() && self.nonces.is_some() {
            self.needs_nonce = true;
            return Poll::Pending;
        }
        Poll::Ready(outcome)
    }
}
