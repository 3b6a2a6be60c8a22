//! The traits of other crates, each behind the feature of its name.

#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "signature")]
mod signature;
#[cfg(feature = "zeroize")]
mod zeroize;
