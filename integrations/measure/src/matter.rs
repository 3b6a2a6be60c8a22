//! What rs-matter asks of its back end's P-256.

use crate::support::{Number, Sec1, Signed, put};
use core::hint::black_box;
use rs_matter_crypto::backend::rustcrypto::RustCrypto;
use rs_matter_crypto::{
    Crypto, CryptoSensitive, EcPoint, EcScalar, PublicKey, SecretKey, SigningSecretKey, TEST_DAC_PRIVKEY,
    WeakTestOnlyRand,
};

fn back_end() -> impl Crypto {
    let theirs = RustCrypto::new(WeakTestOnlyRand::new_default(), TEST_DAC_PRIVKEY);
    core::cfg_select! {
        feature = "matter-adapter" => curvesmith_rs_matter::Curvesmith::new(theirs, TEST_DAC_PRIVKEY),
        _ => core::convert::identity(theirs),
    }
}

fn written<const N: usize, E>(
    out: &mut [u8; N],
    write: impl FnOnce(&mut CryptoSensitive<N>) -> Result<(), E>,
) -> Option<()> {
    let mut bytes = CryptoSensitive::new();
    write(&mut bytes).ok()?;
    put(out, bytes.access())
}

entries! {
    fn keygen(out: &mut Sec1, secret: &Number) {
        written(out, |out| back_end().secret_key(secret.into())?.pub_key()?.write_canon(out))
    }

    fn sign_message(out: &mut Signed, secret: &Number, message: &Number) {
        written(out, |out| back_end().secret_key(secret.into())?.sign(message, out))
    }

    fn verify(public: &Sec1, message: &Number, signature: &Signed) {
        back_end().pub_key(public.into()).ok()?.verify(message, signature.into()).ok()?.then_some(())
    }

    fn ecdh(out: &mut Number, secret: &Number, peer: &Sec1) {
        let crypto = back_end();
        written(out, |out| crypto.secret_key(secret.into())?.derive_shared_secret(&crypto.pub_key(peer.into())?, out))
    }

    /// x·G + w·M, as each side of SPAKE2+ sends.
    fn spake_share(out: &mut Sec1, x: &Number, w: &[u8; 40], m: &Sec1) {
        let crypto = back_end();
        written(out, |out| {
            let (x, w) = (crypto.ec_scalar(x.into())?, crypto.ec_scalar_mod_p(w.into())?);
            crypto.ec_generator_point()?.add_mul(&x, &crypto.ec_point(m.into())?, &w)?.write_canon(out)
        })
    }

    /// −x·w·M, which takes the rest of SPAKE2+'s arithmetic.
    fn spake_product(out: &mut Sec1, x: &Number, w: &[u8; 40], m: &Sec1) {
        let crypto = back_end();
        written(out, |out| {
            let (x, w) = (crypto.ec_scalar(x.into())?, crypto.ec_scalar_mod_p(w.into())?);
            let product = crypto.ec_point(m.into())?.mul(&x.mul(&w)?)?.neg()?;
            black_box(product.is_valid_pubkey()?);
            product.write_canon(out)
        })
    }
}
