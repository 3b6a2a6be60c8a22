//! EdDSA's keys and signatures, with blinded products and a hedged nonce.

use super::blinds::{add_product, multiply_base};
use super::twice::{copy, twice};
use crate::arch::{Mask, publish, words, zeroed};
use crate::eddsa::numbers::{Variant, absorb, encode, finish_as_number};
use crate::eddsa::sign::{Secret, depth};
use crate::eddsa::suite::{Affine, ModL};
use crate::eddsa::{Signature, SigningKey, Suite, VerifyingKey};
use crate::group::little_endian;
use crate::stack::{Work, guard};
use crate::types::random::Source;
use crate::{ByteArray, Error, HashFunction, bytes};

/// Generates a key twice.
pub fn checked_key<S: Suite, D: HashFunction>(fill: &mut Source<'_>, seed: &S::Bytes) -> Result<SigningKey<S>, Error> {
    guard(const { depth::<S>(Work::HardenedKey) }, || {
        let blank = || SigningKey {
            secret: Secret::new(&S::Bytes::ZERO),
            public: VerifyingKey { bytes: S::Bytes::ZERO, minus_a: zeroed() },
        };
        let generate = |key: &mut SigningKey<S>, seed: &S::Bytes| {
            let a = &mut zeroed();
            expand::<S, D>(&mut key.secret, seed);
            multiply_base(a, &key.secret.scalar.0, fill).map(|()| set_public_key(key, a))
        };
        // The public key vouches for the scalar and the seed.
        let same = |a: &SigningKey<S>, b: &SigningKey<S>| {
            equal(&a.public.bytes, &b.public.bytes) & equal(&a.secret.prefix.0, &b.secret.prefix.0)
        };
        let inputs = &|| *seed;
        twice([&copy(inputs), &copy(inputs)], &mut [blank(), blank()], generate, same).cloned()
    })
}

/// The hash is the caller's choice, so it has a guard of its own.
#[inline(never)]
fn expand<S: Suite, D: HashFunction>(secret: &mut Secret<S>, seed: &S::Bytes) {
    secret.seed.0 = *seed;
    guard(const { Work::EddsaKeyHash.with::<D>() }, || secret.expand::<D>());
}

#[inline(never)]
fn set_public_key<S: Suite>(key: &mut SigningKey<S>, a: &Affine<S>) {
    key.public = VerifyingKey::new(*a);
}

/// What one run of signing reads.
struct Inputs<'m, S: Suite> {
    key: SigningKey<S>,
    hedge: S::Bytes,
    /// It may be too long to copy, so a run checks at its end that nothing has overwritten it.
    message: &'m [u8],
    checksum: u32,
}

/// A checksum, which has only to notice a stray write. It needs no multiplier, whose time could show the message.
#[inline(never)]
fn checksum(message: &[u8]) -> u32 {
    message.iter().fold(5381, |sum: u32, &byte| sum.rotate_left(5).wrapping_add(sum) ^ u32::from(byte))
}

/// Signs twice under one hedge.
pub fn checked_signature<S: Suite, D: HashFunction>(
    fill: &mut Source<'_>,
    key: &SigningKey<S>,
    message: &[u8],
) -> Result<Signature<S>, Error> {
    guard(const { depth::<S>(Work::HardenedSignature) }, || {
        let inputs = &|| Inputs { key: key.clone(), hedge: S::Bytes::ZERO, message, checksum: checksum(message) };
        let (first, second) = (&mut copy(inputs), &mut copy(inputs));
        fill(first.inputs.hedge.as_mut())?;
        second.inputs.hedge = first.inputs.hedge;
        let sign = |signature: &mut _, inputs: &Inputs<'_, S>| sign_once::<S, D>(signature, inputs, fill);
        twice([first, second], &mut [Signature(S::SignatureBytes::ZERO); 2], sign, |a, b| equal(&a.0, &b.0))
            .map(publish)
            .copied()
    })
}

/// The steps of RFC 8032, section 5.1.6.
#[inline(never)]
fn sign_once<S: Suite, D: HashFunction>(
    signature: &mut Signature<S>,
    inputs: &Inputs<'_, S>,
    fill: &mut Source<'_>,
) -> Result<(), Error> {
    let Inputs { key, hedge, message, .. } = inputs;
    let ([r, k], nonce_point) = (&mut zeroed::<[ModL<S>; 2]>(), &mut zeroed());
    let (r_bytes, s_bytes) = signature.halves_mut();
    // Step 2.
    hash::<S, D>(r, &|hash| key.request(Variant::PURE, message).begin_hedged(hash, hedge), message);
    // Steps 3 to 5: R = r·B, and S = r + k·s.
    multiply_base(nonce_point, r, fill)?;
    encode::<S>(nonce_point, r_bytes);
    hash::<S, D>(k, &|hash| _ = Variant::PURE.begin::<S>(hash, &[r_bytes, key.public.bytes.as_ref()]), message);
    add_product(r, k.make_residue(), &key.secret.scalar.0, fill)?;
    little_endian::write(words(r), s_bytes);
    // The verdict is public: without a fault it is always yes.
    if Mask::if_zero((checksum(message) ^ inputs.checksum) as _).declassify() {
        Ok(())
    } else {
        Err(Error::FaultDetected)
    }
}

/// Sets `number` to the hash of a beginning and a message, modulo L.
#[inline(never)]
fn hash<S: Suite, D: HashFunction>(number: &mut ModL<S>, begin: &dyn Fn(&mut D), message: &[u8]) {
    guard(const { Work::EddsaKeyHash.with::<D>() }, || {
        let hash = &mut D::new();
        begin(hash);
        absorb(hash, message);
        finish_as_number::<S, D>(hash, number);
    });
}

#[inline(never)]
fn equal<B: ByteArray>(a: &B, b: &B) -> Mask {
    bytes::equal(a.as_ref(), b.as_ref())
}

/// The hardened calls of a suite, for its module. Those that name no hash need the Cargo feature given here.
macro_rules! calls {
    ($suite:ty, $feature:literal) => {
        use crate::eddsa::{Signature, SigningKey, Suite};
        use crate::protocols::hardened::eddsa::{checked_key, checked_signature};
        use crate::types::random::source;
        use crate::{Error, FillResult, HashFunction};
        #[cfg(feature = $feature)]
        use {crate::eddsa::HasDefaultHash, crate::protocols::hardened::twins::twins};

        #[cfg(feature = $feature)]
        twins! {
            /// [`SigningKey::from_bytes`], hardened. With fresh random bytes as the seed, it generates a key.
            pub fn signing_key, signing_key_with(fill, seed: &<$suite as Suite>::Bytes) -> Result<SigningKey<$suite>, Error> {
                signing_key_with_hash::<<$suite as HasDefaultHash>::DefaultHash, R>(fill, seed)
            }
        }

        /// [`SigningKey::from_bytes_with_hash`], hardened.
        pub fn signing_key_with_hash<D: HashFunction<OutputSize = <$suite as Suite>::HashSize>, R: FillResult>(
            fill: impl FnMut(&mut [u8]) -> R,
            seed: &<$suite as Suite>::Bytes,
        ) -> Result<SigningKey<$suite>, Error> {
            checked_key::<_, D>(&mut source(fill), seed)
        }

        #[cfg(feature = $feature)]
        twins! {
            /// [`SigningKey::sign_hedged`], hardened. It hashes the message four times.
            pub fn sign, sign_with(fill, key: &SigningKey<$suite>, message: &[u8]) -> Result<Signature<$suite>, Error> {
                sign_with_hash::<<$suite as HasDefaultHash>::DefaultHash, R>(fill, key, message)
            }
        }

        /// [`SigningKey::sign_hedged_with_hash`], hardened. The first bytes that the closure fills are the hedge.
        pub fn sign_with_hash<D: HashFunction<OutputSize = <$suite as Suite>::HashSize>, R: FillResult>(
            fill: impl FnMut(&mut [u8]) -> R,
            key: &SigningKey<$suite>,
            message: &[u8],
        ) -> Result<Signature<$suite>, Error> {
            checked_signature::<_, D>(&mut source(fill), key, message)
        }
    };
}
pub(super) use calls;
