//! ECDSA, ECDH and ECMQV, line by line from SEC 1, and the nonces of RFC 6979.

use super::{Curve, Point, number, power_of_two};
use hmac::digest::{Digest, common::BlockSizeUser};
use hmac::{KeyInit, Mac, SimpleHmac};
use num_bigint::BigUint;
use num_traits::Zero;

impl Curve {
    /// As many leading bits of a digest as n has.
    pub fn digest_number(&self, digest: &[u8]) -> BigUint {
        number(digest) >> (8 * digest.len() as u64).saturating_sub(self.n.bits())
    }

    /// (r, s) under the key d with the nonce k, unless either is 0 (section 4.1.3).
    pub fn sign(&self, d: &BigUint, k: &BigUint, digest: &[u8]) -> Option<(BigUint, BigUint)> {
        let r = self.mul_base(k)?.0 % &self.n;
        let s = k.modinv(&self.n)? * (self.digest_number(digest) + &r * d) % &self.n;
        (!r.is_zero() && !s.is_zero()).then_some((r, s))
    }

    /// (r, s) with the first usable nonce of RFC 6979. `extra` is the additional data of its section 3.6.
    pub fn sign_rfc6979<D>(&self, d: &BigUint, digest: &[u8], extra: &[u8]) -> (BigUint, BigUint)
    where
        D: Digest + BlockSizeUser,
    {
        let mac = |key: &[u8], parts: &[&[u8]]| {
            let mac = SimpleHmac::<D>::new_from_slice(key).expect("HMAC takes any key");
            mac.chain_update(parts.concat()).finalize().into_bytes().to_vec()
        };
        let (x, h1) = (self.scalar_bytes(d), self.scalar_bytes(&(self.digest_number(digest) % &self.n)));
        let (mut key, mut v) = (vec![0; <D as Digest>::output_size()], vec![1; <D as Digest>::output_size()]);
        for separator in [0, 1] {
            key = mac(&key, &[&v, &[separator], &x, &h1, extra]);
            v = mac(&key, &[&v]);
        }
        loop {
            let mut t = Vec::new();
            while t.len() < x.len() {
                v = mac(&key, &[&v]);
                t.extend(&v);
            }
            let k = Some(self.digest_number(&t)).filter(|k| *k < self.n);
            if let Some(signature) = k.and_then(|k| self.sign(d, &k, digest)) {
                return signature;
            }
            key = mac(&key, &[&v, &[0]]);
            v = mac(&key, &[&v]);
        }
    }

    /// Whether (r, s) is a signature under the public key Q (section 4.1.4).
    pub fn verify(&self, q: &Point, digest: &[u8], (r, s): &(BigUint, BigUint)) -> bool {
        let n = &self.n;
        let Some(w) = s.modinv(n).filter(|_| !r.is_zero() && r < n && s < n) else { return false };
        let (u, v) = (self.digest_number(digest) * &w % n, r * &w % n);
        self.add(&self.mul_base(&u), &self.mul(&v, q)).is_some_and(|(x, _)| x % n == *r)
    }

    /// The x of d·Q, or of h·d·Q, unless that is the identity (section 3.3).
    pub fn ecdh(&self, d: &BigUint, q: &Point, cofactor: bool) -> Option<Vec<u8>> {
        let (x, _) = self.mul(&if cofactor { d * &self.h } else { d.clone() }, q)?;
        Some(self.field.encode(&x))
    }

    /// MQV's associate value: the low half of x, with one more bit set above it.
    pub fn associate(&self, p: &Point) -> Option<BigUint> {
        let half = power_of_two(self.n.bits().div_ceil(2));
        Some(&p.as_ref()?.0 % &half + half)
    }

    /// The cofactor form of MQV, unless it gives the identity (section 3.4). Each pair is [static, ephemeral].
    pub fn ecmqv(&self, own: [&BigUint; 2], peer: [&Point; 2]) -> Option<Vec<u8>> {
        let s = (own[1] + self.associate(&self.mul_base(own[1]))? * own[0]) % &self.n;
        self.ecdh(&s, &self.add(peer[1], &self.mul(&self.associate(peer[1])?, peer[0])), true)
    }
}
