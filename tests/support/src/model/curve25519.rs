//! Ed25519 (RFC 8032) and X25519 (RFC 7748) in affine coordinates, from the RFCs' own parameters.

use super::{BigUint, power_of_two};
use curvesmith::Error;
use num_traits::{One, Zero};
use sha2::{Digest, Sha512};
use std::sync::LazyLock;

/// The field's prime.
pub static P: LazyLock<BigUint> = LazyLock::new(|| power_of_two(255) - 19u8);
/// The order of the generator.
pub static L: LazyLock<BigUint> = LazyLock::new(|| power_of_two(252) + 27742317777372353535851937790883648493u128);
static D: LazyLock<BigUint> = LazyLock::new(|| divide(&(&*P - 121_665u32), &121_666u32.into()));
/// The generator.
pub static B: LazyLock<Edwards> =
    LazyLock::new(|| Edwards::with_y(divide(&4u8.into(), &5u8.into()), false).expect("4/5 is a point's y"));
/// The eight points of small order.
pub static TORSION: LazyLock<[Edwards; 8]> = LazyLock::new(|| {
    let mut small = (2u8..).filter_map(|y| Edwards::with_y(y.into(), false)).map(|p| p.mul(&L));
    let generator = small.find(|p| p.mul(&4u8.into()) != Edwards::identity()).expect("a point has order 8");
    std::array::from_fn(|i| generator.mul(&i.into()))
});

/// A number below 2^256, little-endian.
pub fn to_bytes(number: &BigUint) -> [u8; 32] {
    let mut bytes = super::bytes(number, 32);
    bytes.reverse();
    bytes.try_into().expect("it has that width")
}

fn divide(a: &BigUint, b: &BigUint) -> BigUint {
    a * (b % &*P).modinv(&P).expect("the divisor is not 0") % &*P
}

fn minus(a: &BigUint, b: &BigUint) -> BigUint {
    (a + &*P - b % &*P) % &*P
}

fn clamp(bytes: &[u8]) -> BigUint {
    BigUint::from_bytes_le(bytes) % power_of_two(254) / 8u8 * 8u8 + power_of_two(254)
}

fn double_and_add<T: Clone>(p: &T, k: &BigUint, identity: T, add: impl Fn(&T, &T) -> T) -> T {
    (0..k.bits()).rev().fold(identity, |sum, i| if k.bit(i) { add(&add(&sum, &sum), p) } else { add(&sum, &sum) })
}

/// A point of −x² + y² = 1 + dx²y².
#[derive(Clone, Debug, PartialEq)]
pub struct Edwards(pub BigUint, pub BigUint);

impl Edwards {
    pub fn identity() -> Self {
        Self(BigUint::ZERO, BigUint::one())
    }

    fn with_y(y: BigUint, odd: bool) -> Option<Self> {
        let square = divide(&minus(&(&y * &y), &BigUint::one()), &(&*D * &y * &y + 1u8));
        let candidate = square.modpow(&((&*P + 3u8) / 8u8), &P);
        let other = &candidate * BigUint::from(2u8).modpow(&(&*P / 4u8), &P) % &*P;
        let x = [candidate, other].into_iter().find(|x| x * x % &*P == square)?;
        Some(Self(if x.bit(0) == odd { x } else { minus(&P, &x) }, y))
    }

    /// Section 5.1.3, with the cause that the crate must give.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        let number = BigUint::from_bytes_le(bytes);
        let point = Self::with_y(&number % power_of_two(255) % &*P, number.bit(255));
        match point {
            Some(point) if point.encode() == bytes => Ok(point),
            None if number % power_of_two(255) < *P => Err(Error::NotOnCurve),
            _ => Err(Error::NonCanonicalPoint),
        }
    }

    pub fn encode(&self) -> [u8; 32] {
        to_bytes(&(&self.1 + power_of_two(255) * u8::from(self.0.bit(0))))
    }

    pub fn add(&self, Self(x2, y2): &Self) -> Self {
        let Self(x1, y1) = self;
        let product = &*D * x1 * x2 * y1 * y2;
        Self(
            divide(&(x1 * y2 + x2 * y1), &(&product + 1u8)),
            divide(&(y1 * y2 + x1 * x2), &minus(&BigUint::one(), &product)),
        )
    }

    pub fn mul(&self, k: &BigUint) -> Self {
        double_and_add(self, k, Self::identity(), Self::add)
    }
}

/// What precedes each hash: nothing in Ed25519, and dom2 in Ed25519ph, which has a context.
pub fn domain(context: Option<&[u8]>) -> Vec<u8> {
    let dom2 = |context: &[u8]| [b"SigEd25519 no Ed25519 collisions", &[1, context.len() as u8][..], context].concat();
    context.map(dom2).unwrap_or_default()
}

/// The SHA-512 of these parts, modulo L.
pub fn hash(parts: &[&[u8]]) -> BigUint {
    BigUint::from_bytes_le(&Sha512::digest(parts.concat())) % &*L
}

/// The public key and the signature, by sections 5.1.5 and 5.1.6.
pub fn sign(seed: &[u8], domain: &[u8], message: &[u8]) -> ([u8; 32], Vec<u8>) {
    sign_hedged(seed, None, domain, message)
}

/// The same, or with a hedge section 4 of draft-irtf-cfrg-det-sigs-with-noise-04.
pub fn sign_hedged(seed: &[u8], hedge: Option<&[u8]>, domain: &[u8], message: &[u8]) -> ([u8; 32], Vec<u8>) {
    let expanded = Sha512::digest(seed);
    let mut parts = [domain.to_vec(), expanded[32..].to_vec()];
    if let Some(hedge) = hedge {
        parts[0] = [&[0], hedge, domain].concat();
        parts.iter_mut().for_each(|part| part.resize(part.len().next_multiple_of(128), 0));
    }
    let (s, r) = (clamp(&expanded[..32]), hash(&[&parts[0], &parts[1], message]));
    let [public, commitment] = [&s, &r].map(|k| B.mul(k).encode());
    let response = (r + hash(&[domain, &commitment, &public, message]) * s) % &*L;
    (public, [commitment, to_bytes(&response)].concat())
}

/// Reads a public key, which must not have small order.
pub fn public_key(bytes: &[u8]) -> Result<Edwards, Error> {
    Edwards::decode(bytes).and_then(|a| if TORSION.contains(&a) { Err(Error::SmallOrder) } else { Ok(a) })
}

/// Section 5.1.7, without the cofactor.
pub fn verify(a: &Edwards, domain: &[u8], message: &[u8], signature: &[u8]) -> Result<(), Error> {
    let (commitment, s) = (&signature[..32], BigUint::from_bytes_le(&signature[32..]));
    let k = hash(&[domain, commitment, &a.encode(), message]);
    match Edwards::decode(commitment) {
        _ if s >= *L => Err(Error::NonCanonicalScalar),
        Err(Error::NonCanonicalPoint) => Err(Error::NonCanonicalPoint),
        Ok(r) if B.mul(&s) == r.add(&a.mul(&k)) => Ok(()),
        _ => Err(Error::BadSignature),
    }
}

/// X25519 by chords and tangents, and not by a ladder. (u, 1) lies on by² = x³ + Ax² + x for one b, which makes that either
/// the curve or its twist.
pub fn x25519(k: &[u8], u: &[u8]) -> [u8; 32] {
    let (a, u) = (&BigUint::from(486_662u32), BigUint::from_bytes_le(u) % power_of_two(255) % &*P);
    let b = &((&u * &u * (&u + a) + &u) % &*P);
    if b.is_zero() {
        // The point has order 2, and k is even.
        return [0; 32];
    }
    let add = |p: &Option<(BigUint, BigUint)>, q: &Option<(BigUint, BigUint)>| {
        let (Some((x1, y1)), Some((x2, y2))) = (p, q) else { return p.clone().or(q.clone()) };
        let slope = match x1 == x2 {
            true if ((y1 + y2) % &*P).is_zero() => return None,
            true => divide(&(x1 * (3u8 * x1 + 2u8 * a) + 1u8), &(2u8 * b * y1)),
            false => divide(&minus(y2, y1), &minus(x2, x1)),
        };
        let x = minus(&(b * &slope * &slope), &(a + x1 + x2));
        let y = minus(&(slope * minus(x1, &x)), y1);
        Some((x, y))
    };
    to_bytes(&double_and_add(&Some((u, BigUint::one())), &clamp(k), None, add).unwrap_or_default().0)
}
