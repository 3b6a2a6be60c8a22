//! SPAKE2+ (RFC 9383) on P-256, with SHA-256, HKDF and HMAC. It needs neither `std` nor a heap.
//!
//! The prover knows w₀ and w₁, which come from a password. The verifier stores w₀ and L = w₁·G. Each side draws a fresh scalar
//! for each run, and sends a share and then a confirmation. Run each function under `wipe_stack_after`.

use curvesmith::curves::P256;
use curvesmith::digest::{Digest, KeyInit, Mac};
use curvesmith::hash::Sha256;
use curvesmith::subtle::{Choice, ConstantTimeEq};
use curvesmith::{Error, PublicKey};
use hkdf::SimpleHkdf;
use hmac::SimpleHmac;

pub type Point = curvesmith::Point<P256>;
pub type Scalar = curvesmith::Scalar<P256>;
/// An uncompressed point.
pub type Share = [u8; 65];

// From section 4. The compiler decompresses and validates them.
const M: Point = curvesmith::point!(b"\x02\
    \x88\x6e\x2f\x97\xac\xe4\x6e\x55\xba\x9d\xd7\x24\x25\x79\xf2\x99\x3b\x64\xe1\x6e\xf3\xdc\xab\x95\xaf\xd4\x97\x33\x3d\x8f\xa1\x2f");
const N: Point = curvesmith::point!(b"\x03\
    \xd8\xbb\xd6\xc6\x39\xc6\x29\x37\xb0\x4d\x99\x7f\x38\xc3\x77\x07\x19\xc6\x29\xd7\x01\x4d\x49\xa2\x4b\x4f\x98\xba\xa1\x29\x2b\x49");

/// The context, the prover's name and the verifier's, on which both sides must agree.
pub type Names<'a> = [&'a [u8]; 3];

/// What one side derives from the two shares.
pub struct Session {
    /// To send to the other side. The prover sends it only after it has accepted the verifier's.
    pub confirmation: [u8; 32],
    /// The shared key, to use only after [`accepts`](Self::accepts).
    pub key: [u8; 32],
    expected: [u8; 32],
}

impl Session {
    /// Whether the other side's confirmation shows that it knows the password.
    pub fn accepts(&self, confirmation: &[u8; 32]) -> Choice {
        self.expected.ct_eq(confirmation)
    }
}

/// The prover's share, X = x·G + w₀·M.
pub fn prover_start(w0: &Scalar, x: &Scalar) -> Result<Share, Error> {
    (Point::mul_base(x) + w0 * M).to_sec1_uncompressed()
}

/// The verifier's share, Y = y·G + w₀·N, and its session.
pub fn verifier_respond(
    names: Names<'_>,
    w0: &Scalar,
    l: &Point,
    y: &Scalar,
    theirs: &Share,
) -> Result<(Share, Session), Error> {
    let unmasked = read_share(theirs)? - w0 * M;
    let ours = (Point::mul_base(y) + w0 * N).to_sec1_uncompressed()?;
    let (key, [expected, confirmation]) = key_schedule(names, [theirs, &ours], [y * unmasked, y * l], w0)?;
    Ok((ours, Session { confirmation, key, expected }))
}

/// The prover's session.
pub fn prover_finish(
    names: Names<'_>,
    [w0, w1]: &[Scalar; 2],
    x: &Scalar,
    ours: &Share,
    theirs: &Share,
) -> Result<Session, Error> {
    let unmasked = read_share(theirs)? - w0 * N;
    let (key, [confirmation, expected]) = key_schedule(names, [ours, theirs], [x * unmasked, w1 * unmasked], w0)?;
    Ok(Session { confirmation, key, expected })
}

/// A public key is a point of the group other than the identity, as a share must be.
fn read_share(share: &Share) -> Result<Point, Error> {
    PublicKey::from_sec1_bytes(share).map(Point::from)
}

/// Section 3.4: the shared key, and the confirmations of the prover and of the verifier.
fn key_schedule(
    names: Names<'_>,
    [x, y]: [&Share; 2],
    [z, v]: [Point; 2],
    w0: &Scalar,
) -> Result<([u8; 32], [[u8; 32]; 2]), Error> {
    let [m, n, z, v] = [M, N, z, v].map(|point| point.to_sec1_uncompressed());
    let mut transcript = Sha256::new();
    for part in names.into_iter().chain([&m?[..], &n?, x, y, &z?, &v?, &w0.to_bytes()]) {
        transcript.update((part.len() as u64).to_le_bytes());
        transcript.update(part);
    }
    let (kdf, mut key, mut mac_keys) = (SimpleHkdf::<Sha256>::new(None, &transcript.finalize()), [0; 32], [[0; 32]; 2]);
    kdf.expand(b"SharedKey", &mut key).map_err(|_| Error::TooLong)?;
    kdf.expand(b"ConfirmationKeys", mac_keys.as_flattened_mut()).map_err(|_| Error::TooLong)?;
    let mac = |key: &[u8; 32], share: &Share| {
        let mac = SimpleHmac::<Sha256>::new_from_slice(key).map_err(|_| Error::TooLong)?;
        Ok::<_, Error>(mac.chain_update(share).finalize().into_bytes().into())
    };
    Ok((key, [mac(&mac_keys[0], y)?, mac(&mac_keys[1], x)?]))
}
