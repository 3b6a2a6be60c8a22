//! Small curves with each kind of a, and their multiples of G by the model. PARI/GP counted their points.

use curvesmith::Curve;
use test_support::model;

macro_rules! tiny {
    ($($name:ident: $family:ident $kind:ident $field:tt, $a:literal $b:literal $gx:literal $gy:literal $n:literal $h:literal;)*) => {$(
        curvesmith::curve! {
            pub struct $name: $family { field: $kind $field, a: $a, b: $b, gx: $gx, gy: $gy, n: $n, h: $h }
        }
    )*};
}

// A number in a name is n.
tiny! {
    Prime: Weierstrass Montgomery("fb"), "5" "8" "19" "e" "107" 1;
    AOne: Binary Binary(9, 4, 0), "1" "9" "4b" "165" "fb" 2;
    AZero: Binary Binary(9, 4, 0), "0" "9" "10a" "19d" "83" 4;
    AnyA: Binary Binary(9, 4, 0), "1b" "2" "178" "1c4" "101" 2;
    // G has x = 0.
    Prime31: Weierstrass Montgomery("17"), "a" "d" "0" "11" "1f" 1;
    // The subgroup has points with x = 0, and n has a byte more than p.
    Prime277: Weierstrass PseudoMersenne("fb"), "-3" "9b" "d5" "9e" "115" 1;
    Binary19: Binary Binary(5, 2, 0), "1" "11" "1c" "7" "13" 2;
    // a is neither 0 nor 1, and its trace is 0.
    Binary37: Binary Binary(7, 1, 0), "6a" "1b" "3e" "33" "25" 4;
    Binary83: Binary Binary(9, 6, 4, 3, 0), "ec" "141" "1b6" "a9" "53" 6;
    Koblitz29: Koblitz Binary(7, 1, 0), "0" "1" "7c" "38" "1d" 4;
    Koblitz71: Koblitz Binary(7, 1, 0), "1" "1" "7" "3a" "47" 2;
}

/// A tiny curve's whole group.
pub struct Model {
    pub curve: model::Curve,
    pub n: u32,
    multiples: Vec<model::Point>,
}

impl Model {
    pub fn of<C: Curve>() -> Self {
        let curve = model::Curve::of::<C>();
        let multiples: Vec<_> = std::iter::successors(Some(None), |p| curve.add(p, &curve.g).map(Some)).collect();
        assert_eq!(curve.n, multiples.len().into(), "the generator's order is not n");
        Self { curve, n: multiples.len() as u32, multiples }
    }

    /// k·G.
    pub fn multiple(&self, k: u32) -> model::Point {
        self.multiples[(k % self.n) as usize].clone()
    }
}
