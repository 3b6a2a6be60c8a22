//! Safe impls of the hidden traits whose constants would send a kernel beyond its operands.

use crate::rustc::{accepts, refuses_slip};

/// A one-word element with these constants of `field`, passed to `kernel`.
fn element(field: &str, constants: &str, kernel: &str) -> String {
    format!(
        "use curvesmith::__private::arch::*;
        const N: usize = 1;
        #[derive(Clone, Copy)] #[repr(C)] pub struct E([Word; N], [Word; 0]);
        unsafe impl Plain for E {{}}
        impl {field}<N> for E {{
            {constants}
            fn limbs(&self) -> &[Word; N] {{ &self.0 }}
            fn from_limbs(limbs: [Word; N]) -> Self {{ Self(limbs, zeroed()) }}
        }}
        pub fn run(a: &mut E) {{ Native::{kernel}(Op::both(a)); }}"
    )
}

#[test]
fn a_modulus_agrees_with_its_size_and_its_reduction() {
    let constants = "const P: [Word; N] = [255; N]; const BITS: usize = 8;
        const NEG_INVERSE: Word = Word::MAX / 255; const REDUCTION: Reduction = Reduction::Montgomery;";
    let source = element("Modulus", constants, "add");
    accepts(&source);
    let solinas = |digits, place| {
        format!("Solinas(SolinasSchedule {{ width: 4, digits: {digits}, terms: [({place}, 1); 4], folds: 1 }})")
    };
    for (right, slip, message) in [
        ("N: usize = 1", "N: usize = 0", "a field's words are not the fewest"),
        ("BITS: usize = 8", "BITS: usize = 577", "a field has 2 to 576 bits"),
        ("BITS: usize = 8", "BITS: usize = 9", "a modulus has not as many bits as it says"),
        ("[Word; 0]", "[Word; 1]", "an element's size is not that of its words"),
        ("[255; N]", "[254; N]", "a modulus is even, or its inverse is wrong"),
        ("Montgomery", "PseudoMersenne(3)", "a pseudo-Mersenne modulus is not 2^k - c"),
        ("Montgomery", &solinas(19, 0), "a Solinas schedule does not fit"),
        ("Montgomery", &solinas(2, 2), "a Solinas schedule does not fit"),
        ("Montgomery", &(solinas(2, 0) + "; const LAZY: bool = true"), "a lazy field needs"),
    ] {
        refuses_slip(&source, right, slip, message);
    }
}

#[test]
fn a_polynomial_agrees_with_its_size_and_its_exponents_fall() {
    let source = element("Polynomial", "const DEGREE: usize = 7; const TERMS: &[usize] = &[1, 0];", "poly_add");
    accepts(&source);
    refuses_slip(&source, "= 7", "= 65", "a field's words are not the fewest");
    refuses_slip(&source, "= 7", "= 8", "a binary field's degree is even");
    for terms in ["[]", "[7, 0]", "[2, 3, 1, 0]"] {
        refuses_slip(&source, "[1, 0]", terms, "a polynomial has three or five exponents");
    }
}

#[test]
fn a_description_cannot_make_a_field_of_no_words() {
    let source = "use curvesmith::__private::{Big, FieldParameters, FieldSpec, arch::*};
        pub struct D;
        const GOOD: FieldSpec = FieldSpec::montgomery(Big::new(101));
        impl FieldParameters for D { const FIELD: &FieldSpec = &FieldSpec { bits: 7, ..GOOD }; type FieldBytes = [u8; 1]; }
        pub fn run(a: &mut curvesmith::field::Montgomery<D, { D::FIELD.words() }>) { Native::add(Op::both(a)); }";
    accepts(source);
    refuses_slip(source, "bits: 7", "bits: 0", "a field has 2 to 576 bits");
}
