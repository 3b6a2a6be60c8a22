//! Knudsen's and Schroeppel's point halving, on a binary curve with Tr(a) = 1 (Hankerson, Menezes and Vanstone,
//! section 3.6). It is fast only with a table of half-traces, which it indexes by the point, so it serves public values.

use super::entry::{entry_vartime, multiply_in};
use curvesmith::__private::arch::{
    MAX_BITS, WORD_BITS, Word, bits_from, low_bits, words, words_mut, xor_bits_at, zeroed,
};
use curvesmith::__private::consteval::{Big, trace_mask};
use curvesmith::__private::field::Arithmetic;
use curvesmith::__private::field::formula;
use curvesmith::__private::field::{half_trace, square_root, trace};
use curvesmith::__private::group::binary::{Lambda, LambdaEntry, LambdaPoint};
use curvesmith::__private::group::law::Group;
use curvesmith::__private::group::parameters::{Parameters, Uint};
use curvesmith::__private::mul::recode::sparse::Sparse;
use curvesmith::__private::mul::recode::split::Halves;
use curvesmith::__private::mul::table::Size;
use curvesmith::{Curve, Point, Scalar};

type Public<C> = <Lambda<C> as Group>::Public;

/// What halving precomputes for a field.
pub struct Halving<C: Parameters> {
    /// Row i has the half-trace of u·z^(4i) for each u of four bits. There is room for the largest field.
    half_traces: [[C::Field; 16]; MAX_BITS / 4],
    root_of_z: C::Field,
}

impl<C: Parameters> Halving<C> {
    /// Whether the curve is binary with Tr(a) = 1. Then 4 does not divide its order, and a trace tells the halves apart.
    pub const APPLIES: bool = C::DOMAIN.field.is_binary() && {
        let (mask, mut ones, mut i) = (trace_mask(C::DOMAIN.field), 0, 0);
        while i < mask.0.len() {
            (ones, i) = (ones + (mask.0[i] & C::DOMAIN.a.0[i]).count_ones(), i + 1);
        }
        ones % 2 == 1
    };
    const ROWS: usize = C::DOMAIN.field.degree.div_ceil(4);
    /// The bytes of the table that are in use.
    pub const TABLE_BYTES: usize = Self::ROWS * size_of::<[C::Field; 16]>();

    /// The tables, if halving [applies](Self::APPLIES).
    pub fn new() -> Option<Self> {
        if !Self::APPLIES {
            return None;
        }
        let mut half_traces: [[C::Field; 16]; MAX_BITS / 4] = zeroed();
        for exponent in 0..C::DOMAIN.field.degree {
            // The half-trace commutes with squaring, so an even power of z follows from its root.
            let basis = &mut { half_traces[exponent / 8][1 << (exponent / 2 % 4)] };
            if exponent > 0 && exponent % 2 == 0 {
                formula!(basis ^= 2;);
            } else {
                *basis = half_trace(&monomial(exponent));
            }
            let (known, new) = half_traces[exponent / 4].split_at_mut(1 << (exponent % 4));
            for (known, new) in known.iter().zip(new) {
                formula!(new = known + basis;);
            }
        }
        Some(Self { half_traces, root_of_z: square_root(&monomial(1)) })
    }

    /// k·P for every k below n and every point, in λ-coordinates, by a NAF of width w, where `S` is 2^(w−2).
    ///
    /// With t the bits in n, the digits dᵢ of 2^t·k mod n give k·P = Σ dᵢ·P/2^(t−i). Halving keeps a point affine and
    /// addition does not, so it is P that is halved, and each size of digit has a sum of its own.
    pub fn multiply_vartime<S: Size>(&self, k: &Uint<C>, p: &LambdaPoint<C>) -> LambdaPoint<C> {
        let Some(mut half) = entry_vartime::<Public<C>>(p) else { return *p };
        let (scaled, power) = (&mut C::Order::from_integer(words(k)).0, &const { power_of_two::<C>() });
        formula!(scaled *= power;);
        let (mut digits, mut sums): (Sparse<Halves<C>>, S::Array<LambdaPoint<C>>) = (zeroed(), zeroed());
        digits.set_wnaf_vartime(&scaled.to_integer(), S::LOG + 2, false);
        for place in (0..=C::N_BITS).rev() {
            if let Some(digit) = digits.digit_vartime(place)
                && let Some(sum) = sums.as_mut().get_mut(digit.unsigned_abs() as usize / 2)
            {
                Public::<C>::add_mixed_vartime(sum, &mut { half }, digit < 0);
            }
            if place > 0 {
                self.halve_vartime(&mut half);
            }
        }

        // Σ (2j + 1)·sums[j] is the whole sum, plus twice each of its shorter tails.
        let (mut tail, mut total): (LambdaPoint<C>, LambdaPoint<C>) = (zeroed(), zeroed());
        for sum in sums.as_ref().iter().rev() {
            Public::<C>::add_complete(&mut total, &tail);
            Public::<C>::add_complete(&mut tail, sum);
        }
        Public::<C>::double(&mut total);
        Public::<C>::add_complete(&mut total, &tail);
        total
    }

    /// (x, λ) ← its half of odd order: 1M, a half-trace, a trace and a square root.
    ///
    /// The two halves have λ'² + λ' = x + a and x'² = x(x + λ + λ' + 1). The one of odd order has Tr(x') = 1.
    pub fn halve_vartime(&self, LambdaEntry { x, l }: &mut LambdaEntry<C>) {
        let (a, one) = (&C::A, &C::Field::ONE);
        formula!(let t = x + a;);
        let root = &mut self.half_trace_vartime(t);
        formula! {
            t = x + l;
            t += root;
            t *= x;
        }
        if trace(t).declassify() {
            formula!(root += one;);
        } else {
            formula!(t += x;);
        }
        (*x, *l) = (self.square_root(t), *root);
    }

    fn half_trace_vartime(&self, a: &C::Field) -> C::Field {
        let mut sum: C::Field = zeroed();
        for (i, row) in self.half_traces.iter().enumerate().take(Self::ROWS) {
            let entry = &row[bits_from(words(a), 4 * i) as usize % 16];
            // Word by word and not by the kernel, so that the sum stays in registers.
            words_mut(&mut sum).iter_mut().zip(words(entry)).for_each(|(sum, entry)| *sum ^= entry);
        }
        sum
    }

    /// √(e(z²) + z·o(z²)) = e(z) + √z·o(z): 1M.
    fn square_root(&self, a: &C::Field) -> C::Field {
        let [even, odd]: &mut [C::Field; 2] = &mut zeroed();
        for (i, word) in words(a).iter().enumerate() {
            xor_bits_at(words_mut(even), i * WORD_BITS / 2, even_bits(*word));
            xor_bits_at(words_mut(odd), i * WORD_BITS / 2, even_bits(word >> 1));
        }
        let root_of_z = &self.root_of_z;
        formula! {
            odd *= root_of_z;
            odd += even;
        }
        *odd
    }
}

impl<C: Curve> Halving<C> {
    /// [`Self::multiply_vartime`] on the public types.
    pub fn multiply_point_vartime<S: Size>(&self, p: &Point<C>, k: &Scalar<C>) -> Point<C> {
        multiply_in::<C, Lambda<C>>(p, k, |k, p| self.multiply_vartime::<S>(k, p))
    }
}

/// 2^t mod n, where t is the bits in n.
const fn power_of_two<C: Parameters>() -> C::Order {
    let order = &C::DOMAIN.order;
    order.constant(&order.element(&Big::ONE.shl(C::N_BITS).sub(&order.p)))
}

/// z^`exponent`, below the field's degree.
fn monomial<F: Arithmetic>(exponent: usize) -> F {
    let mut monomial = zeroed();
    xor_bits_at(words_mut(&mut monomial), exponent, 1);
    monomial
}

/// Moves bit 2i of a word to bit i.
#[inline(always)]
fn even_bits(mut word: Word) -> Word {
    for step in 0..WORD_BITS.ilog2() - 1 {
        // Runs of 2^step bits, with as many zeros between them.
        word &= Word::MAX / ((1 << (1 << step)) + 1);
        word |= word >> (1 << step);
    }
    word & low_bits(WORD_BITS / 2)
}
