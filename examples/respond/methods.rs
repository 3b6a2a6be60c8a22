//! The requests for a multiple of a point, which every method of the curve answers.

use crate::request::{Failure, Request};
use curvesmith::__private::PublicGroupOf;
use curvesmith::__private::mul::table::Count;
use curvesmith::curves::legacy::{B163, Glv174, K163, Oef186, P192, Secp128r1, Secp160r1, Sect163r1, Smart191};
use curvesmith::curves::*;
use curvesmith::{Curve, GlvCurve, KoblitzCurve, Point, PublicKey, Scalar};
use serde_json::{Map, Value, json};
use study::entry::multiply_inside;
use study::{baselines, halving::Halving};

type Answers<C> = Vec<(&'static str, Point<C>)>;

/// A curve, with the methods that only its family has.
pub trait Methods: Curve {
    fn of_family(p: &Point<Self>, k: &Scalar<Self>) -> Answers<Self>;
}

fn none<C: Curve>(_: &Point<C>, _: &Scalar<C>) -> Answers<C> {
    Vec::new()
}

fn glv<C: GlvCurve>(p: &Point<C>, k: &Scalar<C>) -> Answers<C> {
    vec![("glv", p.mul_glv_vartime(k)), ("glv_jsf", p.mul_glv_jsf_vartime(k)), ("glv_window", p.mul_glv_window::<4>(k))]
}

fn binary<C: Curve>(p: &Point<C>, k: &Scalar<C>) -> Answers<C> {
    let halve = |halving: Halving<C>| halving.multiply_point_vartime::<Count<4>>(p, k);
    Halving::new().map(|halving| ("halving", halve(halving))).into_iter().collect()
}

fn koblitz<C: KoblitzCurve>(p: &Point<C>, k: &Scalar<C>) -> Answers<C> {
    let mut answers = vec![
        ("tnaf", p.mul_wtnaf_vartime::<2>(k)),
        ("wtnaf", p.mul_wtnaf_vartime::<5>(k)),
        ("tau_window", p.mul_tau_window::<5>(k)),
    ];
    if const { Halving::<C>::APPLIES } {
        answers.extend(binary(p, k));
    }
    if *p == Point::GENERATOR {
        answers.push(("fixed_wtnaf", Point::mul_base_wtnaf_vartime::<7>(k)));
    }
    answers
}

macro_rules! families {
    ($($function:ident: $($curve:ty),*;)*) => {$($(
        impl Methods for $curve {
            fn of_family(p: &Point<Self>, k: &Scalar<Self>) -> Answers<Self> {
                $function(p, k)
            }
        }
    )*)*};
}

families! {
    none: Secp128r1, Secp160r1, P192, P224, P256, P384, P521, BrainpoolP256r1, BrainpoolP384r1, BrainpoolP512r1, Oef186;
    binary: B163, Sect163r1, Smart191, B233, B283, B409, B571;
    glv: Glv174, Secp256k1;
    koblitz: K163, K233, K283, K409, K571;
}

fn reply<C: Methods>(p: &Point<C>, k: &Scalar<C>, mut answers: Answers<C>) -> Value {
    answers.extend([
        ("default", p * k),
        ("window", p.mul_window::<5>(k)),
        ("ladder", p.mul_ladder(k)),
        ("wnaf", p.mul_wnaf_vartime::<5>(k)),
        ("double_and_add", multiply_inside(p, k, baselines::double_and_add_vartime::<PublicGroupOf<C>>)),
        ("naf", multiply_inside(p, k, baselines::naf_vartime::<PublicGroupOf<C>>)),
        ("sliding", multiply_inside(p, k, baselines::sliding_vartime::<PublicGroupOf<C>, Count<8>>)),
    ]);
    answers.extend(C::of_family(p, k));
    let coordinates =
        |point| PublicKey::<C>::try_from(point).ok().map(|key| [hex::encode(key.x()), hex::encode(key.y())]);
    json!({"methods": answers.into_iter().map(|(name, point)| (name.into(), json!(coordinates(point)))).collect::<Map<_, _>>()})
}

pub fn mul<C: Methods>(request: &Request) -> Result<Value, Failure> {
    let (p, k) = (request.public::<C>("p")?.to_point(), Scalar::reduce(&request.bytes("k")?));
    Ok(reply(&p, &k, vec![("interleaved", Point::mul_base_add_vartime(&Scalar::ZERO, &k, &p))]))
}

pub fn mul_base<C: Methods>(request: &Request) -> Result<Value, Failure> {
    let (g, k) = (Point::<C>::GENERATOR, Scalar::reduce(&request.bytes("k")?));
    let interleaved = Point::mul_base_add_vartime(&k, &Scalar::ZERO, &g);
    Ok(reply(&g, &k, vec![("comb", Point::mul_base(&k)), ("interleaved", interleaved)]))
}
