//! Every kernel against its portable twin, on each path, at every width, and on both sides of each shape's limits.

use super::{Features, Native};
use crate::arch::portable::integer;
use crate::arch::*;
use core::array::from_fn;

const ROUNDS: usize = 300;

/// A xorshift generator, half of whose words are those that make carries run.
struct Source(u64);

impl Source {
    fn uniform(&mut self) -> Word {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    fn word(&mut self) -> Word {
        let heavy = [0, 0, 1, !0, !0, !0, !0 << 32, !0 >> 32];
        heavy.get(self.uniform() as usize % 16).copied().unwrap_or_else(|| self.uniform())
    }

    fn bits<const N: usize>(&mut self, bits: usize) -> [Word; N] {
        let words = if self.uniform().is_multiple_of(4) { 1 } else { N };
        from_fn(|i| if i < words { self.word() & low_bits(bits - i * WORD_BITS) } else { 0 })
    }

    /// A number below p, which is often close to 0 or to p.
    fn residue<M: Modulus<N>, const N: usize>(&mut self) -> M {
        let mut x = self.bits(M::BITS);
        integer::subtract_once(&mut x, 0, &M::P);
        let x = M::from_limbs(x);
        if self.uniform().is_multiple_of(2) { x } else { portable::prime::sub(&zeroed(), &x) }
    }
}

/// Holds a kernel against its twin, with the result in a place of its own and over each operand.
macro_rules! compare {
    ($a:expr, $b:expr, $($kernel:ident),*) => {$({
        let (a, b, name) = ($a, $b, (core::any::type_name_of_val(&$a), stringify!($kernel)));
        let expected = *Portable::$kernel(Op::new(&mut zeroed(), &a, &b)).limbs();
        assert_eq!(*Native::$kernel(Op::new(&mut zeroed(), &a, &b)).limbs(), expected, "{name:?}");
        assert_eq!(*Native::$kernel(Op::left(&mut { a }, &b)).limbs(), expected, "{name:?}");
        assert_eq!(*Native::$kernel(Op::right(&a, &mut { b })).limbs(), expected, "{name:?}");
    })*};
}

fn check_prime<M: Modulus<N>, const N: usize>() {
    let mut source = Source(M::P[0]);
    for _ in 0..ROUNDS {
        let [a, b, c]: [M; 3] = from_fn(|_| source.residue());
        compare!(a, b, add, sub, half, mul, square);
        if M::LAZY {
            compare!(a, b, add_lazy);
            compare!(portable::prime::add_lazy(&a, &c), portable::prime::add_lazy(&b, &c), mul, square);
        }
    }
}

fn check_binary<P: Polynomial<N>, const N: usize>() {
    let mut source = Source(0x9e37_79b9_7f4a_7c15);
    for round in 0..ROUNDS / 10 {
        let [a, b, c, y] = from_fn(|_| P::from_limbs(source.bits(P::DEGREE)));
        compare!(a, b, poly_add, poly_mul, poly_square);
        let (mut ours, mut twin) = (y, y);
        Native::poly_mul_add(&mut ours, &a, &b, &c);
        Portable::poly_mul_add(&mut twin, &a, &b, &c);
        assert_eq!(ours.limbs(), twin.limbs(), "mul_add at degree {}", P::DEGREE);
        Native::poly_square_times(&mut ours, round % 4);
        Portable::poly_square_times(&mut twin, round % 4);
        assert_eq!(ours.limbs(), twin.limbs(), "square_times at degree {}", P::DEGREE);
    }
}

/// Declares a type of `$bits` bits that implements `$field` with these constants, and runs `$check` on it.
macro_rules! check {
    ($check:ident, $field:ident, $name:ident, $bits:expr, $($constant:item)*) => {{
        const N: usize = limbs($bits);
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        struct $name([Word; N]);
        // SAFETY: a transparent wrapper of words.
        unsafe impl Plain for $name {}
        impl $field<N> for $name {
            $($constant)*
            fn limbs(&self) -> &[Word; N] {
                &self.0
            }
            fn from_limbs(limbs: [Word; N]) -> Self {
                Self(limbs)
            }
        }
        $check::<$name, N>();
    }};
}

/// 2^`bits` − c, for c in words of which the lowest is odd. The kernels need an odd modulus, not a prime one.
const fn below_power<const N: usize>(bits: usize, c: &[Word]) -> [Word; N] {
    let (mut p, mut i) = ([0; N], 0);
    while i < N {
        p[i] = low_bits(bits - i * WORD_BITS) - if i < c.len() { c[i] } else { 0 };
        i += 1;
    }
    p[0] += 1;
    p
}

/// −1/x for an odd x, by Newton's iteration.
const fn neg_inverse(x: Word) -> Word {
    let mut y = x.wrapping_neg();
    while x.wrapping_mul(y) != Word::MAX {
        y = y.wrapping_mul(x.wrapping_mul(y).wrapping_add(2));
    }
    y
}

macro_rules! moduli {
    ($($name:ident: $bits:literal, $c:expr, $reduction:expr;)*) => {$(
        check!(check_prime, Modulus, $name, $bits,
            const P: [Word; N] = below_power($bits, &$c);
            const BITS: usize = $bits;
            const NEG_INVERSE: Word = neg_inverse(Self::P[0]);
            const REDUCTION: Reduction = $reduction;
        );
    )*};
}

macro_rules! polynomials {
    ($($degree:literal $terms:expr),*) => {$(
        check!(check_binary, Polynomial, Binary, $degree,
            const DEGREE: usize = $degree;
            const TERMS: &'static [usize] = &$terms;
        );
    )*};
}

const fn trinomial(width: usize, digits: usize, place: usize, last_sign: i8) -> Reduction {
    Reduction::Solinas(SolinasSchedule { width, digits, terms: [(place, 1), (0, last_sign), (0, 0), (0, 0)], folds: 2 })
}

fn check_every_field() {
    use Reduction::{Montgomery, PseudoMersenne};
    const DENSE: Word = 0x5604_a824_5e11_5643;
    moduli! {
        OneByte: 8, [5], Montgomery;
        TwoWords: 128, [159], Montgomery;
        ThreeWords: 161, [DENSE, DENSE], Montgomery;
        FourWords: 256, [DENSE; 4], Montgomery;
        P256: 256, [1, !0 << 32, !0, 0xffff_fffe], Montgomery;
        FiveWords: 318, [DENSE], Montgomery;
        SixWords: 384, [317], Montgomery;
        P384: 384, [0xffff_ffff_0000_0001, !0 >> 32, 1], Montgomery;
        SevenWords: 385, [DENSE; 6], Montgomery;
        EightWords: 512, [DENSE; 8], Montgomery;
        NineWords: 576, [789], Montgomery;
        TooShort: 127, [1], PseudoMersenne(1);
        LeastLow: 129, [1], PseudoMersenne(1);
        Secp160r1: 160, [(1 << 31) + 1], PseudoMersenne((1 << 31) + 1);
        ShiftOverflows: 160, [(1 << 32) + 1], PseudoMersenne((1 << 32) + 1);
        Glv174: 174, [3], PseudoMersenne(3);
        GreatestOffset: 190, [(1 << 60) - 1], PseudoMersenne((1 << 60) - 1);
        OffsetTooGreat: 192, [Word::MAX], PseudoMersenne(Word::MAX);
        OneSpareBit: 255, [19], PseudoMersenne(19);
        Secp256k1: 256, [(1 << 32) + 977], PseudoMersenne((1 << 32) + 977);
        P521: 521, [1], PseudoMersenne(1);
        P192: 192, [1, 1], trinomial(64, 3, 1, 1);
        P224: 224, [!0, !0 >> 32], trinomial(32, 7, 3, -1);
        Goldilocks: 448, [1, 0, 0, 1 << 32], trinomial(56, 8, 4, 1);
    }
    polynomials!(
        7 [6, 0], 65 [1, 0], 127 [62, 0], 127 [63, 0], 163 [7, 6, 3, 0], 191 [9, 0], 233 [74, 0], 239 [158, 0],
        283 [12, 7, 5, 0], 359 [68, 0], 409 [87, 0], 511 [10, 0], 571 [10, 5, 2, 0]
    );
}

/// One test takes both paths, since the features are the whole process's. Other tests are right on either.
#[test]
fn field_kernels_match_their_twins_with_and_without_the_features() {
    let detected = Features::detect();
    let built_in = Features {
        adx: cfg!(all(target_feature = "bmi2", target_feature = "adx")),
        clmul: cfg!(target_feature = "pclmulqdq"),
    };
    for (forced, expected) in [(Features { adx: false, clmul: false }, built_in), (detected, detected)] {
        // SAFETY: neither set has a feature that the processor lacks.
        unsafe { forced.force() };
        check_every_field();
        assert_eq!(Features::current(), expected);
    }
}

#[test]
fn detection_agrees_with_the_standard_library() {
    extern crate std;
    use std::is_x86_feature_detected as has;
    assert_eq!(Features::detect(), Features { adx: has!("bmi2") && has!("adx"), clmul: has!("pclmulqdq") });
}

#[test]
fn division_steps_match_their_twin() {
    let mut source = Source(1);
    for start in (-70..70).cycle().take(10 * ROUNDS) {
        let (f, g, mut ours, mut twin) = (source.word() | 1, source.word(), start, start);
        assert_eq!(Native::divsteps(&mut ours, f, g), Portable::divsteps(&mut twin, f, g));
        assert_eq!(ours, twin);
    }
}

#[test]
fn lookup_finds_every_entry() {
    fn check<const N: usize>() {
        let mut source = Source(1);
        let table: [[Word; N]; 33] = from_fn(|_| from_fn(|_| source.uniform()));
        for (index, entry) in table.iter().enumerate() {
            let mut found = [!0; N];
            Native::lookup(&mut found, &table, index as Word);
            assert_eq!(&found, entry);
        }
    }
    [check::<1>, check::<2>, check::<9>, check::<18>, check::<27>, check::<28>, check::<29>].iter().for_each(|f| f());
}
