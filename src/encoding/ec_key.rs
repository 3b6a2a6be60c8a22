//! What a key file holds on a curve of SEC 1: its parameters (RFC 5480), and an ECPrivateKey (RFC 5915).

use super::algorithm::{Algorithm, Identifier};
use super::der::{CONTEXT_0, CONTEXT_1, INTEGER, NULL, OCTET_STRING, OID, Reader, SEQUENCE, Writer};
use super::explicit::Explicit;
use super::impl_for::impl_for;
use super::key_file::{self, KeyFile};
use super::keys::{Claim, PublicKeyFile, SecretKeyFile};
use super::oid::OidOf;
use super::raw::read_point;
use crate::arch::{Mask, Word};
use crate::bytes::equal;
use crate::consteval::Domain;
use crate::error::curve_id::CurveId;
use crate::group::parameters::Parameters;
use crate::stack::{Work, guard};
use crate::{ByteArray, Curve, Error, PublicKey, SecretKey};

/// How a file gives its curve.
#[derive(Clone, Copy)]
enum EcParameters<'a> {
    /// By the contents of an object identifier.
    Named(&'a [u8]),
    /// By the items of a SpecifiedECDomain.
    Explicit(Reader<'a>),
}

impl<'a> EcParameters<'a> {
    /// Reads all that is left. Nothing, or a NULL, leaves the curve to the context.
    fn parse(mut items: Reader<'a>) -> Result<Option<Self>, Error> {
        let parameters = match items.0 {
            [] | NULL => return Ok(None),
            [OID, ..] => match items.item(OID)? {
                oid @ [.., 0..=0x7f] => Self::Named(oid),
                _ => return Err(Error::MalformedDer),
            },
            _ => Self::Explicit(items.sequence()?),
        };
        items.end()?;
        Ok(Some(parameters))
    }

    fn id(self) -> Result<CurveId, Error> {
        Ok(match self {
            Self::Named(oid) => CurveId::named(oid),
            Self::Explicit(items) => Explicit::parse(items)?.id(),
        })
    }

    /// Refuses any curve but `C`.
    fn check<C: Curve>(self) -> Result<(), Error> {
        let same = match self {
            Self::Named(oid) => Some(oid) == OidOf::<C>::BYTES,
            Self::Explicit(items) => Explicit::parse(items)?.matches::<C>(),
        };
        if same {
            return Ok(());
        }
        // An id covers only part of the parameters, so a changed copy of this curve can have its id.
        let found = self.id()?;
        Err(Error::WrongCurve { found: if found.is::<C>() { CurveId::UNKNOWN } else { found } })
    }
}

/// The parts of a key. PKCS#8 can have the curve and the public key twice: outside the ECPrivateKey, and inside it.
pub struct EcKey<'a> {
    parameters: [Option<EcParameters<'a>>; 2],
    points: [Option<&'a [u8]>; 2],
    scalar: Option<&'a [u8]>,
}

impl<'a> EcKey<'a> {
    pub fn parse(file: &KeyFile<'a>) -> Result<Self, Error> {
        // No point's tag is zero.
        let outer = file.public.map(|point| point.strip_prefix(&[0]).unwrap_or(point));
        let mut key =
            Self { parameters: [EcParameters::parse(file.parameters)?, None], points: [outer, None], scalar: None };
        let Some(mut secret) = file.secret.map(Reader) else { return Ok(key) };
        let mut items = secret.sequence()?;
        let [1] = items.unsigned()? else { return Err(Error::MalformedDer) };
        key.scalar = Some(items.item(OCTET_STRING)?);
        key.parameters[1] = EcParameters::parse(Reader(items.optional(CONTEXT_0)?.unwrap_or_default()))?;
        if let Some(mut public) = items.optional(CONTEXT_1)?.map(Reader) {
            key.points[1] = Some(public.bits()?);
            public.end()?;
        }
        items.end()?;
        secret.end()?;
        Ok(key)
    }

    pub fn curve(&self) -> Result<CurveId, Error> {
        self.parameters.iter().flatten().next().ok_or(Error::CurveNotNamed)?.id()
    }

    /// Copies the scalar at its full width, and returns the public key that the file claims.
    #[inline(never)]
    fn read_secret<C: Curve>(&self, secret: &mut C::ScalarBytes) -> Result<Claim<SecretKey<C>>, Error> {
        let scalar = self.scalar.ok_or(Error::ExpectedSecretKey)?;
        // A public key that matches vouches for the curve as well as a name does.
        if let ([None, None], [None, None]) = (self.parameters, self.points) {
            return Err(Error::CurveNotNamed);
        }
        self.parameters.iter().flatten().try_for_each(|parameters| parameters.check::<C>())?;

        let excess = scalar.get(..scalar.len().saturating_sub(C::ScalarBytes::LEN)).unwrap_or_default();
        // The verdict is public, because the caller gets it.
        if !Mask::if_zero(excess.iter().fold(0, |any, &byte| any | Word::from(byte))).declassify() {
            return Err(Error::SecretOutOfRange);
        }
        secret.as_mut().iter_mut().rev().zip(scalar.iter().rev()).for_each(|(to, from)| *to = *from);

        // Zeros match no key, so they stand for a bad point, or two that differ. A bad scalar is then reported first.
        let mut claim = None;
        for point in self.points.iter().flatten() {
            let point = read_point::<C>(point).map_or(ByteArray::ZERO, |point| point.encode());
            if !equal(claim.get_or_insert(point).as_ref(), point.as_ref()).declassify() {
                claim = Some(ByteArray::ZERO);
            }
        }
        Ok(claim)
    }
}

/// Writes an ECPrivateKey with its public key, as OpenSSL does. It is in PKCS#8 or else names its own curve.
fn write_secret<C: Curve>(key: &SecretKey<C>, identifier: &Identifier, in_pkcs8: bool, writer: &mut Writer<'_>) {
    let (point, scalar) = (key.public_key().encode(), key.to_bytes());
    let write = |writer: &mut Writer<'_>| {
        writer.nested(SEQUENCE, &|writer| {
            writer.item(INTEGER, &[1]);
            writer.item(OCTET_STRING, scalar.as_ref());
            if let (Some(oid), false) = (identifier.curve, in_pkcs8) {
                writer.nested(CONTEXT_0, &|writer| writer.item(OID, oid));
            }
            writer.nested(CONTEXT_1, &|writer| writer.bits(point.as_ref()));
        });
    };
    if in_pkcs8 { key_file::write_pkcs8(writer, identifier, &write) } else { write(writer) }
}

impl_for! { sec1_public_keys:
    impl PublicKeyFile {
        type Bytes = C::UncompressedPoint;
        const ALGORITHM: Algorithm = Algorithm::Ec;

        fn identifier() -> Result<Identifier, Error> {
            let curve = OidOf::<C>::BYTES.ok_or(Error::NoObjectIdentifier)?;
            Ok(Identifier { oid: Algorithm::Ec.oid(), curve: Some(curve) })
        }

        #[allow(clippy::useless_conversion, reason = "one of the two types needs it")]
        fn decode(parameters: Reader<'_>, point: &[u8]) -> Result<Self, Error> {
            EcParameters::parse(parameters)?.ok_or(Error::CurveNotNamed)?.check::<C>()?;
            Ok(Self::from(read_point::<C>(point)?))
        }

        fn encode(&self) -> Self::Bytes {
            self.to_sec1_uncompressed()
        }
    }
}

impl<C: Curve> SecretKey<C> {
    /// As in ECDSA's `SigningKey`, so that one block serves both.
    fn as_secret_key(&self) -> &Self {
        self
    }
}

impl_for! { sec1_secret_keys:
    impl SecretKeyFile {
        type Bytes = C::ScalarBytes;
        type Public = PublicKey<C>;
        const CURVE: &'static Domain = C::DOMAIN;

        fn decode(file: &KeyFile<'_>, secret: &mut Self::Bytes) -> Result<Claim<Self>, Error> {
            EcKey::parse(file)?.read_secret::<C>(secret)
        }

        fn public(&self) -> PublicKey<C> {
            self.as_secret_key().public_key()
        }

        fn write_pkcs8(&self, identifier: &Identifier, writer: &mut Writer<'_>) {
            write_secret(self.as_secret_key(), identifier, true, writer);
        }
    }
}

impl_for! { sec1_secret_keys:
    impl {
        /// [`to_pkcs8_der`](Self::to_pkcs8_der) for the form of SEC 1.
        pub fn to_sec1_der<'b>(&self, buffer: &'b mut [u8]) -> Result<&'b [u8], Error> {
            let (mut writer, identifier) = (Writer::new(buffer), PublicKey::<C>::identifier()?);
            let write = || write_secret(self.as_secret_key(), &identifier, false, &mut writer);
            guard(const { Work::Der.on(Self::CURVE) }, write);
            writer.finish()
        }
    }
}
