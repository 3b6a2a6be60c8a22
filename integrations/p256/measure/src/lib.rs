//! What a stack asks of `p256`, from bytes to bytes, as entry points for the emulator in benches/mcu.
//! It has no allocator.
#![no_std]

#[cfg(feature = "rustcrypto")]
use rustcrypto as p256;
#[cfg(feature = "stand-in")]
use stand_in as p256;

#[cfg(feature = "secrets")]
mod secrets;

use p256::ecdsa::signature::hazmat::{PrehashSigner, PrehashVerifier};
use p256::ecdsa::{Signature, SigningKey, VerifyingKey};
use p256::elliptic_curve::sec1::ToEncodedPoint;
use p256::{NonZeroScalar, PublicKey};

fn scalar(bytes: &[u8; 32]) -> Option<NonZeroScalar> {
    NonZeroScalar::from_repr((*bytes).into()).into()
}

#[unsafe(no_mangle)]
extern "C" fn keygen(out: &mut [u8; 65], secret: &[u8; 32]) -> bool {
    let Some(secret) = scalar(secret) else { return false };
    out.copy_from_slice(PublicKey::from_secret_scalar(&secret).to_encoded_point(false).as_bytes());
    true
}

/// Making a `SigningKey` computes its public key too.
#[unsafe(no_mangle)]
extern "C" fn rfc6979(out: &mut [u8; 64], secret: &[u8; 32], digest: &[u8; 32]) -> bool {
    let Some(key) = scalar(secret).map(SigningKey::from) else { return false };
    key.sign_prehash(digest).map(|signature: Signature| out.copy_from_slice(&signature.to_bytes())).is_ok()
}

#[unsafe(no_mangle)]
extern "C" fn verify(public: &[u8; 65], digest: &[u8; 32], signature: &[u8; 64]) -> bool {
    let (Ok(key), Ok(signature)) = (VerifyingKey::from_sec1_bytes(public), Signature::from_slice(signature)) else {
        return false;
    };
    key.verify_prehash(digest, &signature).is_ok()
}

#[unsafe(no_mangle)]
extern "C" fn ecdh(out: &mut [u8; 32], secret: &[u8; 32], peer: &[u8; 65]) -> bool {
    let (Some(secret), Ok(peer)) = (scalar(secret), PublicKey::from_sec1_bytes(peer)) else { return false };
    out.copy_from_slice(p256::ecdh::diffie_hellman(secret, peer.as_affine()).raw_secret_bytes());
    true
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
