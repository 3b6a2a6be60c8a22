//! Verification, as SEC 1 numbers its steps in section 4.1.4.
//!
//! Step 1, that r and s are from 1 to n − 1, is taken when a [`Signature`] is read. Steps 2 and 3 make the number e of
//! the message, which the caller brings.

use super::Signature;
use super::numbers::x_number;
use crate::arch::{Word, assign, choices, plain_struct, uint, words, words_mut, zeroed};
use crate::field::arithmetic::Arithmetic;
use crate::group::equation::Equation;
use crate::group::law::{Group, PointOf};
use crate::group::number::Number;
use crate::group::parameters::{Coordinate, Parameters};
use crate::mul::entry::{GroupOf, PublicSum};
use crate::{Curve, Error, PublicKey};
use core::task::Poll;

/// The stages of a [`Verifier`], in their order.
const DIVIDING: Word = 0;
const RECODING: Word = 1;
const MULTIPLYING: Word = 2;
const COMPARING: Word = 3;

plain_struct! {
    /// A verification under way. It starts from all zeros.
    pub struct Verifier[C: Curve] for [C] {
        stage: Word,
        /// 1 once the signature has proved good.
        valid: Word,
        u1: Number<C>,
        u2: Number<C>,
        sum: PublicSum<C>,
    }
}

impl<C: Curve> Verifier<C> {
    /// Does a little of the work. Every call has the same key, number e and signature.
    #[inline]
    pub fn step(&mut self, key: &PublicKey<C>, e: &Number<C>, signature: &Signature<C>) -> Poll<Result<(), Error>> {
        match self.stage {
            DIVIDING => {
                assign(&mut self.u1, e);
                coefficients(&mut self.u1, &mut self.u2, signature);
            }
            // Step 5: R = u₁·G + u₂·Q.
            RECODING => self.sum.start_vartime(&self.u1, &self.u2, &key.coordinates),
            MULTIPLYING if !self.sum.step_vartime() => return Poll::Pending,
            MULTIPLYING => {}
            COMPARING => self.valid = has_r(self.sum.point(), signature).into(),
            _ => return Poll::Ready(verdict(self.valid == 1)),
        }
        self.stage = self.stage.wrapping_add(1);
        Poll::Pending
    }
}

/// Step 4: u₁ = e/s and u₂ = r/s, where u₁ is e to begin with.
#[inline]
pub fn coefficients<C: Curve>(u1: &mut Number<C>, u2: &mut Number<C>, signature: &Signature<C>) {
    assign(u2, &signature.s);
    let inverse = u2.make_residue();
    inverse.invert_in_place();
    u1.multiply(inverse);
    Number::make_product(inverse, &signature.r);
}

/// Steps 5 to 8: whether R is not the identity, and its x is r modulo n.
#[inline]
pub fn has_r<C: Curve>(point: &mut PointOf<GroupOf<C>>, signature: &Signature<C>) -> bool {
    // Step 5 refuses the identity.
    if GroupOf::<C>::is_identity(point).is_true_vartime() {
        return false;
    }
    if const { choices::PROJECTIVE_COMPARISON && C::DOMAIN.field.bits <= C::N_BITS + 3 } {
        return has_candidate_x(point, signature);
    }
    // Steps 6 and 7: v is the x of R, modulo n. Step 8: it must be r.
    let mut v = zeroed();
    GroupOf::<C>::normalise(point);
    x_number::<C>(&mut v, GroupOf::<C>::x(point));
    uint::equal(&v, &signature.r).is_true_vartime()
}

/// Steps 6 to 8 with no inversion, in a field that has few numbers which are r modulo n: it tries each as the x of R.
#[inline(never)] // Its variables would otherwise lie under the whole verification.
fn has_candidate_x<C: Curve>(point: &PointOf<GroupOf<C>>, signature: &Signature<C>) -> bool {
    let mut candidate: [Number<C>; 2] = zeroed();
    let mut x: Coordinate<C> = zeroed();
    assign(&mut candidate[0], &signature.r);
    while x.set_integer(words(&candidate)).is_true_vartime() {
        if GroupOf::<C>::has_x(point, &x) {
            return true;
        }
        uint::add(words_mut(&mut candidate), words(&C::N));
    }
    false
}

/// The result for a signature that is `valid` or not.
pub fn verdict(valid: bool) -> Result<(), Error> {
    if valid { Ok(()) } else { Err(Error::BadSignature) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::SecretKey;
    use crate::curves::legacy::{K163, Secp128r1};
    use crate::ecdsa::VerifyingKey;

    #[test]
    fn a_signature_that_was_zeroed_in_memory_is_refused() {
        fn check<C: Curve>(secret: &[u8]) {
            let key = VerifyingKey::from(SecretKey::<C>::from_slice(secret).unwrap().public_key());
            assert_eq!(key.verify_prehash(&[7; 20], &zeroed()), Err(Error::BadSignature));
        }
        check::<Secp128r1>(&[1; 16]);
        check::<K163>(&[1; 21]);
    }
}
