//! Signing, as SEC 1 numbers its steps in section 4.1.3.

use super::Signature;
use super::numbers::{number_of, x_number};
#[cfg(feature = "digest")]
pub use super::rfc6979::Nonces;
use crate::arch::{Overlay, Stored, Wiped, Word, assign, choices, plain_struct, uint, wipe_stack};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::parameters::Uint;
use crate::mul::entry::BaseProduct;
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
        values: Overlay<Uint<C>, Signature<C>>,
        /// R = k·G.
        pub nonce_point: BaseProduct<C>,
    }
}

impl<C: Curve> Attempt<C> {
    /// Step 1: begins the ephemeral key pair (k, R), for k from 1 to n − 1.
    #[inline]
    pub fn start(&mut self, k: &Uint<C>) {
        assign(self.values.earlier_mut(), k);
        self.nonce_point.start_base(k);
    }

    /// Does a little of the work for the secret key d and the number e that steps 4 and 5 make of the message. Returns
    /// whether the outcome is there.
    #[inline(never)]
    pub fn step(&mut self, d: &Uint<C>, e: &Uint<C>) -> bool {
        if self.stage == MULTIPLYING {
            self.stage = if self.nonce_point.step() { SOLVING } else { MULTIPLYING };
        } else if self.stage == SOLVING {
            self.solve(d, e);
            // The kernels do not wipe their scratch, where the inverse of k has been.
            wipe_stack::<[Uint<C>; choices::INVERSION_STACK]>();
            self.stage = FINISHED;
        }
        self.stage == FINISHED
    }

    #[inline(never)]
    fn solve(&mut self, d: &Uint<C>, e: &Uint<C>) {
        let mut k = Wiped(*C::Order::from_stored(self.values.earlier()));
        solve(self.values.later_mut(), &mut k.0, self.nonce_point.x(), d, e);
    }

    /// The outcome, after the last step.
    #[inline]
    pub fn signature(&self) -> Result<Signature<C>, Error> {
        debug_assert!(self.stage == FINISHED, "the signature is not there yet");
        let signature = self.values.later();
        if is_unusable(signature) { Err(Error::UnusableNonce) } else { Ok(*signature) }
    }
}

/// Steps 2 to 6, from the plain number k, which it spoils, and the x of R. A factor common to k, d and e cancels.
#[inline(always)]
pub fn solve<C: Curve>(
    Signature { r, s }: &mut Signature<C>,
    k: &mut C::Order,
    x: &C::Field,
    d: &Uint<C>,
    e: &Uint<C>,
) {
    // Steps 2 and 3: r is the x of R, modulo n.
    x_number::<C>(r, x);
    // Step 6: s = (e + rd)/k.
    assign(s, r);
    let (s, d, e) = (C::Order::from_stored_mut(s), C::Order::from_stored(d), C::Order::from_stored(e));
    s.convert_from_integer();
    k.convert_from_integer();
    k.invert_in_place();
    formula! {
        s *= d;
        s += e;
        s *= k;
    }
}

/// Whether r or s is 0, which sends steps 3 and 6 back for another nonce.
#[inline(always)]
pub fn is_unusable<C: Curve>(signature: &Signature<C>) -> bool {
    // The verdict is public: r and s are about to be, or else the nonce is discarded.
    (uint::is_zero(&signature.r) | uint::is_zero(&signature.s)).declassify()
}

/// Where nonces come from.
pub enum NonceSource<C: Curve> {
    Given(SecretKey<C>),
    #[cfg(feature = "digest")]
    Rfc6979(Nonces),
}

/// Signing in steps. Without Cargo features, [`hazmat::signing_with_nonce`](crate::ecdsa::hazmat::signing_with_nonce)
/// begins it.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// use core::task::Poll;
/// use curvesmith::{curves::P256, ecdsa::SigningKey, steps::Signing};
///
/// let (key, digest) = (SigningKey::<P256>::from_slice(&[7; 32])?, [0x5a; 32]);
/// let mut work = Signing::new(&key, &digest);
/// while work.step().is_pending() {}
/// assert_eq!(work.step(), Poll::Ready(key.sign_prehash(&digest)));
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
#[must_use = "nothing is signed until `step` is called"]
pub struct Signing<C: Curve> {
    pub(crate) attempt: Wiped<Attempt<C>>,
    key: SecretKey<C>,
    e: Result<Uint<C>, Error>,
    source: NonceSource<C>,
    has_nonce: bool,
}

impl<C: Curve> Signing<C> {
    #[inline(always)]
    pub(crate) fn from_source(key: &SecretKey<C>, digest: &[u8], source: NonceSource<C>) -> Self {
        Self { attempt: Wiped::zeroed(), key: key.clone(), e: number_of::<C>(digest), source, has_nonce: false }
    }

    /// Takes a step.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyDigest`], or [`Error::UnusableNonce`] for a nonce that the caller chose.
    pub fn step(&mut self) -> Poll<Result<Signature<C>, Error>> {
        let e = self.e?;
        self.advance(&e)
    }

    /// Takes the remaining steps of RFC 6979, which goes on until a nonce is usable. The digest must not be empty.
    #[cfg(feature = "digest")]
    pub(crate) fn finish(&mut self) -> Signature<C> {
        let e = self.e.unwrap_or(crate::arch::zeroed());
        loop {
            if let Poll::Ready(Ok(signature)) = self.advance(&e) {
                return signature;
            }
        }
    }

    #[inline(never)]
    fn advance(&mut self, e: &Uint<C>) -> Poll<Result<Signature<C>, Error>> {
        let (attempt, d) = (&mut self.attempt.0, &self.key.number.0);
        match &mut self.source {
            NonceSource::Given(k) if !self.has_nonce => {
                attempt.start(&k.number.0);
                self.has_nonce = true;
            }
            #[cfg(feature = "digest")]
            NonceSource::Rfc6979(nonces) if !self.has_nonce => {
                let mut k = Wiped::zeroed();
                self.has_nonce = nonces.step::<C>(&mut k.0, d, e);
                if self.has_nonce {
                    attempt.start(&k.0);
                }
            }
            _ if !attempt.step(d, e) => {}
            #[cfg(feature = "digest")]
            NonceSource::Rfc6979(_) if attempt.signature().is_err() => {
                crate::arch::wipe(attempt);
                self.has_nonce = false;
            }
            _ => return Poll::Ready(attempt.signature()),
        }
        Poll::Pending
    }
}
