//! The requests about keys, signatures and shared secrets.

use crate::request::{Failure, Request};
use curvesmith::ecdsa::{Signature, SigningKey, VerifyingKey, hazmat};
use curvesmith::ecies::Ecies;
use curvesmith::{Curve, PublicKey, SecretKey, ecdh, ecmqv};
use serde_json::{Value, json};
use sha2::Digest;

/// Evaluates an expression with the type `$hash` standing for the request's hash.
macro_rules! with_hash {
    ($request:expr, $hash:ident => $body:expr) => {
        with_hash!($request, $hash => $body,
            "sha1" sha1::Sha1, "sha224" sha2::Sha224, "sha256" sha2::Sha256, "sha384" sha2::Sha384, "sha512" sha2::Sha512)
    };
    ($request:expr, $hash:ident => $body:expr, $($name:literal $type:ty),*) => {
        match $request.text("hash")? {
            $($name => {
                type $hash = $type;
                $body
            })*
            other => return Err(Failure::Malformed(format!("unknown hash {other}"))),
        }
    };
}

fn digest(request: &Request) -> Result<Vec<u8>, Failure> {
    if request.has("digest") {
        return request.bytes("digest");
    }
    let message = request.bytes("msg")?;
    Ok(with_hash!(request, D => D::digest(&message).to_vec()))
}

fn public_reply<C: Curve>(key: &PublicKey<C>) -> Value {
    json!({"valid": true, "qx": hex::encode(key.x()), "qy": hex::encode(key.y())})
}

fn signature_reply<C: Curve>(signature: &Signature<C>) -> Value {
    json!({"r": hex::encode(signature.r().to_bytes()), "s": hex::encode(signature.s().to_bytes())})
}

/// ECIES as GEC 2 has it: encrypts `plaintext` to `q` with the ephemeral key `k`, and decrypts `message` with `d`.
fn gec2_ecies<C: Curve>(request: &Request) -> Result<Value, Failure> {
    let (plaintext, k) = (request.bytes("plaintext")?, request.secret::<C>("k")?.to_bytes());
    let ecies = Ecies::<sha1::Sha1>::new().legacy_key_order(plaintext.len());
    let ecies = if request.flag("cofactor") { ecies.cofactor() } else { ecies };
    let buffer = &mut vec![0; ecies.encrypted_len::<C>(plaintext.len())];
    let fill = |bytes: &mut [u8]| bytes.copy_from_slice(k.as_ref());
    let message = hex::encode(ecies.encrypt_with(fill, &request.public::<C>("q")?, &plaintext, buffer)?);
    let plaintext = hex::encode(ecies.decrypt(&request.secret::<C>("d")?, &request.bytes("message")?, buffer)?);
    Ok(json!({"message": message, "plaintext": plaintext}))
}

pub fn answer<C: Curve>(op: &str, request: &Request) -> Result<Value, Failure> {
    let signing_key = || request.secret::<C>("d").map(SigningKey::from);
    Ok(match op {
        "key_pair" => public_reply(&request.secret::<C>("d")?.public_key()),
        "public_key" => public_reply(&request.public::<C>("q")?),
        "decode_point" => public_reply(&PublicKey::<C>::from_sec1_bytes(&request.bytes("sec1")?)?),
        "ecdsa_sign" => signature_reply(&hazmat::sign_prehash_with_nonce(
            &signing_key()?,
            &request.secret("k")?,
            &digest(request)?,
        )?),
        "rfc6979" => {
            let (key, message) = (signing_key()?, request.bytes("msg")?);
            signature_reply(&with_hash!(request, D => key.sign_with_hash::<D>(&message, None)))
        }
        "ecdsa_verify" => {
            let raw = [request.number::<C::ScalarBytes>("r")?, request.number::<C::ScalarBytes>("s")?].concat();
            VerifyingKey::from(request.public::<C>("q")?)
                .verify_prehash(&digest(request)?, &Signature::from_slice(&raw)?)?;
            json!({"valid": true})
        }
        "ecdh" => {
            let agree = if request.flag("cofactor") { ecdh::cofactor_diffie_hellman } else { ecdh::diffie_hellman };
            json!({"z": hex::encode(agree(&request.secret::<C>("d")?, &request.public("peer_")?).raw_secret_bytes())})
        }
        "ecmqv" => {
            let (secret, ephemeral) = (request.secret::<C>("static_d")?, request.secret("ephemeral_d")?.into());
            let (peer, peer_ephemeral) = (request.public("peer_static_")?, request.public("peer_ephemeral_")?);
            json!({"z": hex::encode(ecmqv::full(&secret, &ephemeral, &peer, &peer_ephemeral)?.raw_secret_bytes())})
        }
        "read_public_key" => public_reply(&PublicKey::<C>::from_pem(request.bytes("file")?)?),
        "read_secret_key" => public_reply(&SecretKey::<C>::from_pem(request.bytes("file")?)?.public_key()),
        "gec2_ecies" => gec2_ecies::<C>(request)?,
        _ => return Err(Failure::Malformed(format!("unknown operation {op}"))),
    })
}
