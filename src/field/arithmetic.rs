//! The in-place operations that every field gives to the layers above.
//!
//! Throughout this folder, an operation that only passes an `Op` on to a kernel is forced inline. At opt-level z each would
//! otherwise stay a call, which costs P-256 on a Cortex-M0+ 2% of its time and 4% of its flash.

use crate::arch::{
    Kernels, Mask, Native, Op, Plain, Stored, WORD_BITS, Wiped, Word, assign, copied, uint, word_at, words, words_mut,
    zeroed,
};
use crate::consteval::FieldSpec;
use crate::{ByteArray, Error};
use core::mem::MaybeUninit;

/// The bytes of an element of `F`.
pub type Bytes<F> = <F as Arithmetic>::Bytes;

/// As many plain words as an element of `F` has, which hold its number.
pub type Integer<F> = <F as Stored>::Integer;

/// A small constant as a type, because a const parameter cannot be computed from a curve's.
pub trait SmallFactor {
    /// The constant.
    const FACTOR: u64;
}

/// An element of a field, in a form where all zeros are 0. Equal elements have equal words, except in a `Folded` field.
pub trait Arithmetic: Stored {
    /// The field's description, for use at compile time.
    const SPEC: &'static FieldSpec;
    /// 1.
    const ONE: Self = Self::SPEC.constant(&Self::SPEC.one);
    /// In odd characteristic, whether [`Self::mul_sub`] saves a reduction.
    const SHARES_REDUCTION: bool = false;
    /// The bytes of an element.
    type Bytes: ByteArray;

    /// a + b.
    fn op_add<'o>(op: Op<'o, '_, Self>) -> &'o mut Self;
    /// a − b.
    fn op_sub<'o>(op: Op<'o, '_, Self>) -> &'o mut Self;
    /// a·b.
    fn op_mul<'o>(op: Op<'o, '_, Self>) -> &'o mut Self;
    /// a².
    fn op_square<'o>(op: Op<'o, '_, Self>) -> &'o mut Self;
    /// Inverts in place, and leaves 0 as it is.
    fn invert_in_place(&mut self);
    /// Converts its words from a plain number to the stored form, such as Montgomery's. Returns whether it was in range.
    fn convert_from_integer(&mut self) -> Mask;
    /// Converts its words from the stored form to the plain number.
    fn convert_to_integer(&mut self);

    /// The element with this number, which may have any length, and whether the number is in range.
    #[inline]
    fn from_integer(number: &[Word]) -> (Self, Mask) {
        let mut element: Self = zeroed();
        let in_range = element.set_integer(number);
        (element, in_range)
    }

    /// [`Self::from_integer`] in place.
    #[inline]
    fn set_integer(&mut self, number: &[Word]) -> Mask {
        for (i, word) in words_mut(self).iter_mut().enumerate() {
            *word = word_at(number, i);
        }
        self.convert_from_integer() & Mask::if_all_zero(number.get(words(self).len()..).unwrap_or_default())
    }

    /// Takes its own words as a number below 2p, and becomes that number modulo p.
    #[inline]
    fn convert_from_unreduced(&mut self) {
        uint::subtract_once(words_mut(self), 0, words(&const { Self::SPEC.p.narrow::<Self::Integer>() }));
        self.convert_from_integer();
    }

    /// The element's number.
    #[inline]
    fn to_integer(&self) -> Self::Integer {
        let mut number = copied(self);
        number.convert_to_integer();
        *number.stored()
    }

    /// self ← √a, or anything if a is no square. Returns false if this kind of field has no such method.
    fn set_root(&mut self, _a: &Self) -> bool {
        false
    }

    /// a / 2. A binary field has no halves and a folded one needs none, so there a formula that halves does not compile.
    fn op_half<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        const { assert!(size_of::<Self>() == 0, "this field cannot halve") };
        op.inline(|a, _| *a)
    }

    /// a + b, perhaps not reduced. The result may only be a factor, which the type `Lazy` enforces.
    #[inline(always)]
    fn op_add_lazy<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        Self::op_add(op)
    }

    /// a·b for public values.
    #[inline(always)]
    fn op_mul_vartime<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        Self::op_mul(op)
    }

    /// self ← self − 2b.
    #[inline(always)]
    fn sub_twice(&mut self, b: &Self) {
        Self::op_sub(Op::left(Self::op_sub(Op::left(self, b)), b));
    }

    /// (a + b)², or (a − b)² if the constant `subtract` is true.
    #[inline(always)]
    fn op_square_sum<'o>(op: Op<'o, '_, Self>, subtract: bool) -> &'o mut Self {
        Self::op_square(Op::both(if subtract { Self::op_sub(op) } else { Self::op_add(op) }))
    }

    /// self ← `other`² if `mask` is true, and otherwise self².
    #[inline(always)]
    fn square_either(&mut self, mask: Mask, other: &Self) {
        self.assign_if(mask, other);
        Self::op_square(Op::both(self));
    }

    /// self ← a + 2·self.
    #[inline(always)]
    fn double_and_add(&mut self, a: &Self) {
        Self::op_add(Op::left(Self::op_add(Op::both(self)), a));
    }

    /// 3a / 2 in a new variable, perhaps not reduced. Like a lazy sum, it may only be a factor.
    #[inline(always)]
    fn three_halves<'o>(out: &'o mut MaybeUninit<Self>, a: &Self) -> &'o mut Self {
        Self::op_add_lazy(Op::left(Self::op_half(Op::fresh(out, a, a)), a))
    }

    /// self ← a·b − self·c, with one reduction where that is faster.
    #[inline(always)]
    fn mul_sub(&mut self, a: &Self, b: &Self, c: &Self) {
        self.mul_sub_eagerly(a, b, c);
    }

    /// self ← a·b − self·c, with two reductions.
    #[inline(always)]
    fn mul_sub_eagerly(&mut self, a: &Self, b: &Self, c: &Self) {
        Self::op_mul(Op::left(self, c));
        Self::op_sub(Op::right(Self::op_mul(Op::fresh(&mut MaybeUninit::uninit(), a, b)), self));
    }

    /// Squares a public number of times.
    #[inline]
    fn square_times(&mut self, times: usize) {
        for _ in 0..times {
            Self::op_square(Op::both(self));
        }
    }

    /// −a.
    #[inline(always)]
    fn op_negate<'o>(op: Op<'o, '_, Self>) -> &'o mut Self {
        Self::op_sub(op.after(&zeroed()))
    }

    /// self ← −self.
    #[inline(always)]
    fn negate(&mut self) {
        Self::op_negate(Op::both(self));
    }

    /// self ← −self if `mask` is true.
    #[inline(always)]
    fn negate_if(&mut self, mask: Mask) {
        let slot = &mut MaybeUninit::uninit();
        let negated = Self::op_negate(Op::fresh(slot, self, self));
        self.assign_if(mask, negated);
    }

    /// Replaces the element by `other` if `mask` is true.
    #[inline(always)]
    fn assign_if(&mut self, mask: Mask, other: &Self) {
        Native::assign_if(mask, self, other);
    }

    /// self ← `base`^`exponent`, for a public exponent of `bits` bits.
    fn set_power(&mut self, base: &Self, exponent: &Self::Integer, bits: usize) {
        // The exponents of inverses and roots begin as p does.
        if const { Self::SPEC.begins_with_ones() } {
            return self.set_power_by_run(base, exponent, bits);
        }
        assign(self, &Self::ONE);
        raise(self.stored_mut(), base.stored(), exponent, bits, |power, factor| {
            let power = Self::from_stored_mut(power);
            match factor {
                Some(factor) => Self::op_mul(Op::left(power, Self::from_stored(factor))),
                None => Self::op_square(Op::both(power)),
            };
        });
    }

    /// [`Self::set_power`] for an exponent that begins with a long run of ones, which takes few products.
    #[inline(never)]
    fn set_power_by_run(&mut self, base: &Self, exponent: &Self::Integer, bits: usize) {
        debug_assert!(bits > 0 && uint::bit(words(exponent), bits - 1) == 1, "the exponent does not begin with a one");
        let mut rest = bits;
        while rest > 0 && uint::bit(words(exponent), rest - 1) == 1 {
            let whole_word =
                rest.is_multiple_of(WORD_BITS) && word_at(words(exponent), (rest - 1) / WORD_BITS) == Word::MAX;
            rest = rest.wrapping_sub(if whole_word { WORD_BITS } else { 1 });
        }
        assign(self, base);
        self.raise_to_ones(base, bits.wrapping_sub(rest));
        for position in (0..rest).rev() {
            Self::op_square(Op::both(self));
            if uint::bit(words(exponent), position) == 1 {
                Self::op_mul(Op::left(self, base));
            }
        }
    }

    /// self ← a^(2^`ones` − 1), where self is a to begin with, by Itoh and Tsujii's addition chain.
    fn raise_to_ones(&mut self, a: &Self, ones: usize) {
        for position in (0..ones.checked_ilog2().unwrap_or(0)).rev() {
            let (length, shifted) = (ones >> position, &mut copied(self));
            shifted.square_times(length / 2);
            Self::op_mul(Op::left(self, shifted));
            if length % 2 == 1 {
                Self::op_mul(Op::left(Self::op_square(Op::both(self)), a));
            }
        }
    }

    /// The lowest bit of its number.
    #[inline]
    fn parity(&self) -> Word {
        let mut number = *self;
        number.convert_to_integer();
        uint::bit(words(&number), 0)
    }

    /// Whether it is 0.
    fn is_zero(&self) -> Mask {
        uint::is_zero(self)
    }

    /// self ← self + k·b, in odd characteristic.
    fn add_multiple<K: SmallFactor>(&mut self, b: &Self) {
        self.add_multiple_by_product::<K>(b);
    }

    /// The same by a full product, for a field with no faster way.
    fn add_multiple_by_product<K: SmallFactor>(&mut self, b: &Self) {
        let k = &const { Self::SPEC.constant::<Self>(&Self::SPEC.small(K::FACTOR as i128)) };
        Self::op_add(Op::left(self, Self::op_mul(Op::fresh(&mut MaybeUninit::uninit(), b, k))));
    }

    /// Reads big-endian bytes of an element's width, and returns whether their number is in range.
    #[inline]
    fn read(&mut self, bytes: &[u8]) -> bool {
        uint::read(words_mut(self), bytes);
        // Whether an input is well formed is public.
        self.convert_from_integer().declassify()
    }

    /// Reads an element's bytes.
    #[inline]
    fn decode(bytes: &[u8]) -> Result<Self, Error> {
        Error::check_length(bytes, Self::Bytes::LEN)?;
        let mut element: Self = zeroed();
        if element.read(bytes) { Ok(element) } else { Err(Error::CoordinateOutOfRange) }
    }

    /// Writes the element's number, big-endian.
    #[inline(never)]
    fn encode(&self, bytes: &mut [u8]) {
        let mut number = Wiped(copied(self));
        number.0.convert_to_integer();
        uint::write(words(&number.0), bytes);
    }

    /// The element's number, as big-endian bytes of the type `B`.
    // In line, or a compact build that only verifies links `memcpy` for the result.
    #[inline(always)]
    fn encoded<B: ByteArray>(&self) -> B {
        let mut bytes = crate::bytes::zeros::<B>();
        self.encode(bytes.as_mut());
        bytes
    }

    /// The element as a factor in a formula.
    #[inline]
    fn factor(&self) -> &Self {
        self
    }
}

/// `power` ← `base`^`exponent`, where `power` is 1 to begin with. `multiply` squares if it is given no factor. It is a
/// function pointer so that a curve's coordinates and its scalars share one copy of this code.
///
/// The exponents of inverses and roots have long runs of ones, so four ones in a row share one product.
#[inline(never)]
fn raise<T: Plain>(power: &mut T, base: &T, exponent: &T, mut bits: usize, multiply: fn(&mut T, Option<&T>)) {
    let mut power_15 = Wiped(copied(base));
    for _ in 0..3 {
        multiply(&mut power_15.0, None);
        multiply(&mut power_15.0, Some(base));
    }
    while bits > 0 {
        // Below bit 0 the position wraps, to where all bits are zero.
        let mut ones = 0;
        while ones < 4 && uint::bit(words(exponent), bits.wrapping_sub(1 + ones)) == 1 {
            ones += 1;
        }
        let (length, factor) = if ones == 4 { (4, &power_15.0) } else { (1, base) };
        for _ in 0..length {
            multiply(power, None);
        }
        if ones > 0 {
            multiply(power, Some(factor));
        }
        bits = bits.wrapping_sub(length);
    }
}
