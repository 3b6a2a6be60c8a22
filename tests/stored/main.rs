//! What users stored with a release opens in every later one. Each text file here was written by the release that it is
//! named for, with throw-away keys, and never changes. To add one, run this on the release's commit:
//!
//! ```text
//! STORE=tests/stored/VERSION.txt cargo test --all-features --test stored -- --ignored
//! ```

use curvesmith::curves::legacy::{B163, Glv174, Oef186, Secp160r1, Smart191};
use curvesmith::curves::{BrainpoolP256r1, K233, P224, P256, P384, P521, Secp256k1};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Curve, PublicKey, SecretKey, ecdh, ecies::Ecies, schnorr};
use getrandom::SysRng;
use sha2::Sha256;
use std::collections::BTreeMap;
use std::{env, fs};

const MESSAGE: &[u8] = b"Keep this for a later release.";

/// The lines of a file: a curve, a form, and its bytes in hexadecimal.
#[derive(Default)]
struct Store {
    lines: BTreeMap<String, Vec<u8>>,
    writing: bool,
    curve: &'static str,
}

impl Store {
    /// The bytes of a form, which are those of `now` only while a file is being written. A release that lacked the form has none.
    fn take(&mut self, form: &str, now: impl AsRef<[u8]>) -> Option<Vec<u8>> {
        let name = format!("{} {form}", self.curve);
        println!("{name}");
        if self.writing {
            self.lines.insert(name.clone(), now.as_ref().to_vec());
            return self.lines.get(&name).cloned();
        }
        self.lines.remove(&name)
    }

    /// Checks that the stored bytes of a form read as the value that they were written from.
    fn opens<T: PartialEq, E: std::fmt::Debug>(
        &mut self,
        form: &str,
        now: impl AsRef<[u8]>,
        value: &T,
        read: impl FnOnce(&[u8]) -> Result<T, E>,
    ) {
        if let Some(bytes) = self.take(form, now) {
            assert!(read(&bytes).unwrap() == *value, "{} {form} reads as another value", self.curve);
        }
    }

    /// Checks that the same keys still give the stored result.
    fn repeats(&mut self, form: &str, now: impl AsRef<[u8]>) {
        if let Some(bytes) = self.take(form, &now) {
            assert_eq!(hex::encode(now), hex::encode(bytes), "{} {form}", self.curve);
        }
    }
}

/// Checks the forms that serde gives some values.
macro_rules! serde {
    ($store:ident: $($value:ident)+) => {$(
        let json = serde_json::to_vec(&$value).unwrap();
        $store.opens(concat!(stringify!($value), ".json"), json, &$value, |json| serde_json::from_slice(json));
    )+};
}

/// Checks the key files of a pair of keys.
macro_rules! key_files {
    ($store:ident, $secret:ident: $Secret:ty, $public:ident: $Public:ty) => {
        let (buffer, bytes) = (&mut [0; 1024], &$secret.to_bytes());
        let (der, pem) = (|file: &[u8]| <$Secret>::from_der(file), |file: &[u8]| <$Secret>::from_pem(file));
        $store.opens("pkcs8.der", $secret.to_pkcs8_der(buffer).unwrap(), bytes, |file| {
            der(file).map(|key| key.to_bytes())
        });
        $store.opens("pkcs8.pem", $secret.to_pkcs8_pem(buffer).unwrap(), bytes, |file| {
            pem(file).map(|key| key.to_bytes())
        });
        $store
            .opens("spki.der", $public.to_public_key_der(buffer).unwrap(), &$public, |file| <$Public>::from_der(file));
        $store
            .opens("spki.pem", $public.to_public_key_pem(buffer).unwrap(), &$public, |file| <$Public>::from_pem(file));
    };
}

fn sec1<C: Curve<ScalarBytes: PartialEq>>(store: &mut Store) {
    store.curve = C::NAME;
    let Some(bytes) = store.take("secret", SecretKey::<C>::random(&mut SysRng).unwrap().to_bytes()) else { return };
    let (secret, buffer) = (SecretKey::<C>::from_slice(&bytes).unwrap(), &mut [0; 1024]);
    let public = secret.public_key();
    store.opens("secret.le", secret.to_le_bytes(), &secret, SecretKey::from_le_bytes);
    store.opens("public.le", public.to_le_bytes(), &public, PublicKey::from_le_bytes);
    store.opens("public.untagged", public.to_untagged_bytes(), &public, PublicKey::from_untagged_bytes);
    store.opens("public.uncompressed", public.to_sec1_uncompressed(), &public, PublicKey::from_sec1_bytes);
    store.opens("public.compressed", public.to_sec1_compressed(), &public, PublicKey::from_sec1_bytes);
    store.repeats("ecdh", ecdh::diffie_hellman(&secret, &public).raw_secret_bytes());

    let signature = SigningKey::from(secret.clone()).sign(MESSAGE);
    VerifyingKey::from(public).verify(MESSAGE, &signature).unwrap();
    store.opens("signature", signature.to_bytes(), &signature, Signature::from_slice);
    store.opens("signature.der", signature.to_der().as_bytes(), &signature, Signature::from_der);
    store.opens("signature.le", signature.to_le_bytes(), &signature, Signature::from_le_bytes);
    serde!(store: public signature);

    let ecies = Ecies::<Sha256>::new();
    let sealed = ecies.encrypt(&mut SysRng, &public, MESSAGE, buffer).unwrap();
    store.opens("ecies", sealed, &MESSAGE.to_vec(), |sealed| {
        ecies.decrypt(&secret, sealed, &mut [0; 64]).map(|text| text.to_vec())
    });

    // Only a curve with an identifier has key files.
    if let Ok(file) = secret.to_sec1_der(buffer) {
        store.opens("sec1.der", file, &secret, SecretKey::from_der);
        store.opens("sec1.pem", secret.to_sec1_pem(buffer).unwrap(), &secret, |file| SecretKey::from_pem(file));
        key_files!(store, secret: SecretKey<C>, public: PublicKey<C>);
    }
}

/// Defines the checks of one of RFC 8032's signatures and one of RFC 7748's functions, which are named for their modules.
macro_rules! edwards {
    ($eddsa:ident, $xdh:ident) => {
        fn $eddsa(store: &mut Store) {
            use curvesmith::$eddsa::{Signature, SigningKey, VerifyingKey};
            store.curve = stringify!($eddsa);
            let Some(bytes) = store.take("secret", SigningKey::random(&mut SysRng).unwrap().to_bytes()) else { return };
            let secret = SigningKey::from_slice(&bytes).unwrap();
            let (public, signature) = (secret.verifying_key().clone(), secret.sign(MESSAGE));
            public.verify(MESSAGE, &signature).unwrap();
            store.opens("public", public.to_bytes(), &public, VerifyingKey::from_slice);
            store.opens("signature", signature.to_bytes(), &signature, Signature::from_slice);
            serde!(store: public signature);
            key_files!(store, secret: SigningKey, public: VerifyingKey);
        }

        fn $xdh(store: &mut Store) {
            use curvesmith::$xdh::{PublicKey, SecretKey, diffie_hellman};
            store.curve = stringify!($xdh);
            let Some(bytes) = store.take("secret", SecretKey::random(&mut SysRng).unwrap().to_bytes()) else { return };
            let secret = SecretKey::from_slice(&bytes).unwrap();
            let public = secret.public_key();
            store.opens("public", public.to_bytes(), &public, PublicKey::from_slice);
            store.repeats("ecdh", diffie_hellman(&secret, &public).unwrap().as_array());
            serde!(store: public);
            key_files!(store, secret: SecretKey, public: PublicKey);
        }
    };
}
edwards!(ed25519, x25519);
edwards!(ed448, x448);

fn bip340(store: &mut Store) {
    store.curve = "bip340";
    let Some(bytes) = store.take("secret", schnorr::SigningKey::random(&mut SysRng).unwrap().to_bytes()) else {
        return;
    };
    let secret = schnorr::SigningKey::from_slice(&bytes).unwrap();
    let (public, signature) = (secret.verifying_key(), secret.sign(MESSAGE));
    public.verify(MESSAGE, &signature).unwrap();
    store.opens("public", public.to_bytes(), &public, schnorr::VerifyingKey::from_slice);
    store.opens("signature", signature.to_bytes(), &signature, schnorr::Signature::from_slice);
}

/// The curves in wide use, one of each other kind of field and family, and those that no other library could vouch for.
const CURVES: &[fn(&mut Store)] = &[
    sec1::<P224>,
    sec1::<P256>,
    sec1::<P384>,
    sec1::<P521>,
    sec1::<Secp256k1>,
    sec1::<BrainpoolP256r1>,
    sec1::<K233>,
    sec1::<B163>,
    sec1::<Secp160r1>,
    sec1::<Glv174>,
    sec1::<Smart191>,
    sec1::<Oef186>,
    ed25519,
    x25519,
    ed448,
    x448,
    bip340,
];

#[test]
fn what_the_releases_stored_still_opens() {
    for file in [include_str!("0.1.0.txt"), include_str!("0.2.0.txt")] {
        let lines = file.lines().map(|line| line.rsplit_once(' ').unwrap());
        let lines = lines.map(|(name, digits)| (name.into(), hex::decode(digits).unwrap())).collect();
        let store = &mut Store { lines, ..Store::default() };
        assert!(!store.lines.is_empty());
        CURVES.iter().for_each(|check| check(store));
        assert!(store.lines.is_empty(), "nothing reads {:?}", store.lines.keys());
    }
}

#[test]
#[ignore = "it writes the file that STORE names"]
fn store_for_later_releases() {
    let store = &mut Store { writing: true, ..Store::default() };
    CURVES.iter().for_each(|check| check(store));
    let lines = store.lines.iter().map(|(name, bytes)| format!("{name} {}\n", hex::encode(bytes)));
    fs::write(env::var_os("STORE").expect("STORE names a file"), lines.collect::<String>()).unwrap();
}
