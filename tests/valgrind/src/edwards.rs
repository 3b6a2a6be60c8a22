//! Every operation on a secret on Curve25519 or Curve448. Each result is made public and then checked.

use crate::memcheck::{conceal, reveal};
use crate::operations::finish;
use curvesmith::eddsa::steps::{KeyGeneration, Signing};
use curvesmith::eddsa::{HasDefaultHash, SigningKey};
use curvesmith::subtle::ConstantTimeEq;
use curvesmith::xdh::{self, SecretKey, steps};

fn fill(seed: u8) -> impl Fn(&mut [u8]) {
    move |bytes| bytes.fill_with(|| conceal(seed))
}

pub fn signing<S: HasDefaultHash>() {
    let (key, public) = (
        SigningKey::<S>::random_with(fill(1)).unwrap(),
        SigningKey::<S>::random_with(|bytes| bytes.fill(1)).unwrap().verifying_key(),
    );
    let mut generation = KeyGeneration::<S>::new(&key.to_bytes());
    assert_eq!(reveal(key.verifying_key()), public);
    assert_eq!(reveal(finish(|| generation.step()).verifying_key()), public);
    let copy = SigningKey::from_der(key.to_pkcs8_der(&mut [0; 73]).unwrap()).unwrap();
    assert!(bool::from(reveal(copy.ct_eq(&key))));

    // The message may be secret too.
    let message = conceal([0x5a; 200]);
    let mut steps = Signing::new(&key, &message);
    let stream = &mut key.sign_stream();
    stream.update(&message);
    stream.rewind();
    stream.update(&message);
    for signature in [key.sign(&message), finish(|| steps.step()), stream.finish().unwrap()] {
        public.verify(&[0x5a; 200], &reveal(signature)).unwrap();
    }
    public.verify_prehash(&[3; 64], b"boot", &reveal(key.sign_prehash(&[3; 64], b"boot").unwrap())).unwrap();
}

pub fn agreement<S: xdh::Suite>() {
    let [ours, theirs] = [1, 2].map(|seed| SecretKey::<S>::random_with(fill(seed)).unwrap());
    let copy = SecretKey::from_der(ours.to_pkcs8_der(&mut [0; 73]).unwrap()).unwrap();
    assert!(bool::from(reveal(copy.ct_eq(&ours))));

    let mut generation = steps::KeyGeneration::new(&theirs);
    let shared = xdh::diffie_hellman(&ours, &reveal(finish(|| generation.step()))).unwrap();
    let mut agreement = steps::Agreement::new(&theirs, &reveal(ours.public_key()));
    assert!(bool::from(reveal(shared.ct_eq(&finish(|| agreement.step()).unwrap()))));
}

pub fn conversion() {
    let key = curvesmith::ed25519::SigningKey::random_with(fill(1)).unwrap();
    assert_eq!(reveal(key.verifying_key()).to_x25519(), Ok(reveal(key.to_x25519().public_key())));
}
