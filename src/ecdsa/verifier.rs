//! Verification: with u = e/s and v = r/s, the point u·G + v·Q has x ≡ r modulo n.

use super::{Signature, digest_number, x_number};
use crate::arch::{Word, plain_struct, words, words_mut};
use crate::curves::definition::{GroupOf, InterleavedOf};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::mul::Steps;
use crate::mul::equation::Equation;
use crate::mul::group::{Group, Projective};
use crate::parameters::Uint;
use crate::{Curve, Error, PublicKey, Scalar, uint};
use core::task::Poll;

plain_struct! {
    /// A verification under way. It starts from all zeros.
    pub struct Verifier[C: Curve] for [C] {
        stage: Word,
        /// e, until it becomes u.
        u: Uint<C>,
        v: Uint<C>,
        sum: InterleavedOf<C>,
    }
}

impl<C: Curve> Verifier<C> {
    /// Begins with a digest.
    #[inline]
    pub fn start(&mut self, digest: &[u8]) -> Result<(), Error> {
        digest_number::<C>(digest).map(|e| self.u = e)
    }

    /// Takes a step. Every call has the same key and signature.
    #[inline]
    pub fn step(&mut self, key: &PublicKey<C>, signature: &Signature<C>) -> Poll<Result<(), Error>> {
        match self.stage {
            0 => coefficients(&mut self.u, &mut self.v, signature),
            1 => self.sum.start(&self.u, &self.v, &key.coordinates),
            2 if !self.sum.step() => return Poll::Pending,
            2 => {}
            _ => return Poll::Ready(check(self.sum.product(), signature)),
        }
        self.stage = self.stage.wrapping_add(1);
        Poll::Pending
    }
}

/// Turns e, which stands in `u`, into u and v.
#[inline(never)]
pub fn coefficients<C: Curve>(u: &mut Uint<C>, v: &mut Uint<C>, signature: &Signature<C>) {
    let s_inverse = &mut signature.s().residue;
    s_inverse.invert_in_place();
    *v = signature.r;
    for number in [u, v] {
        let quotient = &mut Scalar::<C>::from_uint(number).residue;
        formula!(quotient *= s_inverse;);
        *number = quotient.to_integer();
    }
}

/// Whether the point's x is r modulo n.
///
/// Where the field has few numbers that are r modulo n, trying each is quicker than the inversion that finds x.
#[inline(never)]
pub fn check<C: Curve>(point: &Projective<C>, signature: &Signature<C>) -> Result<(), Error> {
    if point.is_identity().declassify() {
        return Err(Error::BadSignature);
    }
    if const { cfg!(compact) || C::DOMAIN.field.bits > C::N_BITS + 3 } {
        let r = x_number::<C>(&GroupOf::<C>::coordinates(point).x);
        return if uint::equal(&r, &signature.r).declassify() { Ok(()) } else { Err(Error::BadSignature) };
    }
    let mut candidate = [signature.r, crate::arch::zeroed()];
    loop {
        let (x, in_field) = C::Field::from_integer(words(&candidate));
        if !in_field.declassify() {
            return Err(Error::BadSignature);
        }
        if GroupOf::<C>::has_x(point, &x) {
            return Ok(());
        }
        uint::add(words_mut(&mut candidate), words(&C::N));
    }
}
