//! The subcommands that check and open. A message is read twice: once to check it, and only then to print it.

use crate::arguments::{Arguments, clock};
use crate::failure::{Failure, Outcome, Status};
use crate::files::{self, Input, print, pump, pump_packets};
use jiff::Timestamp;
use openpgp::{
    CleartextReader, Dearmor, Decryptor, Error, Keyring, Label, MessageReader, Mode, Sink, Trust, Verification,
    Verifications, Verifier, Window,
};
use std::io::{Read, Write, stdin};

/// The layers of compression that a message may have.
type Windows = [Window; 4];

pub fn verify(arguments: &Arguments) -> Outcome {
    let (signatures, certificates) = arguments.operands.split_at(1);
    let (signatures, certificates) = (files::read_packets(signatures)?, files::read_packets(certificates)?);
    let policy = Policy::new(arguments, "", &certificates)?;
    let mut verifier = Verifier::new(&signatures, policy.trust)?;
    pump(stdin(), &mut verifier)?;
    let good = verifier.finish().and_then(|good| policy.judge(good)).map_err(no_signature)?;
    print(None, |out| Ok(out.write(report(&good).as_bytes())?))
}

pub fn inline_verify(arguments: &Arguments) -> Outcome {
    let certificates = files::read_packets(&arguments.operands)?;
    let policy = Policy::new(arguments, "", &certificates)?;
    read_twice(arguments, |input, out| {
        let mut last = b'\n';
        let text = &mut |piece: &[u8]| out.write(piece).map(|()| last = *piece.last().unwrap_or(&last));
        let good = read_signed(input, policy.trust, text, None, |reason| Err(no_signature(reason)))?;
        // gpg and others leave the end of the last line unsigned, and print it all the same.
        if last != b'\n' && is_cleartext(input)? {
            out.write(b"\n")?;
        }
        policy.judge(good).map_err(no_signature)
    })
}

pub fn inline_detach(arguments: &Arguments) -> Outcome {
    let name = arguments.value("signatures-out").ok_or(Status::MissingArgument.because("missing --signatures-out"))?;
    let (mut file, input, mut signatures) = (files::create(name)?, &mut Input::new(stdin()), Vec::new());
    let trust = Trust::without_clock(Keyring::default());
    let unchecked =
        |reason: Error| if reason == Error::Unsigned { Err(reason.into()) } else { Ok(Verifications::new()) };
    read_signed(input, trust, &mut discard, Some(&mut files::appender(&mut signatures)), unchecked)?;
    files::write(&mut file, name.display(), arguments.label(Label::Signature), |out| Ok(out.write(&signatures)?))?;
    print(None, |out| read_signed(input, trust, out, None, unchecked).and(Ok(())))
}

/// Reads a message in either form. If it is whole but has no good signature, `unverified` decides.
fn read_signed(
    input: &mut Input,
    trust: Trust,
    out: &mut dyn Sink,
    signatures: Option<&mut dyn Sink>,
    unverified: fn(Error) -> Outcome<Verifications>,
) -> Outcome<Verifications> {
    if is_cleartext(input)? {
        let mut reader = CleartextReader::new(trust, out);
        if let Some(signatures) = signatures {
            reader.detach_to(signatures);
        }
        pump(input.rewound()?, &mut reader)?;
        reader.finish_unverified()?;
        reader.finish().or_else(unverified)
    } else {
        let (mut reader, windows) = (MessageReader::new(trust, out), &mut Windows::default());
        reader.inflate_in(windows);
        if let Some(signatures) = signatures {
            reader.detach_to(signatures);
        }
        pump_packets(input, &mut reader)?;
        reader.finish_unverified()?;
        reader.finish().or_else(unverified)
    }
}

fn is_cleartext(input: &mut Input) -> Outcome<bool> {
    let mut start = Vec::new();
    input.rewound()?.take(4096).read_to_end(&mut start)?;
    Ok(Dearmor::new(&mut discard).write(&start) == Err(Error::Cleartext))
}

pub fn decrypt(arguments: &Arguments) -> Outcome {
    let verifies = arguments.has("verify-with");
    if verifies != arguments.has("verifications-out") {
        return Err(Status::IncompleteVerification.because("--verify-with and --verifications-out need each other"));
    }
    let (ours, theirs) =
        (files::read_packets(&arguments.operands)?, files::read_packets(arguments.values("verify-with"))?);
    let (keys, policy) = (files::secret_keys(&ours)?, Policy::new(arguments, "verify-", &theirs)?);
    let passwords = files::passwords(arguments.values("with-key-password"))?;
    let passwords: Vec<_> = passwords.iter().map(Vec::as_slice).collect();
    let mut reason = None;
    read_twice(arguments, |input, out| {
        let (mut reader, windows) = (MessageReader::new(policy.trust, out), &mut Windows::default());
        reader.inflate_in(windows);
        let mut decryptor = Decryptor::new(keys, &passwords, &mut reader);
        pump_packets(input, &mut decryptor)?;
        decryptor.finish()?;
        // The draft has decryption succeed without a good signature, and leaves the verifications empty.
        reader.finish_unverified()?;
        Ok(reader
            .finish()
            .and_then(|good| policy.judge(good))
            .map_err(|error| reason = Some(error))
            .unwrap_or_default())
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

/// Whose signatures count, and from when.
struct Policy<'a> {
    trust: Trust<'a>,
    ends_now: bool,
}

impl<'a> Policy<'a> {
    fn new(arguments: &Arguments, prefix: &str, certificates: &'a [u8]) -> Outcome<Self> {
        let (from, until) = (format!("{prefix}not-before"), format!("{prefix}not-after"));
        let ends_now = arguments.value(&until).is_none_or(|date| date == "now");
        let trust = Trust {
            certificates: files::certificates(certificates)?,
            now: arguments.now,
            not_before: arguments.date(&from, 0)?,
            not_after: if ends_now { u32::MAX } else { arguments.date(&until, u32::MAX)? },
        };
        Ok(Self { trust, ends_now })
    }

    /// "Now" is when the input has ended, since a signer at the other end of a pipe signs after this program began.
    fn judge(&self, mut good: Verifications) -> openpgp::Result<Verifications> {
        good.retain(|signature| !self.ends_now || signature.created <= clock());
        if good.is_empty() { Err(Error::OutsidePeriod) } else { Ok(good) }
    }
}

fn no_signature(reason: Error) -> Failure {
    Status::NoSignature.because(reason)
}

/// A line for each good signature: its date, its key, that key's certificate, and its mode.
fn report(verifications: &[Verification]) -> String {
    let line = |good: &Verification| {
        let date = Timestamp::from_second(good.created.into()).unwrap_or_default();
        let mode = if good.mode == Mode::Text { "text" } else { "binary" };
        format!("{date} {} {} mode:{mode}\n", hex::encode_upper(good.signer), hex::encode_upper(good.primary))
    };
    verifications.iter().map(line).collect()
}
