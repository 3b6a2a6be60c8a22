//! The values that users hold: scalars, points and keys. Imports `curves` and the layers below it.

pub mod bounds;
pub mod declassify;
pub mod opaque;
pub mod point;
pub mod public_key;
pub mod random;
pub mod scalar;
pub mod secret_key;
pub mod suite;
