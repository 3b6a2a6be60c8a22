//! The compression function in Rust, written once for both sizes of word (FIPS 180-4, sections 6.2.2 and 6.4.2).
//!
//! Its parts are forced in line, so that their indices are seen to be in range.

use super::Sha2Word;
use crate::arch::choices;
use crate::arch::portable::unroll;

/// `eight!(|i| body)` runs the body for each i below 8. Where that is written out, the variables can stay in registers.
macro_rules! eight {
    (|$i:ident| $body:expr) => {
        if const { size_of::<W>() <= choices::UNROLLED_HASH_WORD } {
            unroll!(always for $i in 0..8 => $body);
        } else {
            for $i in 0..8 {
                $body;
            }
        }
    };
}

/// Σ₀ or Σ₁.
#[inline(always)]
fn big_sigma<W: Sha2Word, const WHICH: usize>(x: W) -> W {
    let [i, j, k] = W::BIG_SIGMA[WHICH];
    x.rotated(i) ^ x.rotated(j) ^ x.rotated(k)
}

/// σ₀ or σ₁.
#[inline(always)]
fn small_sigma<W: Sha2Word, const WHICH: usize>(x: W) -> W {
    let [i, j, k] = W::SMALL_SIGMA[WHICH];
    x.rotated(i) ^ x.rotated(j) ^ x >> k
}

/// Step 1: replaces the first sixteen words of the schedule by the next sixteen. Each is also written above the old ones, where
/// those after it read it, so that no index wraps.
#[inline(always)]
fn expand<W: Sha2Word>(w: &mut [W; 32]) {
    for t in 0..16 {
        let next = small_sigma::<W, 1>(w[t + 14]).plus(w[t + 9]).plus(small_sigma::<W, 0>(w[t + 1])).plus(w[t]);
        (w[t], w[t + 16]) = (next, next);
    }
}

/// Step 3, on the variables a to h above `at`. They are a window that slides down by a word, so that only the new a and e are
/// written.
#[inline(always)]
fn round<W: Sha2Word>(v: &mut [W; 16], at: usize, k_and_w: W) {
    let [a, b, c, e, f, g, h] = [v[at + 1], v[at + 2], v[at + 3], v[at + 5], v[at + 6], v[at + 7], v[at + 8]];
    let t1 = h.plus(k_and_w).plus(g ^ e & (f ^ g)).plus(big_sigma::<W, 1>(e));
    v[at + 4] = v[at + 4].plus(t1);
    v[at] = t1.plus(b ^ (a ^ b) & (b ^ c)).plus(big_sigma::<W, 0>(a));
}

/// Takes a block into the state.
#[inline(never)]
pub fn compress<W: Sha2Word>(state: &mut [W; 8], block: &W::Block) {
    let (mut w, mut v, block) = ([W::default(); 32], [W::default(); 16], block.as_ref());
    let part = |i: usize| block.get(i).map_or(0, |&part| u64::from(part));
    for (t, word) in w[..16].iter_mut().enumerate() {
        *word = W::truncated(if size_of::<W>() == 4 { part(t) } else { part(2 * t) << 32 | part(2 * t + 1) });
    }
    eight!(|i| v[8 + i] = state[i]);
    for (batch, k) in W::K.iter().enumerate() {
        if batch > 0 && batch % 2 == 0 {
            expand(&mut w);
        }
        eight!(|t| round(&mut v, 7 - t, k[t].plus(w[batch % 2 * 8 + t])));
        eight!(|i| v[8 + i] = v[i]);
    }
    eight!(|i| state[i] = state[i].plus(v[8 + i]));
}
