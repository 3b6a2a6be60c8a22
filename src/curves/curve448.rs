//! Curve448, and the Edwards curve that is 4-isogenous to it (RFC 7748, section 4.2). They stand beside
//! [`Curve`](crate::Curve), which promises SEC 1.

use crate::field::Element;
use crate::group::montgomery::MontgomeryCurve;

crate::field! {
    /// GF(2^448 − 2^224 − 1).
    pub struct Prime448: Solinas(
        "fffffffffffffffffffffffffffffffffffffffffffffffffffffffe ffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
    );
}

/// The Montgomery curve, for X448.
pub struct Curve448;

impl MontgomeryCurve for Curve448 {
    type Field = Element<Prime448>;
    const A: u64 = 156_326;
    const GENERATOR_X: u64 = 5;
}

crate::__edwards_curve! {
    /// The Edwards curve, for Ed448, with d = −39081.
    pub struct Edwards448 {
        field: Element<Prime448>,
        a: "1",
        d: "-98a9",
        gx: "4f1970c66bed0ded221d15a622bf36da9e146570470f1767ea6de324 a3d3a46412ae1af72ab66511433b80e18b00938e2626a82bc70cc05e",
        gy: "693f46716eb6bc248876203756c9c7624bea73736ca3984087789c1e 05a0c2d73ad3ff1ce67c39c4fdbd132c4ed7c8ad9808795bf230fa14",
        n: "3fffffffffffffffffffffffffffffffffffffffffffffffffffffff 7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3",
        h: 4,
    }
}
