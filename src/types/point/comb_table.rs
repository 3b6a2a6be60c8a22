//! A comb's table for a point of the user's own, built at compile time.

use super::Point;
use super::width::{RegularSize, SupportedWidth, Width};
use crate::consteval::ConstPoint;
use crate::group::law::{Group, PointOf};
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::mul::comb::{Blocks, Comb};
use crate::mul::family::GroupOf;
use crate::mul::method::{FixedBase, Method};
use crate::{Curve, Scalar};
use core::fmt;

/// The multiples of one fixed point, such as a bootloader's public key, which [`comb_table!`](crate::comb_table!) builds
/// at compile time.
///
/// It holds `BLOCKS`·2^(`TEETH` − 1) points: 4 KiB by default on P-256. With it, `verify_prehash` takes less than half
/// the time.
#[derive(Clone)]
pub struct CombTable<C: Curve, const TEETH: usize = 5, const BLOCKS: usize = 4>
where
    Width<TEETH>: SupportedWidth,
{
    blocks: Blocks<GroupOf<C>, RegularSize<TEETH>, BLOCKS>,
}

impl<C: Curve, const TEETH: usize, const BLOCKS: usize> CombTable<C, TEETH, BLOCKS>
where
    Width<TEETH>: SupportedWidth,
{
    /// k·P, in constant time.
    #[must_use]
    pub fn mul(&self, k: &Scalar<C>) -> Point<C> {
        Point::guard_method(|comb: &mut Comb<GroupOf<C>, RegularSize<TEETH>, BLOCKS>| {
            comb.start_base(&k.to_number().uint);
            while !comb.step_over(&self.blocks) {}
            Point { projective: *comb.product() }
        })
    }

    /// u·G + v·P for public scalars, with a comb of the same shape for G.
    pub(crate) fn mul_base_add_vartime(&self, u: &Number<C>, v: &Number<C>) -> PointOf<GroupOf<C>> {
        let multiply = Comb::<GroupOf<C>, RegularSize<TEETH>, BLOCKS>::multiply_vartime;
        let mut sum = multiply(&u.uint, Comb::<GroupOf<C>, RegularSize<TEETH>, BLOCKS>::generator_table());
        GroupOf::<C>::add_complete(&mut sum, &multiply(&v.uint, &self.blocks));
        sum
    }
}

impl<C: Curve, const TEETH: usize, const BLOCKS: usize> fmt::Debug for CombTable<C, TEETH, BLOCKS>
where
    Width<TEETH>: SupportedWidth,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CombTable").finish_non_exhaustive()
    }
}

/// The body of [`comb_table!`](crate::comb_table!), for compile time only.
pub const fn build<C: Curve, const TEETH: usize, const BLOCKS: usize>(point: &[u8]) -> CombTable<C, TEETH, BLOCKS>
where
    Width<TEETH>: SupportedWidth,
{
    let shape = Comb::<GroupOf<C>, RegularSize<TEETH>, BLOCKS>::SHAPE;
    let (x, y) = C::DOMAIN.decode(point);
    CombTable { blocks: shape.table(C::DOMAIN, &shape.tooth_points(C::DOMAIN, &ConstPoint::new(C::DOMAIN, &x, &y))) }
}

/// Builds a [`CombTable`] at compile time, from a constant `&[u8]` that holds a SEC 1 point, compressed or not, or a bare
/// x ‖ y.
///
/// A point that is not a valid public key is a compile error.
///
/// ```
/// use curvesmith::{CombTable, PublicKey, Scalar, curves::P256};
///
/// const KEY: &[u8] = b"\x04\
///     \x60\xfe\xd4\xba\x25\x5a\x9d\x31\xc9\x61\xeb\x74\xc6\x35\x6d\x68\xc0\x49\xb8\x92\x3b\x61\xfa\x6c\xe6\x69\x62\x2e\x60\xf2\x9f\xb6\
///     \x79\x03\xfe\x10\x08\xb8\xbc\x99\xa4\x1a\xe9\xe9\x56\x28\xbc\x64\xf2\xf1\xb2\x0c\x2d\x7e\x9f\x51\x77\xa3\xc2\x94\xd4\x46\x22\x99";
/// static TABLE: CombTable<P256> = curvesmith::comb_table!(KEY);
///
/// let k = Scalar::from(12345);
/// assert_eq!(TABLE.mul(&k), PublicKey::<P256>::from_sec1_bytes(KEY)?.to_point() * k);
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[macro_export]
macro_rules! comb_table {
    ($point:expr $(,)?) => {{
        #[allow(long_running_const_eval)]
        let table = const { $crate::__private::build_comb_table($point) };
        table
    }};
}
