//! The two forms of a hardened call on a secret.

/// Declares a call that takes a `rand_core` generator, and its twin that takes a closure. The body is the twin's, in which
/// `R` is what the closure returns.
macro_rules! twins {
    (
        $(#[$attribute:meta])*
        pub fn $name:ident, $twin:ident $(<$generic:ident: $bound:ident>)? ($fill:ident $(, $argument:ident: $type:ty)+)
            -> $output:ty $body:block
    ) => {
        $(#[$attribute])*
        pub fn $name<$($generic: $bound,)? R: crate::SecureRng + ?Sized>(rng: &mut R $(, $argument: $type)+) -> $output {
            $twin(|bytes| crate::types::random::fill(rng, bytes) $(, $argument)+)
        }

        #[doc = concat!("[`", stringify!($name), "`] with a closure that fills bytes.")]
        pub fn $twin<$($generic: $bound,)? R: crate::FillResult>(
            $fill: impl FnMut(&mut [u8]) -> R $(, $argument: $type)+
        ) -> $output $body
    };
}
pub(super) use twins;
