//! X448 key agreement (RFC 7748). It needs no Cargo feature, and has the methods of [`x25519`](crate::x25519).
//!
//! ```
//! use curvesmith::x448::{self, PublicKey, SecretKey};
//!
//! # let mut rng = getrandom::SysRng;
//! let (alice, bob) = (SecretKey::random(&mut rng)?, SecretKey::random(&mut rng)?);
//! let sent: [u8; 56] = bob.public_key().to_bytes();
//! let shared = x448::diffie_hellman(&alice, &PublicKey::from_bytes(&sent))?;
//!
//! // Bob has a watchdog to feed, so he computes the same secret in steps.
//! let mut work = x448::steps::Agreement::new(&bob, &alice.public_key());
//! let same = loop {
//!     if let core::task::Poll::Ready(same) = work.step() {
//!         break same?;
//!     }
//! };
//! assert_eq!(shared.as_array(), same.as_array());
//! # Ok::<(), curvesmith::Error>(())
//! ```

pub use super::xdh::diffie_hellman;

use super::xdh;
use crate::curves::curve448::{Curve448, Edwards448, Prime448};
use crate::field::Element;
use crate::field::arithmetic::Arithmetic;
use crate::field::formula::formula;
use crate::group::law::Coordinates;
use crate::group::x_only::Fraction;

/// The suite of RFC 7748's function on Curve448.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum X448 {}

impl crate::types::suite::Sealed for X448 {}

impl xdh::Suite for X448 {
    type Bytes = [u8; 56];
    const OID: &'static str = "1.3.101.111";
    type __Montgomery = Curve448;
    type __Edwards = Edwards448;

    /// u = y²/x².
    #[inline]
    fn __map(Coordinates { x, y }: &Coordinates<Edwards448>) -> Fraction<Element<Prime448>> {
        formula! {
            let yy = y ^ 2;
            let xx = x ^ 2;
        }
        Fraction { x: *yy, z: *xx }
    }
}

/// A secret key: any 56 bytes.
pub type SecretKey = xdh::SecretKey<X448>;
/// A public key: any 56 bytes.
pub type PublicKey = xdh::PublicKey<X448>;
/// An agreed secret of 56 bytes.
pub type SharedSecret = xdh::SharedSecret<X448>;

/// X448 in short steps, which work as those of [`x25519::steps`](crate::x25519::steps) do.
pub mod steps {
    /// [`diffie_hellman`](super::diffie_hellman) in steps.
    pub type Agreement = crate::xdh::steps::Agreement<super::X448>;
    /// Computing a public key in steps.
    pub type KeyGeneration = crate::xdh::steps::KeyGeneration<super::X448>;
}
