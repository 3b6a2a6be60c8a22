//! ECDSA, ECDH and the example firmware's boot path.

use super::{Pool, draw_from, watched};
use crate::{C, Digest, Number, Sec1, Shared, Signed, put};
use curvesmith::digest::Digest as _;
use curvesmith::ecdsa::{BuiltInHash, Signature, SigningKey, VerifyingKey};
use curvesmith::hardened::{self, Verdict, blinded};
use curvesmith::hash::Sha256;
use curvesmith::{PublicKey, SecretKey, ecdh};
use example_support::gate;

/// Two blocks of SHA-256 and a part of a third.
type Image = [u8; 160];

/// The verdict's word.
#[unsafe(no_mangle)]
extern "C" fn verdict(public: &Sec1, digest: &Digest, signature: &Signed) -> u32 {
    hardened::verify_prehash::<C>(public, digest, signature).to_word()
}

fn jump(address: usize) {
    // SAFETY: the emulator ends the run at the first instruction that it fetches from RAM.
    unsafe { core::mem::transmute::<usize, extern "C" fn()>(address | 1)() }
}

fn verify(public: &[u8], digest: &[u8], signature: &[u8]) -> Option<()> {
    VerifyingKey::<C>::from_sec1_bytes(public)
        .ok()?
        .verify_prehash(digest, &Signature::from_slice(signature).ok()?)
        .ok()
}

entries! {
    fn hardened_verify(public: &Sec1, digest: &Digest, signature: &Signed) {
        (hardened::verify_prehash::<C>(public, digest, signature).to_word() == Verdict::GOOD).then_some(())
    }

    fn plain_verify(public: &Sec1, digest: &Digest, signature: &Signed) {
        verify(public, digest, signature)
    }

    fn hardened_boot(public: &Sec1, image: &Image, signature: &Signed) {
        gate::boot::<C, _>(public, image, signature, jump).ok()
    }

    fn plain_boot(public: &Sec1, image: &Image, signature: &Signed) {
        verify(public, &Sha256::digest(image), signature).map(|()| jump(image.as_ptr().expose_provenance()))
    }

    fn hardened_keygen(out: &mut Sec1, secret: &Number, pool: &Pool) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        watched!(public = hardened::public_key_with(draw_from(pool), secret));
        put(out, public.as_ref().ok()?.to_sec1_uncompressed().as_ref())
    }

    fn blinded_keygen(out: &mut Sec1, secret: &Number, pool: &Pool) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        watched!(public = blinded::public_key_with(draw_from(pool), secret));
        put(out, public.as_ref().ok()?.to_sec1_uncompressed().as_ref())
    }

    fn plain_keygen(out: &mut Sec1, secret: &Number, _pool: &Pool) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        watched!(public = secret.public_key());
        put(out, public.to_sec1_uncompressed().as_ref())
    }

    fn hardened_sign(out: &mut Signed, secret: &Number, digest: &Digest, pool: &Pool) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        watched!(signature = hardened::sign_prehash_with(draw_from(pool), key, digest));
        put(out, &signature.as_ref().ok()?.to_bytes())
    }

    fn blinded_sign(out: &mut Signed, secret: &Number, digest: &Digest, pool: &Pool) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        watched!(signature = blinded::sign_prehash_with(draw_from(pool), key, digest));
        put(out, &signature.as_ref().ok()?.to_bytes())
    }

    fn plain_sign(out: &mut Signed, secret: &Number, digest: &Digest, pool: &Pool) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        watched!(signature = key.sign_prehash_with_hash::<BuiltInHash<C>>(digest, pool.first_chunk()));
        put(out, &signature.as_ref().ok()?.to_bytes())
    }

    fn hardened_ecdh(out: &mut Shared, secret: &Number, peer: &Sec1, pool: &Pool) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        let peer = PublicKey::from_sec1_bytes(peer).ok()?;
        watched!(shared = hardened::diffie_hellman_with(draw_from(pool), secret, &peer));
        put(out, shared.as_ref().ok()?.raw_secret_bytes())
    }

    fn blinded_ecdh(out: &mut Shared, secret: &Number, peer: &Sec1, pool: &Pool) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        let peer = PublicKey::from_sec1_bytes(peer).ok()?;
        watched!(shared = blinded::diffie_hellman_with(draw_from(pool), secret, &peer));
        put(out, shared.as_ref().ok()?.raw_secret_bytes())
    }

    fn plain_ecdh(out: &mut Shared, secret: &Number, peer: &Sec1, _pool: &Pool) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        let peer = PublicKey::from_sec1_bytes(peer).ok()?;
        watched!(shared = ecdh::diffie_hellman(secret, &peer));
        put(out, shared.raw_secret_bytes())
    }
}
