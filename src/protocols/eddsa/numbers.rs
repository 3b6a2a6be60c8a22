//! Points and signatures as bytes (RFC 8032, sections 5.1.2 and 5.1.3), and hashes as numbers.
//!
//! What is forced in line has lengths or a variant that then fold to constants, which saves flash.

use super::suite::{Affine, Edwards, ModL, Suite};
use crate::arch::{Plain, Word, words, words_mut};
use crate::field::arithmetic::Arithmetic;
use crate::group::edwards::equation::lies_on_the_y_axis;
use crate::group::little_endian;
use crate::types::suite::public_bytes;
use crate::{ByteArray, Error};
use digest::{Digest, Output};

public_bytes! {
    /// A signature R ‖ S: any bytes. Verification checks their form.
    Signature<S>(S::SignatureBytes)
}

impl<S: Suite> Signature<S> {
    /// R and S.
    #[inline(always)]
    pub(crate) fn halves(&self) -> (&[u8], &[u8]) {
        self.0.as_ref().split_at_checked(S::Bytes::LEN).unwrap_or_default()
    }

    /// R and S, to write.
    #[inline(always)]
    pub(crate) fn halves_mut(&mut self) -> (&mut [u8], &mut [u8]) {
        self.0.as_mut().split_at_mut_checked(S::Bytes::LEN).unwrap_or_default()
    }
}

/// y, with the parity of x as its top bit. It turns y into its number, which spoils a point in Montgomery's form.
#[inline(never)]
pub fn encode<S: Suite>(p: &mut Affine<S>, bytes: &mut [u8]) {
    p.y.convert_to_integer();
    little_endian::write(words(&p.y), bytes);
    if let [.., last] = bytes {
        *last |= (p.x.parity() as u8) << 7;
    }
}

/// Reads a public number from as many bytes as the suite gives one, and returns whether it fits in its words.
#[inline(always)]
pub fn read_whole<S: Suite, T: Plain>(number: &mut T, bytes: &[u8]) -> bool {
    little_endian::read(words_mut(number), bytes);
    S::Bytes::LEN <= size_of::<T>() || bytes.iter().skip(size_of::<T>()).all(|&byte| byte == 0)
}

/// Reads the y of a public point, and returns the parity of its x. The encoding is canonical if y is below p, and no odd x
/// is asked of a point whose x is 0.
#[inline(never)]
pub fn read_y<S: Suite>(p: &mut Affine<S>, bytes: &[u8]) -> Result<Word, Error> {
    let (mut y, mut parity) = (*Error::as_array::<S::Bytes>(bytes)?, 0);
    if let [.., last] = y.as_mut() {
        (parity, *last) = (Word::from(*last >> 7), *last & 0x7f);
    }
    let below_p = read_whole::<S, _>(&mut p.y, y.as_ref()) && p.y.convert_from_integer().declassify();
    let canonical = below_p && !(parity == 1 && lies_on_the_y_axis::<Edwards<S>>(&p.y));
    if canonical { Ok(parity) } else { Err(Error::NonCanonicalPoint) }
}

/// A context, and whether the message is a prehash.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    bytes: &'a [u8],
    prehashed: bool,
}

impl<'a> Context<'a> {
    /// That of the pure scheme.
    pub const EMPTY: Self = Self { bytes: &[], prehashed: false };

    /// For a whole message.
    #[inline]
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        if bytes.len() <= u8::MAX.into() { Ok(Self { bytes, prehashed: false }) } else { Err(Error::ContextTooLong) }
    }

    /// For a message's hash.
    #[inline]
    pub fn prehashed(bytes: &'a [u8]) -> Result<Self, Error> {
        Ok(Self { prehashed: true, ..Self::new(bytes)? })
    }

    /// The scheme that signs in it.
    #[inline]
    pub fn variant(&self) -> Variant<'_> {
        Variant((self.prehashed || !self.bytes.is_empty()).then_some(self))
    }
}

/// The pure scheme, or one with a context or a prehash. It is one word, so the others cost the pure scheme no stack.
#[derive(Clone, Copy)]
pub struct Variant<'a>(Option<&'a Context<'a>>);

impl Variant<'_> {
    /// The pure scheme.
    pub const PURE: Self = Self(None);

    /// Begins a hash with dom2 or dom4, which sets the variants apart, and then these parts. Returns the length of the former.
    #[inline(always)]
    pub fn begin<S: Suite>(self, hash: &mut impl Digest, parts: &[&[u8]]) -> usize {
        let mut length = 0usize;
        if let Some(Context { bytes, prehashed }) = self.0.or(S::__PURE_HAS_TAG.then_some(&Context::EMPTY)) {
            for part in [S::__DOMAIN_TAG, &[u8::from(*prehashed), bytes.len() as u8], bytes] {
                absorb(hash, part);
                length = length.wrapping_add(part.len());
            }
        }
        for part in parts {
            absorb(hash, part);
        }
        length
    }
}

/// One copy of the hash's code for taking in bytes.
#[inline(never)]
pub fn absorb<D: Digest>(hash: &mut D, bytes: &[u8]) {
    hash.update(bytes);
}

/// Ends a hash, and begins a new one.
#[inline(never)]
pub fn finish<D: Digest>(hash: &mut D, bytes: &mut Output<D>) {
    core::mem::replace(hash, D::new()).finalize_into(bytes);
}

/// Sets `number` to a hash modulo L, and begins a new hash.
#[inline(never)]
pub fn finish_as_number<S: Suite, D: Digest>(hash: &mut D, number: &mut ModL<S>) {
    let mut bytes = Output::<D>::default();
    finish(hash, &mut bytes);
    little_endian::read_reduced(number, &bytes);
}
