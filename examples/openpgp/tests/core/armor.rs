//! Armour as mail leaves it.

use crate::*;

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
fn the_label_follows_from_the_packets() {
    let early = [SIGNATURE, &message(&[], Mode::Binary, b"hi", 9)].concat();
    let labels = [DESKTOP, PAGER, &SIGNATURE.repeat(2), &early].map(|packets| Label::of(packets).unwrap());
    assert_eq!(labels, [Label::PublicKey, Label::SecretKey, Label::Signature, Label::Message]);
}
