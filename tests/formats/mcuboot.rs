//! The core of the `mcuboot` example, on images that are made here.

#[path = "../../examples/mcuboot/image.rs"]
#[expect(dead_code, reason = "memory is never unreadable")]
mod image;

use crate::common::secret;
use curvesmith::{curves::P256, ecdsa::SigningKey};
use image::{Image, ImageError, verify};
use sha2::{Digest, Sha256};

fn tlv(kind: u16, value: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &(value.len() as u16).to_le_bytes(), value].concat()
}

fn area(magic: u16, tlvs: &[u8]) -> Vec<u8> {
    [&magic.to_le_bytes(), &(tlvs.len() as u16 + 4).to_le_bytes(), tlvs].concat()
}

/// An image with a security counter and a padded signature, and `extra` among its unprotected TLVs.
fn signed(key: &SigningKey<P256>, extra: &[u8]) -> Vec<u8> {
    let protected = area(0x6908, &tlv(0x50, &[7, 0, 0, 0]));
    let header = [0x96f3_b83d, 0, 32 | (protected.len() as u32) << 16, 300, 0, 0x0003_0201, 4, 0].map(u32::to_le_bytes);
    let body = [header.as_flattened(), &[0x5a; 300], &protected].concat();
    let key_hash = Sha256::digest(key.verifying_key().to_public_key_der(&mut [0; 91]).unwrap());
    let signature = [&key.sign(&body).to_der()[..], &[0]].concat();
    let tlvs = [tlv(0x10, &Sha256::digest(&body)), tlv(0x01, &key_hash), tlv(0x22, &signature), extra.to_vec()];
    [body, area(0x6907, &tlvs.concat())].concat()
}

#[test]
fn an_image_passes_only_with_its_own_key_and_no_added_tlv() {
    let (key, other) = (SigningKey::from(secret(1)), SigningKey::from(secret::<P256>(2)));
    let (image, expected) =
        (signed(&key, &[]), Image { version: (1, 2, 3, 4), firmware_offset: 32, firmware_length: 300 });
    assert_eq!(verify(&key.verifying_key(), &image[..]), Ok(expected));
    assert_eq!(verify(&other.verifying_key(), &image[..]), Err(ImageError::OtherKey));
    assert_eq!(verify(&key.verifying_key(), &signed(&key, &tlv(0x50, &[9; 4]))[..]), Err(ImageError::DamagedTlv));
}

#[test]
fn every_changed_byte_and_every_cut_is_refused() {
    let key = SigningKey::from(secret(1));
    let (image, public) = (signed(&key, &[]), key.verifying_key());
    for place in 0..image.len() {
        assert_eq!(verify(&public, &image[..place]), Err(ImageError::Truncated), "{place}");
        let mut changed = image.clone();
        changed[place] ^= 0xff;
        assert!(verify(&public, &changed[..]).is_err(), "{place}");
    }
    let mut huge = image;
    huge[8..16].fill(0xff);
    assert_eq!(verify(&public, &huge[..]), Err(ImageError::DamagedHeader));
}
