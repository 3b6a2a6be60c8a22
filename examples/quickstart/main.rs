//! A first look: check a firmware image, sign a message and agree a key, all on P-256.
//!
//! Run it with `cargo run --all-features --example quickstart`. Only the printing and the source of randomness need an
//! operating system: `examples/firmware` does the same on a microcontroller.

use curvesmith::curves::P256;
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Error, PublicKey, SecretKey, Slot, ecdh};
use getrandom::SysRng;

// The image is a line of text and a counting pattern. OpenSSL signed it, with a key that was then thrown away:
//
//     openssl ecparam -name prime256v1 -genkey -noout -out vendor.pem
//     openssl ec -in vendor.pem -pubout -outform DER | tail -c 65 > vendor.sec1
//     openssl dgst -sha256 -sign vendor.pem -out image.sig image.bin
const IMAGE: &[u8] = include_bytes!("image.bin");
const IMAGE_SIGNATURE: &[u8] = include_bytes!("image.sig");
const VENDOR_KEY: &[u8] = include_bytes!("vendor.sec1");

fn main() -> Result<(), Error> {
    check_an_image()?;
    sign_a_message()?;
    agree_a_key()
}

/// What a bootloader does.
fn check_an_image() -> Result<(), Error> {
    println!("1. Check a firmware image against the signature that OpenSSL made");
    let vendor = VerifyingKey::<P256>::from_sec1_bytes(VENDOR_KEY)?;
    let signature = Signature::from_der(IMAGE_SIGNATURE)?;
    vendor.verify(IMAGE, &signature)?;
    println!("   the image of {} bytes is accepted", IMAGE.len());

    let mut changed = IMAGE.to_vec();
    changed[100] ^= 1;
    let error = vendor.verify(&changed, &signature).expect_err("a changed image must be refused");
    println!("   a copy with one bit changed is refused: {error}");
    Ok(())
}

/// What a device does to prove that a message is its own.
fn sign_a_message() -> Result<(), Error> {
    println!("2. Sign a message with a new key");
    // A slot takes the key where `?` would leave a copy of it on the stack.
    let mut slot = Slot::new();
    let key = slot.fill(|| SigningKey::<P256>::random(&mut SysRng))?;
    let message = b"meter 17 reads 4711 Wh";
    // The nonce comes from the key and the message (RFC 6979), so signing needs no randomness. On a device that an
    // attacker can glitch, call `sign_hedged`.
    let signature = key.sign(message);
    println!("   public key  {}", hex::encode(key.verifying_key().to_sec1_compressed()));
    println!("   signature   {}", hex::encode(signature.to_bytes()));
    key.verifying_key().verify(message, &signature)?;
    println!("   the signature verifies");
    Ok(())
}

/// What two ends of a link do before they encrypt.
fn agree_a_key() -> Result<(), Error> {
    println!("3. Agree a key by ECDH");
    let (mut device, mut server) = (Slot::new(), Slot::new());
    let device = device.fill(|| SecretKey::<P256>::random(&mut SysRng))?;
    let server = server.fill(|| SecretKey::<P256>::random(&mut SysRng))?;

    // Only these bytes cross the link. Reading them validates them, so that the agreement itself cannot fail.
    let from_device = device.public_key().to_sec1_compressed();
    let from_server = server.public_key().to_sec1_compressed();
    let at_device = ecdh::diffie_hellman(device, &PublicKey::from_sec1_bytes(&from_server)?);
    let at_server = ecdh::diffie_hellman(server, &PublicKey::from_sec1_bytes(&from_device)?);

    // A real program feeds the secret to a key derivation function, and never prints it.
    println!("   the device has  {}", hex::encode(at_device.raw_secret_bytes()));
    println!("   the server has  {}", hex::encode(at_server.raw_secret_bytes()));
    assert_eq!(at_device.raw_secret_bytes(), at_server.raw_secret_bytes());
    Ok(())
}
