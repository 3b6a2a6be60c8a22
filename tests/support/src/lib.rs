//! What the tests and the fuzzers share: a reference model, small curves, and checks of the crate against that model.

pub mod curves;
pub mod model;
pub mod properties;
