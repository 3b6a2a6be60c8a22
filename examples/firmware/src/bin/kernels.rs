//! Tests every kernel of this core against its portable twin. The first difference is a panic that shows the operands.
//!
//! This is a test of the crate and no model for firmware: it reaches the kernels through the hidden module.
#![no_std]
#![no_main]

use curvesmith::__private::arch::{Kernels, Native};
use semihosting::{println, process};
use test_support::kernels;

#[curvesmith_firmware::entry]
fn main() -> ! {
    let source = &mut kernels::Source::new();
    let (moduli, polynomials) = (kernels::prime::check_all(source), kernels::binary::check_all(source));
    let moduli = moduli + kernels::folded::check_all(source);
    kernels::inversion::check_all(source);
    kernels::select::check_all(source);
    kernels::sha2::check_all(source);
    println!("The {} kernels match their twins, on {moduli} moduli and {polynomials} polynomials.", Native::NAME);
    process::exit(0)
}
