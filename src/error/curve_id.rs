//! Which curve a key file is for, in few enough bytes to stand in an error. Imports nothing: `encoding` has its public methods.

/// The bytes that an id keeps.
const CAPACITY: usize = 10;

/// The curve that a key file says it is for. Its `Display` form is the curve's name, or else its object identifier.
///
/// It only tells which type to read the file as. Reading checks the key, and compares explicit parameters in full. The
/// id of a named curve and that of its explicit parameters are not equal, so compare a curve of SEC 1 with [`is`](Self::is).
/// The others have one id each, such as [`ED25519`](Self::ED25519).
///
/// ```
/// use curvesmith::curves::{P256, P384};
/// use curvesmith::{SecretKey, encoding::CurveId};
///
/// # let mut buffer = [0; 138];
/// # let file = SecretKey::<P256>::from_slice(&[7; 32])?.to_pkcs8_der(&mut buffer)?;
/// let curve = CurveId::from_der(file)?;
/// assert!(curve.is::<P256>() && !curve.is::<P384>() && curve != CurveId::ED25519);
/// assert_eq!(curve.name(), Some("secp256r1"));
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CurveId {
    /// The bytes in the object identifier, or 0 for explicit parameters.
    pub(crate) length: u8,
    /// The end of the identifier, or the ends of the generator's x and of the order.
    pub(crate) bytes: [u8; CAPACITY],
}

impl CurveId {
    /// Parameters that belong to no known curve.
    pub(crate) const UNKNOWN: Self = Self { length: 0, bytes: [0; CAPACITY] };

    /// The bytes of the object identifier, if it has all of them.
    pub(crate) fn oid(&self) -> Option<&[u8]> {
        self.bytes.get(CAPACITY.checked_sub(self.length.into())?..).filter(|oid| !oid.is_empty())
    }

    /// The id of an object identifier, which is not empty.
    pub(crate) const fn named(oid: &[u8]) -> Self {
        let mut bytes = [0; CAPACITY];
        copy_end(&mut bytes, oid);
        Self { length: if oid.len() > 255 { 255 } else { oid.len() as u8 }, bytes }
    }

    /// The id of explicit parameters.
    pub(crate) const fn explicit(gx: &[u8], n: &[u8]) -> Self {
        let mut bytes = [0; CAPACITY];
        if let Some((first, second)) = bytes.split_at_mut_checked(CAPACITY / 2) {
            copy_end(first, gx);
            copy_end(second, n);
        }
        Self { length: 0, bytes }
    }
}

/// Copies as much of the end of `from` as fits to the end of `to`.
const fn copy_end(mut to: &mut [u8], mut from: &[u8]) {
    while let ([to_rest @ .., place], [from_rest @ .., byte]) = (to, from) {
        *place = *byte;
        (to, from) = (to_rest, from_rest);
    }
}
