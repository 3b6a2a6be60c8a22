//! The drivers themselves, which expand in the user's crate.

/// Registers curvesmith as the drivers that are named, in a crate that depends on `embassy-crypto`.
///
/// The names are those of the traits in `embassy_crypto::driver`: `P256Arith`, `P256Ecdh`, `P256Ecdsa`, `P384Arith`, `P384Ecdh`,
/// `P384Ecdsa`, `X25519` and `Ed25519`. A program links only if each driver that it uses is registered exactly once, so leave out
/// those that your HAL provides. Signing by ECDSA also needs embassy-crypto's `Rng` driver.
#[macro_export]
macro_rules! drivers {
    ($($name:ident),+ $(,)?) => {$(
        const _: () = {
            struct Curvesmith;

            impl $crate::Errors for Curvesmith {
                type Error = ::embassy_crypto::Error;
                const INVALID_KEY: Self::Error = ::embassy_crypto::Error::InvalidKey;
                const INVALID_SIGNATURE: Self::Error = ::embassy_crypto::Error::InvalidSignature;
                const HARDWARE_ERROR: Self::Error = ::embassy_crypto::Error::HardwareError;
            }

            $crate::driver!($name);
        };
    )+};
}

/// Implements one driver for the type `Curvesmith`, and registers it.
#[doc(hidden)]
#[macro_export]
macro_rules! driver {
    (P256Arith) => { $crate::driver!(@arith P256Arith p256_arith_impl, P256 P256Scalar P256Point); };
    (P384Arith) => { $crate::driver!(@arith P384Arith p384_arith_impl, P384 P384Scalar P384Point); };
    (P256Ecdh) => { $crate::driver!(@ecdh P256Ecdh p256_ecdh_impl, P256 P256Scalar P256Point, 32); };
    (P384Ecdh) => { $crate::driver!(@ecdh P384Ecdh p384_ecdh_impl, P384 P384Scalar P384Point, 48); };
    (P256Ecdsa) => { $crate::driver!(@ecdsa P256Ecdsa p256_ecdsa_impl, P256 P256Scalar P256Point P256Signature, 32); };
    (P384Ecdsa) => { $crate::driver!(@ecdsa P384Ecdsa p384_ecdsa_impl, P384 P384Scalar P384Point P384Signature, 48); };

    (X25519) => {
        use ::core::result::Result::{self, Ok};
        use ::embassy_crypto::Error;
        use ::embassy_crypto::driver::{X25519, X25519PublicKey, X25519SecretKey};

        impl X25519 for Curvesmith {
            fn public_key(k: &X25519SecretKey) -> Result<X25519PublicKey, Error> {
                Ok(X25519PublicKey($crate::x25519::public_key(&k.0)))
            }

            fn shared_secret(k: &X25519SecretKey, peer: &X25519PublicKey) -> Result<[u8; 32], Error> {
                $crate::x25519::shared_secret::<Self>(&k.0, &peer.0)
            }
        }

        ::embassy_crypto::x25519_impl!(Curvesmith);
    };

    (Ed25519) => {
        use ::core::result::Result::{self, Ok};
        use ::embassy_crypto::Error;
        use ::embassy_crypto::driver::{Ed25519, Ed25519PublicKey, Ed25519SecretKey, Ed25519Signature};

        impl Ed25519 for Curvesmith {
            fn public_key(k: &Ed25519SecretKey) -> Result<Ed25519PublicKey, Error> {
                Ok(Ed25519PublicKey($crate::ed25519::public_key(&k.0)))
            }

            fn sign(k: &Ed25519SecretKey, message: &[u8]) -> Result<Ed25519Signature, Error> {
                Ok(Ed25519Signature($crate::ed25519::sign(&k.0, message)))
            }

            fn verify(key: &Ed25519PublicKey, message: &[u8], signature: &Ed25519Signature) -> Result<(), Error> {
                $crate::ed25519::verify::<Self>(&key.0, message, &signature.0)
            }
        }

        ::embassy_crypto::ed25519_impl!(Curvesmith);
    };

    (@arith $driver:ident $register:ident, $curve:ident $scalar:ident $affine:ident) => {
        use ::embassy_crypto::driver::{$affine, $driver, $scalar};
        use $crate::curvesmith::curves::$curve;

        impl $driver for Curvesmith {
            type Point = $crate::curvesmith::Point<$curve>;

            fn scalar_add(a: &$scalar, b: &$scalar) -> $scalar {
                $scalar($crate::arith::scalar_add::<$curve>(&a.0, &b.0))
            }

            fn scalar_sub(a: &$scalar, b: &$scalar) -> $scalar {
                $scalar($crate::arith::scalar_sub::<$curve>(&a.0, &b.0))
            }

            fn scalar_mul(a: &$scalar, b: &$scalar) -> $scalar {
                $scalar($crate::arith::scalar_mul::<$curve>(&a.0, &b.0))
            }

            fn scalar_invert(a: &$scalar) -> $scalar {
                $scalar($crate::arith::scalar_invert::<$curve>(&a.0))
            }

            fn point_identity() -> Self::Point {
                $crate::curvesmith::Point::IDENTITY
            }

            fn point_from_affine(p: &$affine) -> Option<Self::Point> {
                $crate::arith::point_from_affine(&p.x, &p.y)
            }

            fn point_from_affine_unchecked(p: &$affine) -> Self::Point {
                $crate::arith::point_from_affine_unchecked(&p.x, &p.y)
            }

            fn point_to_affine(p: &Self::Point) -> Option<$affine> {
                $crate::arith::point_to_affine(p).map(|(x, y)| $affine { x, y })
            }

            fn point_is_identity(p: &Self::Point) -> bool {
                p.is_identity().into()
            }

            fn point_neg(p: &Self::Point) -> Self::Point {
                -p
            }

            fn point_add(p: &Self::Point, q: &Self::Point) -> Self::Point {
                p + q
            }

            fn point_mul(k: &$scalar, p: &Self::Point) -> Self::Point {
                $crate::arith::point_mul(&k.0, p)
            }

            fn point_mul_base(k: &$scalar) -> Self::Point {
                $crate::arith::point_mul_base(&k.0)
            }

            fn point_lincomb(a: &$scalar, p: &Self::Point, b: &$scalar, q: &Self::Point) -> Self::Point {
                $crate::arith::point_lincomb(&a.0, p, &b.0, q)
            }

            fn point_lincomb_vartime(a: &$scalar, p: &Self::Point, b: &$scalar, q: &Self::Point) -> Self::Point {
                $crate::arith::point_lincomb_vartime(&a.0, p, &b.0, q)
            }
        }

        ::embassy_crypto::$register!(Curvesmith);
    };

    (@ecdh $driver:ident $register:ident, $curve:ident $scalar:ident $affine:ident, $size:literal) => {
        use ::core::result::Result;
        use ::embassy_crypto::Error;
        use ::embassy_crypto::driver::{$affine, $driver, $scalar};
        use $crate::curvesmith::curves::$curve;

        impl $driver for Curvesmith {
            fn public_key(k: &$scalar) -> Result<$affine, Error> {
                $crate::ecdh::public_key::<$curve, Self>(&k.0).map(|(x, y)| $affine { x, y })
            }

            fn shared_secret(k: &$scalar, peer: &$affine) -> Result<[u8; $size], Error> {
                $crate::ecdh::shared_secret::<$curve, Self>(&k.0, &peer.x, &peer.y)
            }
        }

        ::embassy_crypto::$register!(Curvesmith);
    };

    (@ecdsa $driver:ident $register:ident, $curve:ident $scalar:ident $affine:ident $signature:ident, $size:literal) => {
        use ::core::result::Result;
        use ::embassy_crypto::Error;
        use ::embassy_crypto::driver::{$affine, $driver, $scalar, $signature};
        use $crate::curvesmith::curves::$curve;

        impl $driver for Curvesmith {
            fn public_key(k: &$scalar) -> Result<$affine, Error> {
                $crate::ecdh::public_key::<$curve, Self>(&k.0).map(|(x, y)| $affine { x, y })
            }

            fn sign(k: &$scalar, digest: &[u8; $size]) -> Result<$signature, Error> {
                $crate::ecdsa::sign::<$curve, Self>(&k.0, digest, ::embassy_crypto::rng_fill_bytes)
                    .map(|(r, s)| $signature { r: $scalar(r), s: $scalar(s) })
            }

            fn verify(q: &$affine, digest: &[u8; $size], signature: &$signature) -> Result<(), Error> {
                $crate::ecdsa::verify::<$curve, Self>(&q.x, &q.y, digest, &signature.r.0, &signature.s.0)
            }
        }

        ::embassy_crypto::$register!(Curvesmith);
    };

    ($other:ident) => {
        ::core::compile_error!(::core::concat!(
            "curvesmith has no driver `",
            ::core::stringify!($other),
            "`: it has P256Arith, P256Ecdh, P256Ecdsa, P384Arith, P384Ecdh, P384Ecdsa, X25519 and Ed25519",
        ));
    };
}
