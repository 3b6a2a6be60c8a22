//! What exists only to be compared: the papers' baselines, and the coordinates and field code that lost to the defaults.
//! It is built on the library's hidden layers.
#![no_std]

pub mod affine;
pub mod baselines;
pub mod entry;
pub mod generic;
pub mod glv29;
pub mod halving;
pub mod lopez_affine;
pub mod lopez_dahab;
pub mod older;
pub mod polynomial;
pub mod radix29;
pub mod variant;

curvesmith::curve! {
    /// P-192, with no use made of its prime's shape: the first of Smart's curves.
    pub struct MontgomeryP192: Weierstrass {
        field: Montgomery("fffffffffffffffffffffffffffffffeffffffffffffffff"),
        a: "-3",
        b: "64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1",
        gx: "188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012",
        gy: "07192b95ffc8da78631011ed6b24cdd573f977a11e794811",
        n: "ffffffffffffffffffffffff99def836146bc9b1b4d22831",
        h: 1,
    }
}
