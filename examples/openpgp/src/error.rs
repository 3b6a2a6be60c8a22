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
    Cleartext: "a cleartext message can only be verified inline, unquoted, and with nothing before it but empty lines",
    Quoted: "the armour's first line is quoted or damaged",
    UnreadBlock: "beside the armoured keys stands a block that is quoted, damaged or binary: give it a file of its own",
    BadCompression: "the compressed data is damaged",
    BadPoint: "a public point is not in its curve's group, or is compressed",
    BadSecret: "the secret key is damaged",

    Rsa: "the key is RSA, which is not supported: its owner can make another with `gpg --quick-generate-key USERID future-default`",
    DsaOrElgamal: "the key is DSA or Elgamal, which is not supported: its owner can make another with `gpg --quick-generate-key USERID future-default`",
    UnknownAlgorithm: "the key's algorithm is not supported: only ECDSA, EdDSA and ECDH are",
    UnknownCurve: "the key's curve is not supported",
    UnknownKdf: "the key asks for a key derivation other than SHA-256, -384 or -512 with AES, which is not supported",
    UnknownProtection: "the key's kind of passphrase protection is not supported: only iterated hashing with AES in CFB mode is",
    WeakKeyHash: "the key's self-signature has a weak or unsupported hash: its owner can renew it with `gpg --cert-digest-algo SHA512 --quick-set-expire`",
    Version6: "keys and signatures of version 6, and of gpg's version 5, are not supported: only those of version 4 are",
    UnknownVersion: "the packet's version is not supported, or does not go with that of the packet before it",
    Compression: "the message is compressed, and the reader has no window: the sender can use `gpg --compress-algo none`",
    UnknownCompression: "compression other than ZIP and ZLIB, such as BZip2, is not supported: the sender can use `gpg --compress-algo zlib`",
    UnknownMode: "AEAD modes other than OCB, such as EAX and GCM, are not supported",
    NoIntegrity: "encryption with no integrity check is not supported: the sender can use gpg without `--rfc2440`",
    PasswordMessage: "the message is encrypted to none of the keys, but with a password, which is not supported",
    UnknownCipher: "ciphers other than AES, such as 3DES, are not supported: the sender can use `gpg --cipher-algo AES256`",
    WeakHash: "the hash is not SHA-256, -384 or -512, or is shorter than the curve: the signer can use `gpg --digest-algo SHA512`",

    PacketTooLong: "a packet in the message, other than its data, is over the limit of 8 KiB",
    SignatureTooLong: "a signature, or all those before the data together, are over the limit of 511 bytes",
    TooManyHashes: "the signatures have more pairs of hash and mode than the limit of 3",
    TooManyBlanks: "a run of blanks in cleartext is over the limit of 256 bytes",
    TooManySignatures: "there are more signatures than the limit of 8",
    TooManyRecipients: "there are more recipients than the limit of 64",
    KeyringTooLarge: "the keys are over the limit of 256 keys, 32 revocations or 4,096 packets",
    PasswordTooLong: "the passphrase is over the limit of 500 bytes",
    TooManyLayers: "the message has more layers of compression than the limit, which in the program is 4",
    TooMuchExpansion: "the compressed data expands beyond the limit of 128 MiB and 100 times its size",
    Nested: "an encrypted message stands where a plain or signed one must: encryption does not nest",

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

    NotEncrypted: "the message is not encrypted",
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
