//! Variable-time methods in a binary field: López's baseline and his combs, and the Palm OS paper's division.

use curvesmith::__private::arch::portable::binary::reduce;
use curvesmith::__private::arch::uint::{self, bit, push_bit, shift_right};
use curvesmith::__private::arch::{Polynomial, WORD_BITS, Word, word_at, xor_bits_at};

/// The field's polynomial. Its degree is odd, so its leading term fits in an element's words too.
#[inline(always)]
fn modulus<P: Polynomial<N>, const N: usize>() -> [Word; N] {
    let mut f = [0; N];
    for exponent in P::TERMS.iter().chain(&[P::DEGREE]) {
        xor_bits_at(&mut f, *exponent, 1);
    }
    f
}

/// a ← a + b.
#[inline(always)]
pub(super) fn add(a: &mut [Word], b: &[Word]) {
    a.iter_mut().zip(b).for_each(|(a, b)| *a ^= b);
}

/// a ← a·z^`count`, for a count of less than a word.
#[inline(always)]
pub(super) fn shift_left(a: &mut [Word], count: usize) {
    let mut below = 0;
    for word in a {
        (*word, below) = (*word << count | below, *word >> (WORD_BITS - count));
    }
}

/// a·b by shift-and-add (López's thesis, chapter 3, algorithm 1).
pub fn shift_and_add_vartime<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    let (f, mut c) = (modulus::<P, N>(), [0; N]);
    for position in (0..P::DEGREE).rev() {
        push_bit(&mut c, 0);
        if bit(a.limbs(), position) == 1 {
            add(&mut c, b.limbs());
        }
        if bit(&c, P::DEGREE) == 1 {
            add(&mut c, &f);
        }
    }
    P::from_limbs(c)
}

/// a·b by the comb with no window (algorithm 4). A bit's place in its word costs a shift, and its word costs none.
pub fn plain_comb_vartime<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    let mut wide = [[0; N]; 2];
    let t = wide.as_flattened_mut();
    for place in (0..WORD_BITS).rev() {
        for (i, word) in a.limbs().iter().enumerate() {
            if word >> place & 1 == 1 {
                add(&mut t[i..i + N], b.limbs());
            }
        }
        if place > 0 {
            shift_left(t, 1);
        }
    }
    reduce(&mut wide)
}

/// a·b by the comb with four-bit windows (algorithm 5).
#[inline(never)]
pub fn comb_vartime<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> P {
    // The multiples of b, each with the bits that it pushes out of its top word.
    let mut table = [([0; N], 0); 16];
    for u in 1..16 {
        let (mut multiple, mut above) = table[u / 2];
        above = above << 1 | push_bit(&mut multiple, 0);
        if u % 2 == 1 {
            add(&mut multiple, b.limbs());
        }
        table[u] = (multiple, above);
    }
    let mut wide = [[0; N]; 2];
    let t = wide.as_flattened_mut();
    for window in (0..WORD_BITS / 4).rev() {
        shift_left(t, 4);
        for i in 0..N {
            let (multiple, above) = &table[(a.limbs()[i] >> (4 * window)) as usize & 15];
            add(&mut t[i..i + N], multiple);
            t[i + N] ^= above;
        }
    }
    reduce(&mut wide)
}

/// a/b with no inversion, unless b is 0 (Chang Shantz's method: the Palm OS paper's algorithm 5).
///
/// It is the binary gcd of u = b and v = f, which keeps c·b = u·a and d·b = v·a, and ends at u = v = 1.
pub fn divide_vartime<P: Polynomial<N>, const N: usize>(a: &P, b: &P) -> Option<P> {
    if uint::is_zero(b).declassify() {
        return None;
    }
    let f = modulus::<P, N>();
    let is_odd = |number: &[Word; N]| word_at(number, 0) % 2 == 1;
    let divide_by_z = |u: &mut [Word; N], c: &mut [Word; N]| {
        if is_odd(c) {
            add(c, &f);
        }
        shift_right(u, 1, 0);
        shift_right(c, 1, 0);
    };
    let (mut u, mut v, mut c, mut d) = (*b.limbs(), f, *a.limbs(), [0; N]);
    while u != v {
        if !is_odd(&u) {
            divide_by_z(&mut u, &mut c);
        } else if !is_odd(&v) {
            divide_by_z(&mut v, &mut d);
        } else if u.iter().rev().gt(v.iter().rev()) {
            add(&mut u, &v);
            add(&mut c, &d);
            divide_by_z(&mut u, &mut c);
        } else {
            add(&mut v, &u);
            add(&mut d, &c);
            divide_by_z(&mut v, &mut d);
        }
    }
    Some(P::from_limbs(c))
}
