//! Checks an MCUboot image that is signed with Ed25519, or with ECDSA on P-256 or P-384. It needs neither `std` nor a heap,
//! and cannot panic.
//!
//! An image is a header, the firmware, optional protected TLVs, and then TLVs with the hash and the signature of all that.
//! Every number is little-endian.

#[path = "flags.rs"]
mod flags;
#[path = "key.rs"]
mod key;

use core::fmt;
use curvesmith::digest::{Digest, Output};
use curvesmith::ed25519;
pub use flags::Flags;
pub use key::Key;

const IMAGE_MAGIC: u32 = 0x96f3_b83d;
const HEADER_LENGTH: usize = 32;

const PROTECTED_MAGIC: u16 = 0x6908;
const UNPROTECTED_MAGIC: u16 = 0x6907;

const TLV_KEY_HASH: u16 = 0x01;
const TLV_PUBLIC_KEY: u16 = 0x02;
/// SHA-384 lies between these two.
const TLV_SHA256: u16 = 0x10;
const TLV_SHA512: u16 = 0x12;
/// It says that the signature is over the image itself, and not over its hash.
const TLV_PURE: u16 = 0x25;

/// Room for the longest TLV that is looked into: a P-384 public key in DER.
const MAX_VALUE: usize = 120;

/// Where the image is: memory, external flash or a file.
pub trait Storage {
    /// Fills `buffer` from this offset, or gives [`ImageError::Truncated`] or [`ImageError::Unreadable`].
    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), ImageError>;
}

impl Storage for &[u8] {
    fn read(&mut self, offset: u32, buffer: &mut [u8]) -> Result<(), ImageError> {
        let bytes =
            self.get(offset as usize..).and_then(|rest| rest.get(..buffer.len())).ok_or(ImageError::Truncated)?;
        buffer.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
        Ok(())
    }
}

/// Why an image was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImageError {
    Unreadable,
    Truncated,
    NotAnImage,
    DamagedHeader,
    DamagedTlv,
    Encrypted,
    HashMismatch,
    NoHash,
    /// The image's hash has this many bytes, so it takes [`verify_with_hash`] and another hash.
    OtherHash(u8),
    /// The signature is over the image itself, so it takes [`verify_pure`].
    Pure,
    /// The signature is over the hash, so it takes [`verify`].
    NotPure,
    NoSignature,
    OtherKey,
    Signature(curvesmith::Error),
    /// The image is genuine, but with these flags it cannot run where it lies.
    CannotBoot(Flags),
}

impl fmt::Display for ImageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Unreadable => "the image cannot be read",
            Self::Truncated => "the image is shorter than its header and TLVs say",
            Self::NotAnImage => "this is not a little-endian MCUboot image in binary form: its magic number is wrong",
            Self::DamagedHeader => "the header is damaged: its sizes do not lead to the TLVs",
            Self::DamagedTlv => "a TLV is damaged, or is not allowed outside the protected area",
            Self::Encrypted => "the image is encrypted, and its hash is that of the plain firmware",
            Self::HashMismatch => "the image was changed: its hash does not match",
            Self::NoHash => "the image has no hash",
            Self::OtherHash(length) => {
                return write!(f, "the image has a SHA-{} hash, and was checked with another", 8 * u32::from(*length));
            }
            Self::Pure => "the image has a pure Ed25519 signature, and was checked for one over its hash",
            Self::NotPure => "the image has no pure signature",
            Self::NoSignature => "the image has no signature of the key's algorithm",
            Self::OtherKey => "the image is signed by another key",
            Self::Signature(error) => return error.fmt(f),
            Self::CannotBoot(flags) => return write!(f, "the image cannot run from this slot: {flags}"),
        })
    }
}

/// What the header of a verified image says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Image {
    /// The major, minor, revision and build numbers.
    pub version: (u8, u8, u16, u32),
    /// Where the firmware begins.
    pub firmware_offset: u32,
    /// The bytes in the firmware.
    pub firmware_length: u32,
    /// What must be done before it can run, if it can at all.
    pub flags: Flags,
    /// The header's address, under [`Flags::RAM_LOAD`] or [`Flags::ROM_FIXED`].
    pub load_address: u32,
}

impl Image {
    /// The address of the firmware, if it can run where it lies, in the slot at the address `slot`. A flag that is not
    /// known refuses it.
    pub fn boot_address(&self, slot: u32) -> Result<u32, ImageError> {
        let harmless = Flags::ENCRYPTED | if self.load_address == slot { Flags::ROM_FIXED } else { 0 };
        if self.flags.any(!harmless) {
            return Err(ImageError::CannotBoot(self.flags));
        }
        slot.checked_add(self.firmware_offset).ok_or(ImageError::DamagedHeader)
    }
}

/// Checks that the image at the start of `storage` is whole and is signed by `key`. What follows it is not read.
///
/// A genuine image may still be data, or compressed: ask [`Image::boot_address`] before jumping into it.
pub fn verify<K: Key>(key: &K, storage: impl Storage) -> Result<Image, ImageError> {
    verify_with_hash::<K, K::Hash>(key, storage)
}

/// [`verify`] for an image whose hash is not the key's default, as with `imgtool sign --sha 512`.
pub fn verify_with_hash<K: Key, D: Digest>(key: &K, mut storage: impl Storage) -> Result<Image, ImageError> {
    let layout = Layout::read(&mut storage)?;
    let digest = layout.hash::<D>(&mut storage)?;
    let signature = layout.find_signature::<K, D>(key, &digest, false, &mut storage)?;
    key.verify_digest(&digest, &signature).map_err(ImageError::Signature)?;
    Ok(layout.image)
}

/// [`verify`] for `imgtool sign --pure`. The image is read twice, for its hash and for its signature.
pub fn verify_pure(key: &ed25519::VerifyingKey, mut storage: impl Storage) -> Result<Image, ImageError> {
    let layout = Layout::read(&mut storage)?;
    let digest = layout.hash::<curvesmith::hash::Sha512>(&mut storage)?;
    let mut stream =
        key.verify_stream(&layout.find_signature::<_, curvesmith::hash::Sha512>(key, &digest, true, &mut storage)?);
    layout.read_signed(&mut storage, |piece| stream.update(piece))?;
    stream.finish().map_err(ImageError::Signature)?;
    Ok(layout.image)
}

/// Where the parts of an image lie. Nothing in it is verified yet.
struct Layout {
    header: [u8; HEADER_LENGTH],
    image: Image,
    signed_end: u32,
    unprotected: Tlvs,
}

impl Layout {
    fn read(storage: &mut impl Storage) -> Result<Self, ImageError> {
        let mut header = [0; HEADER_LENGTH];
        storage.read(0, &mut header)?;
        let field =
            |start: usize, length| header.iter().skip(start).take(length).rfold(0, |n, &byte| n << 8 | u32::from(byte));
        if field(0, 4) != IMAGE_MAGIC {
            return Err(ImageError::NotAnImage);
        }
        let (firmware_offset, protected_length, firmware_length, flags) =
            (field(8, 2), field(10, 2), field(12, 4), Flags(field(16, 4)));
        let version = (header[20], header[21], field(22, 2) as u16, field(24, 4));

        // The margin keeps every offset into the two areas of TLVs, of under 64 KiB each, from overflowing.
        if firmware_offset < HEADER_LENGTH as u32 || firmware_length > u32::MAX - 0x4_0000 {
            return Err(ImageError::DamagedHeader);
        }
        let firmware_end = firmware_offset + firmware_length;
        let signed_end = firmware_end + protected_length;
        if protected_length > 0 {
            let mut protected = Tlvs::open(storage, firmware_end, PROTECTED_MAGIC)?;
            while protected.next(storage, &mut [])?.is_some() {}
            if protected.end != signed_end {
                return Err(ImageError::DamagedTlv);
            }
        }
        let image = Image { version, firmware_offset, firmware_length, flags, load_address: field(4, 4) };
        Ok(Self { header, image, signed_end, unprotected: Tlvs::open(storage, signed_end, UNPROTECTED_MAGIC)? })
    }

    /// Gives all that is signed to `take`, in pieces.
    fn read_signed(&self, storage: &mut impl Storage, mut take: impl FnMut(&[u8])) -> Result<(), ImageError> {
        // The header is the copy that was parsed, since storage may change between two reads.
        take(&self.header);
        let (mut offset, mut chunk) = (HEADER_LENGTH as u32, [0; 256]);
        while offset < self.signed_end {
            let chunk = chunk.get_mut(..(self.signed_end - offset).min(256) as usize).unwrap_or_default();
            storage.read(offset, chunk)?;
            take(chunk);
            offset += chunk.len() as u32;
        }
        Ok(())
    }

    fn hash<D: Digest>(&self, storage: &mut impl Storage) -> Result<Output<D>, ImageError> {
        let mut hash = D::new();
        self.read_signed(storage, |piece| hash.update(piece)).map(|()| hash.finalize())
    }

    /// Checks the image's hash, and looks for a signature that follows a TLV which names our key. Anyone can mark an image
    /// as `pure`, so the caller says whether it must be.
    fn find_signature<K: Key, D: Digest>(
        &self,
        key: &K,
        digest: &[u8],
        pure: bool,
        storage: &mut impl Storage,
    ) -> Result<K::Signature, ImageError> {
        let (mut tlvs, mut key_buffer, mut buffer) = (self.unprotected, [0; MAX_VALUE], [0; MAX_VALUE]);
        let key_file = key.to_der(&mut key_buffer).map_err(ImageError::Signature)?;
        let (mut hashed, mut marked_pure) = (Err(ImageError::NoHash), false);
        let (mut our_key, mut signature) = (false, Err(ImageError::NoSignature));
        while let Some((kind, value)) = tlvs.next(storage, &mut buffer)? {
            match kind {
                TLV_SHA256..=TLV_SHA512 => match 32 + 16 * (kind - TLV_SHA256) as u8 {
                    length if usize::from(length) != digest.len() => {
                        hashed = hashed.or(Err(ImageError::OtherHash(length)))
                    }
                    _ if value == digest => hashed = Ok(()),
                    _ if self.image.flags.any(Flags::ENCRYPTED) => return Err(ImageError::Encrypted),
                    _ => return Err(ImageError::HashMismatch),
                },
                TLV_KEY_HASH => our_key = *value == *D::digest(key_file),
                TLV_PUBLIC_KEY => our_key = value == key_file,
                TLV_PURE if K::MAY_BE_PURE => marked_pure = value == [1],
                _ if kind == K::TLV && our_key => signature = K::read_signature(value).map_err(ImageError::Signature),
                _ if kind == K::TLV => signature = signature.or(Err(ImageError::OtherKey)),
                // Signatures of other algorithms, and wrapped encryption keys.
                0x20..=0x25 | 0x30..=0x34 => {}
                // Anyone can add a TLV here, so one that later code might trust must not pass.
                _ => return Err(ImageError::DamagedTlv),
            }
        }
        match (marked_pure, pure, hashed) {
            (true, false, _) => Err(ImageError::Pure),
            (false, true, _) => Err(ImageError::NotPure),
            (true, true, Err(ImageError::NoHash)) => signature,
            // The key's hash is of the same kind as the image's, so under another hash nothing is known of the signer.
            _ => hashed.and(signature),
        }
    }
}

/// The part of an area of TLVs that is still to be read.
#[derive(Clone, Copy)]
struct Tlvs {
    offset: u32,
    end: u32,
}

impl Tlvs {
    /// An area begins with its magic number and its whole length.
    fn open(storage: &mut impl Storage, offset: u32, magic: u16) -> Result<Self, ImageError> {
        match read_pair(storage, offset)? {
            (found, length) if found == magic => Ok(Self { offset: offset + 4, end: offset + length }),
            _ => Err(ImageError::DamagedHeader),
        }
    }

    /// The next kind and its value. A value too long for `buffer` is given as empty, which matches nothing.
    fn next<'b>(
        &mut self,
        storage: &mut impl Storage,
        buffer: &'b mut [u8],
    ) -> Result<Option<(u16, &'b [u8])>, ImageError> {
        if self.offset == self.end {
            return Ok(None);
        }
        let room = self.end.checked_sub(self.offset + 4).ok_or(ImageError::DamagedTlv)?;
        let (kind, length) = read_pair(storage, self.offset)?;
        if length > room {
            return Err(ImageError::DamagedTlv);
        }
        let value = buffer.get_mut(..length as usize).unwrap_or_default();
        storage.read(self.offset + 4, value)?;
        self.offset += 4 + length;
        Ok(Some((kind, value)))
    }
}

/// Two 16-bit numbers: a kind and a length.
fn read_pair(storage: &mut impl Storage, offset: u32) -> Result<(u16, u32), ImageError> {
    let mut bytes = [0; 4];
    storage.read(offset, &mut bytes)?;
    let both = u32::from_le_bytes(bytes);
    Ok((both as u16, both >> 16))
}
