//! Why the program stops, with the exit status that the Stateless OpenPGP draft gives that.

use openpgp::{Certificate, Error};
use std::fmt::Display;
use std::io;

#[derive(Clone, Copy)]
pub enum Status {
    Other = 1,
    NoSignature = 3,
    UnsupportedAlgorithm = 13,
    CannotEncrypt = 17,
    MissingArgument = 19,
    IncompleteVerification = 23,
    CannotDecrypt = 29,
    PasswordNotText = 31,
    UnsupportedOption = 37,
    BadData = 41,
    ExpectedText = 53,
    OutputExists = 59,
    MissingInput = 61,
    KeyIsProtected = 67,
    UnsupportedSubcommand = 69,
    UnsupportedPrefix = 71,
    AmbiguousInput = 73,
    CannotSign = 79,
    IncompatibleOptions = 83,
    UnsupportedProfile = 89,
}

pub struct Failure {
    pub status: Status,
    pub message: String,
}

pub type Outcome<T = ()> = Result<T, Failure>;

impl Status {
    pub fn because(self, message: impl Display) -> Failure {
        Failure { status: self, message: message.to_string() }
    }

    /// The failure for an error of the core. It has this status unless the error has one of its own.
    pub fn unless_specific(self, error: Error) -> Failure {
        use Error::*;
        let status = match error {
            Rsa | DsaOrElgamal | UnknownAlgorithm | UnknownCurve | UnknownKdf => Self::UnsupportedAlgorithm,
            Locked | WrongPassword | UnknownProtection => Self::KeyIsProtected,
            NotForUs | PasswordMessage | UnknownCipher | UnknownMode | NoSecret => Self::CannotDecrypt,
            Random | Output => Self::Other,
            _ => self,
        };
        status.because(error)
    }
}

impl Failure {
    /// Names the file that the failure is about.
    pub fn about(self, name: impl Display) -> Self {
        self.status.because(format!("{name}: {}", self.message))
    }
}

/// The failure for an error in one key among several.
pub fn refusal(certificate: &Certificate, status: Status, error: Error) -> Failure {
    let failure = status.unless_specific(error);
    match certificate.fingerprint() {
        Ok(fingerprint) => failure.about(hex::encode_upper(fingerprint)),
        Err(_) => failure,
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Status::BadData.unless_specific(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Status::MissingInput,
            io::ErrorKind::AlreadyExists => Status::OutputExists,
            _ => Status::Other,
        }
        .because(error)
    }
}

impl From<lexopt::Error> for Failure {
    fn from(error: lexopt::Error) -> Self {
        let is_missing = matches!(error, lexopt::Error::MissingValue { .. });
        if is_missing { Status::MissingArgument } else { Status::UnsupportedOption }.because(error)
    }
}
