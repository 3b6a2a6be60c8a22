//! Reading the values of a request.

use curvesmith::{ByteArray, Curve, PublicKey, SecretKey};
use serde_json::Value;

/// Why a request has no answer.
pub enum Failure {
    /// Its values are not valid.
    Refused(String),
    /// It does not follow the protocol.
    Malformed(String),
}

impl From<curvesmith::Error> for Failure {
    fn from(error: curvesmith::Error) -> Self {
        Self::Refused(error.to_string())
    }
}

/// One line of input.
pub struct Request(Value);

impl Request {
    pub fn parse(line: &str) -> Result<Self, Failure> {
        serde_json::from_str(line).map(Self).map_err(|error| Failure::Malformed(error.to_string()))
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.get(key).is_some()
    }

    pub fn flag(&self, key: &str) -> bool {
        self.0[key] == true
    }

    pub fn text(&self, key: &str) -> Result<&str, Failure> {
        self.0[key].as_str().ok_or_else(|| Failure::Malformed(format!("the request has no string `{key}`")))
    }

    pub fn bytes(&self, key: &str) -> Result<Vec<u8>, Failure> {
        hex::decode(self.text(key)?).map_err(|error| Failure::Malformed(format!("`{key}`: {error}")))
    }

    pub fn array<const N: usize>(&self, key: &str) -> Result<[u8; N], Failure> {
        self.bytes(key)?.try_into().map_err(|_| Failure::Malformed(format!("`{key}` must have {N} bytes")))
    }

    /// A number at the width of `B`. One that does not fit stays longer, for the crate to refuse.
    pub fn number<B: ByteArray>(&self, key: &str) -> Result<Vec<u8>, Failure> {
        let significant: Vec<u8> = self.bytes(key)?.into_iter().skip_while(|&byte| byte == 0).collect();
        Ok([vec![0; B::LEN.saturating_sub(significant.len())], significant].concat())
    }

    pub fn secret<C: Curve>(&self, key: &str) -> Result<SecretKey<C>, Failure> {
        Ok(SecretKey::from_slice(&self.number::<C::ScalarBytes>(key)?)?)
    }

    /// The public key whose coordinates are under `prefix` followed by `x` and by `y`.
    pub fn public<C: Curve>(&self, prefix: &str) -> Result<PublicKey<C>, Failure> {
        let coordinate = |name| self.number::<C::CoordinateBytes>(&format!("{prefix}{name}"));
        Ok(PublicKey::from_coordinates(&coordinate("x")?, &coordinate("y")?)?)
    }
}
