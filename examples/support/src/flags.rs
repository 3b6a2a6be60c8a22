//! What an image's header says must be done before it can run.

use core::fmt;

/// The flags of a header. Their `Display` form is a list of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags(pub u32);

impl Flags {
    /// With AES-128 or AES-256. It stays set once an image is decrypted, and only a decrypted image verifies.
    pub const ENCRYPTED: u32 = 0x04 | 0x08;
    pub const NOT_BOOTABLE: u32 = 0x10;
    /// It must be copied to its load address first.
    pub const RAM_LOAD: u32 = 0x20;
    /// It runs only from the slot at its load address.
    pub const ROM_FIXED: u32 = 0x100;
    /// With LZMA or LZMA2, and perhaps the filter for Thumb code.
    pub const COMPRESSED: u32 = 0x200 | 0x400 | 0x800;

    /// Whether any of these is set.
    pub fn any(self, flags: u32) -> bool {
        self.0 & flags != 0
    }
}

impl fmt::Display for Flags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut rest, mut separator) = (self.0, "");
        for (flags, words) in [
            (Self::NOT_BOOTABLE, "not bootable"),
            (Self::COMPRESSED, "compressed"),
            (Self::ENCRYPTED, "decrypted"),
            (Self::RAM_LOAD, "to be loaded into RAM"),
            (Self::ROM_FIXED, "fixed to one slot"),
        ] {
            if self.any(flags) {
                write!(f, "{separator}{words}")?;
                (rest, separator) = (rest & !flags, ", ");
            }
        }
        if rest == 0 { Ok(()) } else { write!(f, "{separator}unknown flags {rest:#x}") }
    }
}
