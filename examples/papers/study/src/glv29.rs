//! Großschädl and Page's curve on their field in radix 2^29, and the Montgomery curve that they set beside it.

use crate::radix29::{C, MASK, Radix29};
use core::marker::PhantomData;
use curvesmith::__private::Parameters;
use curvesmith::__private::arch::{
    Mask, Op, Stored, WORD_BITS, Word, bits_from, limbs, plain_struct, words, words_mut, zeroed,
};
use curvesmith::__private::consteval::{Big, Domain, FieldSpec, Lattice};
use curvesmith::__private::field::{Arithmetic, Integer, SmallFactor};
use curvesmith::__private::group::montgomery::MontgomeryCurve;
use curvesmith::__private::mul::entry::{SecretProduct, XProduct};
use curvesmith::curves::legacy::Glv174;

/// The library's own field, in whole words.
pub type Whole = <Glv174 as Parameters>::Field;

plain_struct! {
    /// A [`Radix29`] under the library's formulas, with each limb in 32 bits of its words.
    ///
    /// Those formulas find the identity by words that are all zeros, so a result of p is replaced. That takes a branch, and
    /// makes this variable time.
    pub struct Element29[] for [] {
        words: [Word; limbs(192)],
    }
}

impl Element29 {
    #[inline(always)]
    fn get(&self) -> Radix29 {
        let limb = |i: usize| (self.words[32 * i / WORD_BITS] >> (32 * i % WORD_BITS)) as u32;
        Radix29([limb(0), limb(1), limb(2), limb(3), limb(4), limb(5)])
    }

    /// A `Radix29` is below p + 18, so p is its only form of 0 that has other limbs than zeros.
    #[inline(always)]
    fn new_vartime(Radix29(limbs): Radix29) -> Self {
        let mut element: Self = zeroed();
        if !matches!(limbs, [low, MASK, MASK, MASK, MASK, MASK] if low == MASK + 1 - C) {
            let mut put = |i: usize| element.words[32 * i / WORD_BITS] |= (limbs[i] as Word) << (32 * i % WORD_BITS);
            _ = [put(0), put(1), put(2), put(3), put(4), put(5)];
        }
        element
    }
}

impl Stored for Element29 {
    type Integer = Integer<Whole>;
}

macro_rules! operations {
    ($($name:ident: |$a:ident, $b:tt| $result:expr,)*) => {$(
        #[inline(never)]
        fn $name<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
            op.inline(#[inline(always)] |$a, $b| Self::new_vartime($result))
        }
    )*};
}

impl Arithmetic for Element29 {
    const SPEC: &'static FieldSpec = Whole::SPEC;
    type Bytes = <Whole as Arithmetic>::Bytes;

    operations! {
        op_add: |a, b| a.get().add(&b.get()),
        op_sub: |a, b| a.get().sub(&b.get()),
        op_half: |a, _| a.get().half(),
        op_mul: |a, b| a.get().mul(&b.get()),
        op_square: |a, _| a.get().square(),
    }

    fn add_multiple<K: SmallFactor>(&mut self, b: &Self) {
        const { assert!(K::FACTOR < 1 << 28) };
        *self = Self::new_vartime(self.get().add(&b.get().times(K::FACTOR as u32)));
    }

    /// By the library's inversion, in whole words.
    #[inline]
    fn invert_in_place(&mut self) {
        self.convert_to_integer();
        Whole::from_stored_mut(self.stored_mut()).invert_in_place();
        self.convert_from_integer();
    }

    #[inline]
    fn convert_from_integer(&mut self) -> Mask {
        let in_range = Whole::from_stored_mut(self.stored_mut()).convert_from_integer();
        *self = Self::new_vartime(Radix29(core::array::from_fn(|i| bits_from(words(self), 29 * i) as u32 & MASK)));
        in_range
    }

    #[inline]
    fn convert_to_integer(&mut self) {
        let (mut number, mut carry): (Whole, _) = (zeroed(), 0);
        for (i, limb) in self.get().0.into_iter().enumerate() {
            let (sum, index, shift) = (limb + carry, 29 * i / WORD_BITS, 29 * i % WORD_BITS);
            // The top limb keeps its carry.
            let digit = u128::from(if i < 5 { sum & MASK } else { sum }) << shift;
            words_mut(&mut number)[index] |= digit as Word;
            if let Some(next) = words_mut(&mut number).get_mut(index + 1) {
                *next |= (digit >> WORD_BITS) as Word;
            }
            carry = sum >> 29;
        }
        number.convert_from_unreduced();
        *self.stored_mut() = *number.stored();
    }
}

/// `Glv174` over [`Element29`].
pub struct Glv29;

/// The library lays a constant out in whole words, once it has reduced it. So the constants of [`Glv29`] are declared as the
/// numbers whose whole words are their limbs, in a field that is large enough to leave those as they are.
const CARRIER: &FieldSpec = &FieldSpec::pseudo_mersenne(Big::ONE.shl(192).sub(&Big::new(237)));

const fn carried(element: &Big) -> Big {
    let (number, mut spread, mut i) = (Whole::SPEC.number(element), Big::ZERO, 0);
    while i < 6 {
        spread.0[i / 2] |= (number.shr(29 * i).0[0] & MASK as u64) << (32 * (i % 2));
        i += 1;
    }
    CARRIER.element(&spread)
}

impl Parameters for Glv29 {
    const DOMAIN: &'static Domain = &{
        let Domain { b, gx, gy, beta, .. } = Glv174::DOMAIN;
        Domain {
            field: CARRIER,
            b: carried(b),
            gx: carried(gx),
            gy: carried(gy),
            beta: carried(beta),
            ..*Glv174::DOMAIN
        }
    };
    const LATTICE: &'static Lattice = Glv174::LATTICE;
    type Field = Element29;
    type Order = <Glv174 as Parameters>::Order;
    type Half = <Glv174 as Parameters>::Half;
}

/// A Montgomery curve over the field `F`, of 2^174 − 3 elements. The paper names none, and the ladder's cost depends only on
/// A being small, so this takes Curve25519's. Its points have not been counted, and it is fit for nothing else.
pub struct Montgomery174<F>(PhantomData<F>);

impl<F: Arithmetic> MontgomeryCurve for Montgomery174<F> {
    type Field = F;
    const A: u64 = 486_662;
    const GENERATOR_X: u64 = 9;
}

/// The number of the x of k·G on [`Montgomery174`], by the ladder that X25519 takes.
pub fn ladder<F: Arithmetic>(k: &Integer<F>) -> Integer<F> {
    let mut product: XProduct<Montgomery174<F>> = zeroed();
    product.start(k, &F::from_integer(&[Montgomery174::<F>::GENERATOR_X as Word]).0);
    while !product.step() {}
    *product.x()
}
