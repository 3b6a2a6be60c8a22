//! Compressed messages, their layers and their limits.

use crate::*;
use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};

fn zip(packets: &[u8]) -> Vec<u8> {
    packet(8, &[&[1], &compress_to_vec(packets, 6)])
}

fn zlib(packets: &[u8]) -> Vec<u8> {
    packet(8, &[&[2], &compress_to_vec_zlib(packets, 6)])
}

fn uncompressed(packets: &[u8]) -> Vec<u8> {
    packet(8, &[&[0], packets])
}

#[test]
fn each_algorithm_is_read_in_pieces_of_any_size() {
    // It refers back almost a window's length, across the window's end.
    let mut noise = vec![0; 31_000];
    random(&mut noise);
    let data = noise.repeat(3);
    let sent = signed(Mode::Binary, &data, 4096);
    for (form, size) in [(zip(&sent), 1), (zip(&sent), 1 << 20), (zlib(&sent), 77), (uncompressed(&sent), 77)] {
        assert_eq!(verify(&form, size).unwrap(), data);
    }
}

#[test]
fn compression_may_stand_inside_the_signatures_have_no_length_or_be_padded() {
    let sent = signed(Mode::Binary, b"hi", 9);
    let (deflated, (one_pass, literal, signature)) =
        (compress_to_vec(&sent, 6), (&sent[..15], &sent[15..25], &sent[25..]));
    let forms = [
        [one_pass, &zlib(literal), signature].concat(),
        [b"\xa3\x01", &deflated[..]].concat(),
        packet(8, &[&[1], &deflated, &[0xcb; 999]]),
        [zip(&sent), packet(21, &[&[0; 99_999]])].concat(),
    ];
    for form in forms {
        assert_eq!(verify(&form, 5).unwrap(), b"hi");
    }
}

#[test]
fn damage_and_further_data_are_refused() {
    let (sent, other) = (signed(Mode::Binary, b"pay 1", 9), message(&[], Mode::Binary, b"pay 9", 9));
    let mut deflated = compress_to_vec_zlib(&sent, 6);
    for length in 0..deflated.len() {
        assert_eq!(verify(&packet(8, &[&[2], &deflated[..length]]), 9), Err(Error::Truncated));
    }
    *deflated.last_mut().unwrap() ^= 1;
    assert_eq!(verify(&packet(8, &[&[2], &deflated]), 9), Err(Error::BadCompression));
    assert_eq!(verify(&packet(8, &[b"\x03BZh"]), 9), Err(Error::UnknownCompression));
    for form in
        [[zip(&sent), zip(&other)].concat(), [&zip(&sent), &other[..]].concat(), zip(&[&other[..], &sent].concat())]
    {
        assert_eq!(verify(&form, 9), Err(Error::Unexpected));
    }
}

#[test]
fn each_layer_takes_a_window() {
    let three = zip(&uncompressed(&zlib(&signed(Mode::Binary, b"hi", 9))));
    assert_eq!(verify(&three, 9).unwrap(), b"hi");
    assert_eq!(verify(&zip(&three), 9), Err(Error::TooManyLayers));
    assert_eq!(decrypt(&encrypt(&three, 9), 9), Err(Error::Compression));
}

#[test]
fn a_window_keeps_nothing_for_the_next_message() {
    let windows = &mut [Window::default()];
    let mut read = |message: &[u8]| {
        collect(|out| {
            let mut reader = MessageReader::new(trust(PAGER), out);
            reader.inflate_in(windows);
            reader.write(message)?;
            reader.finish_unverified()
        })
    };
    read(&zip(&message(&[], Mode::Binary, &[b's'; 1 << 15], 4096))).unwrap();
    // A stored block opens a literal packet. A last block then copies 3 bytes from 16 back, which is before the start.
    assert_eq!(read(b"\xa3\x01\0\x07\0\xf8\xff\xafb\0\0\0\0\0\x03\xf2\0").unwrap(), [0; 3]);
}

#[test]
fn a_bomb_is_refused_at_the_limit() {
    let read = |message: &[u8]| {
        let (mut length, windows) = (0, &mut <[Window; 2]>::default());
        let out = &mut |piece: &[u8]| {
            length += piece.len();
            Ok(())
        };
        let mut reader = MessageReader::new(trust(PAGER), out);
        reader.inflate_in(windows);
        (feed(&mut reader, message, 4096).and_then(|()| reader.finish_unverified()), length >> 20)
    };
    // A stored block opens a literal packet. Each block that follows is a MiB of zeros.
    let mut mebibyte = vec![0; 2000];
    let mut compressor = miniz_oxide::deflate::core::CompressorOxide::new(128);
    let result = miniz_oxide::deflate::stream::deflate(
        &mut compressor,
        &[0; 1 << 20],
        &mut mebibyte,
        miniz_oxide::MZFlush::Full,
    );
    mebibyte.truncate(result.bytes_written);
    let zeros = |count| [b"\xa3\x01\0\x07\0\xf8\xff\xafb\0\0\0\0\0", &mebibyte.repeat(count)[..], b"\x03\0"].concat();
    assert_eq!(read(&zeros(128)), (Ok(()), 128));
    assert!(matches!(read(&zeros(1000)), (Err(Error::TooMuchExpansion), 128..160)));
    // Empty blocks make nothing, but take time.
    let empty = [b"\xa3\x01", &b"\0\0\0\xff\xff".repeat(400_000)[..]].concat();
    assert_eq!(read(&zip(&empty)), (Err(Error::TooMuchExpansion), 0));
}
