//! The kinds of work that guards run, by which their depths are recorded.

/// A kind of work under a guard. A name that ends in `Hash` goes by the size of a hash, and any other by the curve's field.
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub enum Work {
    Key,
    Der,
    ReadPem,
    WritePem,
    Begin,
    Method,
    Map,
    PublicKey,
    Agreement,
    Signature,
    SigningStep,
    Protocol,
    EddsaKey,
    HardenedKey,
    HardenedAgreement,
    HardenedSignature,
    BlindedKey,
    BlindedAgreement,
    BlindedSignature,
    NonceHash,
    MacHash,
    KdfHash,
    EddsaKeyHash,
    EddsaHash,
}

/// What a work computes in.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "without a feature for hashes, only the records name them")]
pub enum Kind {
    Montgomery,
    /// With a prime that ends in ones, as P-256's does, whose kernels need less scratch.
    FriendlyMontgomery,
    PseudoMersenne,
    Solinas,
    Extension,
    Binary,
    /// The field of an Edwards curve, or of its Montgomery form.
    Edwards,
    /// A hash of another crate. Its records are those of `sha2`.
    Hash,
    /// A hash of this crate's own.
    OwnHash,
    /// SHAKE256. Its records are those of the `shake` crate.
    Sponge,
}

/// A work, what it computes in, the bytes of an element or of the hash's state, and its depth in each class of builds, or 0.
pub type Record = (Work, Kind, u16, [u16; 9]);
