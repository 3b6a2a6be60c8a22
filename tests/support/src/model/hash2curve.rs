//! RFC 9380, by its definitions and not by its straight-line code.

use super::{BigUint, Curve, Point, number};
use sha2::Digest;
use sha2::digest::common::BlockSizeUser;

/// Section 5.3.1, with 5.3.3 for a long tag.
pub fn expand_message<D: Digest + BlockSizeUser>(message: &[u8], tag: &[u8], length: usize) -> Vec<u8> {
    let mut tag = if tag.len() > 255 { D::digest([b"H2C-OVERSIZE-DST-", tag].concat()).to_vec() } else { tag.to_vec() };
    tag.push(tag.len() as u8);
    let first = D::digest([&vec![0; D::block_size()], message, &(length as u16).to_be_bytes(), &[0], &tag].concat());
    let mut blocks = vec![D::digest([&first[..], &[1], &tag].concat()).to_vec()];
    while blocks.concat().len() < length {
        let chained: Vec<_> = first.iter().zip(&blocks[blocks.len() - 1]).map(|(a, b)| a ^ b).collect();
        blocks.push(D::digest([&chained[..], &[blocks.len() as u8 + 1], &tag].concat()).to_vec());
    }
    blocks.concat()[..length].to_vec()
}

fn hexadecimal(digits: &str) -> BigUint {
    number(hex::decode(digits).expect("it is hexadecimal"))
}

/// Section 6.6.2 for Z = −`minus_z`, and for secp256k1 section 6.6.3.
pub fn map_to_curve(curve: &Curve, minus_z: u8, u: &BigUint) -> Point {
    if curve.a != BigUint::ZERO {
        return simplified_swu(curve, minus_z, u);
    }
    // A′ and B′ are from section 8.7. The denominator of x in appendix E.1 is (x − x₀)², so its k_(2,1) is −2x₀.
    let a = hexadecimal("3f8731abdd661adca08a5558f0f5d272e953d363cb6f0e5d405447c01a444533");
    let (f, isogenous) = (&curve.field, Curve { a, b: 1771u32.into(), ..curve.clone() });
    let x0 =
        f.div(&f.neg(&hexadecimal("edadc6f64383dc1df7c4b2d51b54225406d36b641f5e41bbc52a56612a8c6d14")), &2u8.into());
    let (x, y) = simplified_swu(&isogenous, minus_z, u)?;
    let (v, w) = (x0.pow(2) * 6u8 + &isogenous.a * 2u8, (x0.pow(3) + &isogenous.a * &x0 + &isogenous.b) * 4u8);
    let t = f.invert(&f.sub(&x, &x0))?;
    let slope = f.sub(&1u8.into(), &((&v * t.pow(2) + &w * t.pow(3) * 2u8) % &f.p));
    Some((f.div(&(x + v * &t + w * t.pow(2)), &9u8.into()), f.div(&(y * slope), &27u8.into())))
}

fn simplified_swu(curve: &Curve, minus_z: u8, u: &BigUint) -> Point {
    let (f, z) = (&curve.field, &curve.field.p - minus_z);
    let t = f.mul(&z, &f.square(u));
    let x = match f.invert(&f.add(&f.square(&t), &t)) {
        Some(inverse) => f.mul(&f.div(&f.neg(&curve.b), &curve.a), &(inverse + 1u8)),
        None => f.div(&curve.b, &f.mul(&z, &curve.a)),
    };
    let (x, y) = curve.lift(&x).or_else(|| curve.lift(&f.mul(&t, &x))).expect("one of the two is a square");
    Some((x, if y.bit(0) == u.bit(0) { y } else { f.neg(&y) }))
}
