use super::Codes;
use crate::support::{Number, Replay, SIZE, Sec1, Signed, call, put, take};
use curvesmith_embassy_crypto::{Affine, arith, ecdh, ecdsa};
use rand_core::RngCore;

type C = core::cfg_select! {
    feature = "P384" => curvesmith::curves::P384,
    _ => curvesmith::curves::P256,
};

fn halves(bytes: &[u8]) -> Option<(&Number, &Number)> {
    Some((bytes.first_chunk()?, bytes.last_chunk()?))
}

fn put_point(out: &mut Sec1, (x, y): &Affine<C>) -> Option<()> {
    out[0] = 4;
    put(&mut out[1..=SIZE], x).and(put(&mut out[1 + SIZE..], y))
}

entries! {
    fn keygen(out: &mut Sec1, secret: &Number) {
        put_point(out, &ecdh::public_key::<C, Codes>(secret).ok()?)
    }

    fn sign(out: &mut Signed, secret: &Number, nonce: &Number, digest: &Number) {
        let (r, s) = &ecdsa::sign::<C, Codes>(secret, digest, |bytes| Replay(nonce).fill_bytes(bytes)).ok()?;
        put(&mut out[..SIZE], r).and(put(&mut out[SIZE..], s))
    }

    fn verify(public: &Sec1, digest: &Number, signature: &Signed) {
        let ((x, y), (r, s)) = (halves(&public[1..])?, halves(signature)?);
        ecdsa::verify::<C, Codes>(x, y, digest, r, s).ok()
    }

    fn ecdh(out: &mut Number, secret: &Number, peer: &Sec1) {
        let (x, y) = halves(&peer[1..])?;
        take(out, call(|| ecdh::shared_secret::<C, Codes>(secret, x, y)).as_mut().ok()?)
    }

    /// (a + b)·P + (a − b)·Q, for P = ab·G and Q = P/a, where P goes out and comes back in.
    fn arithmetic(out: &mut Sec1, a: &Number, b: &Number) {
        let (x, y) = &arith::point_to_affine(&arith::point_mul_base::<C>(&arith::scalar_mul::<C>(a, b)))?;
        let p = arith::point_from_affine::<C>(x, y)?;
        let q = arith::point_mul(&arith::scalar_invert::<C>(a), &p);
        let sum = arith::point_lincomb(&arith::scalar_add::<C>(a, b), &p, &arith::scalar_sub::<C>(a, b), &q);
        put_point(out, &arith::point_to_affine(&sum)?)
    }
}
