//! A verifying key that the compiler validates.

use super::VerifyingKey;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;
use crate::{Curve, PublicKey};

/// The body of [`verifying_key!`](crate::verifying_key!), for compile time only.
pub const fn build<C: Curve>(point: &[u8]) -> VerifyingKey<C> {
    let (field, (x, y)) = (C::DOMAIN.field, C::DOMAIN.decode(point));
    VerifyingKey(PublicKey { coordinates: Coordinates { x: field.constant(&x), y: field.constant(&y) } })
}

/// Makes an ECDSA [`VerifyingKey`](crate::ecdsa::VerifyingKey) at compile time, from a constant `&[u8]` that holds a
/// SEC 1 point, compressed or not, or a bare x ‖ y.
///
/// A point that is not a valid public key is a compile error, and the firmware has no code to read one.
/// [`comb_table!`](crate::comb_table!) verifies faster, in more flash. The modules `ed25519` and `ed448` each have a macro
/// of this name for their own keys.
///
/// ```
/// use curvesmith::{curves::P256, ecdsa::VerifyingKey};
///
/// const BYTES: &[u8] = b"\x04\
///     \x60\xfe\xd4\xba\x25\x5a\x9d\x31\xc9\x61\xeb\x74\xc6\x35\x6d\x68\xc0\x49\xb8\x92\x3b\x61\xfa\x6c\xe6\x69\x62\x2e\x60\xf2\x9f\xb6\
///     \x79\x03\xfe\x10\x08\xb8\xbc\x99\xa4\x1a\xe9\xe9\x56\x28\xbc\x64\xf2\xf1\xb2\x0c\x2d\x7e\x9f\x51\x77\xa3\xc2\x94\xd4\x46\x22\x99";
/// const KEY: VerifyingKey<P256> = curvesmith::verifying_key!(BYTES);
///
/// assert_eq!(VerifyingKey::from_sec1_bytes(BYTES), Ok(KEY));
/// ```
#[macro_export]
macro_rules! verifying_key {
    ($point:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        let key = const { $crate::__private::build_verifying_key($point) };
        key
    }};
}
