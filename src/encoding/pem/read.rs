//! Choosing the block to read, by what each holds: programs label the same key in many ways.

use super::block::{Block, Kind};
use super::openssh;
use super::text::Text;
use crate::Error;
use crate::arch::wipe_bytes;
use crate::encoding::algorithm::Algorithm;
use crate::encoding::der::{CONTEXT_0, INTEGER, OID, SEQUENCE, Writer};
use crate::encoding::key_file::{KeyFile, MAX_FILE};

/// Room for PKCS#8 that spells out a 571-bit curve twice.
pub const MAX_DER: usize = 1280;

/// Calls `read` with a key from a text, or from a file of DER. It prefers one of the `wanted` algorithm and of this `kind`.
#[inline(never)]
pub fn with_key<T>(
    wanted: Option<Algorithm>,
    kind: Option<Kind>,
    file: &[u8],
    read: impl FnOnce(&KeyFile<'_>) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut buffer = [0; MAX_DER];
    let bytes = if is_der(file) { Ok(file) } else { decode_key(wanted, kind, file, &mut buffer) };
    let result = bytes.and_then(|bytes| read(&parse(wanted, bytes)?));
    // The readers of public keys have no guard, and may be given a secret key too.
    wipe_bytes(&mut buffer);
    result
}

/// The DER of the first certificate, in a file that is either PEM or that DER itself.
#[inline(never)]
pub fn certificate<'a>(wanted: Option<Algorithm>, file: &'a [u8], buffer: &'a mut [u8]) -> Result<&'a [u8], Error> {
    if is_der(file) {
        return Ok(file);
    }
    let mut text = limited(file)?;
    while let Some(block) = Block::next(&mut text) {
        if let (Content::Other(Error::Certificate), _) | (Content::Unknown, Some(Kind::Certificate)) =
            (content(wanted, &block, buffer), block.claim)
        {
            let mut writer = Writer::new(buffer);
            block.decode(&mut writer)?;
            return writer.finish();
        }
    }
    Err(Error::NoCertificateFound)
}

/// The tag of a sequence is also the character 0, but in a key a byte that no text has comes before any secret.
fn is_der(file: &[u8]) -> bool {
    matches!(
        file,
        [SEQUENCE, 0x81 | 0x82, ..]
            | [SEQUENCE, _, INTEGER, ..]
            | [SEQUENCE, _, SEQUENCE, _, INTEGER | OID | CONTEXT_0, ..]
            | [OID, 1..0x20, ..]
    )
}

fn limited(file: &[u8]) -> Result<Text<'_>, Error> {
    if file.len() > MAX_FILE { Err(Error::TooLong) } else { Ok(Text(file)) }
}

#[inline(never)]
fn parse(wanted: Option<Algorithm>, bytes: &[u8]) -> Result<KeyFile<'_>, Error> {
    match KeyFile::parse(wanted, bytes) {
        Err(Error::NoKeyFound) => openssh::parse(wanted, bytes),
        parsed => parsed,
    }
}

/// Decodes the first block of the best rank: one of this kind, then one that can be read, then a secret one.
#[inline(never)]
fn decode_key<'b>(
    wanted: Option<Algorithm>,
    kind: Option<Kind>,
    file: &[u8],
    buffer: &'b mut [u8],
) -> Result<&'b [u8], Error> {
    let (mut text, mut best, mut best_rank) = (limited(file)?, Err(Error::NoKeyFound), 0);
    while let Some(block) = Block::next(&mut text) {
        let (found, choice) = match (content(wanted, &block, buffer), block.claim) {
            (Content::Key(found), _) => (found, Ok(block)),
            (Content::Other(error @ Error::Encrypted), _)
            | (Content::Other(error @ (Error::WrongAlgorithm { .. } | Error::OpenSshKey)), Some(Kind::Secret)) => {
                (Kind::Secret, Err(error))
            }
            (Content::Other(error), _) => (Kind::Public, Err(error)),
            // A damaged key keeps its place, so that it is reported and a later one is not read in its stead.
            (Content::Unknown, Some(found @ (Kind::Secret | Kind::Public))) => (found, Ok(block)),
            (Content::Unknown, _) => continue,
        };
        let rank =
            1 + 4 * u8::from(Some(found) == kind) + 2 * u8::from(choice.is_ok()) + u8::from(found == Kind::Secret);
        if rank > best_rank {
            (best, best_rank) = (choice, rank);
        }
    }
    let mut writer = Writer::new(buffer);
    best?.decode(&mut writer)?;
    writer.finish().map_err(|_| Error::TooLong)
}

/// What a block holds.
enum Content {
    /// A key that can be read.
    Key(Kind),
    /// A certificate or a key that cannot, with the reason.
    Other(Error),
    /// Something damaged, or of no known form.
    Unknown,
}

/// Decodes a block into `buffer`, to see what it holds. Where it does not fit, its start may be enough to tell.
#[inline(never)]
fn content(wanted: Option<Algorithm>, block: &Block<'_>, buffer: &mut [u8]) -> Content {
    let mut writer = Writer::new(buffer);
    let content = match block.decode(&mut writer).and_then(|()| parse(wanted, writer.written())) {
        Ok(file) => Content::Key(if file.secret.is_some() { Kind::Secret } else { Kind::Public }),
        Err(error @ (Error::WrongAlgorithm { .. } | Error::Encrypted | Error::OpenSshKey | Error::Certificate)) => {
            Content::Other(error)
        }
        Err(_) => Content::Unknown,
    };
    // It may have been a secret key. Wiping no more than it took keeps the time linear, however long the buffer is.
    wipe_bytes(writer.written());
    content
}
