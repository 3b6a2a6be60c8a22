//! Points as bytes (RFC 8032, sections 5.1.2 and 5.1.3), and hashes as scalars.

use crate::Error;
use crate::arch::{Stored, Wiped, Word, wipe_bytes};
use crate::curves::curve25519::Edwards25519;
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::edwards::equation::lies_on_the_y_axis;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;
use crate::protocols::little_endian;
use digest::{Digest, consts::U64};

/// A point's x and y.
pub type Coordinates25519 = Coordinates<Edwards25519>;
/// An integer modulo L.
pub type Residue = <Edwards25519 as Parameters>::Order;

/// y, with the parity of x as its top bit. It spoils the point.
#[inline(never)]
pub fn encode(p: &mut Coordinates25519, bytes: &mut [u8; 32]) {
    p.y.convert_to_integer();
    little_endian::write(p.y.stored(), bytes);
    bytes[31] |= (p.x.parity() as u8) << 7;
}

/// Reads the y of a public point, and returns the parity of its x. The encoding is canonical if y is below p, and no odd x
/// is asked of a point whose x is 0.
#[inline(never)]
pub fn read_y(p: &mut Coordinates25519, bytes: &[u8; 32]) -> Result<Word, Error> {
    little_endian::read(p.y.stored_mut(), bytes);
    let parity = little_endian::take_top_bit(p.y.stored_mut());
    let canonical =
        p.y.convert_from_integer().declassify() && !(parity == 1 && lies_on_the_y_axis::<Edwards25519>(&p.y));
    if canonical { Ok(parity) } else { Err(Error::NonCanonicalPoint) }
}

/// Ed25519 itself, or Ed25519ph with its context.
#[derive(Clone, Copy)]
pub struct Variant<'a>(Option<(u8, &'a [u8])>);

impl<'a> Variant<'a> {
    /// Ed25519.
    pub const PURE: Self = Self(None);

    /// Ed25519ph.
    #[inline]
    pub fn prehashed(context: &'a [u8]) -> Result<Self, Error> {
        Ok(Self(Some((context.len().try_into().map_err(|_| Error::ContextTooLong)?, context))))
    }

    /// Begins a hash with dom2, which sets the variants apart, and then these parts.
    #[inline(always)]
    pub fn begin<D: Digest>(self, hash: &mut D, parts: &[&[u8; 32]]) {
        if let Some((length, context)) = self.0 {
            for part in [&b"SigEd25519 no Ed25519 collisions"[..], &[1, length], context] {
                absorb(hash, part);
            }
        }
        for part in parts {
            absorb(hash, *part);
        }
    }
}

/// One copy of the hash's code for taking in bytes.
#[inline(never)]
pub fn absorb<D: Digest>(hash: &mut D, bytes: &[u8]) {
    hash.update(bytes);
}

/// Ends a hash, and begins a new one.
#[inline(never)]
pub fn finish<D: Digest<OutputSize = U64>>(hash: &mut D, bytes: &mut [u8; 64]) {
    core::mem::replace(hash, D::new()).finalize_into(bytes.into());
}

/// Sets `k` to a hash as a little-endian number modulo L, and begins a new hash.
///
/// Importing multiplies any number below 2^256 by 2^256, which is also the weight of the upper half.
#[inline(never)]
pub fn finish_as_residue<D: Digest<OutputSize = U64>>(hash: &mut D, k: &mut Residue) {
    let (mut bytes, mut upper) = ([0; 64], Wiped::<Residue>::zeroed());
    finish(hash, &mut bytes);
    let upper = &mut upper.0;
    little_endian::read(k.stored_mut(), halves(&bytes).0);
    little_endian::read(upper.stored_mut(), halves(&bytes).1);
    wipe_bytes(&mut bytes);
    k.convert_from_integer();
    upper.convert_from_integer();
    upper.convert_from_integer();
    formula!(k += upper;);
}

/// The first and the last 32 of 64 bytes.
#[inline(always)]
pub const fn halves(bytes: &[u8; 64]) -> (&[u8; 32], &[u8; 32]) {
    match bytes.as_chunks().0 {
        [first, last] => (first, last),
        _ => unreachable!(),
    }
}
