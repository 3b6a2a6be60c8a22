// The bytes that both crates are given: the edges of each range, and seeded random values.

use elliptic_curve::Curve;
use elliptic_curve::bigint::ArrayEncoding;
use elliptic_curve::point::DecompressPoint;
use elliptic_curve::sec1::ToEncodedPoint;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

const N: Number = Nist::ORDER;
pub const WIDTH: usize = Number::BYTES;

pub fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(256)
}

pub fn random(count: usize) -> Vec<FieldBytes> {
    let mut rng = rng();
    (0..count).map(|_| (0..WIDTH).map(|_| rng.next_u32() as u8).collect()).collect()
}

/// The numbers within 2 of 0 (modulo the width), n/2, n and p, and then some random ones.
pub fn numbers() -> Vec<FieldBytes> {
    let around = |centre: Number| {
        (0..5).map(move |i| centre.wrapping_add(&Number::from_u8(i)).wrapping_sub(&Number::from_u8(2)))
    };
    let edges = [Number::ZERO, N.shr_vartime(1), N, P].into_iter().flat_map(around);
    edges.map(|number| number.to_be_byte_array()).chain(random(6)).collect()
}

/// Byte strings to read as points, most of them invalid. `valid` is an uncompressed point.
pub fn encodings(valid: &[u8]) -> Vec<Vec<u8>> {
    let mut all = vec![vec![], vec![0; 1 + WIDTH], vec![0; 1 + 2 * WIDTH], [&[4][..], &[0; 2 * WIDTH]].concat()];
    for tag in 0..=8 {
        all.extend(
            [0, WIDTH - 1, WIDTH, WIDTH + 1, 2 * WIDTH - 1, 2 * WIDTH]
                .map(|length| [&[tag], &valid[1..=length]].concat()),
        );
    }
    all.push([valid, &[0]].concat());
    all.extend((1..valid.len()).map(|at| [&valid[..at], &[valid[at] ^ 1], &valid[at + 1..]].concat()));
    for x in numbers() {
        all.extend([2, 3, 5].map(|tag| [&[tag], &x[..]].concat()));
    }
    // 0 is the x of a point, and p must not pass for it.
    let point = elliptic_curve::AffinePoint::<Nist>::decompress(&FieldBytes::default(), 0.into())
        .unwrap()
        .to_encoded_point(false);
    all.extend([Number::ZERO, P].map(|x| [&[4], &x.to_be_byte_array()[..], point.y().unwrap()].concat()));
    all
}
