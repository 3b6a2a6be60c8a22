//! Großschädl and Page's methods and the Montgomery curve's ladder, each on both forms of their field. Each takes the bytes
//! of a scalar, and writes those of the product's x.

use core::hint::black_box;
use curvesmith::__private::arch::{uint, words, words_mut, zeroed};
use curvesmith::__private::group::law::{Coordinates, Group};
use curvesmith::__private::group::weierstrass::Jacobian;
use curvesmith::__private::mul::{method::VariableBase, radix::GlvSplit, shamir, table::Count, window::Window};
use curvesmith::__private::{Arithmetic, Parameters, Uint};
use curvesmith::curves::legacy::Glv174;
use study::baselines::naf_vartime;
use study::glv29::{Glv29, ladder};

type Number = Uint<Glv174>;

fn x<C: Parameters>(method: impl Fn(&Coordinates<C>) -> <Jacobian<C> as Group>::Point) -> [u8; 22] {
    let x = Jacobian::<C>::to_coordinates(&method(black_box(&Coordinates::GENERATOR))).x;
    x.encoded::<[u8; 22]>()
}

fn bytes(number: &Number) -> [u8; 22] {
    let mut bytes = [0; 22];
    uint::write(words(number), &mut bytes);
    bytes
}

macro_rules! entries {
    ($curve:ident, |$k:ident| $($name:ident: $x:expr;)+) => {$(
        const _: () = {
            #[unsafe(export_name = concat!(stringify!($curve), ".", stringify!($name)))]
            extern "C" fn entry(out: &mut [u8; 22], scalar: &[u8; 22]) -> bool {
                type C = $curve;
                let $k: &mut Number = &mut zeroed();
                uint::read(words_mut($k), scalar);
                *out = $x;
                true
            }
        };
    )+};
}

macro_rules! methods {
    ($($curve:ident)+) => {$(
        entries! { $curve, |k|
            naf: x::<C>(|p| naf_vartime::<Jacobian<C>>(k, &Jacobian::from_coordinates(p)));
            glv: x::<C>(|p| shamir::multiply_vartime::<C, Jacobian<C>>(k, p, false));
            jsf: x::<C>(|p| shamir::multiply_vartime::<C, Jacobian<C>>(k, p, true));
            ladder: bytes(&ladder::<<C as Parameters>::Field>(k));
        }
    )+};
}
methods!(Glv174 Glv29);

entries! { Glv174, |k| window: x::<C>(|p| Window::<GlvSplit<Jacobian<C>>, Count<4>>::multiply(k, p)); }
