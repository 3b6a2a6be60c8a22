//! The function of RFC 7748, section 5, from bytes to bytes.

use super::suite::{Edwards, Montgomery, Suite};
use crate::ByteArray;
use crate::arch::{Stored, publish, words, words_mut, zeroed};
use crate::field::arithmetic::{Arithmetic, Integer};
use crate::field::formula::formula;
use crate::group::law::Coordinates;
use crate::group::little_endian;
use crate::group::montgomery::MontgomeryCurve;
use crate::group::parameters::{Coordinate, Parameters};
use crate::group::x_only::Fraction;
use crate::mul::entry::{BaseProduct, SecretProduct, XProduct};
use crate::stack::{Depth, Work};

/// The function under way.
pub type Ladder<S> = XProduct<Montgomery<S>>;
/// An element of the field.
pub type Element<S> = Coordinate<Edwards<S>>;

/// For the guard around a work of the suite.
pub const fn depth<S: Suite>(work: Work) -> Depth {
    work.on(Edwards::<S>::DOMAIN)
}

/// The u of the generator.
#[inline]
pub fn generator<S: Suite>() -> S::Bytes {
    let mut u = S::Bytes::ZERO;
    u.as_mut().iter_mut().zip(Montgomery::<S>::GENERATOR_X.to_le_bytes()).for_each(|(to, from)| *to = from);
    u
}

/// Decodes k and u, and begins. Any bits of u beyond those of p are ignored, and the rest may be p or more.
#[inline(never)] // Its locals would lie above the ladder's frames.
pub fn start<S: Suite>(ladder: &mut Ladder<S>, k: &S::Bytes, u: &S::Bytes) {
    let (mut scalar, mut x): (Integer<Element<S>>, Element<S>) = (zeroed(), zeroed());
    little_endian::read_clamped::<Edwards<S>>(words_mut(&mut scalar), k.as_ref());
    little_endian::read(words_mut(&mut x), u.as_ref());
    little_endian::truncate(words_mut(&mut x), const { Element::<S>::SPEC.bits });
    x.convert_from_unreduced();
    ladder.start(&scalar, &x);
}

/// The bytes of a result.
#[inline]
pub fn encode<S: Suite>(u: &Integer<Element<S>>) -> S::Bytes {
    let mut bytes = crate::bytes::zeros::<S::Bytes>();
    little_endian::write(words(u), bytes.as_mut());
    bytes
}

/// The function of k and the generator, by the comb of the Edwards curve.
pub fn public_key_by_comb<S: Suite>(k: &S::Bytes) -> S::Bytes {
    let start = |product: &mut BaseProduct<Edwards<S>>| {
        let mut scalar = zeroed();
        little_endian::read_scalar(&mut scalar, k.as_ref());
        product.start_base(&scalar);
    };
    SecretProduct::at_once(const { depth::<S>(Work::PublicKey) }, start, |product| {
        affine_u::<S>(&product.coordinates())
    })
}

/// The public key that a point of the Edwards curve maps to.
#[inline]
pub fn affine_u<S: Suite>(p: &Coordinates<Edwards<S>>) -> S::Bytes {
    let Fraction { x, z } = &mut S::__map(p);
    z.invert_in_place();
    formula!(x *= z;);
    x.convert_to_integer();
    encode::<S>(publish(x).stored())
}
