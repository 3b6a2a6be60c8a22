//! Koblitz curves, where the Frobenius map τ(x, y) = (x², y²) takes the place of doubling (Solinas, "Efficient
//! arithmetic on Koblitz curves").

use super::{Digits, Radix};
use crate::arch::Word;
use crate::consteval::{RadixKind, TauDigits, TauLink};
use crate::group::law::{Endomorphisms, FieldOf, Group};
use crate::group::parameters::{Parameters, Uint};
use crate::mul::recode::sparse::Sparse;
use crate::mul::recode::split::Halves;
use crate::mul::recode::tau::{self, Alphabet};
use crate::mul::table::{Count, Size, Table};
use core::marker::PhantomData;

/// Powers of τ, with the elements αᵤ as digits.
pub struct Frobenius<G>(PhantomData<G>);

/// The digits for a table of the size `S`.
struct TauConstants<G, S>(PhantomData<(G, S)>);

impl<G: Group, S: Size> TauConstants<G, S> {
    const DIGITS: TauDigits = TauDigits::new(G::Curve::DOMAIN, Table::<G, S>::LOG);
    const TAU: Word = Self::DIGITS.tau as Word;
    const VALUES: S::Array<[Word; 2]> = Self::DIGITS.values();
    const CHAIN: S::Array<TauLink> = Self::DIGITS.chain_as();
}

impl<G: Endomorphisms> Radix for Frobenius<G> {
    const KIND: RadixKind = RadixKind::Tau;
    type Group = G;
    type PartCount = Count<1>;
    type Bits = Halves<G::Curve>;
    type Denominators<S: Size> = S::Array<FieldOf<G>>;

    fn shift(p: &mut G::Point, times: usize) {
        G::frobenius(p, times);
    }

    /// One addition per entry. None is exceptional, because every element on the way has a norm below n.
    #[inline(never)]
    fn fill<S: Size>(table: &mut Table<G, S>, p: &mut G::Point) {
        table.set(0, p);
        let chain = TauConstants::<G, S>::CHAIN;
        for link in chain.as_ref().iter().take((1 << Table::<G, S>::LOG) - 1) {
            let Some((entry, denominator)) = table.get(link.from as usize) else { return };
            let (mut point, mut addend) = (G::from_fraction(entry, denominator), *p);
            Self::shift(&mut point, link.shift as usize);
            for (term, negate) in [(&mut point, link.negate_earlier), (&mut addend, link.negate_one)] {
                if negate != 0 {
                    G::negate(term);
                }
            }
            G::add(&mut point, &addend);
            table.set(link.index as usize, &point);
        }
    }

    fn divide<S: Size>(table: &mut Table<G, S>, _p: &mut G::Point) {
        table.divide(1 << Table::<G, S>::LOG);
    }

    fn regular<S: Size>([signs]: &mut [Self::Bits; 1], k: &Uint<G::Curve>) {
        let values = TauConstants::<G, S>::VALUES;
        let alphabet = Alphabet { tau: TauConstants::<G, S>::TAU, values: values.as_ref() };
        tau::regular::<G::Curve>(signs, k, &alphabet, Digits::<Self, S>::WINDOWS);
    }

    fn sparse_vartime<S: Size>([digits]: &mut [Sparse<Self::Bits>; 1], k: &Uint<G::Curve>) {
        let values = TauConstants::<G, S>::VALUES;
        let alphabet = Alphabet { tau: TauConstants::<G, S>::TAU, values: values.as_ref() };
        *digits = tau::wtnaf_vartime::<G::Curve>(k, &alphabet, Digits::<Self, S>::SPARSE_WIDTH);
    }
}
