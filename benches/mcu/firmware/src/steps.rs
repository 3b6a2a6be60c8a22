//! The operations in steps, and signing by RFC 6979 in both forms.

use crate::{C, Digest, Number, Sec1, Shared, Signed, put};
use core::task::Poll;
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::steps::{Agreement, KeyGeneration, Signing, Verification};
use curvesmith::{PublicKey, SecretKey};

/// Where firmware would feed its watchdog. The emulator reads its clock at each call.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn pause() {
    // SAFETY: no instruction runs. The compiler must assume that it touches memory, so work stays on its side of it.
    unsafe { core::arch::asm!("", options(nostack, preserves_flags)) }
}

/// Runs a constructor and then every step, with a pause on both sides of each.
macro_rules! run {
    ($constructor:expr) => {{
        pause();
        let work = &mut $constructor;
        pause();
        loop {
            let poll = work.step();
            pause();
            if let Poll::Ready(outcome) = poll {
                break outcome;
            }
        }
    }};
}

entries! {
    fn keygen_steps(out: &mut Sec1, secret: &Number) {
        let secret = SecretKey::<C>::from_slice(secret).ok()?;
        put(out, &run!(KeyGeneration::new(&secret)).to_sec1_uncompressed())
    }

    fn sign_steps(out: &mut Signed, secret: &Number, nonce: &Number, digest: &Digest) {
        let key = SigningKey::<C>::from_slice(secret).ok()?;
        let nonce = SecretKey::<C>::from_slice(nonce).ok()?;
        put(out, &run!(hazmat::signing_with_nonce(&key, &nonce, digest)).ok()?.to_bytes())
    }

    fn rfc6979(out: &mut Signed, secret: &Number, digest: &Digest) {
        put(out, &SigningKey::<C>::from_slice(secret).ok()?.sign_prehash(digest).ok()?.to_bytes())
    }

    fn rfc6979_steps(out: &mut Signed, secret: &Number, digest: &Digest) {
        let key = SigningKey::<C>::from_slice(secret).ok()?;
        put(out, &run!(Signing::new(&key, digest)).ok()?.to_bytes())
    }

    fn verify_steps(public: &Sec1, digest: &Digest, signature: &Signed) {
        let signature = Signature::<C>::from_slice(signature).ok()?;
        let key = VerifyingKey::<C>::from_sec1_bytes(public).ok()?;
        run!(Verification::new(&key, digest, &signature)).ok()
    }

    fn ecdh_steps(out: &mut Shared, secret: &Number, peer: &Sec1) {
        let secret = SecretKey::<C>::from_slice(secret).ok()?;
        let peer = PublicKey::<C>::from_sec1_bytes(peer).ok()?;
        put(out, run!(Agreement::new(&secret, &peer)).raw_secret_bytes())
    }
}
