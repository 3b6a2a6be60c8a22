//! The operations that `emulate.py` counts the cycles of. Each takes a pointer for its result and two for its operands,
//! and returns whether it succeeded. Field elements come and go as they are stored.
#![no_std]

mod groszschaedl;
mod smart;

use core::hint::black_box;
use curvesmith::__private::Arithmetic;
use curvesmith::__private::arch::{Kernels, Op, Portable, assign, words, words_mut};
use curvesmith::curves::legacy::{B163, Glv174, K163, Oef186, P192, Smart191};
use curvesmith::curves::{B283, P256};
use curvesmith::field::Element;
use curvesmith::{Curve, Point, PublicKey, Scalar};
use study::MontgomeryP192;
use study::generic::{GenericBinary, GenericPrime};
use study::polynomial::comb_vartime;
use study::radix29::Radix29;

/// Exports `field.operation` for each operation, on elements of one type.
macro_rules! entries {
    ($field:ident: $type:ty, |$out:ident, $a:ident, $b:ident| $($operation:ident: $body:expr),+ $(,)?) => {$(
        const _: () = {
            #[unsafe(export_name = concat!(stringify!($field), ".", stringify!($operation)))]
            #[allow(unused_variables)]
            extern "C" fn entry($out: &mut $type, $a: &$type, $b: &$type) -> bool {
                $body;
                true
            }
        };
    )+};
}

/// The library's own operations in each field.
macro_rules! fields {
    ($($field:ident)+) => {$(
        entries! { $field: Element<$field>, |out, a, b|
            add: Arithmetic::op_add(Op::new(out, a, b)),
            sub: Arithmetic::op_sub(Op::new(out, a, b)),
            mul: Arithmetic::op_mul(Op::new(out, a, b)),
            square: Arithmetic::op_square(Op::new(out, a, a)),
            invert: { assign(out, a); out.invert_in_place() },
        }
    )+};
}
fields!(MontgomeryP192 P192 Oef186 Smart191 Glv174 P256 B163 B283);

entries! { Radix29: Radix29, |out, a, b| add: *out = a.add(b), sub: *out = a.sub(b), mul: *out = a.mul(b), square: *out = a.square() }

/// Barbosa, Moss and Page's other two implementations. The generic one works in place, so its result is `out` ∘ b.
macro_rules! generic_and_portable {
    ($generic:ident $generic_mul:ident, $add:ident $mul:expr; $($field:ident)+) => {$(
        entries! { $field: Element<$field>, |out, a, b|
            generic_add: black_box(&const { $generic::new(Element::<$field>::SPEC) }).add(black_box(words_mut(out)), black_box(words(b))),
            generic_mul: black_box(&const { $generic::new(Element::<$field>::SPEC) }).$generic_mul(black_box(words_mut(out)), black_box(words(b))),
            portable_add: Portable::$add(Op::new(out, a, b)),
            portable_mul: ($mul)(Op::new(out, a, b)),
        }
    )+};
}
generic_and_portable!(GenericPrime mul, add Portable::mul; P192 P256);
generic_and_portable!(GenericBinary mul_vartime, poly_add |op: Op<_>| _ = op.inline(comb_vartime); B163 B283);

/// Writes k·G as an uncompressed point, from the bytes of k.
fn multiply<C: Curve>(
    out: &mut [u8],
    k: &C::ScalarBytes,
    method: impl Fn(&Point<C>, &Scalar<C>) -> Point<C>,
) -> Option<()> {
    let product = method(black_box(&Point::GENERATOR), &Scalar::from_slice(k.as_ref()).ok()?);
    let point = PublicKey::try_from(product).ok()?.to_sec1_uncompressed();
    out.iter_mut().zip(point.as_ref()).for_each(|(to, from)| *to = *from);
    Some(())
}

/// Exports `curve.name` for each method.
macro_rules! methods {
    ($($curve:ident.$name:ident: $method:expr;)+) => {$(
        const _: () = {
            #[unsafe(export_name = concat!(stringify!($curve), ".", stringify!($name)))]
            extern "C" fn entry(out: &mut [u8; 64], k: &<$curve as Curve>::ScalarBytes) -> bool {
                multiply::<$curve>(out, k, $method).is_some()
            }
        };
    )+};
}

methods! {
    B163.naf: Point::mul_wnaf_vartime::<4>;
    B163.ladder: Point::mul_ladder;
    B163.comb: |_, k| Point::mul_base_comb::<4>(k);
    K163.tau: Point::mul_wtnaf_vartime::<4>;
    K163.fixed_tau: |_, k| Point::mul_base_wtnaf_vartime::<10>(k);
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        black_box(());
    }
}
