//! What a user's own protocol needs beside the methods: roots and powers, a point's forms, and a·P + b·Q.

use super::field::{element, expect, fields};
use super::group::Group;
use super::input::{Input, cases};
use crate::curves::{Binary65, Glv64, Koblitz41, Prime61, Prime64};
use crate::model::{self, BigUint, bytes, number};
use curvesmith::__private::Arithmetic;
use curvesmith::curves::P224;
use curvesmith::curves::legacy::{Oef186, Secp160r1};
use curvesmith::field::{Element, Field};
use curvesmith::{Curve, Error, Point, PublicKey};

fields! {
    Quadratic: Extension("1fffffffffffffff", 2, "-1"),
    Cubic: Extension("7fffffff", 3, "5"),
}

cases! {
    powers: Element<Prime61>, Element<Prime64>, Element<P224>, Element<Binary65>, Element<Quadratic>, Element<Cubic>;
    scalar_powers: Prime61, Prime64, Glv64;
    forms: Prime61, Prime64, Binary65, Koblitz41, Oef186;
    two_products: Prime61, Prime64, Glv64, Binary65, Koblitz41, Secp160r1;
}

/// Up to 80 bytes, with extreme limbs.
fn long_number(input: &mut Input, model: &BigUint) -> Vec<u8> {
    let length = input.below(81);
    bytes(&input.limbs(8 * length as u64, model), length)
}

fn powers<F: Field + Arithmetic>(input: &mut Input) {
    let f = &model::Field::new(F::SPEC);
    let (a, long) = (input.element(f), long_number(input, &f.size));
    let x = element::<F>(&a);
    expect(F::reduce(&long), &(number(&long) % &f.size));
    expect(x.pow(&long), &f.pow(&a, &number(&long)));
    let is_square = f.is_binary() || a == BigUint::ZERO || f.pow(&a, &(&f.size >> 1u8)) == 1u8.into();
    assert_eq!(x.sqrt().map(|root| root * root).into_option(), is_square.then_some(x));
    assert_eq!(bool::from(x.is_odd()), a.bit(0));
}

fn scalar_powers<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (n, a, exponent) = (&group.n, group.scalar(input), long_number(input, &group.n));
    let k = group.to_scalar::<C>(&a);
    assert_eq!(k.pow(&exponent), group.to_scalar(&a.modpow(&number(exponent), n)));
    assert_eq!(k.sqrt().map(|root| root.square()).into_option(), (a.modpow(&(n >> 1u8), n) < 2u8.into()).then_some(k));
    assert_eq!(bool::from(k.is_odd()), a.bit(0));
}

/// Any x, with a y that may be off the curve, or put the point outside the subgroup.
fn forms<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let on_curve = if input.flag() { group.public(input) } else { group.lifted(input) };
    let (x, y) = on_curve.unwrap_or_else(|| (input.element(&group.field), input.element(&group.field)));
    let found = Point::<C>::from_coordinates(&element(&x), &element(&y));
    let (p, even) = (Some((x.clone(), y.clone())), [vec![2], group.field.encode(&x)].concat());
    assert_eq!(found.map(model::Curve::coordinates).ok(), group.is_public_key(&p).then(|| p.clone()));
    assert_eq!(found == Err(Error::NotOnCurve), !group.contains(&x, &y));
    assert_eq!(Point::from_slice(&group.encode(&p, true)).ok().filter(|_| group.contains(&x, &y)), found.ok());
    let lifted = PublicKey::<C>::from_x_coordinate(&even[1..]).ok();
    assert_eq!(lifted.and_then(|key| model::Curve::coordinates(key.to_point())), group.decode(&even));

    let Ok(found) = found.map(|p| p + Point::GENERATOR - Point::GENERATOR) else { return };
    let (found_x, found_y) = found.coordinates();
    assert_eq!([found_x.into_option(), found_y.into_option()], [Some(element(&x)), Some(element(&y))]);
    assert_eq!(found.to_bytes().as_ref(), group.encode(&p, true));
    assert_eq!(found.to_sec1_uncompressed().map(|bytes| bytes.as_ref().to_vec()), Ok(group.encode(&p, false)));
    assert_eq!(
        bool::from(found.y_is_odd()),
        if group.field.is_binary() { group.encode(&p, true)[0] == 3 } else { y.bit(0) }
    );
}

/// Q is often a small multiple of P, or P of Q, so that the running sum meets the entries of their tables.
fn two_products<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let ([a, b, x, y], n) = ([(); 4].map(|()| group.scalar(input)), &group.n);
    let multiple = &x * (1 + input.below(32)) % n;
    let (b, y) = (input.pick(&[b, a.clone(), n - &a]), input.pick(&[y, x.clone(), n - &multiple, multiple]));
    let [p, q] = [&x, &y].map(|logarithm| group.to_point::<C>(&group.multiple(logarithm)));
    let ([k, l], expected) = ([&a, &b].map(|k| group.to_scalar(k)), group.multiple(&(&a * x + &b * y)));
    for sum in [Point::mul_add(&k, &p, &l, &q), Point::mul_add(&l, &q, &k, &p)] {
        assert_eq!(model::Curve::coordinates(sum), expected);
    }
}
