//! A C function for each whole operation of each field, described as a kernel is. So the prover also covers the Rust that
//! the compiler puts around the kernels, and the portable code that stands in where a core has none.
#![no_std]

use core::hint::black_box;
use core::mem::{MaybeUninit, transmute};
use curvesmith::__private::arch::sha2::Sha2Word;
use curvesmith::__private::arch::{Folding, Kernels, Mask, Modulus, Native, Op, Plain, Reduction, Word};
use curvesmith::__private::{Element25519, Parameters};
use curvesmith::curves;
#[allow(unused_imports, reason = "x86-64 has no claims for binary fields")]
use curvesmith::{__private::arch::Polynomial, field::Element};

/// A function with its descriptor.
macro_rules! entry {
    ($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? $body:block [$constants:literal $($value:expr),*]) => {
        #[unsafe(link_section = ".text.entry")]
        extern "C" fn $name($($argument: $type),*) $(-> $result)? $body
        core::arch::global_asm!(
            ".pushsection .curvesmith.kernels, \"\", %progbits",
            ".dc.a {entry}",
            concat!(".asciz \"", stringify!($name), "(", $(stringify!($argument), " ",)* ") ", $constants, "\""),
            ".popsection",
            $(const $value,)*
            entry = sym $name,
        );
    };
}

/// The operations of one field, after the item that declares it, if any. `F` is its element, of `N` words.
macro_rules! operations {
    ({$($item:item)?} $type:ty; $($name:ident)*; $($other:ident $arguments:tt $body:block)*; $constants:tt) => {
        const _: () = {
            mod field {
                use crate::*;
                $($item)?
                type F = $type;
                const N: usize = size_of::<F>() / size_of::<Word>();
                $(entry!($name(out: *mut F, a: *const F, b: *const F) { Native::$name(op(out, a, b)); } $constants);)*
                $(entry!($other $arguments $body $constants);)*
            }
        };
    };
}

#[inline(always)]
fn op<'a, F>(out: *mut F, a: *const F, b: *const F) -> Op<'a, 'a, F> {
    // SAFETY: only the prover calls this, with the pointers of an `Op`. It would refuse any other order of the three.
    unsafe { transmute([out.cast_const(), a, b]) }
}

const fn at<T: Copy>(list: &[T], i: usize, otherwise: T) -> T {
    if i < list.len() { list[i] } else { otherwise }
}

macro_rules! prime {
    (@ [$($operations:tt)*] $($i:literal)*) => {
        operations!($($operations)*; [
            "n={} montgomery={} lazy={} p={},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}"
            N, matches!(F::REDUCTION, Reduction::Montgomery) as u8, F::LAZY as u8 $(, at(&F::P, $i, 0))*
        ]);
    };
    ([$($operations:tt)*]) => { prime!(@ [$($operations)*] 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17); };
    ($($({$item:item})? $type:path),*) => {$(
        prime!([{$($item)?} $type; add add_lazy sub half mul square;
            sub_twice(a: &mut F, b: &F) { Native::sub_twice(a, b) }
            negate_if(a: &mut F, b: Mask) { Native::negate_if(b, a) }
            three_halves(out: &mut MaybeUninit<F>, a: &F) { Native::three_halves(out, a); }
        ]);
    )*};
}

macro_rules! folded {
    ($type:ty) => {
        operations!({} $type; folded_add folded_sub folded_mul folded_square;
            folded_add_multiple(out: *mut F, a: *const F, b: *const F, factor: Word) {
                Native::folded_add_multiple(op(out, a, b), factor);
            }
            folded_square_sum(out: *mut F, a: *const F, b: *const F) {
                Native::folded_square_sum(op(out, a, b), false);
            }
            folded_square_difference(out: *mut F, a: *const F, b: *const F) {
                Native::folded_square_sum(op(out, a, b), true);
            }
            folded_square_either(a: &mut F, b: &F, mask: Mask) { Native::folded_square_either(mask, a, b) };
            ["n={} fold={}" N, F::FOLD]
        );
    };
}

#[cfg(not(target_arch = "x86_64"))]
macro_rules! binary {
    ($($type:ty),*) => {$(
        operations!({} $type; poly_add poly_mul poly_square;
            poly_mul_add(y: &mut F, a: &F, b: &F, c: &F) { Native::poly_mul_add(y, a, b, c) };
            ["n={} f={},{},{},{}" N, F::DEGREE, F::TERMS[0], F::TERMS[1], at(F::TERMS, 2, 0)]
        );
    )*};
}

#[cfg(feature = "declared")]
macro_rules! declare {
    ($($kind:ident($($p:literal)+),)*) => {
        prime!($({ curvesmith::field!(struct Declared: $kind(concat!($($p),+))); } Element<Declared>),*);
    };
}

type Field<C> = <C as Parameters>::Field;
type Order<C> = <C as Parameters>::Order;

prime!(Field<curves::P256>, Order<curves::P256>);
folded!(Element25519);
entry!(less(a: &[Word; 8], b: &[Word; 8]) -> Mask { Native::less(a, b) } ["n=8"]);
#[cfg(not(target_arch = "x86_64"))]
curvesmith::field!(struct Small: Binary(79, 9, 0));
#[cfg(not(target_arch = "x86_64"))]
binary!(Element<Small>);

#[cfg(feature = "curves")]
use curvesmith::__private::{Arithmetic, Edwards448, Edwards25519, Prime448, Prime25519};
#[cfg(any(feature = "curves", feature = "binary"))]
use curvesmith::curves::{legacy::*, *};

#[cfg(feature = "secp256k1")]
prime!(Field<curves::Secp256k1>);

// Every other built-in curve's prime field and order.
#[cfg(feature = "curves")]
prime! {
    Field<P224>, Field<P384>, Field<P521>, Field<Secp128r1>, Field<Secp160r1>, Field<P192>,
    Order<P224>, Order<P384>, Order<P521>, Order<Secp256k1>, Order<Secp128r1>, Order<Secp160r1>, Order<P192>,
    Field<BrainpoolP256r1>, Field<BrainpoolP384r1>, Field<BrainpoolP512r1>, Field<Glv174>, Element<Prime25519>,
    Order<BrainpoolP256r1>, Order<BrainpoolP384r1>, Order<BrainpoolP512r1>, Order<Glv174>, Order<Edwards25519>,
    Order<K163>, Order<K233>, Order<K283>, Order<K409>, Order<K571>, Order<Sect163r1>, Order<Smart191>,
    Order<B163>, Order<B233>, Order<B283>, Order<B409>, Order<B571>, Order<Oef186>, Element<Prime448>, Order<Edwards448>
}

// The product by a small constant, in the one field whose formulas have it.
#[cfg(feature = "curves")]
prime!([{} Element<Prime448>;; add_multiple(out: *mut F, a: *const F, b: *const F, factor: Word) {
    Native::add_multiple(op(out, a, b), factor);
}]);

#[cfg(feature = "curves")]
macro_rules! extension {
    ($($name:ident $method:ident),*) => {$(
        entry!($name(out: *mut F, a: *const F, b: *const F) { F::$method(op(out, a, b)); } [
            "n=1 p={} degree={} omega={}" F::SPEC.p.0[0], F::SPEC.degree, F::SPEC.omega
        ]);
    )*};
}

#[cfg(feature = "curves")]
mod extension {
    use crate::*;
    type F = Field<Oef186>;
    extension!(add op_add, sub op_sub, half op_half, mul op_mul, square op_square);
}

// Every built-in binary field, and one whose second term is within a word of its first.
#[cfg(feature = "binary")]
curvesmith::field!(struct NarrowGap: Binary(127, 126, 0));
#[cfg(feature = "binary")]
binary!(Field<K163>, Field<Smart191>, Field<K233>, Field<K283>, Element<NarrowGap>);
#[cfg(feature = "largest")]
binary!(Field<K409>, Field<K571>);

// Moduli of each shape that a back end tells apart. No kernel needs them to be prime.
#[cfg(feature = "declared")]
declare! {
    // Dense: one word, lazy, an odd length, and the longest.
    Montgomery("7fb5d329"),
    Montgomery("2a7ed5f6 87ba8ee6 f3982a43"),
    Montgomery("a9fb57db a1eea9bc 3e660a90 9d838d72 6e3bf623 d5262028 2013481d 1f6e5377 9d838d73"),
    Montgomery(
        "aadd9db8 dbe9c48b 3fd4e6ae 33c9fc07 cb308db3 b3c9d20e d6639cca 70330871 7d4d9b00"
        "9bc66842 aecda12a e6a380e6 2881ff2f 2d82c685 28aa6056 583a48f3 a9fb57db a1eea9bd"
    ),
    // Near a power of two, and sparse with a lowest word of 1.
    Montgomery("ffffffff ffffffff ffffffff ffffffff ffffffff ffffff13"),
    Montgomery("ffffffff ffffffff ffffffff ffffffff 00000000 00000000 00000001"),
    // A gap of one word, of 33 bits and of two words, and a top word that is not full.
    PseudoMersenne("ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffffff ffffff43"),
    PseudoMersenne("ffffffff ffffffff ffffffff ffffffff fffffffe ffffee37"),
    PseudoMersenne("ffffffff ffffffff ffffffff ffffffff 3fffffff 00000001"),
    PseudoMersenne("7fffffff ffffffff ffffffff ffffffff"),
    PseudoMersenne("3 ffffffff ffffffff ffffffff fffffffb"),
    // P-256's p, and one whose digits are narrower than a word.
    Solinas("ffffffff 00000001 00000000 00000000 00000000 ffffffff ffffffff ffffffff"),
    Solinas("ffffff ffffffff ffffffff ffffefff ffffffff ffffffff ffffffff"),
}

/// Keeps the kernels of selection in the image, at lengths that take each of their paths.
#[unsafe(no_mangle)]
extern "C" fn selections(mask: Word, index: Word) {
    fn select<T: Plain>(mask: Mask, index: Word) {
        let [a, b]: &mut [T; 2] = &mut curvesmith::__private::arch::zeroed();
        Native::assign_if(mask, black_box(a), black_box(b));
        Native::swap_if(mask, black_box(a), black_box(b));
        Native::lookup(black_box(a), black_box(core::slice::from_ref(b)), index);
    }
    if cfg!(target_arch = "x86_64") {
        return;
    }
    select::<[Word; 8]>(Mask::from_low_bit(mask), index);
    if cfg!(feature = "declared") {
        select::<[Word; 5]>(Mask::from_low_bit(mask), index);
        select::<[Word; 19]>(Mask::from_low_bit(mask), index);
        select::<[Word; 36]>(Mask::from_low_bit(mask), index);
    }
}

/// Keeps the kernels of the hashes in the image, on a core that has such.
#[unsafe(no_mangle)]
#[cfg_attr(not(target_arch = "x86_64"), unsafe(link_section = ".text.entry"))]
extern "C" fn hashes(narrow: &mut [u32; 8], wide: &mut [u64; 8]) {
    Sha2Word::compress(narrow, black_box(&u32::EMPTY));
    Sha2Word::compress(wide, black_box(&u64::EMPTY));
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
