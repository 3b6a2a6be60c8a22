//! Each recoding evaluates back to its scalar and has its defining property, and the splits are short.

use super::group::Group;
use super::input::{Input, cases};
use crate::curves::{Glv64, Koblitz41, Prime64};
use crate::model::{BigUint, bytes, power_of_two};
use curvesmith::__private::Parameters;
use curvesmith::__private::arch::{Plain, words, words_mut, zeroed};
use curvesmith::__private::consteval::{self, CombShape, Domain, TauDigits, Windows};
use curvesmith::__private::mul::radix::Frobenius;
use curvesmith::__private::mul::radix::GlvSplit;
use curvesmith::__private::mul::radix::{Digits, Doubling, Parts, Radix};
use curvesmith::__private::mul::recode::regular::{Digit, scalar_signs};
use curvesmith::__private::mul::recode::sparse::Sparse;
use curvesmith::__private::mul::recode::split::{Halves, make_both_odd, make_first_odd, split};
use curvesmith::__private::mul::table::{Count, Size};
use curvesmith::__private::{GroupOf, Word, arch::uint, limbs};
use curvesmith::curves::legacy::{Glv174, K163, Secp128r1, Secp160r1};
use curvesmith::curves::{K233, K283, K409, K571, P256, P521, Secp256k1};
use curvesmith::{Curve, GlvCurve, KoblitzCurve};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

cases! {
    windows_and_wnaf: Prime64, Secp128r1, Secp160r1, P256, P521;
    comb_columns: Koblitz41, Prime64, Secp160r1, P256, K571;
    glv: Glv64, Glv174, Secp256k1;
    tau: Koblitz41, K163, K233, K283, K409, K571;
    other_tau_widths: Koblitz41, K163;
    joint_sparse_form: [Word; limbs(64)], [Word; limbs(192)];
}

/// Runs a check with one of these table sizes.
macro_rules! any_size {
    ($input:ident, $check:ident::<$radix:ident, $curve:ty>, $($count:literal)+) => {{
        let (group, checks) = (Group::of::<$curve>(), [$($check::<$radix<GroupOf<$curve>>, Count<$count>>),+]);
        $input.pick::<fn(&Group, &BigUint)>(&checks)(&group, &group.scalar($input));
    }};
}

fn windows_and_wnaf<C: Curve>(input: &mut Input) {
    any_size!(input, regular::<Doubling, C>, 2 4 8 16 32 64 128);
    any_size!(input, sparse::<Doubling, C>, 1 2 4 8 16 32 64 128 256);
}

fn glv<C: GlvCurve>(input: &mut Input) {
    let (mut halves, k) = short_split::<C>(input, -1, 1);
    make_both_odd::<C>(&mut halves);
    assert!(congruent_halves::<C>(&halves, &k).iter().all(BigInt::is_odd));
    any_size!(input, regular::<GlvSplit, C>, 2 4 8 16 32 64 128);
    any_size!(input, sparse::<GlvSplit, C>, 1 2 4 8 16 32 64 128 256);
}

/// The split, and the widths that the defaults use.
fn tau<C: KoblitzCurve>(input: &mut Input) {
    let (mut halves, k) = short_split::<C>(input, C::DOMAIN.mu(), 2);
    make_first_odd::<C>(&mut halves);
    assert!(congruent_halves::<C>(&halves, &k)[0].is_odd());
    any_size!(input, regular::<Frobenius, C>, 4 8 16);
    any_size!(input, sparse::<Frobenius, C>, 2 8 32);
}

fn other_tau_widths<C: KoblitzCurve>(input: &mut Input) {
    least_tau_digit(input, C::DOMAIN);
    any_size!(input, regular::<Frobenius, C>, 2 32 64);
    any_size!(input, sparse::<Frobenius, C>, 1 4 16 64 128 256);
}

fn to_words<T: Plain>(number: &BigUint) -> T {
    let mut value = zeroed();
    uint::read(words_mut(&mut value), &bytes(number, size_of::<T>()));
    value
}

/// Asserts that parts[0] + parts[1]·θ ≡ k modulo n.
#[track_caller]
fn assert_congruent(group: &Group, parts: &[BigInt], k: &BigUint) {
    let value = horner(parts.iter().cloned(), &group.theta.clone().into());
    assert_eq!(value.mod_floor(&group.n.clone().into()).magnitude(), k);
}

/// Σ digits[i]·base^i.
fn horner(digits: impl DoubleEndedIterator<Item = BigInt>, base: &BigInt) -> BigInt {
    digits.rev().fold(BigInt::ZERO, |sum, digit| sum * base + digit)
}

/// The values of two halves, which must stand for k.
#[track_caller]
fn congruent_halves<C: Curve>(halves: &Halves<C>, k: &BigUint) -> [BigInt; 2] {
    let bytes = |half| words(half).iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let values = halves.each_ref().map(|half| BigInt::from_signed_bytes_le(&bytes(half)));
    assert_congruent(&Group::of::<C>(), &values, k);
    values
}

/// Splits a scalar in Z[θ], with θ² = `trace`·θ − `norm`.
///
/// Rounding leaves at most 17/32 of both π and θπ, so the norm is at most (17/32)²·(2 + `norm`)·n.
fn short_split<C: Curve>(input: &mut Input, trace: i64, norm: i64) -> (Halves<C>, BigUint) {
    let group = Group::of::<C>();
    let k = group.scalar(input);
    let mut halves = zeroed();
    split::<C>(&mut halves, &to_words(&k));
    let [x, y] = &congruent_halves::<C>(&halves, &k);
    assert!((x * x + trace * x * y + norm * y * y).magnitude() * 1024u16 <= &group.n * (289 * (2 + norm as u64)));
    (halves, k)
}

/// αᵤ = x + yτ as [x, y], for u = 1, 3, … 2^(w−1) − 1.
fn tau_digits(domain: &Domain, width: usize) -> Vec<[i64; 2]> {
    let values: [[Word; 2]; 256] = TauDigits::new(domain, width - 2).values();
    values[..1 << (width - 2)].iter().map(|pair| pair.map(|word| i64::from(word as i32))).collect()
}

/// τ^w divides αᵤ − u, and no neighbour in that class has a smaller norm.
fn least_tau_digit(input: &mut Input, domain: &Domain) {
    let (mu, width) = (domain.mu(), 2 + input.below(9));
    let index = input.below(1 << (width - 2));
    let [x, y] = tau_digits(domain, width)[index];
    (0..width).fold([x - (2 * index as i64 + 1), y], |[x, y], _| {
        assert_eq!(x % 2, 0);
        [y + mu * x / 2, -x / 2]
    });
    let (times_tau, norm) = (|[x, y]: [i64; 2]| [-2 * y, x + mu * y], |x: i64, y: i64| x * x + mu * x * y + 2 * y * y);
    let first = (0..width).fold([1, 0], |power, _| times_tau(power));
    let second = times_tau(first);
    for (i, j) in (0..9).map(|neighbour| (neighbour / 3 - 1, neighbour % 3 - 1)) {
        assert!(norm(x, y) <= norm(x + i * first[0] + j * second[0], y + i * first[1] + j * second[1]));
    }
}

/// The integer that digits stand for, lowest first, `step` places apart and below 2^(`width` − 1) in size.
fn evaluate(group: &Group, base: consteval::RadixKind, digits: &[i64], step: usize, width: usize) -> BigInt {
    assert!(digits.iter().all(|digit| digit.abs() < 1 << (width - 1)));
    if !matches!(base, consteval::RadixKind::Tau) {
        return horner(digits.iter().map(|&digit| digit.into()), &power_of_two(step as u64).into());
    }
    // In Z[τ] the numbers stay short, and only the last step needs τ modulo n.
    let (alphabet, mut x, mut y) = (tau_digits(group.domain, width), BigInt::ZERO, BigInt::ZERO);
    for digit in digits.iter().rev() {
        for _ in 0..step {
            (x, y) = (-2 * &y, x + group.domain.mu() * y);
        }
        let alpha = alphabet[digit.unsigned_abs() as usize / 2].map(|coordinate| coordinate * digit.signum());
        (x, y) = (x + alpha[0], y + alpha[1]);
    }
    x + y * BigInt::from(group.theta.clone())
}

/// Every window has an odd digit that the table holds.
fn regular<R: Radix, S: Size>(group: &Group, k: &BigUint) {
    let mut signs: Parts<R, R::Bits> = zeroed();
    R::regular::<S>(&mut signs, &to_words(k));
    assert_eq!(Digits::<R, S>::WINDOWS.width, S::LOG + 1);
    check_regular(group, k, R::KIND, Digits::<R, S>::WINDOWS, signs.as_ref());
}

#[inline(never)]
fn check_regular<T: Plain>(group: &Group, k: &BigUint, base: consteval::RadixKind, windows: Windows, parts: &[T]) {
    let part = |signs| {
        let digits = (0..windows.count).map(|position| Digit::window(words(signs), position, windows.width));
        let digits: Vec<_> = digits.map(|digit| sign(digit) * (2 * digit.index as i64 + 1)).collect();
        evaluate(group, base, &digits, windows.width, windows.width + 1)
    };
    assert_congruent(group, &parts.iter().map(part).collect::<Vec<_>>(), k);
}

fn sign(digit: Digit) -> i64 {
    if digit.negative.declassify() { -1 } else { 1 }
}

/// The digit at every place that has room for one.
fn digits_of<T: Plain>(sparse: &Sparse<T>) -> Vec<i64> {
    (0..8 * size_of::<T>())
        .map(|place| sparse.digit_vartime(place).map_or(0, |digit| i64::from(digit as i32)))
        .collect()
}

/// Among any w neighbours at most one digit is not zero, and that one is odd.
fn sparse<R: Radix, S: Size>(group: &Group, k: &BigUint) {
    let mut parts: Parts<R, Sparse<R::Bits>> = zeroed();
    R::sparse_vartime::<S>(&mut parts, &to_words(k));
    check_sparse(group, k, R::KIND, S::LOG + 2, parts.as_ref());
}

#[inline(never)]
fn check_sparse<T: Plain>(group: &Group, k: &BigUint, base: consteval::RadixKind, width: usize, parts: &[Sparse<T>]) {
    let part = |digits: Vec<i64>| {
        let places: Vec<_> = (0..digits.len()).filter(|&place| digits[place] != 0).collect();
        assert!(places.iter().all(|&place| digits[place] % 2 != 0));
        assert!(places.windows(2).all(|pair| pair[1] - pair[0] >= width));
        evaluate(group, base, &digits, 1, width)
    };
    let values: Vec<_> = parts.iter().map(digits_of).map(part).collect();
    assert_congruent(group, &values, k);
    assert!(!matches!(base, consteval::RadixKind::Two) || values == [k.clone().into()]);
}

/// In a comb of any shape, the entries that the columns pick add up to the scalar.
fn comb_columns<C: Curve>(input: &mut Input) {
    let (group, teeth) = (Group::of::<C>(), 2 + input.below(9));
    let shape = CombShape::new(C::DOMAIN, teeth, 1 + input.below((512 >> (teeth - 1)).min(64 / teeth)));
    let (k, mut signs) = (group.scalar(input), [0 as Word; limbs(1024)]);
    scalar_signs::<C>(words_mut(&mut signs), &to_words(&k), shape.all_teeth * shape.spacing);
    let mut sum = BigInt::ZERO;
    for (block, column) in (0..shape.blocks() * shape.spacing).map(|i| i.div_rem(&shape.spacing)) {
        let (first, top) = (block * teeth * shape.spacing + column, shape.teeth_in(block) - 1);
        let digit = Digit::column(&signs, first, shape.spacing, top + 1);
        assert!(digit.index < 1 << top);
        for tooth in 0..=top {
            let in_entry = if tooth == top || digit.index >> tooth & 1 == 1 { 1 } else { -1 };
            sum += BigInt::from(sign(digit) * in_entry) << (first + tooth * shape.spacing);
        }
    }
    assert_congruent(&group, &[sum], &k);
}

/// Solinas's three conditions, which only one expansion of a pair meets.
fn joint_sparse_form<T: Plain>(input: &mut Input) {
    let bits = 1 + input.below(8 * size_of::<T>() - 2);
    let magnitudes = [(); 2].map(|()| input.residue(&power_of_two(bits as u64)));
    let (stored, negative) = (magnitudes.each_ref().map(to_words::<T>), [input.flag(), input.flag()]);
    let rows = Sparse::<T>::joint_vartime(stored.each_ref().map(words), bits, negative).each_ref().map(digits_of);
    for (i, (row, other)) in rows.iter().zip(rows.iter().rev()).enumerate() {
        let value = horner(row.iter().map(|&digit| digit.into()), &2.into());
        assert!(value.magnitude() == &magnitudes[i] && (value.is_zero() || value.is_negative() == negative[i]));
        assert!(row.iter().all(|digit| digit.abs() <= 1));
        for (own, other) in row.windows(3).zip(other.windows(3)) {
            assert!((0..3).any(|j| own[j] == 0 && other[j] == 0));
            assert!(own[0] * own[1] == 0 || own[0] == own[1] && other[0] == 0 && other[1] != 0);
        }
    }
}
