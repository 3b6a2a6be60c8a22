//! The equation y² = x³ + ax + b, and SEC 1's compression by the parity of y.

use super::{Jacobian, JacobianPoint};
use crate::Error;
use crate::arch::{Constant, Op, Storage, Stored, Word, uint};
use crate::field::arithmetic::{Arithmetic, Integer};
use crate::field::formula::formula;
use crate::group::equation::Equation;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;
use core::marker::PhantomData;
use core::mem::MaybeUninit;

/// Names the coefficient b, or else a.
struct Coefficient<C, const IS_B: bool>(PhantomData<C>);

impl<C: Parameters, const IS_B: bool> Constant<Integer<C::Field>> for Coefficient<C, IS_B> {
    const VALUE: Integer<C::Field> = C::DOMAIN.field.constant(if IS_B { &C::DOMAIN.b } else { &C::DOMAIN.a });
}

/// That coefficient where it lies in flash. `&C::B` would be a copy on the stack.
#[inline(always)]
fn coefficient<C: Parameters, const IS_B: bool>() -> &'static C::Field {
    Stored::from_stored(Storage::constant::<Coefficient<C, IS_B>>())
}

/// x³ + ax + b, in a new variable.
#[inline(never)]
fn cubic<'o, C: Parameters>(slot: &'o mut MaybeUninit<C::Field>, x: &C::Field) -> &'o mut C::Field {
    let (t, a, b) = (Arithmetic::op_square(Op::fresh(slot, x, x)), coefficient::<C, false>(), coefficient::<C, true>());
    formula! {
        t += a;     // x² + a
        t *= x;     // x³ + ax
        t += b;
    }
    t
}

impl<C: Parameters> Equation for Jacobian<C> {
    #[inline]
    fn contains(Coordinates { x, y }: &Coordinates<C>) -> bool {
        formula!(let yy = y ^ 2;);
        uint::equal(yy, cubic::<C>(&mut MaybeUninit::uninit(), x)).declassify()
    }

    #[inline]
    fn y_bit(p: &Coordinates<C>) -> Word {
        p.y.parity()
    }

    #[inline]
    fn solve_for_y(Coordinates { x, y }: &mut Coordinates<C>, y_bit: Word) -> Result<(), Error> {
        if !y.set_root(cubic::<C>(&mut MaybeUninit::uninit(), x)) {
            return Err(Error::NoCompressedForm);
        }
        if y.parity() != y_bit {
            y.negate();
        }
        Ok(())
    }

    #[inline]
    fn has_x(p: &JacobianPoint<C>, x: &C::Field) -> bool {
        let z = &p.z;
        formula! {
            let t = z ^ 2;
            t *= x;
        }
        uint::equal(t, &p.numerators.x).is_true_vartime()
    }
}
