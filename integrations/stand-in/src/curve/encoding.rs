//! Points as bytes: SEC 1's forms, the compact form (05 ‖ x, for the lesser y) that RustCrypto also takes, and `serde`.

use super::affine::Key;
use super::{AffinePoint, CompressedPoint, EncodedPoint, FieldBytes, Nist, ProjectivePoint};
use crate::compare::less;
use crate::macros::{checked_conversion, conversion};
use elliptic_curve::bigint::ArrayEncoding;
use elliptic_curve::group::GroupEncoding;
use elliptic_curve::point::{AffineCoordinates, DecompactPoint, DecompressPoint};
use elliptic_curve::sec1::{Coordinates, FromEncodedPoint, Tag, ToCompactEncodedPoint, ToEncodedPoint};
use elliptic_curve::subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

fn tagged(tag: u8, x: &FieldBytes) -> CompressedPoint {
    core::iter::once(tag).chain(*x).collect()
}

/// Validates a compressed or uncompressed point.
fn decode(bytes: &[u8]) -> CtOption<AffinePoint> {
    let point = Key::from_sec1_bytes(bytes).as_ref().map_or(AffinePoint::IDENTITY, AffinePoint::from_key);
    CtOption::new(point, !point.is_identity())
}

/// Of P and −P, the one with the lesser y.
fn compact(point: AffinePoint) -> AffinePoint {
    let negative = -point;
    AffinePoint::conditional_select(&point, &negative, less(&negative.y, &point.y))
}

impl DecompressPoint<Nist> for AffinePoint {
    fn decompress(x: &FieldBytes, y_is_odd: Choice) -> CtOption<Self> {
        decode(&tagged(u8::from(Tag::CompressedEvenY) | y_is_odd.unwrap_u8(), x))
    }
}

impl DecompactPoint<Nist> for AffinePoint {
    fn decompact(x: &FieldBytes) -> CtOption<Self> {
        Self::decompress(x, Choice::from(0)).map(compact)
    }
}

impl FromEncodedPoint<Nist> for AffinePoint {
    fn from_encoded_point(encoded: &EncodedPoint) -> CtOption<Self> {
        match encoded.coordinates() {
            Coordinates::Identity => CtOption::new(Self::IDENTITY, Choice::from(1)),
            Coordinates::Compact { x } => Self::decompact(x),
            Coordinates::Compressed { .. } | Coordinates::Uncompressed { .. } => decode(encoded.as_bytes()),
        }
    }
}

impl ToEncodedPoint<Nist> for AffinePoint {
    fn to_encoded_point(&self, compress: bool) -> EncodedPoint {
        let finite = EncodedPoint::from_affine_coordinates(&self.x(), &self.y.to_be_byte_array(), compress);
        EncodedPoint::conditional_select(&finite, &EncodedPoint::identity(), self.is_identity())
    }
}

impl ToCompactEncodedPoint<Nist> for AffinePoint {
    fn to_compact_encoded_point(&self) -> CtOption<EncodedPoint> {
        let encoded = EncodedPoint::from_bytes(tagged(Tag::Compact.into(), &self.x()));
        CtOption::new(encoded.unwrap_or_default(), self.ct_eq(&compact(*self)))
    }
}

/// The compressed form, with all zeros for the identity.
impl GroupEncoding for AffinePoint {
    type Repr = CompressedPoint;

    fn from_bytes(bytes: &CompressedPoint) -> CtOption<Self> {
        match EncodedPoint::from_bytes(bytes) {
            Ok(encoded) => Self::from_encoded_point(&encoded),
            Err(_) => CtOption::new(Self::IDENTITY, bytes.ct_eq(&CompressedPoint::default())),
        }
    }

    fn from_bytes_unchecked(bytes: &CompressedPoint) -> CtOption<Self> {
        Self::from_bytes(bytes)
    }

    fn to_bytes(&self) -> CompressedPoint {
        let tag = u8::from(Tag::CompressedEvenY) | self.y_is_odd().unwrap_u8();
        tagged(u8::conditional_select(&tag, &Tag::Identity.into(), self.is_identity()), &self.x())
    }
}

conversion!(AffinePoint => EncodedPoint, |point| point.to_encoded_point(false));
checked_conversion!(EncodedPoint => AffinePoint,
    |encoded| Option::from(Self::from_encoded_point(encoded)).ok_or(elliptic_curve::Error));

impl FromEncodedPoint<Nist> for ProjectivePoint {
    fn from_encoded_point(encoded: &EncodedPoint) -> CtOption<Self> {
        AffinePoint::from_encoded_point(encoded).map(Self::from)
    }
}

impl ToEncodedPoint<Nist> for ProjectivePoint {
    fn to_encoded_point(&self, compress: bool) -> EncodedPoint {
        self.to_affine().to_encoded_point(compress)
    }
}

impl GroupEncoding for ProjectivePoint {
    type Repr = CompressedPoint;

    fn from_bytes(bytes: &CompressedPoint) -> CtOption<Self> {
        AffinePoint::from_bytes(bytes).map(Self::from)
    }

    fn from_bytes_unchecked(bytes: &CompressedPoint) -> CtOption<Self> {
        Self::from_bytes(bytes)
    }

    fn to_bytes(&self) -> CompressedPoint {
        self.to_affine().to_bytes()
    }
}

#[cfg(feature = "serde")]
mod serde {
    use super::super::{AffinePoint, EncodedPoint, Nist, Scalar};
    use elliptic_curve::{ScalarPrimitive, sec1::ToEncodedPoint};
    use serdect::serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    impl Serialize for AffinePoint {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.to_encoded_point(true).serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for AffinePoint {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Self::try_from(EncodedPoint::deserialize(deserializer)?).map_err(D::Error::custom)
        }
    }

    impl Serialize for Scalar {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            ScalarPrimitive::from(self).serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Scalar {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            ScalarPrimitive::<Nist>::deserialize(deserializer).map(Self::from)
        }
    }
}
