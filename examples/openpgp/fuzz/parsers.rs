//! Gives any bytes to each parser. Byte 0 chooses the parser, byte 1 the size of the pieces, and the rest is its input.
//!
//! Nothing may panic, the size of the pieces may not matter, and no other text than was signed may pass as signed.
#![no_main]

use openpgp::*;

const DESKTOP: &[u8] = include_bytes!("../firmware/data/desktop.cert");
const PAGER: &[u8] = include_bytes!("../firmware/data/pager.key");
/// All that the desktop's key has signed.
const TEXT: &[u8] = include_bytes!("../firmware/data/text");
const NOW: u32 = 1_900_000_000;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [parser, size, input @ ..] = data else { return };
    match parser % 5 {
        0 => _ = keys(input),
        parser => {
            let outcome = message(parser, input, usize::MAX);
            assert_eq!(outcome, message(parser, input, 1 + usize::from(*size)));
            if let Ok((text, Ok(_))) = outcome {
                // A signature on text holds for either end of a line.
                assert!(text.iter().filter(|&&byte| byte != b'\r').eq(TEXT));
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
    keyring.write_public(&mut collect(&mut public))?;
    let fingerprints = |keyring: Keyring| keyring.certificates().map(|key| key.fingerprint()).collect::<Vec<_>>();
    assert_eq!(fingerprints(Keyring::parse(&public).unwrap()), fingerprints(keyring));
    Ok(())
}

fn message(parser: u8, input: &[u8], size: usize) -> Result<(Vec<u8>, Result<Verifications>)> {
    let feed = |sink: &mut dyn Sink, bytes: &[u8]| bytes.chunks(size).try_for_each(|piece| sink.write(piece));
    let feed_packets = |sink: &mut dyn Sink| {
        let mut dearmor = Dearmor::new(sink);
        feed(&mut dearmor, input)?;
        dearmor.finish()
    };
    let (trust, mut text) = (Trust::new(Keyring::parse(DESKTOP).unwrap(), NOW), Vec::new());
    let mut out = collect(&mut text);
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
        3 => {
            let mut reader = MessageReader::new(trust, &mut out);
            feed_packets(&mut reader)?;
            reader.finish_unverified()?;
            reader.finish()
        }
        _ => {
            let mut reader = MessageReader::new(trust, &mut out);
            let mut decryptor = Decryptor::new(Keyring::parse(PAGER).unwrap(), &[], &mut reader);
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
        Ok(())
    }
}
