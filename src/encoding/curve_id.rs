//! The ids that a key file can give a curve, and their names.

use super::algorithm::Algorithm;
use super::ec_key::EcKey;
use super::key_file::KeyFile;
use super::oid::OidOf;
use crate::bytes::Hex;
use crate::error::curve_id::CurveId;
use crate::group::parameters::Parameters;
use crate::{Curve, Error};
use core::fmt;

/// Each built-in curve's name and ids. Only a program that asks for a name links it.
static BUILT_IN: &[(&str, [CurveId; 2])] = {
    macro_rules! table {
        ($($curve:ty),*) => {&[
            $((<$curve>::NAME, CurveId::of::<$curve>()),)*
            row(Algorithm::X25519), row(Algorithm::X448), row(Algorithm::Ed25519), row(Algorithm::Ed448),
        ]};
    }
    const fn row(algorithm: Algorithm) -> (&'static str, [CurveId; 2]) {
        (algorithm.name(), [CurveId::named(algorithm.oid()); 2])
    }
    crate::__all_curves!(table)
};

impl CurveId {
    /// The curve of an [`x25519`](crate::x25519) key.
    pub const X25519: Self = Self::named(Algorithm::X25519.oid());
    /// The curve of an Ed25519 key.
    pub const ED25519: Self = Self::named(Algorithm::Ed25519.oid());
    /// The curve of an [`x448`](crate::x448) key.
    pub const X448: Self = Self::named(Algorithm::X448.oid());
    /// The curve of an Ed448 key.
    pub const ED448: Self = Self::named(Algorithm::Ed448.oid());

    /// The curve of a public or secret key in DER.
    ///
    /// # Errors
    ///
    /// [`Error::CurveNotNamed`], [`Error::WrongAlgorithm`], [`Error::Encrypted`], [`Error::Truncated`],
    /// [`Error::MalformedDer`], [`Error::Certificate`], [`Error::NoKeyFound`] or [`Error::TooLong`].
    pub fn from_der(file: &[u8]) -> Result<Self, Error> {
        Self::from_file(&KeyFile::parse(None, file)?)
    }

    pub(super) fn from_file(file: &KeyFile<'_>) -> Result<Self, Error> {
        if file.algorithm == Algorithm::Ec {
            EcKey::parse(file)?.curve()
        } else {
            Ok(Self::named(file.algorithm.oid()))
        }
    }

    /// Whether it is the curve `C`, which may be one of your own.
    #[must_use]
    pub fn is<C: Curve>(&self) -> bool {
        const { Self::of::<C>() }.contains(self)
    }

    /// The [name](Curve::NAME) of the curve, if it is a built-in one, or one of RFC 8410's, such as `"Ed25519"`.
    #[must_use]
    pub fn name(&self) -> Option<&'static str> {
        BUILT_IN.iter().find(|(_, ids)| ids.contains(self)).map(|(name, _)| *name)
    }

    /// The two ids that a file can give the curve `C`.
    const fn of<C: Curve>() -> [Self; 2] {
        let (gx, n) = (C::DOMAIN.field.number(&C::DOMAIN.gx), &C::DOMAIN.order.p);
        let explicit = Self::explicit(&gx.0[0].to_be_bytes(), &n.0[0].to_be_bytes());
        [explicit, if let Some(oid) = OidOf::<C>::BYTES { Self::named(oid) } else { explicit }]
    }
}

impl fmt::Display for CurveId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.write_str(name);
        }
        let oid = match self.oid() {
            // Arcs of up to four bytes fit in a word, so no wide division is linked.
            Some(oid) if oid.split(|byte| byte & 0x80 == 0).all(|leading| leading.len() < 4) => oid,
            None if self.length == 0 => return f.write_str("explicit parameters of no known curve"),
            _ => return write!(f, "an OID that ends in the bytes {:?}", Hex(self.bytes)),
        };
        let (mut arc, mut first) = (0u32, true);
        for byte in oid {
            arc = arc << 7 | u32::from(byte & 0x7f);
            if byte & 0x80 == 0 {
                if first {
                    let top = u32::from(arc >= 40) + u32::from(arc >= 80);
                    write!(f, "OID {top}")?;
                    arc = arc.wrapping_sub(40 * top);
                }
                write!(f, ".{arc}")?;
                (arc, first) = (0, false);
            }
        }
        Ok(())
    }
}

impl fmt::Debug for CurveId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CurveId({self})")
    }
}
