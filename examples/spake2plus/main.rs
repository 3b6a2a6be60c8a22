//! Runs SPAKE2+, the password-authenticated key exchange of Matter, which `protocol.rs` writes on points and scalars alone.
//!
//! ```text
//! cargo run --example spake2plus
//! ```

mod protocol;

use curvesmith::Error;
use protocol::{Names, Point, Scalar, Session};

const NAMES: Names<'_> = [b"SPAKE2+-P256-SHA256-HKDF-SHA256-HMAC-SHA256 Test Vectors", b"client", b"server"];

/// The sessions of the prover, who uses `typed`, and of the verifier, who was given the record of `registered`.
fn exchange(typed: &[Scalar; 2], registered: &[Scalar; 2], x: &Scalar, y: &Scalar) -> Result<[Session; 2], Error> {
    let (w0, l) = (&registered[0], &Point::mul_base(&registered[1]));
    let provers = protocol::prover_start(&typed[0], x)?;
    let (verifiers, verifier) = protocol::verifier_respond(NAMES, w0, l, y, &provers)?;
    Ok([protocol::prover_finish(NAMES, typed, x, &provers, &verifiers)?, verifier])
}

fn confirmed([prover, verifier]: &[Session; 2]) -> [bool; 2] {
    [prover.accepts(&verifier.confirmation).into(), verifier.accepts(&prover.confirmation).into()]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // The first run of RFC 9383, appendix C.
    let scalar = |digits| Ok::<_, Box<dyn std::error::Error>>(Scalar::from_slice(&hex::decode(digits)?)?);
    let w0 = scalar("bb8e1bbcf3c48f62c08db243652ae55d3e5586053fca77102994f23ad95491b3")?;
    let w1 = scalar("7e945f34d78785b8a3ef44d0df5a1a97d6b3b460409a345ca7830387a74b1dba")?;
    let x = scalar("d1232c8e8693d02368976c174e2088851b8365d0d79a9eee709c6a05a2fad539")?;
    let y = scalar("717a72348a182085109c8d3917d6c43d59b224dc6a7fc4f0483232fa6516d8b3")?;
    let [prover, verifier] = exchange(&[w0, w1], &[w0, w1], &x, &y)?;
    for (name, found, published) in [
        ("confirmP", prover.confirmation, "926cc713504b9b4d76c9162ded04b5493e89109f6d89462cd33adc46fda27527"),
        ("confirmV", verifier.confirmation, "9747bcc4f8fe9f63defee53ac9b07876d907d55047e6ff2def2e7529089d3e68"),
        ("K_shared", prover.key, "0c5f8ccd1413423a54f6c1fb26ff01534a87f893779c6e68666d772bfd91f3e7"),
    ] {
        assert_eq!(hex::encode(found), published);
        println!("{name} = {published}, as in RFC 9383");
    }

    // A product gets 80 bytes from a password hash such as PBKDF2, and reduces each half (section 3.2).
    let [right, wrong] = [1, 2].map(|byte| [Scalar::reduce(&[byte; 40]), Scalar::reduce(&[!byte; 40])]);
    let fresh = || Scalar::random(&mut getrandom::SysRng);
    let sessions = exchange(&right, &right, &fresh()?, &fresh()?)?;
    assert_eq!((confirmed(&sessions), sessions[0].key), ([true; 2], sessions[1].key));
    println!("With the right password, both sides confirm one key.");
    assert_eq!(confirmed(&exchange(&wrong, &right, &fresh()?, &fresh()?)?), [false; 2]);
    println!("With a wrong one, both refuse.");
    Ok(())
}
