//! The built-in curves, each declared just as [`curve!`](crate::curve!) lets you declare your own.
//!
//! A curve that a program does not use costs it neither flash nor build time. Those with less than 112 bits of
//! security are in [`legacy`].

mod binary;
pub(crate) mod curve25519;
pub(crate) mod curve448;
pub(crate) mod definition;
pub(crate) mod format;
pub mod legacy;
mod prime;
mod validate;

pub use binary::{B233, B283, B409, B571, K233, K283, K409, K571};
pub use curve25519::Edwards25519 as Ristretto255;
pub use prime::{BrainpoolP256r1, BrainpoolP384r1, BrainpoolP512r1, P224, P256, P384, P521, Secp256k1};
pub use validate::validate;

/// Calls a macro with the types of all built-in curves, separated by commas.
#[doc(hidden)]
#[macro_export]
macro_rules! __all_curves {
    ($callback:ident) => {
        $crate::__all_curves! { $callback:
            P224, P256, P384, P521, Secp256k1, BrainpoolP256r1, BrainpoolP384r1, BrainpoolP512r1,
            K233, K283, K409, K571, B233, B283, B409, B571,
            legacy::Secp128r1, legacy::Secp160r1, legacy::P192, legacy::K163, legacy::B163, legacy::Sect163r1,
            legacy::Glv174, legacy::Smart191, legacy::Oef186
        }
    };
    ($callback:ident: $($($segment:ident)::+),+) => {
        $callback! { $($crate::curves$(::$segment)+),+ }
    };
}
