//! The program's input and output: standard streams, files, and the draft's `@ENV:` and `@FD:` in place of a file.

use crate::failure::{Failure, Outcome, Status};
use encoding_rs_io::DecodeReaderBytesBuilder;
use openpgp::{Armor, Dearmor, Error, Keyring, Label, Sink};
use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, Write};
use std::path::Path;
use tempfile::SpooledTempFile;

/// The limit on a file of keys, signatures or a password, which is read whole.
pub const MAX_FILE: usize = 1 << 20;
const PIECE: usize = 1 << 16;

/// Gives all of `input` to `sink`.
pub fn pump(input: impl Read, sink: &mut dyn Sink) -> Outcome {
    let mut input = BufReader::with_capacity(PIECE, input);
    loop {
        let piece = input.fill_buf()?;
        let length @ 1.. = piece.len() else { return Ok(()) };
        sink.write(piece)?;
        input.consume(length);
    }
}

/// Gives the packets in `input` to `sink`, without their armour. Quoted armour counts if there is no other.
pub fn pump_packets(input: &mut Input, sink: &mut dyn Sink) -> Outcome {
    let mut dearmor = Dearmor::new(sink);
    pump(input.rewound()?, &mut dearmor)?;
    match dearmor.finish() {
        Err(Error::Quoted) => dearmor = Dearmor::quoted(sink),
        outcome => return Ok(outcome?),
    }
    pump(input.rewound()?, &mut dearmor)?;
    Ok(dearmor.finish()?)
}

/// A message or keys, with a copy of what has been read, so that the same bytes can be read again.
pub struct Input<'a> {
    /// What is still to come.
    source: Option<Box<dyn Read + 'a>>,
    /// Over [`MAX_FILE`] it is a file that has no name. Decrypted data never goes there.
    copy: SpooledTempFile,
}

impl<'a> Input<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Some(Box::new(without_mark(source))), copy: SpooledTempFile::new(MAX_FILE) }
    }

    pub fn rewound(&mut self) -> io::Result<&mut Self> {
        self.copy.rewind().and(Ok(self))
    }
}

impl Read for Input<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let copied = self.copy.read(buffer)?;
        let (0, Some(source)) = (copied, &mut self.source) else { return Ok(copied) };
        let length = source.read(buffer)?;
        if length == 0 && !buffer.is_empty() {
            self.source = None;
        }
        self.copy
            .write_all(&buffer[..length])
            .map_err(|error| io::Error::other(format!("a temporary file: {error}")))?;
        Ok(length)
    }
}

/// Text that opens with a byte order mark comes out as UTF-8 without one. Other bytes come out as they are.
fn without_mark(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

pub fn appender(bytes: &mut Vec<u8>) -> impl Sink {
    |piece: &[u8]| bytes.write_all(piece).or(Err(Error::Output))
}

pub fn print(label: Option<Label>, produce: impl FnOnce(&mut dyn Sink) -> Outcome) -> Outcome {
    write(io::stdout().lock(), "standard output", label, produce)
}

/// Lets `produce` write to a file, in armour if there is a label. A failure drops what is still buffered.
pub fn write(
    file: impl Write,
    name: impl Display,
    label: Option<Label>,
    produce: impl FnOnce(&mut dyn Sink) -> Outcome,
) -> Outcome {
    let (mut file, mut broken) = (BufWriter::with_capacity(PIECE, file), None);
    let out = &mut |piece: &[u8]| file.write_all(piece).map_err(|error| broken = Some(error)).or(Err(Error::Output));
    let outcome = match label {
        None => produce(out),
        Some(label) => Armor::new(label, out).map_err(Failure::from).and_then(|mut armor| {
            produce(&mut armor)?;
            Ok(armor.finish()?)
        }),
    };
    let broken = if outcome.is_ok() { file.flush().err() } else { broken };
    drop(file.into_parts());
    broken.map_or(outcome, |error| Err(Failure::from(error).about(name)))
}

pub fn read_whole(input: impl Read) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    if input.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE {
        return Err(Status::BadData.because("the file is over the limit of 1 MiB"));
    }
    Ok(bytes)
}

pub fn read(name: &OsStr) -> Outcome<Vec<u8>> {
    let bytes = designator(name).and_then(|designator| match designator {
        None => read_whole(File::open(name)?),
        Some(("FD", number)) => read_whole(File::open(format!("/dev/fd/{number}"))?),
        Some(("ENV", variable)) => std::env::var_os(variable)
            .map(|value| value.into_encoded_bytes())
            .ok_or_else(|| Status::MissingInput.because("the variable is not set")),
        Some(_) => Err(Status::UnsupportedPrefix.because("only @ENV: and @FD: can be read")),
    });
    bytes.map_err(|failure| failure.about(name.display()))
}

pub fn create(name: &OsStr) -> Outcome<File> {
    let file = designator(name).and_then(|designator| match designator {
        None => Ok(File::create_new(name)?),
        Some(("FD", number)) => Ok(File::options().append(true).open(format!("/dev/fd/{number}"))?),
        Some(_) => Err(Status::UnsupportedPrefix.because("only @FD: can be written")),
    });
    file.map_err(|failure| failure.about(name.display()))
}

/// The two parts of `@KIND:REST`.
fn designator(name: &OsStr) -> Outcome<Option<(&str, &str)>> {
    match name.to_str().and_then(|name| name.strip_prefix('@')) {
        None => Ok(None),
        Some(_) if Path::new(name).exists() => Err(Status::AmbiguousInput.because("write ./ before a file's name")),
        Some(rest) => Ok(Some(rest.split_once(':').unwrap_or_default())),
    }
}

pub fn dearmor(bytes: &[u8]) -> Outcome<Vec<u8>> {
    let mut packets = Vec::new();
    pump_packets(&mut Input::new(bytes), &mut appender(&mut packets))?;
    if packets.is_empty() { Err(Error::Truncated.into()) } else { Ok(packets) }
}

/// The packets of all these files, one after another.
pub fn read_packets(names: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Outcome<Vec<u8>> {
    let mut packets = Vec::new();
    for name in names {
        let name = name.as_ref();
        packets.extend(dearmor(&read(name)?).map_err(|failure| failure.about(name.display()))?);
    }
    Ok(packets)
}

/// The certificates in `packets`, which are none if no file was named.
pub fn certificates(packets: &[u8]) -> Outcome<Keyring<'_>> {
    if packets.is_empty() {
        return Ok(Keyring::default());
    }
    Keyring::parse(packets).map_err(|error| Failure::from(error).about("reading keys"))
}

/// Keys of which some are secret. A backup has certificates beside them.
pub fn secret_keys(packets: &[u8]) -> Outcome<Keyring<'_>> {
    let keyring = certificates(packets)?;
    if packets.is_empty() || keyring.certificates().any(|key| key.is_secret()) {
        Ok(keyring)
    } else {
        Err(Status::BadData.because("a certificate stands where a secret key must"))
    }
}

/// The passwords in these files, each as text without the blanks at its end, and also byte for byte.
pub fn passwords<'a>(names: impl Iterator<Item = &'a OsStr>) -> Outcome<Vec<Vec<u8>>> {
    let mut passwords = Vec::new();
    for name in names {
        let bytes = read(name)?;
        let text = read_whole(without_mark(&*bytes))?;
        passwords.extend([text.trim_ascii_end().to_vec(), bytes.trim_ascii_end().to_vec(), bytes]);
    }
    passwords.dedup();
    Ok(passwords)
}

pub fn new_password(name: &OsStr) -> Outcome<Vec<u8>> {
    let password = passwords([name].into_iter())?.swap_remove(0);
    if password.is_empty() || str::from_utf8(&password).is_err() {
        return Err(Status::PasswordNotText.because("the passphrase is empty, or is not UTF-8"));
    }
    Ok(password)
}
