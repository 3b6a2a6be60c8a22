//! A verifying key that the compiler validates.

use super::suite::{Edwards, Suite};
use super::verifying_key::VerifyingKey;
use crate::consteval::Big;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;

/// The body of each suite's `verifying_key!`, for compile time only.
pub const fn build<S: Suite<Bytes = [u8; N]>, const N: usize>(bytes: &[u8]) -> VerifyingKey<S> {
    let Some(bytes) = bytes.as_array::<N>() else { panic!("an Ed25519 key has 32 bytes, and an Ed448 key 57") };
    let (field, (x, y)) = (Edwards::<S>::DOMAIN.field, Edwards::<S>::DOMAIN.decode_edwards(bytes));
    let minus_a = Coordinates { x: field.constant(&field.sub(&Big::ZERO, &x)), y: field.constant(&y) };
    VerifyingKey { bytes: *bytes, minus_a }
}
