//! Tests every kernel of this core against its portable twin. The first difference is a panic that shows the operands.
//!
//! This is a test of the crate and no model for firmware: it reaches the kernels through the hidden module.
#![no_std]
#![no_main]

#[path = "../../../../tests/kernels/harness/mod.rs"]
mod harness;

use curvesmith::__private::arch::{Kernels, Native};
use semihosting::{println, process};

#[curvesmith_firmware::entry]
fn main() -> ! {
    let source = &mut harness::Source::new();
    let (moduli, polynomials) = (harness::prime::check_all(source), harness::binary::check_all(source));
    let moduli = moduli + harness::folded::check_all(source);
    harness::inversion::check_all(source);
    harness::select::check_all(source);
    println!("The {} kernels match their twins, on {moduli} moduli and {polynomials} polynomials.", Native::NAME);
    process::exit(0)
}
