//! ECDSA and ECDH, with a module for each curve.

use crate::arguments::{Buffer, Bytes, In, Out, Random, require};
use crate::export::export;
use crate::header::{ERROR_EMPTY_DIGEST, ERROR_POINT_TAG};
use crate::state::{Begun, Blank, Length, Opaque, holds};
use crate::status::{borrow, status_of};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::hardened::{self, blinded};
use curvesmith::steps::{Agreement, KeyGeneration, Signing, Verification};
use curvesmith::{Curve, Error, PublicKey, Scalar, curves, ecdh};

/// The x and y of an uncompressed point. `from_sec1_bytes` would link the square root that a compressed one needs.
#[inline(always)]
fn coordinates(point: &[u8]) -> Result<(&[u8], &[u8]), &'static Error> {
    match point {
        [4, both @ ..] => Ok(both.split_at_checked(both.len() / 2).unwrap_or_default()),
        _ => Err(&Error::UnknownPointTag),
    }
}

/// Binds a reference to the key in an uncompressed point, or returns the error.
macro_rules! point {
    ($name:ident: $key:ident) => {
        let (x, y) = coordinates($name)?;
        borrow!($name = $key::<C>::from_coordinates(x, y));
    };
}

/// Binds a reference to a secret key, or returns the error. It is read as a `SigningKey`, so that a program links one reader.
macro_rules! secret {
    ($name:ident) => {
        borrow!($name = SigningKey::<C>::from_slice($name));
        let $name = $name.as_secret_key();
    };
}

/// What every curve has. The header's sizes must be the curve's, or this does not compile.
macro_rules! basics {
    ($name:ident: $curve:ty) => {
        use super::*;
        use crate::header::$name::*;

        type C = $curve;
        const _: fn(<C as Curve>::ScalarBytes) -> [u8; SECRET] = |bytes| bytes;
        const _: fn(<C as Curve>::UncompressedPoint) -> [u8; PUBLIC] = |bytes| bytes;
        const _: fn(<C as Curve>::CompressedPoint) -> [u8; COMPRESSED] = |bytes| bytes;
        const _: fn(<C as Curve>::SignatureBytes) -> [u8; SIGNATURE] = |bytes| bytes;
        const _: fn(<C as Curve>::CoordinateBytes) -> [u8; SHARED] = |bytes| bytes;

        export! { $name:
            fn generate_secret(out: Out<SECRET>, random: Random) {
                borrow!(secret = SigningKey::<C>::random_with(random.fill()));
                out.put_secret(&mut secret.to_bytes())
            }

            fn public_key(out: Out<PUBLIC>, secret: In<SECRET>) {
                secret!(secret);
                out.put(&secret.public_key().to_sec1_uncompressed())
            }

            fn public_key_blinded(out: Out<PUBLIC>, secret: In<SECRET>, random: Random) {
                secret!(secret);
                borrow!(public = blinded::public_key_with(random.fill(), secret));
                out.put(&public.to_sec1_uncompressed())
            }

            fn public_key_hardened(out: Out<PUBLIC>, secret: In<SECRET>, random: Random) {
                secret!(secret);
                borrow!(public = hardened::public_key_with(random.fill(), secret));
                out.put(&public.to_sec1_uncompressed())
            }

            fn check_public_key(_key: In<PUBLIC>) {
                point!(_key: PublicKey);
                Ok(())
            }

            fn decompress(out: Out<PUBLIC>, compressed: In<COMPRESSED>) {
                require(compressed[0] != 4, ERROR_POINT_TAG)?;
                borrow!(public = PublicKey::<C>::from_sec1_bytes(compressed));
                out.put(&public.to_sec1_uncompressed())
            }

            fn sign_hedged(out: Out<SIGNATURE>, secret: In<SECRET>, digest: Bytes, random: Random) {
                borrow!(key = SigningKey::<C>::from_slice(secret));
                borrow!(signature = key.sign_prehash_hedged_with(random.fill(), digest));
                out.put(&signature.to_bytes())
            }

            fn sign_blinded(out: Out<SIGNATURE>, secret: In<SECRET>, digest: Bytes, random: Random) {
                borrow!(key = SigningKey::<C>::from_slice(secret));
                borrow!(signature = blinded::sign_prehash_with(random.fill(), key, digest));
                out.put(&signature.to_bytes())
            }

            fn sign_hardened(out: Out<SIGNATURE>, secret: In<SECRET>, digest: Bytes, random: Random) {
                borrow!(key = SigningKey::<C>::from_slice(secret));
                borrow!(signature = hardened::sign_prehash_with(random.fill(), key, digest));
                out.put(&signature.to_bytes())
            }

            fn sign_with_nonce(out: Out<SIGNATURE>, secret: In<SECRET>, nonce: In<SECRET>, digest: Bytes) {
                borrow!(key = SigningKey::<C>::from_slice(secret));
                secret!(nonce);
                borrow!(signature = hazmat::sign_prehash_with_nonce(key, nonce, digest));
                out.put(&signature.to_bytes())
            }

            fn verify(key: In<PUBLIC>, digest: Bytes, signature: In<SIGNATURE>) {
                point!(key: VerifyingKey);
                borrow!(signature = Signature::from_slice(signature));
                status_of(&key.verify_prehash(digest, signature))
            }

            fn ecdh(out: Out<SHARED>, secret: In<SECRET>, peer: In<PUBLIC>) {
                secret!(secret);
                point!(peer: PublicKey);
                out.put(ecdh::diffie_hellman(secret, peer).raw_secret_bytes())
            }

            fn ecdh_blinded(out: Out<SHARED>, secret: In<SECRET>, peer: In<PUBLIC>, random: Random) {
                secret!(secret);
                point!(peer: PublicKey);
                borrow!(shared = blinded::diffie_hellman_with(random.fill(), secret, peer));
                out.put(shared.raw_secret_bytes())
            }

            fn ecdh_hardened(out: Out<SHARED>, secret: In<SECRET>, peer: In<PUBLIC>, random: Random) {
                secret!(secret);
                point!(peer: PublicKey);
                borrow!(shared = hardened::diffie_hellman_with(random.fill(), secret, peer));
                out.put(shared.raw_secret_bytes())
            }
        }
    };
}

/// What P-256, P-384 and secp256k1 have besides. The number is that of `holds!`.
macro_rules! extras {
    ($name:ident: $number:literal) => {
        // Three headers of two bytes, and a zero before each number.
        const _: () = assert!(MAX_DER == SIGNATURE + 8);

        pub type State = Opaque<STATE>;
        holds!(State = $number; KeyGeneration<C>, Signing<C>, Verification<C>, Agreement<C>);

        export! { $name:
            fn check_secret(_secret: In<SECRET>) {
                secret!(_secret);
                Ok(())
            }

            fn compress(out: Out<COMPRESSED>, key: In<PUBLIC>) {
                point!(key: PublicKey);
                out.put(&key.to_sec1_compressed())
            }

            fn sign(out: Out<SIGNATURE>, secret: In<SECRET>, digest: Bytes) {
                borrow!(key = SigningKey::<C>::from_slice(secret), signature = key.sign_prehash(digest));
                out.put(&signature.to_bytes())
            }

            fn reduce_digest(out: Out<SECRET>, digest: Bytes) {
                const { assert!(<C as Curve>::ORDER_BITS == 8 * SECRET, "the leading bits must be whole bytes") };
                require(!digest.is_empty(), ERROR_EMPTY_DIGEST)?;
                out.put(&Scalar::<C>::reduce(digest.get(..SECRET).unwrap_or(digest)).to_bytes())
            }

            fn signature_to_der(out: Buffer, [written: Length], signature: In<SIGNATURE>) {
                borrow!(signature = Signature::<C>::from_slice(signature));
                let der = signature.to_der();
                out.put(&der).map(|()| written.put(der.len()))
            }

            fn signature_from_der(out: Out<SIGNATURE>, der: Bytes) {
                borrow!(signature = Signature::<C>::from_der(der));
                out.put(&signature.to_bytes())
            }

            fn verify_der(key: In<PUBLIC>, digest: Bytes, der: Bytes) {
                point!(key: VerifyingKey);
                borrow!(signature = Signature::from_der(der));
                status_of(&key.verify_prehash(digest, signature))
            }

            fn verify_hardened(key: In<PUBLIC>, digest: Bytes, signature: In<SIGNATURE>) {
                Ok(hardened::verify_prehash::<C>(key, digest, signature))
            }

            fn public_key_begin([state: Blank<KeyGeneration<C>>], secret: In<SECRET>) {
                secret!(secret);
                state.put_secret(|| KeyGeneration::new(secret))
            }

            fn public_key_step([state: Begun<KeyGeneration<C>>], out: Out<PUBLIC>) {
                state.step(KeyGeneration::step, |public| out.put(&public.to_sec1_uncompressed()))
            }

            fn sign_begin([state: Blank<Signing<C>>], secret: In<SECRET>, digest: Bytes) {
                borrow!(key = SigningKey::from_slice(secret));
                state.put_secret(|| Signing::from_prehash(key, digest))
            }

            fn sign_step([state: Begun<Signing<C>>], out: Out<SIGNATURE>) {
                state.step(Signing::step, |signature| out.put(&signature.as_ref()?.to_bytes()))
            }

            fn verify_begin([state: Blank<Verification<C>>], key: In<PUBLIC>, digest: Bytes, signature: In<SIGNATURE>) {
                point!(key: VerifyingKey);
                borrow!(signature = Signature::from_slice(signature));
                state.put(Verification::from_prehash(key, digest, signature))
            }

            fn verify_step([state: Begun<Verification<C>>]) {
                state.step(Verification::step, status_of)
            }

            fn ecdh_begin([state: Blank<Agreement<C>>], secret: In<SECRET>, peer: In<PUBLIC>) {
                secret!(secret);
                point!(peer: PublicKey);
                state.put_secret(|| Agreement::new(secret, peer))
            }

            fn ecdh_step([state: Begun<Agreement<C>>], out: Out<SHARED>) {
                state.step(Agreement::step, |shared| out.put(shared.raw_secret_bytes()))
            }
        }
    };
}

#[cfg(feature = "p256")]
pub mod p256 {
    basics!(p256: curves::P256);
    extras!(p256: 0x20);
}

#[cfg(feature = "p384")]
pub mod p384 {
    basics!(p384: curves::P384);
    extras!(p384: 0x30);
}

#[cfg(feature = "secp256k1")]
pub mod secp256k1 {
    basics!(secp256k1: curves::Secp256k1);
    extras!(secp256k1: 0x40);
}

#[cfg(feature = "secp160r1")]
pub mod secp160r1 {
    basics!(secp160r1: curves::legacy::Secp160r1);
}

#[cfg(feature = "p192")]
pub mod p192 {
    basics!(p192: curves::legacy::P192);
}

#[cfg(feature = "p224")]
pub mod p224 {
    basics!(p224: curves::P224);
}
