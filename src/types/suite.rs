//! What the suites of EdDSA and of RFC 7748 have in common.

use core::fmt::Debug;
use core::hash::Hash;

/// A type that only names a suite. It cannot be named outside the crate, which seals the suites.
pub trait Sealed: Copy + Debug + Eq + Hash + Send + Sync + 'static {}

/// Declares a public value that is any bytes of one length. It may be generic over the `Suite` that is in scope.
macro_rules! public_bytes {
    ($(#[$attribute:meta])* $name:ident $(<$suite:ident>)? ($bytes:ty)) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        pub struct $name $(<$suite: Suite>)? (pub(crate) $bytes);

        impl $(<$suite: Suite>)? $name $(<$suite>)? {
            /// The value with these bytes.
            #[must_use]
            pub const fn from_bytes(bytes: &$bytes) -> Self {
                Self(*bytes)
            }

            /// [`from_bytes`](Self::from_bytes) for a slice, which must have that length or gives
            /// [`Error::Length`](crate::Error::Length).
            pub fn from_slice(bytes: &[u8]) -> Result<Self, crate::Error> {
                crate::Error::as_array(bytes).map(Self::from_bytes)
            }

            /// The bytes.
            #[must_use]
            pub const fn to_bytes(&self) -> $bytes {
                self.0
            }
        }

        impl $(<$suite: Suite>)? core::fmt::Debug for $name $(<$suite>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_tuple(stringify!($name)).field(&crate::bytes::Hex(self.0)).finish()
            }
        }
    };
}
pub(crate) use public_bytes;
