//! Scalars and points that reach the methods' exceptions.

use super::input::Input;
use crate::model::{self, BigUint, Point, parameter, power_of_two};
use curvesmith::__private::Parameters;
use curvesmith::__private::consteval::{Domain, FamilyKind, Lattice};
use curvesmith::Curve;
use num_bigint::BigInt;
use num_integer::Integer;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Deref;
use std::rc::Rc;

/// The model of a curve, with what is worth keeping from one input to the next.
pub struct Group {
    curve: model::Curve,
    /// The crate's own form of the parameters.
    pub domain: &'static Domain,
    /// The lattice that splits a scalar, if there is an endomorphism.
    lattice: Option<Lattice>,
    /// The scalar that the curve's endomorphism multiplies by, or 2 if it has none.
    pub theta: BigUint,
    /// The multiples of G by those scalars that have only one byte that is not zero.
    multiples: RefCell<HashMap<BigUint, Point>>,
}

impl Deref for Group {
    type Target = model::Curve;

    fn deref(&self) -> &model::Curve {
        &self.curve
    }
}

impl Group {
    /// That of `C`.
    pub fn of<C: Curve>() -> Rc<Self> {
        Self::named(C::NAME, C::DOMAIN, model::Curve::of::<C>)
    }

    fn named(name: &'static str, domain: &'static Domain, curve: fn() -> model::Curve) -> Rc<Self> {
        thread_local!(static KNOWN: RefCell<HashMap<&'static str, Rc<Group>>> = RefCell::default());
        let new = || {
            let lattice = matches!(domain.family, FamilyKind::Glv | FamilyKind::Koblitz).then(|| Lattice::new(domain));
            Rc::new(Self { curve: curve(), domain, lattice, theta: eigenvalue(domain), multiples: RefCell::default() })
        };
        KNOWN.with_borrow_mut(|known| known.entry(name).or_insert_with(new).clone())
    }

    /// k·G, with one affine addition per byte of k.
    pub fn multiple(&self, k: &BigUint) -> Point {
        let bytes = (k % &self.n).to_bytes_le().into_iter().enumerate();
        bytes.fold(None, |sum, (i, byte)| self.add(&sum, &self.remembered(BigUint::from(byte) << (8 * i))))
    }

    fn remembered(&self, k: BigUint) -> Point {
        let zeros = k.trailing_zeros()?;
        if let Some(known) = self.multiples.borrow().get(&k) {
            return known.clone();
        }
        let part = if k.count_ones() == 1 { &k >> 1u8 } else { power_of_two(zeros) };
        let multiple = match k.bits() {
            1 => self.g.clone(),
            _ => self.add(&self.remembered(&k - &part), &self.remembered(part)),
        };
        self.multiples.borrow_mut().insert(k, multiple.clone());
        multiple
    }

    /// A scalar that is itself on a boundary, or whose halves, windows or comb columns are.
    pub fn scalar(&self, input: &mut Input) -> BigUint {
        let (n, bits) = (&self.n, self.n.bits() as usize);
        let signed = |input: &mut Input, k: BigUint| if input.flag() { n - k % n } else { k };
        let k = match input.below(8) {
            0 => {
                let bound = power_of_two(input.pick(&[2, 5, 9, bits / 2 - 1, bits / 2, bits / 2 + 1]) as u64);
                let [low, high] = [(); 2].map(|()| input.residue(&bound));
                signed(input, low) + signed(input, high) * &self.theta
            }
            // An addition is exceptional where the scalar is about twice the table entry that is added.
            1 => {
                let (spacing, first) = (1 + input.below(bits / 2), input.below(3));
                let teeth = (0..bits.div_ceil(spacing)).skip(input.below(20)).take(1 + input.below(10));
                teeth.map(|tooth| signed(input, power_of_two((first + tooth * spacing) as u64))).sum()
            }
            2 => {
                let (digit, place) = (input.below(1 << 10), input.below(bits + 10));
                signed(input, self.theta.modpow(&place.into(), n) * digit) + input.below(3)
            }
            3 | 4 if self.lattice.is_some() => self.rounding_tie(input),
            _ => input.residue(n),
        };
        k % n
    }

    /// A scalar near the middle of a side or of a cell of the lattice, where the halves are longest.
    fn rounding_tie(&self, input: &mut Input) -> BigUint {
        let mut k = BigInt::from(input.below(5) as i64 - 2);
        for vector in self.lattice.iter().flat_map(|lattice| lattice.basis) {
            let share = input.pick(&[1, -1, 1, -1, 0]) * (512 + input.pick(&[0, 1, -1]) * input.below(33) as i64);
            let [x, y] = vector.map(|big| BigInt::from_signed_bytes_le(&big.0.map(u64::to_le_bytes).concat()) * share);
            k += (x >> 10u8) + (y >> 10u8) * BigInt::from(self.theta.clone());
        }
        k.mod_floor(&self.n.clone().into()).into_parts().1
    }

    /// A scalar that is not 0.
    pub fn secret(&self, input: &mut Input) -> BigUint {
        self.scalar(input).max(1u8.into())
    }

    /// A point of the curve whose x is on a boundary, if that x has any. It may be outside the subgroup.
    pub fn lifted(&self, input: &mut Input) -> Point {
        let p = self.lift(&input.element(&self.field));
        if input.flag() { self.neg(&p) } else { p }
    }

    /// A point of order n, with its x on a boundary or else with its logarithm on one.
    pub fn public(&self, input: &mut Input) -> Point {
        let lifted = if input.below(4) == 3 { self.lifted(input) } else { None };
        let in_subgroup = self.h == 1u8.into() || self.is_public_key(&lifted);
        lifted.filter(|_| in_subgroup).or_else(|| self.multiple(&self.secret(input)))
    }
}

/// GLV's λ, or the root of τ² − μτ + 2 modulo n that has τ^m = 1.
fn eigenvalue(domain: &Domain) -> BigUint {
    match domain.family {
        FamilyKind::Glv => parameter(&domain.lambda),
        FamilyKind::Koblitz => {
            let f = model::Field::new(&domain.order);
            let (root, one) = (f.sqrt(&(&f.p - 7u8)).expect("−7 is a square modulo n"), BigUint::from(1u8));
            let mu = if domain.a.is_zero() { f.neg(&one) } else { one.clone() };
            let mut roots = [f.add(&mu, &root), f.sub(&mu, &root)].into_iter().map(|twice| f.div(&twice, &2u8.into()));
            roots.find(|tau| f.pow(tau, &domain.field.degree.into()) == one).expect("τ^m is the identity map")
        }
        FamilyKind::Weierstrass | FamilyKind::Binary | FamilyKind::Edwards => 2u8.into(),
    }
}
