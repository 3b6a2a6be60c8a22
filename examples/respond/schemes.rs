//! The requests on BIP 340, on hashing to curves and on ristretto255.

use crate::request::{Failure, Request};
use curvesmith::curves::{P256, P384, P521, Ristretto255, Secp256k1};
use curvesmith::hash2curve::{Suite, encode_to_curve, hash_to_curve};
use curvesmith::schnorr::{Signature, SigningKey, VerifyingKey};
use curvesmith::{Curve, Point, PublicKey, Scalar};
use serde_json::{Value, json};

fn hash<C: Suite + Curve>(op: &str, request: &Request) -> Result<Value, Failure> {
    let function = if op == "hash_to_curve" { hash_to_curve::<C> } else { encode_to_curve::<C> };
    let point = PublicKey::try_from(function(&[&request.bytes("msg")?], &request.bytes("dst")?)?)?;
    Ok(json!({"qx": hex::encode(point.x()), "qy": hex::encode(point.y())}))
}

/// The reply, if the request is one of these.
pub fn answer(op: &str, curve: &str, request: &Request) -> Result<Option<Value>, Failure> {
    Ok(Some(match (op, curve) {
        ("schnorr_sign", Secp256k1::NAME) => {
            let key = SigningKey::from_slice(&request.bytes("secret")?)?;
            let (auxiliary, message) = (request.array::<32>("aux")?, request.bytes("msg")?);
            let signature = key.sign_hedged_with(|bytes| bytes.copy_from_slice(&auxiliary), &message)?;
            json!({"public": hex::encode(key.verifying_key().to_bytes()), "signature": hex::encode(signature.to_bytes())})
        }
        ("schnorr_verify", Secp256k1::NAME) => {
            let key = VerifyingKey::from_slice(&request.bytes("public")?)?;
            key.verify(&request.bytes("msg")?, &Signature::from_slice(&request.bytes("signature")?)?)?;
            json!({"valid": true})
        }
        ("hash_to_curve" | "encode_to_curve", P256::NAME) => hash::<P256>(op, request)?,
        ("hash_to_curve" | "encode_to_curve", P384::NAME) => hash::<P384>(op, request)?,
        ("hash_to_curve" | "encode_to_curve", P521::NAME) => hash::<P521>(op, request)?,
        ("hash_to_curve" | "encode_to_curve", Secp256k1::NAME) => hash::<Secp256k1>(op, request)?,
        ("ristretto255_map", "ristretto255") => {
            json!({"public": hex::encode(Point::from_uniform_bytes(&request.array("uniform")?).to_bytes())})
        }
        ("ristretto255_mul", "ristretto255") => {
            let k = Scalar::<Ristretto255>::from_slice(&request.bytes("secret")?)?;
            json!({"z": hex::encode((k * Point::from_slice(&request.bytes("peer")?)?).to_bytes())})
        }
        _ => return Ok(None),
    }))
}
