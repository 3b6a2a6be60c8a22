//! Twisted Edwards curves ax² + y² = 1 + dx²y², where a is a square and d is none, so that one addition law holds for
//! all points, of any order.

pub mod equation;
mod extended;
pub mod ristretto;

pub use extended::Extended;
