//! Signing, in place of the `ecdsa` crate's defaults. Those leave the key and the nonce on the stack, and compare the nonce
//! with n in code that the compiler may turn into branches.

use super::ecdsa::{Error, Signature};
use super::scalar::{ORDER, Residue, Secret};
use super::stack::SIGNATURE;
use super::{AffinePoint, FieldBytes, Native, Nist, Scalar, Size};
use curvesmith::wipe_stack_after;
use ecdsa_core::RecoveryId;
use ecdsa_core::hazmat::SignPrimitive;
use ecdsa_core::signature::digest::{Digest, FixedOutput, FixedOutputReset, core_api::BlockSizeUser};
use elliptic_curve::ops::{Invert, Reduce};
use elliptic_curve::point::AffineCoordinates;
use elliptic_curve::subtle::CtOption;
use rfc6979::HmacDrbg;

type Solved = Option<(curvesmith::ecdsa::Signature<Native>, AffinePoint)>;
type Signed = Result<(Signature, Option<RecoveryId>), Error>;

/// The nonce of RFC 6979, section 3.2, with the additional data of section 3.6.
#[inline(never)]
fn nonce<D: Digest + BlockSizeUser + FixedOutputReset>(key: &Scalar, digest: &FieldBytes, data: &[u8]) -> Scalar {
    let (mut generator, mut candidate) = (HmacDrbg::<D>::new(&key.to_bytes(), digest, data), FieldBytes::default());
    loop {
        generator.fill_bytes(&mut candidate);
        // A candidate that is refused says nothing of the next.
        if Secret::from_slice(&candidate).is_ok() {
            return Scalar::reduce_bytes(&candidate);
        }
    }
}

/// The signature of SEC 1, section 4.1.3, and the point R = kG, unless k, r or s is zero.
#[inline(never)]
fn solve(key: &Scalar, k: &Scalar, k_inverse: CtOption<Scalar>, digest: &FieldBytes) -> Solved {
    let point = AffinePoint::from_key(&Secret::try_from(k.residue()).ok()?.public_key());
    let r = Scalar::reduce(point.x);
    let s = k_inverse.unwrap_or(Scalar::ZERO).residue() * (Residue::reduce(digest) + r.residue() * key.residue());
    Some((curvesmith::ecdsa::Signature::from_scalars(&r.residue(), &s).ok()?, point))
}

/// Its time may depend on the signature and on R, which are public, so the traces end where it begins.
#[inline(never)]
fn assemble_vartime(solved: &Solved) -> Signed {
    let (signature, point) = solved.as_ref().ok_or_else(Error::new)?;
    let id = RecoveryId::new(point.y_is_odd().into(), point.x >= ORDER);
    Ok((Signature::from_slice(&signature.to_bytes())?, Some(id)))
}

impl SignPrimitive<Nist> for Scalar {
    fn try_sign_prehashed<K>(&self, k: K, digest: &FieldBytes) -> Signed
    where
        K: AsRef<Self> + Invert<Output = CtOption<Self>>,
    {
        assemble_vartime(&wipe_stack_after::<SIGNATURE, _>(|| solve(self, k.as_ref(), k.invert(), digest)))
    }

    fn try_sign_prehashed_rfc6979<D>(&self, digest: &FieldBytes, data: &[u8]) -> Signed
    where
        D: Digest + BlockSizeUser + FixedOutput<OutputSize = Size> + FixedOutputReset,
    {
        assemble_vartime(&wipe_stack_after::<SIGNATURE, _>(|| {
            let k = nonce::<D>(self, digest, data);
            solve(self, &k, k.invert(), digest)
        }))
    }
}
