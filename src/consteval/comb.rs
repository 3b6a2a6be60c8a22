//! The shape and the table of a signed comb (Lim and Lee's comb, with Hamburg's digits of ±1).

use super::point::{MAX_POINTS, table};
use super::{ConstPoint, Domain, each};
use crate::arch::Plain;

/// The most teeth in all blocks together.
const MAX_TEETH: usize = 64;

/// How a comb covers a scalar: tooth t reads the bits t·`spacing` + c, one column c at a time.
#[derive(Clone, Copy)]
pub struct CombShape {
    /// The teeth in a full block, whose table has 2^(`teeth` − 1) points.
    pub teeth: usize,
    /// The teeth in all blocks. The last block may be short.
    pub all_teeth: usize,
    /// The distance between teeth, which is also the number of columns.
    pub spacing: usize,
}

impl CombShape {
    /// The tightest comb of at most `blocks` blocks whose top tooth covers at least three bits of n.
    ///
    /// Then only column 0 can meet an exceptional addition. In column c, the sum so far plus or minus an entry is a
    /// signed sum of distinct powers of two, so it is not zero, and it is no multiple of n if it is smaller than n.
    /// While the top tooth is among the padding above n, that sum is below 2^(top tooth's place + 2) ≤ 2^(bits − 1).
    /// Afterwards the padding has added up to 2^(bits − 1), and the sum is below 2^(bits − c).
    ///
    /// In column 0, only block 0 has an odd entry. Until that is added, the sum plus or minus an entry is even, and within
    /// 2^(bits − 1) of a scalar of at most n. So it is below 2n, and again no multiple of the odd n.
    pub const fn new(curve: &Domain, teeth: usize, blocks: usize) -> Self {
        assert!(blocks > 0, "a comb needs at least one block");
        assert!(
            blocks << (teeth - 1) <= MAX_POINTS && blocks * teeth <= MAX_TEETH,
            "a comb has at most 512 points and 64 teeth"
        );
        let bits = curve.order_bits();
        let mut spacing = bits.div_ceil(teeth * blocks);
        while (bits - 1) % spacing < 2 {
            spacing += 1;
        }
        Self { teeth, all_teeth: bits.div_ceil(spacing), spacing }
    }

    /// The blocks in use.
    pub const fn blocks(&self) -> usize {
        self.all_teeth.div_ceil(self.teeth)
    }

    /// The teeth in one block.
    #[inline(always)] // See `Comb::digit`.
    pub const fn teeth_in(&self, block: usize) -> usize {
        let left = self.all_teeth.wrapping_sub(block.wrapping_mul(self.teeth));
        if left < self.teeth { left } else { self.teeth }
    }

    /// 2^(t·`spacing`)·P for every tooth t.
    pub const fn tooth_points(&self, curve: &Domain, p: &ConstPoint) -> [ConstPoint; MAX_TEETH] {
        let mut points = [*p; MAX_TEETH];
        each!(t in 1..self.all_teeth => points[t] = points[t - 1].double(curve, self.spacing));
        points
    }

    /// Each block's table. Entry i adds the block's top tooth, and adds tooth t if bit t of i is set or else subtracts it.
    pub const fn table<T: Plain>(&self, curve: &Domain, tooth_points: &[ConstPoint]) -> T {
        let mut points = [ConstPoint::IDENTITY; MAX_POINTS];
        each!(block in 0..self.blocks() => {
            let (first, top) = (block << (self.teeth - 1), self.teeth_in(block) - 1);
            let teeth = tooth_points.split_at(block * self.teeth).1;
            points[first] = teeth[top];
            each!(t in 0..top => points[first] = points[first].add(curve, &teeth[t].neg(curve)));
            each!(t in 0..top => {
                let twice = teeth[t].double(curve, 1);
                each!(i in first..first + (1 << t) => points[i + (1 << t)] = points[i].add(curve, &twice));
            });
        });
        table(curve, points.split_at(self.blocks() << (self.teeth - 1)).0)
    }
}
