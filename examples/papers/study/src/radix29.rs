//! Großschädl and Page's GF(2^174 − 3), in six limbs of 29 bits, so that no sum needs a carry flag (their section 2.2).
//!
//! No operation reduces in full. Each takes and gives limbs below 2^29, but for the lowest, which may be 15 more. So
//! values lie in [0, 2p], and equal elements can have different limbs. `glv29.rs` puts their curve on it.

use curvesmith::__private::arch::{Word, product};

pub(crate) const MASK: u32 = (1 << 29) - 1;
/// 2^174 mod p.
pub(crate) const C: u32 = 3;

/// Runs the body for each of the numbers. The paper writes out every loop, and the compiler would not at opt-level s.
macro_rules! written_out {
    ($i:ident in $($index:literal)* => $body:expr) => {{
        #[allow(unused_mut)]
        let mut step = core::convert::identity(#[inline(always)] |$i: usize| $body);
        $(step($index);)*
    }};
}

/// Σ aᵢ·2^(29i).
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Radix29(pub [u32; 6]);

impl Radix29 {
    /// A big-endian number below 2^174.
    pub fn from_bytes(bytes: &[u8; 22]) -> Self {
        let bit = |position: usize| u32::from(bytes[21 - position / 8] >> (position % 8) & 1);
        Self(core::array::from_fn(|limb| (0..29).map(|place| bit(29 * limb + place) << place).sum()))
    }

    /// Passes the carries up limbs that are each below 2^31 + 2^29, and brings the last, of 5 at most, down as 3 times that.
    #[inline(always)]
    fn carried(limb: impl Fn(usize) -> u32) -> Self {
        let (mut z, mut s) = ([0; 6], 0);
        written_out!(i in 0 1 2 3 4 5 => {
            s = limb(i) + (s >> 29);
            z[i] = s & MASK;
        });
        z[0] += C * (s >> 29);
        Self(z)
    }

    /// Algorithm 1.
    #[inline]
    pub fn add(&self, other: &Self) -> Self {
        Self::carried(
            #[inline(always)]
            |i| self.0[i] + other.0[i],
        )
    }

    /// 2p + a − b, in which no limb is negative.
    #[inline]
    pub fn sub(&self, other: &Self) -> Self {
        Self::carried(
            #[inline(always)]
            |i| 2 * (if i == 0 { MASK + 1 - C } else { MASK }) + self.0[i] - other.0[i],
        )
    }

    /// a/2: a or a + p, whichever is even, shifted down.
    #[inline]
    pub fn half(&self) -> Self {
        let odd = (self.0[0] & 1).wrapping_neg();
        let even = |i: usize| self.0[i] + (odd & if i == 0 { MASK + 1 - C } else { MASK });
        Self::carried(
            #[inline(always)]
            |i| (even(i) >> 1) + if i < 5 { (even(i + 1) & 1) << 28 } else { 0 },
        )
    }

    /// 6 products of limbs, for a factor below 2^28.
    #[inline]
    pub fn times(&self, factor: u32) -> Self {
        Self::scanned(
            #[inline(always)]
            |i, j| (j == 0).then_some((self.0[i], factor)),
        )
    }

    /// Algorithm 2, which scans the product by columns. `factors(i, j)` are those of the term aᵢbⱼ, if it has one.
    ///
    /// A column has six terms of about 58 bits, so its sum has room to spare in 64.
    #[inline(always)]
    fn scanned(factors: impl Fn(usize, usize) -> Option<(u32, u32)>) -> Self {
        let (mut z, mut s) = ([0; 12], 0);
        written_out!(column in 0 1 2 3 4 5 6 7 8 9 10 => {
            written_out!(i in 0 1 2 3 4 5 => if i <= column && column < i + 6 && let Some((a, b)) = factors(i, column - i) {
                s += product(a as Word, b as Word) as u64;
            });
            (z[column], s) = (s as u32 & MASK, s >> 29);
        });
        z[11] = s as u32;
        Self::carried(
            #[inline(always)]
            |i| z[i] + C * z[i + 6],
        )
    }

    /// 36 products of limbs.
    #[inline]
    pub fn mul(&self, other: &Self) -> Self {
        Self::scanned(
            #[inline(always)]
            |i, j| Some((self.0[i], other.0[j])),
        )
    }

    /// 21 products of limbs.
    #[inline]
    pub fn square(&self) -> Self {
        Self::scanned(
            #[inline(always)]
            |i, j| if i > j { None } else { Some((self.0[i] << u32::from(i < j), self.0[j])) },
        )
    }
}
