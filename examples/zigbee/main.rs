//! Zigbee Smart Energy key establishment on K-163 and K-283: ECQV public-key extraction, then ECMQV.
//!
//! With no arguments, it makes an authority and two devices on each curve, and has the devices agree on a key. With six,
//! it plays one device:
//!
//! ```text
//! cargo run --release --all-features --example zigbee -- --help
//! ```

mod establishment;
mod mmo;

use curvesmith::curves::{K283, legacy::K163};
use curvesmith::digest::Digest;
use curvesmith::{ByteArray, Curve, Error, PublicKey, Scalar, SecretKey, ecmqv::KeyPair};
use establishment::{Certificate, Suite, establish};
use example_support::cli;
use getrandom::SysRng;
use std::fmt::Display;
use std::process::ExitCode;

const USAGE: &str = "usage:
  zigbee   runs an exchange between two new devices on each curve
  zigbee CURVE CA_PUBLIC SECRET EPHEMERAL_SECRET PEER_CERTIFICATE PEER_EPHEMERAL   plays one device
CURVE is sect163k1 (suite 1) or sect283k1 (suite 2), and the rest are hexadecimal.
Other users of a machine can see a program's arguments, so give it test keys only.";

/// Reads a hexadecimal argument, which may have spaces and colons as the specification and sniffers print them.
fn argument<T, E: Display>(name: &str, text: &str, read: impl FnOnce(&[u8]) -> Result<T, E>) -> Result<T, String> {
    let bytes = hex::decode(text.replace([' ', ':'], "")).map_err(|error| format!("{name}: {error}"))?;
    read(&bytes).map_err(|error| format!("{name}: {error}"))
}

fn play<C: Suite>([authority, secret, ephemeral, certificate, peer_ephemeral]: &[String; 5]) -> Result<String, String> {
    let authority = argument("CA_PUBLIC", authority, PublicKey::<C>::from_sec1_bytes)?;
    let secret = argument("SECRET", secret, SecretKey::from_slice)?;
    // One ephemeral key in the specification's examples is above n.
    let ephemeral =
        KeyPair::from(argument("EPHEMERAL_SECRET", ephemeral, |bytes| SecretKey::try_from(Scalar::reduce(bytes)))?);
    let certificate = argument("PEER_CERTIFICATE", certificate, Certificate::parse)?;
    let peer_ephemeral = argument("PEER_EPHEMERAL", peer_ephemeral, PublicKey::from_sec1_bytes)?;

    let peer = certificate.public_key(&authority).map_err(|error| error.to_string())?;
    let keys = establish(&secret, &ephemeral, &peer, &peer_ephemeral).map_err(|error| error.to_string())?;
    Ok(format!(
        "ephemeral_public_key {}\npeer_public_key {}\nshared_secret {}\nmac_key {}\nlink_key {}\n",
        hex::encode(ephemeral.public_key().to_sec1_compressed()),
        hex::encode(peer.to_sec1_compressed()),
        hex::encode(keys.shared.raw_secret_bytes()),
        hex::encode(keys.mac_key),
        hex::encode(keys.link_key),
    ))
}

/// A certificate with blank fields and its secret key e·k + d_CA, as an authority makes them at the factory.
fn issue<C: Suite>(authority: &SecretKey<C>) -> Result<(Vec<u8>, SecretKey<C>), Error> {
    let (k, mut certificate) = (SecretKey::<C>::random(&mut SysRng)?, vec![0; C::CERTIFICATE_LENGTH]);
    certificate[C::POINT_OFFSET..][..C::CompressedPoint::LEN]
        .copy_from_slice(k.public_key().to_sec1_compressed().as_ref());
    let e = Scalar::reduce(&mmo::AesMmo::digest(&certificate));
    Ok((certificate, SecretKey::try_from(e * k.to_scalar() + authority.to_scalar())?))
}

fn demonstrate<C: Suite>() -> Result<String, Box<dyn std::error::Error>> {
    let authority = SecretKey::<C>::random(&mut SysRng)?;
    let device = || Ok::<_, Error>((issue(&authority)?, KeyPair::from(SecretKey::random(&mut SysRng)?)));
    let (meter, display, mut link_keys) = (device()?, device()?, Vec::new());
    for (((_, secret), ephemeral), ((certificate, _), peer_ephemeral)) in [(&meter, &display), (&display, &meter)] {
        let peer = Certificate::parse(certificate)?.public_key(&authority.public_key())?;
        link_keys.push(hex::encode(establish(secret, ephemeral, &peer, peer_ephemeral.public_key())?.link_key));
    }
    if link_keys[0] != link_keys[1] {
        return Err(format!("{}: the devices disagree", C::NAME).into());
    }
    Ok(format!("{}: both devices have the link key {}\n", C::NAME, link_keys[0]))
}

fn run(arguments: &[String]) -> Result<String, String> {
    let Some((first, rest)) = arguments.split_first() else {
        return demonstrate::<K163>()
            .and_then(|text| Ok(text + &demonstrate::<K283>()?))
            .map_err(|error| error.to_string());
    };
    match (first.as_str(), rest.try_into()) {
        ("--help" | "-h", _) => Ok(format!("{USAGE}\n")),
        (K163::NAME, Ok(values)) => play::<K163>(values),
        (K283::NAME, Ok(values)) => play::<K283>(values),
        _ => Err(USAGE.into()),
    }
}

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    cli::finish("zigbee", run(&arguments).map(Vec::from))
}
