//! What a signature covers, and which signatures verify.

use crate::errors::refused;
use crate::support::{scalar, secret};
use curvesmith::ecdsa::{Signature, SigningKey, hazmat};
use curvesmith::{Curve, Error, Scalar};

fn sign<C: Curve>(digest: &[u8]) -> Signature<C> {
    hazmat::sign_prehash_with_nonce(&SigningKey::from(secret(1)), &secret(2), digest).unwrap()
}

fn signature<C: Curve>(r: Scalar<C>, s: Scalar<C>) -> Signature<C> {
    Signature::from_slice(&[r.to_bytes().as_ref(), s.to_bytes().as_ref()].concat()).unwrap()
}

on_each_curve! {
    fn both_s_and_its_negative_verify<C>() {
        let (key, made) = (SigningKey::from(secret::<C>(1)).verifying_key(), sign::<C>(b"digest"));
        let pair = [made, signature(made.r(), -made.s())];
        assert_eq!(pair.map(|signature| key.verify_prehash(b"digest", &signature)), [Ok(()); 2]);
        assert_ne!(pair[0].is_low_s(), pair[1].is_low_s());
        assert!(pair[0].normalize_s() == pair[1].normalize_s() && made.normalize_s().is_low_s());

        // This is (n + 1)/2, the least high s.
        let half = Scalar::<C>::from(2).invert().unwrap();
        assert!(!signature(half, half).is_low_s() && signature(half, -half).is_low_s());
    }

    fn another_key_digest_r_or_s_does_not_verify<C>() {
        let ([key, other], good) = ([1, 3].map(|seed| SigningKey::from(secret::<C>(seed)).verifying_key()), sign(b"a"));
        for outcome in [
            other.verify_prehash(b"a", &good),
            key.verify_prehash(b"b", &good),
            key.verify_prehash(b"a", &signature(-good.r(), good.s())),
            key.verify_prehash(b"a", &signature(good.r(), good.s() + Scalar::ONE)),
        ] {
            refused(outcome, Error::BadSignature, "does not match");
        }
    }

    fn a_digest_of_any_length_stands_for_its_leading_bits<C>() {
        let (key, full) = (SigningKey::from(secret::<C>(1)).verifying_key(), C::ORDER_BITS.div_ceil(8));
        // The leading bits of the longer ones are above n.
        let bytes: Vec<u8> = (0..300).map(|i| if i < 8 { 0xff } else { (i * 37) as u8 }).collect();
        for digest in [1, full - 1, full, full + 1, 64, 300].map(|length| &bytes[..length]) {
            let bits = (0..C::ORDER_BITS.min(8 * digest.len())).map(|i| digest[i / 8] >> (7 - i % 8) & 1);
            let e = bits.fold(Scalar::<C>::ZERO, |e, bit| e + e + if bit == 1 { Scalar::ONE } else { Scalar::ZERO });
            let signature = sign(digest);
            assert_eq!(signature.s() * scalar(2), e + signature.r() * scalar(1), "{} bytes", digest.len());
            assert_eq!(key.verify_prehash(digest, &signature), Ok(()), "{} bytes", digest.len());
        }
    }
}
