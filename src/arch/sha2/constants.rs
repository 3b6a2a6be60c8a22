//! The constants of SHA-2, which are the fractional parts of the roots of primes (FIPS 180-4, sections 4.2 and 5.3).

/// The first 64 bits of the fractions of the roots of `N` primes, after the `skipped` smallest.
pub const fn fractions<const N: usize>(degree: u32, skipped: usize) -> [u64; N] {
    let (mut fractions, mut found, mut candidate) = ([0; N], 0, 2);
    while found < skipped + N {
        let mut divisor = 2;
        while divisor * divisor <= candidate && candidate % divisor != 0 {
            divisor += 1;
        }
        if divisor * divisor > candidate {
            if found >= skipped {
                fractions[found - skipped] = fraction(candidate, degree);
            }
            found += 1;
        }
        candidate += 1;
    }
    fractions
}

/// Newton's method gives the square or cube root of a number below 512 to 39 places, where its power still fits. One more step
/// doubles those.
const fn fraction(number: u128, degree: u32) -> u64 {
    let (scaled, d, mut root) = (number << (39 * degree), degree as u128, 1u128 << 42);
    loop {
        let next = ((d - 1) * root + scaled / root.pow(degree - 1)) / d;
        if next >= root {
            return ((root << 25) + ((scaled - root.pow(degree)) << 25) / (d * root.pow(degree - 1))) as u64;
        }
        root = next;
    }
}

/// The first 32 bits of the first `N` of these.
pub const fn halved<const N: usize>(fractions: &[u64]) -> [u32; N] {
    let (mut halves, mut i) = ([0; N], 0);
    while i < N {
        (halves[i], i) = ((fractions[i] >> 32) as u32, i + 1);
    }
    halves
}
