//! Each operation gives the same bytes, or the same error, on both back ends.

use crate::{ours, theirs};
use rs_matter_crypto::{
    CSR_MAX_LEN, Crypto, CryptoSensitive, EcPoint, EcScalar, PublicKey, SecretKey, SigningSecretKey,
};
use rs_matter_utils::error::{Error, ErrorCode};

/// Evaluates an expression with each back end, checks that the values are equal, and gives that value.
macro_rules! on_both {
    (|$crypto:ident| $body:expr) => {{
        let (ours, theirs) = (ours(1), theirs(2));
        let found = {
            let $crypto = &ours;
            $body
        };
        assert_eq!(found, {
            let $crypto = &theirs;
            $body
        });
        found
    }};
}

fn written<const N: usize>(
    write: impl FnOnce(&mut CryptoSensitive<N>) -> Result<(), Error>,
) -> Result<[u8; N], ErrorCode> {
    let mut out = CryptoSensitive::new();
    write(&mut out).map(|()| *out.access()).map_err(|error| error.code())
}

fn public_key(secret: &[u8; 32]) -> Result<[u8; 65], ErrorCode> {
    on_both!(|crypto| written(|out| crypto.secret_key(secret.into())?.pub_key()?.write_canon(out)))
}

#[test]
fn keys_are_validated_alike() {
    assert_eq!([public_key(&[0; 32]), public_key(&[0xff; 32])], [Err(ErrorCode::InvalidData); 2]);
    let good = public_key(&[7; 32]).unwrap();
    let changed = [0, 1, 64].map(|at| {
        let mut bytes = good;
        bytes[at] ^= 1;
        bytes
    });
    for bytes in changed.iter().chain(&[good, [0; 65]]) {
        let expected = if *bytes == good { Ok(good) } else { Err(ErrorCode::InvalidData) };
        assert_eq!(on_both!(|crypto| written(|out| crypto.pub_key(bytes.into())?.write_canon(out))), expected);
        assert_eq!(on_both!(|crypto| written(|out| crypto.ec_point(bytes.into())?.write_canon(out))), expected);
    }
}

#[test]
fn generated_keys_differ_and_agree_a_secret() {
    let crypto = ours(1);
    let [a, b] = [(); 2].map(|()| written(|out| crypto.generate_secret_key()?.write_canon(out)).unwrap());
    assert_ne!(a, b);
    let shared = [(&a, &b), (&b, &a)].map(|(own, peer)| {
        let peer = &public_key(peer).unwrap();
        on_both!(|crypto| written(|out| crypto
            .secret_key(own.into())?
            .derive_shared_secret(&crypto.pub_key(peer.into())?, out)))
    });
    assert_eq!(shared[0].unwrap(), shared[1].unwrap());
}

#[test]
fn signatures_are_the_same_and_get_the_same_verdicts() {
    let good = on_both!(|crypto| written(|out| crypto.singleton_singing_secret_key()?.sign(b"attested", out))).unwrap();
    for (message, signature, expected) in [
        (b"attested", &good, Ok(true)),
        (b"arrested", &good, Ok(false)),
        (b"attested", &[0; 64], Err(ErrorCode::InvalidData)),
        (b"attested", &[0xff; 64], Err(ErrorCode::InvalidData)),
    ] {
        let verdict = on_both!(|crypto| {
            let key = crypto.singleton_singing_secret_key().unwrap().pub_key().unwrap();
            key.verify(message, signature.into()).map_err(|error| error.code())
        });
        assert_eq!(verdict, expected);
    }
}

#[test]
fn certificate_requests_are_the_same() {
    let request = |room| {
        on_both!(|crypto| {
            let key = crypto.secret_key((&[7; 32]).into()).unwrap();
            key.csr(&mut vec![0; room]).map(<[u8]>::to_vec).map_err(|error| error.code())
        })
    };
    assert!(request(CSR_MAX_LEN).is_ok());
    assert_eq!(request(CSR_MAX_LEN - 1), Err(ErrorCode::BufferTooSmall));
}

#[test]
fn arithmetic_is_the_same() {
    let refused = on_both!(|crypto| written(|out| crypto.ec_scalar((&[0xff; 32]).into())?.write_canon(out)));
    assert_eq!(refused, Err(ErrorCode::InvalidData));
    let point = &public_key(&[7; 32]).unwrap();
    for (a, b) in [(&[0xff; 40], &[3; 32]), (&[0; 40], &[3; 32]), (&[9; 40], &[0; 32])] {
        on_both!(|crypto| {
            let (a, b) = (crypto.ec_scalar_mod_p(a.into()).unwrap(), crypto.ec_scalar(b.into()).unwrap());
            let (g, p) = (crypto.ec_generator_point().unwrap(), crypto.ec_point(point.into()).unwrap());
            (
                written(|out| a.mul(&b)?.write_canon(out)).unwrap(),
                written(|out| g.add_mul(&a, &p.neg()?, &b)?.write_canon(out)).unwrap(),
                written(|out| p.add_mul(&a, &p, &b)?.write_canon(out)).unwrap(),
                p.mul(&a).unwrap().is_valid_pubkey().unwrap(),
            )
        });
    }
}

#[test]
fn the_identity_is_no_key_and_cannot_be_written() {
    let crypto = ours(1);
    let (g, k) = (crypto.ec_generator_point().unwrap(), crypto.generate_ec_scalar().unwrap());
    let identity = g.add_mul(&k, &g.neg().unwrap(), &k).unwrap();
    assert!(!identity.is_valid_pubkey().unwrap());
    assert_eq!(written(|out| identity.write_canon(out)), Err(ErrorCode::InvalidData));
}
