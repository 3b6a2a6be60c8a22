//! X25519 key agreement (RFC 7748). It needs no Cargo feature.
//!
//! ```
//! use curvesmith::x25519::{self, PublicKey, SecretKey};
//!
//! # let (mut rng, hardware_rng) = (getrandom::SysRng, |bytes: &mut [u8]| bytes.fill(7));
//! let (alice, bob) = (SecretKey::random(&mut rng)?, SecretKey::random_with(hardware_rng)?);
//! assert_eq!(SecretKey::from_slice(&bob.to_bytes())?, bob);
//! let sent: [u8; 32] = bob.public_key().to_bytes();
//!
//! let shared = x25519::diffie_hellman(&alice, &PublicKey::from_bytes(&sent))?;
//! assert_eq!(shared.raw_secret_bytes(), x25519::diffie_hellman(&bob, &alice.public_key())?.raw_secret_bytes());
//! # Ok::<(), curvesmith::Error>(())
//! ```

pub use super::xdh::diffie_hellman;

use super::xdh;
use crate::curves::curve25519::{Curve25519, Edwards25519, Element25519};
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::Coordinates;
use crate::group::x_only::Fraction;

/// The suite of RFC 7748's function on Curve25519.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum X25519 {}

impl crate::types::suite::Sealed for X25519 {}

impl xdh::Suite for X25519 {
    type Bytes = [u8; 32];
    const OID: &'static str = "1.3.101.110";
    type __Montgomery = Curve25519;
    type __Edwards = Edwards25519;

    /// u = (1 + y)/(1 − y).
    #[inline]
    fn __map(Coordinates { y, .. }: &Coordinates<Edwards25519>) -> Fraction<Element25519> {
        let one = &Element25519::ONE;
        formula! {
            let x = one + y;
            let z = one - y;
        }
        Fraction { x: *x, z: *z }
    }
}

/// A secret key: any 32 bytes.
pub type SecretKey = xdh::SecretKey<X25519>;
/// A public key: any 32 bytes.
pub type PublicKey = xdh::PublicKey<X25519>;
/// An agreed secret of 32 bytes.
pub type SharedSecret = xdh::SharedSecret<X25519>;

/// X25519 in short steps, which work as those of [`steps`](crate::steps) do.
///
/// ```
/// use core::task::Poll;
/// use curvesmith::x25519::{self, SecretKey, steps};
///
/// let (ours, theirs) = (SecretKey::from_bytes(&[7; 32]), SecretKey::from_bytes(&[9; 32]));
/// let mut work = steps::KeyGeneration::new(&theirs);
/// while work.step().is_pending() {}
/// assert_eq!(work.step(), Poll::Ready(theirs.public_key()));
///
/// let mut work = steps::Agreement::new(&ours, &theirs.public_key());
/// let shared = loop {
///     if let Poll::Ready(shared) = work.step() {
///         break shared?;
///     }
/// };
/// assert_eq!(shared.as_array(), x25519::diffie_hellman(&theirs, &ours.public_key())?.as_array());
/// # Ok::<(), curvesmith::Error>(())
/// ```
pub mod steps {
    /// [`diffie_hellman`](super::diffie_hellman) in steps.
    pub type Agreement = crate::xdh::steps::Agreement<super::X25519>;
    /// Computing a public key in steps.
    pub type KeyGeneration = crate::xdh::steps::KeyGeneration<super::X25519>;
}
