//! Declares three standard curves that are not built in, and a field on its own, and puts them to work.
//!
//! Run it with `cargo run --release --example custom_curve`. `docs/custom-curves.md` explains each line. The parameters
//! are what `openssl ecparam -name NAME -param_enc explicit -text -noout` prints.

use curvesmith::ecdsa::SigningKey;
use curvesmith::field::{Element, Field};
use curvesmith::{Curve, Point, Scalar, SecretKey, curves, ecdh};
use getrandom::SysRng;
use std::error::Error;

curvesmith::curve! {
    /// A prime curve of ANSI X9.62.
    pub struct Prime239v1: Weierstrass {
        name: "prime239v1",
        oid: "1.2.840.10045.3.1.4",
        field: Montgomery("7fffffffffffffffffffffff7fffffffffff8000000000007fffffffffff"),
        a: "-3",
        b: "6b016c3bdcf18941d0d654921475ca71a9db2fb27d1d37796185c2942c0a",
        gx: "0ffa963cdca8816ccc33b8642bedf905c3d358573d3f27fbbd3b3cb9aaaf",
        gy: "7debe8e4e90a5dae6e4054ca530ba04654b36818ce226b39fccb7b02f1ae",
        n: "7fffffffffffffffffffffff7fffff9e5e9a9f5d9071fbd1522688909d0b",
        h: 1,
    }
}

curvesmith::curve! {
    /// A curve of SEC 2 with an endomorphism, which halves the doublings.
    pub struct Secp224k1: Glv {
        name: "secp224k1",
        oid: "1.3.132.0.32",
        field: PseudoMersenne("fffffffffffffffffffffffffffffffffffffffffffffffeffffe56d"),
        a: "0",
        b: "5",
        gx: "a1455b334df099df30fc28a169a467e9e47075a90f7e650eb6b7a45c",
        gy: "7e089fed7fba344282cafbd6f7e319f7c0b0bd59e2ca4bdb556d61a5",
        n: "10000000000000000000000000001dce8d2ec6184caf0a971769fb1f7",
        h: 1,
        beta: "01f178ffa4b17c89e6f73aece2aad57af4c0a748b63c830947b27e04",
        lambda: "9f232defb3b343f41911103d422bcc75342913534b55766d0a016a6e",
    }
}

curvesmith::curve! {
    /// A Koblitz curve of SEC 2, over GF(2)\[z\]/(z^239 + z^158 + 1).
    pub struct Sect239k1: Koblitz {
        name: "sect239k1",
        oid: "1.3.132.0.3",
        field: Binary(239, 158, 0),
        a: "0",
        b: "1",
        gx: "29a0b6a887a983e9730988a68727a8b2d126c44cc2cc7b2a6555193035dc",
        gy: "76310804f12e549bdb011c103089e73510acb275fc312a5dc6b76553f0ca",
        n: "2000000000000000000000000000005a79fec67cb6e91f1c1da800e478a5",
        h: 4,
    }
}

curvesmith::field! {
    /// GF(2^127 − 1).
    pub struct Mersenne127: PseudoMersenne("7fffffff ffffffff ffffffff ffffffff");
}

fn main() -> Result<(), Box<dyn Error>> {
    // Each pair is a secret and a public key from `openssl ecparam -name NAME -genkey`.
    exercise::<Prime239v1>(
        "65987aa30fbc2de26a5f6a60df370c2007fe7c3536a30bd7ea26bc40bce8",
        "032ab98f3a33d3379a353f981f944a63492d62a88840a9764b5a478526ec22",
    )?;
    exercise::<Secp224k1>(
        "0083cec513a304f711c517624d8e0dcbe24cb390afbb2c4e4a99b50821",
        "02feed75fd35c28bff9bea829496a3971de2832acfd965676c28f8b891",
    )?;
    exercise::<Sect239k1>(
        "180f659438689dfca8d2d0e554088ee5dadda41f6617e62f2891e11ab6ee",
        "02240e471c00d07719e6fe56943e2a0d834447477feef9fd26e841be62f632",
    )?;

    // A family brings its own methods.
    let (g, k) = (Point::<Secp224k1>::GENERATOR, Scalar::reduce(b"any bytes will do for a scalar"));
    assert_eq!(g.mul_glv_window::<4>(&k), g.mul_ladder(&k));
    let (g, k) = (Point::<Sect239k1>::GENERATOR, Scalar::reduce(b"any bytes will do for a scalar"));
    assert_eq!(g.mul_tau_window::<4>(&k), g.mul_ladder(&k));
    println!("The GLV and τ-adic windows agree with the ladder.");

    let three = Element::<Mersenne127>::from_u64(3);
    let third = three.invert().into_option().ok_or("0 has no inverse")?;
    assert_eq!(third * three, Field::ONE);
    println!("Modulo 2^127 − 1, a third is {}.", hex::encode(third.to_bytes()));
    Ok(())
}

/// Generic code needs the one bound, and cannot tell a declared curve from a built-in one.
fn exercise<C: Curve>(secret: &str, public: &str) -> Result<(), Box<dyn Error>> {
    println!("{}, whose order has {} bits", C::NAME, C::ORDER_BITS);
    curves::validate::<C>()?;
    println!("  the parameters are valid");

    let ours = SecretKey::<C>::from_slice(&hex::decode(secret)?)?;
    assert_eq!(hex::encode(ours.public_key().to_sec1_compressed()), public);
    println!("  the public key is the one that OpenSSL gets");

    let theirs = SecretKey::<C>::random(&mut SysRng)?;
    assert_eq!(
        ecdh::diffie_hellman(&ours, &theirs.public_key()).raw_secret_bytes(),
        ecdh::diffie_hellman(&theirs, &ours.public_key()).raw_secret_bytes(),
    );
    println!("  both sides of ECDH agree");

    let key = SigningKey::from(ours);
    key.verifying_key().verify(b"message", &key.sign(b"message"))?;
    println!("  a signature verifies");
    Ok(())
}
