//! The four operations in RustCrypto's `p256`, `p384` and `k256`.

use crate::{C, Digest, Number, Sec1, Shared, Signed, put};
use ecdsa::{Signature, VerifyingKey, hazmat, signature::hazmat::PrehashVerifier};
use elliptic_curve::{NonZeroScalar, PublicKey, ecdh, sec1::ToSec1Point};

/// The lock on the tables. Nothing interrupts the emulator.
#[cfg(feature = "tables")]
struct NoInterrupts;
#[cfg(feature = "tables")]
critical_section::set_impl!(NoInterrupts);

// SAFETY: there is one thread, and no interrupt.
#[cfg(feature = "tables")]
unsafe impl critical_section::Impl for NoInterrupts {
    unsafe fn acquire() {}
    unsafe fn release((): ()) {}
}

fn scalar(bytes: &Number) -> Option<NonZeroScalar<C>> {
    NonZeroScalar::try_from(bytes.as_slice()).ok()
}

entries! {
    fn keygen(out: &mut Sec1, secret: &Number) {
        put(out, PublicKey::from_secret_scalar(&scalar(secret)?).to_sec1_point(false).as_bytes())
    }

    fn sign(out: &mut Signed, secret: &Number, nonce: &Number, digest: &Digest) {
        put(out, &hazmat::sign_prehashed::<C>(&scalar(secret)?, &scalar(nonce)?, digest).ok()?.0.to_bytes())
    }

    #[cfg(feature = "rustcrypto_signing")]
    fn sign_message(out: &mut Signed, secret: &Number, message: &[u8; 32]) {
        use ecdsa::{SigningKey, signature::Signer};
        let signature: Signature<C> = SigningKey::<C>::from_slice(secret).ok()?.try_sign(message).ok()?;
        put(out, &signature.to_bytes())
    }

    fn verify(public: &Sec1, digest: &Digest, signature: &Signed) {
        let signature = Signature::<C>::from_slice(signature).ok()?;
        VerifyingKey::<C>::from_sec1_bytes(public).ok()?.verify_prehash(digest, &signature).ok()
    }

    fn ecdh(out: &mut Shared, secret: &Number, peer: &Sec1) {
        let peer = PublicKey::<C>::from_sec1_bytes(peer).ok()?;
        put(out, ecdh::diffie_hellman(scalar(secret)?, peer.as_affine()).raw_secret_bytes())
    }
}
