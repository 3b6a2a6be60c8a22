//! Extended coordinates, with x = X/Z, y = Y/Z and xy = T/Z (Hisil, Wong, Carter and Dawson, "Twisted Edwards curves
//! revisited", sections 3.1 and 3.3).
//!
//! Every formula ends with T = EH, which only an addition reads. So a point keeps the two factors, and a doubling never
//! pays for their product (Hamburg, "Fast and compact elliptic-curve cryptography").

use crate::arch::{Kernels, Mask, Native, Storage, assign, plain_struct, wipe, zeroed};
use crate::consteval::{Built, Tabulated};
use crate::field::arithmetic::{Arithmetic, Integer};
use crate::field::formula::formula;
use crate::group::law::{Coordinates, Group, TableEntry};
use crate::group::parameters::Parameters;
use core::marker::PhantomData;

plain_struct! {
    /// (X, Y, Z), and the factors of T. The identity is (0, Z, Z).
    pub struct ExtendedPoint[C: Parameters] for [C] {
        pub(super) x: C::Field,
        pub(super) y: C::Field,
        pub(super) z: C::Field,
        pub(super) e: C::Field,
        pub(super) h: C::Field,
    }
}

plain_struct! {
    /// What an addition needs of its second point. Halving the first two saves doubling Z.
    pub struct ExtendedEntry[C: Parameters] for [C] {
        /// (y + x)/2.
        sum: C::Field,
        /// (y − x)/2.
        difference: C::Field,
        /// dxy.
        product: C::Field,
    }
}

impl<C: Parameters> TableEntry for ExtendedEntry<C> {
    fn in_flash<T: Tabulated, const POINTS: usize, const BLOCKS: usize>() -> &'static [[Self; POINTS]; BLOCKS] {
        Integer::<C::Field>::table::<_, Built<T>, 3, POINTS, BLOCKS>()
    }
}

impl<C: Parameters> ExtendedPoint<C> {
    /// Sets Z = 1 and T = XY, once X and Y hold the affine x and y.
    #[inline(never)]
    fn complete_affine(&mut self) {
        assign(&mut self.z, &C::Field::ONE);
        assign(&mut self.e, &self.x);
        assign(&mut self.h, &self.y);
    }

    /// Ends either formula from E and H, with G in the place of Y and F in that of Z: 3M.
    #[inline(always)] // At z, it would stay as one more call in each doubling and addition.
    fn multiply_out(&mut self) {
        let Self { x, y, z, e, h } = self;
        formula! {
            x = e * z;          // X' = EF
            z *= y;             // Z' = FG
            y *= h;             // Y' = GH
        }
    }

    /// P ← 2P: 3M + 4S, and 1M unless a = ±1. Negating the paper's F and H, or its E and G, leaves the point as it is.
    #[inline(always)] // Its one caller is a loop, which then saves its registers once.
    fn double(&mut self) {
        let Self { x, y, z, e, h } = self;
        formula! {
            e = (x + y) ^ 2;
            x ^= 2;
            y ^= 2;
            z ^= 2;
        }
        if const { C::DOMAIN.a_is(-1) } {
            formula! {
                h = y + x;      // −H = Y² + X²
                y = x - _;      // −G = X² − Y²
                e = h - _;      // −E = −2XY
                z = y + 2 * _;  // −F = 2Z² − G
            }
        } else {
            if const { !C::DOMAIN.a_is(1) } {
                let a = &C::A;
                formula! {
                    e -= x;
                    x *= a;
                    e += x;
                }
            }
            formula! {
                h = y - x;      // −H = Y² − aX²
                y += x;         // G = Y² + aX²
                e -= y;         // E = 2XY
                z *= 2;
                z -= y;         // −F = 2Z² − G
            }
        }
        self.multiply_out();
    }

    /// P ← P + Q, or P − Q if the public `negative` is true: 7M for a = −1, 8M for a = 1, and otherwise 9M.
    ///
    /// The paper's formula for a = −1 has B + A = Y₁y₂ + X₁x₂, where any other a needs H = Y₁y₂ − aX₁x₂. Taking half of the
    /// excess from each of A and B corrects H and leaves E = B − A as it is, so one kind of entry serves every a.
    #[inline(never)]
    fn add_entry(&mut self, q: &ExtendedEntry<C>, negative: bool) {
        let (Self { x, y, z, e, h }, product) = (&mut *self, &q.product);
        let (sum, difference) = if negative { (&q.difference, &q.sum) } else { (&q.sum, &q.difference) };
        formula! {
            e *= h;             // T₁
            h = y + x;
            y -= x;
            h *= sum;           // B = (Y₁ + X₁)(y₂ + x₂)/2
            y *= difference;    // A = (Y₁ − X₁)(y₂ − x₂)/2
        }
        if const { !C::DOMAIN.a_is(-1) } {
            formula! {
                let x2 = sum - difference;
                x *= x2;        // X₁x₂
            }
            if const { !C::DOMAIN.a_is(1) } {
                let factor = &const {
                    let f = C::DOMAIN.field;
                    f.constant::<C::Field>(&f.half(&f.add(&C::DOMAIN.a, &f.one)))
                };
                formula!(x *= factor;);
            }
            formula! {
                h -= x;         // B − X₁x₂(a + 1)/2
                y -= x;         // A − X₁x₂(a + 1)/2
            }
        }
        formula! {
            x = e * product;    // C = T₁·dx₂y₂
            e = h - y;          // E = B − A
            h += y;             // H = B + A
        }
        // G = Z₁ + C and F = Z₁ − C, where −Q has −C.
        if negative {
            formula! {
                y = z - x;
                z += x;
            }
        } else {
            formula! {
                y = z + x;
                z -= x;
            }
        }
        self.multiply_out();
    }

    /// The same for an entry that has yet to be divided by its `denominator`. That takes 1M more, to multiply Z₁ by it.
    #[inline(always)]
    fn add_fraction(&mut self, q: &ExtendedEntry<C>, denominator: Option<&C::Field>, negative: bool) {
        if let (z, Some(denominator)) = (&mut self.z, denominator) {
            formula!(z *= denominator;);
        }
        self.add_entry(q, negative);
    }
}

/// The group of the curve `C` in extended coordinates. All of its additions are complete.
pub struct Extended<C>(PhantomData<C>);

impl<C: Parameters> Group for Extended<C> {
    type Curve = C;
    type Point = ExtendedPoint<C>;
    type Entry = ExtendedEntry<C>;
    type Public = Self;

    const ADDS_FRACTIONS: bool = true;

    #[inline]
    fn set_identity(p: &mut Self::Point) {
        wipe(&mut p.x);
        assign(&mut p.y, &C::Field::ONE);
        p.complete_affine();
    }

    #[inline]
    fn set_coordinates(p: &mut Self::Point, q: &Coordinates<C>) {
        assign(&mut p.x, &q.x);
        assign(&mut p.y, &q.y);
        p.complete_affine();
    }

    #[inline]
    fn load(p: &mut Self::Point, ExtendedEntry { sum, difference, .. }: &Self::Entry) {
        let (x, y) = (&mut p.x, &mut p.y);
        formula! {
            x = sum - difference;
            y = sum + difference;
        }
        p.complete_affine();
    }

    #[inline]
    fn is_identity(ExtendedPoint { x, y, z, .. }: &Self::Point) -> Mask {
        formula!(let gap = y - z;);
        x.is_zero() & gap.is_zero()
    }

    /// 2M.
    #[inline(never)]
    fn write_fraction(
        entry: &mut Self::Entry,
        denominator: &mut C::Field,
        ExtendedPoint { x, y, z, e, h }: &Self::Point,
    ) {
        let (ExtendedEntry { sum, difference, product }, d) = (entry, &C::B);
        formula! {
            sum = y + x;
            difference = y - x;
            product = e * h;
            product *= d;
            product *= 2;       // 2dT
            denominator = z + z;
        }
    }

    /// 3M.
    #[inline]
    fn divide(ExtendedEntry { sum, difference, product }: &mut Self::Entry, inverse: &C::Field) {
        formula! {
            sum *= inverse;
            difference *= inverse;
            product *= inverse;
        }
    }

    /// 4M. One factor of T takes the whole of its scaling.
    #[inline]
    fn rescale(ExtendedPoint { x, y, z, e, .. }: &mut Self::Point, factor: &C::Field) {
        for coordinate in [x, y, z, e] {
            formula!(coordinate *= factor;);
        }
    }

    #[inline]
    fn normalise(p: &mut Self::Point) {
        let ExtendedPoint { x, y, z, .. } = p;
        z.invert_in_place();
        formula! {
            x *= z;
            y *= z;
        }
        p.complete_affine();
    }

    fn x(p: &Self::Point) -> &C::Field {
        &p.x
    }

    fn coordinates(p: &Self::Point) -> Coordinates<C> {
        Coordinates { x: p.x, y: p.y }
    }

    #[inline]
    fn negate(p: &mut Self::Point) {
        p.x.negate();
        p.e.negate();
    }

    fn negate_entry_if(q: &mut Self::Entry, mask: Mask) {
        Native::swap_if(mask, &mut q.sum, &mut q.difference);
        q.product.negate_if(mask);
    }

    fn double(p: &mut Self::Point) {
        Self::double_times(p, 1);
    }

    #[inline(never)]
    fn double_times(p: &mut Self::Point, times: usize) {
        for _ in 0..times {
            p.double();
        }
    }

    fn add_mixed(p: &mut Self::Point, q: &mut Self::Entry) {
        p.add_entry(q, false);
    }

    /// 3M more than the mixed addition.
    #[inline(never)]
    fn add(p: &mut Self::Point, q: &Self::Point) {
        let (entry, denominator) = (&mut zeroed(), &mut zeroed::<C::Field>());
        Self::write_fraction(entry, denominator, q);
        p.add_fraction(entry, Some(denominator), false);
    }

    fn add_mixed_complete(p: &mut Self::Point, q: &Self::Entry) {
        p.add_entry(q, false);
    }

    fn add_complete(p: &mut Self::Point, q: &Self::Point) {
        Self::add(p, q);
    }

    fn add_mixed_vartime(p: &mut Self::Point, q: &mut Self::Entry, negative: bool) {
        p.add_entry(q, negative);
    }

    fn add_fraction_vartime(p: &mut Self::Point, q: &Self::Entry, denominator: Option<&C::Field>, negative: bool) {
        p.add_fraction(q, denominator, negative);
    }
}
