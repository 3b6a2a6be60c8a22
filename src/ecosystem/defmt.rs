//! `defmt` for public values. [`Error`](crate::Error) derives it, and secrets have none, so that none is logged by accident.

use crate::ecdsa::RecoveryId;
use crate::encoding::impl_for::impl_for;
use crate::encoding::keys::PublicKeyFile;
use crate::encoding::{CurveId, DerSignature};
use defmt::{Format, Formatter, write};

impl_for! { public_keys:
    impl Format {
        fn format(&self, f: Formatter<'_>) {
            write!(f, "PublicKey({=[u8]:02x})", self.encode().as_ref());
        }
    }
}

impl_for! { schnorr_public_key:
    impl Format {
        #[inline]
        fn format(&self, f: Formatter<'_>) {
            write!(f, "VerifyingKey({=[u8]:02x})", self.to_bytes());
        }
    }
}

impl_for! { signatures:
    impl Format {
        fn format(&self, f: Formatter<'_>) {
            write!(f, "Signature({=[u8]:02x})", self.to_bytes().as_ref());
        }
    }
}

impl Format for DerSignature {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "DerSignature({=[u8]:02x})", self.as_bytes());
    }
}

impl Format for RecoveryId {
    fn format(&self, f: Formatter<'_>) {
        write!(f, "RecoveryId({=u8})", self.to_byte());
    }
}

impl Format for CurveId {
    /// The bytes go out as they are, so that logging an error links neither the curves' names nor `core::fmt`.
    fn format(&self, f: Formatter<'_>) {
        match self.oid() {
            Some(oid) => write!(f, "CurveId(OID in DER {=[u8]:02x})", oid),
            None => write!(f, "CurveId(explicit parameters or a long OID)"),
        }
    }
}
