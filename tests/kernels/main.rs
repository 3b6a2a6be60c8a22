//! The host's kernels against their portable twins, and the choice of a back end.

mod choice;

use test_support::kernels::{self, Source};

fn check_fields() {
    let source = &mut Source::new();
    assert!(kernels::prime::check_all(source) > 0 && kernels::binary::check_all(source) > 0);
    assert!(kernels::folded::check_all(source) > 0);
}

#[cfg(not(kernels = "x86_64"))]
#[test]
#[cfg_attr(kernels = "portable", ignore = "this build has no kernels but the twins")]
fn field_kernels_match_their_twins() {
    check_fields();
}

#[test]
#[cfg_attr(kernels = "portable", ignore = "this build has no kernels but the twins")]
fn division_steps_match_their_twins() {
    kernels::inversion::check_all(&mut Source::new());
}

#[test]
#[cfg_attr(kernels = "portable", ignore = "this build has no kernels but the twins")]
fn selections_match_their_twins() {
    kernels::select::check_all(&mut Source::new());
}

#[cfg(kernels = "portable")]
#[test]
#[should_panic = "no kernels of its own"]
fn the_twins_against_themselves_are_no_pass() {
    kernels::select::check_all(&mut Source::new());
}

#[cfg(kernels = "x86_64")]
mod x86_64 {
    use curvesmith::__private::arch::x86_64::Features;
    use std::is_x86_feature_detected as has;

    /// One test takes both paths, since the features are the whole process's. Other tests are right on either.
    #[test]
    fn kernels_match_their_twins_with_and_without_the_features() {
        let detected = Features::detect();
        let built_in = Features {
            adx: cfg!(all(target_feature = "bmi2", target_feature = "adx")),
            clmul: cfg!(target_feature = "pclmulqdq"),
            avx2: cfg!(target_feature = "avx2"),
        };
        for (forced, expected) in [(Features { adx: false, clmul: false, avx2: false }, built_in), (detected, detected)]
        {
            // SAFETY: neither set has a feature that the processor lacks.
            unsafe { forced.force() };
            super::check_fields();
            super::kernels::select::check_all(&mut super::Source::new());
            assert_eq!(Features::current(), expected);
        }
    }

    #[test]
    fn detection_agrees_with_the_standard_library() {
        assert_eq!(
            Features::detect(),
            Features { adx: has!("bmi2") && has!("adx"), clmul: has!("pclmulqdq"), avx2: has!("avx2") }
        );
    }
}
