//! The subcommands that make keys, and that write them again.

use crate::arguments::Arguments;
use crate::failure::{Outcome, Status, refusal};
use crate::files::{self, print};
use crate::random;
use openpgp::{Certificate, Curve, Label, Sink};
use std::io::stdin;

pub fn generate_key(arguments: &Arguments) -> Outcome {
    let curve = match arguments.value("profile").filter(|&name| name != "default") {
        None => Curve::ALL.first(),
        Some(name) => Curve::ALL.iter().find(|curve| curve.name() == name),
    };
    let curve =
        *curve.ok_or(Status::UnsupportedProfile.because("no such profile: see `list-profiles generate-key`"))?;
    let user_ids: Option<Vec<_>> = arguments.operands.iter().map(|id| id.to_str()).collect();
    let user_ids = user_ids.ok_or(Status::ExpectedText.because("a user ID is not UTF-8"))?;
    let password = arguments.value("with-key-password").map(files::new_password).transpose()?;
    let generate = if arguments.has("signing-only") { openpgp::generate_signing_key } else { openpgp::generate_key };
    print(arguments.label(Label::SecretKey), |out| {
        Ok(generate(curve, &user_ids, password.as_deref(), arguments.now, &mut random, out)?)
    })
}

pub fn change_key_password(arguments: &Arguments) -> Outcome {
    let old = files::passwords(arguments.values("old-key-password"))?;
    let old: Vec<_> = old.iter().map(Vec::as_slice).collect();
    let new = arguments.value("new-key-password").map(files::new_password).transpose()?;
    rewrite(arguments, Label::SecretKey, |key, out| key.write_with_password(&old, new.as_deref(), &mut random, out))
}

pub fn revoke_key(arguments: &Arguments) -> Outcome {
    let passwords = files::passwords(arguments.values("with-key-password"))?;
    let passwords: Vec<_> = passwords.iter().map(Vec::as_slice).collect();
    rewrite(arguments, Label::PublicKey, |key, out| {
        if key.is_secret() { key.write_revoked(&passwords, arguments.now, out) } else { Ok(()) }
    })
}

pub fn extract_cert(arguments: &Arguments) -> Outcome {
    rewrite(arguments, Label::PublicKey, |key, out| key.write_public(out))
}

/// Prints what `write` makes of each secret key on standard input, or nothing if one fails.
///
/// A backup also has certificates. The key's own may know of a revocation, so it counts, unless it says nothing new.
/// Other people's stay in a file of secret keys, but are no part of our certificate.
fn rewrite(
    arguments: &Arguments,
    label: Label,
    write: impl Fn(&Certificate, &mut dyn Sink) -> openpgp::Result,
) -> Outcome {
    let packets = files::dearmor(&files::read_whole(stdin())?)?;
    let keyring = files::secret_keys(&packets)?;
    let ours: Vec<_> = keyring.certificates().filter(Certificate::is_secret).map(|key| key.fingerprint()).collect();
    let mut written = Vec::new();
    for key in keyring.certificates().filter(|key| label == Label::SecretKey || ours.contains(&key.fingerprint())) {
        let mut bytes = Vec::new();
        write(&key, &mut files::appender(&mut bytes)).map_err(|error| refusal(&key, Status::BadData, error))?;
        if !written.contains(&bytes) {
            written.push(bytes);
        }
    }
    print(arguments.label(label), |out| Ok(out.write(&written.concat())?))
}
