//! ECIES encryption.
