//! Runs every operation on a secret under Valgrind's Memcheck, on each x86-64 back end. `.ci/checks/valgrind` starts it.
//!
//! With the argument `vartime` it runs a function that leaks instead, and fails unless Memcheck reports it.

mod edwards;
mod memcheck;
mod operations;
mod schemes;

use curvesmith::__private::arch::x86_64::Features;
use curvesmith::__private::arch::{Kernels, Native};
use curvesmith::Curve;
use curvesmith::curves::{self, legacy};
use std::process::ExitCode;

/// The curve's name, the group of operations, and the function that runs them.
type Check = (&'static str, &'static str, fn());

macro_rules! checks {
    ($($group:ident)+: $curve:ty) => {
        [$((<$curve>::NAME, stringify!($group), operations::$group::<$curve> as fn())),+]
    };
}

macro_rules! common_checks {
    ($($curve:ty),+) => {
        [$(checks!(keys key_files signing agreement encryption arithmetic methods: $curve)),+].concat()
    };
}

const EDWARDS: &[Check] = &[
    ("ed25519", "signing", edwards::signing::<curvesmith::ed25519::Ed25519>),
    ("ed25519", "conversion", edwards::conversion),
    ("x25519", "agreement", edwards::agreement::<curvesmith::x25519::X25519>),
    ("ed448", "signing", edwards::signing::<curvesmith::ed448::Ed448>),
    ("x448", "agreement", edwards::agreement::<curvesmith::x448::X448>),
];

const SCHEMES: &[Check] = &[
    ("secp256k1", "BIP 340", schemes::schnorr),
    ("secp256k1", "hashing", schemes::hashing::<curves::Secp256k1>),
    ("secp256r1", "hashing", schemes::hashing::<curves::P256>),
    ("ristretto255", "hashing", schemes::hashing::<curves::Ristretto255>),
    ("ristretto255", "arithmetic", schemes::ristretto255),
];

#[cfg(feature = "all-curves")]
fn checks() -> Vec<Check> {
    let families = [
        checks!(glv: curves::Secp256k1),
        checks!(glv: legacy::Glv174),
        checks!(koblitz: legacy::K163),
        checks!(koblitz: curves::K233),
        checks!(koblitz: curves::K283),
        checks!(koblitz: curves::K409),
        checks!(koblitz: curves::K571),
    ];
    [curvesmith::__private::all_curves!(common_checks), families.concat()].concat()
}

#[cfg(not(feature = "all-curves"))]
fn checks() -> Vec<Check> {
    let common = common_checks!(curves::P256, legacy::Glv174, legacy::P192, legacy::Oef186, legacy::K163, legacy::B163);
    [common, [checks!(glv: legacy::Glv174), checks!(koblitz: legacy::K163)].concat()].concat()
}

/// Runs the checks on one back end, and returns how many of them went wrong.
fn faults(features: Features, checks: &[Check], must_leak: bool) -> usize {
    // SAFETY: Valgrind interprets these instructions, though its CPUID hides ADX. One that it lacks ends the process.
    unsafe { features.force() };
    let mut faults = 0;
    for (curve, group, run) in checks {
        let reports = memcheck::reports(run);
        assert_eq!((Native::NAME, Features::current()), ("x86_64", features), "another back end ran");
        if (reports > 0) != must_leak {
            println!("{curve}, {group}, {features:?}: {reports} reports");
            faults += 1;
        }
    }
    println!("{features:?}: {} checks, {faults} faults", checks.len());
    faults
}

fn main() -> ExitCode {
    assert!(memcheck::is_running(), "run this under valgrind");
    let must_leak = std::env::args().any(|argument| argument == "vartime");
    let checks = if must_leak {
        [checks!(vartime: curves::P256), checks!(vartime: legacy::K163)].concat()
    } else {
        [&checks(), SCHEMES, EDWARDS].concat()
    };
    // A field is prime or binary, so no curve uses both ADX and PCLMULQDQ.
    let faults = [false, true].map(|on| faults(Features { adx: on, clmul: on, avx2: on }, &checks, must_leak));
    if faults == [0, 0] { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
