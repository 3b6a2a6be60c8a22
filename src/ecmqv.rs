//! ECMQV key agreement.
