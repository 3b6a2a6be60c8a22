//! Drawing keys from generators and closures that work, fail or are stuck.

use crate::errors::refused;
use crate::support::{P256, Repeating, order};
use curvesmith::ecdsa::SigningKey;
use curvesmith::{ByteArray, Error, SecretKey};

on_each_curve! {
    fn a_draw_keeps_exactly_as_many_bits_as_the_order_has<C>() {
        let last = (-curvesmith::Scalar::<C>::ONE).to_bytes();
        let key = SecretKey::<C>::random_with(|bytes| {
            bytes.copy_from_slice(last.as_ref());
            bytes[0] |= !(0xff >> (8 * C::ScalarBytes::LEN - C::ORDER_BITS));
        });
        assert_eq!(key.map(|key| key.to_bytes()), Ok(last));
    }

    fn a_draw_out_of_range_is_discarded_and_not_reduced<C>() {
        let (mut above, good) = (order::<C>(), crate::support::secret::<C>(1));
        above.as_mut()[C::ScalarBytes::LEN - 1] += 1;
        let mut draws = [C::ScalarBytes::ZERO, order::<C>(), above, good.to_bytes()].into_iter();
        assert_eq!(SecretKey::random_with(|bytes| bytes.copy_from_slice(draws.next().unwrap().as_ref())), Ok(good));
    }

    fn a_stuck_generator_is_given_up<C>() {
        for byte in [0, 0xff] {
            refused(SecretKey::<C>::random(&mut Repeating(Some(byte))), Error::GeneratorStuck, "stuck");
            let mut draws = 0;
            let outcome = SigningKey::<C>::random_with(|bytes| {
                draws += 1;
                bytes.fill(byte);
            });
            // Nearly half of all draws miss on some curves, so fewer tries would refuse a good generator too often.
            assert_eq!((outcome, draws), (Err(Error::GeneratorStuck), 128));
        }
    }
}

#[test]
fn a_failure_ends_the_drawing_even_if_it_left_a_usable_key() {
    refused(SecretKey::<P256>::random(&mut Repeating(None)), Error::GeneratorFailed, "failed");
    refused(SigningKey::<P256>::random(&mut Repeating(None)), Error::GeneratorFailed, "failed");
    let mut draws = 0;
    let outcome = SecretKey::<P256>::random_with(|bytes| {
        draws += 1;
        bytes.fill(7);
        Err("a health test failed")
    });
    assert_eq!((outcome, draws), (Err(Error::GeneratorFailed), 1));
}

#[test]
fn a_generator_may_be_a_trait_object_or_a_fallible_closure() {
    let rng: &mut dyn curvesmith::rand_core::TryCryptoRng<Error = _> = &mut Repeating(Some(7));
    assert_eq!(SigningKey::<P256>::random(rng), SigningKey::from_slice(&[7; 32]));
    assert_eq!(SigningKey::<P256>::random_with(|bytes| rng.try_fill_bytes(bytes)), SigningKey::from_slice(&[7; 32]));
}
