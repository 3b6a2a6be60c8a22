//! What a small device does with OpenPGP. Its data comes in pieces, as it would from a radio or an external flash.

use openpgp::{Decryptor, Keyring, MessageReader, Result, Sink, Trust, Verifier};

const PIECE: usize = 64;

/// Checks a detached signature on `data`.
pub fn verify(certificate: &[u8], signature: &[u8], data: &[u8]) -> Result {
    let mut verifier = Verifier::new(signature, Trust::without_clock(Keyring::parse(certificate)?))?;
    data.chunks(PIECE).try_for_each(|piece| verifier.write(piece))?;
    verifier.finish().and(Ok(()))
}

/// Decrypts a message that the certificate's owner has signed. What `out` gets may be used only after a success.
pub fn decrypt(key: &[u8], certificate: &[u8], message: &[u8], out: &mut dyn Sink) -> Result {
    let mut reader = MessageReader::new(Trust::without_clock(Keyring::parse(certificate)?), out);
    let mut decryptor = Decryptor::new(Keyring::parse(key)?, &[], &mut reader);
    message.chunks(PIECE).try_for_each(|piece| decryptor.write(piece))?;
    decryptor.finish()?;
    reader.finish().and(Ok(()))
}

/// Checks a compressed message that the certificate's owner has signed.
#[cfg(feature = "compression")]
pub fn inflate(certificate: &[u8], message: &[u8], window: &mut openpgp::Window, out: &mut dyn Sink) -> Result {
    let mut reader = MessageReader::new(Trust::without_clock(Keyring::parse(certificate)?), out);
    reader.inflate_in(core::slice::from_mut(window));
    message.chunks(PIECE).try_for_each(|piece| reader.write(piece))?;
    reader.finish().and(Ok(()))
}
