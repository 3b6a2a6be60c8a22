//! What a bootloader does: checks an MCUboot image where it lies in flash, and then boots an image as one that must
//! stand up to glitches would.

use crate::answers::{self, IMAGE};
use crate::at_once::{heading, row};
use curvesmith::{Error, curves::P256, ecdsa::VerifyingKey};
use example_support::gate;
use example_support::image::{self, Flags, Image, ImageError};

// The quickstart's image, signed by MCUboot's tool with a key that was then thrown away:
//
//     imgtool keygen -k boot.pem -t ecdsa-p256
//     openssl pkey -in boot.pem -pubout -outform DER | tail -c 65 > boot_key.sec1
//     imgtool sign -k boot.pem --version 1.2.3 --header-size 32 --pad-header --slot-size 0x10000 --align 4 \
//         --security-counter 7 image.bin signed.bin
//     imgtool sign -k boot.pem --version 1.2.3 --header-size 32 --pad-header --slot-size 0x10000 --align 4 \
//         --non-bootable boot_key.sec1 not_bootable.bin
const SIGNED: &[u8] = include_bytes!("signed.bin");
const NOT_BOOTABLE: &[u8] = include_bytes!("not_bootable.bin");
const KEY: &[u8] = include_bytes!("boot_key.sec1");

/// Where the slot would be.
const SLOT: u32 = 0x1_0000;

pub fn run() -> Result<(), Error> {
    check_mcuboot_images()?;
    boot_hardened();
    Ok(())
}

fn boot_hardened() {
    heading("Hardened boot, on secp256r1");
    let answers::Answers { vendor_key, image_signature, .. } = answers::P256;
    // A bootloader would load the stack pointer and the reset vector from this address, and never return.
    let boot = |image: &[u8]| gate::boot::<P256, _>(vendor_key, image, image_signature, |address| address);
    let image = IMAGE;
    assert_eq!(row("hash twice, verify and jump", || boot(image)), Ok(image.as_ptr().addr()));

    let mut changed = *IMAGE;
    changed[100] ^= 1;
    assert_eq!(row("refuse a changed copy", || boot(&changed)), Err(Error::BadSignature));
}

fn check_mcuboot_images() -> Result<(), Error> {
    heading("MCUboot, on secp256r1");
    let key = VerifyingKey::<P256>::from_sec1_bytes(KEY)?;
    let expected =
        Image { version: (1, 2, 3, 0), firmware_offset: 32, firmware_length: 1056, flags: Flags(0), load_address: 0 };
    assert_eq!(row("verify imgtool's image", || image::verify(&key, SIGNED)), Ok(expected));
    assert_eq!(expected.boot_address(SLOT), Ok(SLOT + 32));

    // A good signature is not enough to jump.
    let verdict = row("refuse an image of data", || image::verify(&key, NOT_BOOTABLE)?.boot_address(SLOT));
    assert_eq!(verdict, Err(ImageError::CannotBoot(Flags(Flags::NOT_BOOTABLE))));

    let damaged = |offset: usize| {
        let mut copy = [0; SIGNED.len()];
        copy.copy_from_slice(SIGNED);
        copy[offset] ^= 1;
        copy
    };
    let copy = damaged(100);
    assert_eq!(row("refuse changed firmware", || image::verify(&key, &copy[..])), Err(ImageError::HashMismatch));
    let copy = damaged(SIGNED.len() - 1);
    let verdict = row("refuse a changed signature", || image::verify(&key, &copy[..]));
    assert_eq!(verdict, Err(ImageError::Signature(Error::BadSignature)));
    Ok(())
}
