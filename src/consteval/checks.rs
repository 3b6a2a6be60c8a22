//! The checks of a declared curve that are quick enough for every build.

use super::{Big, ConstPoint, Domain, FamilyKind, Lattice};

impl Domain {
    /// Checks a curve that `module` declares. The built-in curves are checked only when the crate's unit tests compile, which
    /// saves every user's build some seconds.
    pub const fn check_unless_built_in(&self, module: &str) {
        let built_in = matches!(module.as_bytes().first_chunk(), Some(b"curvesmith::curves::"));
        if cfg!(test) || !built_in {
            self.check();
        }
    }

    /// Stops the build at a mistake in the declaration.
    const fn check(&self) {
        let (f, n) = (self.field, &self.order.p);
        let singular = if f.is_binary() {
            self.b.is_zero()
        } else if self.is_edwards() {
            self.b.is_zero() || self.b.equals(&self.a)
        } else {
            let a_cubed = f.mul(&f.square(&self.a), &self.a);
            f.add(&f.mul(&f.small(4), &a_cubed), &f.mul(&f.small(27), &f.square(&self.b))).is_zero()
        };
        assert!(!singular, "the curve is singular");
        assert!(self.contains(&self.gx, &self.gy), "the generator is not on the curve");
        assert!(
            !self.h.is_negative() && !self.h.div_rem(n).1.is_zero(),
            "the cofactor `h` must be positive, and no multiple of `n`"
        );
        match self.family {
            FamilyKind::Weierstrass | FamilyKind::Binary => {}
            FamilyKind::Glv => {
                assert!(self.a.is_zero(), "a Glv curve has a = 0");
                let image = ConstPoint::new(self, &f.mul(&self.beta, &self.gx), &self.gy);
                assert!(
                    f.add(&f.add(&f.square(&self.beta), &self.beta), &f.one).is_zero()
                        && ConstPoint::generator(self)
                            .mul(self, &self.lambda)
                            .add(self, &image.neg(self))
                            .is_identity(),
                    "`beta` and `lambda` do not match: beta must be a cube root of 1 with lambda * (x, y) = (beta * x, y); try lambda^2 mod n"
                );
                Lattice::new(self);
            }
            FamilyKind::Edwards => {
                let euler = f.p.shr(1);
                assert!(
                    f.degree == 1 && f.pow(&self.a, &euler).equals(&f.one) && !f.pow(&self.b, &euler).equals(&f.one),
                    "an Edwards curve has a prime field, in which `a` is a square and `d` is none"
                );
            }
            FamilyKind::Koblitz => {
                assert!(self.a.bits() <= 1 && self.b.equals(&f.one), "a Koblitz curve has a = 0 or 1, and b = 1");
                Lattice::new(self);
            }
        }
    }

    /// Whether (x, y) satisfies the curve's equation.
    pub const fn contains(&self, x: &Big, y: &Big) -> bool {
        let f = self.field;
        if self.is_edwards() {
            let (xx, yy) = (f.square(x), f.square(y));
            return f.add(&f.mul(&self.a, &xx), &yy).equals(&f.add(&f.one, &f.mul(&self.b, &f.mul(&xx, &yy))));
        }
        if f.is_binary() {
            return f.mul(&f.add(x, y), y).equals(&f.add(&f.mul(&f.add(x, &self.a), &f.square(x)), &self.b));
        }
        f.square(y).equals(&f.cubic(x, &self.a, &self.b))
    }
}
