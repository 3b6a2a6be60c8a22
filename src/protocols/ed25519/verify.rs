//! Verification, as RFC 8032 numbers its steps in section 5.1.7.

use super::Signature;
use super::numbers::{Coordinates25519, Residue, encode, finish_as_residue, read_y};
use crate::Error;
use crate::arch::{Stored, Word, plain_struct, uint, zeroed};
use crate::curves::curve25519::Edwards25519;
use crate::field::arithmetic::Arithmetic;
use crate::group::edwards::Extended;
use crate::group::edwards::equation::{has_small_order, solve_for_x};
use crate::group::law::Group;
use crate::group::parameters::Parameters;
use crate::mul::entry::PublicSum;
use crate::protocols::little_endian::{self, Number};
use crate::stack::in_own_frame;
use core::task::Poll;
use digest::{Digest, consts::U64};

/// Step 1 for the key: decodes A, and leaves −A, which the equation needs.
#[inline]
pub fn decode_key(minus_a: &mut Coordinates25519, bytes: &[u8; 32]) -> Result<(), Error> {
    let parity = read_y(minus_a, bytes)?;
    solve_for_x(minus_a, parity ^ 1)?;
    if has_small_order(minus_a) { Err(Error::SmallOrder) } else { Ok(()) }
}

/// Step 1 for the signature: reads S, and checks that both halves are canonical. R is only ever compared, as bytes.
#[inline(never)]
fn decode_signature(s: &mut Number, signature: &Signature) -> Result<(), Error> {
    little_endian::read(s, &signature.s);
    if !uint::less(s, &Edwards25519::N).declassify() {
        return Err(Error::NonCanonicalScalar);
    }
    read_y(&mut zeroed(), &signature.r).map(drop)
}

/// Step 2: k is the hash of dom2 ‖ R ‖ A ‖ M, modulo L.
#[inline]
pub fn challenge<D: Digest<OutputSize = U64>>(hash: &mut D) -> Number {
    let mut k: Residue = zeroed();
    finish_as_residue(hash, &mut k);
    k.convert_to_integer();
    *k.stored()
}

/// The stages of a [`Verifier`].
const DECODING: Word = 0;
const MULTIPLYING: Word = 1;
const NORMALISING: Word = 2;

plain_struct! {
    /// A verification under way. It starts from all zeros.
    pub struct Verifier[] for [] {
        stage: Word,
        sum: PublicSum<Edwards25519>,
    }
}

impl Verifier {
    /// Does a little of the work. Every call has the same −A, k and signature.
    #[inline]
    pub fn step(&mut self, minus_a: &Coordinates25519, k: &Number, signature: &Signature) -> Poll<Result<(), Error>> {
        match self.stage {
            // Step 3: S·B − k·A must be R.
            DECODING => self.start(minus_a, k, signature)?,
            MULTIPLYING if !self.sum.step_vartime() => return Poll::Pending,
            MULTIPLYING => {}
            NORMALISING => Extended::normalise(self.sum.point()),
            _ => return Poll::Ready(if self.gives(&signature.r) { Ok(()) } else { Err(Error::BadSignature) }),
        }
        self.stage = self.stage.wrapping_add(1);
        Poll::Pending
    }

    #[inline(always)]
    fn start(&mut self, minus_a: &Coordinates25519, k: &Number, signature: &Signature) -> Result<(), Error> {
        let mut s = zeroed();
        decode_signature(&mut s, signature)?;
        self.sum.start_vartime(&s, k, minus_a);
        Ok(())
    }

    /// Whether the normalised sum has this encoding.
    #[inline(never)]
    fn gives(&mut self, r: &[u8; 32]) -> bool {
        let mut found = [0; 32];
        encode(&mut Extended::coordinates(self.sum.point()), &mut found);
        found.iter().zip(r).all(|(found, r)| found == r)
    }
}

/// All the steps at once.
#[inline(always)]
pub fn verify(minus_a: &Coordinates25519, k: &Number, signature: &Signature) -> Result<(), Error> {
    in_own_frame(|| {
        let mut verifier: Verifier = zeroed();
        loop {
            if let Poll::Ready(verdict) = verifier.step(minus_a, k, signature) {
                return verdict;
            }
        }
    })
}
