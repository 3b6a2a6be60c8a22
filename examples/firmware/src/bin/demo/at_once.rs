//! Each operation as one call, from bytes to bytes, with its cost.

use crate::answers::{Answers, IMAGE, MESSAGE};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Curve, Error, PublicKey, SecretKey, ecdh};
use curvesmith_firmware::meter::measure;
use semihosting::println;

pub fn run<C: Curve>(answers: &Answers) -> Result<(), Error> {
    heading(C::NAME);

    let verify = |image: &[u8]| {
        let vendor = VerifyingKey::<C>::from_sec1_bytes(answers.vendor_key)?;
        vendor.verify(image, &Signature::from_slice(answers.image_signature)?)
    };
    row("hash and verify a 1 KiB image", || verify(IMAGE))?;

    let mut changed = *IMAGE;
    changed[100] ^= 1;
    assert_eq!(row("refuse a changed copy", || verify(&changed)), Err(Error::BadSignature));

    // On a real device the secret comes from `SecretKey::random`, or from protected storage.
    let public = row("derive a public key", || {
        SecretKey::<C>::from_slice(answers.device_secret).map(|secret| secret.public_key().to_sec1_uncompressed())
    })?;
    assert_eq!(public.as_ref(), answers.device_key);

    let signature = row("hash and sign, by RFC 6979", || {
        SigningKey::<C>::from_slice(answers.device_secret).map(|key| key.sign(MESSAGE).to_bytes())
    })?;
    assert_eq!(signature.as_ref(), answers.message_signature);

    let shared = row("validate a key and agree", || {
        let peer = PublicKey::<C>::from_sec1_bytes(answers.vendor_key)?;
        SecretKey::from_slice(answers.device_secret).map(|secret| ecdh::diffie_hellman(&secret, &peer))
    })?;
    assert_eq!(shared.raw_secret_bytes(), answers.shared_secret);
    Ok(())
}

/// Begins a table of costs.
pub fn heading(title: &str) {
    println!("\n{title:<34}{:>14}{:>14}", "instructions", "stack bytes");
}

/// Runs an operation, and prints its cost.
pub fn row<T>(name: &str, operation: impl FnOnce() -> T) -> T {
    let (result, cost) = measure(operation);
    println!("  {name:<32}{:>14}{:>14}", cost.instructions, cost.stack);
    result
}
