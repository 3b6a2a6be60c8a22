//! Reading a constant point from its bytes, with the checks that a public key gets at run time.

use super::{Big, ConstPoint, Domain, each};

impl Domain {
    /// The y for which SEC 1 keeps this bit, or any value if x is not on the curve.
    const fn solve_for_y(&self, x: &Big, y_bit: bool) -> Big {
        let f = self.field;
        assert!(!f.is_extension(), "this curve's points have no compressed form");
        if !f.is_binary() {
            return match f.sqrt(&f.cubic(x, &self.a, &self.b)) {
                Some(y) => f.with_parity(&y, y_bit),
                None => Big::ZERO,
            };
        }
        // With y = xz, the equation is z² + z = x + a + b/x², which a half-trace solves.
        assert!(!x.is_zero(), "the point is outside the prime-order subgroup");
        let right = f.add(&f.add(x, &self.a), &f.mul(&self.b, &f.square(&f.invert(x))));
        let mut z = right;
        each!(_term in 0..f.degree / 2 => z = f.add(&f.square(&f.square(&z)), &right));
        f.mul(x, &if z.bit(0) == y_bit { z } else { f.add(&z, &f.one) })
    }

    /// Reads a point as RFC 8032 encodes it, and checks that it does not have small order.
    pub const fn decode_edwards(&self, bytes: &[u8]) -> (Big, Big) {
        let (f, mut y, sign) = (self.field, Big::ZERO, 8 * bytes.len() - 1);
        each!(i in 0..bytes.len() => y.0[i / 8] |= (bytes[i] as u64) << (i % 8 * 8));
        let odd = y.bit(sign);
        y.0[sign / 64] &= !(1 << (sign % 64));
        assert!(y.less(&f.p), "the point is not canonically encoded");
        let y = f.element(&y);
        let yy = f.square(&y);
        let xx = f.mul(&f.sub(&yy, &f.one), &f.invert(&f.sub(&f.mul(&self.b, &yy), &self.a)));
        let Some(x) = f.sqrt(&xx) else { panic!("the point is not on the curve") };
        // The identity is the one multiple by the cofactor whose x is 0.
        assert!(
            !ConstPoint::new(self, &x, &y).double(self, self.h.bits() - 1).has_zero_x(),
            "the point has small order"
        );
        (f.with_parity(&x, odd), y)
    }

    /// Reads a SEC 1 point, compressed or not, or a bare x ‖ y, and checks that it has the order n.
    pub const fn decode(&self, bytes: &[u8]) -> (Big, Big) {
        let width = self.field.bytes();
        let (tag, body) = match bytes {
            _ if bytes.len() == 2 * width => (4, bytes),
            [4, body @ ..] if body.len() == 2 * width => (4, body),
            [tag @ (2 | 3), body @ ..] if body.len() == width => (*tag, body),
            _ => panic!("the point is neither in a form of SEC 1 nor a bare x || y, at the width of this curve"),
        };
        let (x, y) = body.split_at(width);
        let x = self.field.element(&Big::from_bytes(x));
        let y = if tag == 4 { self.field.element(&Big::from_bytes(y)) } else { self.solve_for_y(&x, tag == 3) };
        assert!(self.contains(&x, &y), "the point is not on the curve");
        let point = ConstPoint::new(self, &x, &y);
        assert!(
            self.has_cofactor(1)
                || !point.mul(self, &self.h).is_identity() && point.mul(self, &self.order.p).is_identity(),
            "the point is outside the prime-order subgroup"
        );
        (x, y)
    }
}
