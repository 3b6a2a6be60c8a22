//! Zigbee's hash: AES-128 in the Matyas–Meyer–Oseas mode, as a `Digest`, so that the crate's KDF can use it.

use aes::Aes128;
use aes::cipher::{BlockCipherEncrypt, KeyInit};
use curvesmith::digest::{FixedOutput, HashMarker, Output, OutputSizeUser, Update, consts::U16};

#[derive(Default)]
pub struct AesMmo {
    state: [u8; 16],
    block: [u8; 16],
    length: usize,
}

impl Update for AesMmo {
    /// Each block m turns the state h into E_h(m) ⊕ m.
    fn update(&mut self, bytes: &[u8]) {
        for byte in bytes {
            self.block[self.length % 16] = *byte;
            self.length += 1;
            if self.length.is_multiple_of(16) {
                let mut encrypted = self.block.into();
                Aes128::new(&self.state.into()).encrypt_block(&mut encrypted);
                self.state = std::array::from_fn(|i| encrypted[i] ^ self.block[i]);
            }
        }
    }
}

impl FixedOutput for AesMmo {
    /// Pads as for messages under 2¹⁶ bits, which are all that key establishment has.
    fn finalize_into(mut self, out: &mut Output<Self>) {
        let bits = u16::try_from(8 * self.length).expect("certificates and shared secrets are short");
        self.update(&[0x80]);
        while self.length % 16 != 14 {
            self.update(&[0]);
        }
        self.update(&bits.to_be_bytes());
        *out = self.state.into();
    }
}

impl OutputSizeUser for AesMmo {
    type OutputSize = U16;
}

impl HashMarker for AesMmo {}
