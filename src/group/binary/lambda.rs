//! λ-coordinates, with x = X/Z and λ = x + y/x = L/Z (Oliveira, López, Aranha and Rodríguez-Henríquez, "Lambda
//! coordinates for binary elliptic curves"). They cannot hold the point with x = 0, but that has order 2.

use crate::arch::{Kernels, Native, Storage, assign, choices, plain_struct};
use crate::consteval::{Built, Tabulated};
use crate::field::arithmetic::{Arithmetic, Integer};
use crate::field::formula::formula;
use crate::group::incomplete::{Affine, IncompleteLaw, Projective};
use crate::group::law::{Coordinates, TableEntry};
use crate::group::parameters::Parameters;
use core::marker::PhantomData;

plain_struct! {
    /// (x, λ).
    pub struct LambdaEntry[C: Parameters] for [C] {
        /// x.
        pub x: C::Field,
        /// λ.
        pub l: C::Field,
    }
}

/// (X, L, Z).
pub type LambdaPoint<C> = Projective<C, LambdaEntry<C>>;

impl<C: Parameters> TableEntry for LambdaEntry<C> {
    fn in_flash<T: Tabulated, const POINTS: usize, const BLOCKS: usize>() -> &'static [[Self; POINTS]; BLOCKS] {
        Integer::<C::Field>::table::<_, Built<T>, 2, POINTS, BLOCKS>()
    }
}

impl<C: Parameters> Affine<C::Field> for LambdaEntry<C> {
    fn pair(&self) -> (&C::Field, &C::Field) {
        (&self.x, &self.l)
    }

    fn pair_mut(&mut self) -> (&mut C::Field, &mut C::Field) {
        (&mut self.x, &mut self.l)
    }
}

/// The group of the curve `C` in λ-coordinates. With `VARTIME`, its products are by the comb, for public points only.
pub struct Lambda<C, const VARTIME: bool = false>(PhantomData<C>);

impl<C: Parameters, const VARTIME: bool> Lambda<C, VARTIME> {
    /// Ends an addition from T = X₂Z₁, A = L₁Z₂ + L₂Z₁ and X₁Z₂, which stands in X: 6M + 2S, and 1M if there is a Z₂.
    ///
    /// For equal points A = B = 0, and so X = Z = 0.
    #[inline(always)] // A call would add 48 bytes to K-163's stack.
    fn add_from_differences(p: &mut LambdaPoint<C>, t: &mut C::Field, a: &C::Field, z2: Option<&C::Field>) {
        let Projective { numerators: LambdaEntry { x, l }, z } = p;
        formula! {
            vartime if VARTIME;
            let b = x + t;
            b ^= 2;     // B = (X₁Z₂ + X₂Z₁)²
            t *= a;     // AX₂Z₁
            x *= a;     // AX₁Z₂
            x *= t;     // X' = AX₁Z₂ · AX₂Z₁
            t += b;
            t ^= 2;     // (AX₂Z₁ + B)²
            b *= a;     // AB
        }
        if let Some(z2) = z2 {
            formula!(vartime if VARTIME; b *= z2;);
        }
        formula! {
            vartime if VARTIME;
            l += z;
            l *= b;     // ABZ₂(L₁ + Z₁)
            l += t;     // L' = (AX₂Z₁ + B)² + ABZ₂(L₁ + Z₁)
            z *= b;     // Z' = ABZ₂Z₁
        }
    }
}

impl<C: Parameters, const VARTIME: bool> IncompleteLaw for Lambda<C, VARTIME> {
    type Base = C;
    type Affine = LambdaEntry<C>;
    type Vartime = Lambda<C, { Native::COMB_IS_FASTER && choices::PUBLIC_FORMULAS }>;

    #[inline]
    fn set_coordinates(p: &mut LambdaPoint<C>, Coordinates { x, y }: &Coordinates<C>) {
        let Projective { numerators: LambdaEntry { x: xx, l }, z } = p;
        formula! {
            xx = x ^ 2; // X = x²
            l = xx + y; // L = x² + y, over Z = x
        }
        assign(z, x);
    }

    #[inline]
    fn entry_coordinates(LambdaEntry { x, l }: &LambdaEntry<C>) -> Coordinates<C> {
        formula! {
            let y = l + x;
            y *= x;     // y = x(λ + x)
        }
        Coordinates { x: *x, y: *y }
    }

    #[inline]
    fn scale(LambdaEntry { x, l }: &mut LambdaEntry<C>, factor: &C::Field) {
        formula! {
            vartime if VARTIME;
            x *= factor;
            l *= factor;
        }
    }

    /// −(x, λ) = (x, λ + 1).
    fn negate_y(_x: &C::Field, l: &mut C::Field, z: &C::Field) {
        formula!(l += z;);
    }

    /// 4M + 4S, and 1M unless a is 0 or 1.
    #[inline(never)]
    fn double(Projective { numerators: LambdaEntry { x, l }, z }: &mut LambdaPoint<C>) {
        formula! {
            vartime if VARTIME;
            let t = l * z;
            x *= z;     // XZ
            l ^= 2;
            z ^= 2;     // Z²
            l += t;     // L² + LZ
        }
        if const { C::DOMAIN.a.bits() == 1 } {
            formula!(l += z;);
        } else if const { C::DOMAIN.a.bits() > 1 } {
            let a = &C::A;
            formula! {
                vartime if VARTIME;
                let az = a * z;
                l += az;
            }
        }
        formula! {
            vartime if VARTIME;
            t *= l;     // TLZ, for T = L² + LZ + aZ²
            z *= l;     // Z' = TZ²
            x ^= 2;     // (XZ)²
            t += x;
            x = l ^ 2;  // X' = T²
            t += z;
            l = t + x;  // L' = (XZ)² + X' + Z' + TLZ
        }
    }

    /// 8M + 2S.
    #[inline(never)]
    fn add_mixed(p: &mut LambdaPoint<C>, LambdaEntry { x: x2, l: l2 }: &LambdaEntry<C>) {
        let (l, z) = (&p.numerators.l, &p.z);
        formula! {
            vartime if VARTIME;
            let t = x2 * z; // T = x₂Z₁
            let a = l2 * z;
            a += l;         // A = L₁ + λ₂Z₁
        }
        Self::add_from_differences(p, t, a, None);
    }

    /// 11M + 2S.
    #[inline(never)]
    fn add(p: &mut LambdaPoint<C>, q: &LambdaPoint<C>) {
        let Projective { numerators: LambdaEntry { x, l }, z } = p;
        let Projective { numerators: LambdaEntry { x: x2, l: l2 }, z: z2 } = q;
        formula! {
            vartime if VARTIME;
            let t = l * z2;
            let a = l2 * z;
            a += t;         // A = L₁Z₂ + L₂Z₁
            t = x2 * z;     // T = X₂Z₁
            x *= z2;        // X₁Z₂
        }
        Self::add_from_differences(p, t, a, Some(z2));
    }
}
