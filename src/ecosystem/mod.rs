//! The traits of other crates, each behind the feature of its name.

#[cfg(feature = "defmt")]
mod defmt;
#[cfg(feature = "group")]
pub mod group;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "signature")]
mod signature;
#[cfg(feature = "spki")]
mod spki;
#[cfg(feature = "rustls-pki-types")]
pub mod webpki;
#[cfg(feature = "zeroize")]
mod zeroize;
