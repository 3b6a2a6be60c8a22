//! The lists of key types, so that what they all do is written once.

/// Repeats an `impl` block, which leaves out `for` and the type, for each type of a list. A curve of SEC 1
/// is `C` there, and a suite is `S`.
macro_rules! impl_for {
    (sec1_public_keys: $($block:tt)*) => {
        impl_for!([C: crate::Curve] crate::PublicKey<C>: $($block)*);
        impl_for!([C: crate::Curve] crate::ecdsa::VerifyingKey<C>: $($block)*);
    };
    (sec1_secret_keys: $($block:tt)*) => {
        impl_for!([C: crate::Curve] crate::SecretKey<C>: $($block)*);
        impl_for!([C: crate::Curve] crate::ecdsa::SigningKey<C>: $($block)*);
    };
    (rfc8410_public_keys: $($block:tt)*) => {
        impl_for!([S: crate::xdh::Suite] crate::xdh::PublicKey<S>: $($block)*);
        #[cfg(feature = "digest")]
        impl_for!([S: crate::eddsa::Suite] crate::eddsa::VerifyingKey<S>: $($block)*);
    };
    (rfc8410_secret_keys: $($block:tt)*) => {
        impl_for!([S: crate::xdh::Suite] crate::xdh::SecretKey<S>: $($block)*);
        #[cfg(feature = "digest")]
        impl_for!([S: crate::eddsa::HasDefaultHash] crate::eddsa::SigningKey<S>: $($block)*);
    };
    (public_keys: $($block:tt)*) => {
        impl_for!(sec1_public_keys: $($block)*);
        impl_for!(rfc8410_public_keys: $($block)*);
    };
    (secret_keys: $($block:tt)*) => {
        impl_for!(sec1_secret_keys: $($block)*);
        impl_for!(rfc8410_secret_keys: $($block)*);
    };
    (signing_keys: $($block:tt)*) => {
        #[cfg(feature = "sha2")]
        impl_for!([C: crate::Curve] crate::ecdsa::SigningKey<C>: $($block)*);
        impl_for!([S: crate::eddsa::HasDefaultHash] crate::eddsa::SigningKey<S>: $($block)*);
    };
    (signatures: $($block:tt)*) => {
        impl_for!([C: crate::Curve] crate::ecdsa::Signature<C>: $($block)*);
        #[cfg(feature = "digest")]
        impl_for!([S: crate::eddsa::Suite] crate::eddsa::Signature<S>: $($block)*);
        #[cfg(feature = "digest")]
        impl_for!([] crate::schnorr::Signature: $($block)*);
    };
    (schnorr_public_key: $($block:tt)*) => {
        #[cfg(feature = "digest")]
        impl_for!([] crate::schnorr::VerifyingKey: $($block)*);
    };
    (schnorr_secret_key: $($block:tt)*) => {
        #[cfg(feature = "digest")]
        impl_for!([] crate::schnorr::SigningKey: $($block)*);
    };
    ([$($generics:tt)*] $type:ty: $(#[$attribute:meta])* impl $(<$life:lifetime>)? $($trait:path)? { $($item:tt)* }) => {
        $(#[$attribute])*
        impl<$($life,)? $($generics)*> $($trait for)? $type { $($item)* }
    };
}

pub(crate) use impl_for;
