//! Signing with a given nonce k: r = x(k·G) mod n, and s = (e + r·d)/k.

use super::{Signature, x_number};
use crate::arch::{Word, plain_struct, wipe};
use crate::curves::definition::FixedBaseOf;
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::mul::{FixedBase, ToCoordinates};
use crate::parameters::Uint;
use crate::{Curve, Error, Scalar, uint};

plain_struct! {
    /// A signature under way. It starts from all zeros, and its owner wipes it.
    pub struct Signer[C: Curve] for [C] {
        /// 0 while computing k·G, 1 after that, and 2 once r and s are there.
        stage: Word,
        d: C::Order,
        e: C::Order,
        k: C::Order,
        r: Uint<C>,
        s: Uint<C>,
        /// k·G.
        pub nonce_point: ToCoordinates<FixedBaseOf<C>>,
    }
}

impl<C: Curve> Signer<C> {
    /// Sets the secret key d and the digest's number e.
    #[inline]
    pub fn prepare(&mut self, d: &Uint<C>, e: &Uint<C>) {
        (self.d, self.e) = (Scalar::<C>::from_uint(d).residue, Scalar::<C>::from_uint(e).residue);
    }

    /// Begins, or begins again, with a nonce from 1 to n − 1.
    #[inline]
    pub fn start(&mut self, k: &Uint<C>) {
        wipe(&mut self.nonce_point);
        self.nonce_point.multiplication.start(k);
        (self.stage, self.k) = (0, Scalar::<C>::from_uint(k).residue);
    }

    /// Takes a step, and returns whether the outcome is there.
    #[inline(never)]
    pub fn step(&mut self) -> bool {
        if self.stage == 0 {
            self.stage = self.nonce_point.step().into();
        } else if self.stage == 1 {
            self.r = x_number::<C>(&self.nonce_point.coordinates.x);
            self.k.invert_in_place();
            let (s, d, e, k_inverse) = (&mut Scalar::<C>::from_uint(&self.r).residue, &self.d, &self.e, &self.k);
            formula! {
                s *= d;
                s += e;
                s *= k_inverse;
            }
            (self.s, self.stage) = (s.to_integer(), 2);
        }
        self.stage == 2
    }

    /// The outcome, after the last step.
    #[inline]
    pub fn signature(&self) -> Result<Signature<C>, Error> {
        // The verdict is public: r and s are about to be, or else the nonce is discarded.
        let unusable = (uint::is_zero(&self.r) | uint::is_zero(&self.s)).declassify();
        if unusable { Err(Error::UnusableNonce) } else { Ok(Signature { r: self.r, s: self.s }) }
    }
}
