//! Each recoding evaluates back to its scalar and has its defining property, and the splits are short.

use crate::group::{Binary65, Glv64, Group, Koblitz41, Prime61, Prime64};
use crate::input::{Input, cases};
use crate::model::{BigUint, bytes, power_of_two};
use curvesmith::__private::arch::{Plain, words, zeroed};
use curvesmith::__private::derive::{self, CombShape, Lattice, TauDigits, Windows};
use curvesmith::__private::koblitz::Frobenius;
use curvesmith::__private::mul::radix::{Digits, Doubling, Parts, Radix};
use curvesmith::__private::mul::table::{Count, Size};
use curvesmith::__private::recode::regular::{Digit, scalar_signs};
use curvesmith::__private::recode::sparse::Sparse;
use curvesmith::__private::recode::split::{Halves, make_both_odd, make_first_odd, split};
use curvesmith::__private::weierstrass::glv::Glv;
use curvesmith::__private::{GroupOf, Uint, Word, limbs, uint};
use curvesmith::curves::legacy::{Glv174, K163, Secp128r1, Secp160r1};
use curvesmith::curves::{K233, K283, K409, K571, P256, P521, Secp256k1};
use curvesmith::{Curve, GlvCurve, KoblitzCurve};
use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

cases! {
    windows_and_wnaf: Prime61, Prime64, Binary65, Secp128r1, Secp160r1, P256, P521;
    comb_columns: Koblitz41, Prime64, Secp160r1, P256, K571;
    glv: Glv64, Glv174, Secp256k1;
    tau: Koblitz41, K163, K233, K283, K409, K571;
    joint_sparse_form: [Word; limbs(64)], [Word; limbs(192)];
}

/// Calls a check with one of these table sizes.
macro_rules! any_size {
    ($input:ident, $check:ident::<$curve:ty, $radix:ty>, $($count:literal)+) => {
        $input.pick(&[$($check::<$curve, $radix, Count<$count>> as fn(&mut Input)),+])($input)
    };
}

fn windows_and_wnaf<C: Curve>(input: &mut Input) {
    any_size!(input, regular::<C, Doubling<GroupOf<C>>>, 2 4 8 16 32 64 128);
    any_size!(input, sparse::<C, Doubling<GroupOf<C>>>, 1 2 4 8 16 32 64 128 256);
}

fn glv<C: GlvCurve>(input: &mut Input) {
    let (mut halves, k) = short_split::<C>(input, -1, 1);
    make_both_odd::<C>(&mut halves);
    assert!(congruent_halves::<C>(&halves, &k).iter().all(BigInt::is_odd));
    any_size!(input, regular::<C, Glv<GroupOf<C>>>, 2 4 8 16 32 64 128);
    any_size!(input, sparse::<C, Glv<GroupOf<C>>>, 1 2 4 8 16 32 64 128 256);
}

fn tau<C: KoblitzCurve>(input: &mut Input) {
    let (mut halves, k) = short_split::<C>(input, C::DOMAIN.mu(), 2);
    make_first_odd::<C>(&mut halves);
    assert!(congruent_halves::<C>(&halves, &k)[0].is_odd());
    least_tau_digit::<C>(input);
    any_size!(input, regular::<C, Frobenius<GroupOf<C>>>, 2 4 8 16 32 64);
    any_size!(input, sparse::<C, Frobenius<GroupOf<C>>>, 1 2 4 8 16 32 64 128 256);
}

fn to_words<T: Plain>(number: &BigUint) -> T {
    uint::from_bytes(&bytes(number, size_of::<T>()))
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
    let k = if input.flag() { rounding_tie(input, &group, C::LATTICE) } else { group.scalar(input) };
    let mut halves = zeroed();
    split::<C>(&mut halves, &to_words(&k));
    let [x, y] = &congruent_halves::<C>(&halves, &k);
    assert!((x * x + trace * x * y + norm * y * y).magnitude() * 1024u16 <= &group.n * (289 * (2 + norm as u64)));
    (halves, k)
}

/// A scalar near the middle of a side or of a cell of the lattice, where the halves are longest.
fn rounding_tie(input: &mut Input, group: &Group, lattice: &Lattice) -> BigUint {
    let big = |value: &derive::Big| BigInt::from_signed_bytes_le(&value.0.map(u64::to_le_bytes).concat());
    let mut k = BigInt::from(input.below(5) as i64 - 2);
    for vector in &lattice.basis {
        let (sign, share) = (input.pick(&[1, -1, 1, -1, 0]), 480 + input.below(64));
        k += horner(vector.iter().map(|coordinate| big(coordinate) * sign * share / 1024), &group.theta.clone().into());
    }
    k.mod_floor(&group.n.clone().into()).into_parts().1
}

/// αᵤ = x + yτ as [x, y], for u = 1, 3, … 2^(w−1) − 1.
fn tau_digits<C: Curve>(width: usize) -> Vec<[i64; 2]> {
    let values: [[Word; 2]; 256] = TauDigits::new(C::DOMAIN, width - 2).values();
    values[..1 << (width - 2)].iter().map(|pair| pair.map(|word| i64::from(word as i32))).collect()
}

/// τ^w divides αᵤ − u, and no neighbour in that class has a smaller norm.
fn least_tau_digit<C: Curve>(input: &mut Input) {
    let (mu, width) = (C::DOMAIN.mu(), 2 + input.below(9));
    let index = input.below(1 << (width - 2));
    let [x, y] = tau_digits::<C>(width)[index];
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
fn evaluate<C: Curve, R: Radix>(digits: &[i64], step: usize, width: usize) -> BigInt {
    assert!(digits.iter().all(|digit| digit.abs() < 1 << (width - 1)));
    if !matches!(R::KIND, derive::Radix::Tau) {
        return horner(digits.iter().map(|&digit| digit.into()), &power_of_two(step as u64).into());
    }
    // In Z[τ] the numbers stay short, and only the last step needs τ modulo n.
    let (alphabet, mut x, mut y) = (tau_digits::<C>(width), BigInt::ZERO, BigInt::ZERO);
    for digit in digits.iter().rev() {
        for _ in 0..step {
            (x, y) = (-2 * &y, x + C::DOMAIN.mu() * y);
        }
        let alpha = alphabet[digit.unsigned_abs() as usize / 2].map(|coordinate| coordinate * digit.signum());
        (x, y) = (x + alpha[0], y + alpha[1]);
    }
    x + y * BigInt::from(Group::of::<C>().theta.clone())
}

/// A scalar for the radix `R`.
fn scalar<C: Curve, R: Radix>(input: &mut Input, group: &Group) -> BigUint {
    match const { if matches!(R::KIND, derive::Radix::Two) { None } else { Some(Lattice::new(C::DOMAIN)) } } {
        Some(lattice) if input.flag() => rounding_tie(input, group, &lattice),
        _ => group.scalar(input),
    }
}

/// Every window has an odd digit that the table holds.
fn regular<C: Curve, R: Radix<Group = GroupOf<C>>, S: Size>(input: &mut Input) {
    let (group, Windows { width, count, .. }) = (Group::of::<C>(), Digits::<R, S>::WINDOWS);
    let (k, mut signs) = (scalar::<C, R>(input, &group), zeroed::<Parts<R, R::Bits>>());
    R::regular::<S>(&mut signs, &to_words::<Uint<C>>(&k));
    let part = |signs| {
        let digits = (0..count).map(|position| Digit::window(words(signs), position, width));
        let digits = digits.map(|digit| sign(digit) * (2 * digit.index as i64 + 1));
        evaluate::<C, R>(&digits.collect::<Vec<_>>(), width, width + 1)
    };
    assert_eq!(width, S::LOG + 1);
    assert_congruent(&group, &signs.as_ref().iter().map(part).collect::<Vec<_>>(), &k);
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
fn sparse<C: Curve, R: Radix<Group = GroupOf<C>>, S: Size>(input: &mut Input) {
    let (group, width) = (Group::of::<C>(), S::LOG + 2);
    let (k, mut parts) = (scalar::<C, R>(input, &group), zeroed::<Parts<R, Sparse<R::Bits>>>());
    R::sparse_vartime::<S>(&mut parts, &to_words::<Uint<C>>(&k));
    let part = |sparse| {
        let digits = digits_of(sparse);
        let places: Vec<_> = (0..digits.len()).filter(|&place| digits[place] != 0).collect();
        assert!(places.iter().all(|&place| digits[place] % 2 != 0));
        assert!(places.windows(2).all(|pair| pair[1] - pair[0] >= width));
        evaluate::<C, R>(&digits, 1, width)
    };
    let values: Vec<_> = parts.as_ref().iter().map(part).collect();
    assert_congruent(&group, &values, &k);
    assert!(!matches!(R::KIND, derive::Radix::Two) || values == [k.into()]);
}

/// In a comb of any shape, the entries that the columns pick add up to the scalar.
fn comb_columns<C: Curve>(input: &mut Input) {
    let (group, teeth) = (Group::of::<C>(), 2 + input.below(9));
    let shape = CombShape::new(C::DOMAIN, teeth, 1 + input.below((512 >> (teeth - 1)).min(64 / teeth)));
    let (k, mut signs) = (group.scalar(input), [0 as Word; limbs(1024)]);
    scalar_signs::<C, _>(&mut signs, &to_words(&k), shape.all_teeth * shape.spacing);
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
