//! Sums of several products, as SPAKE2+ and other protocols of a user's own need them.

use super::Point;
use crate::arch::{Kernels, Native, Wiped, zeroed};
use crate::group::law::Group;
use crate::mul::family::{GroupOf, PublicRadixOf, VariableBaseOf};
use crate::mul::interleave::{Walk, table_of};
use crate::mul::method::{Method, VariableBase};
use crate::mul::radix::{Parts, Radix, TableOf};
use crate::mul::recode::sparse::Sparse;
use crate::mul::table::Count;
use crate::{PrimeGroup, Scalar};

/// The products that share their doublings, and the size of each one's table. Together they bound the stack.
const BATCH: usize = 4;
type Entries = Count<4>;

/// One product's digits and table.
type Prepared<R> = (Parts<R, Sparse<<R as Radix>::Bits>>, TableOf<R, Entries>);

/// # Sums of products
///
/// ```
/// use curvesmith::{Point, Scalar, curves::P256};
///
/// let (a, b) = (Scalar::<P256>::from(3), Scalar::from(5));
/// let (p, q) = (Point::GENERATOR, Point::GENERATOR.double());
/// assert_eq!(Point::mul_add(&a, &p, &b, &q), p * Scalar::from(13));
/// assert_eq!(Point::sum_of_products_vartime([(a, p), (b, q), (-a, q)]), p * Scalar::from(7));
/// ```
impl<C: PrimeGroup> Point<C> {
    /// a·P + b·Q in constant time. The two products share their doublings wherever that is faster.
    #[must_use]
    pub fn mul_add(a: &Scalar<C>, p: &Self, b: &Scalar<C>, q: &Self) -> Self {
        let second = &mut Wiped::<VariableBaseOf<C>>::zeroed().0;
        Self::guard_method(|first: &mut VariableBaseOf<C>| {
            for (state, k, point) in [(&mut *first, a, p), (&mut *second, b, q)] {
                // No method takes the identity, so 0·G stands for its multiple.
                let mut k = k.to_number();
                Native::assign_if(GroupOf::<C>::is_identity(&point.projective), &mut k, &zeroed());
                state.start(&k.uint, &point.coordinates_or_generator());
            }
            first.finish_sum(second);
            Self { projective: *first.product() }
        })
    }

    /// Σ k·P for any number of public products, in fixed memory. Each four share their doublings.
    #[must_use]
    pub fn sum_of_products_vartime(products: impl IntoIterator<Item = (Scalar<C>, Self)>) -> Self {
        let mut products =
            products.into_iter().filter(|(_, p)| !GroupOf::<C>::is_identity(&p.projective).is_true_vartime());
        let mut sum = Self::IDENTITY;
        loop {
            // A place that stays unused has no digits.
            let (mut batch, mut count): ([Prepared<PublicRadixOf<C>>; BATCH], _) = ([(zeroed(), zeroed()); BATCH], 0);
            for ((digits, table), (k, p)) in batch.iter_mut().zip(&mut products) {
                PublicRadixOf::<C>::sparse_vartime::<Entries>(digits, &k.to_number().uint);
                *table = table_of::<PublicRadixOf<C>, Entries>(&p.projective);
                count += 1;
            }
            let terms = batch.each_ref().map(|(digits, table)| (digits.as_ref(), table.entries()));
            sum += Self { projective: Walk::<PublicRadixOf<C>>::evaluate_vartime(&terms) };
            if count < BATCH {
                return sum;
            }
        }
    }
}
