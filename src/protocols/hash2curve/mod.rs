//! Hashing to a point whose logarithm nobody knows, and to a scalar (RFC 9380).
//!
//! ```
//! # #[cfg(feature = "sha2")] {
//! use curvesmith::curves::P256;
//! use curvesmith::hash2curve::{encode_to_curve, hash_to_curve, hash_to_scalar};
//!
//! let tag = b"example-V01-with-P256_XMD:SHA-256_SSWU_RO_";
//! let point = hash_to_curve::<P256>(&[b"pass", b"word"], tag)?;
//! assert_eq!(point, hash_to_curve(&[b"password"], tag)?);
//! assert_ne!(point, encode_to_curve(&[b"password"], b"example-V01-with-P256_XMD:SHA-256_SSWU_NU_")?);
//!
//! let challenge = hash_to_scalar::<P256>(&[&point.to_bytes()], b"example-V01-challenge")?;
//! assert!(!bool::from(challenge.is_zero()));
//! # }
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! Each function takes a message in parts, which it joins with nothing between them, and a *domain separation tag*. The tag
//! names your protocol, its version and this use of the hash in it. An empty one gives [`Error::EmptyTag`].
//!
//! The message may be secret: the time depends only on its length, and each call wipes the stack that it used.
//!
//! | Group | Suite |
//! |---|---|
//! | `P256` | `P256_XMD:SHA-256_SSWU_RO_` |
//! | `P384` | `P384_XMD:SHA-384_SSWU_RO_` |
//! | `P521` | `P521_XMD:SHA-512_SSWU_RO_` |
//! | `Secp256k1` | `secp256k1_XMD:SHA-256_SSWU_RO_` |
//! | `Ristretto255` | `ristretto255_XMD:SHA-512_R255MAP_RO_` |
//!
//! The feature `digest` adds this module, whose `with_hash` functions take any implementation of the suite's hash. `sha2`,
//! which is on by default, adds the functions that bring their own.
//!
//! ```
//! use curvesmith::curves::Secp256k1;
//! use curvesmith::hash2curve::{encode_to_curve_with_hash, hash_to_curve_with_hash, hash_to_scalar_with_hash};
//! use sha2::Sha256;
//!
//! let p = hash_to_curve_with_hash::<Secp256k1, Sha256>(&[b"message"], b"first tag")?;
//! let q = encode_to_curve_with_hash::<Secp256k1, Sha256>(&[b"message"], b"second tag")?;
//! assert_ne!(p, q);
//! assert_eq!(hash_to_scalar_with_hash::<Secp256k1, Sha256>(&[b"message"], b""), Err(curvesmith::Error::EmptyTag));
//! # Ok::<(), curvesmith::Error>(())
//! ```

mod suites;

pub use suites::Suite;

use crate::bytes::WipedBytes;
use crate::stack::{Work, guard};
use crate::{BlockHash, Curve, Error, Point, Scalar};
use digest::common::Block;
use digest::{Digest, Output};

/// A point that cannot be told from a random one: the RFC's `hash_to_curve`.
#[cfg(feature = "sha2")]
pub fn hash_to_curve<G: Suite>(message: &[&[u8]], tag: &[u8]) -> Result<Point<G>, Error> {
    hash_to_curve_with_hash::<G, G::__Hash>(message, tag)
}

/// The RFC's `encode_to_curve`, whose suites end in `NU_`. It takes half the time, and reaches only about 3/8 of the points, so
/// use it only where a protocol asks for it.
#[cfg(feature = "sha2")]
pub fn encode_to_curve<C: Suite + Curve>(message: &[&[u8]], tag: &[u8]) -> Result<Point<C>, Error> {
    encode_to_curve_with_hash::<C, C::__Hash>(message, tag)
}

/// A uniform scalar: the RFC's `hash_to_field` modulo n, as the `HashToScalar` of RFC 9497 has it for each group.
#[cfg(feature = "sha2")]
pub fn hash_to_scalar<G: Suite>(message: &[&[u8]], tag: &[u8]) -> Result<Scalar<G>, Error> {
    hash_to_scalar_with_hash::<G, G::__Hash>(message, tag)
}

/// `hash_to_curve` with `D` as the suite's hash.
pub fn hash_to_curve_with_hash<G: Suite, D: BlockHash<OutputSize = G::HashSize>>(
    message: &[&[u8]],
    tag: &[u8],
) -> Result<Point<G>, Error> {
    from_uniform::<G, D, _>(message, tag, 2 * G::__POINT_BYTES, |uniform| {
        let (first, second) = uniform.split_at_checked(G::__POINT_BYTES).unwrap_or_default();
        G::__map(first) + G::__map(second)
    })
}

/// `encode_to_curve` with `D` as the suite's hash.
pub fn encode_to_curve_with_hash<C: Suite + Curve, D: BlockHash<OutputSize = C::HashSize>>(
    message: &[&[u8]],
    tag: &[u8],
) -> Result<Point<C>, Error> {
    from_uniform::<C, D, _>(message, tag, C::__POINT_BYTES, C::__map)
}

/// `hash_to_scalar` with `D` as the suite's hash.
pub fn hash_to_scalar_with_hash<G: Suite, D: BlockHash<OutputSize = G::HashSize>>(
    message: &[&[u8]],
    tag: &[u8],
) -> Result<Scalar<G>, Error> {
    from_uniform::<G, D, _>(message, tag, G::__SCALAR_BYTES, Scalar::reduce)
}

/// The most uniform bytes that a suite takes.
const MOST_BYTES: usize = 196;

/// What `finish` makes of so many uniform bytes.
fn from_uniform<G: Suite, D: BlockHash, T>(
    message: &[&[u8]],
    tag: &[u8],
    length: usize,
    finish: impl FnOnce(&[u8]) -> T,
) -> Result<T, Error> {
    const { assert!(2 * G::__POINT_BYTES <= MOST_BYTES && G::__SCALAR_BYTES <= MOST_BYTES) };
    if tag.is_empty() {
        return Err(Error::EmptyTag);
    }
    let room = &mut WipedBytes([0; MOST_BYTES]).0;
    let uniform = room.get_mut(..length).unwrap_or_default();
    // Beside what the KDF has, this keeps a block of zeros, four hashes, and the lists of their parts.
    let depth = const { Work::KdfHash.with::<D>().plus(size_of::<(Block<D>, [Output<D>; 4], [&[u8]; 32])>()) };
    guard(depth, || expand_message::<D>(message, tag, uniform));
    guard(Point::<G>::MAP_DEPTH, || Ok(finish(uniform)))
}

/// `expand_message_xmd` of section 5.3.1, for at most 255 bytes.
fn expand_message<D: BlockHash>(message: &[&[u8]], tag: &[u8], uniform: &mut [u8]) {
    let [mut short_tag, mut first, mut block] = [(); 3].map(|()| Output::<D>::default());
    let tag = if tag.len() > u8::MAX.into() {
        hash::<D>(&mut short_tag, &[&[b"H2C-OVERSIZE-DST-", tag]]);
        &short_tag
    } else {
        tag
    };
    let tag = &[tag, &[tag.len() as u8]];
    hash::<D>(&mut first, &[&[&Block::<D>::default()], message, &[&[0, uniform.len() as u8, 0]], tag]);
    let (mut counter, mut bytes) = (0u8, uniform.iter_mut());
    while bytes.len() > 0 {
        let mut chained = first.clone();
        chained.iter_mut().zip(&block).for_each(|(to, from)| *to ^= from);
        counter = counter.wrapping_add(1);
        hash::<D>(&mut block, &[&[&chained, &[counter]], tag]);
        // The block comes first, so that its end takes nothing from `bytes`.
        block.iter().zip(&mut bytes).for_each(|(from, to)| *to = *from);
    }
}

/// Hashes the parts of each list in turn.
#[inline(never)]
fn hash<D: Digest>(output: &mut Output<D>, lists: &[&[&[u8]]]) {
    let mut hash = D::new();
    for parts in lists {
        parts.iter().for_each(|part| hash.update(part));
    }
    hash.finalize_into(output);
}
