//! Validation and decompression of public points, by the curve's equation.

use super::law::{Coordinates, FieldOf};
use super::x_only::Recover;
use crate::Error;
use crate::arch::Word;

/// The default group of a family of curves that SEC 1 covers.
pub trait Equation: Recover {
    /// Whether a public point satisfies the equation.
    fn contains(p: &Coordinates<Self::Curve>) -> bool;
    /// The bit that SEC 1 keeps of y.
    fn y_bit(p: &Coordinates<Self::Curve>) -> Word;
    /// Sets y to the one with that bit for a public x, or to any value if x is not on the curve.
    fn solve_for_y(p: &mut Coordinates<Self::Curve>, y_bit: Word) -> Result<(), Error>;
    /// Whether a public point other than the identity has this x, without an inversion.
    fn has_x(p: &Self::Point, x: &FieldOf<Self>) -> bool;

    /// Whether a public point on the curve has the order n, if that can be told without multiplying it.
    fn quick_subgroup_test(_p: &Coordinates<Self::Curve>) -> Option<bool> {
        None
    }
}
