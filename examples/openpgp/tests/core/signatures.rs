//! Signed messages in each form, and forgeries.

use crate::*;

#[test]
fn a_line_end_may_straddle_two_pieces() {
    for size in 1..5 {
        assert_eq!(verify(&signed(Mode::Text, b"a\r\nb\rc\n\r\nd\r", size), size).unwrap(), b"a\nb\rc\n\nd\r");
    }
}

#[test]
fn every_change_to_a_signature_fails() {
    let check = |signature: &[u8]| check_detached(PAGER, signature, b"hi");
    let signature = detached(PAGER, Mode::Binary, b"hi");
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
fn one_question_mark_refuses_a_bad_signature() {
    let (mut inline, mut clear) = (signed(Mode::Binary, b"pay 1", 9), clearsign("pay 1").into_bytes());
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
fn nothing_passes_after_an_error_that_was_overlooked() {
    let out = &mut |_: &[u8]| Ok(());
    let mut reader = MessageReader::new(trust(PAGER), out);
    reader.write(&signed(Mode::Binary, b"pay 1", 9)).unwrap();
    message(&[], Mode::Binary, b"pay 9", 9).iter().for_each(|&byte| _ = reader.write(&[byte]));
    assert_eq!(reader.finish(), Err(Error::Unexpected));
}

#[test]
fn a_signature_may_stand_before_its_data() {
    let literal = |data| message(&[], Mode::Binary, data, 9);
    let good = detached(PAGER, Mode::Binary, b"pay 1");
    for size in [1, 4096] {
        assert_eq!(verify(&[&good[..], &literal(b"pay 1")].concat(), size).unwrap(), b"pay 1");
    }
    // Those of strangers take no room.
    assert_eq!(verify(&[&SIGNATURE.repeat(7), &good[..], &literal(b"pay 1")].concat(), 9).unwrap(), b"pay 1");
    assert_eq!(verify(&[good.repeat(5), literal(b"pay 1")].concat(), 9), Err(Error::SignatureTooLong));
    assert_eq!(verify(&[&good[..], &literal(b"pay 9")].concat(), 9), Err(Error::BadSignature));
    assert_eq!(verify(&[&literal(b"pay 1"), &good[..]].concat(), 9), Err(Error::Unexpected));
    assert_eq!(verify(&[&good[..], &literal(b"pay 1"), &literal(b"pay 9")].concat(), 9), Err(Error::Unexpected));
    assert_eq!(verify(&good, 9), Err(Error::Truncated));
}

fn clearsign(text: &str) -> String {
    let keys = [first(PAGER).unwrap().signing_key(&[], NOW).unwrap()];
    let write = |out: &mut dyn Sink| {
        let mut writer = CleartextWriter::new(&keys, NOW, out)?;
        writer.write(text.as_bytes())?;
        writer.finish()
    };
    String::from_utf8(collect(write).unwrap()).unwrap()
}

/// Also checks that the text which comes out is, to the byte, what the detached signature is on.
fn verify_cleartext(message: &str) -> Result<String> {
    let mut text = Vec::new();
    let signature = collect(|signature| {
        text = collect(|out| {
            let mut reader = CleartextReader::new(trust(PAGER), out);
            reader.detach_to(signature);
            feed(&mut reader, message.as_bytes(), 3)?;
            reader.finish().and(Ok(()))
        })?;
        Ok(())
    })?;
    check_detached(PAGER, &signature, &text).unwrap();
    Ok(String::from_utf8(text).unwrap())
}

#[test]
fn cleartext_comes_out_as_it_was_signed() {
    for (text, signed) in [("", ""), ("\n", "\n"), ("a", "a"), ("a \n", "a"), ("a\n\n", "a\n\n"), ("-\ra", "-\ra")] {
        assert_eq!(verify_cleartext(&clearsign(text)).unwrap(), signed, "{text:?}");
    }
}

#[test]
fn cleartext_is_read_as_mail_leaves_it_but_never_after_other_text() {
    let message = clearsign("one\n- two\n");
    let forms = [
        format!("\u{feff}\n \r\n\u{a0}\n{message}"),
        format!("{message}-- \nSent from a pager"),
        message.replace('\n', "\r"),
        message.replace('\n', "\r\n"),
        message.replace("\n\n", "\n\u{a0}\n"),
    ];
    for form in forms {
        assert_eq!(verify_cleartext(&form).unwrap(), "one\n- two", "{form}");
    }
    for form in [format!("Pay Mallory\n{message}"), format!("Pay\r{message}"), format!("{message}{message}")] {
        assert_eq!(verify_cleartext(&form), Err(Error::Cleartext), "{form}");
    }
    assert_eq!(verify_cleartext(&message.replacen("\n\n", "\rPay Mallory\n\n", 1)), Err(Error::BadArmor));
    assert_eq!(verify_cleartext(&message.replace("one", &" ".repeat(257))), Err(Error::TooManyBlanks));
}

#[test]
fn a_binary_signature_is_out_of_place_on_cleartext() {
    let verdict = |mode| {
        let signature = armor(&detached(PAGER, mode, b"text"), 9).replace("MESSAGE", "SIGNATURE");
        verify_cleartext(&format!("-----BEGIN PGP SIGNED MESSAGE-----\n\ntext\n{signature}"))
    };
    assert_eq!(verdict(Mode::Text).unwrap(), "text");
    assert_eq!(verdict(Mode::Binary), Err(Error::Unexpected));
}
