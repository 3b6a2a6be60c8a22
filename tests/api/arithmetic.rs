//! The operators of scalars, points and field elements, in each of their forms.
#![allow(clippy::op_ref)]

use crate::support::{K163, P256, Secp160r1, lengths, order, scalar};
use curvesmith::field::{Element, Field};
use curvesmith::subtle::{Choice, ConditionallySelectable, ConstantTimeEq};
use curvesmith::{ByteArray, Error, Point, PublicKey, Scalar};

/// Checks an operator on values, on references and as an assignment.
macro_rules! forms {
    ($a:ident $op:tt $assign:tt $b:ident => $expected:expr) => {
        let (mut by_value, mut by_reference) = ($a, $a);
        by_value $assign $b;
        by_reference $assign &$b;
        assert_eq!([$a $op $b, $a $op &$b, &$a $op $b, &$a $op &$b, by_value, by_reference], [$expected; 6]);
    };
}

fn selects<T: ConditionallySelectable + ConstantTimeEq + PartialEq>(a: T, b: T) -> bool {
    let chosen = [0, 1].map(|bit| T::conditional_select(&a, &b, Choice::from(bit)));
    a != b && chosen == [a, b] && bool::from(a.ct_eq(&a) & !a.ct_eq(&b))
}

on_each_curve! {
    fn scalars_compute_as_integers_modulo_n<C>() {
        let (a, b) = (Scalar::<C>::from(12), Scalar::from(5));
        forms!(a + += b => Scalar::from(17));
        forms!(a - -= b => Scalar::from(7));
        forms!(a * *= b => Scalar::from(60));
        assert_eq!([b - a, -&Scalar::from(7)], [-Scalar::from(7); 2]);
        assert_eq!([a.square(), Scalar::default(), -Scalar::ZERO], [Scalar::from(144), Scalar::ZERO, Scalar::ZERO]);
        assert_eq!([[a, b].iter().sum(), [a, b].into_iter().product(), b.pow(&[0, 3])], [17, 60, 125].map(Scalar::from));
        assert!([a, -a].contains(&a.square().sqrt().unwrap()) && bool::from(b.is_odd() & !a.is_odd()));
        assert!(selects(a, b) && bool::from(Scalar::<C>::ZERO.is_zero() & !a.is_zero()));
        assert!(Scalar::<C>::from(u64::MAX).to_bytes().as_ref().ends_with(&[0, 255, 255, 255, 255, 255, 255, 255, 255]));
    }

    fn only_zero_has_no_inverse<C>() {
        assert_eq!(scalar::<C>(1).invert().unwrap() * scalar(1), Scalar::ONE);
        assert!(bool::from(Scalar::<C>::ZERO.invert().is_none()));
    }

    fn bytes_of_any_length_are_reduced<C>() {
        let n = order::<C>();
        assert_eq!([Scalar::<C>::reduce(&[]), Scalar::reduce(n.as_ref())], [Scalar::ZERO; 2]);
        assert_eq!(Scalar::<C>::reduce(&[&n.as_ref().repeat(5)[..], &[1, 2]].concat()), Scalar::from(258));
    }

    fn a_sum_of_products_takes_any_number_of_any_points<C>() {
        // The batches are of four. Some terms are the identity, equal an earlier one, or cancel it.
        let (a, b) = (scalar::<C>(1), scalar(2));
        let logarithms = [(a, b), (a, b), (-a, b), (b, Scalar::ZERO), (Scalar::ZERO, a), (-a, b), (b, b), (-Scalar::ONE, a)];
        let products = logarithms.map(|(k, logarithm)| (k, Point::mul_base(&logarithm)));
        for count in [0, 1, 5, 6, 8] {
            let total = logarithms[..count].iter().fold(Scalar::ZERO, |total, (k, logarithm)| total + k * logarithm);
            assert_eq!(Point::sum_of_products_vartime(products[..count].to_vec()), Point::mul_base(&total), "{count}");
        }
        let p = products[0].1;
        assert_eq!(Point::from(PublicKey::try_from(p).unwrap()), p);
    }

    fn two_products_add_up_whatever_their_points<C>() {
        // The second point is unrelated, equal, opposite, a small multiple, and the identity.
        let (a, b, two) = (scalar::<C>(1), scalar(2), Scalar::from(2));
        let p = Point::mul_base(&b);
        for (x, y, ratio) in [(a, b, a), (a, a, Scalar::ONE), (a, a, -Scalar::ONE), (a + a, a, two), (a, b, Scalar::ZERO)] {
            assert_eq!(Point::mul_add(&x, &p, &y, &(ratio * p)), Point::mul_base(&((x + y * ratio) * b)));
        }
        assert_eq!(Point::mul_add(&a, &Point::IDENTITY, &Scalar::ZERO, &p), Point::IDENTITY);
    }

    fn a_point_has_coordinates_and_bytes_unless_it_is_the_identity<C>() {
        let (p, identity) = (Point::<C>::mul_base(&scalar(1)), Point::<C>::IDENTITY);
        for p in [p, -p] {
            let (key, (x, y)) = (PublicKey::try_from(p).unwrap(), p.coordinates());
            let (x, y) = (x.unwrap(), y.unwrap());
            assert_eq!([x.to_bytes().as_ref(), y.to_bytes().as_ref()], [key.x().as_ref(), key.y().as_ref()]);
            assert_eq!((p.to_bytes(), p.to_sec1_uncompressed()), (key.to_sec1_compressed(), Ok(key.to_sec1_uncompressed())));
            assert_eq!([Point::from_coordinates(&x, &y), Point::from_slice(p.to_bytes().as_ref())], [Ok(p); 2]);
            assert_eq!(Point::<C>::from_coordinates(&x, &(y + Field::ONE)), Err(Error::NotOnCurve));
            assert_eq!(p.to_bytes().as_ref()[0], 2 + p.y_is_odd().unwrap_u8());
            let even = Point::conditional_select(&p, &-p, p.y_is_odd());
            assert_eq!(PublicKey::from_x_coordinate(key.x().as_ref()).map(Point::from), Ok(even));
        }
        for identity in [identity, p - p] {
            assert!(bool::from(identity.coordinates().0.is_none() & identity.coordinates().1.is_none() & !identity.y_is_odd()));
            assert_eq!((identity.to_bytes(), identity.to_sec1_uncompressed()), (ByteArray::ZERO, Err(Error::Identity)));
        }
        assert_eq!(Point::from_slice(identity.to_bytes().as_ref()), Ok(identity));
        assert_eq!(lengths(Point::<C>::from_slice(&[0])), Some((C::CompressedPoint::LEN, 1)));
    }

    fn a_scalar_is_drawn_as_a_key_is<C>() {
        let drawn = scalar::<C>(1);
        assert_eq!(Scalar::random_with(|bytes| bytes.copy_from_slice(drawn.to_bytes().as_ref())), Ok(drawn));
        assert_eq!(Scalar::<C>::random_with(|bytes| bytes.fill(0)), Err(Error::GeneratorStuck));
        assert_eq!(Scalar::<C>::random_with(|_| Err(())), Err(Error::GeneratorFailed));
    }

    fn points_compute_as_their_logarithms<C>() {
        let (a, b) = (scalar::<C>(1), scalar(2));
        let (p, q, identity) = (Point::mul_base(&a), Point::mul_base(&b), Point::<C>::IDENTITY);
        forms!(p + += q => Point::mul_base(&(a + b)));
        forms!(p - -= q => Point::mul_base(&(a - b)));
        forms!(p * *= b => Point::mul_base(&(a * b)));
        assert_eq!([p + p, p.double(), -&-p.double()], [Point::mul_base(&(a + a)); 3]);
        assert_eq!([p + identity, identity + p, Point::GENERATOR * a], [p; 3]);
        assert_eq!([p - p, p * Scalar::ZERO, identity * a, -identity, identity.double(), Point::default()], [identity; 6]);
        assert_eq!(Point::mul_base_add_vartime(&a, &b, &p), p + p * b);
        assert!(selects(p, -p) && selects(p, identity) && bool::from(identity.is_identity() & !p.is_identity()));
    }
}

#[test]
fn frobenius_satisfies_its_equation() {
    let p = Point::<K163>::mul_base(&scalar(1));
    assert_eq!(p.frobenius().frobenius() + p.double(), p.frobenius());
}

#[test]
fn field_elements_have_inverses_and_bytes() {
    fn check<F: Field>() {
        let (a, width) = (F::from_u64(0x0123_4567_89ab_cdef), F::BITS.div_ceil(8));
        assert!(a.to_bytes().as_ref().ends_with(&[0, 0x01, 0x23, 0x45, 0x67, 0x89, 0xab, 0xcd, 0xef]));
        assert_eq!(F::from_slice(a.to_bytes().as_ref()), Ok(a));
        assert_eq!(lengths(F::from_slice(&[1])), Some((width, 1)));
        assert_eq!(F::from_slice(&vec![0xff; width]), Err(Error::CoordinateOutOfRange));
        assert_eq!([a.square() * a.invert().unwrap(), a + F::ONE - F::ONE, -(-a), a + F::default()], [a; 4]);
        assert!(selects(a, F::ONE) && bool::from(F::ZERO.invert().is_none() & (a + -a).is_zero() & !a.is_zero()));
        assert_eq!(
            [a.pow(&[]), a.pow(&[0, 3]), [a, a].into_iter().sum()],
            [F::ONE, [a; 3].into_iter().product(), a + a]
        );
        assert!([a, -a].contains(&a.square().sqrt().unwrap()) && bool::from(a.is_odd() & !F::from_u64(2).is_odd()));
        assert_eq!(format!("{a:?}"), hex::encode(a.to_bytes()));
    }
    check::<Element<P256>>();
    check::<Element<Secp160r1>>();
    check::<Element<K163>>();
    check::<Element<curvesmith::curves::legacy::Oef186>>();
}

#[test]
fn quadratic_equations_are_solved_where_they_can_be() {
    // P-256 has p ≡ 3 mod 4, so −1 is no square.
    let square = Element::<P256>::from_u64(12345).square();
    assert_eq!([square, -square].map(|a| a.sqrt().map(|root| root.square()).into_option()), [Some(square), None]);

    // The degree is odd, so Tr(1) = 1.
    let (a, one) = (Element::<K163>::from_u64(12345).invert().unwrap(), Element::<K163>::ONE);
    let solvable = a.square() + a;
    assert_eq!(a.square().sqrt(), a);
    assert!([a, a + one].contains(&solvable.half_trace()));
    assert!(bool::from(!solvable.trace() & (solvable + one).trace()));
}

#[test]
fn a_users_names_are_not_ambiguous_beside_the_field_trait() {
    trait Own {
        type Bytes;
        type Integer;
        const SPEC: u8 = 7;

        fn encode(&self) -> (Self::Bytes, Self::Integer);
    }
    impl Own for Element<P256> {
        type Bytes = u8;
        type Integer = u8;

        fn encode(&self) -> (u8, u8) {
            (1, 2)
        }
    }
    fn items<F: Field + Own>() -> (u8, (F::Bytes, F::Integer)) {
        (F::SPEC, F::ONE.encode())
    }
    assert_eq!(items::<Element<P256>>(), (7, (1, 2)));
}

#[test]
fn a_constant_point_may_be_compressed() {
    macro_rules! check {
        ($($curve:ty: $x:literal),*) => {$({
            const fn tagged(tag: u8) -> [u8; 1 + $x.len()] {
                let mut bytes = [tag; _];
                bytes.split_at_mut(1).1.copy_from_slice($x);
                bytes
            }
            let points: [Point<$curve>; 2] = [curvesmith::point!(&tagged(2)), curvesmith::point!(&tagged(3))];
            assert_eq!(points.map(|p| p.to_bytes()), [tagged(2), tagged(3)]);
            assert!(points.contains(&Point::GENERATOR) && points[0] == -points[1]);
        })*};
    }
    // The generators' x, from SEC 2.
    check!(
        Secp160r1: b"\x4a\x96\xb5\x68\x8e\xf5\x73\x28\x46\x64\x69\x89\x68\xc3\x8b\xb9\x13\xcb\xfc\x82",
        K163: b"\x02\xfe\x13\xc0\x53\x7b\xbc\x11\xac\xaa\x07\xd7\x93\xde\x4e\x6d\x5e\x5c\x94\xee\xe8"
    );
}
