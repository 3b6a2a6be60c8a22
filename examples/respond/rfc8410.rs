//! The requests on Curve25519 and Curve448, whose values are the byte strings of their RFCs.

use crate::request::{Failure, Request};
use curvesmith::eddsa::{HasDefaultHash, Signature, SigningKey, VerifyingKey};
use curvesmith::xdh::{self, PublicKey, SecretKey};
use curvesmith::{ed25519, x25519};
use serde_json::{Value, json};

fn public_reply(key: impl AsRef<[u8]>) -> Value {
    json!({"valid": true, "public": hex::encode(key)})
}

/// The reply with a public key, and the secret that `secret` agrees with the request's peer.
fn agree<S: xdh::Suite>(secret: &SecretKey<S>, public: PublicKey<S>, request: &Request) -> Result<Value, Failure> {
    let shared = xdh::diffie_hellman(secret, &PublicKey::from_slice(&request.bytes("peer")?)?)?;
    Ok(json!({"public": hex::encode(public.to_bytes()), "z": hex::encode(shared.as_array())}))
}

pub fn on_eddsa<S: HasDefaultHash>(request: &Request) -> Result<Value, Failure> {
    let context = if request.has("context") { request.bytes("context")? } else { Vec::new() };
    Ok(match request.text("op")? {
        "ed25519_sign" | "ed448_sign" => {
            let key = SigningKey::<S>::from_slice(&request.bytes("secret")?)?;
            let signature = key.sign_in_context(&request.bytes("msg")?, &context)?;
            json!({"public": hex::encode(key.verifying_key().to_bytes()), "signature": hex::encode(signature.to_bytes())})
        }
        "ed25519_verify" | "ed448_verify" => {
            let key = VerifyingKey::<S>::from_slice(&request.bytes("public")?)?;
            let signature = Signature::from_slice(&request.bytes("signature")?)?;
            key.verify_in_context(&request.bytes("msg")?, &context, &signature)?;
            json!({"valid": true})
        }
        "read_public_key" => public_reply(VerifyingKey::<S>::from_pem(request.bytes("file")?)?.to_bytes()),
        "read_secret_key" => {
            public_reply(SigningKey::<S>::from_pem(request.bytes("file")?)?.verifying_key().to_bytes())
        }
        op => return Err(Failure::Malformed(format!("unknown operation {op}"))),
    })
}

pub fn on_xdh<S: xdh::Suite>(request: &Request) -> Result<Value, Failure> {
    Ok(match request.text("op")? {
        "x25519" | "x448" => {
            let secret = SecretKey::<S>::from_slice(&request.bytes("secret")?)?;
            agree(&secret, secret.public_key(), request)?
        }
        "read_public_key" => public_reply(PublicKey::<S>::from_pem(request.bytes("file")?)?.to_bytes()),
        "read_secret_key" => public_reply(SecretKey::<S>::from_pem(request.bytes("file")?)?.public_key().to_bytes()),
        op => return Err(Failure::Malformed(format!("unknown operation {op}"))),
    })
}

/// Converts both halves of an Ed25519 key, each on its own.
pub fn convert(request: &Request) -> Result<Value, Failure> {
    let key = ed25519::SigningKey::from_slice(&request.bytes("secret")?)?;
    agree::<x25519::X25519>(&key.to_x25519(), key.verifying_key().to_x25519()?, request)
}
