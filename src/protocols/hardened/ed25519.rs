//! Ed25519's keys and signatures, with blinded products and a hedged nonce. Its verification stands beside ECDSA's, in
//! [`hardened`](super).

use super::blinds::{Generator, add_product, generator, multiply_base};
use super::twice::twice;
use crate::arch::{Mask, Scrubbed, Stored, Wiped, zeroed};
use crate::curves::curve25519::Edwards25519;
use crate::ed25519::numbers::{Coordinates25519, Residue, Variant, absorb, encode, finish_as_residue};
use crate::ed25519::sign::{Secret, wipe_hash_frames};
use crate::ed25519::{Signature, SigningKey, VerifyingKey};
use crate::field::arithmetic::Arithmetic;
use crate::protocols::little_endian;
use crate::stack::WipedBytes;
use crate::{Error, FillResult, wipe_stack_after};
use digest::{Digest, consts::U64};
use subtle::ConstantTimeEq;
#[cfg(feature = "sha2")]
use {crate::ed25519::DefaultHash, crate::types::random, rand_core::TryCryptoRng};

/// [`SigningKey::from_bytes`], hardened. With 32 fresh random bytes as the seed, it generates a key.
///
/// ```
/// use curvesmith::{ed25519::SigningKey, hardened};
///
/// # let (mut rng, hardware_rng, seed) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7), [9; 32]);
/// let public = SigningKey::from_bytes(&seed).verifying_key();
/// assert_eq!(hardened::ed25519::signing_key(&mut rng, &seed)?.verifying_key(), public);
/// assert_eq!(hardened::ed25519::signing_key_with(hardware_rng, &seed)?.verifying_key(), public);
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
#[cfg(feature = "sha2")]
pub fn signing_key<R: TryCryptoRng + ?Sized>(rng: &mut R, seed: &[u8; 32]) -> Result<SigningKey, Error> {
    signing_key_with(|bytes| random::fill(rng, bytes), seed)
}

/// [`signing_key`] with a closure that fills bytes.
///
/// # Errors
///
/// The same.
#[cfg(feature = "sha2")]
pub fn signing_key_with<R: FillResult>(fill: impl FnMut(&mut [u8]) -> R, seed: &[u8; 32]) -> Result<SigningKey, Error> {
    signing_key_with_hash::<DefaultHash, R>(fill, seed)
}

/// [`SigningKey::from_bytes_with_hash`], hardened. [`sign_with_hash`] has an example.
///
/// # Errors
///
/// [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
pub fn signing_key_with_hash<D: Digest<OutputSize = U64>, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    seed: &[u8; 32],
) -> Result<SigningKey, Error> {
    // Moving the key into the result leaves copies.
    wipe_stack_after::<1, _>(|| checked_key::<D>(&mut generator(fill), seed))
}

fn checked_key<D: Digest<OutputSize = U64>>(fill: &mut Generator<'_>, seed: &[u8; 32]) -> Result<SigningKey, Error> {
    let blank =
        || SigningKey { secret: Secret::new(&[0; 32]), public: VerifyingKey { bytes: [0; 32], minus_a: zeroed() } };
    let generate = |key: &mut SigningKey| {
        let a = &mut zeroed();
        expand::<D>(&mut key.secret, seed);
        multiply_base(a, &key.secret.scalar, fill).map(|()| set_public_key(key, a))
    };
    // The public key vouches for the scalar and the seed.
    let same = |a: &mut SigningKey, b: &mut SigningKey| {
        equal(&a.public.bytes, &b.public.bytes) & equal(&a.secret.prefix, &b.secret.prefix)
    };
    twice(&mut [blank(), blank()], generate, same).cloned()
}

#[inline(never)]
fn expand<D: Digest<OutputSize = U64>>(secret: &mut Secret, seed: &[u8; 32]) {
    secret.seed = *seed;
    secret.expand::<D>();
}

#[inline(never)]
fn set_public_key(key: &mut SigningKey, a: &Coordinates25519) {
    key.public = VerifyingKey::new(*a);
}

/// [`SigningKey::sign`], hardened. Its nonce also depends on fresh random bytes, so the signature differs each time, and
/// verifies like any other. It hashes the message four times.
///
/// ```
/// use curvesmith::hardened;
///
/// # let (mut rng, hardware_rng, seed) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7), [9; 32]);
/// let key = hardened::ed25519::signing_key(&mut rng, &seed)?;
/// key.verifying_key().verify(b"report", &hardened::ed25519::sign(&mut rng, &key, b"report")?)?;
/// key.verifying_key().verify(b"report", &hardened::ed25519::sign_with(hardware_rng, &key, b"report")?)?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
#[cfg(feature = "sha2")]
pub fn sign<R: TryCryptoRng + ?Sized>(rng: &mut R, key: &SigningKey, message: &[u8]) -> Result<Signature, Error> {
    sign_with(|bytes| random::fill(rng, bytes), key, message)
}

/// [`sign`] with a closure that fills bytes.
///
/// # Errors
///
/// The same.
#[cfg(feature = "sha2")]
pub fn sign_with<R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    key: &SigningKey,
    message: &[u8],
) -> Result<Signature, Error> {
    sign_with_hash::<DefaultHash, R>(fill, key, message)
}

/// [`SigningKey::sign_with_hash`], hardened and hedged.
///
/// ```
/// use curvesmith::hardened;
/// use sha2::Sha512;
///
/// # let (hardware_rng, seed) = (|bytes: &mut [u8]| bytes.fill(7), [9; 32]);
/// let key = hardened::ed25519::signing_key_with_hash::<Sha512, _>(hardware_rng, &seed)?;
/// let signature = hardened::ed25519::sign_with_hash::<Sha512, _>(hardware_rng, &key, b"report")?.to_bytes();
/// hardened::verify_ed25519_with_hash::<Sha512>(&key.verifying_key().to_bytes(), b"report", &signature).to_result()?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::GeneratorFailed`] or [`Error::FaultDetected`].
pub fn sign_with_hash<D: Digest<OutputSize = U64>, R: FillResult>(
    fill: impl FnMut(&mut [u8]) -> R,
    key: &SigningKey,
    message: &[u8],
) -> Result<Signature, Error> {
    checked_signature::<D>(&mut generator(fill), key, message)
}

/// Signs twice under one hedge.
fn checked_signature<D: Digest<OutputSize = U64>>(
    fill: &mut Generator<'_>,
    key: &SigningKey,
    message: &[u8],
) -> Result<Signature, Error> {
    let hedge = &mut WipedBytes([0; 32]).0;
    fill(hedge)?;
    let sign = |signature: &mut _| sign_once::<D>(signature, key, hedge, message, fill);
    twice(&mut [Signature::from_bytes(&[0; 64]); 2], sign, |a, b| equal(&a.r, &b.r) & equal(&a.s, &b.s)).copied()
}

/// The steps of RFC 8032, section 5.1.6.
#[inline(never)]
fn sign_once<D: Digest<OutputSize = U64>>(
    signature: &mut Signature,
    key: &SigningKey,
    hedge: &[u8; 32],
    message: &[u8],
    fill: &mut Generator<'_>,
) -> Result<(), Error> {
    let ([r, k], nonce_point) = (&mut Wiped::<[Residue; 2]>::zeroed().0, &mut zeroed());
    // Step 2. The hedge goes first: after the prefix, it would give the nonce of the plain signature of hedge ‖ M.
    hash::<D>(r, [hedge, &key.secret.prefix], message);
    wipe_hash_frames();
    r.convert_to_integer();
    // Steps 3 to 5: R = r·B, and S = r + k·s.
    multiply_base(nonce_point, r.stored(), fill)?;
    encode(nonce_point, &mut signature.r);
    hash::<D>(k, [&signature.r, &key.public.bytes], message);
    add_product::<Edwards25519>(r.stored_mut(), k, &key.secret.scalar, fill)?;
    little_endian::write(r.stored(), &mut signature.s);
    // The kernels do not wipe their scratch, where the shares of k·s have been.
    wipe_hash_frames();
    Ok(())
}

/// Sets `residue` to the hash of two parts and a message, modulo L.
#[inline(never)]
fn hash<D: Digest<OutputSize = U64>>(residue: &mut Residue, parts: [&[u8; 32]; 2], message: &[u8]) {
    let mut hash = Scrubbed::new(D::new());
    Variant::PURE.begin(hash.get(), &parts);
    absorb(hash.get(), message);
    finish_as_residue(hash.get(), residue);
}

#[inline(never)]
fn equal(a: &[u8; 32], b: &[u8; 32]) -> Mask {
    a.ct_eq(b).into()
}
