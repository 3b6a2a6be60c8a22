//! Not part of the API, and free to change in any release: the plumbing of the macros, and what the crate's own examples,
//! tests and benchmarks need.

pub use crate::__all_curves as all_curves;
pub use crate::__edwards_curve as edwards_curve;
pub use crate::arch::{Word, limbs};
pub use crate::consteval::{Big, Domain, FamilyKind, FieldSpec};
pub use crate::curves::curve448::{Curve448, Edwards448, Prime448};
pub use crate::curves::curve25519::{Curve25519, Edwards25519, Element25519, Prime25519};
pub use crate::curves::definition::{Sec1Curve, Sha};
pub use crate::curves::format::{RistrettoFormat, Sec1Format};
pub use crate::field::arithmetic::Arithmetic;
pub use crate::field::declaration::{FieldParameters, HasField};
pub use crate::group::parameters::{HasParameters, OrderOf, Parameters, Uint, half_bits};
pub use crate::mul::family::{GroupOf, HasFamily, PublicGroupOf, VariableBaseOf};
pub use crate::protocols::ecdsa::constant_key::build as build_verifying_key;
#[cfg(feature = "digest")]
pub use crate::protocols::eddsa::constant_key::build as build_eddsa_key;
pub use crate::types::point::comb_table::build as build_comb_table;
pub use crate::types::point::coordinates::build as build_point;

/// Opens a layer to the crate's own tests and examples.
macro_rules! layers {
    ($($name:ident)*) => {$(
        pub mod $name {
            pub use crate::$name::*;
        }
    )*};
}
layers!(arch consteval group mul);

/// The inside of the field layer.
pub mod field {
    pub use crate::field::arithmetic::*;
    pub use crate::field::folded::Folded;
    pub use crate::field::formula::*;
    pub use crate::field::quadratic::*;
}
