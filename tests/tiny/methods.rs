//! Every scalar, by every method of multiplication at every width.

use crate::affine::Model;
use crate::below;
use crate::group::{affine, scalar, scaled_point};
use crate::protocols::check_verifier;
use curvesmith::ecdsa::Signature;
use curvesmith::{CombTable, Curve, GlvCurve, KoblitzCurve, Point, Scalar, SupportedWidth, Width};

/// A way to find k·P, or k·G without a look at P.
pub enum Method<C: Curve> {
    Any(fn(&Point<C>, &Scalar<C>) -> Point<C>),
    Base(fn(&Scalar<C>) -> Point<C>),
}

pub type Methods<C> = Vec<(&'static str, Method<C>)>;

/// Names each function, or each of its widths.
macro_rules! methods {
    ($($kind:ident $function:ident $([$($width:literal)*])?),* $(,)?) => {
        [$(methods!(@one $kind $function $($($width)*)?)),*].into_iter().flatten().collect::<Methods<C>>()
    };
    (@one $kind:ident $function:ident) => { vec![(stringify!($function), Method::$kind(Point::$function))] };
    (@one $kind:ident $function:ident $($width:literal)+) => {
        vec![$((stringify!($function $width), Method::$kind(Point::$function::<$width>))),+]
    };
}

pub fn narrow<C: Curve>() -> Methods<C> {
    let mut methods = methods![Any mul_ladder, Any mul_window[2 3 4], Any mul_wnaf_vartime[2 5], Base mul_base, Base mul_base_comb[2 3]];
    methods.push(("*", Method::Any(|p, k| p * k)));
    methods
}

pub fn wide<C: Curve>() -> Methods<C> {
    methods![Any mul_window[5 6 7 8], Any mul_wnaf_vartime[3 4 6 7 8 9 10], Base mul_base_comb[4 5 6 7 8 9 10]]
}

pub fn glv<C: GlvCurve>() -> Methods<C> {
    methods![Any mul_glv_vartime, Any mul_glv_jsf_vartime, Any mul_glv_window[2 3 4]]
}

pub fn wide_glv<C: GlvCurve>() -> Methods<C> {
    methods![Any mul_glv_window[5 6 7 8]]
}

pub fn koblitz<C: KoblitzCurve>() -> Methods<C> {
    methods![Any mul_tau_window[3 4 5], Any mul_wtnaf_vartime[2 3 4], Base mul_base_wtnaf_vartime[2 5]]
}

pub fn wide_koblitz<C: KoblitzCurve>() -> Methods<C> {
    methods![Any mul_tau_window[6 7 8], Any mul_wtnaf_vartime[5 6 7 8 9 10], Base mul_base_wtnaf_vartime[3 4 6 7 8 9 10]]
}

/// Every scalar of a curve with n below 300. Of a larger one, a sample and the ±2(n mod 2^w) at which a window of w bits
/// can add a point to itself.
fn scalars(n: u32) -> Vec<u32> {
    let mut scalars = below(n, if n < 300 { n } else { 16 });
    scalars.extend((2..=8).map(|width| 2 * (n % (1 << width)) % n).flat_map(|k| [k, (n - k) % n]));
    scalars.sort_unstable();
    scalars.dedup();
    scalars
}

pub fn check<C: Curve>(model: &Model, lists: &[Methods<C>]) {
    let (n, methods) = (model.n, || lists.iter().flatten());
    for k in scalars(n) {
        let i = 1 + k * 7 % (n - 1);
        let (p, scalar) = (scaled_point(model, i), scalar(model, k));
        for (name, method) in methods() {
            match method {
                Method::Any(mul) => {
                    assert_eq!(affine(mul(&p, &scalar)), model.multiple(model.product(k, i)), "{name}: {k}·({i}·G)")
                }
                Method::Base(mul) => assert_eq!(affine(mul(&scalar)), model.multiple(k), "{name}: {k}·G"),
            }
        }
        // The first two make the terms cancel or be equal.
        let (u, v) = ([model.product(n - k, i), model.product(k, i), i][k as usize % 3], &scalar);
        let sum = Point::mul_base_add_vartime(&self::scalar(model, u), v, &p);
        assert_eq!(affine(sum), model.multiple(u + model.product(k, i)), "{u}·G + {k}·({i}·G)");
    }

    let (k, identity) = (scalar(model, 6), scaled_point(model, 0));
    for (name, method) in methods() {
        if let Method::Any(mul) = method {
            assert_eq!([identity, Point::IDENTITY].map(|p| affine(mul(&p, &k))), [None; 2], "{name}: 6·O");
        }
    }
    assert_eq!(affine(Point::mul_base_add_vartime(&k, &k, &identity)), model.multiple(6u32));
}

/// Checks a table of 5·G.
pub fn check_table<C: Curve, const TEETH: usize, const BLOCKS: usize>(
    model: &Model,
    table: &CombTable<C, TEETH, BLOCKS>,
) where
    Width<TEETH>: SupportedWidth,
{
    for k in scalars(model.n) {
        assert_eq!(affine(table.mul(&scalar(model, k))), model.multiple(5 * k), "{TEETH} × {BLOCKS}: {k}·(5·G)");
    }
    check_verifier(model, 5, 9, &|digest, signature| table.verify_prehash(digest, &Signature::from_slice(signature)?));
}
