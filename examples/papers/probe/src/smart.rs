//! Smart's protocols on each of his curves, from bytes to bytes, as `benches/mcu/cases.py` calls them.

use curvesmith::curves::legacy::{Oef186, P192, Smart191};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::{Curve, Error, PublicKey, SecretKey, ecdh, ecmqv};
use study::MontgomeryP192;

/// On all four curves, a coordinate has 24 bytes.
type Shared = [u8; 24];
type Sec1 = [u8; 49];
type Number<C> = <C as Curve>::ScalarBytes;
type Digest = [u8; 32];

fn put(out: &mut [u8], bytes: impl AsRef<[u8]>) {
    out.iter_mut().zip(bytes.as_ref()).for_each(|(to, from)| *to = *from);
}

fn succeeds(work: impl FnOnce() -> Result<(), Error>) -> bool {
    work().is_ok()
}

/// Exports `curve.name` for each curve and function.
macro_rules! entries {
    ($(fn $name:ident $arguments:tt $body:block)+) => {
        $(entries!(@each $name $arguments $body MontgomeryP192 P192 Oef186 Smart191);)+
    };
    (@each $name:ident $arguments:tt $body:block $($curve:ident)+) => {$(
        const _: () = {
            type C = $curve;
            #[unsafe(export_name = concat!(stringify!($curve), ".", stringify!($name)))]
            extern "C" fn entry $arguments -> bool {
                succeeds(|| $body)
            }
        };
    )+};
}

entries! {
    fn read(q: &Sec1) {
        PublicKey::<C>::from_sec1_bytes(q).map(|key| _ = core::hint::black_box(&key))
    }

    fn keygen(out: &mut Sec1, d: &Number<C>) {
        put(out, SecretKey::<C>::from_slice(d)?.public_key().to_sec1_uncompressed());
        Ok(())
    }

    fn sign(out: &mut [Number<C>; 2], d: &Number<C>, k: &Number<C>, digest: &Digest) {
        let (key, nonce) = (SigningKey::<C>::from_slice(d)?, SecretKey::from_slice(k)?);
        put(out.as_flattened_mut(), hazmat::sign_prehash_with_nonce(&key, &nonce, digest)?.to_bytes());
        Ok(())
    }

    fn verify(q: &Sec1, digest: &Digest, signature: &[Number<C>; 2]) {
        VerifyingKey::<C>::from_sec1_bytes(q)?.verify_prehash(digest, &Signature::from_slice(signature.as_flattened())?)
    }

    fn ecdh(out: &mut Shared, d: &Number<C>, peer: &Sec1) {
        let (secret, peer) = (SecretKey::<C>::from_slice(d)?, PublicKey::from_sec1_bytes(peer)?);
        put(out, ecdh::diffie_hellman(&secret, &peer).raw_secret_bytes());
        Ok(())
    }

    fn ecmqv(out: &mut Shared, ours: &[Number<C>; 2], theirs: &[Sec1; 2]) {
        let (secret, ephemeral) = (SecretKey::<C>::from_slice(&ours[0])?, SecretKey::from_slice(&ours[1])?.into());
        let (peer, peer_ephemeral) = (PublicKey::from_sec1_bytes(&theirs[0])?, PublicKey::from_sec1_bytes(&theirs[1])?);
        put(out, ecmqv::full(&secret, &ephemeral, &peer, &peer_ephemeral)?.raw_secret_bytes());
        Ok(())
    }
}
