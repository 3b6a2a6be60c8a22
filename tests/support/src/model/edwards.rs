//! The signatures of RFC 8032 and the functions of RFC 7748 on both of their curves, from the RFCs' own parameters.

use super::{BigUint, power_of_two};
use curvesmith::Error;
use num_traits::{One, Zero};
use sha2::{Digest, Sha512};
use shake::{ExtendableOutput, Shake256};
use std::iter::successors;
use std::sync::LazyLock;

/// Edwards25519, with Ed25519 and X25519.
pub static CURVE25519: LazyLock<Curve> = LazyLock::new(|| {
    let p = power_of_two(255) - 19u8;
    let fraction = |above: BigUint, below: u32| above * BigUint::from(below).modinv(&p).expect("p is prime") % &p;
    let (a, d, y) = (&p - 1u8, fraction(&p - 121_665u32, 121_666), fraction(4u8.into(), 5));
    let order = power_of_two(252) + 27742317777372353535851937790883648493u128;
    let (tag, hash) = (b"SigEd25519 no Ed25519 collisions", |data: &[u8]| Sha512::digest(data).to_vec());
    Curve {
        p,
        a,
        d,
        order,
        cofactor: 8,
        montgomery: (486_662, 9),
        tag,
        hash,
        block: 128,
        points: vec![],
        multiples: vec![],
    }
    .with_base(y)
});

/// Edwards448, with Ed448 and X448.
pub static CURVE448: LazyLock<Curve> = LazyLock::new(|| {
    let decimal = |digits: &str| digits.parse::<BigUint>().expect("it is a number");
    let p = power_of_two(448) - power_of_two(224) - 1u8;
    let (a, d) = (BigUint::one(), &p - 39_081u32);
    let order = power_of_two(446) - decimal("13818066809895115352007386748515426880336692474882178609894547503885");
    let y = decimal(
        "2988192100784814926760179304439306734375440401540802420959282413723\
        31506189835876003536878655418784733982303233503462500531545062832660",
    );
    let hash = |data: &[u8]| {
        let mut digest = vec![0; 114];
        Shake256::digest_xof(data, &mut digest);
        digest
    };
    let (tag, montgomery) = (b"SigEd448", (156_326, 5));
    Curve { p, a, d, order, cofactor: 4, montgomery, tag, hash, block: 136, points: vec![], multiples: vec![] }
        .with_base(y)
});

/// A point's x and y.
pub type Point = (BigUint, BigUint);
/// Its X, Y and Z.
type Projective = [BigUint; 3];

/// The curve ax² + y² = 1 + dx²y², and what its schemes add.
pub struct Curve {
    /// The field's prime.
    pub p: BigUint,
    a: BigUint,
    /// The coefficient d.
    pub d: BigUint,
    /// The order L of the generator.
    pub order: BigUint,
    cofactor: u8,
    /// The Montgomery curve's A, and the u of its generator.
    pub montgomery: (u32, u8),
    tag: &'static [u8],
    hash: fn(&[u8]) -> Vec<u8>,
    /// The bytes that the hash takes at a time.
    pub block: usize,
    /// The generator, and then the points of small order.
    points: Vec<Point>,
    /// j·16ⁱ·B for each hexadecimal place i and digit j, without which a fuzzer would spend its time here.
    multiples: Vec<Vec<Projective>>,
}

/// A number as so many little-endian bytes.
pub fn to_bytes(number: &BigUint, width: usize) -> Vec<u8> {
    super::bytes(number, width).into_iter().rev().collect()
}

/// The identity.
pub fn identity() -> Point {
    (BigUint::ZERO, BigUint::one())
}

impl Curve {
    fn with_base(mut self, y: BigUint) -> Self {
        let mut small = (2u8..).filter_map(|y| self.with_y(y.into(), false)).map(|p| self.mul(&p, &self.order));
        let half = &(self.cofactor / 2).into();
        let generator = small.find(|p| self.mul(p, half) != identity()).expect("the points of small order are a cycle");
        let base = self.with_y(y, false).expect("it is a point's y");
        self.points = [base].into_iter().chain((0..self.cofactor).map(|i| self.mul(&generator, &i.into()))).collect();
        let row = |unit: &Projective| -> Vec<_> {
            successors(Some(projective(&identity())), |p| Some(self.add_projective(p, unit))).take(17).collect()
        };
        let rows = successors(Some(row(&projective(self.base()))), |before| Some(row(&before[16])));
        self.multiples = rows.take(2 * self.size()).collect();
        self
    }

    /// The generator.
    pub fn base(&self) -> &Point {
        &self.points[0]
    }

    /// The points of small order.
    pub fn torsion(&self) -> &[Point] {
        &self.points[1..]
    }

    /// The bytes in an encoded point.
    pub fn size(&self) -> usize {
        self.p.bits() as usize / 8 + 1
    }

    /// a/b, or 0 if b is 0.
    pub fn divide(&self, a: &BigUint, b: &BigUint) -> BigUint {
        a * (b % &self.p).modinv(&self.p).unwrap_or_default() % &self.p
    }

    /// a − b.
    pub fn minus(&self, a: &BigUint, b: &BigUint) -> BigUint {
        (a + &self.p - b % &self.p) % &self.p
    }

    /// A secret scalar, from at least as many bytes as p has.
    pub fn clamp(&self, bytes: &[u8]) -> BigUint {
        let top = power_of_two(self.p.bits() - 1);
        BigUint::from_bytes_le(bytes) % &top / self.cofactor * self.cofactor + top
    }

    /// The first candidate is the root for p ≡ 3 mod 4, and one of the others for p ≡ 5 mod 8.
    fn with_y(&self, y: BigUint, odd: bool) -> Option<Point> {
        let (p, yy) = (&self.p, &y * &y);
        let square = self.divide(&self.minus(&yy, &BigUint::one()), &self.minus(&(&self.d * &yy), &self.a));
        let mut x = square.modpow(&if p.bit(1) { (p + 1u8) / 4u8 } else { (p + 3u8) / 8u8 }, p);
        if &x * &x % p != square {
            x = x * BigUint::from(2u8).modpow(&(p / 4u8), p) % p;
        }
        (&x * &x % p == square).then(|| (if x.bit(0) == odd { x.clone() } else { self.minus(p, &x) }, y))
    }

    /// Sections 5.1.3 and 5.2.3, with the cause that the crate must give.
    pub fn decode(&self, bytes: &[u8]) -> Result<Point, Error> {
        let (number, sign) = (BigUint::from_bytes_le(bytes), 8 * self.size() as u64 - 1);
        let y = &number % power_of_two(sign);
        match self.with_y(&y % &self.p, number.bit(sign)) {
            Some(point) if self.encode(&point) == bytes => Ok(point),
            None if y < self.p => Err(Error::NotOnCurve),
            _ => Err(Error::NonCanonicalPoint),
        }
    }

    /// y, with the parity of x as its top bit.
    pub fn encode(&self, (x, y): &Point) -> Vec<u8> {
        to_bytes(&(y + power_of_two(8 * self.size() as u64 - 1) * u8::from(x.bit(0))), self.size())
    }

    /// The affine law, with its two denominators multiplied out.
    fn add_projective(&self, [x1, y1, z1]: &Projective, [x2, y2, z2]: &Projective) -> Projective {
        let p = &self.p;
        let (z, xx, yy) = (z1 * z2 % p, x1 * x2 % p, y1 * y2 % p);
        let (zz, product) = (&z * &z, &self.d * &xx * &yy);
        let (plus, minus) = ((&zz + &product) % p, self.minus(&zz, &product));
        [(x1 * y2 + x2 * y1) * &z * &minus % p, self.minus(&yy, &(&self.a * xx)) * z * &plus % p, plus * minus % p]
    }

    fn affine(&self, [x, y, z]: &Projective) -> Point {
        let inverse = self.divide(&BigUint::one(), z);
        (x * &inverse % &self.p, y * inverse % &self.p)
    }

    /// P + Q.
    pub fn add(&self, p: &Point, q: &Point) -> Point {
        self.affine(&self.add_projective(&projective(p), &projective(q)))
    }

    /// k·P.
    pub fn mul(&self, p: &Point, k: &BigUint) -> Point {
        let p = projective(p);
        self.affine(&(0..k.bits()).rev().fold(projective(&identity()), |sum, i| {
            let double = self.add_projective(&sum, &sum);
            if k.bit(i) { self.add_projective(&double, &p) } else { double }
        }))
    }

    /// k·B, plus the point of small order with this index. Those are the multiples of one, in their order.
    pub fn with_logarithms(&self, k: &BigUint, small: usize) -> Point {
        let start = projective(&self.torsion()[small % self.torsion().len()]);
        let terms = self.multiples.iter().zip((k % &self.order).to_radix_le(16)).filter(|(_, digit)| *digit != 0);
        self.affine(&terms.fold(start, |sum, (row, digit)| self.add_projective(&sum, &row[usize::from(digit)])))
    }

    /// What precedes each hash: dom2 or dom4, or nothing in pure Ed25519.
    pub fn domain(&self, prehashed: bool, context: &[u8]) -> Vec<u8> {
        let is_bare = self.cofactor == 8 && !prehashed && context.is_empty();
        if is_bare { vec![] } else { [self.tag, &[prehashed.into(), context.len() as u8], context].concat() }
    }

    /// The hash of these parts, modulo L.
    pub fn hash(&self, parts: &[&[u8]]) -> BigUint {
        BigUint::from_bytes_le(&(self.hash)(&parts.concat())) % &self.order
    }

    /// A key's secret scalar.
    pub fn scalar(&self, seed: &[u8]) -> BigUint {
        self.clamp(&(self.hash)(seed))
    }

    /// The signature under the encoded public key of `seed`. With a hedge, its nonce is that of section 4 of
    /// draft-irtf-cfrg-det-sigs-with-noise-04.
    pub fn sign(&self, seed: &[u8], public: &[u8], hedge: Option<&[u8]>, domain: &[u8], message: &[u8]) -> Vec<u8> {
        let mut parts = [domain.to_vec(), (self.hash)(seed).split_off(self.size())];
        if let Some(hedge) = hedge {
            parts[0] = [&[0], hedge, domain].concat();
            parts.iter_mut().for_each(|part| part.resize(part.len().next_multiple_of(self.block), 0));
        }
        let r = self.hash(&[&parts[0], &parts[1], message]);
        let commitment = self.encode(&self.with_logarithms(&r, 0));
        let response = (r + self.hash(&[domain, &commitment, public, message]) * self.scalar(seed)) % &self.order;
        [commitment, to_bytes(&response, self.size())].concat()
    }

    /// Reads a public key, which must not have small order.
    pub fn public_key(&self, bytes: &[u8]) -> Result<Point, Error> {
        self.decode(bytes).and_then(|a| if self.torsion().contains(&a) { Err(Error::SmallOrder) } else { Ok(a) })
    }

    /// Sections 5.1.7 and 5.2.7, without the cofactor, for the encoded key A that has these [logarithms](Self::with_logarithms).
    pub fn verify(
        &self,
        (public, logarithm, small): (&[u8], &BigUint, usize),
        domain: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), Error> {
        let (commitment, s) = (&signature[..self.size()], BigUint::from_bytes_le(&signature[self.size()..]));
        if s >= self.order {
            return Err(Error::NonCanonicalScalar);
        }
        // R must be S·B − k·A.
        let k = self.hash(&[domain, commitment, public, message]);
        let small = usize::from(k.to_bytes_le()[0]) * (self.torsion().len() - small);
        match self.encode(&self.with_logarithms(&(s + k * (&self.order - logarithm)), small)) {
            expected if expected == commitment => Ok(()),
            _ if self.decode(commitment) == Err(Error::NonCanonicalPoint) => Err(Error::NonCanonicalPoint),
            _ => Err(Error::BadSignature),
        }
    }

    /// RFC 7748's function, by Montgomery's own formulas for x(2P) and x(P + Q), which the RFC and the crate rearrange.
    pub fn agree(&self, k: &[u8], u: &[u8]) -> Vec<u8> {
        let (p, width) = (&self.p, u.len());
        let (k, u) = (self.clamp(k), BigUint::from_bytes_le(u) % power_of_two(p.bits()) % p);
        let square_of_gap = |a: BigUint, b: BigUint| self.minus(&a, &b).pow(2);
        let double = |(x, z): &Point| {
            let (xx, xz, zz) = (x * x, x * z % p, z * z);
            (square_of_gap(xx.clone(), zz.clone()) % p, (xx + &xz * self.montgomery.0 + zz) * xz * 4u8 % p)
        };
        let mut pair = [(BigUint::one(), BigUint::zero()), (u.clone(), BigUint::one())];
        for bit in (0..k.bits()).rev().map(|i| usize::from(k.bit(i))) {
            let [(x0, z0), (x1, z1)] = &pair;
            pair[1 - bit] = (square_of_gap(x0 * x1, z0 * z1) % p, square_of_gap(x0 * z1, z0 * x1) * &u % p);
            pair[bit] = double(&pair[bit]);
        }
        to_bytes(&self.divide(&pair[0].0, &pair[0].1), width)
    }
}

fn projective((x, y): &Point) -> Projective {
    [x.clone(), y.clone(), BigUint::one()]
}
