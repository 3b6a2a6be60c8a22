//! The traits of a value that must not show: `Debug` without its contents, and `==` in constant time.

/// Gives each type a `Debug` form that has only its name.
macro_rules! debug_by_name {
    ($([$($generics:tt)*] $name:ident $(<$($argument:tt),*>)?),+) => {$(
        impl<$($generics)*> core::fmt::Debug for $name $(<$($argument),*>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    )+};
}

/// Gives a secret `ConstantTimeEq` by a comparison that makes a mask, and a `Debug` form that has only its name.
macro_rules! secret {
    ([$($generics:tt)*] $name:ident $(<$argument:tt>)?, |$a:ident, $b:ident| $equal:expr) => {
        impl<$($generics)*> subtle::ConstantTimeEq for $name $(<$argument>)? {
            fn ct_eq(&self, $b: &Self) -> subtle::Choice {
                let $a = self;
                $equal.into()
            }
        }

        crate::types::opaque::debug_by_name!([$($generics)*] $name $(<$argument>)?);
    };
}

/// The same for a key, which also gets `Eq`.
macro_rules! secret_key {
    ([$($generics:tt)*] $name:ident $(<$argument:tt>)?, $($equal:tt)*) => {
        crate::types::opaque::secret!([$($generics)*] $name $(<$argument>)?, $($equal)*);

        impl<$($generics)*> PartialEq for $name $(<$argument>)? {
            fn eq(&self, other: &Self) -> bool {
                subtle::ConstantTimeEq::ct_eq(self, other).into()
            }
        }

        impl<$($generics)*> Eq for $name $(<$argument>)? {}
    };
}

/// Declares the result of a key agreement.
macro_rules! shared_secret {
    ($(#[$attribute:meta])* $argument:ident: $bound:ident, $bytes:ty) => {
        $(#[$attribute])*
        ///
        /// It is wiped when it is dropped, and its `Debug` form does not show it. Moving it may leave a copy on the stack, which
        /// a [`Slot`](crate::Slot) avoids.
        pub struct SharedSecret<$argument: $bound>(crate::bytes::WipedBytes<$bytes>);

        impl<$argument: $bound> SharedSecret<$argument> {
            /// The secret. It is not uniformly random: derive keys from it with a KDF.
            #[must_use]
            pub fn raw_secret_bytes(&self) -> &[u8] {
                self.0.0.as_ref()
            }

            /// [`raw_secret_bytes`](Self::raw_secret_bytes) as an array.
            #[must_use]
            pub fn as_array(&self) -> &$bytes {
                &self.0.0
            }
        }

        crate::types::opaque::secret!([$argument: $bound] SharedSecret<$argument>,
            |a, b| crate::bytes::equal(a.raw_secret_bytes(), b.raw_secret_bytes()));
    };
}

pub(crate) use {debug_by_name, secret, secret_key, shared_secret};
