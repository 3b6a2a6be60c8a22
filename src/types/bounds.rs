//! The bounds on a generator and on a hash. Each is another crate's trait under a name of ours, because only that lets the
//! compiler say what to do with a type from another version of that crate.

/// A random number generator of `rand_core` 0.10: every `TryCryptoRng`, and nothing else.
///
/// For a generator of another version, call the function's twin that ends in `_with`, which takes a closure:
///
/// ```
/// use curvesmith::{SecretKey, curves::P256};
///
/// # struct Trng;
/// # impl Trng { fn fill_bytes(&mut self, bytes: &mut [u8]) { bytes.fill(7) } }
/// # let mut rng = Trng;
/// let key = SecretKey::<P256>::random_with(|bytes| rng.fill_bytes(bytes))?;
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a cryptographic generator of `rand_core` 0.10: for one of another version, such as 0.6, call \
        this function's `_with` form",
    label = "not a `rand_core::TryCryptoRng` of version 0.10",
    note = "that form takes a closure, as in `SecretKey::random_with(|bytes| rng.fill_bytes(bytes))`"
)]
pub trait SecureRng: rand_core::TryCryptoRng {}

#[diagnostic::do_not_recommend]
impl<R: rand_core::TryCryptoRng + ?Sized> SecureRng for R {}

/// Declares a bound on a hash. Each function has just one, so that its message is the compiler's first.
macro_rules! hash_bound {
    ($(#[$doc:meta])* $name:ident: $($bounds:tt)+) => {
        $(#[$doc])*
        #[cfg(feature = "digest")]
        #[diagnostic::on_unimplemented(
            message = "`{Self}` is not a hash of `digest` 0.11: in place of one of another version, such as 0.10, use a type \
                from `curvesmith::hash` or `sha2` 0.11",
            note = "for ECDSA you can also hash the message yourself, and call `sign_prehash` or `verify_prehash`"
        )]
        pub trait $name: $($bounds)+ {}

        #[cfg(feature = "digest")]
        #[diagnostic::do_not_recommend]
        impl<D: $($bounds)+> $name for D {}
    };
}

hash_bound! {
    /// A hash of `digest` 0.11: every `Digest`, and nothing else.
    ///
    /// With a hash of another version, compute the digest yourself, and give it to ECDSA's `sign_prehash` or `verify_prehash`.
    HashFunction: digest::Digest
}

hash_bound! {
    /// A [`HashFunction`] that tells the size of its blocks, as HMAC needs.
    BlockHash: digest::Digest + digest::common::BlockSizeUser
}
