//! Curve25519, in its two forms (RFC 7748, section 4.1). They stand beside [`Curve`](crate::Curve), which promises SEC 1.

use crate::arch::limbs;
use crate::field::Element;
use crate::field::folded::Folded;
use crate::group::montgomery::MontgomeryCurve;

crate::field! {
    /// GF(2^255 − 19).
    pub struct Prime25519: PseudoMersenne("7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed");
}

/// An element of that field, as both forms of the curve hold it.
pub type Element25519 = Folded<Element<Prime25519>, { limbs(255) }>;

/// The Montgomery form, for X25519.
pub struct Curve25519;

impl MontgomeryCurve for Curve25519 {
    type Field = Element25519;
    const A: u64 = 486_662;
    const GENERATOR_X: u64 = 9;
}

crate::__edwards_curve! {
    /// ristretto255 (RFC 9496), a group of prime order for [`Point`](crate::Point) and [`Scalar`](crate::Scalar).
    ///
    /// It shares its code and tables with Ed25519. Its scalars are little-endian, and a point takes 32 bytes.
    /// [`Point::from_uniform_bytes`](crate::Point::from_uniform_bytes) has an example.
    // The Edwards form, with d = −121665/121666 and a generator whose y is 4/5.
    pub struct Edwards25519 {
        field: Element25519,
        a: "-1",
        d: "52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3",
        gx: "216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51a",
        gy: "6666666666666666666666666666666666666666666666666666666666666658",
        n: "1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed",
        h: 8,
    }
}
