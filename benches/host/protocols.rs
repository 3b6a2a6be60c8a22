//! The four protocol operations, from bytes to bytes, with validation included and with nonces by RFC 6979.
//!
//! Each library's result is held against ours before it is timed, so that all are known to do the same work.

use crate::scalar;
use criterion::Criterion;
use curvesmith::curves::{P256, Secp256k1};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Curve, PublicKey, SecretKey, ecdh};
use std::hint::black_box;

const DIGEST: [u8; 32] = *b"any 32 bytes stand for a digest.";

/// The inputs and results on one curve.
struct Case {
    curve: &'static str,
    secret: Vec<u8>,
    public: Vec<u8>,
    signature: Vec<u8>,
    peer: Vec<u8>,
    shared: Vec<u8>,
}

impl Case {
    fn new<C: Curve>() -> Self {
        let key = |seed| SecretKey::<C>::from_slice(scalar::<C>(seed).to_bytes().as_ref()).unwrap();
        let (secret, peer) = (key("secret"), key("peer").public_key());
        Self {
            curve: C::NAME,
            secret: secret.to_bytes().as_ref().into(),
            public: secret.public_key().to_sec1_uncompressed().as_ref().into(),
            peer: peer.to_sec1_uncompressed().as_ref().into(),
            shared: ecdh::diffie_hellman(&secret, &peer).raw_secret_bytes().into(),
            signature: SigningKey::from(secret).sign_prehash(&DIGEST).unwrap().to_bytes().as_ref().into(),
        }
    }

    /// Times an operation, of whose result `is_right` must approve.
    fn time<T>(&self, criterion: &mut Criterion, name: &str, run: impl Fn(&Self) -> T, is_right: impl Fn(T) -> bool) {
        let name = format!("{}/{name}", self.curve);
        assert!(is_right(run(self)), "{name} gives another result");
        criterion.bench_function(&name, |bencher| bencher.iter(|| run(black_box(self))));
    }
}

pub fn bench<C: Curve>(criterion: &mut Criterion) {
    let case = Case::new::<C>();
    let secret = |case: &Case| SecretKey::<C>::from_slice(&case.secret).unwrap();
    let keygen = |case: &Case| secret(case).public_key().to_sec1_uncompressed();
    let sign = |case: &Case| SigningKey::from(secret(case)).sign_prehash(&DIGEST).unwrap().to_bytes();
    let verify = |case: &Case| {
        VerifyingKey::<C>::from_sec1_bytes(&case.public)?
            .verify_prehash(&DIGEST, &Signature::from_slice(&case.signature)?)
    };
    let agree = |case: &Case| ecdh::diffie_hellman(&secret(case), &PublicKey::from_sec1_bytes(&case.peer).unwrap());
    case.time(criterion, "keygen/curvesmith", keygen, |public| public.as_ref() == case.public);
    case.time(criterion, "sign/curvesmith", sign, |signature| signature.as_ref() == case.signature);
    case.time(criterion, "verify/curvesmith", verify, |verdict| verdict.is_ok());
    case.time(criterion, "ecdh/curvesmith", agree, |shared| shared.raw_secret_bytes() == case.shared);
}

/// The same for a RustCrypto crate.
macro_rules! peer {
    ($peer:ident, $curve:ty) => {
        pub fn $peer(criterion: &mut Criterion) {
            use $peer::ecdsa::signature::hazmat::{PrehashSigner, PrehashVerifier};
            use $peer::ecdsa::{Signature, SigningKey, VerifyingKey};
            use $peer::elliptic_curve::sec1::ToSec1Point;
            use $peer::{PublicKey, SecretKey, ecdh};

            // k256 makes and takes only the lesser of s and n − s.
            let mut case = Case::new::<$curve>();
            let low = |signature: &[u8]| Signature::from_slice(signature).unwrap().normalize_s().to_vec();
            case.signature = low(&case.signature);

            let secret = |case: &Case| SecretKey::from_slice(&case.secret).unwrap();
            let keygen = |case: &Case| secret(case).public_key().to_sec1_point(false);
            // Its signing key computes the public key, which signing does not need, so it is made beforehand.
            let key = SigningKey::from_slice(&case.secret).unwrap();
            let sign =
                |_: &Case| PrehashSigner::<Signature>::sign_prehash(black_box(&key), &DIGEST).unwrap().to_bytes();
            let verify = |case: &Case| {
                VerifyingKey::from_sec1_bytes(&case.public)?
                    .verify_prehash(&DIGEST, &Signature::from_slice(&case.signature)?)
            };
            let agree = |case: &Case| {
                let peer = PublicKey::from_sec1_bytes(&case.peer).unwrap();
                ecdh::diffie_hellman(secret(case).to_nonzero_scalar(), peer.as_affine())
            };
            let name = |operation| format!("{operation}/{}", stringify!($peer));
            case.time(criterion, &name("keygen"), keygen, |public| public.as_bytes() == case.public);
            case.time(criterion, &name("sign"), sign, |signature| low(&signature) == case.signature);
            case.time(criterion, &name("verify"), verify, |verdict| verdict.is_ok());
            case.time(criterion, &name("ecdh"), agree, |shared| shared.raw_secret_bytes()[..] == case.shared);
        }
    };
}
peer!(p256, P256);
peer!(k256, Secp256k1);
