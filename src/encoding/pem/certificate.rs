//! Certificates in PEM, for a key of any algorithm.

use super::read;
use crate::encoding::algorithm::Algorithm;
use crate::{Curve, Error, PublicKey, ecdsa, x25519};

macro_rules! public_keys {
    ($($(#[$attribute:meta])* [$($curve:ident)?] $key:ty: $algorithm:ident),*) => {$(
        /// Needs the feature `pem`.
        $(#[$attribute])*
        impl$(<$curve: Curve>)? $key {
            /// [`from_unverified_certificate_der`](Self::from_unverified_certificate_der) on the first certificate in a text,
            /// so it **checks no chain** either. The certificate is decoded into `buffer`. It takes DER too.
            ///
            /// # Errors
            ///
            /// The same, [`Error::MalformedPem`] or [`Error::BufferTooSmall`].
            pub fn from_unverified_certificate_pem(file: impl AsRef<[u8]>, buffer: &mut [u8]) -> Result<Self, Error> {
                Self::from_unverified_certificate_der(read::certificate(Algorithm::$algorithm, file.as_ref(), buffer)?)
            }
        }
    )*};
}

public_keys! {
    ///
    /// ```
    /// use curvesmith::{Point, PublicKey, curves::P256};
    ///
    /// # let file = "-----BEGIN CERTIFICATE-----
    /// # MHMwa6ADAgECAgEBMAAwADAAMAAwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAARrF9Hy4SxCR/i85uVj
    /// # pEDydwN9gS3rM6D0oTlF2JjClk/jQuL+Gn+bjufrSnwPnhYrzjNXazFezsu2QGg3v1H1MAADAgAA
    /// # -----END CERTIFICATE-----";
    /// let public = PublicKey::<P256>::from_unverified_certificate_pem(file, &mut [0; 1024])?;
    /// # assert_eq!(public.to_point(), Point::GENERATOR);
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    [C] PublicKey<C>: Ec,
    [C] ecdsa::VerifyingKey<C>: Ec,
    [] x25519::PublicKey: X25519,
    #[cfg(feature = "digest")] [] crate::ed25519::VerifyingKey: Ed25519
}
