//! Compiles one program against each stand-in and against RustCrypto's crate, and compares all that it observes.

/// What a program saw, in order.
#[derive(Default)]
struct Log(Vec<String>);

/// Notes each expression with its value.
macro_rules! note {
    ($log:expr, $($value:expr),+ $(,)?) => {{
        $($log.0.push(format!("{} = {:02x?}", stringify!($value), $value));)+
    }};
}

/// A test for each part of the program.
macro_rules! compare {
    ($($part:ident),*) => {$(
        #[test]
        fn $part() {
            let (mut ours, mut theirs) = (crate::Log::default(), crate::Log::default());
            ours::$part(&mut ours);
            theirs::$part(&mut theirs);
            for (index, (ours, theirs)) in ours.0.iter().zip(&theirs.0).enumerate() {
                assert_eq!(ours, theirs, "observation {index}");
            }
            assert_eq!(ours.0.len(), theirs.0.len());
            assert!(!ours.0.is_empty());
        }
    )*};
}

/// The tests of one crate. `$file` has the part of the program that only this crate can run.
macro_rules! on_crate {
    ($name:ident, $curve:ident, $number:ident, $file:literal, p = $p:literal) => {
        mod $name {
            mod inputs {
                use ::$name::{FieldBytes, $curve as Nist, $number as Number};
                const P: Number = Number::from_be_hex($p);
                include!("inputs.rs");
            }

            mod ours {
                use curvesmith_stand_in::$name::{self as library, $curve as Nist, $number as Number};
                include!("program.rs");
                include!($file);
            }

            mod theirs {
                use ::$name::{self as library, $curve as Nist, $number as Number};
                include!("program.rs");
                include!($file);
            }

            compare!(constants, scalars, unreduced_scalars, particular_methods, group_law, products, decoding);
            compare!(key_agreement, signing, verification, key_files);

            #[test]
            fn the_two_crates_are_not_one() {
                use std::any::TypeId;
                assert_ne!(TypeId::of::<curvesmith_stand_in::$name::$curve>(), TypeId::of::<::$name::$curve>());
            }
        }
    };
}

on_crate!(p256, NistP256, U256, "p256.rs", p = "ffffffff00000001000000000000000000000000ffffffffffffffffffffffff");
on_crate!(
    p384,
    NistP384,
    U384,
    "p384.rs",
    p = "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff"
);
