//! What a back end provides. No kernel has a default, so a back end that forgets one does not build, and one that
//! leaves a case to the portable twin says so.
//!
//! Unless its name says `vartime`, no kernel lets a branch or an address depend on the value of an operand.
//! Operands and results are reduced, unless a kernel says otherwise: below p, or of a degree below m.

use super::portable::{binary, division, divsteps, folded, prime, select};
use super::{Folding, Mask, Modulus, Op, Plain, Polynomial, SignedWord, Transition, Word, choices, uint};
use core::mem::MaybeUninit;

/// The kernels of one core.
pub trait Kernels {
    /// The back end's name.
    const NAME: &'static str;
    /// Whether a·b − c·d in a lazy prime field is faster by two portable products and one reduction than by `mul`.
    const SUMS_PRODUCTS: bool = false;
    /// Whether `poly_mul_vartime` beats `poly_mul`, so that public data should use it.
    const COMB_IS_FASTER: bool = false;

    /// a + b mod p.
    fn add<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M;

    /// a + b as integers. The field is `LAZY`.
    fn add_lazy<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M;

    /// a − b mod p.
    fn sub<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M;

    /// a ← a − 2b mod p.
    fn sub_twice<M: Modulus<N>, const N: usize>(a: &mut M, b: &M);

    /// a ← −a mod p if `mask` is true.
    fn negate_if<M: Modulus<N>, const N: usize>(mask: Mask, a: &mut M);

    /// a + b·`factor` mod p, in a field that is not in Montgomery's form. The factor is public, is below p, and has at most
    /// [`SMALL_FACTOR_BITS`](super::SMALL_FACTOR_BITS) bits.
    fn add_multiple<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>, factor: Word) -> &'o mut M;

    /// a / 2 mod p.
    fn half<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M;

    /// 3a / 2 mod p, which is half a tangent's slope. It is good as a factor: in a `LAZY` field it may be up to 2p.
    fn three_halves<'o, M: Modulus<N>, const N: usize>(out: &'o mut MaybeUninit<M>, a: &M) -> &'o mut M;

    /// a·b mod p, or a·b / R mod p under Montgomery's reduction, fully reduced.
    ///
    /// Both factors are below p, or below 2p if the field is `LAZY`. Under Montgomery's reduction, a b below p also
    /// lets a be any number of `N` words, which is how a number enters the field.
    fn mul<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M;

    /// `mul` of a by itself, which is below p, or below 2p if the field is `LAZY`.
    fn square<'o, M: Modulus<N>, const N: usize>(op: Op<'o, '_, M>) -> &'o mut M;

    /// Any number that is congruent to a + b. So it is with each `folded` kernel: two back ends may differ by the modulus,
    /// or by half of an even one, which the odd prime of a field divides too.
    fn folded_add<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F;

    /// a − b.
    fn folded_sub<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F;

    /// a·b.
    fn folded_mul<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F;

    /// a².
    fn folded_square<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>) -> &'o mut F;

    /// (a + b)², or (a − b)² if the constant `subtract` is true.
    fn folded_square_sum<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>, subtract: bool) -> &'o mut F;

    /// a ← b² if `mask` is true, and otherwise a².
    fn folded_square_either<F: Folding<N>, const N: usize>(mask: Mask, a: &mut F, b: &F);

    /// a + b·`factor`, for a public factor of at most [`SMALL_FACTOR_BITS`](super::SMALL_FACTOR_BITS) bits.
    fn folded_add_multiple<'o, F: Folding<N>, const N: usize>(op: Op<'o, '_, F>, factor: Word) -> &'o mut F;

    /// Whether a < b. Debug builds ask it of every operand.
    fn less<const N: usize>(a: &[Word; N], b: &[Word; N]) -> Mask;

    /// a ← `numerator` / a mod p, where 0 stays 0. The two are taken as plain numbers, in Montgomery's form too.
    fn divide<M: Modulus<N>, const N: usize>(a: &mut M, numerator: &[Word; N]);

    /// Runs division steps on the low words of f and g. See [`divsteps::run`].
    fn divsteps(zeta: &mut SignedWord, f: Word, g: Word) -> Transition;

    /// Applies a transition to two numbers. See [`divsteps::apply`].
    fn apply_transition(
        t: &Transition,
        pairs: &mut [[SignedWord; 2]],
        modulus: &[SignedWord],
        multiples: [SignedWord; 2],
    );

    /// a + b in a binary field.
    fn poly_add<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P;

    /// a·b in a binary field.
    fn poly_mul<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P;

    /// `poly_mul` for public operands, which may index a table.
    fn poly_mul_vartime<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P;

    /// y ← a·b + y·c in a binary field, with one reduction where that is faster.
    fn poly_mul_add<P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P);

    /// a² in a binary field.
    fn poly_square<'o, P: Polynomial<N>, const N: usize>(op: Op<'o, '_, P>) -> &'o mut P;

    /// Squares `a` in a binary field a public number of times, which may be 0.
    fn poly_square_times<P: Polynomial<N>, const N: usize>(a: &mut P, times: usize);

    /// Copies `from` to `to` if `mask` is true.
    fn assign_if<T: Plain>(mask: Mask, to: &mut T, from: &T);

    /// Exchanges `a` and `b` if `mask` is true.
    fn swap_if<T: Plain>(mask: Mask, a: &mut T, b: &mut T);

    /// Copies the entry at the secret `index`, which is in range, by reading the whole table.
    fn lookup<T: Plain>(out: &mut T, table: &[T], index: Word);
}

/// Implements [`Kernels`] by a table, which has an entry `kernel(operands) { rows }` for each.
///
/// A row is `condition => call`, and the last is `_ => call`. The compiler takes the first row that holds, and builds no
/// other. An entry with no choice is its call alone. The signatures are the trait's, with its names for the types and `N`.
/// Each is forced in line, so that a field operation is one call, to the kernel itself, at every opt-level.
macro_rules! dispatch {
    ($($kernel:ident $(<$type:ident: $bound:ident>)? ($($operand:ident),+) { $($rows:tt)+ })+) => {
        $(dispatch!(@$kernel $($type $bound)? ($($operand)+) dispatch!(@rows $($rows)+));)+
    };
    (@rows _ => $call:expr,) => { $call };
    (@rows $condition:expr => $call:expr, $($rest:tt)+) => {
        if const { $condition } { $call } else { dispatch!(@rows $($rest)+) }
    };
    (@rows $call:expr) => { $call };
    (@fn $body:expr, $($signature:tt)+) => { #[inline(always)] fn $($signature)+ { $body } };
    (@$kernel:ident $type:ident $bound:ident ($op:ident) $body:expr) => {
        dispatch!(@fn $body, $kernel<'o, $type: $bound<N>, const N: usize>($op: Op<'o, '_, $type>) -> &'o mut $type);
    };
    (@sub_twice ($a:ident $b:ident) $body:expr) => {
        dispatch!(@fn $body, sub_twice<M: Modulus<N>, const N: usize>($a: &mut M, $b: &M));
    };
    (@negate_if ($mask:ident $a:ident) $body:expr) => {
        dispatch!(@fn $body, negate_if<M: Modulus<N>, const N: usize>($mask: Mask, $a: &mut M));
    };
    (@three_halves ($out:ident $a:ident) $body:expr) => {
        dispatch!(@fn $body,
            three_halves<'o, M: Modulus<N>, const N: usize>($out: &'o mut core::mem::MaybeUninit<M>, $a: &M) -> &'o mut M);
    };
    (@add_multiple ($op:ident $factor:ident) $body:expr) => {
        dispatch!(@fn $body,
            add_multiple<'o, M: Modulus<N>, const N: usize>($op: Op<'o, '_, M>, $factor: Word) -> &'o mut M);
    };
    (@folded_square_sum ($op:ident $subtract:ident) $body:expr) => {
        dispatch!(@fn $body,
            folded_square_sum<'o, F: Folding<N>, const N: usize>($op: Op<'o, '_, F>, $subtract: bool) -> &'o mut F);
    };
    (@folded_square_either ($mask:ident $a:ident $b:ident) $body:expr) => {
        dispatch!(@fn $body, folded_square_either<F: Folding<N>, const N: usize>($mask: Mask, $a: &mut F, $b: &F));
    };
    (@folded_add_multiple ($op:ident $factor:ident) $body:expr) => {
        dispatch!(@fn $body,
            folded_add_multiple<'o, F: Folding<N>, const N: usize>($op: Op<'o, '_, F>, $factor: Word) -> &'o mut F);
    };
    (@less ($a:ident $b:ident) $body:expr) => {
        dispatch!(@fn $body, less<const N: usize>($a: &[Word; N], $b: &[Word; N]) -> Mask);
    };
    (@divide ($a:ident $numerator:ident) $body:expr) => {
        dispatch!(@fn $body, divide<M: Modulus<N>, const N: usize>($a: &mut M, $numerator: &[Word; N]));
    };
    (@divsteps ($zeta:ident $f:ident $g:ident) $body:expr) => {
        dispatch!(@fn $body, divsteps($zeta: &mut SignedWord, $f: Word, $g: Word) -> Transition);
    };
    (@apply_transition ($t:ident $pairs:ident $p:ident $k:ident) $body:expr) => {
        dispatch!(@fn $body,
            apply_transition($t: &Transition, $pairs: &mut [[SignedWord; 2]], $p: &[SignedWord], $k: [SignedWord; 2]));
    };
    (@poly_mul_add ($y:ident $a:ident $b:ident $c:ident) $body:expr) => {
        dispatch!(@fn $body, poly_mul_add<P: Polynomial<N>, const N: usize>($y: &mut P, $a: &P, $b: &P, $c: &P));
    };
    (@poly_square_times ($a:ident $times:ident) $body:expr) => {
        dispatch!(@fn $body, poly_square_times<P: Polynomial<N>, const N: usize>($a: &mut P, $times: usize));
    };
    (@assign_if ($mask:ident $to:ident $from:ident) $body:expr) => {
        dispatch!(@fn $body, assign_if<T: Plain>($mask: Mask, $to: &mut T, $from: &T));
    };
    (@swap_if ($mask:ident $a:ident $b:ident) $body:expr) => {
        dispatch!(@fn $body, swap_if<T: Plain>($mask: Mask, $a: &mut T, $b: &mut T));
    };
    (@lookup ($out:ident $table:ident $index:ident) $body:expr) => {
        dispatch!(@fn $body, lookup<T: Plain>($out: &mut T, $table: &[T], $index: Word));
    };
}

/// The back end of the core that the crate is built for. Its table is in that core's folder.
#[cfg(not(kernels = "portable"))]
pub struct Backend;
#[cfg(kernels = "portable")]
pub use Portable as Backend;

/// The back end in safe Rust, whose kernels are the twins of every other's.
pub struct Portable;

impl Kernels for Portable {
    const NAME: &'static str = "portable";
    const SUMS_PRODUCTS: bool = choices::LAZY_REDUCTION;

    dispatch! {
        add<M: Modulus>(op) { op.call(prime::add) }
        add_lazy<M: Modulus>(op) { op.call(prime::add_lazy) }
        sub<M: Modulus>(op) { op.call(prime::sub) }
        sub_twice(a, b) { derived::sub_twice::<Self, M, N>(a, b) }
        negate_if(mask, a) { derived::negate_if::<Self, M, N>(mask, a) }
        add_multiple(op, factor) { op.call(|a, b| prime::add_multiple(a, b, factor)) }
        half<M: Modulus>(op) { op.call(|a, _| prime::half(a)) }
        three_halves(out, a) { derived::three_halves::<Self, M, N>(out, a) }
        mul<M: Modulus>(op) { op.call(prime::mul) }
        square<M: Modulus>(op) {
            choices::SMALL_PRIME_KERNELS => Self::mul(op.diagonal()),
            _ => op.call(|a, _| prime::square(a)),
        }

        folded_add<F: Folding>(op) { op.call(folded::add) }
        folded_sub<F: Folding>(op) { op.call(folded::sub) }
        folded_mul<F: Folding>(op) { op.call(folded::mul) }
        folded_square<F: Folding>(op) {
            choices::SMALL_PRIME_KERNELS => Self::folded_mul(op.diagonal()),
            _ => op.call(|a, _| folded::square(a)),
        }
        folded_square_sum(op, subtract) { derived::folded_square_sum::<Self, F, N>(op, subtract) }
        folded_square_either(mask, a, b) { derived::folded_square_either::<Self, F, N>(mask, a, b) }
        folded_add_multiple(op, factor) { op.call(|a, b| folded::add_multiple(a, b, factor)) }

        less(a, b) { uint::less(a, b) }
        divide(a, numerator) { division::divide::<Self, M, N>(a, numerator) }
        divsteps(zeta, f, g) { divsteps::run(zeta, f, g) }
        apply_transition(t, pairs, modulus, multiples) { divsteps::apply(t, pairs, modulus, multiples) }

        poly_add<P: Polynomial>(op) { op.call(binary::add) }
        poly_mul<P: Polynomial>(op) { op.call(binary::mul) }
        poly_mul_vartime<P: Polynomial>(op) { Self::poly_mul(op) }
        poly_mul_add(y, a, b, c) { binary::mul_add(y, a, b, c) }
        poly_square<P: Polynomial>(op) { op.call(|a, _| binary::square(a)) }
        poly_square_times(a, times) { derived::poly_square_times::<Self, P, N>(a, times) }

        assign_if(mask, to, from) { select::assign_if(mask, super::words_mut(to), super::words(from)) }
        swap_if(mask, a, b) { select::swap_if(mask, super::words_mut(a), super::words_mut(b)) }
        lookup(out, table, index) { select::lookup(out, table, index) }
    }
}

/// Kernels that a back end `K` may put together from its others.
pub mod derived {
    use super::{Folding, Kernels, Mask, MaybeUninit, Modulus, Op, Polynomial, choices};
    use crate::arch::{Word, layout::same_words};

    /// [`Kernels::sub_twice`]. It is forced in line as the table's entries are.
    #[inline(always)]
    pub fn sub_twice<K: Kernels, M: Modulus<N>, const N: usize>(a: &mut M, b: &M) {
        K::sub(Op::left(K::sub(Op::left(a, b)), b));
    }

    /// [`Kernels::three_halves`], which is forced in line too.
    #[inline(always)]
    pub fn three_halves<'o, K: Kernels, M: Modulus<N>, const N: usize>(
        out: &'o mut MaybeUninit<M>,
        a: &M,
    ) -> &'o mut M {
        let sum = Op::left(K::half(Op::fresh(out, a, a)), a);
        if const { M::LAZY && choices::LAZY_REDUCTION } { K::add_lazy(sum) } else { K::add(sum) }
    }

    /// [`Kernels::negate_if`]. Its variable would lie under all that the caller does, so it has a frame of its own.
    #[inline(never)]
    pub fn negate_if<K: Kernels, M: Modulus<N>, const N: usize>(mask: Mask, a: &mut M) {
        let slot = &mut MaybeUninit::uninit();
        let negated = K::sub(Op::fresh(slot, same_words(const { &[0 as Word; N] }), a));
        K::assign_if(mask, a, negated);
    }

    /// [`Kernels::folded_square_sum`], in line likewise.
    #[inline(always)]
    pub fn folded_square_sum<'o, K: Kernels, F: Folding<N>, const N: usize>(
        op: Op<'o, '_, F>,
        subtract: bool,
    ) -> &'o mut F {
        K::folded_square(Op::both(if subtract { K::folded_sub(op) } else { K::folded_add(op) }))
    }

    /// [`Kernels::folded_square_either`], in line likewise.
    #[inline(always)]
    pub fn folded_square_either<K: Kernels, F: Folding<N>, const N: usize>(mask: Mask, a: &mut F, b: &F) {
        K::assign_if(mask, a, b);
        K::folded_square(Op::both(a));
    }

    /// [`Kernels::poly_mul_add`], where a reduction is too small a part of a product to be worth sharing.
    #[cfg(any(kernels = "umaal", kernels = "thumb1", kernels = "rv32"))]
    #[inline(never)]
    pub fn poly_mul_add<K: Kernels, P: Polynomial<N>, const N: usize>(y: &mut P, a: &P, b: &P, c: &P) {
        let mut first = MaybeUninit::uninit();
        let first = K::poly_mul(Op::fresh(&mut first, a, b));
        K::poly_add(Op::left(K::poly_mul(Op::left(y, c)), first));
    }

    /// [`Kernels::poly_square_times`].
    #[inline]
    pub fn poly_square_times<K: Kernels, P: Polynomial<N>, const N: usize>(a: &mut P, times: usize) {
        for _ in 0..times {
            K::poly_square(Op::both(a));
        }
    }
}

impl<K: Kernels + ?Sized> division::Steps for K {
    #[inline]
    fn run(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
        K::divsteps(zeta, f, g)
    }

    #[inline]
    fn apply(t: &Transition, pairs: &mut [[SignedWord; 2]], modulus: &[SignedWord], multiples: [SignedWord; 2]) {
        K::apply_transition(t, pairs, modulus, multiples);
    }
}
