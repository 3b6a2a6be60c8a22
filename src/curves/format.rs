//! What a group adds to its curve: which points are its identity, and the bytes of its points and scalars.

use crate::Error;
use crate::arch::Mask;
use crate::group::law::PointOf;
use crate::mul::family::{GroupOf, HasFamily};

/// The conventions of the group `C`. Each is implemented beside `Point`.
pub trait Format<C: HasFamily> {
    /// Whether a scalar's bytes are little-endian.
    const LITTLE_ENDIAN: bool;

    /// Whether a point stands for the identity.
    fn is_identity(p: &PointOf<GroupOf<C>>) -> Mask;
    /// Writes a point's shortest form, in constant time. The identity is all zeros.
    fn encode(p: &PointOf<GroupOf<C>>, bytes: &mut [u8]);
    /// Reads and validates that form, from bytes of its length.
    fn decode(bytes: &[u8]) -> Result<PointOf<GroupOf<C>>, Error>;
}

/// Those of SEC 1.
pub struct Sec1Format;
/// Those of RFC 9496. No other Edwards curve than Curve25519's is a public group.
pub struct RistrettoFormat;
