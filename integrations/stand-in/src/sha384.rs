//! curvesmith's SHA-384 under the traits of `digest` 0.10, as P-384's default hash.
//!
//! That of `sha2` takes more flash than all the rest of the stand-in, and on Xtensa it branches on the key that RFC 6979 hashes.

use curvesmith::digest::Digest;
use ecdsa_core::signature::digest::const_oid::{AssociatedOid, ObjectIdentifier};
use ecdsa_core::signature::digest::consts::{U48, U128};
use ecdsa_core::signature::digest::core_api::BlockSizeUser;
use ecdsa_core::signature::digest::{FixedOutput, FixedOutputReset, HashMarker, Output, OutputSizeUser, Reset, Update};

/// SHA-384.
#[derive(Clone, Debug, Default)]
pub struct Sha384(curvesmith::hash::Sha384);

impl HashMarker for Sha384 {}

impl OutputSizeUser for Sha384 {
    type OutputSize = U48;
}

impl BlockSizeUser for Sha384 {
    type BlockSize = U128;
}

impl AssociatedOid for Sha384 {
    const OID: ObjectIdentifier = ObjectIdentifier::new_unwrap("2.16.840.1.101.3.4.2.2");
}

impl Update for Sha384 {
    fn update(&mut self, data: &[u8]) {
        self.0.update(data);
    }
}

impl FixedOutput for Sha384 {
    fn finalize_into(mut self, out: &mut Output<Self>) {
        self.finalize_into_reset(out);
    }
}

impl FixedOutputReset for Sha384 {
    fn finalize_into_reset(&mut self, out: &mut Output<Self>) {
        out.copy_from_slice(&self.0.finalize_reset());
    }
}

impl Reset for Sha384 {
    fn reset(&mut self) {
        self.0.reset();
    }
}
