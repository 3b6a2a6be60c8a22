//! Ristretto (RFC 9496, section 4), which makes a group of prime order of a curve with a = −1, h = 8 and p ≡ 5 mod 8.
//!
//! An element is any of four points that differ by one of order 2 or 4. So the curve's own law and methods serve the group,
//! and only the identity, the encoding and the map are its own. The RFC calls an odd element of the field negative.

use super::Extended;
use super::extended::ExtendedPoint;
use crate::Error;
use crate::arch::{Mask, words, words_mut, zeroed};
use crate::consteval::Big;
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::field::root::{inverse_square_root, square_root_of_ratio};
use crate::group::law::{Coordinates, Group};
use crate::group::little_endian;
use crate::group::parameters::Parameters;
use core::marker::PhantomData;

/// The operations of section 4.3 on the curve `C`, with the constants of section 4.1.
pub struct Ristretto<C>(PhantomData<C>);

impl<C: Parameters> Ristretto<C> {
    /// √−1, the even root.
    const SQRT_M1: C::Field = Self::root(&C::DOMAIN.field.small(-1), false);
    /// √(ad − 1), the odd root.
    const SQRT_AD_MINUS_ONE: C::Field = Self::root(&C::DOMAIN.field.sub(&C::DOMAIN.a, &C::DOMAIN.b), true);
    /// 1/√(a − d).
    const INVSQRT_A_MINUS_D: C::Field =
        Self::root(&C::DOMAIN.field.invert(&C::DOMAIN.field.sub(&C::DOMAIN.a, &C::DOMAIN.b)), false);

    /// The curves that suit Ristretto have these roots. Other Edwards curves are no public groups, and may lack them.
    const fn root(square: &Big, odd: bool) -> C::Field {
        let field = C::DOMAIN.field;
        match field.sqrt(square) {
            Some(root) => field.constant(&field.with_parity(&root, odd)),
            None => zeroed(),
        }
    }

    /// Whether the point's order divides 4.
    pub fn is_identity(p: &ExtendedPoint<C>) -> Mask {
        p.x.is_zero() | p.y.is_zero()
    }

    /// Section 4.3.1.
    pub fn decode(bytes: &[u8]) -> Result<ExtendedPoint<C>, Error> {
        let (s, inverse_root, mut point) = (&mut zeroed::<C::Field>(), &mut zeroed(), zeroed::<Coordinates<C>>());
        little_endian::read(words_mut(s), bytes);
        // Both verdicts are public, because the caller gets them.
        if !(s.convert_from_integer() & !is_negative(s)).declassify() {
            return Err(Error::NonCanonicalPoint);
        }
        let (Coordinates { x, y }, one, d) = (&mut point, &C::Field::ONE, &C::B);
        formula! {
            let u2 = s ^ 2;
            y = one - u2;           // u₁ = 1 − s²
            u2 += one;              // u₂ = 1 + s²
            let t = u2 ^ 2;
            let v = y ^ 2;
            v *= d;
            v += t;
        }
        v.negate(); // v = −du₁² − u₂²
        formula!(t *= v;);
        let was_square = square_root_of_ratio(inverse_root, one, t);
        formula! {
            u2 *= inverse_root;     // The inverse of x's denominator.
            x = s * u2;
            x *= 2;
            y *= inverse_root;
            y *= u2;
            y *= v;
        }
        x.negate_if(is_negative(x));
        formula!(t = x * y;);
        let valid = was_square & !is_negative(t) & !y.is_zero();
        if valid.declassify() { Ok(Extended::<C>::from_coordinates(&point)) } else { Err(Error::NotOnCurve) }
    }

    /// Section 4.3.2.
    pub fn encode(p: &ExtendedPoint<C>, bytes: &mut [u8]) {
        let ExtendedPoint { x, y, z, e, h } = &mut { *p };
        let (inverse_root, i, rotation) = (&mut zeroed::<C::Field>(), &Self::SQRT_M1, &Self::INVSQRT_A_MINUS_D);
        formula! {
            e *= h;                 // T
            h = z + y;
            let u1 = z - y;
            u1 *= h;                // u₁ = Z² − Y²
            let u2 = x * y;         // u₂ = XY
            h = u2 ^ 2;
            h *= u1;
        }
        // That is a square, or 0 for the identity.
        inverse_square_root(inverse_root, h);
        formula! {
            u1 *= inverse_root;
            u2 *= inverse_root;
            let z_inverse = u1 * u2;
            z_inverse *= e;
            e *= z_inverse;         // xy
            u1 *= rotation;
            let ix = x * i;
            let iy = y * i;
        }
        let rotate = is_negative(e);
        x.assign_if(rotate, iy);
        y.assign_if(rotate, ix);
        u2.assign_if(rotate, u1);
        formula!(x *= z_inverse;);
        y.negate_if(is_negative(x));
        formula! {
            let s = z - y;
            s *= u2;
        }
        s.negate_if(is_negative(s));
        s.convert_to_integer();
        little_endian::write(words(s), bytes);
    }

    /// MAP of section 4.3.4, on the bytes of one element of the field.
    pub fn map(bytes: &[u8]) -> ExtendedPoint<C> {
        let (t, s, mut point) = (&mut zeroed::<C::Field>(), &mut zeroed(), zeroed::<ExtendedPoint<C>>());
        little_endian::read(words_mut(t), bytes);
        little_endian::truncate(words_mut(t), const { C::DOMAIN.field.bits });
        t.convert_from_unreduced();
        let (one, minus_one, d, i) = (&C::Field::ONE, &C::A, &C::B, &Self::SQRT_M1);
        formula! {
            let r = t ^ 2;
            r *= i;                 // r = √−1·t²
            let w = d ^ 2;
            w = one - _;
            let u = r + one;
            u *= w;                 // u = (r + 1)(1 − d²)
            w = r * d;
            w = minus_one - _;
            let v = r + d;
            v *= w;                 // v = (−1 − rd)(r + d)
        }
        let was_square = square_root_of_ratio(s, u, v);
        // If not, s² is ±√−1·u/v, and the RFC's root has the plus.
        formula! {
            w = s ^ 2;
            w *= v;
            u *= i;
            u -= w;
            w = s * i;
        }
        w.assign_if(u.is_zero(), s);
        formula!(w *= t;);
        s.assign_if(!was_square, w);
        // Now s is even if u/v was a square, and otherwise odd.
        s.negate_if(!(is_negative(s) ^ was_square));
        let (ExtendedPoint { x, y, z, e, h }, root) = (&mut point, &Self::SQRT_AD_MINUS_ONE);
        formula!(y = r - one;);
        r.assign_if(was_square, minus_one);
        formula! {
            w = d - one;
            w ^= 2;
            y *= r;
            y *= w;
            y -= v;                 // N = c(r − 1)(d − 1)² − v
            y *= root;              // w₁
            e = s * v;
            e *= 2;                 // w₀ = 2sv
            w = s ^ 2;
            h = one - w;            // w₂ = 1 − s²
            w += one;               // w₃ = 1 + s²
            x = e * w;
            z = y * w;
            y *= h;
        }
        point
    }
}

fn is_negative<F: Arithmetic>(a: &F) -> Mask {
    Mask::from_low_bit(a.parity())
}
