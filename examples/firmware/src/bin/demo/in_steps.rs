//! The same operations in steps, under a watchdog that a whole one would starve.

use crate::answers::{Answers, IMAGE, MESSAGE};
use core::hint::black_box;
use core::task::Poll;
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::steps::{Agreement, KeyGeneration, Signing, Verification};
use curvesmith::{Curve, Error, PublicKey, SecretKey, ecdh};
use curvesmith_firmware::meter::measure;
use curvesmith_firmware::watchdog::{Expired, Watchdog};
use semihosting::println;
use sha2::{Digest, Sha256};

pub fn run<C: Curve>(answers: &Answers) -> Result<(), Error> {
    watchdog_heading();
    let secret = SecretKey::<C>::from_slice(answers.device_secret)?;
    let vendor = PublicKey::<C>::from_sec1_bytes(answers.vendor_key)?;
    // A real watchdog has a fixed period. This one follows the core and the profile, which change the times tenfold.
    let period = measure(|| ecdh::diffie_hellman(&secret, &vendor)).1.instructions / 2;
    verify(&vendor.into(), answers, period)?;
    derive(&secret, answers, period);
    sign::<C>(answers, period)?;
    agree(&secret, &vendor, answers, period);

    let watchdog = Watchdog::start(period);
    black_box(ecdh::diffie_hellman(&secret, &vendor));
    assert_eq!(watchdog.stop(), Err(Expired));
    println!("  without steps, an agreement starves the watchdog of {period} instructions");
    Ok(())
}

// Each operation has a function of its own, so that their states do not take stack at the same time.

#[inline(never)]
fn verify<C: Curve>(vendor: &VerifyingKey<C>, answers: &Answers, period: u32) -> Result<(), Error> {
    let signature = Signature::from_slice(answers.image_signature)?;
    let mut work = Verification::from_prehash(vendor, &Sha256::digest(IMAGE), &signature);
    feeding("verify", period, || work.step())
}

#[inline(never)]
fn derive<C: Curve>(secret: &SecretKey<C>, answers: &Answers, period: u32) {
    let mut work = KeyGeneration::new(secret);
    let public = feeding("derive a public key", period, || work.step());
    assert_eq!(public.to_sec1_uncompressed().as_ref(), answers.device_key);
}

#[inline(never)]
fn sign<C: Curve>(answers: &Answers, period: u32) -> Result<(), Error> {
    let key = SigningKey::<C>::from_slice(answers.device_secret)?;
    let mut work = Signing::from_prehash(&key, &Sha256::digest(MESSAGE));
    let signature = feeding("sign", period, || work.step())?;
    assert_eq!(signature.to_bytes().as_ref(), answers.message_signature);
    Ok(())
}

#[inline(never)]
fn agree<C: Curve>(secret: &SecretKey<C>, peer: &PublicKey<C>, answers: &Answers, period: u32) {
    let mut work = Agreement::new(secret, peer);
    assert_eq!(feeding("agree", period, || work.step()).raw_secret_bytes(), answers.shared_secret);
}

/// Begins a table of steps.
pub fn watchdog_heading() {
    println!("{:<34}{:>14}{:>14}", "in steps, under a watchdog", "longest step", "steps");
}

/// Takes steps until there is a result, and feeds the watchdog between them.
pub fn feeding<T>(name: &str, period: u32, mut step: impl FnMut() -> Poll<T>) -> T {
    let (mut watchdog, mut steps) = (Watchdog::start(period), 0);
    let result = loop {
        steps += 1;
        match step() {
            Poll::Ready(result) => break result,
            Poll::Pending => watchdog.feed(),
        }
    };
    let longest = watchdog.stop().expect("a step outlasted the watchdog");
    println!("  {name:<32}{longest:>14}{steps:>14}");
    result
}
