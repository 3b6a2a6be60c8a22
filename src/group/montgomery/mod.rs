//! Montgomery curves y² = x³ + Ax² + x, on x alone (Montgomery, "Speeding the Pollard and elliptic curve methods of
//! factorization", section 10.3.1). Every x is that of a point on the curve or on its twist, and the formulas serve both.

use super::x_only::{Fraction, XOnly};
use crate::arch::Mask;
use crate::field::arithmetic::{Arithmetic, SmallFactor};
use crate::field::formula::formula;
use core::marker::PhantomData;

/// The parameters of a Montgomery curve.
pub trait MontgomeryCurve: 'static {
    /// An element of the base field.
    type Field: Arithmetic;
    /// The coefficient A, which is 2 modulo 4.
    const A: u64;
    /// The x of the generator.
    const GENERATOR_X: u64;
}

/// The ladder's formulas on the curve `C`.
pub struct Differential<C>(PhantomData<C>);

impl<C: MontgomeryCurve> SmallFactor for Differential<C> {
    const FACTOR: u64 = {
        assert!(C::A % 4 == 2 && C::A > 2, "a Montgomery curve's A is 2 modulo 4, and above 2");
        (C::A - 2) / 4
    };
}

impl<C: MontgomeryCurve> XOnly<C::Field> for Differential<C> {
    #[inline]
    fn ladder_step(r0: &mut Fraction<C::Field>, r1: &mut Fraction<C::Field>, x: &C::Field) {
        Self::swap_and_step(Mask::NO, r0, r1, x);
    }

    /// 5M + 4S and a small multiple, with the names of RFC 7748, section 5. The sum is the same whichever point comes first, so
    /// nothing is swapped: the doubling selects its operands.
    #[inline(always)] // It has one caller, whose loop then keeps the addresses.
    fn swap_and_step(swap: Mask, r0: &mut Fraction<C::Field>, r1: &mut Fraction<C::Field>, x: &C::Field) {
        let (Fraction { x: x0, z: z0 }, Fraction { x: x1, z: z1 }) = (r0, r1);
        formula! {
            let a = x0 + z0;    // A
            z0 = x0 - _;        // B
            x0 = x1 + z1;       // C
            z1 = x1 - _;        // D
            x1 = z1 * a;        // DA
        }
        a.square_either(swap, x0); // AA
        formula!(x0 *= z0;); // CB
        z0.square_either(swap, z1); // BB
        formula! {
            z1 = (x1 - x0) ^ 2;
            x1 = (_ + x0) ^ 2;  // the sum's X = (DA + CB)²
            x0 = a * z0;        // the double's X = AA·BB
            z0 = a - _;         // E = AA − BB
        }
        a.add_multiple::<Self>(z0);
        formula! {
            z1 *= x;            // the sum's Z = x(DA − CB)²
            z0 *= a;            // the double's Z = E(AA + E(A − 2)/4)
        }
    }
}
