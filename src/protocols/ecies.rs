//! Encryption to a public key: ECIES (SEC 1, section 5.1), which López's thesis calls ECAES.
//!
//! The KDF is that of X9.63, the cipher is XOR and the MAC is HMAC, whose key and tag are as long as the hash. A message
//! is the ephemeral point, the ciphertext and the tag.
//!
//! ```
//! use curvesmith::{SecretKey, curves::P256, ecies::Ecies};
//! use sha2::Sha256;
//!
//! const ECIES: Ecies<Sha256> = Ecies::new().shared_info(b"provisioning", b"");
//!
//! # let mut rng = curvesmith::rand_core::UnwrapErr(getrandom::SysRng);
//! let device = SecretKey::<P256>::random(&mut rng)?;
//! let mut buffer = [0; ECIES.encrypted_len::<P256>(11)];
//! let message = ECIES.encrypt(&mut rng, &device.public_key(), b"network key", &mut buffer)?;
//!
//! assert_eq!(ECIES.decrypt(&device, message, &mut [0; 32])?, b"network key");
//! # Ok::<(), curvesmith::Error>(())
//! ```
//!
//! Anyone can encrypt, so a good tag does not say who did. As SEC 1 has it, only the x of the ephemeral point enters the
//! KDF: the same message with that point negated, or in its other form, decrypts too. Do not detect replays by comparing
//! whole messages.

use super::hmac::hmac;
use crate::bytes;
use crate::ecdh::{self, SharedSecret};
use crate::group::parameters::Parameters;
use crate::kdf::{self, xor_x963};
use crate::stack::{Work, guard};
use crate::types::random;
use crate::{BlockHash, ByteArray, Curve, Error, FillResult, PublicKey, SecretKey, SecureRng};
use core::fmt;
use core::marker::PhantomData;
use digest::{Output, typenum::Unsigned};

/// The options that sender and recipient share, with `D` as the hash of the KDF and the MAC.
pub struct Ecies<'a, D> {
    cofactor: bool,
    compressed: bool,
    kdf_info: &'a [u8],
    mac_info: &'a [u8],
    /// The one length of a plaintext, if the keys are in the legacy order.
    legacy_length: Option<usize>,
    hash: PhantomData<fn() -> D>,
}

// With the bound on the `impl`, the compiler would not give its message.
impl<D> Ecies<'_, D> {
    /// SEC 1 version 2, with plain Diffie–Hellman, an uncompressed point and no shared info.
    #[must_use]
    pub const fn new() -> Self
    where
        D: BlockHash,
    {
        Self {
            cofactor: false,
            compressed: false,
            kdf_info: &[],
            mac_info: &[],
            legacy_length: None,
            hash: PhantomData,
        }
    }
}

impl<'a, D: BlockHash> Ecies<'a, D> {
    /// The bytes in the MAC's key, and in its tag.
    const MAC_LENGTH: usize = D::OutputSize::USIZE;

    /// Uses [cofactor Diffie–Hellman](ecdh::cofactor_diffie_hellman), which differs only on a curve with h > 1.
    #[must_use]
    pub const fn cofactor(self) -> Self {
        Self { cofactor: true, ..self }
    }

    /// Sends the ephemeral point compressed. Decryption takes either form.
    #[must_use]
    pub const fn compressed(self) -> Self {
        Self { compressed: true, ..self }
    }

    /// Binds messages to a context: SEC 1's SharedInfo₁ enters the KDF, and its SharedInfo₂ enters the MAC.
    ///
    /// `mac_info` follows the ciphertext with no separator. If it varies, give it a fixed length or end it with its length,
    /// or else bytes can be moved between the two.
    #[must_use]
    pub const fn shared_info(self, kdf_info: &'a [u8], mac_info: &'a [u8]) -> Self {
        Self { kdf_info, mac_info, ..self }
    }

    /// Takes the MAC key after the encryption key, as SEC 1 version 1 and GEC 2 do, for peers that need it.
    ///
    /// In that order, one known plaintext gives away the MAC key of shorter messages. So every plaintext must have
    /// `plaintext_len` bytes, and the recipient's key must serve no other length and not the default order either.
    ///
    /// ```
    /// use curvesmith::{Error, SecretKey, curves::legacy::K163, ecies::Ecies};
    ///
    /// # let hardware_rng = |bytes: &mut [u8]| bytes.fill(1);
    /// let ecies = Ecies::<sha1::Sha1>::new().legacy_key_order(16);
    /// let (public, buffer) = (SecretKey::<K163>::from_slice(&[2; 21])?.public_key(), &mut [0; 128]);
    /// assert!(ecies.encrypt_with(hardware_rng, &public, &[7; 16], buffer).is_ok());
    /// assert!(matches!(ecies.encrypt_with(hardware_rng, &public, &[7; 15], buffer), Err(Error::Length { .. })));
    /// # Ok::<(), Error>(())
    /// ```
    #[must_use]
    pub const fn legacy_key_order(self, plaintext_len: usize) -> Self {
        Self { legacy_length: Some(plaintext_len), ..self }
    }

    /// The bytes in the message for a plaintext of this length.
    #[must_use]
    pub const fn encrypted_len<C: Curve>(&self, plaintext_len: usize) -> usize {
        let point = if self.compressed { C::CompressedPoint::LEN } else { C::UncompressedPoint::LEN };
        plaintext_len.saturating_add(point + Self::MAC_LENGTH)
    }

    /// Encrypts into the start of `buffer`, and returns the message. The [module](self) has an example.
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], [`Error::GeneratorFailed`], [`Error::GeneratorStuck`], [`Error::TooLong`] beyond the KDF's
    /// limit, or in the legacy order [`Error::Length`].
    pub fn encrypt<'b, C: Curve, R: SecureRng + ?Sized>(
        &self,
        rng: &mut R,
        recipient: &PublicKey<C>,
        plaintext: &[u8],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        self.encrypt_with(|bytes| random::fill(rng, bytes), recipient, plaintext, buffer)
    }

    /// [`encrypt`](Self::encrypt) with a closure that fills random bytes, as [`SecretKey::random_with`] takes.
    pub fn encrypt_with<'b, C: Curve, R: FillResult>(
        &self,
        fill: impl FnMut(&mut [u8]) -> R,
        recipient: &PublicKey<C>,
        plaintext: &[u8],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        self.check_length(plaintext)?;
        let needed = self.encrypted_len::<C>(plaintext.len());
        let message = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { needed })?;
        guard(const { Work::Protocol.on(C::DOMAIN) }, || {
            let ephemeral = SecretKey::<C>::random_with(fill)?;
            let (public, shared) = (ephemeral.public_key(), self.agree(&ephemeral, recipient));
            let rest = match self.compressed {
                true => put(message, public.to_sec1_compressed().as_ref()),
                false => put(message, public.to_sec1_uncompressed().as_ref()),
            };
            let (ciphertext, tag) = rest.split_at_mut_checked(plaintext.len()).unwrap_or_default();
            self.apply_cipher(shared.raw_secret_bytes(), plaintext, ciphertext);
            self.write_tag(shared.raw_secret_bytes(), ciphertext, tag);
            Ok::<(), Error>(())
        })?;
        Ok(message)
    }

    /// Checks the tag, then decrypts into the start of `buffer` and returns the plaintext. After an error, `buffer` is as
    /// it was. The [module](self) has an example.
    ///
    /// # Errors
    ///
    /// [`Error::BadTag`], [`Error::Truncated`], [`Error::BufferTooSmall`], [`Error::TooLong`], those of
    /// [`PublicKey::from_sec1_bytes`], or in the legacy order [`Error::Length`].
    pub fn decrypt<'b, C: Curve>(
        &self,
        secret: &SecretKey<C>,
        message: &[u8],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], Error> {
        let point_length = if let [4, ..] = message { C::UncompressedPoint::LEN } else { C::CompressedPoint::LEN };
        let (point, rest) = message.split_at_checked(point_length).ok_or(Error::Truncated)?;
        let needed = rest.len().checked_sub(Self::MAC_LENGTH).ok_or(Error::Truncated)?;
        let (ciphertext, tag) = rest.split_at_checked(needed).unwrap_or_default();
        self.check_length(ciphertext)?;
        let plaintext = buffer.get_mut(..needed).ok_or(Error::BufferTooSmall { needed })?;
        let ephemeral = PublicKey::from_sec1_bytes(point)?;
        guard(const { Work::Protocol.on(C::DOMAIN) }, || {
            let (shared, mut expected) = (self.agree(secret, &ephemeral), Output::<D>::default());
            self.write_tag(shared.raw_secret_bytes(), ciphertext, &mut expected);
            // The verdict is public, because the caller gets it.
            if !bytes::equal(&expected, tag).declassify() {
                return Err(Error::BadTag);
            }
            self.apply_cipher(shared.raw_secret_bytes(), ciphertext, plaintext);
            Ok(&*plaintext)
        })
    }

    fn check_length(&self, text: &[u8]) -> Result<(), Error> {
        Error::check_length(text, self.legacy_length.unwrap_or(text.len()))?;
        kdf::check_length::<D>(text.len().saturating_add(Self::MAC_LENGTH))
    }

    fn agree<C: Curve>(&self, secret: &SecretKey<C>, peer: &PublicKey<C>) -> SharedSecret<C> {
        if self.cofactor { ecdh::cofactor_diffie_hellman(secret, peer) } else { ecdh::diffie_hellman(secret, peer) }
    }

    /// Sets `output` to `input` XOR the encryption key.
    fn apply_cipher(&self, z: &[u8], input: &[u8], output: &mut [u8]) {
        put(output, input);
        xor_x963::<D>(z, self.kdf_info, if self.legacy_length.is_some() { 0 } else { Self::MAC_LENGTH }, output);
    }

    fn write_tag(&self, z: &[u8], ciphertext: &[u8], tag: &mut [u8]) {
        let mut key = Output::<D>::default();
        xor_x963::<D>(z, self.kdf_info, self.legacy_length.unwrap_or(0), &mut key);
        guard(const { Work::MacHash.with::<D>() }, || put(tag, &hmac::<D>(&key, &[ciphertext, self.mac_info])));
    }
}

/// Copies bytes to the start of a buffer that has room for them, and returns the rest of it.
fn put<'b>(buffer: &'b mut [u8], bytes: &[u8]) -> &'b mut [u8] {
    buffer.iter_mut().zip(bytes).for_each(|(to, from)| *to = *from);
    buffer.get_mut(bytes.len()..).unwrap_or_default()
}

impl<D: BlockHash> Default for Ecies<'_, D> {
    fn default() -> Self {
        Self::new()
    }
}

impl<D> Clone for Ecies<'_, D> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D> Copy for Ecies<'_, D> {}

impl<D> fmt::Debug for Ecies<'_, D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ecies")
            .field("cofactor", &self.cofactor)
            .field("compressed", &self.compressed)
            .field("legacy_length", &self.legacy_length)
            .finish_non_exhaustive()
    }
}
