//! Groups of points: the traits that the methods of multiplication need, and each model's coordinates and formulas.
//! Imports `field` and the layers below it.

pub mod binary;
pub mod edwards;
pub mod equation;
pub mod incomplete;
pub mod law;
pub mod little_endian;
pub mod montgomery;
pub mod number;
pub mod parameters;
pub mod weierstrass;
pub mod x_only;
