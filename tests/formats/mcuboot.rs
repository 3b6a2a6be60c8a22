//! The core of the `mcuboot` example, on images that are made here.

use crate::common::secret;
use curvesmith::{curves::P256, ecdsa::SigningKey, ed25519};
use example_support::image::{Flags, Image, ImageError, verify, verify_pure, verify_with_hash};
use sha2::{Digest, Sha256, Sha512};

const SLOT: u32 = 0x8000;

fn tlv(kind: u16, value: &[u8]) -> Vec<u8> {
    [&kind.to_le_bytes(), &(value.len() as u16).to_le_bytes(), value].concat()
}

fn area(magic: u16, tlvs: &[u8]) -> Vec<u8> {
    [&magic.to_le_bytes(), &(tlvs.len() as u16 + 4).to_le_bytes(), tlvs].concat()
}

/// An image with a security counter and a padded signature, and `extra` among its unprotected TLVs.
fn signed(key: &SigningKey<P256>, extra: &[u8]) -> Vec<u8> {
    signed_with::<Sha256>(key, 0x10, 0, extra)
}

/// The same with this hash, its TLV's kind, and these flags.
fn signed_with<D: Digest>(key: &SigningKey<P256>, kind: u16, flags: u32, extra: &[u8]) -> Vec<u8> {
    let protected = area(0x6908, &tlv(0x50, &[7, 0, 0, 0]));
    let header =
        [0x96f3_b83d, SLOT, 32 | (protected.len() as u32) << 16, 300, flags, 0x0003_0201, 4, 0].map(u32::to_le_bytes);
    let body = [header.as_flattened(), &[0x5a; 300], &protected].concat();
    let key_hash = D::digest(key.verifying_key().to_public_key_der(&mut [0; 91]).unwrap());
    let signature = [&key.sign_prehash(&D::digest(&body)).unwrap().to_der()[..], &[0]].concat();
    let tlvs = [tlv(kind, &D::digest(&body)), tlv(0x01, &key_hash), tlv(0x22, &signature), extra.to_vec()];
    [body, area(0x6907, &tlvs.concat())].concat()
}

#[test]
fn an_image_passes_only_with_its_own_key_and_no_added_tlv() {
    let (key, other) = (SigningKey::from(secret(1)), SigningKey::from(secret::<P256>(2)));
    let (image, expected) = (
        signed(&key, &[]),
        Image { version: (1, 2, 3, 4), firmware_offset: 32, firmware_length: 300, flags: Flags(0), load_address: SLOT },
    );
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

#[test]
fn another_hash_is_named_and_then_verifies() {
    let (key, other) = (SigningKey::from(secret(1)), SigningKey::from(secret::<P256>(2)).verifying_key());
    let image = &signed_with::<Sha512>(&key, 0x12, 0, &[])[..];
    assert_eq!(verify(&key.verifying_key(), image), Err(ImageError::OtherHash(64)));
    assert!(ImageError::OtherHash(64).to_string().contains("SHA-512"));
    assert_eq!(verify_with_hash::<_, Sha512>(&key.verifying_key(), image).map(|image| image.firmware_length), Ok(300));
    assert_eq!(verify_with_hash::<_, Sha512>(&other, image), Err(ImageError::OtherKey));
}

#[test]
fn only_an_image_that_can_run_where_it_lies_has_a_boot_address() {
    let key = SigningKey::from(secret(1));
    for (flags, words, here, elsewhere) in [
        (0, "", true, true),
        (0x04, "decrypted", true, true),
        (0x100, "fixed to one slot", true, false),
        (0x10, "not bootable", false, false),
        (0x20, "to be loaded into RAM", false, false),
        (0x200, "compressed", false, false),
        (0xc10, "not bootable, compressed", false, false),
        (0x1400, "compressed, unknown flags 0x1000", false, false),
        (0x01, "unknown flags 0x1", false, false),
    ] {
        let image = verify(&key.verifying_key(), &signed_with::<Sha256>(&key, 0x10, flags, &[])[..]).unwrap();
        assert_eq!(image.flags.to_string(), words);
        for (slot, boots) in [(SLOT, here), (0, elsewhere)] {
            let expected = if boots { Ok(slot + 32) } else { Err(ImageError::CannotBoot(Flags(flags))) };
            assert_eq!(image.boot_address(slot), expected, "{flags:#x}");
        }
    }
}

/// An image as `imgtool sign --sha 512` makes it with an Ed25519 key, or with `--pure`.
fn signed_by_ed25519(key: &ed25519::SigningKey, pure: bool) -> Vec<u8> {
    let body = [[0x96f3_b83d, 0, 32, 8, 0, 0, 0, 0].map(u32::to_le_bytes).as_flattened(), &[0x5a; 8]].concat();
    let (digest, key_hash) =
        (Sha512::digest(&body), Sha512::digest(key.verifying_key().to_public_key_der(&mut [0; 44]).unwrap()));
    let (mark, signature) = if pure { (tlv(0x25, &[1]), key.sign(&body)) } else { (vec![], key.sign(&digest)) };
    [body, area(0x6907, &[tlv(0x12, &digest), mark, tlv(0x01, &key_hash), tlv(0x24, &signature.to_bytes())].concat())]
        .concat()
}

#[test]
fn an_ed25519_image_passes_only_in_its_own_mode_and_unchanged() {
    let [key, other] = [[1; 32], [2; 32]].map(|seed| ed25519::SigningKey::from_bytes(&seed));
    let ([hashed, pure], public) = ([false, true].map(|pure| signed_by_ed25519(&key, pure)), key.verifying_key());
    let expected = verify_with_hash::<_, Sha512>(&public, &hashed[..]).unwrap();
    assert_eq!((expected.firmware_length, verify_pure(&public, &pure[..])), (8, Ok(expected)));
    assert_eq!(verify(&public, &hashed[..]), Err(ImageError::OtherHash(64)));
    assert_eq!(verify(&public, &pure[..]), Err(ImageError::Pure));
    assert_eq!(verify_pure(&public, &hashed[..]), Err(ImageError::NotPure));
    assert_eq!(verify_pure(&other.verifying_key(), &pure[..]), Err(ImageError::OtherKey));
    assert_eq!(verify(&public, &signed(&SigningKey::from(secret(1)), &[])[..]), Err(ImageError::NoSignature));
    for place in 0..pure.len() {
        let mut changed = pure.clone();
        changed[place] ^= 0xff;
        assert!(verify_pure(&public, &changed[..]).is_err(), "{place}");
    }
}
