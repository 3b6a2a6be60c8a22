//! Curves so small that every scalar, addition, encoding and signature can be held against affine arithmetic.
//!
//! Real curves meet an exceptional addition at a handful of scalars, which only the order n decides. Here every case is
//! met, which tests the compile-time derivation of the additions that are safe.

mod affine;
mod curves;
mod edwards;
mod encoding;
mod group;
mod hardened;
mod methods;
mod montgomery;
mod protocols;

/// Every number below `count` if there are at most `budget`, or else about that many: the lowest, the highest and a spread.
fn sample(count: u32, budget: u32) -> Vec<u32> {
    let (edge, stride) = (budget.div_ceil(4), (2 * count / budget) | 1);
    (0..count).filter(|&k| count <= budget || k < edge || count - k <= edge || k % stride == 0).collect()
}

/// A [`sample`], or every number if `CURVESMITH_EXHAUSTIVE` is set in the environment, which calls for an optimised build.
fn below(count: u32, budget: u32) -> Vec<u32> {
    sample(count, if std::env::var_os("CURVESMITH_EXHAUSTIVE").is_some() { count } else { budget })
}
