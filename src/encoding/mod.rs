//! Standard formats.
