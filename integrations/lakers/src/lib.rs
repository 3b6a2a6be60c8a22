//! A back end for lakers, which implements EDHOC (RFC 9528). EDHOC sends only the x of a public key, and so does this.
//!
//! `examples/handshake.rs` shows it in use.
#![no_std]

use curvesmith::{PublicKey, SecretKey, Slot, curves::P256, ecdh, wipe_stack_after};
use lakers::{
    BufferCiphertext3, BufferPlaintext3, BytesCcmIvLen, BytesCcmKeyLen, BytesHashLen, BytesMaxBuffer,
    BytesMaxInfoBuffer, BytesP256ElemLen, CryptoTrait, EDHOCError,
};

/// A back end whose P-256 is curvesmith's, and whose hashes, cipher and random numbers are those of `B`.
///
/// # Panics
///
/// lakers' trait has no errors here. So it panics, as lakers' own back ends do, if your own secret key is 0 or not below the
/// curve's order. It also does if the generator is stuck. Nothing that a peer sends makes its P-256 panic.
#[derive(Debug)]
pub struct Curvesmith<B>(pub B);

/// Leaves functions to the wrapped back end.
macro_rules! delegate {
    ($(fn $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        fn $name(&mut self, $($argument: $type),*) -> $result {
            self.0.$name($($argument),*)
        }
    )*};
}

impl<B: CryptoTrait> CryptoTrait for Curvesmith<B> {
    fn p256_generate_key_pair(&mut self) -> (BytesP256ElemLen, BytesP256ElemLen) {
        let (mut secret, fill) = (Slot::new(), |bytes: &mut [u8]| bytes.fill_with(|| self.0.get_random_byte()));
        let secret = secret.fill(|| SecretKey::<P256>::random_with(fill)).expect("the generator works");
        let x = secret.public_key().x();
        // Making the pair moves the secret.
        wipe_stack_after::<1, _>(|| (secret.to_bytes(), x))
    }

    fn p256_ecdh(&mut self, secret: &BytesP256ElemLen, peer: &BytesP256ElemLen) -> BytesP256ElemLen {
        // If no point has this x, a secret that the peer cannot know makes the handshake fail at its next check.
        let Ok(peer) = PublicKey::<P256>::from_x_coordinate(peer) else {
            return core::array::from_fn(|_| self.0.get_random_byte());
        };
        let mut key = Slot::new();
        let key = key.fill(|| SecretKey::from_slice(secret)).expect("the secret key is in range");
        *ecdh::diffie_hellman(key, &peer).as_array()
    }

    delegate! {
        fn get_random_byte() -> u8;
        fn sha256_digest(message: &BytesMaxBuffer, length: usize) -> BytesHashLen;
        fn hkdf_extract(salt: &BytesHashLen, secret: &BytesP256ElemLen) -> BytesHashLen;
        fn hkdf_expand(key: &BytesHashLen, info: &BytesMaxInfoBuffer, info_length: usize, length: usize) -> BytesMaxBuffer;
        fn aes_ccm_encrypt_tag_8(key: &BytesCcmKeyLen, nonce: &BytesCcmIvLen, data: &[u8], plaintext: &BufferPlaintext3)
            -> BufferCiphertext3;
        fn aes_ccm_decrypt_tag_8(key: &BytesCcmKeyLen, nonce: &BytesCcmIvLen, data: &[u8], ciphertext: &BufferCiphertext3)
            -> Result<BufferPlaintext3, EDHOCError>;
    }
}
