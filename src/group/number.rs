//! Plain numbers modulo the order n, as keys, nonces and signatures are.
//!
//! A [`Residue`] is the same number in Montgomery's form, which alone can be a factor or be inverted. The product of a residue
//! and a plain number is plain again, so protocols convert one factor of each product and never a result. Only this file takes
//! the words of one type as the other.

use super::parameters::{Parameters, Residue, Uint};
use crate::arch::{Stored, plain_struct, uint, words, words_mut};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;

plain_struct! {
    /// A number below n, unless a function says otherwise.
    pub struct Number[C: Parameters] for [C] {
        /// Its value.
        pub uint: Uint<C>,
    }
}

impl<C: Parameters> Stored for Number<C> {
    type Integer = Uint<C>;
}

impl<C: Parameters> Number<C> {
    /// The words as an operand of the kernels, whose sums and products do not depend on the form.
    fn operand(&self) -> &Residue<C> {
        Stored::from_stored(&self.uint)
    }

    fn operand_mut(&mut self) -> &mut Residue<C> {
        Stored::from_stored_mut(&mut self.uint)
    }

    /// Converts the number to Montgomery's form where it lies. This and `make_product` take less flash in line than as calls.
    #[inline(always)]
    pub fn make_residue(&mut self) -> &mut Residue<C> {
        let residue = self.operand_mut();
        residue.convert_from_integer();
        residue
    }

    /// The number in Montgomery's form.
    pub fn to_residue(mut self) -> Residue<C> {
        *self.make_residue()
    }

    /// The number that a residue stands for.
    pub fn from_residue(residue: &Residue<C>) -> Self {
        Self { uint: residue.to_integer() }
    }

    /// Overwrites `factor` with its product by `number`, which is plain.
    #[inline(always)]
    pub fn make_product<'f>(factor: &'f mut Residue<C>, number: &Self) -> &'f mut Self {
        let number = number.operand();
        formula!(factor *= number;);
        Self::from_stored_mut(factor.stored_mut())
    }

    /// self ← `number`·`factor`.
    pub fn set_product(&mut self, number: &Self, factor: &Residue<C>) {
        let (product, number) = (self.operand_mut(), number.operand());
        formula!(product = number * factor;);
    }

    /// self ← self·`factor`. The number may be n or more.
    pub fn multiply(&mut self, factor: &Residue<C>) {
        let product = self.operand_mut();
        formula!(product *= factor;);
    }

    /// self ← self + `other`.
    pub fn add(&mut self, other: &Self) {
        let (sum, other) = (self.operand_mut(), other.operand());
        formula!(sum += other;);
    }

    /// self ← a − b.
    pub fn set_difference(&mut self, a: &Self, b: &Self) {
        let (difference, a, b) = (self.operand_mut(), a.operand(), b.operand());
        formula!(difference = a - b;);
    }

    /// Reduces a number that may be n or more.
    pub fn reduce(&mut self) {
        self.multiply(&Residue::<C>::ONE);
    }

    /// self ← self·R + `low`, where R is 2 to the bits in a [`Uint`], and either may be n or more. It overwrites `low`.
    pub fn shift_in(&mut self, low: &mut Self) {
        // R in Montgomery's form is R².
        self.multiply(&const { Residue::<C>::SPEC.r_squared() });
        low.reduce();
        self.add(low);
    }

    /// Becomes the first `bits` bits of big-endian bytes, or all that there are, modulo n.
    #[inline(never)]
    pub fn set_leading_bits(&mut self, bytes: &[u8], bits: usize) {
        uint::reduce(words_mut(self), bytes, bits, words(&C::N), C::N_BITS);
    }

    /// Reads as many big-endian bytes as n has, and returns whether they are from 1 to n − 1.
    #[inline(never)]
    pub fn read_non_zero(&mut self, bytes: &[u8]) -> bool {
        uint::read(words_mut(self), bytes);
        self.is_in_range()
    }

    /// Whether the number is from 1 to n − 1.
    #[inline]
    pub fn is_in_range(&self) -> bool {
        // The verdict is public: the caller refuses the number, or draws another and discards this one.
        (uint::less(words(self), words(&C::N)) & !uint::is_zero(self)).declassify()
    }

    /// Writes the number, big-endian.
    pub fn write(&self, bytes: &mut [u8]) {
        uint::write(words(self), bytes);
    }
}
