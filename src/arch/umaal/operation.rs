//! The operations among which a file of assembly chooses. Imports nothing.

pub const ADD: u8 = 0;
pub const ADD_LAZY: u8 = 1;
pub const ADD_MULTIPLE: u8 = 2;
pub const SUB: u8 = 3;
pub const SUB_TWICE: u8 = 4;
pub const HALF: u8 = 5;
pub const MUL: u8 = 6;
pub const SQUARE: u8 = 7;
/// The end of a product or a square.
pub const REDUCE: u8 = 8;
/// One pass over a number, which the small kernels share.
pub const PASS: u8 = 9;
pub const THREE_HALVES: u8 = 10;
pub const NEGATE_IF: u8 = 11;
