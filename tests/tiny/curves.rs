//! The curves, whose points PARI/GP counted, and the tests that each of them takes.

use crate::affine::{Field, Model, hex};
use crate::methods::{glv, koblitz, narrow, wide, wide_glv, wide_koblitz};
use crate::{encoding, group, hardened, methods, protocols};
use curvesmith::__private::consteval::RadixKind;
use curvesmith::__private::{Domain, Parameters};
use std::sync::LazyLock;

macro_rules! model_field {
    (Binary($($exponent:literal),+)) => { Field::Binary(0 $(| 1 << $exponent)+) };
    (Extension($p:literal, $m:literal, $omega:literal)) => {
        Field::Odd { p: hex($p), m: $m, omega: model_field!(Prime($p)).parse($omega) }
    };
    ($kind:ident($p:literal)) => { Field::Odd { p: hex($p), m: 1, omega: 0 } };
}

macro_rules! curves {
    ($($name:ident [$($methods:ident)+]: $family:ident, $kind:ident $field:tt, $a:literal, $b:literal,
        $gx:literal, $gy:literal, $n:literal, $h:literal $(, $beta:literal, $lambda:literal)? => $key:literal;)*) => {
        const DOMAINS: &[&Domain] = &[$($name::Tiny::DOMAIN),*];

        $(pub mod $name {
            use super::*;

            curvesmith::curve! {
                pub struct Tiny: $family {
                    field: $kind $field, a: $a, b: $b, gx: $gx, gy: $gy, n: $n, h: $h $(, beta: $beta, lambda: $lambda)?
                }
            }

            pub static MODEL: LazyLock<Model> =
                LazyLock::new(|| Model::new(model_field!($kind $field), [$a, $b, $gx, $gy, $n], $h));

            #[test]
            fn additions_follow_chord_and_tangent() {
                group::check::<Tiny>(&MODEL);
            }

            #[test]
            fn every_method_gives_every_multiple() {
                methods::check::<Tiny>(&MODEL, &[$($methods()),+]);
            }

            #[test]
            fn a_comb_table_multiplies_and_verifies() {
                const KEY: &[u8] = u64::to_be_bytes($key).split_at(8 - 2 * Tiny::DOMAIN.field.bytes()).1;
                methods::check_table::<Tiny, 2, 3>(&MODEL, &curvesmith::comb_table!(KEY));
                methods::check_table::<Tiny, 4, 2>(&MODEL, &curvesmith::comb_table!(KEY));
                methods::check_table::<Tiny, 5, 4>(&MODEL, &curvesmith::comb_table!(KEY));
            }

            #[test]
            fn only_points_of_the_subgroup_decode() {
                encoding::check::<Tiny>(&MODEL);
            }

            #[test]
            fn protocols_follow_sec1() {
                protocols::check::<Tiny>(&MODEL);
            }

            #[test]
            fn blinding_changes_no_result() {
                hardened::check::<Tiny>(&MODEL);
            }
        })*
    };
}

// Each row is family, field, a, b, gx, gy, n, h, and for Glv β and λ; and then the x ‖ y of 5·G. Its name ends
// in n, and the brackets list its methods. The least curves take the wide ones to show that tables are cut down to fit.
curves! {
    // The least order that a curve may have.
    prime_17 [narrow wide]:
        Weierstrass, Montgomery("83"), "3d", "7d", "1e", "81", "11", 7 => 0x5882;
    // G has x = 0.
    prime_31 [narrow]:
        Weierstrass, Montgomery("17"), "a", "d", "0", "11", "1f", 1 => 0x0316;
    // a = 0, and p − 1 is a power of two.
    prime_43 [narrow]:
        Weierstrass, Montgomery("101"), "0", "a0", "f9", "e7", "2b", 6 => 0x0089_00b6;
    // Three points have the order 2.
    prime_59 [narrow]:
        Weierstrass, Solinas("f1"), "-3", "22", "77", "8a", "3b", 4 => 0x8356;
    // The subgroup has points with x = 0, and n has a byte more than p.
    prime_277 [narrow]:
        Weierstrass, PseudoMersenne("fb"), "-3", "9b", "d5", "9e", "115", 1 => 0xa5a2;
    // These two orders differ in each of the bits 2 to 8.
    prime_1109 [narrow wide]:
        Weierstrass, Montgomery("481"), "24c", "9b", "3fb", "dc", "455", 1 => 0x040f_020d;
    prime_1451 [narrow wide]:
        Weierstrass, Montgomery("581"), "-3", "3a5", "3d6", "161", "5ab", 1 => 0x04b0_0081;

    extension_83 [narrow]:
        Weierstrass, Extension("7", 3, "2"), "-3", "98", "c1", "10b", "53", 4 => 0x00ab_0156;

    glv_19 [narrow glv wide_glv]:
        Glv, Montgomery("8b"), "0", "3", "77", "40", "13", 7, "2a", "b" => 0x732d;
    glv_193 [narrow glv]:
        Glv, Extension("d", 2, "2"), "0", "8b", "59", "9f", "c1", 1, "3", "54" => 0x9f73;
    glv_211 [narrow glv]:
        Glv, Solinas("f1"), "0", "46", "44", "d2", "d3", 1, "e1", "c4" => 0x1d1d;
    glv_65353 [narrow glv wide_glv]:
        Glv, PseudoMersenne("fff1"), "0", "adf3", "928b", "5dc9", "ff49", 1, "becf", "493" => 0xd3ad_22d4;

    binary_19 [narrow]:
        Binary, Binary(5, 2, 0), "1", "11", "1c", "7", "13", 2 => 0x0700;
    // a is neither 0 nor 1, and its trace is 0.
    binary_37 [narrow]:
        Binary, Binary(7, 1, 0), "6a", "1b", "3e", "33", "25", 4 => 0x5869;
    binary_83 [narrow]:
        Binary, Binary(9, 6, 4, 3, 0), "ec", "141", "1b6", "a9", "53", 6 => 0x0077_01b4;
    binary_239 [narrow wide]:
        Binary, Binary(9, 4, 0), "9", "1bc", "1a6", "16e", "ef", 2 => 0x008f_00a3;
    binary_1039 [narrow wide]:
        Binary, Binary(11, 2, 0), "57", "83", "4b", "29", "40f", 2 => 0x03aa_07c6;

    koblitz_29 [narrow koblitz wide_koblitz]:
        Koblitz, Binary(7, 1, 0), "0", "1", "7c", "38", "1d", 4 => 0x302a;
    koblitz_53 [narrow koblitz]:
        Koblitz, Binary(13, 4, 3, 1, 0), "1", "1", "792", "1352", "35", 158 => 0x16ec_06b5;
    koblitz_71 [narrow koblitz]:
        Koblitz, Binary(7, 1, 0), "1", "1", "7", "3a", "47", 2 => 0x793d;
    koblitz_2003 [narrow wide koblitz wide_koblitz]:
        Koblitz, Binary(13, 4, 3, 1, 0), "0", "1", "1f6", "13a5", "7d3", 4 => 0x0974_1f9e;
    koblitz_65587 [narrow koblitz wide_koblitz]:
        Koblitz, Binary(17, 3, 0), "1", "1", "1f62f", "102a4", "10033", 2 => 0x004ee9_00400c;
}

#[test]
fn each_window_is_tried_with_and_without_an_exceptional_addition() {
    for (binary, width) in (2..=8).flat_map(|width| [(false, width), (true, width)]) {
        let curves = DOMAINS.iter().filter(|curve| curve.field.is_binary() == binary && curve.order_bits() < 12);
        let windows =
            curves.map(|curve| RadixKind::Two.windows(curve, width - 1)).filter(|windows| windows.width == width);
        let counts: Vec<_> = windows.map(|windows| windows.exceptional).collect();
        assert!(counts.contains(&0) && counts.contains(&1), "binary: {binary}, width {width}: {counts:?}");
    }
}

#[test]
fn each_window_of_an_endomorphism_is_tried_with_incomplete_additions() {
    let (glv, koblitz) = (RadixKind::GlvSplit(glv_65353::Tiny::LATTICE), koblitz_65587::Tiny::DOMAIN);
    let glv = (1..=4).map(|log| glv.windows(glv_65353::Tiny::DOMAIN, log));
    for windows in glv.chain((1..=6).map(|log| RadixKind::Tau.windows(koblitz, log))) {
        assert!(windows.exceptional < windows.count, "all windows of {} bits are complete", windows.width);
    }
}
