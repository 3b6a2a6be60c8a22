//! What OpenPGP needs of a curve. Numbers come and go as big-endian bytes, and may come without their leading zeros.

use curvesmith::ByteArray;
use heapless::Vec;
use zeroize::Zeroizing;

/// A number of up to 521 bits.
pub type Number = Vec<u8, 66>;
/// A secret key, or a shared secret.
pub type Secret = Zeroizing<Number>;
/// A tag, and up to two coordinates.
pub type Point = Vec<u8, 133>;
/// Fills bytes from a secure generator, and tells whether it could.
pub type Random<'a> = &'a mut dyn FnMut(&mut [u8]) -> bool;

/// What a key pair is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// ECDSA or EdDSA.
    Sign,
    /// ECDH.
    Agree,
}

/// The input that was at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// The point is not in the group, or is not in OpenPGP's form.
    Point,
    /// The secret is out of range.
    Secret,
    /// The signature is not that of the digest.
    Signature,
    /// The random generator failed.
    Random,
}

/// The methods of [`Curve`](crate::Curve), for one curve.
pub trait Scheme {
    const SIGNING_ALGORITHM: u8;
    const AGREEING_ALGORITHM: u8;
    const BITS: usize;

    fn generate(purpose: Purpose, random: Random) -> Result<(Secret, Point), Error>;
    fn sign(secret: &[u8], digest: &[u8]) -> Result<[Number; 2], Error>;
    fn verify(point: &[u8], digest: &[u8], signature: [&[u8]; 2]) -> Result<(), Error>;
    fn agree(secret: &[u8], point: &[u8]) -> Result<Secret, Error>;
}

/// Puts numbers side by side, each with the leading zeros that fill its equal share of the array.
pub fn join<B: ByteArray, const N: usize>(numbers: [&[u8]; N]) -> Option<B> {
    let mut array = B::ZERO;
    let mut rest = array.as_mut();
    for number in numbers {
        let share;
        (share, rest) = rest.split_at_mut_checked(B::LEN / N)?;
        let digits = share.get_mut(share.len().checked_sub(number.len())?..)?;
        digits.iter_mut().zip(number).for_each(|(to, from)| *to = *from);
    }
    Some(array)
}

/// Parts r ‖ s.
pub fn halves(signature: &[u8]) -> Result<[Number; 2], Error> {
    let (r, s) = signature.split_at_checked(signature.len() / 2).ok_or(Error::Signature)?;
    Ok([copy(r, Error::Signature)?, copy(s, Error::Signature)?])
}

pub fn copy<const N: usize>(bytes: &[u8], too_long: Error) -> Result<Vec<u8, N>, Error> {
    Vec::from_slice(bytes).or(Err(too_long))
}
