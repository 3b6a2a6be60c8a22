//! Slips in `curve!` and `field!`.

use crate::rustc::{accepts, refuses, refuses_slip};

pub const PRIME: &str = r#"curvesmith::curve! { pub struct Prime: Weierstrass {
    field: Solinas("f1"), a: "-3", b: "22", gx: "77", gy: "8a", n: "3b", h: 4 } }"#;
pub const GLV: &str = r#"curvesmith::curve! { pub struct Glv211: Glv {
    field: Montgomery("f1"), a: "0", b: "46", gx: "44", gy: "d2", n: "d3", h: 1, beta: "e1", lambda: "c4" } }"#;
pub const KOBLITZ: &str = r#"curvesmith::curve! { pub struct K7: Koblitz {
    field: Binary(7, 1, 0), a: "1", b: "1", gx: "7", gy: "3a", n: "47", h: 2 } }"#;

fn refuses_field(field: &str, message: &str) {
    refuses(&format!("curvesmith::field! {{ pub struct F: {field}; }}"), message);
}

#[test]
fn the_declarations_compile_without_their_slips() {
    accepts(&[PRIME, GLV, KOBLITZ].concat());
}

#[test]
fn numbers_may_be_written_as_standards_print_them() {
    accepts(&PRIME.replace("\"8a\"", "\" 0x00:8A \"").replace("\"77\"", "\"0_0 77\"").replace("h: 4", "h: \"04\""));
    accepts(&PRIME.replace("h: 4", "h: 0x4"));
}

#[test]
fn bad_hexadecimal_names_its_key() {
    for (key, right) in
        [("a", "\"0\""), ("b", "46"), ("gx", "44"), ("gy", "d2"), ("n", "d3"), ("beta", "e1"), ("lambda", "c4")]
    {
        refuses_slip(GLV, right, if key == "a" { "\"\"" } else { "1O" }, &format!("`{key}` is not hexadecimal"));
    }
    refuses_slip(GLV, "h: 1", "h: 1.5", "`h` is neither a number nor a hexadecimal string");
    refuses_field(r#"Montgomery("fg")"#, "the modulus is not hexadecimal");
    refuses_field(r#"Extension("7", 3, "two")"#, "omega is not hexadecimal");
}

#[test]
fn numbers_must_fit() {
    refuses_slip(PRIME, "77", "f1", "`gx` or `gy` is too large for its field");
    refuses_slip(PRIME, "-3", "-f1", "`a` or `b` is too large for its field");
    refuses_slip(GLV, "e1", "f1", "a coefficient or coordinate is too large for its field");
    refuses_slip(KOBLITZ, "3a", "80", "`gx` or `gy` is too large for its field");
    refuses_slip(PRIME, "3b", &"f".repeat(161), "a number has more than 160 digits");
    for field in
        [&format!("Montgomery(\"1{}\")", "f".repeat(144)), "Binary(577, 25, 0)", r#"Extension("7fffffed", 19, "2")"#]
    {
        refuses_field(field, "a field or an order has more than 576 bits");
    }
}

#[test]
fn a_prime_modulus_must_have_the_shape_of_its_type() {
    refuses_field(r#"Montgomery("f0")"#, "a prime modulus must be odd and above 3");
    refuses_field(r#"Montgomery("3")"#, "a prime modulus must be odd and above 3");
    // The first c is too large beside p, and the second is that of P-192, which has 65 bits.
    refuses_field(r#"PseudoMersenne("f1")"#, "a PseudoMersenne modulus is 2^k - c");
    refuses_field(
        r#"PseudoMersenne("fffffffffffffffffffffffffffffffeffffffffffffffff")"#,
        "declare this one as Montgomery",
    );
    // One is too far below 2^k, one has too many terms, and one has too high a degree.
    for p in ["83", "eaab", "7ffffffd"] {
        refuses_field(&format!("Solinas(\"{p}\")"), "a Solinas modulus is f(2^t)");
    }
}

#[test]
fn a_polynomial_must_have_the_shape_of_its_type() {
    refuses_field("Binary(7, 3, 1, 0)", "a Binary polynomial has three or five exponents, the last being 0");
    refuses_field("Binary(7, 3, 1)", "a Binary polynomial has three or five exponents, the last being 0");
    refuses_field("Binary(13, 3, 4, 1, 0)", "a Binary polynomial's exponents must fall");
    refuses_field("Binary(8, 4, 3, 1, 0)", "a Binary polynomial's degree must be odd");
    for p in ["3", "8", "1000000000000000d"] {
        refuses_field(&format!("Extension(\"{p}\", 2, \"2\")"), "an Extension's p must be odd, above 3 and below 2^64");
    }
    for degree in [1, 20] {
        refuses_field(&format!("Extension(\"7\", {degree}, \"2\")"), "an Extension's degree must be from 2 to 19");
    }
    for omega in [0, 7] {
        refuses_field(&format!("Extension(\"7\", 3, \"{omega}\")"), "omega must be a non-zero element of GF(p)");
    }
}

#[test]
fn a_wrong_form_is_answered_with_the_right_one() {
    refuses_field(r#"Mersenne("7f")"#, "a field is Montgomery(\"p\"), PseudoMersenne(\"p\")");
    refuses_slip(PRIME, r#"a: "-3", b: "22""#, r#"b: "22", a: "-3""#, "with these keys in this order");
    refuses_slip(PRIME, ", h: 4", "", "with these keys in this order");
}

#[test]
fn the_family_must_suit_the_field_and_the_keys() {
    refuses_slip(PRIME, "Weierstrass", "Binary", "Binary and Koblitz curves take a Binary field");
    refuses_slip(KOBLITZ, "Koblitz", "Weierstrass", "Binary and Koblitz curves take a Binary field");
    refuses_slip(PRIME, "Weierstrass", "Glv", "a Glv curve needs `beta` and `lambda`");
    refuses_slip(GLV, ": Glv", ": Weierstrass", "only a Glv curve takes `beta` and `lambda`");
    // Both of these curves have their generators.
    let (glv, koblitz) = (r#"a: "0", b: "46", gx: "44", gy: "d2""#, r#"b: "1", gx: "7", gy: "3a""#);
    refuses_slip(GLV, glv, r#"a: "1", b: "2", gx: "1", gy: "2""#, "a Glv curve has a = 0");
    refuses_slip(KOBLITZ, koblitz, r#"b: "6", gx: "1", gy: "2""#, "a Koblitz curve has a = 0 or 1, and b = 1");
}

#[test]
fn a_singular_curve_is_refused() {
    refuses_slip(PRIME, "22", "2", "the curve is singular");
    refuses_slip(KOBLITZ, "b: \"1\"", "b: \"0\"", "the curve is singular");
}

#[test]
fn a_generator_off_the_curve_is_refused() {
    refuses_slip(PRIME, "8a", "8b", "the generator is not on the curve");
    refuses_slip(KOBLITZ, "3a", "3b", "the generator is not on the curve");
}

#[test]
fn an_order_or_cofactor_that_cannot_be_is_refused() {
    for n in ["3a", "d"] {
        refuses_slip(PRIME, "3b", n, "the order `n` must be a prime above 16");
    }
    for h in ["h: 0", "h: -4", "h: 118"] {
        refuses_slip(PRIME, "h: 4", h, "the cofactor `h` must be positive, and no multiple of `n`");
    }
    refuses_slip(KOBLITZ, "47", "49", "`n` is not the prime order of a subgroup of this curve");
}

#[test]
fn beta_and_lambda_must_match() {
    // Each slip is the other cube root of 1, or 1 itself.
    refuses_slip(GLV, "e1", "f", "`beta` and `lambda` do not match");
    refuses_slip(GLV, "c4", "e", "`beta` and `lambda` do not match");
    refuses_slip(GLV, r#""e1", lambda: "c4""#, r#""1", lambda: "1""#, "`beta` and `lambda` do not match");
}

#[test]
fn an_element_type_must_suit_its_field() {
    for element in ["Montgomery<Prime, 3>", "Binary<Prime, 1>", "Extension<K7, 1, 2>"] {
        let square = format!("pub fn square(a: curvesmith::field::{element}) -> impl Sized {{ a * a }}");
        refuses(&[PRIME, KOBLITZ, &square].concat(), "this type does not suit the declared field");
    }
}
