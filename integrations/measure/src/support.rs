//! The types of the arguments, and ways to pass secrets in and out that leave no copy.

use core::hint::black_box;
use rand_core::{CryptoRng, Error, RngCore, impls};

pub const SIZE: usize = if cfg!(feature = "P384") { 48 } else { 32 };

/// A scalar, a coordinate or a digest.
pub type Number = [u8; SIZE];
pub type Sec1 = [u8; 1 + 2 * SIZE];
pub type Signed = [u8; 2 * SIZE];

/// Copies a byte at a time, so that no copy passes through the stack.
pub fn put(out: &mut [u8], bytes: &[u8]) -> Option<()> {
    (out.len() == bytes.len()).then(|| out.iter_mut().zip(bytes).for_each(|(to, from)| *to = black_box(*from)))
}

/// Copies a secret that an adapter has returned, and wipes it, as its caller should.
pub fn take(out: &mut [u8], secret: &mut [u8]) -> Option<()> {
    put(out, secret)?;
    secret.fill(0);
    black_box(secret);
    Some(())
}

/// Calls an adapter as a stack does, from outside its frame.
#[inline(never)]
pub fn call<T>(adapter: impl FnOnce() -> T) -> T {
    adapter()
}

/// A generator that gives these bytes: all at once, or one in each word.
pub struct Replay<'a>(pub &'a [u8]);

impl CryptoRng for Replay<'_> {}

impl RngCore for Replay<'_> {
    fn next_u32(&mut self) -> u32 {
        self.0.split_off_first().map_or(0, |&byte| byte.into())
    }

    fn next_u64(&mut self) -> u64 {
        impls::next_u64_via_u32(self)
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        put(bytes, self.0).expect("a number is drawn whole");
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Error> {
        self.fill_bytes(bytes);
        Ok(())
    }
}
