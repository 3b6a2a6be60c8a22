//! τ-adic digits on a Koblitz curve: Solinas's width-w τNAF, and the regular form of Oliveira, Aranha, López and
//! Rodríguez-Henríquez ("Fast point multiplication algorithms for binary elliptic curves with and without precomputation").

use super::regular::Digit;
use super::sparse::{Sparse, sign_extend};
use super::split::{Halves, make_first_odd, split};
use crate::arch::{
    Kernels, Mask, Native, Wiped, Word, add_carry, low_bits, low_product, uint, word_at, words, words_mut, xor_bits_at,
    zeroed,
};
use crate::consteval::Windows;
use crate::group::parameters::{Parameters, Uint};

/// The digits of one width w.
pub struct Alphabet<'a> {
    /// τ modulo τ^w, as an integer.
    pub tau: Word,
    /// αᵤ = x + yτ as the signed words [x, y], for u = 1, 3, … 2^(w−1) − 1.
    pub values: &'a [[Word; 2]],
}

impl Alphabet<'_> {
    /// The integer that ρ is congruent to modulo τ^w, in the low w bits.
    fn residue<C: Parameters>(&self, [x, y]: &Halves<C>) -> Word {
        word_at(words(x), 0).wrapping_add(low_product(word_at(words(y), 0), self.tau))
    }
}

/// ρ ← ρ − α, or ρ + α if `negative`.
#[inline(always)] // As calls, this and `divide_by_tau` would cost K-163 1% of its time.
fn subtract_digit<C: Parameters>(rho: &mut Halves<C>, alpha: &[Word; 2], negative: Mask) {
    for (half, value) in rho.iter_mut().zip(alpha) {
        uint::add_signed(words_mut(half), negative.select(*value, value.wrapping_neg()));
    }
}

/// (x + yτ)/τ = (y + μx/2) − (x/2)τ, for an even x.
#[inline(always)] // See `subtract_digit`.
fn divide_by_tau<C: Parameters>([x, y]: &mut Halves<C>) {
    let (x, y) = (words_mut(x), words_mut(y));
    let sign = uint::is_negative(x).word();
    uint::shift_right(x, 1, sign);
    let (mut negation_carry, mut sum_carry) = (1, 0);
    for (x, y) in x.iter_mut().zip(y) {
        let negated;
        (negated, negation_carry) = add_carry(!*x, 0, negation_carry);
        (*x, sum_carry) = add_carry(*y, if const { C::DOMAIN.mu() == 1 } { *x } else { negated }, sum_carry);
        *y = negated;
    }
}

/// Writes a digit for every window, in the form that [`Digit::window`] reads, in constant time.
///
/// Taking the digit for ρ − 2^(w−1) leaves a multiple of τ^(w−1) whose quotient is odd again. What is left at the top
/// is itself a digit.
#[inline(never)]
pub fn regular<C: Parameters>(signs: &mut Halves<C>, k: &Uint<C>, alphabet: &Alphabet<'_>, windows: Windows) {
    let (mut rho, mut alpha) = (Wiped::<Halves<C>>::zeroed(), Wiped::<[Word; 2]>::zeroed());
    let (rho, signs, Windows { width, count, .. }) = (&mut rho.0, words_mut(signs), windows);
    split::<C>(rho, k);
    make_first_odd::<C>(rho);
    signs.fill(0);
    for position in 0..count {
        let offset = Word::from(position + 1 == count).wrapping_shl(width as u32);
        let window = alphabet.residue::<C>(rho).wrapping_add(offset) >> 1 & low_bits(width);
        xor_bits_at(signs, position.wrapping_mul(width), window);
        let digit = Digit::from_signs(window, width);
        Native::lookup(&mut alpha.0, alphabet.values, digit.index);
        subtract_digit::<C>(rho, &alpha.0, digit.negative);
        for _ in 0..width {
            divide_by_tau::<C>(rho);
        }
    }
}

/// The width-w τNAF of k: among any w neighbours, at most one digit is not zero. It has at most nine places more than n has bits.
#[inline(never)]
pub fn wtnaf_vartime<C: Parameters>(k: &Uint<C>, alphabet: &Alphabet<'_>, width: usize) -> Sparse<Halves<C>> {
    let (mut rho, mut digits) = (zeroed(), Sparse::new(width, false));
    split::<C>(&mut rho, k);
    for place in 0..C::N_BITS + 9 {
        let residue = alphabet.residue::<C>(&rho);
        let digit = sign_extend(residue, width);
        debug_assert!(
            residue & 1 == 0 || digit.unsigned_abs() as usize / 2 < alphabet.values.len(),
            "a digit has no value"
        );
        if let (1, Some(alpha)) = (residue % 2, alphabet.values.get(digit.unsigned_abs() as usize / 2)) {
            digits.set(place, digit);
            subtract_digit::<C>(&mut rho, alpha, Mask::from_high_bit(digit as Word));
        }
        divide_by_tau::<C>(&mut rho);
    }
    debug_assert!(uint::is_zero(&rho).declassify(), "the digits have not used up the scalar");
    digits
}
