//! A static library that calls each kind of kernel. It is no part of the test: `.ci/checks/builds` and `xtensa` compile it,
//! and read its code.
#![no_std]
use curvesmith::__private::arch::{Kernels, Mask, Native, Op, SignedWord, Transition, Word};
use curvesmith::field::Element;

macro_rules! probe {
    ($($name:ident: $kind:ident($p:literal),)*) => {$(
        #[unsafe(no_mangle)]
        fn $name(a: &mut Element<$name::Field>, b: &Element<$name::Field>) {
            for kernel in [Native::add, Native::sub, Native::half, Native::mul, Native::square] {
                kernel(Op::left(a, b));
            }
        }
        mod $name {
            curvesmith::field!(pub struct Field: $kind($p));
        }
    )*};
}
probe! {
    montgomery: Montgomery("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff"),
    pseudo_mersenne: PseudoMersenne("fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f"),
    solinas: Solinas("ffffffffffffffffffffffffffffffff000000000000000000000001"),
}

#[unsafe(no_mangle)]
fn inversion(zeta: &mut SignedWord, pairs: &mut [[SignedWord; 2]; 3], p: &[SignedWord; 3], multiples: [SignedWord; 2]) {
    let t: Transition = Native::divsteps(zeta, pairs[0][0] as Word, pairs[0][1] as Word);
    Native::apply_transition(&t, pairs, p, multiples);
}

#[unsafe(no_mangle)]
fn selection(out: &mut [Word; 4], table: &mut [[Word; 4]; 4], index: Word) {
    Native::lookup(out, table, index);
    Native::swap_if(Mask::if_zero(index), out, &mut table[0]);
}

/// The kernels that keep loops, or that only some cores have.
#[cfg(feature = "loops")]
mod loops {
    use super::*;

    probe! {
        dense: Montgomery("a9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377"),
    }
    curvesmith::field!(struct Bits: Binary(163, 7, 6, 3, 0));

    #[unsafe(no_mangle)]
    fn binary(a: &mut Element<Bits>, b: &Element<Bits>) {
        for kernel in [Native::poly_add, Native::poly_mul, Native::poly_mul_vartime, Native::poly_square] {
            kernel(Op::left(a, b));
        }
    }

    #[unsafe(no_mangle)]
    fn copies(a: &mut [Word; 80], b: &mut [Word; 80], mask: Mask) {
        Native::assign_if(mask, a, b);
        Native::swap_if(mask, a, b);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
