//! What exists only to be compared.
