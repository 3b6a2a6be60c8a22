//! ECDSA and ECDH on any curve of SEC 1, as RFC 6637 uses them.

use crate::scheme::{Error, Number, Point, Purpose, Random, Scheme, Secret, copy, halves, join};
use core::marker::PhantomData;
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Curve, PublicKey, SecretKey, ecdh};
use zeroize::Zeroize;

pub struct Sec1<C>(PhantomData<C>);

impl<C: Curve> Scheme for Sec1<C> {
    const SIGNING_ALGORITHM: u8 = 19;
    const AGREEING_ALGORITHM: u8 = 18;
    const BITS: usize = C::ORDER_BITS;

    fn generate(_: Purpose, random: Random) -> Result<(Secret, Point), Error> {
        let key = SecretKey::<C>::random_with(|bytes| random(bytes).then_some(()).ok_or(())).or(Err(Error::Random))?;
        let mut bytes = key.to_bytes();
        let secret = copy(bytes.as_ref(), Error::Secret).map(Secret::new);
        bytes.as_mut().zeroize();
        Ok((secret?, copy(key.public_key().to_sec1_uncompressed().as_ref(), Error::Point)?))
    }

    fn sign(secret: &[u8], digest: &[u8]) -> Result<[Number; 2], Error> {
        let signature = SigningKey::from(secret_key::<C>(secret)?).sign_prehash(digest).or(Err(Error::Signature))?;
        halves(signature.to_bytes().as_ref())
    }

    fn verify(point: &[u8], digest: &[u8], signature: [&[u8]; 2]) -> Result<(), Error> {
        let key = VerifyingKey::from(public_key::<C>(point)?);
        let bytes: C::SignatureBytes = join(signature).ok_or(Error::Signature)?;
        let signature = Signature::from_slice(bytes.as_ref()).or(Err(Error::Signature))?;
        key.verify_prehash(digest, &signature).or(Err(Error::Signature))
    }

    fn agree(secret: &[u8], point: &[u8]) -> Result<Secret, Error> {
        let shared = ecdh::diffie_hellman(&secret_key::<C>(secret)?, &public_key(point)?);
        copy(shared.raw_secret_bytes(), Error::Secret).map(Secret::new)
    }
}

fn secret_key<C: Curve>(number: &[u8]) -> Result<SecretKey<C>, Error> {
    let mut bytes: C::ScalarBytes = join([number]).ok_or(Error::Secret)?;
    let key = SecretKey::from_slice(bytes.as_ref());
    bytes.as_mut().zeroize();
    key.or(Err(Error::Secret))
}

/// OpenPGP has only the uncompressed form.
fn public_key<C: Curve>(point: &[u8]) -> Result<PublicKey<C>, Error> {
    let [4, coordinates @ ..] = point else { return Err(Error::Point) };
    PublicKey::from_untagged_bytes(coordinates).or(Err(Error::Point))
}
