//! Slips that must stop a user's build, each with a message that names it.

mod declarations;
mod kernels;
mod rustc;
mod tables;
#[cfg(feature = "sha2")]
mod versions;
