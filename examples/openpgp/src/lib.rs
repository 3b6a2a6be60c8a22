//! OpenPGP (RFC 4880, 6637 and 9580) with elliptic curves, for firmware: no heap, no panics, and constant memory.
//!
//! Each stage is a [`Sink`] that takes bytes in pieces of any size, and hands its own to the next. To end a message,
//! call `finish` on each stage, from the first to the last.
//!
//! ```
//! use openpgp::{Curve, Decryptor, Encryptor, Keyring, MessageReader, MessageWriter, Mode, Sink, Trust};
//!
//! let (now, random) = (1_800_000_000, &mut |bytes: &mut [u8]| getrandom::fill(bytes).is_ok());
//! let mut key = heapless::Vec::<u8, 1024>::new();
//! openpgp::generate_key(Curve::NistP256, &["Pager <pager@example.org>"], None, now, random, &mut key)?;
//! let keyring = Keyring::parse(&key)?;
//! let pager = keyring.certificates().next().unwrap();
//!
//! let mut sent = heapless::Vec::<u8, 1024>::new();
//! let signers = [pager.signing_key(&[], now)?];
//! let mut encryptor = Encryptor::new(&[pager.recipient(now)?], random, &mut sent)?;
//! let mut writer = MessageWriter::new(&signers, Mode::Binary, now, &mut encryptor)?;
//! writer.write(b"Call the office")?;
//! writer.finish()?;
//! encryptor.finish()?;
//!
//! let mut text = heapless::Vec::<u8, 64>::new();
//! let mut reader = MessageReader::new(Trust::new(keyring, now), &mut text);
//! let mut decryptor = Decryptor::new(keyring, &[], &mut reader);
//! sent.chunks(20).try_for_each(|piece| decryptor.write(piece))?;
//! decryptor.finish()?;
//! let signatures = reader.finish()?;
//! // Only now may the text be used.
//! assert_eq!((&text[..], signatures[0].primary), (&b"Call the office"[..], pager.fingerprint()?));
//! # Ok::<(), openpgp::Error>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]
#![warn(missing_docs)]

// The layers, from the lowest up. Each imports only those before it.
mod error;

mod wire {
    //! Bytes, packets, armour, compression and line ends.
    pub mod armor;
    pub mod bytes;
    pub mod dearmor;
    #[cfg(feature = "compression")]
    pub mod inflate;
    pub mod packet;
    pub mod stream;
    pub mod text;
}

mod crypto {
    //! The ecosystem's hashes and ciphers, chosen by their numbers in OpenPGP, and OCB.
    pub mod cipher;
    pub mod hash;
    pub mod ocb;
}

mod keys {
    //! Keys, the signatures that bind them, and what a certificate allows.
    pub mod certificate;
    pub mod generate;
    pub mod keyring;
    pub mod public;
    pub mod rewrite;
    pub mod secret;
    pub mod signature;
}

mod messages {
    //! Signed and encrypted data.
    pub mod chunks;
    pub mod cleartext;
    pub mod decrypt;
    pub mod digested;
    pub mod encrypt;
    pub mod inline;
    pub mod session;
    pub mod sign;
    pub mod verify;
}

pub use error::{Error, Result};
pub use keys::certificate::Recipient;
pub use keys::generate::{generate_key, generate_signing_key};
pub use keys::keyring::{Certificate, Keyring};
pub use keys::public::Fingerprint;
pub use keys::secret::SecretKey;
pub use messages::cleartext::{CleartextReader, CleartextWriter};
pub use messages::decrypt::Decryptor;
pub use messages::encrypt::Encryptor;
pub use messages::inline::{MessageReader, MessageWriter};
pub use messages::sign::Signer;
pub use messages::verify::{Trust, Verification, Verifications, Verifier};
pub use openpgp_curves::{Curve, Random};
pub use wire::armor::{Armor, Label};
pub use wire::bytes::Sink;
pub use wire::dearmor::Dearmor;
#[cfg(feature = "compression")]
pub use wire::inflate::Window;
pub use wire::text::Mode;
