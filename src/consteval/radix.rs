//! The regular expansions of a scalar: how many windows each has, and which of their additions are safe.

use super::{Domain, Lattice};

/// The base in which a scalar is written.
#[derive(Clone, Copy)]
pub enum RadixKind {
    /// Powers of two.
    Two,
    /// Powers of two, after a GLV split into halves.
    GlvSplit(&'static Lattice),
    /// Powers of the Frobenius map, after reduction modulo δ.
    Tau,
}

/// A regular expansion, which has a non-zero odd digit in every window.
#[derive(Clone, Copy)]
pub struct Windows {
    /// The doublings, or Frobenius maps, between two windows.
    pub width: usize,
    /// The number of windows.
    pub count: usize,
    /// How many of the lowest windows can add a point to itself or to the identity, and so need complete additions.
    pub exceptional: usize,
}

impl RadixKind {
    /// The expansion that a table of 2^`log` points serves.
    pub const fn windows(self, curve: &Domain, log: usize) -> Windows {
        assert!(
            1 <= log && log <= if matches!(self, Self::Tau) { 6 } else { 7 },
            "a window is 2 to 8 bits wide, and a tau-adic one 3 to 8"
        );
        let (width, bits) = (curve.table_log(log) + 1, curve.order_bits());
        let (count, exceptional) = match self {
            Self::Two => (bits.div_ceil(width), exceptional_binary_windows(curve, width)),
            Self::GlvSplit(lattice) => (lattice.windows(width), lattice.exceptional_windows(curve, width)),
            Self::Tau => (tau_windows(bits, width), exceptional_tau_windows(bits, width)),
        };
        Windows { width, count, exceptional }
    }
}

/// Only the lowest window of w bits can be exceptional, and only if bit w of n is set.
///
/// The scalar k is odd and at most n. Let kᵢ ≤ k/2^(iw) + 1 be the value of the digits from window i up, which is odd.
/// That window adds its digit d to kᵢ − d = 2^w·kᵢ₊₁, so an exception needs n to divide kᵢ − d or kᵢ − 2d. Neither is 0.
///
/// - For i > 0 both are below n/4 + 2^(w+1) in size, and [`Domain::table_log`] keeps 2^(w+1) below n/2.
/// - For i = 0, k − d is even and below 2n, which leaves k = n + 2d with d < 0. The digit of k is k − 2^w modulo
///   2^(w+1), so that d = 2^w − (n mod 2^(w+1)), which is negative just if bit w of n is set.
const fn exceptional_binary_windows(curve: &Domain, width: usize) -> usize {
    curve.order.p.bit(width) as usize
}

/// The windows of w Frobenius maps after which what is left of a scalar is itself a digit.
///
/// Sizes are those of complex numbers, with |τ| = √2 and |δ| = √n.
///
/// 1. Rounding leaves ρ = δ(e₀ + e₁τ) with each |eᵢ| ≤ 17/32, and the norm e₀² ± e₀e₁ + 2e₁² is at most 4(17/32)². Making ρ
///    odd may add δ. So |ρ| ≤ (17/16 + 1)√n < 2.07√n.
/// 2. A window takes ρ to (ρ − α)/τ^w. A digit α is the least of its class modulo τ^(w+1), so that |α|² ≤ (4/7)·2^(w+1)
///    (Solinas); for w = 2 and 3 the largest norms are 2 and 8. The digits thus add at most |α|/(2^(w/2) − 1) < 1.65 in
///    all, and after t maps |ρ| < 2.07√n / 2^(t/2) + 1.65.
/// 3. An odd ρ is the least of its class, and so a digit, once |ρ| < |τ^(w+1)|/2. That is 2 for w = 3, and over 2.8 for
///    w > 3. For w = 2 the odd elements below 2 have the norms 1 and 2, and are the digits.
///
/// With n < 2^`bits`, t = `bits` + 6 gives |ρ| < 0.26 + 1.65 < 2, and t = `bits` + 2 gives |ρ| < 1.04 + 1.65 < 2.8.
const fn tau_windows(bits: usize, width: usize) -> usize {
    (bits + if width > 3 { 2 } else { 6 }).div_ceil(width) + 1
}

/// The windows below the third Frobenius map can be exceptional, and on a tiny curve all.
///
/// A window adds α to ρ − α, so an exception needs δ to divide ρ − α or ρ − 2α, of which neither is 0. From t = 3 on, by
/// [`tau_windows`], both are below 0.74√n + 1.65 + 2.14·2^(w/2). That is below |δ| = √n once √n ≥ 2^((w+7)/2).
const fn exceptional_tau_windows(bits: usize, width: usize) -> usize {
    if bits >= width + 8 { 3usize.div_ceil(width) } else { tau_windows(bits, width) }
}
