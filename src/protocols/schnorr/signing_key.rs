//! The key that signs.

use super::signature::{Signature, challenge, reduced, tagged_hash, tweak};
use super::verifying_key::{VerifyingKey, is_odd};
use crate::arch::{publish, uint, zeroed};
use crate::curves::Secp256k1;
use crate::field::arithmetic::Arithmetic;
use crate::group::parameters::Parameters;
use crate::mul::entry::{BaseProduct, SecretProduct};
use crate::stack::{Depth, Work, guard, in_own_frame};
use crate::types::opaque::secret_key;
use crate::types::random::random_constructors;
use crate::{Error, HashFunction, PublicKey, Scalar, SecretKey};
use digest::{Digest, consts::U32};
#[cfg(feature = "sha2")]
use {crate::FillResult, crate::SecureRng, crate::hash::Sha256, crate::types::random};

/// A secret key, with its public key. It is wiped when it is dropped, and its `Debug` form does not show it. The
/// [module](super) has examples.
#[derive(Clone)]
pub struct SigningKey {
    secret: SecretKey<Secp256k1>,
    /// The secret's own point, whose y may be odd.
    public: PublicKey<Secp256k1>,
}

impl SigningKey {
    /// As [`SecretKey::from_slice`]. It computes the public key, which takes one multiplication.
    #[inline]
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        guard(Self::MOVES, || SecretKey::from_slice(bytes).map(Self::from))
    }

    random_constructors!(|fill| SecretKey::build(Self::MOVES, |key| key.draw(fill)));

    /// The bytes that it was made from. Wiping this copy is up to the caller.
    #[inline]
    #[must_use]
    pub fn to_bytes(&self) -> [u8; 32] {
        self.secret.to_bytes()
    }

    /// The key that verifies.
    #[inline]
    #[must_use]
    pub fn verifying_key(&self) -> VerifyingKey {
        self.public.into()
    }

    /// Signs a message with `D` as SHA-256. A `hedge` is 32 fresh random bytes, which BIP 340 calls auxiliary. With `None` they
    /// are zeros, and the signature is deterministic.
    #[must_use]
    pub fn sign_with_hash<D: HashFunction<OutputSize = U32>>(
        &self,
        message: &[u8],
        hedge: Option<&[u8; 32]>,
    ) -> Signature {
        guard(const { depth::<D>() }, || {
            let (d, key) = (self.even_secret(), &self.public.x());
            let mut masked = tagged_hash::<D>(b"BIP0340/aux", &[hedge.unwrap_or(&[0; 32])]);
            masked.iter_mut().zip(&d.to_bytes()).for_each(|(to, from)| *to ^= from);
            // A nonce of 0, which BIP 340 refuses, would take a preimage of SHA-256.
            let nonce = reduced(&tagged_hash::<D>(b"BIP0340/nonce", &[&masked, key, message]));
            let nonce_point = in_own_frame(|| {
                let mut product: BaseProduct<Secp256k1> = zeroed();
                product.start_base(&nonce);
                PublicKey { coordinates: product.finish().coordinates() }
            });
            let mut k = Scalar::from_number(&nonce);
            k.residue.negate_if(is_odd(&nonce_point));
            let mut signature = Signature([0; 64]);
            let (r, s) = signature.0.split_at_mut_checked(32).unwrap_or_default();
            nonce_point.coordinates.x.encode(r);
            (k + Scalar::from_number(&challenge::<D>(r, key, message)) * d).residue.encode(s);
            *publish(&mut signature)
        })
    }

    /// `tap_tweak` with `D` as SHA-256.
    pub fn tap_tweak_with_hash<D: HashFunction<OutputSize = U32>>(
        &self,
        merkle_root: Option<&[u8; 32]>,
    ) -> Result<Self, Error> {
        let t = Scalar::from_number(&tweak::<D>(&self.public.x(), merkle_root)?);
        guard(Self::MOVES, || SecretKey::try_from(self.even_secret() + t).map(Self::from))
    }

    /// For the guard around making a key.
    const MOVES: Depth = Depth::of_moves::<Self>().or(SecretKey::<Secp256k1>::KEY_DEPTH.plus(4 * size_of::<Self>()));

    /// The secret or its negative, whichever has the point with an even y.
    #[inline]
    fn even_secret(&self) -> Scalar<Secp256k1> {
        let mut d = Scalar::from_number(self.secret.number());
        d.residue.negate_if(is_odd(&self.public));
        d
    }
}

/// For the guard around signing, whose own frame stays while it hashes and while it multiplies.
const fn depth<D: Digest>() -> Depth {
    let multiplying = Work::PublicKey.on(Secp256k1::DOMAIN).plus(size_of::<BaseProduct<Secp256k1>>());
    Work::KdfHash.with::<D>().or(multiplying).plus(20 * size_of::<Scalar<Secp256k1>>())
}

/// # Signing with the crate's own SHA-256
///
/// These need the feature `sha2`, which is on by default. A generator or a closure that fails gives [`Error::GeneratorFailed`].
#[cfg(feature = "sha2")]
impl SigningKey {
    /// Signs a message deterministically: BIP 340's auxiliary bytes are zeros.
    #[inline]
    #[must_use]
    pub fn sign(&self, message: &[u8]) -> Signature {
        self.sign_with_hash::<Sha256>(message, None)
    }

    /// Signs a message with fresh auxiliary bytes, as BIP 340 recommends. That frustrates attacks which need the same computation
    /// twice, and a weak generator makes it no weaker than [`sign`](Self::sign).
    pub fn sign_hedged<R: SecureRng + ?Sized>(&self, rng: &mut R, message: &[u8]) -> Result<Signature, Error> {
        self.sign_hedged_with(|bytes| random::fill(rng, bytes), message)
    }

    /// [`sign_hedged`](Self::sign_hedged) with a closure that fills random bytes.
    pub fn sign_hedged_with<R: FillResult>(
        &self,
        fill: impl FnOnce(&mut [u8]) -> R,
        message: &[u8],
    ) -> Result<Signature, Error> {
        let hedge = &mut crate::bytes::WipedBytes([0; 32]).0;
        fill(hedge).check()?;
        Ok(self.sign_with_hash::<Sha256>(message, Some(hedge)))
    }

    /// The key that spends a Taproot output by its key path: that of [`VerifyingKey::tap_tweak`].
    ///
    /// # Errors
    ///
    /// [`Error::ScalarOutOfRange`] or [`Error::SecretOutOfRange`], with a chance of about 2^−128.
    #[inline]
    pub fn tap_tweak(&self, merkle_root: Option<&[u8; 32]>) -> Result<Self, Error> {
        self.tap_tweak_with_hash::<Sha256>(merkle_root)
    }
}

impl From<SecretKey<Secp256k1>> for SigningKey {
    /// Computes the public key, which takes one multiplication.
    #[inline]
    fn from(secret: SecretKey<Secp256k1>) -> Self {
        Self { public: secret.public_key(), secret }
    }
}

impl From<&SigningKey> for VerifyingKey {
    #[inline]
    fn from(key: &SigningKey) -> Self {
        key.verifying_key()
    }
}

secret_key!([] SigningKey, |a, b| uint::equal(a.secret.number(), b.secret.number()));
