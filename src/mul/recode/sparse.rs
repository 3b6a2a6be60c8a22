//! Sparse digits for public scalars: the width-w non-adjacent form, and Solinas's Joint Sparse Form.

use crate::arch::{
    Plain, SignedWord, WORD_BITS, Word, bits_from, low_bits, plain_struct, uint, words, words_mut, xor_bits_at, zeroed,
};

plain_struct! {
    /// Digits that are zero, or odd and below 2^(w−1) in size, in two bits per place.
    ///
    /// The digit at place i keeps its upper w − 1 bits at the places above i, where the next digit has none.
    pub struct Sparse[T: Plain] for [T] {
        /// The places of the digits that are not zero.
        pub places: T,
        upper_bits: T,
        width: Word,
        /// −1 if the digits stand for their negatives, and otherwise 0.
        flip: SignedWord,
    }
}

impl<T: Plain> Sparse<T> {
    /// Zero, with digits of this width, whose signs are all flipped if it is `negative`.
    pub fn new(width: usize, negative: bool) -> Self {
        Self { width: width as Word, flip: -SignedWord::from(negative), ..zeroed() }
    }

    /// The digit at a place, unless it is zero.
    #[cfg_attr(not(compact), inline(always))] // It runs for each term at each place.
    pub fn digit_vartime(&self, place: usize) -> Option<SignedWord> {
        if uint::bit(words(&self.places), place) == 0 {
            return None;
        }
        let digit = sign_extend(bits_from(words(&self.upper_bits), place) | 1, self.width as usize);
        Some((digit ^ self.flip).wrapping_sub(self.flip))
    }

    /// Sets the odd digit at an empty place.
    #[inline]
    pub fn set(&mut self, place: usize, digit: SignedWord) {
        debug_assert!(place < 8 * size_of::<T>() && digit % 2 != 0, "there is no such place or digit");
        xor_bits_at(words_mut(&mut self.places), place, 1);
        xor_bits_at(words_mut(&mut self.upper_bits), place, digit as Word & low_bits(self.width as usize) & !1);
    }

    /// Writes the width-w NAF of a magnitude, in which at most one of any w neighbours is not zero. `self` must be all zeros.
    ///
    /// A digit begins wherever the bit differs from the carry, and its upper bits are the magnitude's own.
    #[inline(never)]
    pub fn set_wnaf_vartime<M: Plain>(&mut self, magnitude: &M, width: usize, negative: bool) {
        const { assert!(size_of::<M>() <= size_of::<T>()) };
        uint::add(words_mut(&mut self.upper_bits), words(magnitude));
        (self.width, self.flip) = (width as Word, -SignedWord::from(negative));
        let (mut carry, mut place) = (0, 0);
        // The last digit is at most one place above the magnitude.
        while place < (8 * size_of::<T>()).min(8 * size_of::<M>() + 1) {
            if uint::bit(words(&self.upper_bits), place) != carry {
                xor_bits_at(words_mut(&mut self.places), place, 1);
                place = place.wrapping_add(width).wrapping_sub(1);
                carry = uint::bit(words(&self.upper_bits), place);
            }
            place = place.wrapping_add(1);
        }
    }

    /// The plain binary digits of a magnitude.
    pub fn binary(magnitude: &[Word], negative: bool) -> Self {
        Self { places: uint::resize(magnitude), ..Self::new(2, negative) }
    }

    /// The Joint Sparse Form of two magnitudes (Solinas, "Low-weight binary representations for pairs of integers"):
    /// digits of −1, 0 and 1, with both zero in half of all places.
    pub fn joint_vartime(magnitudes: [&[Word]; 2], bits: usize, negative: [bool; 2]) -> [Self; 2] {
        let (mut digits, mut carries) = ([Self::new(2, negative[0]), Self::new(2, negative[1])], [0; 2]);
        for place in 0..=bits {
            // Written out, because `array::map` over indices would keep a bounds check, and so a panic, at opt-levels s and z.
            let three_bits = |magnitude, carry| bits_from(magnitude, place).wrapping_add(carry) & 7;
            let low = [three_bits(magnitudes[0], carries[0]), three_bits(magnitudes[1], carries[1])];
            for i in 0..2 {
                if low[i] % 2 == 1 {
                    let flipped = matches!(low[i], 3 | 5) && low[1 - i] % 4 == 2;
                    let negative = (low[i] % 4 == 3) != flipped;
                    digits[i].set(place, if negative { -1 } else { 1 });
                    carries[i] = negative.into();
                }
            }
        }
        digits
    }
}

/// The low `width` bits of a word, as a signed number.
#[inline]
pub fn sign_extend(word: Word, width: usize) -> SignedWord {
    let unused = WORD_BITS.wrapping_sub(width) as u32;
    (word.wrapping_shl(unused) as SignedWord).wrapping_shr(unused)
}
