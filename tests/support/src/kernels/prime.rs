//! The kernels of prime fields, on a modulus for each choice that a back end makes. Many of these are not prime, which
//! matters to division alone.

use super::operands::Source;
use super::twins::{ROUNDS, Twins, assert_same, guard, sweep, twins};
use core::mem::MaybeUninit;
use curvesmith::__private::arch::{
    Kernels, Mask, Modulus, Named, Native, Op, Portable, SMALL_FACTOR_BITS, Shape, Word, words, words_mut, zeroed,
};
use curvesmith::__private::{Arithmetic, Big, FieldParameters, FieldSpec, Parameters, Prime448, arch::uint};
use curvesmith::curves::legacy::{Glv174, P192, Secp128r1, Secp160r1};
use curvesmith::curves::{BrainpoolP256r1, P224, P256, P384, P521, Secp256k1};
use curvesmith::field::Montgomery;

/// A check for each `FieldSpec`, as a base field or as a `RARE` one.
macro_rules! check {
    (rare: $rare:literal, $($spec:expr),+ $(,)?) => {
        &[$(|source| {
            struct Case;
            impl FieldParameters for Case {
                const FIELD: &'static FieldSpec = &$spec;
                const RARE: bool = $rare;
                type FieldBytes = [u8; Case::FIELD.bytes()];
            }
            // The three prime-field types differ in name alone: the `FieldSpec` picks the reduction.
            check::<Montgomery<Case, { Case::FIELD.words() }>, _>(concat!(stringify!($spec), ", rare: ", $rare), source);
        }),+]
    };
}

/// Checks every modulus, and returns how many there are.
#[inline]
pub fn check_all(source: &mut Source) -> usize {
    let lists: &[&[fn(&mut Source)]] = &[
        // The kernels that are tuned to P-256, a sparse or nearly full modulus under Montgomery's reduction, a dense
        // one, and each way to fold: a gap of one, two and three words, and a top word that is not full.
        check!(rare: false, *P256::FIELD, *P384::FIELD, *Secp128r1::FIELD, *BrainpoolP256r1::FIELD),
        check!(rare: false, *Secp160r1::FIELD, *Secp256k1::FIELD, *P192::FIELD, *Glv174::FIELD, *P521::FIELD),
        check!(rare: false, *Prime448::FIELD),
        // A lowest word of 1, in both forms; lazy factors under Montgomery's reduction; one word.
        check!(rare: false, *P224::FIELD, FieldSpec::montgomery(P224::FIELD.p), dense(94), dense(31)),
        // The longest kernel, which on an M33 without UMAAL is longer than an ADR reaches.
        #[cfg(target_pointer_width = "32")]
        check!(rare: false, dense(576)),
        // The other lengths in 64-bit words, and both sides of each limit for folding by them.
        #[cfg(target_pointer_width = "64")]
        check!(rare: false,
            dense(161), near_power(318, 197), dense(385), dense(512), near_power(576, 789),
            folding(127, 1), folding(129, 1), folding(160, 1 << 32 | 1), folding(190, (1 << 60) - 1),
            folding(192, 0xffff_ffff_ffff_ffff), folding(255, 19),
        ),
        // The small kernels: on odd and even lengths, lazy or not.
        check!(rare: true, P256::DOMAIN.order),
        #[cfg(target_pointer_width = "32")]
        check!(rare: true, Secp160r1::DOMAIN.order, dense(64), dense(288)),
        #[cfg(feature = "every-length")]
        check!(rare: false,
            dense(8), dense(32), dense(62), dense(96), dense(127), dense(160), dense(190), dense(224), dense(254),
            dense(257), dense(320), dense(350), dense(384), dense(416), dense(446), dense(480), dense(512), dense(521),
            near_power(32, 5), near_power(64, 59), near_power(192, 1 << 100 | 1), near_power(320, 197), near_power(576, 789),
            folding(32, 5), folding(31, 1), folding(61, 1), folding(64, 59), folding(96, 17), folding(127, 1),
            folding(130, 5), folding(128, 0x3fff_ffff_ffff_ffff), folding(192, 0xffff_ffff_ffff_ffff),
            folding(255, 19), folding(255, 0x3fff_ffff), folding(256, 0xffff_ffff), folding(288, 167),
            folding(414, 17), folding(512, 569), folding(576, 789),
            FieldSpec::solinas(P256::FIELD.p),
        ),
        #[cfg(feature = "every-length")]
        check!(rare: true,
            dense(32), dense(33), dense(96), dense(126), dense(160), dense(224), dense(254), near_power(256, 189),
            P384::DOMAIN.order, P521::DOMAIN.order, dense(576), folding(127, 1),
        ),
    ];
    lists.iter().copied().flatten().for_each(|check| check(source));
    lists.iter().map(|list| list.len()).sum()
}

/// An odd modulus with no pattern, from the leading bits of a 576-bit number.
const fn dense(bits: usize) -> FieldSpec {
    let digits = BrainpoolP256r1::FIELD.p;
    let number = digits.shl(320).add(&digits.shl(64)).add(&digits.shr(192));
    FieldSpec::montgomery(number.shr(577 - bits).shl(1).add(&Big::ONE))
}

/// 2^`bits` − `gap`, under Montgomery's reduction.
#[cfg(any(feature = "every-length", target_pointer_width = "64"))]
const fn near_power(bits: usize, gap: i128) -> FieldSpec {
    FieldSpec::montgomery(Big::ONE.shl(bits).sub(&Big::new(gap)))
}

/// 2^`bits` − `gap`, as a pseudo-Mersenne modulus.
#[cfg(any(feature = "every-length", target_pointer_width = "64"))]
const fn folding(bits: usize, gap: i128) -> FieldSpec {
    FieldSpec::pseudo_mersenne(Big::ONE.shl(bits).sub(&Big::new(gap)))
}

fn check<M: Arithmetic + Modulus<N>, const N: usize>(name: &str, source: &mut Source) {
    let [add, sub, half, mul, square]: [Twins<M>; 5] =
        [twins!(add), twins!(sub), twins!(half), twins!(mul), twins!(square)];
    let [mut a, mut b, mut number]: [M; 3] = zeroed();
    let (mut power, mut inverse, mut divisions) = (M::ONE, M::ONE, 0);
    for round in 0..ROUNDS {
        source.fill_below(words_mut(&mut a), &M::P);
        source.fill_below(words_mut(&mut b), &M::P);
        for twins in [&add, &sub, &half, &mul, &square] {
            twins.compare(name, &a, &b);
        }

        let (mut found, mut expected) = ([guard(), a, guard()], [guard(), a, guard()]);
        Native::sub_twice(&mut found[1], &b);
        Portable::sub_twice(&mut expected[1], &b);
        assert_same("sub_twice", name, &[a.limbs(), b.limbs()], words(&found), words(&expected));

        for mask in [Mask::NO, Mask::YES] {
            let (mut found, mut expected) = ([guard(), a, guard()], [guard(), a, guard()]);
            Native::negate_if(mask, &mut found[1]);
            Portable::negate_if(mask, &mut expected[1]);
            assert_same("negate_if", name, &[a.limbs(), &[mask.word()]], words(&found), words(&expected));
        }

        let [found, expected] = &mut [MaybeUninit::uninit(); 2];
        let (found, expected) = (Native::three_halves(found, &a), Portable::three_halves(expected, &a));
        assert_same("three_halves", name, &[a.limbs()], words(found), words(expected));

        // A division takes as long as a hundred products.
        if round % 4 == 0 && is_divisor(a.limbs(), &M::P) {
            let (mut found, mut expected) = ([guard(), a, guard()], [guard(), a, guard()]);
            Native::divide(&mut found[1], b.limbs());
            Portable::divide(&mut expected[1], b.limbs());
            assert_same("divide", name, &[a.limbs(), b.limbs()], words(&found), words(&expected));
            divisions += 1;
        }

        // The last carries depend on the result, so aim at one: a, as (a − b) + b and as (a·2^−k)·2^k for a growing k.
        add.compare(name, (sub.portable)(Op::left(&mut { a }, &b)), &b);
        for _ in 0..16 {
            (half.portable)(Op::both(&mut inverse));
            (add.portable)(Op::both(&mut power));
        }
        mul.compare(name, (mul.portable)(Op::left(&mut { a }, &inverse)), &power);

        for (a, b) in [(a.limbs(), b.limbs()), (a.limbs(), a.limbs()), (a.limbs(), &M::P), (&M::P, a.limbs())] {
            assert_same("less", name, &[a, b], &[Native::less(a, b).word()], &[Portable::less(a, b).word()]);
        }

        if let fold @ 2..0x8000 = const { Shape::of::<M, N>().offset as u32 as Word }
            && const { N > 1 && Shape::of::<M, N>().spare_bits == 0 }
        {
            source.aim_at_fold(words_mut(&mut a), words_mut(&mut b), fold);
            uint::subtract_once(words_mut(&mut a), 0, &M::P);
            mul.compare_results(name, &a, &b);
        }

        if const { !Shape::of::<M, N>().montgomery && M::BITS > SMALL_FACTOR_BITS } {
            compare_multiples::<M, N, 39_081>(name, &a, &b);
            compare_multiples::<M, N, { (1 << SMALL_FACTOR_BITS) - 1 }>(name, &a, &b);
        }

        // Any number enters the field by Montgomery's product.
        if const { Shape::of::<M, N>().montgomery } {
            source.fill(words_mut(&mut number));
            mul.compare_apart(name, &number, &b);
        }

        if const { M::LAZY } {
            twins!(add_lazy).compare(name, &a, &b);
            let mut twice = M::P;
            uint::add(&mut twice, &M::P);
            source.fill_below(words_mut(&mut a), &twice);
            source.fill_below(words_mut(&mut b), &twice);
            mul.compare(name, &a, &b);
            square.compare(name, &a, &b);
        }
    }
    assert!(divisions >= ROUNDS / 16, "too few operands were divisors modulo {name}");
    for round in 0..2 * sweep(const { !matches!(Shape::of::<M, N>().named, Named::Other) }) {
        let fill = if round % 2 == 0 { Source::fill_uniformly_below } else { Source::fill_below };
        fill(source, words_mut(&mut a), &M::P);
        fill(source, words_mut(&mut b), &M::P);
        mul.compare_results(name, &a, &b);
        square.compare_results(name, &a, &b);
    }
}

/// Whether a quotient by a is defined: a is 0, or shares no factor with the odd p, as the binary GCD finds. By any other a
/// there is none, and a kernel may leave another number than its twin.
#[inline(never)]
fn is_divisor<const N: usize>(a: &[Word; N], p: &[Word; N]) -> bool {
    let (mut rest, mut gcd) = (*a, *p);
    while rest != [0; N] {
        if rest[0] & 1 == 1 {
            if uint::less(&rest, &gcd).declassify() {
                (rest, gcd) = (gcd, rest);
            }
            uint::sub(&mut rest, &gcd);
        }
        uint::shift_right(&mut rest, 1, 0);
    }
    gcd == *p || uint::bit_length_vartime(&gcd) == 1
}

/// a + b·`FACTOR`, and the same with a as its result.
fn compare_multiples<M: Modulus<N>, const N: usize, const FACTOR: Word>(name: &str, a: &M, b: &M) {
    let twins = Twins::<M> {
        name: "add_multiple",
        native: |op| Native::add_multiple(op, FACTOR),
        portable: |op| Portable::add_multiple(op, FACTOR),
    };
    twins.compare(name, a, b);
    twins.compare(name, Portable::sub(Op::right(a, (twins.portable)(Op::left(&mut zeroed(), b)))), b);
}
