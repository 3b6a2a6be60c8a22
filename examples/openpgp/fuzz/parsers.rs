//! Gives any bytes to each parser. Byte 0 chooses the parser, byte 1 the size of the pieces, and the rest is its input.
//!
//! Nothing may panic, the size of the pieces may not matter, and no other text than was signed may pass as signed.
#![no_main]

use openpgp::*;

const DESKTOP: &[u8] = include_bytes!("../firmware/data/desktop.cert");
const PAGER: &[u8] = include_bytes!("../firmware/data/pager.key");
/// A key of Sequoia's making, and one of X25519.
const DESK: &[u8] = include_bytes!("desk.key");
/// All that the desktop's key has signed.
const TEXT: &[u8] = include_bytes!("../firmware/data/text");
const NOW: u32 = 1_900_000_000;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [parser, size, input @ ..] = data else { return };
    _ = Label::of(input);
    match parser % 6 {
        0 => _ = keys(input),
        parser => {
            let outcome = message(parser, input, usize::MAX);
            assert_eq!(outcome, message(parser, input, 1 + usize::from(*size)));
            if let Ok((text, Ok(_))) = outcome {
                // A signature on text holds for either end of a line, and one on cleartext leaves out the last.
                let signed = if parser == 2 { TEXT.trim_ascii_end() } else { TEXT };
                assert!(text.iter().filter(|&&byte| byte != b'\r').eq(signed));
            }
        }
    }
});

fn keys(input: &[u8]) -> Result {
    let keyring = Keyring::parse(input)?;
    for certificate in keyring.certificates() {
        if let Ok(recipient) = certificate.recipient(NOW) {
            _ = Encryptor::new(&[recipient], &mut |bytes| (bytes.fill(1), true).1, &mut collect(&mut Vec::new()));
        }
        if let Ok(key) = certificate.signing_key(&[b"password"], NOW) {
            _ = Signer::new(&[key], Mode::Binary, NOW)?.finish(&mut collect(&mut Vec::new()));
        }
    }
    // No signature guards a key that decrypts.
    let message = include_bytes!("../firmware/data/text.gpg");
    _ = Decryptor::new(keyring, &[b"password"], &mut collect(&mut Vec::new())).write(message);

    let mut public = Vec::new();
    for certificate in keyring.certificates() {
        _ = certificate.write_revoked(&[], NOW, &mut collect(&mut Vec::new()));
        _ = certificate.write_with_password(&[], None, &mut |_| false, &mut collect(&mut Vec::new()));
        certificate.write_public(&mut collect(&mut public))?;
    }
    let fingerprints = |keyring: Keyring| keyring.certificates().map(|key| key.fingerprint()).collect::<Vec<_>>();
    assert_eq!(fingerprints(Keyring::parse(&public).unwrap()), fingerprints(keyring));
    Ok(())
}

fn message(parser: u8, input: &[u8], size: usize) -> Result<(Vec<u8>, Result<Verifications>)> {
    let feed = |sink: &mut dyn Sink, bytes: &[u8]| bytes.chunks(size).try_for_each(|piece| sink.write(piece));
    let feed_packets = |sink: &mut dyn Sink| {
        let mut dearmor = if parser == 5 { Dearmor::quoted(sink) } else { Dearmor::new(sink) };
        feed(&mut dearmor, input)?;
        dearmor.finish()
    };
    let (trust, mut text) = (Trust::new(Keyring::parse(DESKTOP).unwrap(), NOW), Vec::new());
    let (mut out, windows) = (collect(&mut text), &mut <[Window; 3]>::default());
    let verdict = match parser {
        1 => {
            let mut verifier = Verifier::new(input, trust)?;
            feed(&mut verifier, TEXT).and(out.write(TEXT))?;
            verifier.finish()
        }
        2 => {
            let mut reader = CleartextReader::new(trust, &mut out);
            feed(&mut reader, input)?;
            reader.finish_unverified()?;
            reader.finish()
        }
        3 | 5 => {
            let mut reader = MessageReader::new(trust, &mut out);
            reader.inflate_in(windows);
            feed_packets(&mut reader)?;
            reader.finish_unverified()?;
            reader.finish()
        }
        _ => {
            let mut reader = MessageReader::new(trust, &mut out);
            reader.inflate_in(windows);
            let keys = [PAGER, DESK].concat();
            let mut decryptor = Decryptor::new(Keyring::parse(&keys).unwrap(), &[], &mut reader);
            feed_packets(&mut decryptor)?;
            decryptor.finish()?;
            reader.finish_unverified()?;
            reader.finish()
        }
    };
    drop(out);
    Ok((text, verdict))
}

fn collect(bytes: &mut Vec<u8>) -> impl Sink {
    |piece: &[u8]| {
        bytes.extend(piece);
        // A bomb would take the fuzzer's memory and time.
        if bytes.len() > 1 << 20 { Err(Error::Output) } else { Ok(()) }
    }
}
