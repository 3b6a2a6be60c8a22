//! The subcommands that check and open. A message is read twice: once to check it, and only then to print it.

use crate::arguments::Arguments;
use crate::failure::{Outcome, Status};
use crate::files::{self, Input, print, pump, pump_packets};
use openpgp::{
    CleartextReader, Dearmor, Decryptor, Error, MessageReader, Mode, Sink, Trust, Verification, Verifications, Verifier,
};
use std::io::{Read, Write, stdin};
use std::time::{Duration, UNIX_EPOCH};

pub fn verify(arguments: &Arguments) -> Outcome {
    let (signatures, certificates) = arguments.operands.split_at(1);
    let (signatures, certificates) = (files::read_packets(signatures)?, files::read_packets(certificates)?);
    let mut verifier = Verifier::new(&signatures, trust(arguments, "", &certificates)?)?;
    pump(stdin(), &mut verifier)?;
    let good = verifier.finish().map_err(|reason| Status::NoSignature.because(reason))?;
    print(None, |out| Ok(out.write(report(&good).as_bytes())?))
}

pub fn inline_verify(arguments: &Arguments) -> Outcome {
    let certificates = files::read_packets(&arguments.operands)?;
    let trust = trust(arguments, "", &certificates)?;
    let no_signature = |reason| Status::NoSignature.because(reason);
    read_twice(arguments, |input, out| {
        if is_cleartext(input)? {
            let mut reader = CleartextReader::new(trust, out);
            pump(input.rewound()?, &mut reader)?;
            reader.finish_unverified()?;
            reader.finish().map_err(no_signature)
        } else {
            let mut reader = MessageReader::new(trust, out);
            pump_packets(input, &mut reader)?;
            reader.finish_unverified()?;
            reader.finish().map_err(no_signature)
        }
    })
}

fn is_cleartext(input: &mut Input) -> Outcome<bool> {
    let mut start = Vec::new();
    input.rewound()?.take(4096).read_to_end(&mut start)?;
    Ok(Dearmor::new(&mut discard).write(&start) == Err(Error::Cleartext))
}

pub fn decrypt(arguments: &Arguments) -> Outcome {
    let verifies = arguments.value("verify-with").is_some();
    if verifies != arguments.value("verifications-out").is_some() {
        return Err(Status::IncompleteVerification.because("--verify-with and --verifications-out need each other"));
    }
    let (ours, theirs) =
        (files::read_packets(&arguments.operands)?, files::read_packets(arguments.values("verify-with"))?);
    let (keys, trust) = (files::secret_keys(&ours)?, trust(arguments, "verify-", &theirs)?);
    let passwords = files::passwords(arguments.values("with-key-password"))?;
    let passwords: Vec<_> = passwords.iter().map(Vec::as_slice).collect();
    let mut reason = None;
    read_twice(arguments, |input, out| {
        let mut reader = MessageReader::new(trust, out);
        let mut decryptor = Decryptor::new(keys, &passwords, &mut reader);
        pump_packets(input, &mut decryptor)?;
        decryptor.finish()?;
        // The draft has decryption succeed without a good signature, and leaves the verifications empty.
        reader.finish_unverified()?;
        Ok(reader.finish().map_err(|error| reason = Some(error)).unwrap_or_default())
    })?;
    if let Some(reason) = reason.filter(|_| verifies) {
        eprintln!("openpgp: warning: {reason}");
    }
    Ok(())
}

fn read_twice(
    arguments: &Arguments,
    mut open: impl FnMut(&mut Input, &mut dyn Sink) -> Outcome<Verifications>,
) -> Outcome {
    let verifications = arguments.value("verifications-out").map(files::create).transpose()?;
    let input = &mut Input::new(stdin());
    let good = open(input, &mut discard)?;
    if let Some(mut file) = verifications {
        file.write_all(report(&good).as_bytes())?;
    }
    print(None, |out| open(input, out).and(Ok(())))
}

fn discard(_: &[u8]) -> openpgp::Result {
    Ok(())
}

fn trust<'a>(arguments: &Arguments, prefix: &str, certificates: &'a [u8]) -> Outcome<Trust<'a>> {
    Ok(Trust {
        certificates: files::certificates(certificates)?,
        now: arguments.now,
        not_before: arguments.date(&format!("{prefix}not-before"), 0, 0)?,
        not_after: arguments.date(&format!("{prefix}not-after"), arguments.now, u32::MAX)?,
    })
}

/// A line for each good signature: its date, its key, that key's certificate, and its mode.
fn report(verifications: &[Verification]) -> String {
    let line = |good: &Verification| {
        let date = humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(good.created.into()));
        let mode = if good.mode == Mode::Text { "text" } else { "binary" };
        format!("{date} {} {} mode:{mode}\n", hex::encode_upper(good.signer), hex::encode_upper(good.primary))
    };
    verifications.iter().map(line).collect()
}
