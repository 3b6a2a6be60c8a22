//! Every constant-time multiplication method, and the arithmetic of scalars and points.

use crate::{C, KEY, Number, Sec1, Shared, put};
use curvesmith::field::{Element, Field};
use curvesmith::subtle::{ConditionallySelectable, ConstantTimeEq};
use curvesmith::{CombTable, Point, PublicKey, Scalar};

static TABLE: CombTable<C, 4, 2> = curvesmith::comb_table!(KEY);

fn point(bytes: &Sec1) -> Option<Point<C>> {
    Some(PublicKey::from_sec1_bytes(bytes).ok()?.to_point())
}

/// Writes `result + offset`. The sum lets a result be the identity, which has no encoding.
fn put_point(out: &mut Sec1, result: Point<C>, offset: &Sec1) -> Option<()> {
    put(out, &PublicKey::try_from(result + point(offset)?).ok()?.to_sec1_uncompressed())
}

/// Exports multiplications of a point `p`, which those with a fixed base ignore.
macro_rules! methods {
    ($($(#[$attribute:meta])* $name:ident: $method:expr;)*) => {entries! {$(
        $(#[$attribute])*
        fn $name(out: &mut Sec1, k: &Number, p: &Sec1, offset: &Sec1) {
            let method: fn(&Point<C>, &Scalar<C>) -> Point<C> = $method;
            put_point(out, method(&point(p)?, &Scalar::from_slice(k).ok()?), offset)
        }
    )*}};
}

methods! {
    mul: |p, k| p * k;
    mul_ladder: Point::mul_ladder;
    mul_window: Point::mul_window::<3>;
    mul_wide_window: Point::mul_window::<7>;
    #[cfg(feature = "glv")]
    mul_glv_window: Point::mul_glv_window::<3>;
    #[cfg(feature = "koblitz")]
    mul_tau_window: Point::mul_tau_window::<4>;
    mul_base: |_, k| Point::mul_base(k);
    mul_base_comb: |_, k| Point::mul_base_comb::<5>(k);
    mul_table: |_, k| TABLE.mul(k);
    mul_add: |p, k| Point::mul_add(&(k + k), p, &-k, p);
    mul_wnaf_vartime: Point::mul_wnaf_vartime::<3>;
}

entries! {
    fn scalar_arithmetic(out: &mut [Number; 8], operands: &[Number; 2]) {
        let (a, b) = (Scalar::<C>::from_slice(&operands[0]).ok()?, Scalar::from_slice(&operands[1]).ok()?);
        let wide = Scalar::reduce(operands.as_flattened());
        let one_if_equal = Scalar::conditional_select(&Scalar::ZERO, &Scalar::ONE, a.ct_eq(&b));
        let results = [a + b, a - b, a * b, -a, a.square(), a.invert().unwrap_or(Scalar::ZERO), wide, one_if_equal];
        out.iter_mut().zip(&results).try_for_each(|(out, result)| put(out, &result.to_bytes()))
    }

    /// Writes the bytes reduced, the square of a root of a², a to the low byte of b, and 1 if a is odd.
    fn field_arithmetic(out: &mut [Shared; 4], operands: &[Shared; 2]) {
        let (a, [.., exponent]) = (Element::<C>::from_slice(&operands[0]).ok()?, operands[1]);
        let (root, odd) = (Field::sqrt(&a.square()).unwrap_or(Field::ZERO), a.is_odd());
        let one_if_odd = Element::<C>::conditional_select(&Field::ZERO, &Field::ONE, odd);
        let results = [Field::reduce(operands.as_flattened()), root.square(), a.pow(&[exponent]), one_if_odd];
        out.iter_mut().zip(&results).try_for_each(|(out, result)| put(out, &result.to_bytes()))
    }

    /// Takes a secret point through each of its forms, and back to 04 ‖ x ‖ y.
    fn point_forms(out: &mut Sec1, secret: &[Shared; 2]) {
        let [x, y] = secret.each_ref().map(|bytes| Element::<C>::from_slice(bytes).ok());
        let (x, y) = Point::<C>::from_coordinates(&x?, &y?).ok()?.coordinates();
        let p = Point::<C>::from_coordinates(&x.unwrap_or(Field::ZERO), &y.unwrap_or(Field::ZERO)).ok()?;
        core::hint::black_box((p.to_bytes(), p.y_is_odd()));
        put(out, &p.to_sec1_uncompressed().ok()?)
    }

    fn point_arithmetic(out: &mut [Sec1; 3], p: &Sec1, q: &Sec1, offset: &Sec1) {
        let (p, q) = (point(p)?, point(q)?);
        let results = [(p + q).double(), p - q, Point::conditional_select(&p, &Point::IDENTITY, p.ct_eq(&q))];
        out.iter_mut().zip(results).try_for_each(|(out, result)| put_point(out, result, offset))
    }
}
