//! Key generation, signing, verification and ECDH in short steps, so that firmware can feed a watchdog or serve a radio.
//!
//! Each operation is a value that the caller owns, and needs no executor or allocator. Call its `step` until that
//! returns [`Poll::Ready`]; further calls return the same result. The number and the length of the steps do not depend
//! on secrets, except that RFC 6979 may discard a candidate nonce. A value is wiped when it is dropped, half-way or not,
//! but a move leaves a copy behind, so make it where it will stay.
//!
//! ```
//! use core::task::Poll;
//! use curvesmith::{SecretKey, curves::P256, steps::KeyGeneration};
//!
//! # fn feed_watchdog() {}
//! let secret = SecretKey::<P256>::from_slice(&[7; 32])?;
//! let mut work = KeyGeneration::new(&secret);
//! let public = loop {
//!     match work.step() {
//!         Poll::Ready(public) => break public,
//!         Poll::Pending => feed_watchdog(),
//!     }
//! };
//! assert_eq!(public, secret.public_key());
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! Each is also a [`Future`], which yields to the executor after every step.
//!
//! ```
//! use curvesmith::ecdsa::{Signature, VerifyingKey};
//! use curvesmith::steps::{Agreement, Verification};
//! use curvesmith::{Error, SecretKey, curves::P256, ecdh::SharedSecret};
//!
//! async fn agree(ours: &SecretKey<P256>, peer: &VerifyingKey<P256>, proof: &Signature<P256>) -> Result<SharedSecret<P256>, Error> {
//! #   let digest_of_challenge = [0x5a; 32];
//!     Verification::from_prehash(peer, &digest_of_challenge, proof).await?;
//!     Ok(Agreement::new(ours, peer.as_public_key()).await)
//! }
//! # use core::task::{Context, Poll, Waker};
//! # let (ours, theirs) = (SecretKey::from_slice(&[7; 32])?, curvesmith::ecdsa::SigningKey::from_slice(&[9; 32])?);
//! # let (peer, proof) = (theirs.verifying_key(), curvesmith::ecdsa::hazmat::sign_prehash_with_nonce(&theirs, &ours, &[0x5a; 32])?);
//! # let mut task = core::pin::pin!(agree(&ours, &peer, &proof));
//! # let mut polls = core::iter::repeat_with(|| task.as_mut().poll(&mut Context::from_waker(Waker::noop())));
//! # assert!(polls.next().unwrap().is_pending());
//! # assert!(matches!(polls.find(Poll::is_ready), Some(Poll::Ready(Ok(_)))));
//! # Ok::<(), Error>(())
//! ```
//!
//! Curve25519 has the same in [`x25519::steps`](crate::x25519::steps) and `ed25519::steps`, and Curve448 in the modules of its
//! own schemes.

use super::stepped::stepped;
use crate::arch::zeroed;
use crate::ecdh::{SharedSecret, multiply_by_cofactor};
use crate::ecdsa::numbers::number_of;
use crate::ecdsa::verify::Verifier;
use crate::ecdsa::{Signature, VerifyingKey};
use crate::group::number::Number;
use crate::group::parameters::Parameters;
use crate::mul::entry::{BaseProduct, InSteps, PointProduct};
use crate::stack::{Work, guard};
use crate::{Curve, Error, PublicKey, SecretKey};
use core::task::Poll;

pub use crate::ecdsa::sign::Signing;

/// [`SecretKey::public_key`] in steps.
#[must_use = "nothing is computed until `step` is called"]
pub struct KeyGeneration<C: Curve> {
    product: InSteps<BaseProduct<C>>,
    secret: SecretKey<C>,
}

impl<C: Curve> KeyGeneration<C> {
    /// Begins to compute a public key.
    pub fn new(secret: &SecretKey<C>) -> Self {
        guard(const { Work::Begin.on(C::DOMAIN) }, || Self { product: InSteps::new(), secret: secret.clone() })
    }

    /// Takes a step.
    #[inline]
    pub fn step(&mut self) -> Poll<PublicKey<C>> {
        self.product.step(
            const { Work::PublicKey.on(C::DOMAIN) },
            |product| product.start_base(self.secret.number()),
            |product| PublicKey { coordinates: product.public_coordinates() },
        )
    }
}

/// [`diffie_hellman`](crate::ecdh::diffie_hellman) in steps. The [module](self) has an example.
#[must_use = "nothing is computed until `step` is called"]
pub struct Agreement<C: Curve> {
    product: InSteps<PointProduct<C>>,
    secret: SecretKey<C>,
    peer: PublicKey<C>,
}

impl<C: Curve> Agreement<C> {
    /// Begins to compute the x of d·Q.
    pub fn new(secret: &SecretKey<C>, peer: &PublicKey<C>) -> Self {
        Self::begin(secret, peer, |_| {})
    }

    /// Begins to compute the x of h·d·Q, as [`cofactor_diffie_hellman`](crate::ecdh::cofactor_diffie_hellman) does.
    pub fn with_cofactor(secret: &SecretKey<C>, peer: &PublicKey<C>) -> Self {
        Self::begin(secret, peer, multiply_by_cofactor)
    }

    fn begin(secret: &SecretKey<C>, peer: &PublicKey<C>, change: impl FnOnce(&mut Number<C>)) -> Self {
        guard(const { Work::Begin.on(C::DOMAIN) }, || {
            let mut secret = secret.clone();
            change(secret.number_mut());
            Self { product: InSteps::new(), secret, peer: *peer }
        })
    }

    /// Takes a step.
    #[inline]
    pub fn step(&mut self) -> Poll<SharedSecret<C>> {
        self.product.step(
            SharedSecret::<C>::DEPTH,
            |product| product.start(self.secret.number(), &self.peer.coordinates),
            |product| SharedSecret::new(product.x()),
        )
    }
}

/// [`VerifyingKey::verify_prehash`] in steps, with the same errors. The [module](self) has an example.
#[must_use = "nothing is verified until `step` is called"]
pub struct Verification<C: Curve> {
    verifier: Verifier<C>,
    key: VerifyingKey<C>,
    e: Result<Number<C>, Error>,
    signature: Signature<C>,
}

impl<C: Curve> Verification<C> {
    /// Begins to verify a signature over a digest of any length, which must come from a secure hash that you ran on the message.
    /// Only as many of its leading bits count as n has.
    pub fn from_prehash(key: &VerifyingKey<C>, digest: &[u8], signature: &Signature<C>) -> Self {
        Self { verifier: zeroed(), key: *key, e: number_of::<C>(digest), signature: *signature }
    }

    /// Takes a step. The signature is good only if the last one gives `Poll::Ready(Ok(()))`.
    pub fn step(&mut self) -> Poll<Result<(), Error>> {
        self.verifier.step(self.key.as_public_key(), &self.e?, &self.signature)
    }
}

stepped! {
    [C: Curve] KeyGeneration<C> => PublicKey<C>;
    [C: Curve] Agreement<C> => SharedSecret<C>;
    [C: Curve] Signing<C> => Result<Signature<C>, Error>;
    [C: Curve] Verification<C> => Result<(), Error>;
}
