//! The check on every operation with a secret: it runs twice, and the results must agree.
//!
//! Cheaper checks miss the faults that give a key away. A signature whose nonce was cut short still verifies, and a
//! product whose scalar lost a word is still on the curve.
//!
//! Each run reads a copy of the inputs that is its own. A skipped instruction can leave a stale pointer where a run is about
//! to write, and if that spoiled an input which both runs read, they would agree on a wrong result.

use crate::Error;
use crate::arch::Mask;
use core::hint::black_box;

/// The inputs of one run, and a word that lies between them and any that follow. A stray write that fills both runs' inputs with
/// the same bytes cannot miss it.
#[repr(C)]
pub struct Copied<I> {
    /// The inputs.
    pub inputs: I,
    canary: u32,
}

const CANARY: u32 = 0x6b3c_95d2;

/// Gathers the inputs of one run. Take both copies before anything else is done.
///
/// The originals are hidden from the compiler, which could otherwise make one copy from the other.
#[inline(never)]
pub fn copy<I>(gather: &impl Fn() -> I) -> Copied<I> {
    Copied { inputs: black_box(gather)(), canary: CANARY }
}

/// Has `compute` fill each of two places from its own [`copy`], and returns the first if they are the `same`.
///
/// `compute` must not count on what a place holds: one fault can hand it the first again, which is then compared with itself.
/// This is in line, since one skipped instruction in a call of it could pass both runs the same wrong inputs.
#[inline(always)]
pub fn twice<'r, I, T>(
    copies: [&Copied<I>; 2],
    [first, second]: &'r mut [T; 2],
    mut compute: impl FnMut(&mut T, &I) -> Result<(), Error>,
    same: impl FnOnce(&T, &T) -> Mask,
) -> Result<&'r mut T, Error> {
    // No loop, which a fault could leave before its first turn, with both places still alike.
    once(first, &copies[0].inputs, &mut compute)?;
    once(second, &copies[1].inputs, &mut compute)?;
    let intact = || copies.iter().all(|&copy| black_box(copy).canary == CANARY);
    if agree(first, second, same) && intact() { Ok(first) } else { Err(Error::FaultDetected) }
}

/// The work is hidden from the compiler, which could otherwise reuse that of the other call.
#[inline(never)]
fn once<I, T>(
    result: &mut T,
    inputs: &I,
    compute: &mut impl FnMut(&mut T, &I) -> Result<(), Error>,
) -> Result<(), Error> {
    black_box(compute)(result, inputs)
}

#[inline(never)]
fn agree<T>(first: &T, second: &T, same: impl FnOnce(&T, &T) -> Mask) -> bool {
    // The verdict is public: without a fault it is always yes.
    same(first, second).declassify()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arch::{Word, uint};

    #[test]
    fn only_a_result_that_came_twice_is_released() {
        let run = |outcomes: [Result<Word, Error>; 2]| {
            let mut outcomes = outcomes.into_iter();
            let compute = |result: &mut Word, _: &()| outcomes.next().unwrap().map(|word| *result = word);
            twice([&copy(&|| ()); 2], &mut [0; 2], compute, uint::equal).copied()
        };
        assert_eq!(run([Ok(7), Ok(7)]), Ok(7));
        assert_eq!(run([Ok(7), Ok(6)]), Err(Error::FaultDetected));
        assert_eq!(run([Ok(0), Err(Error::GeneratorFailed)]), Err(Error::GeneratorFailed));
    }

    #[test]
    fn a_run_that_overwrites_its_key_is_caught_and_spares_the_original() {
        let (key, mut faulty) = (core::cell::Cell::<Word>::new(7), true);
        let compute = |result: &mut Word, key: &core::cell::Cell<Word>| {
            if core::mem::take(&mut faulty) {
                key.set(9);
            }
            *result = key.get();
            Ok(())
        };
        assert_eq!(
            twice([&copy(&|| key.clone()), &copy(&|| key.clone())], &mut [0; 2], compute, uint::equal),
            Err(Error::FaultDetected)
        );
        assert_eq!(key.get(), 7);
    }

    #[test]
    fn inputs_that_were_cleared_together_are_caught() {
        let cleared = Copied::<Word> { inputs: 0, canary: 0 };
        assert_eq!(twice([&cleared; 2], &mut [0; 2], |_, _| Ok(()), uint::equal::<Word>), Err(Error::FaultDetected));
    }
}
