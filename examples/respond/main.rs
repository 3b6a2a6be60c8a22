//! Answers test vectors: one JSON request per line of standard input, and one JSON reply per line of standard output.
//!
//! A request has `op`, `curve`, and its values as hexadecimal strings. A refusal is `{"valid": false, "error": "…"}`.
//!
//! ```text
//! echo '{"op": "key_pair", "curve": "secp256r1", "d": "01"}' | cargo run --release --all-features --example respond
//! ```

mod methods;
mod protocols;
mod request;
mod rfc8410;
mod schemes;

use curvesmith::Curve;
use methods::Methods;
use request::{Failure, Request};
use serde_json::{Value, json};
use std::io::{self, BufRead, Write};

fn on_curve<C: Methods>(request: &Request) -> Result<Value, Failure> {
    match request.text("op")? {
        "mul" => methods::mul::<C>(request),
        "mul_base" => methods::mul_base::<C>(request),
        op => protocols::answer::<C>(op, request),
    }
}

fn answer(line: &str) -> Result<Value, Failure> {
    let request = Request::parse(line)?;
    let name = request.text("curve")?;
    if let Some(reply) = schemes::answer(request.text("op")?, name, &request)? {
        return Ok(reply);
    }
    macro_rules! dispatch {
        ($($curve:ty),*) => {$(
            if name == <$curve>::NAME {
                return on_curve::<$curve>(&request);
            }
        )*};
    }
    curvesmith::__private::all_curves!(dispatch);
    match name {
        "ed25519" if request.text("op")? == "ed25519_to_x25519" => rfc8410::convert(&request),
        "ed25519" => rfc8410::on_eddsa::<curvesmith::ed25519::Ed25519>(&request),
        "x25519" => rfc8410::on_xdh::<curvesmith::x25519::X25519>(&request),
        "ed448" => rfc8410::on_eddsa::<curvesmith::ed448::Ed448>(&request),
        "x448" => rfc8410::on_xdh::<curvesmith::x448::X448>(&request),
        _ => Err(Failure::Malformed(format!("unknown curve {name}"))),
    }
}

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    for line in io::stdin().lock().lines() {
        let reply = answer(&line?).unwrap_or_else(|failure| match failure {
            Failure::Refused(error) => json!({"valid": false, "error": error}),
            Failure::Malformed(error) => json!({"error": error}),
        });
        writeln!(out, "{reply}")?;
    }
    Ok(())
}
