//! Every failure, with its message. An error is one byte, and firmware that prints none holds no text.

use core::fmt;

/// The result of any operation here.
pub type Result<T = ()> = core::result::Result<T, Error>;

macro_rules! errors {
    ($($name:ident: $message:literal,)*) => {
        /// Why an operation failed.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Error {
            $(#[doc = $message] $name,)*
        }

        impl fmt::Display for Error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self { $(Self::$name => $message,)* })
            }
        }
    };
}

errors! {
    NotOpenPgp: "the data is not OpenPGP",
    Truncated: "the data ends too soon",
    Malformed: "a packet is malformed",
    Unexpected: "a packet is of the wrong kind, or out of place",
    BadArmor: "the armour is malformed",
    Cleartext: "a cleartext message can only be verified inline, with nothing before its first line",
    Quoted: "the armour's first line is quoted or damaged",
    UnreadBlock: "beside the armoured keys stands a block that is quoted, damaged or binary: give it a file of its own",
    BadPoint: "a public point is not in its curve's group, or is compressed",
    BadSecret: "the secret key is damaged",

    Rsa: "RSA is not supported: make a key with `gpg --quick-generate-key USERID future-default`",
    DsaOrElgamal: "DSA and Elgamal are not supported: make a key with `gpg --quick-generate-key USERID future-default`",
    UnknownAlgorithm: "the public-key algorithm is not supported: only ECDSA, EdDSA and ECDH are",
    UnknownCurve: "the key's curve is not supported",
    Compression: "compression is not supported: use `gpg --compress-algo none`",
    Aead: "AEAD (OCB) encryption is not supported: use `gpg --rfc4880`, and drop OCB from the key with `setpref`",
    Version6: "version 6 and version 5 packets are not supported: use version 4 keys, as `gpg --rfc4880` does",
    UnknownVersion: "the packet's version is not supported",
    NoIntegrity: "encryption with no integrity check is not supported: use gpg without `--rfc2440`",
    PasswordMessage: "messages that are encrypted with a password are not supported: use `gpg --encrypt`",
    UnknownCipher: "ciphers other than AES, such as 3DES, are not supported: use `gpg --cipher-algo AES256`",
    WeakHash: "the hash is not SHA-256, -384 or -512, or is shorter than the curve: use `gpg --digest-algo SHA512`",
    UnknownProtection: "the key's kind of passphrase protection is not supported: export it with `gpg --export-secret-keys`",

    PacketTooLong: "a packet in the message, other than its data, is over the limit of 8 KiB",
    SignatureTooLong: "the signature is over the limit of 511 bytes",
    TooManyHashes: "the signatures have more pairs of hash and mode than the limit of 3",
    LineTooLong: "a header or a run of blanks in cleartext is over the limit of 256 bytes",
    TooManySignatures: "there are more signatures than the limit of 8",
    TooManyRecipients: "there are more recipients than the limit of 64",
    KeyringTooLarge: "the keys are over the limit of 256 keys, 32 revocations or 4,096 packets",
    PasswordTooLong: "the passphrase is over the limit of 500 bytes",
    Nested: "an encrypted message stands where a plain or signed one must: encryption does not nest",

    NoUserId: "a new key needs a user ID",
    NotBound: "the key has no valid self-signature or binding",
    NotYetValid: "the key was made after the time of its use",
    KeyExpired: "the key has expired",
    Revoked: "the key is revoked",
    CannotSign: "the certificate has no key that may sign",
    CannotEncrypt: "the certificate has no key that may encrypt",
    NoSecret: "the key's secret is absent",
    Locked: "the key has a passphrase, and none was given",
    WrongPassword: "the passphrase is wrong",

    Unsigned: "there is no signature",
    UnknownSigner: "the signature was made by none of the certificates",
    BadSignature: "the signature does not match the data",
    CriticalSubpacket: "a signature has a critical subpacket that is not understood",
    SignatureExpired: "the signature has expired",
    OutsidePeriod: "the signature's date is in the future, or outside the accepted period",

    NotForUs: "the message is encrypted to none of the keys",
    Changed: "the integrity check failed: the message has changed",

    Random: "the random generator failed",
    Output: "the output is full, or cannot be written",
}

impl core::error::Error for Error {}

impl From<openpgp_curves::Error> for Error {
    fn from(error: openpgp_curves::Error) -> Self {
        match error {
            openpgp_curves::Error::Point => Self::BadPoint,
            openpgp_curves::Error::Secret => Self::BadSecret,
            openpgp_curves::Error::Signature => Self::BadSignature,
            openpgp_curves::Error::Random => Self::Random,
        }
    }
}
