//! Object identifiers: from their dotted form to the contents of their DER, at compile time.

use crate::Curve;

/// The bytes in the longest identifier.
pub const CAPACITY: usize = 32;

/// The contents of an OBJECT IDENTIFIER.
pub struct Oid {
    bytes: [u8; CAPACITY],
    length: usize,
}

impl Oid {
    /// Converts a dotted form, or stops the build.
    pub const fn new(dotted: &str) -> Self {
        const COMPLAINT: &str = "`oid` is not a dotted object identifier of at most 32 bytes";
        let (text, mut oid) = (dotted.as_bytes(), Self { bytes: [0; CAPACITY], length: 0 });
        assert!(matches!(text, [b'0'..=b'2', b'.', ..]), "{}", COMPLAINT);
        // The first two arcs share a number.
        let (mut carried, mut i) = (40 * (text[0] - b'0') as u128, 2);
        while i <= text.len() {
            let (start, mut arc) = (i, 0);
            while i < text.len() && text[i].is_ascii_digit() {
                (arc, i) = (10 * arc + (text[i] - b'0') as u128, i + 1);
            }
            assert!(i > start && (i == text.len() || text[i] == b'.'), "{}", COMPLAINT);
            (arc, carried, i) = (arc + carried, 0, i + 1);
            let mut digits = (arc | 1).ilog2() / 7 + 1;
            while digits > 0 {
                assert!(oid.length < CAPACITY, "{}", COMPLAINT);
                digits -= 1;
                oid.bytes[oid.length] = (arc >> (7 * digits)) as u8 & 0x7f | if digits > 0 { 0x80 } else { 0 };
                oid.length += 1;
            }
        }
        oid
    }

    /// The bytes.
    pub const fn as_bytes(&self) -> &[u8] {
        self.bytes.split_at(self.length).0
    }
}

/// Names the identifier of the curve `C`.
pub struct OidOf<C>(C);

impl<C: Curve> OidOf<C> {
    const OID: &'static Option<Oid> = &match C::OID {
        Some(dotted) => Some(Oid::new(dotted)),
        None => None,
    };
    /// Its bytes, if the curve has one.
    pub const BYTES: Option<&'static [u8]> = match Self::OID {
        Some(oid) => Some(oid.as_bytes()),
        None => None,
    };
}
