//! What exists only to be compared: the papers' baselines, and the coordinates and field code that lost to the defaults.
//! It is built on the library's hidden layers.
#![no_std]

pub mod affine;
pub mod baselines;
pub mod entry;
pub mod generic;
pub mod halving;
pub mod lopez_affine;
pub mod lopez_dahab;
pub mod older;
pub mod polynomial;
pub mod radix29;
pub mod variant;
