//! Signing, as SEC 1 numbers its steps in section 4.1.3. What is forced in line takes less flash there at opt-level z.

use super::Signature;
use super::numbers::{number_of, x_number};
#[cfg(feature = "digest")]
pub use super::rfc6979::Nonces;
use crate::arch::{Overlay, Wiped, Word, assign, plain_struct, publish, uint, wipe};
use crate::field::arithmetic::Arithmetic;
use crate::group::number::Number;
use crate::group::parameters::{Coordinate, Parameters};
use crate::mul::entry::{BaseProduct, SecretProduct};
use crate::stack::{Depth, Work, guard};
use crate::{Curve, Error, SecretKey};
use core::task::Poll;

/// The stages of an [`Attempt`].
const MULTIPLYING: Word = 0;
const SOLVING: Word = 1;
const FINISHED: Word = 2;

plain_struct! {
    /// Signing with one nonce. It starts from all zeros, and its owner wipes it.
    pub struct Attempt[C: Curve] for [C] {
        stage: Word,
        /// The nonce k, and in the end the signature.
        values: Overlay<Number<C>, Signature<C>>,
        /// R = k·G.
        pub nonce_point: BaseProduct<C>,
    }
}

impl<C: Curve> Attempt<C> {
    /// Step 1: begins the ephemeral key pair (k, R), for k from 1 to n − 1.
    #[inline]
    pub fn start(&mut self, k: &Number<C>) {
        assign(self.values.earlier_mut(), k);
        self.nonce_point.start_base(k);
    }

    /// Does a little of the work for the secret key d and the number e that steps 4 and 5 make of the message. Returns
    /// whether the outcome is there.
    #[inline(never)]
    pub fn step(&mut self, d: &Number<C>, e: &Number<C>) -> bool {
        if self.stage == MULTIPLYING {
            self.stage = if self.nonce_point.step() { SOLVING } else { MULTIPLYING };
        } else if self.stage == SOLVING {
            self.solve(d, e);
            self.stage = FINISHED;
        }
        self.stage == FINISHED
    }

    #[inline(never)]
    fn solve(&mut self, d: &Number<C>, e: &Number<C>) {
        let mut k = *self.values.earlier();
        solve(self.values.later_mut(), &mut k, self.nonce_point.x(), d, e);
        publish(self.values.later_mut());
    }

    /// The outcome, after the last step.
    #[inline]
    pub fn signature(&self) -> Result<Signature<C>, Error> {
        debug_assert!(self.stage == FINISHED, "the signature is not there yet");
        let signature = self.values.later();
        if is_unusable(signature) { Err(Error::UnusableNonce) } else { Ok(*signature) }
    }
}

/// Steps 2 to 6, from the nonce k, which it spoils, and the x of R. A factor common to k, d and e cancels.
#[inline(always)]
pub fn solve<C: Curve>(
    Signature { r, s }: &mut Signature<C>,
    k: &mut Number<C>,
    x: &Coordinate<C>,
    d: &Number<C>,
    e: &Number<C>,
) {
    // Steps 2 and 3: r is the x of R, modulo n.
    x_number::<C>(r, x);
    // Step 6: s = (e + rd)/k.
    assign(s, r);
    let (s, k) = (Number::make_product(s.make_residue(), d), k.make_residue());
    k.invert_in_place();
    s.add(e);
    s.multiply(k);
}

/// Whether r or s is 0, which sends steps 3 and 6 back for another nonce.
#[inline(always)]
pub fn is_unusable<C: Curve>(signature: &Signature<C>) -> bool {
    // The verdict is public: r and s are about to be, or else the nonce is discarded.
    (uint::is_zero(&signature.r) | uint::is_zero(&signature.s)).declassify()
}

/// Where nonces come from.
#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
pub enum NonceSource<C: Curve> {
    Given(SecretKey<C>),
    #[cfg(feature = "digest")]
    Rfc6979(Nonces),
}

impl<C: Curve> NonceSource<C> {
    fn given(&self) -> Option<&Number<C>> {
        match self {
            Self::Given(k) => Some(k.number()),
            #[cfg(feature = "digest")]
            Self::Rfc6979(_) => None,
        }
    }
}

/// Signing a digest in steps. Without Cargo features, [`hazmat::signing_with_nonce`](crate::ecdsa::hazmat::signing_with_nonce)
/// begins it.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// use core::task::Poll;
/// use curvesmith::{curves::P256, ecdsa::SigningKey, steps::Signing};
///
/// let (key, digest) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0x5a; 32]);
/// let mut work = Signing::from_prehash(&key, &digest);
/// while work.step().is_pending() {}
/// assert_eq!(work.step(), Poll::Ready(key.sign_prehash(&digest)));
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[must_use = "nothing is signed until `step` is called"]
pub struct Signing<C: Curve> {
    pub(crate) attempt: Wiped<Attempt<C>>,
    key: SecretKey<C>,
    e: Result<Number<C>, Error>,
    source: NonceSource<C>,
    phase: Phase,
}

/// What the next step of a [`Signing`] does.
#[derive(Clone, Copy, PartialEq)]
enum Phase {
    /// A nonce that is given needs no finding, so for it this phase does the work of `Starting`.
    FindingNonce,
    /// Beginning R = k·G.
    #[cfg(feature = "digest")]
    Starting,
    Attempting,
}

impl<C: Curve> Signing<C> {
    pub(crate) fn from_source(key: &SecretKey<C>, digest: &[u8], source: impl FnOnce() -> NonceSource<C>) -> Self {
        guard(const { Work::Begin.on(C::DOMAIN) }, || {
            let e = number_of::<C>(digest);
            Self { attempt: Wiped::zeroed(), key: key.clone(), e, source: source(), phase: Phase::FindingNonce }
        })
    }

    /// For the guard around steps of the current phase.
    fn depth(&self) -> Depth {
        match &self.source {
            #[cfg(feature = "digest")]
            NonceSource::Rfc6979(nonces) if self.phase == Phase::FindingNonce => nonces.depth,
            _ => const { Work::SigningStep.on(C::DOMAIN) },
        }
    }

    /// Takes a step.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyDigest`], or [`Error::UnusableNonce`] for a nonce that the caller chose.
    pub fn step(&mut self) -> Poll<Result<Signature<C>, Error>> {
        self.take_steps(false)
    }

    /// Takes the remaining steps of RFC 6979, which goes on until a nonce is usable. The digest must not be empty.
    #[cfg(feature = "digest")]
    pub(crate) fn finish(&mut self) -> Signature<C> {
        debug_assert!(self.e.is_ok(), "the digest is empty");
        loop {
            if let Poll::Ready(Ok(signature)) = self.take_steps(true) {
                return signature;
            }
        }
    }

    /// Takes a step under a guard, or `all` those of the current phase.
    fn take_steps(&mut self, all: bool) -> Poll<Result<Signature<C>, Error>> {
        self.e?;
        let finished = guard(self.depth(), || self.advance(all));
        if finished { Poll::Ready(self.attempt.0.signature()) } else { Poll::Pending }
    }

    /// The work of [`Self::take_steps`]. Returns whether the attempt has its final outcome.
    fn advance(&mut self, all: bool) -> bool {
        let (attempt, d, Ok(e)) = (&mut self.attempt.0, self.key.number(), &self.e) else { return false };
        match (self.phase, &mut self.source) {
            #[cfg(feature = "digest")]
            (Phase::FindingNonce, NonceSource::Rfc6979(nonces)) => {
                while !nonces.step::<C>(attempt.values.earlier_mut(), d, e) {
                    if !all {
                        return false;
                    }
                }
                self.phase = Phase::Starting;
            }
            (Phase::Attempting, source) => {
                while !attempt.step(d, e) {
                    if !all {
                        return false;
                    }
                }
                if source.given().is_some() || !is_unusable(attempt.values.later()) {
                    return true;
                }
                wipe(attempt);
                self.phase = Phase::FindingNonce;
            }
            (_, source) => {
                if let Some(k) = source.given() {
                    assign(attempt.values.earlier_mut(), k);
                }
                attempt.nonce_point.start_base(attempt.values.earlier());
                self.phase = Phase::Attempting;
            }
        }
        false
    }
}
