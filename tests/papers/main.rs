//! The code that exists to be compared, against the default arithmetic, and the papers' operation counts.

mod curves;
mod fields;
mod groups;
