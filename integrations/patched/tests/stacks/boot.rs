//! embassy-boot takes an update that OpenSSL has signed, in a flash that is in memory.

use crate::OpenSsl;
use embassy_boot::{BlockingFirmwareUpdater, FirmwareUpdaterConfig, FirmwareUpdaterError, State};
use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};
use std::fs;

struct Flash([u8; 4096]);

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = 1024;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.0[from as usize..to as usize].fill(0xff);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        self.0[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}

#[derive(Clone)]
struct Update {
    image: Vec<u8>,
    key: [u8; 32],
    signature: [u8; 64],
}

impl Update {
    /// embassy-boot wants a signature of the image's SHA-512. The length is odd, since it reads two bytes at a time.
    fn signed(test: &str) -> Self {
        let (openssl, image) = (OpenSsl::new(test), Vec::from_iter((0..3001).map(|at| (at % 251) as u8)));
        fs::write(openssl.0.join("image"), &image).unwrap();
        openssl.output("genpkey -algorithm ed25519 -out key.pem");
        openssl.output("dgst -sha512 -binary -out digest image");
        let signature = openssl.output("pkeyutl -sign -rawin -inkey key.pem -in digest").try_into().unwrap();
        let key = *openssl.output("pkey -in key.pem -pubout -outform der").last_chunk().unwrap();
        Self { image, key, signature }
    }

    /// Gives the verdict, and what the bootloader would do next.
    fn install(&self) -> (Result<(), FirmwareUpdaterError>, State) {
        let (partitions, mut aligned) = (FirmwareUpdaterConfig { dfu: Flash([0xff; _]), state: Flash([0xff; _]) }, [0]);
        let mut updater = BlockingFirmwareUpdater::new(partitions, &mut aligned);
        updater.write_firmware(0, &self.image).unwrap();
        let verdict = updater.verify_and_mark_updated(&self.key, &self.signature, self.image.len() as u32);
        (verdict, updater.get_state().unwrap())
    }
}

#[test]
fn a_signed_update_is_marked_for_the_swap() {
    let outcome = Update::signed("accepted").install();
    assert!(matches!(outcome, (Ok(()), State::Swap)), "{outcome:?}");
}

#[test]
fn a_changed_update_is_refused_and_the_old_image_stays() {
    let changes: [fn(&mut Update); 5] = [
        |update| update.image[3000] ^= 1,
        |update| update.image.truncate(3000),
        |update| update.signature[40] ^= 1,
        |update| update.key = Update::signed("other signer").key,
        |update| update.key = [0xff; 32],
    ];
    let good = Update::signed("refused");
    for (index, change) in changes.iter().enumerate() {
        let mut update = good.clone();
        change(&mut update);
        let outcome = update.install();
        assert!(matches!(outcome, (Err(FirmwareUpdaterError::Signature(_)), State::Boot)), "{index}: {outcome:?}");
    }
}
