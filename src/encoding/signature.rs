//! A signature in DER: SEQUENCE { r INTEGER, s INTEGER } (SEC 1, appendix C.5).

use super::der::{self, INTEGER, Reader, SEQUENCE, Writer};
use crate::arch::{MAX_BITS, zeroed};
use crate::bytes::Hex;
use crate::ecdsa::Signature;
use crate::{ByteArray, Curve, Error};
use core::fmt;
use core::ops::Deref;

/// Two of the widest numbers, each after a zero that keeps it positive.
const CAPACITY: usize = der::size(2 * der::size(1 + MAX_BITS / 8));

/// The bytes of a signature in DER, which [`Signature::to_der`] returns. It dereferences to a slice.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct DerSignature {
    length: u8,
    bytes: [u8; CAPACITY],
}

impl DerSignature {
    /// The bytes: at most 72 on P-256.
    #[inline]
    #[must_use]
    pub fn as_bytes(&self) -> &[u8] {
        self.bytes.get(..self.length.into()).unwrap_or_default()
    }
}

impl AsRef<[u8]> for DerSignature {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl Deref for DerSignature {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl fmt::Debug for DerSignature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DerSignature").field(&Hex(self)).finish()
    }
}

/// # DER
impl<C: Curve> Signature<C> {
    /// Reads strict DER, so that a signature has exactly one accepted encoding.
    ///
    /// ```
    /// use curvesmith::{Error, curves::P256, ecdsa::Signature};
    ///
    /// let der = [0x30, 7, 2, 1, 5, 2, 2, 0, 0x80];
    /// let signature = Signature::<P256>::from_der(&der)?;
    /// assert_eq!(signature.to_der().as_bytes(), der);
    ///
    /// let padded = [0x30, 7, 2, 1, 5, 2, 2, 0, 0x80, 0, 0];
    /// assert_eq!(Signature::<P256>::from_der(&padded), Err(Error::MalformedDer));
    /// assert_eq!(Signature::from_der_zero_padded(&padded), Ok(signature));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::MalformedDer`] or [`Error::SignatureOutOfRange`].
    #[inline]
    pub fn from_der(bytes: &[u8]) -> Result<Self, Error> {
        Self::read_der(bytes, <[u8]>::is_empty)
    }

    /// Reads strict DER and then any number of zero bytes, as MCUboot's `imgtool sign --pad-sig` writes.
    /// [`from_der`](Self::from_der) has an example, and the same errors.
    #[inline]
    pub fn from_der_zero_padded(bytes: &[u8]) -> Result<Self, Error> {
        Self::read_der(bytes, |rest| rest.iter().all(|&byte| byte == 0))
    }

    /// The signature in DER, as OpenSSL, X.509 and TLS have it. [`from_der`](Self::from_der) has an example.
    #[must_use]
    pub fn to_der(&self) -> DerSignature {
        let mut der = DerSignature { length: 0, bytes: [0; CAPACITY] };
        write(self.to_bytes().as_ref(), &mut der);
        der
    }

    #[inline]
    fn read_der(bytes: &[u8], may_follow: impl FnOnce(&[u8]) -> bool) -> Result<Self, Error> {
        let (mut outer, mut signature) = (Reader(bytes), Self { r: zeroed(), s: zeroed() });
        let mut numbers = outer.sequence()?;
        for number in [&mut signature.r, &mut signature.s] {
            let bytes = numbers.unsigned()?;
            if bytes.len() > C::ScalarBytes::LEN || !number.read_non_zero(bytes) {
                return Err(Error::SignatureOutOfRange);
            }
        }
        numbers.end()?;
        if may_follow(outer.0) { Ok(signature) } else { Err(Error::MalformedDer) }
    }
}

/// Converts r ‖ s, which are public.
fn write(raw: &[u8], der: &mut DerSignature) {
    let (r, s) = raw.split_at_checked(raw.len() / 2).unwrap_or_default();
    let mut length = 0;
    // The first pass has no room, and only finds the length of the sequence.
    for buffer in [&mut [][..], &mut der.bytes] {
        let mut writer = Writer::new(buffer);
        if length > 0 {
            writer.header(SEQUENCE, length);
        }
        write_positive(&mut writer, r);
        write_positive(&mut writer, s);
        length = writer.length();
    }
    der.length = length as u8;
}

fn write_positive(writer: &mut Writer<'_>, mut number: &[u8]) {
    while let [0, rest @ ..] = number {
        number = rest;
    }
    let sign: &[u8] = if let [0x80..=0xff, ..] = number { &[0] } else { &[] };
    writer.header(INTEGER, sign.len() + number.len());
    writer.put(sign);
    writer.put(number);
}
