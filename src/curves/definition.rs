//! Declaring a curve: the macros, and the traits that they implement.

use super::format::Format;
use crate::ByteArray;
use crate::field::declaration::HasField;
use crate::field::{Element, Field};
use crate::group::equation::Equation;
use crate::group::parameters::{HasParameters, Parameters};
use crate::mul::family::{Family, GlvFamily, HasFamily, KoblitzFamily};
use core::fmt::Debug;
use core::hash::Hash;

/// A group of prime order n, on which [`Point`](crate::Point) and [`Scalar`](crate::Scalar) work. Every [`Curve`] is one,
/// and so is [`Ristretto255`](crate::curves::Ristretto255).
///
/// ```
/// use curvesmith::{Point, PrimeGroup, Scalar, curves::P256};
///
/// fn commit<G: PrimeGroup>(value: &Scalar<G>, blind: &Scalar<G>, h: &Point<G>) -> Point<G> {
///     Point::mul_base(value) + h * blind
/// }
///
/// assert_eq!(commit::<P256>(&Scalar::ONE, &Scalar::ONE, &-Point::GENERATOR), Point::IDENTITY);
/// ```
pub trait PrimeGroup: HasFamily + Copy + Debug + Default + Ord + Hash {
    /// What [`Scalar::to_bytes`](crate::Scalar::to_bytes) gives. On a [`Curve`] it is [`Curve::ScalarBytes`].
    type ScalarEncoding: ByteArray;
    /// What [`Point::to_bytes`](crate::Point::to_bytes) gives. On a [`Curve`] it is [`Curve::CompressedPoint`].
    type PointEncoding: ByteArray;

    /// How both are written.
    #[doc(hidden)]
    type __Format: Format<Self>;
}

/// What [`curve!`](crate::curve!) adds to a group. It is hidden, which seals [`Curve`].
pub trait Sec1Curve:
    HasFamily<__Family = <Self as Sec1Curve>::__Sec1Family, __Field: Field>
    + HasField<__Element = <Self as HasParameters>::__Field>
{
    /// The curve's family, which is one that SEC 1 covers.
    type __Sec1Family: Family<Self, Group: Equation>;
    /// Names the default hash.
    type __HashSize: HashSize;
}

/// Names the SHA-2 function of `BITS` bits, in a way that does not depend on Cargo features.
pub struct Sha<const BITS: usize>;

/// The size of a curve's default hash.
pub trait HashSize {
    /// The hash, from the `sha2` crate.
    #[cfg(feature = "sha2")]
    type Hash: digest::Digest + digest::common::BlockSizeUser;
    /// The same function, from [`hash`](crate::hash).
    #[cfg(feature = "sha2")]
    type BuiltIn: digest::Digest + digest::common::BlockSizeUser;
}

macro_rules! hash_sizes {
    ($($bits:literal $hash:ident),*) => {$(
        impl HashSize for Sha<$bits> {
            #[cfg(feature = "sha2")]
            type Hash = sha2::$hash;
            #[cfg(feature = "sha2")]
            type BuiltIn = crate::hash::$hash;
        }
    )*};
}
hash_sizes!(256 Sha256, 384 Sha384, 512 Sha512);

/// An elliptic curve of SEC 1, with a generator of prime order n. It is the only bound that generic code needs.
///
/// The built-in curves are in [`curves`](crate::curves), and [`curve!`](crate::curve!) declares others.
///
/// ```
/// use curvesmith::curves::{K283, P256};
/// use curvesmith::{Curve, Error, SecretKey};
///
/// fn public_length<C: Curve>(secret: &[u8]) -> Result<usize, Error> {
///     Ok(SecretKey::<C>::from_slice(secret)?.public_key().to_sec1_compressed().as_ref().len())
/// }
///
/// assert_eq!(public_length::<P256>(&[1; 32]), Ok(33));
/// assert_eq!(public_length::<K283>(&[1; 36]), Ok(37));
/// ```
#[diagnostic::on_unimplemented(note = "use a type from `curvesmith::curves`, or declare one with `curvesmith::curve!`")]
pub trait Curve:
    PrimeGroup<ScalarEncoding = <Self as Curve>::ScalarBytes, PointEncoding = <Self as Curve>::CompressedPoint> + Sec1Curve
{
    /// The curve's name, such as `"secp256r1"`.
    const NAME: &'static str;
    /// Its object identifier in dotted form, if it has one.
    const OID: Option<&'static str>;
    /// The bits in the order n.
    const ORDER_BITS: usize = Self::__DOMAIN.order_bits();
    /// The a of its equation, which [`curve!`](crate::curve!) gives for each family. [`Field`] has an example.
    const EQUATION_A: Element<Self> = <Self as Parameters>::A;
    /// The b of its equation.
    const EQUATION_B: Element<Self> = <Self as Parameters>::B;

    /// A coordinate, or a shared secret: `[u8; 32]` on P-256.
    type CoordinateBytes: ByteArray;
    /// A scalar, or a secret key, as wide as n: `[u8; 32]` on P-256.
    type ScalarBytes: ByteArray;
    /// A compressed SEC 1 point: `[u8; 33]` on P-256. Over an extension field it is the uncompressed form.
    type CompressedPoint: ByteArray;
    /// An uncompressed SEC 1 point: `[u8; 65]` on P-256.
    type UncompressedPoint: ByteArray;
    /// A point's bare x ‖ y: `[u8; 64]` on P-256.
    type UntaggedPoint: ByteArray;
    /// A signature's r ‖ s: `[u8; 64]` on P-256.
    type SignatureBytes: ByteArray;
}

/// A curve that was declared with a GLV endomorphism.
#[diagnostic::on_unimplemented(message = "`{Self}` has no GLV endomorphism")]
pub trait GlvCurve: Curve + Sec1Curve<__Sec1Family = GlvFamily> {}

/// A Koblitz curve.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a Koblitz curve")]
pub trait KoblitzCurve: Curve + Sec1Curve<__Sec1Family = KoblitzFamily> {}

/// Declares a curve, which then has every method, and every protocol of SEC 1, that the built-in ones have.
///
/// ```
/// curvesmith::curve! {
///     /// The 192-bit curve of SEC 2 that has an endomorphism.
///     pub struct Secp192k1: Glv {
///         name: "secp192k1",
///         oid: "1.3.132.0.31",
///         field: PseudoMersenne("fffffffffffffffffffffffffffffffffffffffeffffee37"),
///         a: "0",
///         b: "3",
///         gx: "db4ff10ec057e9ae26b07d0280b7f4341da5d1b1eae06c7d",
///         gy: "9b2f2f6d9c5628a7844163d015be86344082aa88d95e2f9d",
///         n: "fffffffffffffffffffffffe26f2fc170f69466a74defd8d",
///         h: 1,
///         beta: "bb85691939b869c1d087f601554b96b80cb4f55b35f433c2",
///         lambda: "3d84f26c12238d7b4f3d516613c1759033b1a5800175d0b1",
///     }
/// }
///
/// assert_eq!(curvesmith::curves::validate::<Secp192k1>(), Ok(()));
/// ```
///
/// | Family | Equation | Field |
/// |---|---|---|
/// | `Weierstrass` | y² = x³ + ax + b | prime or extension |
/// | `Glv` | y² = x³ + b, with λ·(x, y) = (βx, y) | prime or extension |
/// | `Binary` | y² + xy = x³ + ax² + b | binary |
/// | `Koblitz` | the same, with a = 0 or 1, and b = 1 | binary |
///
/// The keys stand in this order. `name` and `oid` may be left out, and `beta` and `lambda` are for `Glv` alone. `field`
/// takes what [`field!`](crate::field!) does. Strings are hexadecimal, and a minus sign negates a field element. The
/// cofactor `h` is a number or such a string.
///
/// Bad hexadecimal, a modulus of the wrong shape, a singular curve, a generator off the curve, and a β and λ that do
/// not match are compile errors. Call [`validate`](crate::curves::validate) in a test for the slower checks.
#[macro_export]
macro_rules! curve {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident: $family:ident {
            $(name: $text:literal,)?
            $(oid: $oid:literal,)?
            field: $kind:ident($($argument:expr),+ $(,)?),
            a: $a:expr,
            b: $b:expr,
            gx: $gx:expr,
            gy: $gy:expr,
            n: $n:expr,
            h: $h:literal
            $(, beta: $beta:expr, lambda: $lambda:expr)? $(,)?
        }
    ) => {
        $crate::field! { $(#[$attribute])* $visibility struct $name: $kind($($argument),+); }

        const _: () = {
            use $crate::__private as __p;

            $crate::__parameters! {
                $name: $family, __DOMAIN over <$name as __p::FieldParameters>::FIELD, as $crate::field::Element<Self>;
                $a, $b, $gx, $gy, $n, $h $(; $beta, $lambda)?
            }

            impl __p::Sec1Curve for $name {
                type __Sec1Family = $crate::__family!(@type $family);
                type __HashSize = __p::Sha<{ match __DOMAIN.order_bits() { ..=256 => 256, 257..=384 => 384, _ => 512 } }>;
            }

            $crate::__family!(@marker $family $name);

            impl $crate::Curve for $name {
                const NAME: &'static str = [$($text,)? stringify!($name)][0];
                const OID: Option<&'static str> = [$(Some($oid),)? None][0];
                type CoordinateBytes = [u8; __DOMAIN.field.bytes()];
                type ScalarBytes = [u8; __DOMAIN.order.bytes()];
                type CompressedPoint = [u8; __DOMAIN.point_bytes()];
                type UncompressedPoint = [u8; 1 + 2 * __DOMAIN.field.bytes()];
                type UntaggedPoint = [u8; 2 * __DOMAIN.field.bytes()];
                type SignatureBytes = [u8; 2 * __DOMAIN.order.bytes()];
            }
        };
    };
    ($($other:tt)*) => {
        compile_error!(
            "a curve is `struct Name: Family { .. }`, with these keys in this order: name (optional), oid (optional), \
            field, a, b, gx, gy, n, h, and for the family Glv beta and lambda"
        );
    };
}

/// Declares a twisted Edwards curve ax² + y² = 1 + dx²y², over a field's element type.
#[doc(hidden)]
#[macro_export]
macro_rules! __edwards_curve {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            field: $field:ty, a: $a:expr, d: $d:expr, gx: $gx:expr, gy: $gy:expr, n: $n:expr, h: $h:literal $(,)?
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name;

        const _: () = {
            $crate::__parameters! {
                $name: Edwards, __DOMAIN over <$field as $crate::__private::Arithmetic>::SPEC, as $field;
                $a, $d, $gx, $gy, $n, $h
            }
        };
    };
}

/// The part of a declaration that every model with a group shares: its checked domain, its types and its family.
#[doc(hidden)]
#[macro_export]
macro_rules! __parameters {
    (
        $name:ident: $family:ident, $domain:ident over $spec:expr, as $field:ty;
        $a:expr, $b:expr, $gx:expr, $gy:expr, $n:expr, $h:literal $(; $beta:expr, $lambda:expr)?
    ) => {
        const $domain: $crate::__private::Domain = $crate::__private::Domain::new(
            $crate::__private::FamilyKind::$family,
            $spec,
            [
                $crate::__declare!(@hex "`a`", $a),
                $crate::__declare!(@hex "`b`", $b),
                $crate::__declare!(@hex "`gx`", $gx),
                $crate::__declare!(@hex "`gy`", $gy),
                $crate::__declare!(@hex "`n`", $n),
                $crate::__private::Domain::cofactor(stringify!($h)),
            ],
            &[$($crate::__declare!(@hex "`beta`", $beta), $crate::__declare!(@hex "`lambda`", $lambda))?],
        );

        #[allow(long_running_const_eval)]
        const _: () = $domain.check_unless_built_in(module_path!());

        impl $crate::__private::HasParameters for $name {
            const __DOMAIN: &'static $crate::__private::Domain = &$domain;
            type __Field = $field;
            type __Order = $crate::field::Montgomery<
                $crate::__private::OrderOf<Self, [u8; $domain.order.bytes()]>,
                { $domain.order.words() },
            >;
            type __Half = [$crate::__private::Word; $crate::__private::limbs($crate::__private::half_bits(&$domain))];
        }

        impl $crate::__private::HasFamily for $name {
            type __Family = $crate::__family!(@type $family);
        }

        impl $crate::PrimeGroup for $name {
            type ScalarEncoding = [u8; $domain.order.bytes()];
            type PointEncoding = [u8; $domain.point_bytes()];
            type __Format = $crate::__family!(@format $family);
        }
    };
}

/// A family's type, its format, and the public trait that marks its curves if it has one.
#[doc(hidden)]
#[macro_export]
macro_rules! __family {
    (@type Glv) => {
        $crate::__private::mul::family::GlvFamily
    };
    (@type Binary) => {
        $crate::__private::mul::family::BinaryFamily
    };
    (@type Koblitz) => {
        $crate::__private::mul::family::KoblitzFamily
    };
    (@type Edwards) => {
        $crate::__private::mul::family::EdwardsFamily
    };
    (@type $weierstrass:ident) => {
        $crate::__private::mul::family::WeierstrassFamily
    };

    (@format Edwards) => {
        $crate::__private::RistrettoFormat
    };
    (@format $sec1:ident) => {
        $crate::__private::Sec1Format
    };

    (@marker Glv $name:ident) => {
        impl $crate::GlvCurve for $name {}
    };
    (@marker Koblitz $name:ident) => {
        impl $crate::KoblitzCurve for $name {}
    };
    (@marker $family:ident $name:ident) => {};
}
