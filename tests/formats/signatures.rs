//! Signatures in DER, low s, recovery, and the bare forms.

use crate::common::{der, secret, unhex};
use curvesmith::curves::{P256, P521};
use curvesmith::ecdsa::{RecoveryId, Signature, VerifyingKey};
use curvesmith::{Error, PublicKey, Scalar, SecretKey};

fn signature(r: Scalar<P256>, s: Scalar<P256>) -> Signature<P256> {
    Signature::from_slice(&[r.to_bytes(), s.to_bytes()].concat()).unwrap()
}

#[test]
fn der_matches_p256_for_every_length_of_r_and_s() {
    for (zeros, top) in (0..32).flat_map(|zeros| [1, 0x7f, 0x80].map(|top| (zeros, top))) {
        let mut raw = [0x11; 64];
        raw[..zeros].fill(0);
        raw[32..63 - zeros].fill(0);
        (raw[zeros], raw[63 - zeros]) = (top, top);
        let (ours, theirs) =
            (Signature::<P256>::from_slice(&raw).unwrap(), p256::ecdsa::Signature::from_slice(&raw).unwrap());
        assert_eq!(ours.to_der().as_bytes(), theirs.to_der().as_bytes());
        assert_eq!(Signature::from_der(&ours.to_der()), Ok(ours));
    }
}

#[test]
fn a_long_signature_takes_the_long_form_of_length() {
    let signature = Signature::<P521>::from_slice(&[1; 132]).unwrap();
    assert_eq!(*signature.to_der(), der(0x30, &[&der(2, &[&[1; 66]]), &der(2, &[&[1; 66]])]));
    assert_eq!(Signature::from_der(&signature.to_der()), Ok(signature));
}

#[test]
fn every_other_encoding_is_refused() {
    for (why, hex) in [
        ("empty", ""),
        ("a set", "3106020101020101"),
        ("a long form of a short length", "308106020101020101"),
        ("a two-byte form of a short length", "30820006020101020101"),
        ("a long form inside", "300702810101020101"),
        ("an indefinite length", "30800201010201010000"),
        ("a needless zero", "300702020001020101"),
        ("a negative number", "3006020181020101"),
        ("an empty number", "30050200020101"),
        ("one number", "3003020101"),
        ("three numbers", "3009020101020101020101"),
        ("a zero inside the sequence", "300702010102010100"),
        ("cut short", "30060201010201"),
        ("padding that is not zero", "30060201010201010001"),
    ] {
        for read in [Signature::<P256>::from_der, Signature::from_der_zero_padded] {
            assert_eq!(read(&unhex(hex)), Err(Error::MalformedDer), "{why}");
        }
    }
    let (one, padded) = (der(2, &[&[1]]), unhex("300602010102010100"));
    assert_eq!(Signature::<P256>::from_der(&padded), Err(Error::MalformedDer));
    assert_eq!(Signature::from_der_zero_padded(&padded), Ok(signature(Scalar::ONE, Scalar::ONE)));
    for number in [der(2, &[&[0]]), der(2, &[&[0], &[0xff; 32]]), der(2, &[&[1; 33]])] {
        for bytes in [der(0x30, &[&number, &one]), der(0x30, &[&one, &number])] {
            assert_eq!(Signature::<P256>::from_der(&bytes), Err(Error::SignatureOutOfRange));
        }
    }
}

#[test]
fn s_is_low_up_to_half_of_n() {
    let above_half = Scalar::from(2).invert().unwrap();
    let (low, high) = (signature(Scalar::ONE, -above_half), signature(Scalar::ONE, above_half));
    assert_eq!((low.is_low_s(), high.is_low_s()), (true, false));
    assert_eq!((low.normalize_s(), high.normalize_s()), (low, low));
}

#[cfg(feature = "sha2")]
#[test]
fn recovery_gives_the_signer_before_and_after_normalising() {
    fn ids<C: curvesmith::Curve>() -> Vec<u8> {
        let key = curvesmith::ecdsa::SigningKey::from(secret::<C>(1));
        let (public, mut seen, mut flips) = (key.verifying_key(), Vec::new(), 0);
        for digest in (0..16).map(|byte| [byte; 32]) {
            let (signature, id) = key.sign_prehash_recoverable(&digest).unwrap();
            let (low, low_id) = signature.normalize_s_recoverable(id);
            assert_eq!(VerifyingKey::recover_from_prehash(&digest, &signature, id), Ok(public));
            assert_eq!(RecoveryId::trial_recovery_from_prehash(&public, &digest, &low), Ok(low_id));
            flips += usize::from(low != signature);
            seen.push(id.to_byte());
        }
        assert!((1..16).contains(&flips));
        seen.sort_unstable();
        seen.dedup();
        seen
    }
    assert_eq!(ids::<P256>(), [0, 1]);
    // With a cofactor of 2, half of all x are above n.
    assert_eq!(ids::<curvesmith::curves::legacy::K163>(), [0, 1, 2, 3]);
}

#[test]
fn recovery_takes_an_x_above_n_and_refuses_one_above_p() {
    let (digest, id) = ([7; 32], RecoveryId::from_byte(2));
    let mut small = (1..20).map(|r| signature(Scalar::from(r), Scalar::ONE));
    let (found, key) =
        small.find_map(|s| Some((s, VerifyingKey::recover_from_prehash(&digest, &s, id).ok()?))).unwrap();
    assert_eq!(key.verify_prehash(&digest, &found), Ok(()));
    assert_eq!(RecoveryId::trial_recovery_from_prehash(&key, &[8; 32], &found), Err(Error::BadSignature));
    for (signature, id) in [(signature(-Scalar::ONE, Scalar::ONE), id), (found, RecoveryId::from_byte(27))] {
        assert_eq!(VerifyingKey::recover_from_prehash(&digest, &signature, id), Err(Error::BadRecoveryId));
    }
}

#[test]
fn little_endian_reverses_each_number_by_itself() {
    let (secret, reversed) = (secret::<P256>(1), |bytes: [u8; 32]| bytes.into_iter().rev().collect::<Vec<_>>());
    let public = secret.public_key();
    let point = [reversed(public.x()), reversed(public.y())].concat();
    assert_eq!(public.to_le_bytes()[..], point);
    assert_eq!(PublicKey::from_le_bytes(&point), Ok(public));
    assert_eq!(PublicKey::<P256>::from_untagged_bytes(&point), Err(Error::NotOnCurve));
    assert!(matches!(PublicKey::<P256>::from_le_bytes(&point[1..]), Err(Error::Length { expected: 64, .. })));
    assert_eq!(secret.to_le_bytes()[..], reversed(secret.to_bytes()));
    assert_eq!(SecretKey::from_le_bytes(&secret.to_le_bytes()), Ok(secret));
}
