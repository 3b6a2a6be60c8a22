//! Compile-time arithmetic on public values, which turns a declaration into constants and tables. Imports `arch` alone.
//!
//! A `const fn` cannot call traits, so this layer has its own fields and group laws. It works in 64-bit words on every
//! target and narrows the result. A panic here is a compile error that names the mistake in a declaration. The compiler
//! gives up on a constant after two million calls and loop iterations, so the inner loops make no calls.

mod big;
mod checks;
mod comb;
mod decode;
mod domain;
mod field;
mod lattice;
mod point;
mod radix;
mod recipe;
mod tau;

pub use big::Big;
pub use comb::CombShape;
pub use domain::{Domain, FamilyKind};
pub use field::{FieldKind, FieldSpec, Roots, frobenius_factors, trace_mask};
pub use lattice::Lattice;
pub use point::ConstPoint;
pub use radix::{RadixKind, Windows};
pub use recipe::{Built, Recipe, Tabulated};
pub use tau::{TauDigits, TauLink};

/// `for index in range`, which a `const fn` may not write.
macro_rules! each {
    ($index:ident in $range:expr => $body:expr) => {{
        let core::ops::Range { start: mut $index, end } = $range;
        while $index < end {
            $body;
            $index += 1;
        }
    }};
}
use each;
