//! The machine word and its primitive operations, each written in a form that stays free of branches on small cores.
//!
//! They are the steps of every inner loop, and so are forced in line, in debug builds too.

#[cfg(words64)]
mod width {
    /// One limb of a number.
    pub type Word = u64;
    /// A word read as two's complement.
    pub type SignedWord = i64;
    /// Holds the product of two words.
    pub type DoubleWord = u128;
    /// Holds the product of two signed words.
    pub type SignedDoubleWord = i128;
}

#[cfg(not(words64))]
mod width {
    /// One limb of a number.
    pub type Word = u32;
    /// A word read as two's complement.
    pub type SignedWord = i32;
    /// Holds the product of two words.
    pub type DoubleWord = u64;
    /// Holds the product of two signed words.
    pub type SignedDoubleWord = i64;
}

pub use width::*;

/// The bits in a [`Word`].
pub const WORD_BITS: usize = Word::BITS as usize;

/// The bits in the largest field or scalar.
pub const MAX_BITS: usize = 576;

/// The low and the high half of a product of two numbers of `N` words.
pub type Wide<const N: usize> = [[Word; N]; 2];

/// The words that hold a number of `bits` bits.
pub const fn limbs(bits: usize) -> usize {
    bits.div_ceil(WORD_BITS)
}

/// Returns `x`, and hides from the optimiser what it knew of the value, so that it cannot turn masks into branches.
#[inline(always)]
pub fn barrier(x: Word) -> Word {
    core::cfg_select! {
        all(not(miri), any(
            target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64",
            all(not(words64), any(target_arch = "arm", target_arch = "riscv32", target_arch = "x86")),
        )) => {
            let mut register = x as usize;
            // SAFETY: the template is a comment, so no instruction runs.
            unsafe { core::arch::asm!("/* {0} */", inout(reg) register, options(pure, nomem, nostack, preserves_flags)) };
            register as Word
        }
        _ => {
            // SAFETY: the pointer comes from a reference to a local.
            unsafe { core::ptr::read_volatile(&x) }
        }
    }
}

/// A signed sum of up to a thousand words, which finds its carry without a comparison.
///
/// On a core with neither a carry flag nor a comparison into a register, such as Xtensa, the compiler finds the carry of
/// a plain sum by a branch. So wherever its code has not been checked, carries come from here.
#[derive(Clone, Copy)]
pub struct Column {
    /// The sum's low word.
    low: Word,
    /// The sum of the terms' upper halves. It falls short of the whole sum over 2^`HALF` by at most one for each term.
    upper: Word,
}

impl Column {
    const HALF: usize = WORD_BITS / 2;
    /// The empty sum.
    pub const ZERO: Self = Self { low: 0, upper: 0 };

    /// The sum plus a word.
    #[inline(always)]
    pub fn plus(self, word: Word) -> Self {
        Self { low: self.low.wrapping_add(word), upper: self.upper.wrapping_add(word >> Self::HALF) }
    }

    /// The sum less a word.
    #[inline(always)]
    pub fn minus(self, word: Word) -> Self {
        Self { low: self.low.wrapping_sub(word), upper: self.upper.wrapping_sub(word >> Self::HALF).wrapping_sub(1) }
    }

    /// The sum plus twice another.
    #[inline(always)]
    pub fn plus_twice(self, other: Self) -> Self {
        Self { low: self.low.wrapping_add(other.low << 1), upper: self.upper.wrapping_add(other.upper << 1) }
    }

    /// The sum plus a carry that is not negative, and so has no upper half.
    #[inline(always)]
    pub fn plus_carry(self, carry: Word) -> Self {
        Self { low: self.low.wrapping_add(carry), ..self }
    }

    /// The sum plus a carry of either sign, in two's complement. It counts as two terms.
    #[inline(always)]
    pub fn plus_signed_carry(self, carry: Word) -> Self {
        Self { low: self.low.wrapping_add(carry), upper: self.upper.wrapping_sub(1) }
    }

    /// The low word.
    #[inline(always)]
    pub fn low(self) -> Word {
        self.low
    }

    /// The low word and the carry, in two's complement.
    ///
    /// The upper half of `low`, less `upper`, is that shortfall less the carry times 2^`HALF`. The shift drops the shortfall.
    #[inline(always)]
    pub fn split(self) -> (Word, Word) {
        let negated = (self.low >> Self::HALF).wrapping_sub(self.upper) as SignedWord >> Self::HALF;
        (self.low, negated.wrapping_neg() as Word)
    }
}

/// a + b, wrapping. Every sum of secret double words goes through here.
#[inline(always)]
pub fn double_add(a: DoubleWord, b: DoubleWord) -> DoubleWord {
    if cfg!(bitwise_carries) { add_by_words(a, b, 0) } else { a.wrapping_add(b) }
}

/// a − b, as [`double_add`].
#[inline(always)]
pub fn double_sub(a: DoubleWord, b: DoubleWord) -> DoubleWord {
    if cfg!(bitwise_carries) { add_by_words(a, !b, 1) } else { a.wrapping_sub(b) }
}

#[inline(always)]
fn add_by_words(a: DoubleWord, b: DoubleWord, carry: Word) -> DoubleWord {
    let ((a, a_high), (b, b_high)) = (split(a), split(b));
    let (low, carry) = Column::ZERO.plus(a).plus(b).plus_carry(carry).split();
    (a_high.wrapping_add(b_high).wrapping_add(carry) as DoubleWord) << WORD_BITS | low as DoubleWord
}

/// `a + b + carry` as (sum, carry), for a carry of 0 or 1.
#[inline(always)]
pub fn add_carry(a: Word, b: Word, carry: Word) -> (Word, Word) {
    core::cfg_select! {
        // Once it knows an operand, the optimiser finds the carry by a comparison, which on Thumb-1 is a branch.
        kernels = "thumb1" => {
            let (mut sum, mut carry) = (a, carry);
            // SAFETY: it touches nothing but its operands and the flags.
            unsafe {
                core::arch::asm!(
                    "lsrs {carry}, {carry}, #1",
                    "adcs {sum}, {b}",
                    "adcs {carry}, {carry}",
                    sum = inout(reg) sum, carry = inout(reg) carry, b = in(reg) b, options(pure, nomem, nostack),
                );
            }
            (sum, carry)
        }
        bitwise_carries => { Column::ZERO.plus(a).plus(b).plus_carry(carry).split() }
        _ => { split(double_add(double_add(a as DoubleWord, b as DoubleWord), carry as DoubleWord)) }
    }
}

/// `a·b + c + d` as (low, high), which cannot overflow.
#[inline(always)]
pub fn mul_add(a: Word, b: Word, c: Word, d: Word) -> (Word, Word) {
    core::cfg_select! {
        bitwise_carries => {
            let (low, high) = split(product(a, b));
            let (low, carry) = Column::ZERO.plus(low).plus(c).plus(d).split();
            (low, high.wrapping_add(carry))
        }
        _ => { split(double_add(double_add(product(a, b), c as DoubleWord), d as DoubleWord)) }
    }
}

/// The low word of a product. Every product that a secret reaches goes through here or [`product`], and never through
/// `*` or `wrapping_mul`: on a core with no multiplier those call a routine that branches.
#[inline(always)]
pub fn low_product(a: Word, b: Word) -> Word {
    if cfg!(shifted_products) { product_by_shifts(a, b) as Word } else { a.wrapping_mul(b) }
}

/// Doubles the sum for each bit of b, from the top, and adds a under that bit's mask.
#[inline(never)]
fn product_by_shifts(a: Word, mut b: Word) -> DoubleWord {
    let mut sum = 0;
    for _ in 0..WORD_BITS {
        sum = double_add(sum << 1, (a & sign_mask(b as SignedWord)) as DoubleWord);
        b <<= 1;
    }
    sum
}

/// All ones if x is negative, and otherwise zero.
#[inline(always)]
fn sign_mask(x: SignedWord) -> Word {
    barrier((x >> (WORD_BITS - 1)) as Word)
}

/// The whole product of two words, in a time that does not depend on them.
#[inline(always)]
pub fn product(a: Word, b: Word) -> DoubleWord {
    if cfg!(shifted_products) {
        product_by_shifts(a, b)
    } else if cfg!(short_products) {
        const HALF: usize = WORD_BITS / 2;
        // The barriers keep the optimiser from fusing the four products back into a long multiplication.
        let halves = |x: Word| (x & (Word::MAX >> HALF), x >> HALF);
        let times = |x: Word, y: Word| barrier(x.wrapping_mul(y)) as DoubleWord;
        let ((a0, a1), (b0, b1)) = (halves(a), halves(b));
        double_add(times(a0, b0) | times(a1, b1) << WORD_BITS, double_add(times(a0, b1), times(a1, b0)) << HALF)
    } else {
        (a as DoubleWord).wrapping_mul(b as DoubleWord)
    }
}

/// [`product`] for signed words.
#[inline(always)]
pub fn signed_product(a: SignedWord, b: SignedWord) -> SignedDoubleWord {
    if cfg!(any(short_products, shifted_products)) {
        let excess = (sign_mask(a) & b as Word).wrapping_add(sign_mask(b) & a as Word);
        double_sub(product(a as Word, b as Word), (excess as DoubleWord) << WORD_BITS) as SignedDoubleWord
    } else {
        (a as SignedDoubleWord).wrapping_mul(b as SignedDoubleWord)
    }
}

/// The low and the high word.
#[inline(always)]
pub fn split(x: DoubleWord) -> (Word, Word) {
    (x as Word, (x >> WORD_BITS) as Word)
}

/// Word `index` of a number, which is zero beyond its end.
#[inline(always)]
pub fn word_at(number: &[Word], index: usize) -> Word {
    if index < number.len() { number[index] } else { 0 }
}

/// A word's worth of bits of a number, from the public `position` upwards.
#[inline(always)]
pub fn bits_from(number: &[Word], position: usize) -> Word {
    let (index, shift) = (position / WORD_BITS, position % WORD_BITS);
    word_at(number, index) >> shift | word_at(number, index + 1) << 1 << (WORD_BITS - 1 - shift)
}

/// XORs `bits` into a number from the public `position` upwards, and drops what falls beyond its end.
#[inline(always)]
pub fn xor_bits_at(number: &mut [Word], position: usize, bits: Word) {
    let (index, shift) = (position / WORD_BITS, position % WORD_BITS);
    if index < number.len() {
        number[index] ^= bits << shift;
    }
    if index + 1 < number.len() {
        number[index + 1] ^= bits >> 1 >> (WORD_BITS - 1 - shift);
    }
}

/// A word with its `count` lowest bits set.
#[inline(always)]
pub const fn low_bits(count: usize) -> Word {
    if count >= WORD_BITS { Word::MAX } else { (1 << count) - 1 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_by_shifts_are_plain_products() {
        let edges = [0, 1, 0x9e37_79b9, Word::MAX / 3, Word::MAX >> 1, !(Word::MAX >> 1), Word::MAX];
        for (a, b) in edges.into_iter().flat_map(|a| edges.map(|b| (a, b))) {
            assert_eq!(product_by_shifts(a, b), a as DoubleWord * b as DoubleWord);
        }
    }

    const EDGES: [Word; 7] =
        [0, 1, low_bits(Column::HALF), 1 << Column::HALF, Word::MAX >> 1, Word::MAX - 1, Word::MAX];

    #[test]
    fn a_column_of_a_thousand_terms_has_the_carry_of_a_plain_sum() {
        for (a, b) in EDGES.into_iter().flat_map(|a| EDGES.map(|b| (a, b))) {
            for (added, carry) in [(0, -1), (1, -9), (500, 9), (998, 0)] {
                let column = Column::ZERO.plus_signed_carry(carry as SignedWord as Word);
                let column = (0..998).fold(column, |sum, i| if i < added { sum.plus(a) } else { sum.minus(b) });
                let sum = carry + added * a as SignedDoubleWord - (998 - added) * b as SignedDoubleWord;
                assert_eq!(column.split(), split(sum as DoubleWord));
            }
        }
    }

    #[test]
    fn sums_by_words_are_plain_sums() {
        let edges = EDGES.map(DoubleWord::from);
        let numbers = edges.map(|high| edges.map(|low| high << WORD_BITS | low));
        for &a in numbers.as_flattened() {
            for &b in numbers.as_flattened() {
                assert_eq!((add_by_words(a, b, 0), add_by_words(a, !b, 1)), (a.wrapping_add(b), a.wrapping_sub(b)));
            }
        }
    }
}
