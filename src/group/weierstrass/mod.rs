//! Curves y² = x³ + ax + b in odd characteristic: Jacobian coordinates, the ladder's formulas, and a map from the field.

mod equation;
mod jacobian;
mod ladder;
pub mod sswu;

pub use jacobian::{Jacobian, JacobianPoint};
