//! A curve that a key file spells out (SpecifiedECDomain in SEC 1, appendix C.2). It is only ever compared with a curve
//! that the program has: no arithmetic runs on a file's own parameters.

use super::der::{BIT_STRING, INTEGER, Malformed, OCTET_STRING, OID, Reader, SEQUENCE};
use super::raw::read_point;
use crate::arch::{Word, word_at, words};
use crate::error::curve_id::CurveId;
use crate::field::arithmetic::Arithmetic;
use crate::group::law::Coordinates;
use crate::group::parameters::Parameters;
use crate::{Curve, PublicKey};

/// 1.2.840.10045.1, under which X9.62 has its kinds of field.
const FIELD_TYPES: &[u8] = &[0x2a, 0x86, 0x48, 0xce, 0x3d, 0x01];

/// The parameters, each as big-endian bytes.
pub struct Explicit<'a> {
    field: FieldId<'a>,
    a: &'a [u8],
    b: &'a [u8],
    generator: &'a [u8],
    n: &'a [u8],
    h: Option<&'a [u8]>,
}

enum FieldId<'a> {
    Prime(&'a [u8]),
    /// The degree, and the INTEGERs of the middle exponents, rising.
    Binary(&'a [u8], Reader<'a>),
    /// A normal basis, or another kind that no curve here has.
    Other,
}

impl<'a> Explicit<'a> {
    /// Reads the items of the sequence.
    pub fn parse(mut items: Reader<'a>) -> Result<Self, Malformed> {
        let [1..=3] = items.unsigned()? else { return Err(Malformed) };
        let field = FieldId::parse(items.sequence()?)?;
        let mut equation = items.sequence()?;
        let (a, b) = (equation.item(OCTET_STRING)?, equation.item(OCTET_STRING)?);
        // The seed, and the hash that may end the sequence, only tell how the curve was found.
        equation.optional(BIT_STRING)?;
        equation.end()?;
        let (generator, n, h) = (items.item(OCTET_STRING)?, items.unsigned()?, items.optional(INTEGER)?);
        items.optional(SEQUENCE)?;
        items.end().map(|()| Self { field, a, b, generator, n, h })
    }

    /// Their id.
    pub fn id(&self) -> CurveId {
        let x = match self.generator {
            [2 | 3, x @ ..] => x,
            [_, both @ ..] => both.get(..both.len() / 2).unwrap_or_default(),
            [] => &[],
        };
        CurveId::explicit(x, self.n)
    }

    /// Whether every one of them is that of `C`.
    pub fn matches<C: Curve>(&self) -> bool {
        type Integer<C> = crate::field::arithmetic::Integer<<C as crate::group::parameters::Parameters>::Field>;
        let same_field = match self.field {
            FieldId::Prime(p) if const { C::DOMAIN.field.degree == 1 } => {
                encodes(p, words(&const { C::DOMAIN.field.p.narrow::<Integer<C>>() }))
            }
            FieldId::Binary(degree, mut exponents) if const { C::DOMAIN.field.is_binary() } => {
                let mut middle = const { C::DOMAIN.field.terms }.iter().rev().filter(|&&term| term != 0);
                encodes(degree, &[const { C::DOMAIN.field.degree as Word }])
                    && middle.all(|&term| exponents.unsigned().is_ok_and(|found| encodes(found, &[term as Word])))
                    && exponents.end().is_ok()
            }
            _ => false,
        };
        same_field
            && encodes(self.a, words(&C::A.to_integer()))
            && encodes(self.b, words(&C::B.to_integer()))
            && encodes(self.n, words(&C::N))
            && self.h.is_none_or(|h| encodes(h, words(&const { C::DOMAIN.h.narrow::<Integer<C>>() })))
            && read_point(self.generator) == Ok(PublicKey::<C> { coordinates: Coordinates::GENERATOR })
    }
}

impl<'a> FieldId<'a> {
    fn parse(mut items: Reader<'a>) -> Result<Self, Malformed> {
        let field = match items.item(OID)?.strip_prefix(FIELD_TYPES) {
            Some([1]) => Self::Prime(items.unsigned()?),
            Some([2]) => {
                let mut basis = items.sequence()?;
                let degree = basis.unsigned()?;
                match basis.item(OID)?.strip_prefix(FIELD_TYPES) {
                    // A trinomial has one exponent, and a pentanomial has a sequence of three.
                    Some([2, 3, 2]) => Self::Binary(degree, basis),
                    Some([2, 3, 3]) => Self::Binary(degree, basis.sequence()?),
                    _ => Self::Other,
                }
            }
            _ => return Ok(Self::Other),
        };
        items.end().map(|()| field)
    }
}

/// Whether big-endian bytes, with any number of leading zeros, are a public number.
#[inline(never)]
fn encodes(bytes: &[u8], number: &[Word]) -> bool {
    let mut from_end = bytes.iter().rev();
    (0..bytes.len().max(size_of_val(number))).all(|place| {
        let expected = word_at(number, place / size_of::<Word>()) >> (place % size_of::<Word>() * 8);
        from_end.next().copied().unwrap_or(0) == expected as u8
    })
}
