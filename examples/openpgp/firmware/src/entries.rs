//! Entry points that are linked one at a time and never run, to measure flash and to look for panics.
//!
//! The optimiser knows nothing of their input, so an image without `can_panic` cannot panic on any.
#![no_std]

mod tasks;

use core::hint::black_box;
use openpgp::*;

fn any() -> &'static [u8] {
    black_box(&[])
}

fn anywhere(piece: &[u8]) -> Result {
    black_box(piece);
    black_box(Ok(()))
}

/// Writes any number of pieces of any length.
fn feed(sink: &mut dyn Sink) -> Result {
    while black_box(true) {
        sink.write(any())?;
    }
    Ok(())
}

#[unsafe(no_mangle)]
extern "C" fn verify() -> bool {
    tasks::verify(any(), any(), any()).is_ok()
}

#[unsafe(no_mangle)]
extern "C" fn decrypt() -> bool {
    tasks::decrypt(any(), any(), any(), &mut anywhere).is_ok()
}

#[cfg(feature = "compression")]
#[unsafe(no_mangle)]
extern "C" fn inflate() -> bool {
    tasks::inflate(any(), any(), &mut Window::default(), &mut anywhere).is_ok()
}

/// Calls every public function.
#[unsafe(no_mangle)]
extern "C" fn everything() -> bool {
    read(&mut anywhere).and(write(&mut anywhere)).is_ok()
}

/// Has a fault that only a long message reaches, which the check must find.
#[unsafe(no_mangle)]
extern "C" fn planted() -> bool {
    tasks::decrypt(any(), any(), any(), &mut |piece: &[u8]| anywhere(&[0; 100][..piece.len()])).is_ok()
}

fn read(out: &mut dyn Sink) -> Result {
    let (keyring, passwords) = (Keyring::parse(any())?, [any(), any()]);
    let trust = black_box(Trust::new(keyring, 0));
    black_box(Label::of(any())?);

    let mut verifier = Verifier::new(any(), trust)?;
    feed(&mut verifier)?;
    black_box(verifier.finish()?);

    let detached = &mut anywhere;
    let mut cleartext = CleartextReader::new(trust, out);
    cleartext.detach_to(detached);
    feed(&mut cleartext)?;
    black_box(cleartext.finish()?);

    let mut reader = MessageReader::new(trust, out);
    reader.detach_to(detached);
    #[cfg(feature = "compression")]
    let windows = &mut <[Window; 2]>::default();
    #[cfg(feature = "compression")]
    reader.inflate_in(black_box(windows));
    let mut decryptor = Decryptor::new(keyring, black_box(&passwords), &mut reader);
    let mut dearmor = if black_box(true) { Dearmor::new(&mut decryptor) } else { Dearmor::quoted(&mut decryptor) };
    feed(&mut dearmor)?;
    dearmor.finish()?;
    decryptor.finish()?;
    black_box(reader.finish()).and(Ok(()))
}

fn write(out: &mut dyn Sink) -> Result {
    let (now, mode, random) =
        (black_box(0), black_box(Mode::Text), &mut |bytes: &mut [u8]| black_box(bytes).is_empty());
    generate_key(black_box(Curve::NistP256), black_box(&[]), black_box(None), now, random, out)?;
    generate_signing_key(black_box(Curve::NistP256), black_box(&[]), black_box(None), now, random, out)?;

    let certificate = Keyring::parse(any())?.certificates().next().ok_or(Error::Truncated)?;
    black_box((certificate.fingerprint()?, certificate.is_secret()));
    certificate.write_public(out)?;
    certificate.write_revoked(black_box(&[]), now, out)?;
    certificate.write_with_password(black_box(&[]), black_box(None), random, out)?;
    let (keys, recipients) = ([certificate.signing_key(black_box(&[]), now)?], [certificate.recipient(now)?]);
    let (keys, recipients) = black_box((keys.as_slice(), recipients.as_slice()));

    let mut signer = Signer::new(keys, mode, now)?;
    feed(&mut signer)?;
    signer.finish(out)?;

    let mut cleartext = CleartextWriter::new(keys, now, out)?;
    feed(&mut cleartext)?;
    cleartext.finish()?;

    let mut armor = Armor::new(black_box(Label::Message), out)?;
    let mut encryptor = Encryptor::new(recipients, random, &mut armor)?;
    let mut writer = MessageWriter::new(keys, mode, now, &mut encryptor)?;
    feed(&mut writer)?;
    writer.finish()?;
    encryptor.finish()?;
    armor.finish()
}

/// Stays in an image only if some path can panic.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn can_panic() -> ! {
    loop {
        black_box(());
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    can_panic()
}
