//! The core on input that gpg does not make: pieces of every size, damage, forgeries, and what is over the limits.

use openpgp::*;

const DESKTOP: &[u8] = include_bytes!("../firmware/data/desktop.cert");
const PAGER: &[u8] = include_bytes!("../firmware/data/pager.key");
const TEXT: &[u8] = include_bytes!("../firmware/data/text");
const SIGNATURE: &[u8] = include_bytes!("../firmware/data/text.sig");
const NOW: u32 = 1_900_000_000;

fn random(bytes: &mut [u8]) -> bool {
    getrandom::fill(bytes).is_ok()
}

fn collect(produce: impl FnOnce(&mut dyn Sink) -> Result) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    produce(&mut |piece: &[u8]| {
        bytes.extend(piece);
        Ok(())
    })?;
    Ok(bytes)
}

fn feed(sink: &mut dyn Sink, bytes: &[u8], size: usize) -> Result {
    bytes.chunks(size).try_for_each(|piece| sink.write(piece))
}

fn first(keyring: &[u8]) -> Result<Certificate<'_>> {
    Ok(Keyring::parse(keyring)?.certificates().next().unwrap())
}

fn trust(keyring: &[u8]) -> Trust<'_> {
    Trust::new(Keyring::parse(keyring).unwrap(), NOW)
}

fn message(keys: &[SecretKey], mode: Mode, data: &[u8], size: usize) -> Vec<u8> {
    let write = |out: &mut dyn Sink| {
        let mut writer = MessageWriter::new(keys, mode, NOW, out)?;
        feed(&mut writer, data, size)?;
        writer.finish()
    };
    collect(write).unwrap()
}

fn signed(mode: Mode, data: &[u8], size: usize) -> Vec<u8> {
    message(&[first(PAGER).unwrap().signing_key(&[], NOW).unwrap()], mode, data, size)
}

fn verify(message: &[u8], size: usize) -> Result<Vec<u8>> {
    collect(|out| {
        let mut reader = MessageReader::new(trust(PAGER), out);
        feed(&mut reader, message, size)?;
        reader.finish().and(Ok(()))
    })
}

fn encrypt(packets: &[u8], size: usize) -> Vec<u8> {
    let write = |out: &mut dyn Sink| {
        let mut encryptor = Encryptor::new(&[first(PAGER)?.recipient(NOW)?], &mut random, out)?;
        feed(&mut encryptor, packets, size)?;
        encryptor.finish()
    };
    collect(write).unwrap()
}

fn decrypt(message: &[u8], size: usize) -> Result<Vec<u8>> {
    collect(|out| {
        let mut reader = MessageReader::new(trust(PAGER), out);
        let mut decryptor = Decryptor::new(Keyring::parse(PAGER)?, &[], &mut reader);
        feed(&mut decryptor, message, size)?;
        decryptor.finish()?;
        reader.finish_unverified()
    })
}

fn dearmor(text: &[u8], size: usize) -> Result<Vec<u8>> {
    collect(|out| {
        let mut dearmor = Dearmor::new(out);
        feed(&mut dearmor, text, size)?;
        dearmor.finish()
    })
}

fn armor(bytes: &[u8], size: usize) -> String {
    let write = |out: &mut dyn Sink| {
        let mut armor = Armor::new(Label::Message, out)?;
        feed(&mut armor, bytes, size)?;
        armor.finish()
    };
    String::from_utf8(collect(write).unwrap()).unwrap()
}

fn position(bytes: &[u8], part: &[u8]) -> usize {
    bytes.windows(part.len()).position(|window| window == part).unwrap()
}

/// Lengths at which the data, or the digest after it, meets the end of a chunk of the cipher or a part of a packet.
#[test]
fn messages_of_awkward_lengths_come_back_in_pieces_of_any_size() {
    for length in [0, 1, 207, 208, 209, 229, 230, 231, 462, 463, 464, 505, 506, 507, 1018, 1024] {
        let (data, size) = (&TEXT[..length], 1 + length % 23);
        let sent = armor(&encrypt(&message(&[], Mode::Binary, data, size), size), size);
        for size in [1, 23, 4096] {
            assert_eq!(decrypt(&dearmor(sent.as_bytes(), size).unwrap(), size).unwrap(), data);
        }
    }
}

#[test]
fn a_line_end_may_straddle_two_pieces() {
    for size in 1..5 {
        assert_eq!(verify(&signed(Mode::Text, b"a\r\nb\rc\n\r\nd\r", size), size).unwrap(), b"a\nb\rc\n\nd\r");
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
fn every_change_to_a_signature_fails() {
    let check = |signature: &[u8]| {
        let mut verifier = Verifier::new(signature, trust(PAGER))?;
        verifier.write(b"hi")?;
        verifier.finish()
    };
    let keys = [first(PAGER).unwrap().signing_key(&[], NOW).unwrap()];
    let mut signer = Signer::new(&keys, Mode::Binary, NOW).unwrap();
    signer.write(b"hi").unwrap();
    let signature = collect(|out| signer.finish(out)).unwrap();
    assert_eq!(check(&signature).unwrap()[0].primary, first(PAGER).unwrap().fingerprint().unwrap());
    for index in 0..signature.len() {
        let mut changed = signature.clone();
        changed[index] ^= 0x10;
        assert!(check(&changed).is_err(), "{index}");
    }
}

#[test]
fn a_signed_message_has_one_literal_packet_and_all_its_signatures() {
    let (good, other) = (signed(Mode::Binary, b"pay 1", 9), message(&[], Mode::Binary, b"pay 9", 9));
    let end_of_data = position(&good, b"pay 1") + 5;
    assert_eq!(verify(&good, 9).unwrap(), b"pay 1");
    assert_eq!(verify(&other, 9), Err(Error::Unsigned));
    assert_eq!(verify(&good[..end_of_data], 9), Err(Error::Truncated));
    for at in [0, end_of_data, good.len()] {
        assert_eq!(verify(&[&good[..at], &other, &good[at..]].concat(), 9), Err(Error::Unexpected));
    }
}

#[test]
fn marking_binary_data_as_text_does_not_change_it() {
    let mut sent = signed(Mode::Binary, b"a\r\nb", 9);
    let format = position(&sent, b"b\0\0\0\0\0a");
    sent[format] = b't';
    assert_eq!(verify(&sent, 9).unwrap(), b"a\r\nb");
}

#[test]
fn every_form_of_header_is_read() {
    let headers: [&[u8]; _] = [
        b"\xac\x08",
        b"\xad\0\x08",
        b"\xae\0\0\0\x08",
        b"\xaf",
        b"\xcb\x08",
        b"\xcb\xff\0\0\0\x08",
        b"\xca\x03PGP\xcb\x08",
    ];
    let packets = headers.map(|header| [header, b"b\0\0\0\0\0hi"].concat());
    for packet in packets.iter().map(Vec::as_slice).chain([&b"\xcb\xe0b\xe2\0\0\0\0\xe1\0h\x01i"[..]]) {
        assert_eq!(decrypt(&encrypt(packet, 1), 1).unwrap(), b"hi");
    }
}

#[test]
fn armour_is_read_as_mail_leaves_it() {
    let text = armor(PAGER, 7);
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let [begin, _, body @ .., checksum, end] = &lines[..] else { panic!() };
    let (body, long) = (body.concat(), "long ".repeat(99));
    let forms = [
        text.replace('\n', " \r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "\n\n"),
        text.replace("\n\n", "\n"),
        text.replace("\n\n", "\n\u{a0}\n").replace(' ', "\u{a0}"),
        text.replace("\n\n", &format!("\nComment: {long}\n\n")),
        text.replace(checksum, ""),
        text.replace(checksum, "=AAAA\n"),
        text.replace(checksum, "=3Dmangled\n"),
        text.replace(&body, &body.replace('A', " A\t")),
        text.trim().into(),
        format!("{begin}{}{checksum}{end}", body.replace('\n', "")),
        format!("\u{feff}{text}"),
        format!("Ça va?\n{long}\n{text}Bye"),
        format!("“Paste from {} to {}”\n{text}", begin.trim(), end.trim()),
    ];
    for (form, size) in forms.iter().flat_map(|form| [(form, 5), (form, 4096)]) {
        assert_eq!(dearmor(form.as_bytes(), size).as_deref(), Ok(PAGER), "{form}");
    }
    let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(dearmor(&utf16, 5).unwrap(), PAGER);
    assert_eq!(dearmor(text.replacen("\n\n", "\n\n*", 1).as_bytes(), 5), Err(Error::BadArmor));
    assert_eq!(dearmor(&text.as_bytes()[..99], 5), Err(Error::Truncated));
}

#[test]
fn quoted_armour_is_read_only_on_request() {
    let (old, new) = (format!("> > {}", armor(TEXT, 7).replace('\n', "\n> > ")), armor(SIGNATURE, 7));
    for reply in [format!("{new}You wrote:\n{old}"), format!("{old}\n{new}")] {
        assert_eq!(dearmor(reply.as_bytes(), 5).unwrap(), SIGNATURE);
    }
    assert_eq!(dearmor(old.as_bytes(), 5), Err(Error::Quoted));
    let read_quoted = |out: &mut dyn Sink| {
        let mut dearmor = Dearmor::quoted(out);
        dearmor.write(old.as_bytes())?;
        dearmor.finish()
    };
    assert_eq!(collect(read_quoted).unwrap(), TEXT);
}

#[test]
fn a_block_that_is_joined_to_keys_is_never_dropped() {
    let [one, two] = [DESKTOP, PAGER].map(|key| armor(key, 7).replace("MESSAGE", "PUBLIC KEY BLOCK"));
    let join = |first: &str, second: &[u8]| dearmor(&[first.as_bytes(), second].concat(), 5);
    for first in [&one, one.trim(), &format!("{}\u{feff}", one.trim())] {
        assert_eq!(join(first, two.as_bytes()).unwrap(), [DESKTOP, PAGER].concat());
    }
    for second in [format!("No new line{two}").as_bytes(), format!(":{two}").as_bytes(), &two.as_bytes()[1..], PAGER] {
        assert_eq!(join(&one, second), Err(Error::UnreadBlock));
    }
}

#[test]
fn one_question_mark_refuses_a_bad_signature() {
    let keys = [first(PAGER).unwrap().signing_key(&[], NOW).unwrap()];
    let mut inline = signed(Mode::Binary, b"pay 1", 9);
    let mut clear = collect(|out| {
        let mut writer = CleartextWriter::new(&keys, NOW, out)?;
        writer.write(b"pay 1")?;
        writer.finish()
    })
    .unwrap();
    for message in [&mut inline, &mut clear] {
        let digit = position(message, b"pay 1") + 4;
        message[digit] = b'9';
    }
    let out = &mut |_: &[u8]| Ok(());
    let mut reader = MessageReader::new(trust(PAGER), out);
    reader.write(&inline).unwrap();
    assert_eq!((reader.finish_unverified(), reader.finish()), (Ok(()), Err(Error::BadSignature)));
    let mut reader = CleartextReader::new(trust(PAGER), out);
    reader.write(&clear).unwrap();
    assert_eq!((reader.finish_unverified(), reader.finish()), (Ok(()), Err(Error::BadSignature)));
}

#[test]
fn a_changed_user_id_or_subkey_is_not_bound() {
    assert!(first(DESKTOP).unwrap().recipient(NOW).is_ok());
    // The last byte of the subkey's point stands before the parameters of its KDF.
    for index in [position(DESKTOP, b"desktop"), position(DESKTOP, b"\x03\x01\x08\x07") - 1] {
        let mut changed = DESKTOP.to_vec();
        changed[index] ^= 1;
        assert_eq!(first(&changed).unwrap().recipient(NOW).err(), Some(Error::NotBound));
    }
    assert_eq!(first(DESKTOP).unwrap().recipient(1_700_000_000).err(), Some(Error::NotYetValid));
}

#[test]
fn a_signing_subkey_must_sign_back() {
    // Only its signing subkey has a secret. gpg puts that key's signature in the binding's unsigned area.
    let mut key = include_bytes!("../fuzz/seeds/key-stub")[2..].to_vec();
    assert!(first(&key).unwrap().signing_key(&[], NOW).is_ok());
    let embedded = position(&key, b"\x20\x04\x19\x13");
    for (index, byte) in [(embedded + 20, !key[embedded + 20]), (embedded, 100)] {
        key[index] = byte;
        assert_eq!(first(&key).unwrap().signing_key(&[], NOW).err(), Some(Error::NotBound));
    }
}

#[test]
fn what_gpg_2_2_cannot_make_is_named_too() {
    assert_eq!(decrypt(b"\xd4\x40\x01\x09\x02", 1), Err(Error::Aead));
    assert_eq!(decrypt(b"\xd2\x40\x02\x09\x02", 1), Err(Error::Aead));
    assert_eq!(decrypt(b"\xc1\x03\x06\x00\x19\xd2\x40\x01", 1), Err(Error::Version6));
    assert_eq!(first(b"\xc6\x06\x06\0\0\0\0\x1b").unwrap().recipient(NOW).err(), Some(Error::Version6));
    let mut on_another_curve = DESKTOP.to_vec();
    on_another_curve.truncate(position(DESKTOP, b"desktop") - 2);
    on_another_curve[position(DESKTOP, b"\x2a\x86\x48")] ^= 1;
    assert_eq!(Verifier::new(SIGNATURE, trust(&on_another_curve)).unwrap().finish(), Err(Error::UnknownCurve));
    assert_eq!(Verifier::new(b"\xc2\x04\x06\x00\x1b\x0a", trust(PAGER)).unwrap().finish(), Err(Error::Version6));
}

#[test]
fn what_is_over_a_limit_is_refused_at_once() {
    let (one_pass, session_key) = (&signed(Mode::Binary, b"", 1)[..15], b"\xc1\x0a\x03ABCDEFGH\x01");
    assert_eq!(verify(b"\xc2\xff\xff\xff\xff\xff", 1), Err(Error::PacketTooLong));
    assert_eq!(verify(&one_pass.repeat(9), 1), Err(Error::TooManySignatures));
    assert_eq!(Verifier::new(&SIGNATURE.repeat(9), trust(DESKTOP)).err(), Some(Error::TooManySignatures));
    assert_eq!(decrypt(&session_key.repeat(65), 1), Err(Error::TooManyRecipients));
    assert_eq!(decrypt(&encrypt(&encrypt(b"", 1), 1), 1), Err(Error::Nested));
    assert!(Keyring::parse(&DESKTOP.repeat(128)).is_ok());
    assert_eq!(Keyring::parse(&DESKTOP.repeat(129)).err(), Some(Error::KeyringTooLarge));
    let generate =
        |out: &mut dyn Sink| generate_key(Curve::NistP256, &["a"], Some(&[b'a'; 501]), NOW, &mut random, out);
    assert_eq!(collect(generate), Err(Error::PasswordTooLong));
}

#[test]
fn a_failed_generator_is_an_error() {
    for &curve in Curve::ALL {
        assert_eq!(collect(|out| generate_key(curve, &["a"], None, NOW, &mut |_| false, out)), Err(Error::Random));
    }
    let to = [first(PAGER).unwrap().recipient(NOW).unwrap()];
    assert_eq!(collect(|out| Encryptor::new(&to, &mut |_| false, out)?.finish()), Err(Error::Random));
}

#[test]
fn a_binary_signature_is_out_of_place_on_cleartext() {
    let keys = [first(PAGER).unwrap().signing_key(&[], NOW).unwrap()];
    let verdict = |mode| {
        let message = collect(|out| {
            out.write(b"-----BEGIN PGP SIGNED MESSAGE-----\n\ntext\n")?;
            let (mut signer, mut armor) = (Signer::new(&keys, mode, NOW)?, Armor::new(Label::Signature, out)?);
            signer.write(b"text")?;
            signer.finish(&mut armor)?;
            armor.finish()
        })?;
        collect(|out| {
            let mut reader = CleartextReader::new(trust(PAGER), out);
            reader.write(&message)?;
            reader.finish().and(Ok(()))
        })
    };
    assert_eq!(verdict(Mode::Text), Ok(b"text\n".to_vec()));
    assert_eq!(verdict(Mode::Binary), Err(Error::Unexpected));
}
