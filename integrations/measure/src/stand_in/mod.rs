//! What TLS and Bluetooth ask of `p256` or `p384`.

core::cfg_select! {
    all(feature = "stand-in", feature = "P256") => { use ::stand_in::p256 as library; }
    feature = "stand-in" => { use ::stand_in::p384 as library; }
    feature = "P256" => { use p256 as library; }
    _ => { use p384 as library; }
}

#[cfg(feature = "secrets")]
mod secrets;

use crate::support::{Number, Sec1, Signed, put};
use library::ecdsa::signature::hazmat::{PrehashSigner, PrehashVerifier};
use library::ecdsa::{Signature, SigningKey, VerifyingKey};
use library::elliptic_curve::sec1::ToEncodedPoint;
use library::{NonZeroScalar, PublicKey};

fn scalar(bytes: &Number) -> Option<NonZeroScalar> {
    NonZeroScalar::from_repr((*bytes).into()).into()
}

entries! {
    fn keygen(out: &mut Sec1, secret: &Number) {
        put(out, PublicKey::from_secret_scalar(&scalar(secret)?).to_encoded_point(false).as_bytes())
    }

    /// Making a `SigningKey` computes its public key too.
    fn rfc6979(out: &mut Signed, secret: &Number, digest: &Number) {
        let signature: Signature = SigningKey::from(scalar(secret)?).sign_prehash(digest).ok()?;
        put(out, &signature.to_bytes())
    }

    fn verify(public: &Sec1, digest: &Number, signature: &Signed) {
        VerifyingKey::from_sec1_bytes(public).ok()?.verify_prehash(digest, &Signature::from_slice(signature).ok()?).ok()
    }

    fn ecdh(out: &mut Number, secret: &Number, peer: &Sec1) {
        let peer = PublicKey::from_sec1_bytes(peer).ok()?;
        put(out, library::ecdh::diffie_hellman(scalar(secret)?, peer.as_affine()).raw_secret_bytes())
    }
}
