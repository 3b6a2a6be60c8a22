//! ECMQV, against its definition in integers.

use crate::common::secret;
use curvesmith::curves::{P256, legacy::K163};
use curvesmith::ecmqv::{self, KeyPair};
use curvesmith::{Curve, Error, Point, PublicKey, Scalar, SecretKey};
use num_bigint::BigUint;

fn associate<C: Curve>(key: &PublicKey<C>) -> Scalar<C> {
    let power = BigUint::from(1u8) << C::ORDER_BITS.div_ceil(2);
    Scalar::reduce(&(BigUint::from_bytes_be(key.x().as_ref()) % &power + power).to_bytes_be())
}

fn implicit_signature<C: Curve>(fixed: &KeyPair<C>, ephemeral: &KeyPair<C>) -> Scalar<C> {
    ephemeral.secret_key().to_scalar() + associate(ephemeral.public_key()) * fixed.secret_key().to_scalar()
}

fn agrees<C: Curve>(cofactor: u64) {
    let [a, x, b, y] = [1, 2, 3, 4].map(|seed| KeyPair::from(secret::<C>(seed)));
    let expected = |y| {
        let product = Scalar::from(cofactor) * implicit_signature(&a, &x) * implicit_signature(&b, y);
        PublicKey::try_from(Point::mul_base(&product)).unwrap().x()
    };
    for (shared, y) in [
        (ecmqv::full(a.secret_key(), &x, b.public_key(), y.public_key()), &y),
        (ecmqv::full(b.secret_key(), &y, a.public_key(), x.public_key()), &y),
        (ecmqv::one_pass_initiator(a.secret_key(), &x, b.public_key()), &b),
        (ecmqv::one_pass_responder(&b, a.public_key(), x.public_key()), &b),
    ] {
        assert_eq!(shared.unwrap().raw_secret_bytes(), expected(y).as_ref());
    }
}

#[test]
fn both_sides_get_the_cofactor_times_both_implicit_signatures() {
    agrees::<P256>(1);
    agrees::<K163>(2);
}

#[test]
fn keys_that_cancel_are_refused_on_both_sides() {
    let [x, b, y] = [2, 3, 4].map(|seed| KeyPair::from(secret::<K163>(seed)));
    let a = SecretKey::try_from(-x.secret_key().to_scalar() * associate(x.public_key()).invert().unwrap()).unwrap();
    assert_eq!(ecmqv::full(&a, &x, b.public_key(), y.public_key()).err(), Some(Error::Identity));
    assert_eq!(ecmqv::full(b.secret_key(), &y, &a.public_key(), x.public_key()).err(), Some(Error::Identity));
}
