//! Widths, methods and `comb_table!` keys that a curve cannot take.

use crate::declarations::{GLV, KOBLITZ, PRIME};
use crate::rustc::{accepts, refuses};

fn call(curve: &str, method: &str) -> String {
    format!(
        "{PRIME} {GLV} {KOBLITZ} use curvesmith::{{Point, Scalar}};
        pub fn product(p: &Point<{curve}>, k: &Scalar<{curve}>) -> Point<{curve}> {{ let _ = p; {method}(k) }}"
    )
}

fn table(shape: &str, key: &str) -> String {
    format!("{PRIME} pub static TABLE: curvesmith::CombTable<Prime{shape}> = curvesmith::comb_table!(&[{key}]);")
}

#[test]
fn the_widest_window_and_both_forms_of_a_key_compile() {
    accepts(&call("Prime", "p.mul_window::<8>"));
    accepts(&table("", "4, 0x77, 0x8a"));
    accepts(&table(", 10, 1", "0x77, 0x8a"));
}

#[test]
fn a_width_without_a_table_is_refused() {
    for method in ["p.mul_window::<1>", "p.mul_wnaf_vartime::<11>", "Point::mul_base_comb::<0>"] {
        refuses(&call("Prime", method), "a window or comb is 2 to 10 bits wide");
    }
}

#[test]
fn a_constant_time_window_has_narrower_limits() {
    for (curve, method) in [
        ("Prime", "p.mul_window::<9>"),
        ("Glv211", "p.mul_glv_window::<9>"),
        ("K7", "p.mul_tau_window::<2>"),
        ("K7", "p.mul_tau_window::<9>"),
    ] {
        refuses(&call(curve, method), "a window is 2 to 8 bits wide, and a tau-adic one 3 to 8");
    }
}

#[test]
fn the_methods_of_a_family_need_a_curve_of_it() {
    refuses(&call("Prime", "p.mul_glv_vartime"), "`mul_glv_vartime`");
    refuses(&call("Glv211", "p.mul_tau_window::<4>"), "`mul_tau_window`");
}

#[test]
fn a_comb_has_limits() {
    refuses(&table(", 5, 0", "0x77, 0x8a"), "a comb needs at least one block");
    refuses(&table(", 10, 2", "0x77, 0x8a"), "a comb has at most 512 points and 64 teeth");
    refuses(&table(", 2, 33", "0x77, 0x8a"), "a comb has at most 512 points and 64 teeth");
}

#[test]
fn a_comb_table_takes_only_a_valid_public_key() {
    for key in ["", "3, 0x77, 0x8a", "4, 0, 0x77, 0x8a"] {
        refuses(&table("", key), "the point is neither in a form of SEC 1 nor a bare x || y");
    }
    refuses(&table("", "0xf1, 0x8a"), "too large for its field");
    refuses(&table("", "0x77, 0x8b"), "the point is not on the curve");
    // These have the orders 2 and 2n.
    for key in ["0x8f, 0", "0xee, 0x4"] {
        refuses(&table("", key), "the point is outside the prime-order subgroup");
    }
}

#[test]
fn a_constant_key_must_be_valid() {
    let key = |bytes: &str| {
        format!(
            "{PRIME} pub const KEY: curvesmith::ecdsa::VerifyingKey<Prime> = curvesmith::verifying_key!(&[{bytes}]);"
        )
    };
    accepts(&key("4, 0x77, 0x8a"));
    refuses(&key("0x77, 0x8b"), "the point is not on the curve");
    refuses(&key("0xee, 0x4"), "the point is outside the prime-order subgroup");
}

#[test]
#[cfg(feature = "digest")]
fn a_constant_ed25519_key_must_be_valid() {
    let key = |first: u8, rest: &str| {
        let bytes = format!("{{ let mut bytes = [{rest}]; bytes[0] = {first}; bytes }}");
        format!("use curvesmith::ed25519::*; pub const KEY: VerifyingKey = verifying_key!(&{bytes});")
    };
    refuses(&key(3, "0; 33"), "an Ed25519 key has 32 bytes");
    refuses(&key(0xf0, "0xff; 32"), "the point is not canonically encoded");
    refuses(&key(2, "0; 32"), "the point is not on the curve");
    refuses(&key(0, "0; 32"), "the point has small order");
}

#[test]
fn a_constant_point_must_have_an_x_of_the_curve() {
    let point = "pub const P: curvesmith::Point<curvesmith::curves::P256> = curvesmith::point!(&{
        let mut x_is_one = [0; 33];
        (x_is_one[0], x_is_one[32]) = (2, 1);
        x_is_one
    });";
    refuses(point, "the point is not on the curve");
}
