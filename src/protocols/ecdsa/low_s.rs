//! The lower of s and n − s. Both verify, so a protocol that needs one form of each signature, as Bitcoin does, allows
//! only that one.

use super::{RecoveryId, Signature};
use crate::Curve;
use crate::arch::{uint, words, words_mut};
use crate::group::number::Number;
use crate::group::parameters::Parameters;

/// # Low s
impl<C: Curve> Signature<C> {
    /// Whether s is below n/2.
    #[must_use]
    pub fn is_low_s(&self) -> bool {
        // A signature is public.
        uint::less(words(&self.s), words(&self.negated().s)).declassify()
    }

    /// The signature with the lower of s and n − s.
    ///
    /// ```
    /// use curvesmith::{curves::P256, ecdsa::Signature};
    ///
    /// let high = Signature::<P256>::from_slice(&[0xee; 64])?;
    /// let low = high.normalize_s();
    /// assert!(low.is_low_s() && !high.is_low_s());
    /// assert_eq!((low.r(), low.s()), (high.r(), -high.s()));
    /// # Ok::<(), curvesmith::Error>(())
    /// ```
    #[must_use]
    pub fn normalize_s(&self) -> Self {
        if self.is_low_s() { *self } else { self.negated() }
    }

    /// [`normalize_s`](Self::normalize_s), with the recovery id that goes with the result. [`RecoveryId`] has an example.
    #[must_use]
    pub fn normalize_s_recoverable(&self, id: RecoveryId) -> (Self, RecoveryId) {
        // Negating s negates the nonce's point, which flips the bit of its y.
        (self.normalize_s(), RecoveryId::from_byte(id.to_byte() ^ u8::from(!self.is_low_s())))
    }

    fn negated(&self) -> Self {
        let mut s = Number { uint: C::N };
        uint::sub(words_mut(&mut s), words(&self.s));
        Self { r: self.r, s }
    }
}
