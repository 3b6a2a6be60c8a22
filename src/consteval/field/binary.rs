//! Binary fields: the shape of the polynomial, the trace, and arithmetic.

use super::{FieldKind, FieldSpec};
use crate::consteval::{Big, each};

impl FieldSpec {
    /// GF(2^m), from the descending exponents of its polynomial.
    pub const fn binary(exponents: &'static [usize]) -> Self {
        let ([degree, terms @ ..], [_, _, 0] | [_, _, _, _, 0]) = (exponents, exponents) else {
            panic!("a Binary polynomial has three or five exponents, the last being 0")
        };
        each!(i in 0..terms.len() => assert!(exponents[i] > terms[i], "a Binary polynomial's exponents must fall"));
        assert!(*degree % 2 == 1, "a Binary polynomial's degree must be odd");
        Self { terms, ..Self::new(FieldKind::Binary, Big::new(2), *degree) }
    }
}

/// The bits whose sum is the trace. Tr(xⁱ) is a power sum of the polynomial's roots, which Newton's identities give.
pub const fn trace_mask(field: &FieldSpec) -> Big {
    let mut mask = Big::ONE;
    each!(i in 1..field.degree => each!(j in 0..field.terms.len() => {
        let distance = field.degree - field.terms[j];
        if distance < i && mask.bit(i - distance) || distance == i && i % 2 == 1 {
            mask.0[i / 64] ^= 1 << (i % 64);
        }
    }));
    mask
}

/// a + b.
pub const fn add(a: &Big, b: &Big) -> Big {
    let mut sum = *a;
    macro_rules! words {
        ($($i:literal)*) => { $(sum.0[$i] ^= b.0[$i];)* };
    }
    words!(0 1 2 3 4 5 6 7 8);
    sum
}

/// a·b, by the comb on five 128-bit words. They are separate variables, which the compiler evaluates fastest.
pub const fn mul(field: &FieldSpec, a: &Big, b: &Big) -> Big {
    if a.is_zero() {
        return Big::ZERO;
    }
    let ([a0, a1, a2, a3, a4], [b0, b1, b2, b3, b4]) = (pairs(a), pairs(b));
    let mut table = [[0; 5]; 16];
    each!(u in 0..8 => {
        let [t0, t1, t2, t3, t4] = table[u];
        let even = [t0 << 1, t1 << 1 | t0 >> 127, t2 << 1 | t1 >> 127, t3 << 1 | t2 >> 127, t4 << 1 | t3 >> 127];
        let [t0, t1, t2, t3, t4] = even;
        (table[2 * u], table[2 * u + 1]) = (even, [t0 ^ b0, t1 ^ b1, t2 ^ b2, t3 ^ b3, t4 ^ b4]);
    });
    let [mut c0, mut c1, mut c2, mut c3, mut c4, mut c5, mut c6, mut c7, mut c8] = [0u128; 9];
    let (mut shift, long) = (128, field.degree > 256);
    macro_rules! shift {
        ($($high:ident $low:ident),*) => { $($high = $high << 4 | $low >> 124;)* };
    }
    macro_rules! row {
        ($a:ident: $($c:ident $t:ident),*) => {
            if $a != 0 {
                let [$($t),*] = table[($a >> shift) as usize & 15];
                $($c ^= $t;)*
            }
        };
    }
    while shift > 0 {
        shift -= 4;
        if long {
            shift!(c8 c7, c7 c6, c6 c5, c5 c4, c4 c3);
        }
        shift!(c3 c2, c2 c1, c1 c0);
        c0 <<= 4;
        row!(a0: c0 t0, c1 t1, c2 t2, c3 t3, c4 t4);
        row!(a1: c1 t0, c2 t1, c3 t2, c4 t3, c5 t4);
        row!(a2: c2 t0, c3 t1, c4 t2, c5 t3, c6 t4);
        row!(a3: c3 t0, c4 t1, c5 t2, c6 t3, c7 t4);
        row!(a4: c4 t0, c5 t1, c6 t2, c7 t3, c8 t4);
    }
    reduce(field, [c0, c1, c2, c3, c4, c5, c6, c7, c8, 0])
}

/// a², by spreading its bits.
pub const fn square(field: &FieldSpec, a: &Big) -> Big {
    let mut wide = [0; 10];
    each!(i in 0..field.degree / 64 + 1 => {
        let mut x = a.0[i] as u128;
        macro_rules! spread {
            ($($shift:literal)*) => { $(x = (x | x << $shift) & const { u128::MAX / ((1 << $shift) + 1) };)* };
        }
        spread!(32 16 8 4 2 1);
        wide[i] = x;
    });
    reduce(field, wide)
}

/// 1/a, by Itoh and Tsujii's method.
pub const fn invert(field: &FieldSpec, a: &Big) -> Big {
    let (mut power, mut position) = (*a, (field.degree - 1).ilog2());
    while position > 0 {
        let mut shifted = power;
        each!(_square in 0..(field.degree - 1) >> position => shifted = square(field, &shifted));
        power = mul(field, &power, &shifted);
        position -= 1;
        if (field.degree - 1) >> position & 1 == 1 {
            power = mul(field, &square(field, &power), a);
        }
    }
    square(field, &power)
}

const fn pairs(a: &Big) -> [u128; 5] {
    macro_rules! pairs {
        ($($low:literal $high:literal),*) => { [$(a.0[$low] as u128 | (a.0[$high] as u128) << 64),*] };
    }
    pairs!(0 1, 2 3, 4 5, 6 7, 8 9)
}

const fn reduce(field: &FieldSpec, mut t: [u128; 10]) -> Big {
    let (degree, mut i) = (field.degree, field.degree / 64);
    loop {
        let kept = degree.saturating_sub(128 * i);
        let high = t[i] >> kept;
        if high != 0 {
            let high = if degree - field.terms[0] < 128 { quotient(field, high) } else { high };
            t[i] ^= high << kept;
            let mut terms = field.terms;
            while let [term, rest @ ..] = terms {
                let place = 128 * i + kept - degree + *term;
                t[place / 128] ^= high << (place % 128);
                t[place / 128 + 1] ^= high >> 1 >> (127 - place % 128);
                terms = rest;
            }
        } else if kept == 0 {
            i -= 1;
        } else {
            break;
        }
    }
    let mut element = Big::ZERO;
    each!(j in 0..i + 1 => (element.0[2 * j], element.0[2 * j + 1]) = (t[j] as u64, (t[j] >> 64) as u64));
    element
}

/// The multiple q of the polynomial that clears a word, where terms so near the leading one fold back into that word.
///
/// With S the sum of the shifts by each term's distance, (1 + S)q = `word`. Shifts by 128 vanish, so the inverse of 1 + S
/// is (1 + S)(1 + S²)(1 + S⁴)…(1 + S⁶⁴), and squaring S doubles each distance. Folding until the word is clear would take up
/// to 128 iterations, and overrun the compiler's budget.
const fn quotient(field: &FieldSpec, mut word: u128) -> u128 {
    let m = field.degree;
    let [d0, d1, d2, d3] = match *field.terms {
        [a, b, c, _] => [m - a, m - b, m - c, m],
        [a, ..] => [m - a, m, 128, 128],
        [] => [128; 4],
    };
    macro_rules! factors {
        ($($power:literal)*) => { $(word ^= factors!($power, d0) ^ factors!($power, d1) ^ factors!($power, d2) ^ factors!($power, d3);)* };
        ($power:literal, $distance:ident) => { if $power * $distance < 128 { word >> ($power * $distance) } else { 0 } };
    }
    factors!(1 2 4 8 16 32 64);
    word
}
