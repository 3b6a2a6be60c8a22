//! The blocks of a text: finding each, and decoding it.

use super::text::{BEGIN, DASHES, END, Text, is, is_filler};
use crate::Error;
use crate::arch::{Mask, wipe_bytes};
use crate::encoding::der::Writer;
use base64ct::{Base64Unpadded, Encoding};

/// The characters in the longest label.
const MAX_LABEL: usize = 48;

/// How the types in OpenSSH's public keys end. The dash lets them be sought in a secret text.
const OPENSSH_TYPES: [&[u8]; 5] = [b"-ed25519", b"-rsa", b"-nistp256", b"-nistp384", b"-nistp521"];

/// What a block may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Secret,
    Public,
    Certificate,
}

impl Kind {
    /// Its usual label, with which the others end.
    pub const fn label(self) -> &'static [u8] {
        match self {
            Self::Secret => b"PRIVATE KEY",
            Self::Public => b"PUBLIC KEY",
            Self::Certificate => b"CERTIFICATE",
        }
    }
}

/// The base64 after a BEGIN line, or in the one line of an OpenSSH public key.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    /// What the label's last words say that it holds. That counts only where the content cannot tell.
    pub claim: Option<Kind>,
    /// The label and the dashes after it. OpenSSH's line has none.
    label: Option<Text<'a>>,
    body: Text<'a>,
}

impl<'a> Block<'a> {
    /// Finds the next block, and leaves `text` inside it.
    #[inline(never)]
    pub fn next(text: &mut Text<'a>) -> Option<Self> {
        // Whether the line is blank so far, and whether it began as a comment or a revocation does in OpenSSH's lists.
        let (mut blank, mut withdrawn) = (true, false);
        loop {
            let (mut start, character) = (*text, text.next()?);
            if is(character, b'\n') {
                (blank, withdrawn) = (true, false);
            } else if blank && !is_filler(character) {
                (blank, withdrawn) = (false, is(character, b'#') || start.eat(&[b"@revoked"]));
            }
            if !is(character, b'-') {
                continue;
            }
            let block = if start.eat(&[BEGIN]) {
                Self::at_label(start)
            } else {
                Self::at_openssh_type(start).filter(|_| !withdrawn)
            };
            if block.is_some() {
                return block;
            }
        }
    }

    fn at_openssh_type(mut text: Text<'a>) -> Option<Self> {
        OPENSSH_TYPES.iter().find(|ending| text.eat(&[ending]))?;
        // The base64 begins with a small length in four bytes.
        (text.peek_significant().is_some() && { text }.eat(&[b"AAAA"])).then(|| Self {
            claim: Some(Kind::Public),
            label: None,
            body: text.word(),
        })
    }

    fn at_label(start: Text<'a>) -> Option<Self> {
        let mut body = start;
        for _ in 0..MAX_LABEL {
            let claim = [Kind::Secret, Kind::Public, Kind::Certificate]
                .into_iter()
                .find(|kind| body.eat(&[kind.label(), DASHES]));
            if claim.is_some() || body.eat(&[DASHES]) {
                return Some(Self { claim, label: Some(start.before(body)), body });
            }
            // A label ends with its line, so one without its dashes does not run into the secret.
            body.next().filter(|&character| !is(character, b'\n') && !is(character, b'\r'))?;
        }
        None
    }

    /// Decodes it into `writer`.
    #[inline(never)]
    pub fn decode(&self, writer: &mut Writer<'_>) -> Result<(), Error> {
        let (mut text, mut group) = (self.body, [0; 4]);
        let valid = loop {
            let count = text.digits(&mut group);
            // `base64ct` only ever gets whole groups: with constant lengths, its panic paths fold away.
            group.iter_mut().skip(count).for_each(|digit| *digit = b'A');
            let decoded = Mask::from_low_bit(Base64Unpadded::decode_in_place(&mut group).is_ok().into());
            // The verdict is public, because the caller gets it.
            let valid = decoded.declassify() && count != 1;
            writer.put(group.get(..count.saturating_sub(1)).unwrap_or_default());
            if count < group.len() || !valid {
                break valid;
            }
        };
        wipe_bytes(&mut group);
        text.skip_padding();
        match self.label {
            Some(label) if valid && is_end_line(text, label) => Ok(()),
            Some(_) => Err(text.fault()),
            None if valid && text.next().is_none() => Ok(()),
            None => Err(Error::MalformedPem),
        }
    }
}

/// Whether the text begins with the END line of this label.
fn is_end_line(mut text: Text<'_>, mut label: Text<'_>) -> bool {
    text.eat(&[END]) && core::iter::from_fn(|| label.next()).all(|character| text.eat(&[&[character]]))
}
