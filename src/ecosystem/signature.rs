//! The traits of `signature`, for code that is generic over the algorithm. Its error has no room for a cause.

use crate::ecdsa::{self, BuiltInHash, Signature, SigningKey, VerifyingKey};
use crate::eddsa::{HasDefaultHash, Suite};
use crate::types::random;
use crate::{Curve, Error, eddsa, schnorr};
use digest::{Digest, Update, common::BlockSizeUser, consts::U64};
use rand_core::TryCryptoRng;
use signature::hazmat::{PrehashSigner, PrehashVerifier, RandomizedPrehashSigner};
use signature::{
    DigestSigner, DigestVerifier, Keypair, MultipartSigner, MultipartVerifier, RandomizedDigestSigner,
    RandomizedSigner, Result, SignatureEncoding, Signer, Verifier,
};

impl From<Error> for signature::Error {
    fn from(_: Error) -> Self {
        Self::new()
    }
}

/// The traits that all schemes implement alike. `#[inline]` keeps those that are not generic from being built unless called.
macro_rules! scheme {
    ($scheme:ident $(<$T:ident: $keys:ident>)?, [$($encoded:tt)*] $length:tt) => {
        impl $(<$T: $keys>)? Signer<$scheme::Signature $(<$T>)?> for $scheme::SigningKey $(<$T>)? {
            #[inline]
            fn try_sign(&self, message: &[u8]) -> Result<$scheme::Signature $(<$T>)?> {
                Ok(Self::sign(self, message))
            }
        }

        impl $(<$T: $keys>)? RandomizedSigner<$scheme::Signature $(<$T>)?> for $scheme::SigningKey $(<$T>)? {
            fn try_sign_with_rng<R>(&self, rng: &mut R, message: &[u8]) -> Result<$scheme::Signature $(<$T>)?>
            where
                R: TryCryptoRng + ?Sized,
            {
                Ok(self.sign_hedged(rng, message)?)
            }
        }

        impl $(<$T: $keys>)? Keypair for $scheme::SigningKey $(<$T>)? {
            type VerifyingKey = $scheme::VerifyingKey $(<$T>)?;

            #[inline]
            fn verifying_key(&self) -> Self::VerifyingKey {
                Self::verifying_key(self)
            }
        }

        impl $(<$T: $keys>)? Verifier<$scheme::Signature $(<$T>)?> for $scheme::VerifyingKey $(<$T>)? {
            #[inline]
            fn verify(&self, message: &[u8], signature: &$scheme::Signature $(<$T>)?) -> Result<()> {
                Ok(Self::verify(self, message, signature)?)
            }
        }

        impl<$($encoded)*> SignatureEncoding for $scheme::Signature $(<$T>)? {
            type Repr = [u8; $length];

            fn to_bytes(&self) -> [u8; $length] {
                Self::to_bytes(self)
            }
        }
    };
}

scheme!(ecdsa<T: Curve>, [T: Curve<SignatureBytes = [u8; N]>, const N: usize] N);
scheme!(eddsa<T: HasDefaultHash>, [T: Suite<SignatureBytes = [u8; N]>, const N: usize] N);
scheme!(schnorr, [] 64);

impl<C: Curve> MultipartSigner<Signature<C>> for SigningKey<C> {
    fn try_multipart_sign(&self, parts: &[&[u8]]) -> Result<Signature<C>> {
        Ok(Self::sign_prehash(self, &hash_parts::<BuiltInHash<C>>(parts))?)
    }
}

impl<C: Curve> PrehashSigner<Signature<C>> for SigningKey<C> {
    fn sign_prehash(&self, digest: &[u8]) -> Result<Signature<C>> {
        Ok(Self::sign_prehash(self, digest)?)
    }
}

impl<C: Curve, D: Digest + BlockSizeUser + Update> DigestSigner<D, Signature<C>> for SigningKey<C> {
    fn try_sign_digest<F: Fn(&mut D) -> Result<()>>(&self, feed: F) -> Result<Signature<C>> {
        Ok(self.sign_prehash_with_hash::<D>(&hash_fed(feed)?, None)?)
    }
}

impl<C: Curve> RandomizedPrehashSigner<Signature<C>> for SigningKey<C> {
    fn sign_prehash_with_rng<R: TryCryptoRng + ?Sized>(&self, rng: &mut R, digest: &[u8]) -> Result<Signature<C>> {
        Ok(self.sign_prehash_hedged(rng, digest)?)
    }
}

impl<C: Curve, D: Digest + BlockSizeUser + Update> RandomizedDigestSigner<D, Signature<C>> for SigningKey<C> {
    fn try_sign_digest_with_rng<R: TryCryptoRng + ?Sized, F: Fn(&mut D) -> Result<()>>(
        &self,
        rng: &mut R,
        feed: F,
    ) -> Result<Signature<C>> {
        let hedge = &mut crate::bytes::WipedBytes([0; 32]).0;
        random::fill(rng, hedge)?;
        Ok(self.sign_prehash_with_hash::<D>(&hash_fed(feed)?, Some(hedge))?)
    }
}

impl<C: Curve> MultipartVerifier<Signature<C>> for VerifyingKey<C> {
    fn multipart_verify(&self, parts: &[&[u8]], signature: &Signature<C>) -> Result<()> {
        Ok(Self::verify_prehash(self, &hash_parts::<BuiltInHash<C>>(parts), signature)?)
    }
}

impl<C: Curve> PrehashVerifier<Signature<C>> for VerifyingKey<C> {
    fn verify_prehash(&self, digest: &[u8], signature: &Signature<C>) -> Result<()> {
        Ok(Self::verify_prehash(self, digest, signature)?)
    }
}

impl<C: Curve, D: Digest + Update> DigestVerifier<D, Signature<C>> for VerifyingKey<C> {
    fn verify_digest<F: Fn(&mut D) -> Result<()>>(&self, feed: F, signature: &Signature<C>) -> Result<()> {
        Ok(Self::verify_prehash(self, &hash_fed(feed)?, signature)?)
    }
}

/// The prehashed variant, such as Ed25519ph, in the empty context.
impl<S: HasDefaultHash, D: Digest<OutputSize = U64> + Update> DigestSigner<D, eddsa::Signature<S>>
    for eddsa::SigningKey<S>
{
    fn try_sign_digest<F: Fn(&mut D) -> Result<()>>(&self, feed: F) -> Result<eddsa::Signature<S>> {
        Ok(self.sign_prehash(&hash_fed(feed)?.into(), &[])?)
    }
}

impl<S: HasDefaultHash> MultipartSigner<eddsa::Signature<S>> for eddsa::SigningKey<S> {
    fn try_multipart_sign(&self, parts: &[&[u8]]) -> Result<eddsa::Signature<S>> {
        let stream = &mut self.sign_stream();
        parts.iter().for_each(|part| stream.update(part));
        stream.rewind();
        parts.iter().for_each(|part| stream.update(part));
        Ok(stream.finish()?)
    }
}

impl<S: HasDefaultHash> MultipartVerifier<eddsa::Signature<S>> for eddsa::VerifyingKey<S> {
    fn multipart_verify(&self, parts: &[&[u8]], signature: &eddsa::Signature<S>) -> Result<()> {
        let mut stream = self.verify_stream(signature);
        parts.iter().for_each(|part| stream.update(part));
        Ok(stream.finish()?)
    }
}

/// The prehashed variant, such as Ed25519ph, in the empty context.
impl<S: HasDefaultHash, D: Digest<OutputSize = U64> + Update> DigestVerifier<D, eddsa::Signature<S>>
    for eddsa::VerifyingKey<S>
{
    fn verify_digest<F: Fn(&mut D) -> Result<()>>(&self, feed: F, signature: &eddsa::Signature<S>) -> Result<()> {
        Ok(self.verify_prehash(&hash_fed(feed)?.into(), &[], signature)?)
    }
}

fn hash_parts<D: Digest>(parts: &[&[u8]]) -> digest::Output<D> {
    parts.iter().fold(D::new(), D::chain_update).finalize()
}

fn hash_fed<D: Digest>(feed: impl Fn(&mut D) -> Result<()>) -> Result<digest::Output<D>> {
    let mut hash = D::new();
    feed(&mut hash).map(|()| hash.finalize())
}
