//! Verification, as RFC 8032 numbers its steps in section 5.1.7.

use super::numbers::{Signature, encode, finish_as_number, read_whole, read_y};
use super::suite::{Affine, Edwards, ModL, Suite};
use crate::arch::{Word, plain_struct, uint, words, zeroed};
use crate::group::edwards::equation::{has_small_order, solve_for_x};
use crate::group::law::Group;
use crate::group::parameters::Parameters;
use crate::mul::entry::{GroupOf, PublicSum};
use crate::stack::in_own_frame;
use crate::{ByteArray, Error};
use core::task::Poll;
use digest::Digest;

/// Step 1 for the key: decodes A, and leaves −A, which the equation needs.
#[inline]
pub fn decode_key<S: Suite>(minus_a: &mut Affine<S>, bytes: &S::Bytes) -> Result<(), Error> {
    let parity = read_y::<S>(minus_a, bytes.as_ref())?;
    solve_for_x(minus_a, parity ^ 1)?;
    if has_small_order(minus_a) { Err(Error::SmallOrder) } else { Ok(()) }
}

/// Step 1 for the signature: reads S, and checks that both halves are canonical. R is only ever compared, as bytes.
#[inline(never)]
fn decode_signature<S: Suite>(s: &mut ModL<S>, signature: &Signature<S>) -> Result<(), Error> {
    let (r_bytes, s_bytes) = signature.halves();
    if !(read_whole::<S, _>(s, s_bytes) && uint::less(words(s), words(&Edwards::<S>::N)).is_true_vartime()) {
        return Err(Error::NonCanonicalScalar);
    }
    read_y::<S>(&mut zeroed(), r_bytes).map(drop)
}

/// Step 2: k is the hash of dom ‖ R ‖ A ‖ M, modulo L.
#[inline]
pub fn challenge<S: Suite, D: Digest<OutputSize = S::HashSize>>(hash: &mut D) -> ModL<S> {
    let mut k = zeroed();
    finish_as_number::<S, D>(hash, &mut k);
    k
}

/// The stages of a [`Verifier`].
const DECODING: Word = 0;
const MULTIPLYING: Word = 1;
const NORMALISING: Word = 2;

plain_struct! {
    /// A verification under way. It starts from all zeros.
    pub struct Verifier[S: Suite] for [S] {
        stage: Word,
        sum: PublicSum<Edwards<S>>,
    }
}

impl<S: Suite> Verifier<S> {
    /// Does a little of the work. Every call has the same −A, k and signature.
    #[inline]
    pub fn step(&mut self, minus_a: &Affine<S>, k: &ModL<S>, signature: &Signature<S>) -> Poll<Result<(), Error>> {
        match self.stage {
            // Step 3: S·B − k·A must be R.
            DECODING => self.start(minus_a, k, signature)?,
            MULTIPLYING if !self.sum.step_vartime() => return Poll::Pending,
            MULTIPLYING => {}
            NORMALISING => GroupOf::<Edwards<S>>::normalise(self.sum.point()),
            _ => return Poll::Ready(if self.gives(signature.halves().0) { Ok(()) } else { Err(Error::BadSignature) }),
        }
        self.stage = self.stage.wrapping_add(1);
        Poll::Pending
    }

    fn start(&mut self, minus_a: &Affine<S>, k: &ModL<S>, signature: &Signature<S>) -> Result<(), Error> {
        let mut s = zeroed();
        decode_signature(&mut s, signature)?;
        self.sum.start_vartime(&s, k, minus_a);
        Ok(())
    }

    /// Whether the normalised sum has this encoding.
    #[inline(never)]
    fn gives(&mut self, r: &[u8]) -> bool {
        let mut found = S::Bytes::ZERO;
        encode::<S>(&mut GroupOf::<Edwards<S>>::coordinates(self.sum.point()), found.as_mut());
        found.as_ref().iter().zip(r).all(|(found, r)| found == r)
    }
}

/// All the steps at once.
pub fn verify<S: Suite>(minus_a: &Affine<S>, k: &ModL<S>, signature: &Signature<S>) -> Result<(), Error> {
    in_own_frame(|| {
        let mut verifier: Verifier<S> = zeroed();
        loop {
            if let Poll::Ready(verdict) = verifier.step(minus_a, k, signature) {
                return verdict;
            }
        }
    })
}
