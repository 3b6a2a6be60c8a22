//! The other ways to sign and to agree a secret, and what is derived from one.

use super::{DEPTH, Slot, put_and_wipe};
use crate::{C, Digest, Number, Sec1, Shared, Signed, put};
use curvesmith::ecdh::{self, SharedSecret};
use curvesmith::ecdsa::{BuiltInHash, DefaultHash, SigningKey};
use curvesmith::ecies::Ecies;
use curvesmith::ecmqv::{self, KeyPair};
use curvesmith::steps::{Agreement, Signing};
use curvesmith::{Error, PublicKey, SecretKey, kdf, wipe_stack_after};

const ECIES: Ecies<DefaultHash<C>> = Ecies::new();
type Message = [u8; ECIES.encrypted_len::<C>(size_of::<Digest>())];

fn public(bytes: &Sec1) -> Option<PublicKey<C>> {
    PublicKey::from_sec1_bytes(bytes).ok()
}

/// Signs as most programs do, with `?` and no slot.
#[inline(never)]
fn sign_moved_key(secret: &[u8], digest: &[u8]) -> Result<Signed, Error> {
    let key = SigningKey::<C>::from_slice(secret)?;
    Ok(key.sign_prehash(digest)?.to_bytes())
}

/// Signs as the manual does.
fn sign_from_slot(secret: &[u8], digest: &[u8]) -> Result<Signed, Error> {
    let mut key = curvesmith::Slot::new();
    Ok(key.fill(|| SigningKey::<C>::from_slice(secret))?.sign_prehash(digest)?.to_bytes())
}

entries! {
    fn sign_moved(out: &mut Signed, secret: &Number, digest: &Digest) {
        put(out, &sign_moved_key(secret, digest).ok()?)
    }

    fn sign_in_slot(out: &mut Signed, secret: &Number, digest: &Digest) {
        put(out, &sign_from_slot(secret, digest).ok()?)
    }

    fn hedged(out: &mut Signed, secret: &Number, hedge: &[u8; 32], digest: &Digest) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        put(out, &key.sign_prehash_hedged_with(|bytes| put(bytes, hedge).ok_or(()), digest).ok()?.to_bytes())
    }

    fn hedged_steps(out: &mut Signed, secret: &Number, hedge: &[u8; 32], digest: &Digest) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        put(out, &in_steps!(Signing::from_prehash_with_hash::<DefaultHash<C>>(key, digest, Some(hedge))).ok()?.to_bytes())
    }

    fn recoverable(out: &mut Signed, secret: &Number, digest: &Digest) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        put(out, &key.sign_prehash_recoverable(digest).ok()?.0.to_bytes())
    }

    fn certificate_request(buffer: &mut [u8; 1024], secret: &Number) {
        secret!(key = SigningKey::<C>::from_slice(secret));
        key.to_certificate_request_der(&[], buffer).ok().map(drop)
    }

    fn cofactor_ecdh(out: &mut Shared, secret: &Number, peer: &Sec1) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        put(out, ecdh::cofactor_diffie_hellman(secret, &public(peer)?).raw_secret_bytes())
    }

    fn cofactor_ecdh_steps(out: &mut Shared, secret: &Number, peer: &Sec1) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        let peer = public(peer)?;
        put(out, in_steps!(Agreement::with_cofactor(secret, &peer)).raw_secret_bytes())
    }

    fn shared_as_array(out: &mut Shared, secret: &Number, peer: &Sec1) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        put(out, ecdh::diffie_hellman(secret, &public(peer)?).as_array())
    }

    fn shared_to_le_bytes(out: &mut Shared, secret: &Number, peer: &Sec1) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        put_and_wipe(out, &mut ecdh::diffie_hellman(secret, &public(peer)?).to_le_bytes())
    }

    /// Moves a key and a shared secret freely.
    fn kept_shared(out: &mut Shared, secret: &Number, peer: &Sec1, slot: &mut Slot<SharedSecret<C>>) {
        wipe_stack_after::<DEPTH, _>(|| {
            let shared = slot.write(ecdh::diffie_hellman(&SecretKey::from_slice(secret).ok()?, &public(peer)?));
            put(out, shared.raw_secret_bytes())
        })
    }

    /// Full MQV. Each side has a static key and then an ephemeral one.
    fn ecmqv(out: &mut Shared, ours: &[Number; 2], theirs: &[Sec1; 2], slot: &mut Slot<KeyPair<C>>) {
        let ephemeral = wipe_stack_after::<DEPTH, _>(|| Some(slot.write(SecretKey::from_slice(&ours[1]).ok()?.into())))?;
        secret!(secret = SecretKey::<C>::from_slice(&ours[0]));
        secret!(shared = ecmqv::full(secret, ephemeral, &public(&theirs[0])?, &public(&theirs[1])?));
        put(out, shared.raw_secret_bytes())
    }

    /// The key stays in the hash's buffer, which only dropping it wipes.
    fn hash_dropped(secret: &Number) {
        use curvesmith::digest::Digest as _;
        secret!(_key = SecretKey::<C>::from_slice(secret));
        core::hint::black_box(&mut BuiltInHash::<C>::new()).update(secret);
        Some(())
    }

    fn kdf(out: &mut [u8; 48], shared: &Shared) {
        kdf::x963::<DefaultHash<C>>(shared, &[], out).ok()
    }

    fn ecies_encrypt(out: &mut Message, ephemeral: &Number, peer: &Sec1, plaintext: &Digest) {
        let fill = |bytes: &mut [u8]| put(bytes, ephemeral).ok_or(());
        ECIES.encrypt_with(fill, &public(peer)?, plaintext, out).ok().map(drop)
    }

    fn ecies_decrypt(out: &mut Digest, secret: &Number, message: &Message) {
        secret!(secret = SecretKey::<C>::from_slice(secret));
        // The crate's own hash has other depths than that of `sha2`, which encrypts.
        Ecies::<BuiltInHash<C>>::new().decrypt(secret, message, out).ok().map(drop)
    }
}
