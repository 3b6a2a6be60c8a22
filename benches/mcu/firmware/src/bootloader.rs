//! What a bootloader may add to verification: a key that is a compile-time table, and signatures in DER.

use crate::{C, Digest, KEY, Sec1, Signed};
use curvesmith::CombTable;
use curvesmith::ecdsa::{Signature, VerifyingKey};

static TABLE: CombTable<C> = curvesmith::comb_table!(KEY);

entries! {
    /// The signature follows a byte that gives its length.
    fn verify_der(public: &Sec1, digest: &Digest, signature: &[u8; 256]) {
        let [length, der @ ..] = signature;
        let signature = Signature::<C>::from_der(der.get(..usize::from(*length))?).ok()?;
        VerifyingKey::<C>::from_sec1_bytes(public).ok()?.verify_prehash(digest, &signature).ok()
    }

    fn verify_table(digest: &Digest, signature: &Signed) {
        TABLE.verify_prehash(digest, &Signature::from_slice(signature).ok()?).ok()
    }
}
