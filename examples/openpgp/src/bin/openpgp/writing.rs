//! The subcommands that make signatures and messages.

use crate::arguments::Arguments;
use crate::failure::{Outcome, Status, refusal};
use crate::files::{self, print, pump};
use crate::random;
use openpgp::{Certificate, CleartextWriter, Encryptor, Label, MessageWriter, Mode, SecretKey, Signer, Sink};
use std::ffi::OsStr;
use std::io::{self, Read, Write, stdin};

/// The one profile of `encrypt`.
pub const PROFILE: &str = "rfc4880";

pub fn sign(arguments: &Arguments) -> Outcome {
    let (mode, packets) = (mode(arguments)?, read_signers(&arguments.operands)?);
    let keys = signing_keys(arguments, &packets)?;
    let micalg = arguments.value("micalg-out").map(files::create).transpose()?;
    let mut signer = Signer::new(&keys, mode, arguments.now)?;
    pump(data(mode)?, &mut signer)?;
    // PGP/MIME names the hash. The draft leaves the file empty if there are several.
    if let (Some(mut file), [first, others @ ..]) = (micalg, &keys[..])
        && others.iter().all(|key| key.hash_name() == first.hash_name())
    {
        write!(file, "pgp-{}", first.hash_name().to_lowercase())?;
    }
    print(arguments.label(Label::Signature), |out| Ok(signer.finish(out)?))
}

pub fn inline_sign(arguments: &Arguments) -> Outcome {
    let packets = read_signers(&arguments.operands)?;
    let keys = signing_keys(arguments, &packets)?;
    let label = arguments.label(Label::Message);
    if arguments.value("as").is_none_or(|form| form != "clearsigned") {
        return print(label, |out| write_message(arguments, &keys, out));
    }
    if label.is_none() {
        return Err(Status::IncompatibleOptions.because("a cleartext message always has armour"));
    }
    print(None, |out| {
        let mut writer = CleartextWriter::new(&keys, arguments.now, out)?;
        pump(data(Mode::Text)?, &mut writer)?;
        Ok(writer.finish()?)
    })
}

pub fn encrypt(arguments: &Arguments) -> Outcome {
    if arguments.value("profile").is_some_and(|name| name != "default" && name != PROFILE) {
        return Err(Status::UnsupportedProfile.because("no such profile: see `list-profiles encrypt`"));
    }
    let (theirs, ours) = (files::read_packets(&arguments.operands)?, read_signers(arguments.values("sign-with"))?);
    let recipients = files::certificates(&theirs)?
        .certificates()
        .map(|to| to.recipient(arguments.now).map_err(|error| refusal(&to, Status::CannotEncrypt, error)))
        .collect::<Outcome<Vec<_>>>()?;
    let keys = signing_keys(arguments, &ours)?;
    print(arguments.label(Label::Message), |out| {
        let mut encryptor = Encryptor::new(&recipients, &mut random, out)?;
        write_message(arguments, &keys, &mut encryptor)?;
        Ok(encryptor.finish()?)
    })
}

fn write_message(arguments: &Arguments, keys: &[SecretKey], out: &mut dyn Sink) -> Outcome {
    let mode = mode(arguments)?;
    let mut writer = MessageWriter::new(keys, mode, arguments.now, out)?;
    pump(data(mode)?, &mut writer)?;
    Ok(writer.finish()?)
}

/// The packets of these files. One that has only certificates names a signer who cannot sign.
fn read_signers(names: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Outcome<Vec<u8>> {
    let mut packets = Vec::new();
    for name in names {
        let file = files::read_packets([&name])?;
        // A revocation may have a file of its own.
        if Label::of(&file) != Ok(Label::Signature) {
            files::secret_keys(&file).map_err(|failure| failure.about(name.as_ref().display()))?;
        }
        packets.extend(file);
    }
    Ok(packets)
}

fn signing_keys<'a>(arguments: &Arguments, packets: &'a [u8]) -> Outcome<Vec<SecretKey<'a>>> {
    let passwords = files::passwords(arguments.values("with-key-password"))?;
    let passwords: Vec<_> = passwords.iter().map(Vec::as_slice).collect();
    files::certificates(packets)?
        .certificates()
        .filter(Certificate::is_secret)
        .map(|key| key.signing_key(&passwords, arguments.now).map_err(|error| refusal(&key, Status::CannotSign, error)))
        .collect()
}

/// Standard input. Text is read whole, so that nothing is written unless all of it is UTF-8.
fn data(mode: Mode) -> Outcome<Box<dyn Read>> {
    if mode == Mode::Binary {
        return Ok(Box::new(stdin()));
    }
    match io::read_to_string(stdin()) {
        Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(Status::ExpectedText.because(error)),
        text => Ok(Box::new(io::Cursor::new(text?))),
    }
}

fn mode(arguments: &Arguments) -> Outcome<Mode> {
    match arguments.value("as").map(|form| form.to_string_lossy()).as_deref() {
        None | Some("binary") => Ok(Mode::Binary),
        Some("text") => Ok(Mode::Text),
        Some(other) => Err(Status::UnsupportedOption.because(format!("--as={other} is not supported here"))),
    }
}
