//! Declaring a field: the macro, and the traits that it implements.

use super::Field;
use crate::ByteArray;
use crate::consteval::FieldSpec;

/// A field's parameters as a type, over which its elements are generic.
pub trait FieldParameters: 'static {
    /// The parameters, for use at compile time.
    const FIELD: &'static FieldSpec;
    /// Whether an operation takes only a few products in it, as of a curve's scalars, so that the smallest kernels will do.
    const RARE: bool = false;
    /// An element's bytes.
    type FieldBytes: ByteArray;
}

/// A field or a curve, for which [`Element`](super::Element) names a type. Every `Curve` has this trait, so its one item
/// has a name that cannot collide with a user's.
pub trait HasField {
    /// The type of its elements.
    type __Element: Field;
}

/// Declares a finite field. Its elements have the type [`Element<Name>`](crate::field::Element).
///
/// | After the colon | The field |
/// |---|---|
/// | `Montgomery("p")` | GF(p), for any odd prime above 3 |
/// | `PseudoMersenne("p")` | GF(2^k − c), with c below 2^64 and 4c² + c ≤ p |
/// | `Solinas("p")` | GF(f(2^t)), where f has degree 18 or less, and at most five terms, each ±1 |
/// | `Binary(m, k, 0)`, `Binary(m, k3, k2, k1, 0)` | GF(2^m), by the exponents of its polynomial; m is odd |
/// | `Extension("p", m, "ω")` | GF(p)\[z\]/(z^m − ω), with p below 2^64 and m below 20 |
///
/// Strings are hexadecimal, and may hold blanks, `_` and `:`. A field has at most 576 bits. A modulus that does not have
/// its type's shape is a compile error. That p is prime, or the polynomial irreducible, is the caller's promise. A `#[cfg]`
/// belongs on the call of the macro, not on the struct.
///
/// ```
/// use curvesmith::field::{Element, Field};
///
/// curvesmith::field! {
///     /// GF(2^127).
///     pub struct F127: Binary(127, 1, 0);
/// }
///
/// let x = Element::<F127>::from_u64(0b10);
/// assert_eq!(x * x + x, Field::from_u64(0b110));
/// ```
#[macro_export]
macro_rules! field {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident: $kind:ident($($argument:expr),+ $(,)?) $(;)?) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name;

        const _: () = {
            use $crate::__private::{HasField, FieldParameters, FieldSpec};

            const __FIELD: FieldSpec = $crate::__declare!(@spec $kind($($argument),+));

            impl FieldParameters for $name {
                const FIELD: &'static FieldSpec = &__FIELD;
                type FieldBytes = [u8; __FIELD.bytes()];
            }

            impl HasField for $name {
                type __Element = $crate::__declare!(@type $kind, $name, __FIELD);
            }
        };
    };
}

/// The parts of [`field!`] that its documentation should not show. `curve!` reads its numbers by `@hex` too.
#[doc(hidden)]
#[macro_export]
macro_rules! __declare {
    (@spec Montgomery($p:expr)) => { FieldSpec::montgomery($crate::__declare!(@hex "the modulus", $p)) };
    (@spec PseudoMersenne($p:expr)) => { FieldSpec::pseudo_mersenne($crate::__declare!(@hex "the modulus", $p)) };
    (@spec Solinas($p:expr)) => { FieldSpec::solinas($crate::__declare!(@hex "the modulus", $p)) };
    (@spec Binary($($exponent:expr),+)) => { FieldSpec::binary(&[$($exponent),+]) };
    (@spec Extension($p:expr, $degree:expr, $omega:expr)) => {
        FieldSpec::extension($crate::__declare!(@hex "the modulus", $p), $degree, $crate::__declare!(@hex "omega", $omega))
    };
    (@spec $($other:tt)*) => {
        compile_error!(
            "a field is Montgomery(\"p\"), PseudoMersenne(\"p\"), Solinas(\"p\"), Binary(m, .., 0) or Extension(\"p\", m, \"omega\")"
        )
    };

    (@type Extension, $name:ident, $field:ident) => {
        $crate::field::Extension<$name, { $field.words() / $field.degree }, { $field.degree }>
    };
    (@type $kind:ident, $name:ident, $field:ident) => { $crate::field::$kind<$name, { $field.words() }> };

    (@hex $what:literal, $text:expr) => { $crate::__private::Big::from_hex($text, concat!($what, " is not hexadecimal")) };
}
