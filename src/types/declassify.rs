//! How a protocol of a user's own acts on a yes-or-no result that came from a secret.

use crate::arch::Mask;
use subtle::Choice;

/// Makes a yes-or-no result public, so that you may branch on it. Use it only where the peer learns the answer anyway, as
/// with a tag that does not match, or where one answer all but never comes.
///
/// Its value is that of `bool::from`, but it also marks the place in the firmware. `tools/prove secrets` lists each marked
/// result and follows both ways from it, and reports any other branch on a secret as a leak.
///
/// ```
/// use curvesmith::{Error, Scalar, curves::P256, declassify};
///
/// fn inverse(secret: &Scalar<P256>) -> Result<Scalar<P256>, Error> {
///     // `unwrap` would branch on the secret with no mark.
///     let inverse = secret.invert();
///     if declassify(inverse.is_some()) { Ok(inverse.unwrap_or(Scalar::ZERO)) } else { Err(Error::SecretOutOfRange) }
/// }
///
/// assert_eq!(inverse(&-Scalar::ONE), Ok(-Scalar::ONE));
/// assert_eq!(inverse(&Scalar::ZERO), Err(Error::SecretOutOfRange));
/// ```
#[inline(always)]
#[must_use]
pub fn declassify(choice: Choice) -> bool {
    Mask::from(choice).declassify()
}
