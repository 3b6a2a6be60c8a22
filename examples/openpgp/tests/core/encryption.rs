//! Encrypted data of each kind, whole and changed.

use crate::*;
use ocb3::{AeadInOut, KeyInit, Ocb3, consts::U15};

/// Lengths at which the data, or the digest after it, meets the end of a batch of the cipher or a part of a packet.
#[test]
fn messages_of_awkward_lengths_come_back_in_pieces_of_any_size() {
    for length in [0, 1, 207, 208, 209, 229, 230, 231, 239, 240, 241, 462, 463, 464, 505, 506, 507, 1018, 1024] {
        let (data, size) = (&TEXT[..length], 1 + length % 23);
        let sent = armor(&encrypt(&message(&[], Mode::Binary, data, size), size), size);
        for size in [1, 23, 4096] {
            assert_eq!(decrypt(&dearmor(sent.as_bytes(), size).unwrap(), size).unwrap(), data);
        }
    }
}

#[test]
fn every_change_to_encrypted_data_gives_the_same_error_and_every_cut_fails() {
    let sent = encrypt(&message(&[], Mode::Binary, b"hi", 9), 9);
    // The prefix, the literal packet, and the digest.
    let ciphertext = sent.len() - (18 + 10 + 22);
    for index in 0..sent.len() {
        let mut changed = sent.clone();
        changed[index] ^= 0x10;
        let error = decrypt(&changed, 64).unwrap_err();
        assert!(index < ciphertext || error == Error::Changed, "{index}: {error}");
        assert_eq!(decrypt(&sent[..index], 64), Err(Error::Truncated));
    }
}

#[test]
fn a_failed_generator_is_an_error() {
    for &curve in Curve::ALL {
        assert_eq!(collect(|out| generate_key(curve, &["a"], None, NOW, &mut |_| false, out)), Err(Error::Random));
    }
    let to = [first(PAGER).unwrap().recipient(NOW).unwrap()];
    assert_eq!(collect(|out| Encryptor::new(&to, &mut |_| false, out)?.finish()), Err(Error::Random));
}

const SESSION: [u8; 32] = [7; 32];
/// The tags and versions of gpg's packet, and of RFC 9580's.
const KINDS: [[u8; 2]; 2] = [[20, 1], [18, 2]];

/// The packet that gives `SESSION` to a key of X25519, in the version that goes with this kind of data.
fn session_key(key: &[u8], [_, version]: [u8; 2]) -> Vec<u8> {
    let (to, sevens) = ([first(key).unwrap().recipient(NOW).unwrap()], &mut |bytes: &mut [u8]| (bytes.fill(7), true).1);
    let sent = collect(|out| Encryptor::new(&to, sevens, out).and(Ok(()))).unwrap();
    let (algorithm_and_point, wrapped) = (&sent[11..44], &sent[46..86]);
    if version == 1 { sent[..86].to_vec() } else { packet(1, &[&[6, 0], algorithm_and_point, &[40], wrapped]) }
}

/// The header, each chunk with its tag, and the last tag, by the `ocb3` crate.
fn chunks([tag, version]: [u8; 2], size: u8, plain: &[u8]) -> Vec<Vec<u8>> {
    let (header, mut key, mut iv, salt) = ([0xc0 | tag, version, 9, 2, size], SESSION, [0x5a; 15], [0xa5; 32]);
    if tag == 18 {
        let mut derived = [0; 39];
        hkdf::Hkdf::<sha2::Sha256>::new(Some(&salt), &SESSION).expand(&header, &mut derived).unwrap();
        (key, iv) = (derived[..32].try_into().unwrap(), [&derived[32..], &[0; 8]].concat().try_into().unwrap());
    }
    let seal = |(chunk, index): (&[u8], u64)| {
        let (index, total, mut nonce) = (index.to_be_bytes(), (plain.len() as u64).to_be_bytes(), iv);
        nonce[7..].iter_mut().zip(index).for_each(|(byte, index)| *byte ^= index);
        let associated =
            [&header[..], if tag == 20 { &index[..] } else { &[] }, if chunk.is_empty() { &total } else { &[] }];
        let (ocb, mut data) = (Ocb3::<aes::Aes256, U15>::new(&key.into()), chunk.to_vec());
        let tag = ocb.encrypt_inout_detached(&nonce.into(), &associated.concat(), data.as_mut_slice().into());
        [&data, &tag.unwrap()[..]].concat()
    };
    let start = [&header[1..], if tag == 20 { &iv } else { &salt }].concat();
    [start].into_iter().chain(plain.chunks(64 << size).chain([&[][..]]).zip(0..).map(seal)).collect()
}

#[test]
fn chunks_of_any_size_and_number_come_back() {
    let key = new_key(Curve::X25519);
    for kind in KINDS {
        let session = session_key(&key, kind);
        // With the literal packet's 12 bytes, these end at and beside the ends of blocks, chunks and batches.
        for length in [0, 3, 4, 5, 51, 52, 53, 180, 195, 196, 197, 228, 243, 244, 245, 500, 1012, 1024] {
            for (size, piece) in [(0, 1), (2, 23), (16, 4096)] {
                let data = chunks(kind, size, &packet(11, &[b"b\0\0\0\0\0", &TEXT[..length]])).concat();
                let sent = [session.clone(), packet(kind[0], &[&data])].concat();
                assert_eq!(decrypt_with(&key, &sent, piece).unwrap(), TEXT[..length]);
            }
        }
    }
}

#[test]
fn chunks_cannot_be_changed_moved_or_dropped() {
    let key = new_key(Curve::X25519);
    for (kind, other) in [(KINDS[0], KINDS[1]), (KINDS[1], KINDS[0])] {
        let session = session_key(&key, kind);
        let open = |session: &[u8], data: &[u8]| decrypt_with(&key, &[session, &packet(kind[0], &[data])].concat(), 64);
        // The literal packet has no length, so that it would be whole without its last chunks.
        let parts = chunks(kind, 0, &[b"\xafb\0\0\0\0\0", &TEXT[..130]].concat());
        let (data, header) = (parts.concat(), parts[0].len());
        assert_eq!(open(&session, &data).unwrap(), TEXT[..130]);
        assert_eq!(open(&session_key(&key, other), &data), Err(Error::UnknownVersion));
        for order in
            [&[0, 2, 1, 3, 4][..], &[0, 1, 2, 4], &[0, 1, 2, 3], &[0, 1, 1, 2, 3, 4], &[0, 1, 2, 3, 4, 4], &[0, 4]]
        {
            let moved: Vec<_> = order.iter().flat_map(|&index| parts[index].clone()).collect();
            assert_eq!(open(&session, &moved), Err(Error::Changed), "{order:?}");
        }
        for index in (3..data.len()).step_by(5) {
            let mut changed = data.clone();
            changed[index] ^= 0x10;
            assert_eq!(open(&session, &changed), Err(Error::Changed), "{index}");
            assert_eq!(
                open(&session, &data[..index]),
                Err(if index < header { Error::Malformed } else { Error::Changed })
            );
        }
        assert_eq!(open(&session, &[kind[1], 9, 1, 0]), Err(Error::UnknownMode));
    }
}

#[test]
fn what_gpg_2_5_and_sequoia_wrote_is_read() {
    let keys = [PAGER, include_bytes!("../../fuzz/desk.key")].concat();
    let seeds: [&[u8]; _] =
        [include_bytes!("../../fuzz/seeds/encrypted-ocb"), include_bytes!("../../fuzz/seeds/encrypted-v2")];
    for seed in seeds {
        assert_eq!(decrypt_with(&keys, &seed[2..], 64).unwrap(), TEXT);
    }
}
