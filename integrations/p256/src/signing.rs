//! Signing, in place of the `ecdsa` crate's defaults. Those leave the key and the nonce on the stack, and compare the nonce
//! with n in code that the compiler may turn into branches.

use crate::affine::Point;
use crate::ecdsa::{Error, Signature};
use crate::stack::SIGNATURE;
use crate::{AffinePoint, FieldBytes, NistP256, NonZeroScalar, Scalar, U32};
use curvesmith::wipe_stack_after;
use ecdsa_core::RecoveryId;
use ecdsa_core::hazmat::SignPrimitive;
use ecdsa_core::signature::digest::{Digest, FixedOutput, FixedOutputReset, core_api::BlockSizeUser};
use elliptic_curve::ops::{Invert, Reduce};
use elliptic_curve::point::AffineCoordinates;
use elliptic_curve::subtle::CtOption;
use rfc6979::HmacDrbg;

type Signed = Result<(Signature, Option<RecoveryId>), Error>;

/// The nonce of RFC 6979, section 3.2, with the additional data of section 3.6.
#[inline(never)]
fn nonce<D: Digest + BlockSizeUser + FixedOutputReset>(key: &Scalar, digest: &FieldBytes, data: &[u8]) -> Scalar {
    let (mut generator, mut candidate) = (HmacDrbg::<D>::new(&key.to_bytes(), digest, data), FieldBytes::default());
    loop {
        generator.fill_bytes(&mut candidate);
        // A candidate that is refused says nothing of the next.
        if let Some(k) = NonZeroScalar::from_repr(candidate).into_option() {
            return *k;
        }
    }
}

/// The point R = kG, and s = (e + r·d)/k (SEC 1, section 4.1.3). Both are public, and are zero if k is.
#[inline(never)]
fn solve(key: &Scalar, k: &Scalar, k_inverse: CtOption<Scalar>, digest: &FieldBytes) -> (AffinePoint, Scalar) {
    let point = AffinePoint::from_point(&Point::mul_base(&k.residue()));
    let sum = Scalar::reduce_bytes(digest) + Scalar::reduce(point.x) * key;
    (point, k_inverse.unwrap_or(Scalar::ZERO) * sum)
}

/// Refuses an r or s of zero. Its time may depend on them, so the traces end where it begins.
#[inline(never)]
fn assemble_vartime((point, s): &(AffinePoint, Scalar)) -> Signed {
    let r = Scalar::reduce(point.x);
    Ok((Signature::from_scalars(r, *s)?, Some(RecoveryId::new(point.y_is_odd().into(), r.0 != point.x))))
}

impl SignPrimitive<NistP256> for Scalar {
    fn try_sign_prehashed<K>(&self, k: K, digest: &FieldBytes) -> Signed
    where
        K: AsRef<Self> + Invert<Output = CtOption<Self>>,
    {
        assemble_vartime(&wipe_stack_after::<SIGNATURE, _>(|| solve(self, k.as_ref(), k.invert(), digest)))
    }

    fn try_sign_prehashed_rfc6979<D>(&self, digest: &FieldBytes, data: &[u8]) -> Signed
    where
        D: Digest + BlockSizeUser + FixedOutput<OutputSize = U32> + FixedOutputReset,
    {
        assemble_vartime(&wipe_stack_after::<SIGNATURE, _>(|| {
            let k = nonce::<D>(self, digest, data);
            solve(self, &k, k.invert(), digest)
        }))
    }
}
