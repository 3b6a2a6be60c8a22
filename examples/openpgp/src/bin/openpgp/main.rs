//! The Stateless OpenPGP command line (draft-dkg-openpgp-stateless-cli), on the core in this package.

mod arguments;
mod failure;
mod files;
mod keys;
mod reading;
mod writing;

use arguments::Arguments;
use failure::{Outcome, Status};
use files::{Input, MAX_FILE, print, pump_packets};
use openpgp::{Curve, Label};
use std::io::stdin;
use std::process::ExitCode;

type Run = fn(&Arguments) -> Outcome;

const SUBCOMMANDS: &[(&str, Run, &str)] = &[
    (
        "generate-key",
        keys::generate_key,
        "[--no-armor] [--profile=CURVE] [--with-key-password=FILE] [--signing-only] [USERID...]",
    ),
    (
        "change-key-password",
        keys::change_key_password,
        "[--no-armor] [--old-key-password=FILE] [--new-key-password=FILE]",
    ),
    ("revoke-key", keys::revoke_key, "[--no-armor] [--with-key-password=FILE]"),
    ("extract-cert", keys::extract_cert, "[--no-armor]"),
    ("sign", writing::sign, "[--no-armor] [--as=binary|text] [--with-key-password=FILE] [--micalg-out=FILE] KEYS..."),
    ("verify", reading::verify, "[--not-before=DATE] [--not-after=DATE] SIGNATURES CERTS..."),
    (
        "inline-sign",
        writing::inline_sign,
        "[--no-armor] [--as=binary|text|clearsigned] [--with-key-password=FILE] KEYS...",
    ),
    (
        "inline-verify",
        reading::inline_verify,
        "[--not-before=DATE] [--not-after=DATE] [--verifications-out=FILE] CERTS...",
    ),
    ("inline-detach", reading::inline_detach, "[--no-armor] [--signatures-out=FILE]"),
    (
        "encrypt",
        writing::encrypt,
        "[--no-armor] [--as=binary|text] [--profile=rfc4880] [--sign-with=KEYS] [--with-key-password=FILE] CERTS...",
    ),
    (
        "decrypt",
        reading::decrypt,
        "[--with-key-password=FILE] [--verify-with=CERTS] [--verifications-out=FILE] \
         [--verify-not-before=DATE] [--verify-not-after=DATE] KEYS...",
    ),
    ("armor", armor, ""),
    ("dearmor", dearmor, ""),
    ("list-profiles", list_profiles, "SUBCOMMAND"),
    ("version", version, "[--backend] [--extended] [--sop-spec]"),
];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("openpgp: {}", failure.message);
            ExitCode::from(failure.status as u8)
        }
    }
}

fn run() -> Outcome {
    let words: Vec<_> = std::env::args_os().skip(1).skip_while(|word| word == "--debug").collect();
    let Some((name, rest)) = words.split_first() else {
        return Err(Status::MissingArgument.because(format!("a subcommand is missing\n{}", usage().trim_end())));
    };
    if name == "help" || words.iter().take_while(|&word| word != "--").any(|word| word == "--help" || word == "-h") {
        return print_text(&usage());
    }
    let Some((_, run, usage)) = SUBCOMMANDS.iter().find(|(known, ..)| name == known) else {
        return Err(Status::UnsupportedSubcommand.because(format!("no subcommand {name:?}: see `openpgp --help`")));
    };
    run(&Arguments::parse(lexopt::Parser::from_args(rest), usage)?)
}

fn usage() -> String {
    let lines: String = SUBCOMMANDS.iter().map(|(name, _, usage)| format!("  openpgp {name} {usage}\n")).collect();
    format!("Data comes on standard input, and results go to standard output.\n\n{lines}")
}

fn armor(_: &Arguments) -> Outcome {
    let (input, mut start) = (&mut Input::new(stdin()), Vec::new());
    pump_packets(input, &mut |piece: &[u8]| {
        start.extend(piece.iter().take(MAX_FILE - start.len()));
        Ok(())
    })?;
    print(Some(Label::of(&start)?), |out| pump_packets(input, out))
}

fn dearmor(_: &Arguments) -> Outcome {
    print(None, |out| pump_packets(&mut Input::new(stdin()), out))
}

fn list_profiles(arguments: &Arguments) -> Outcome {
    let line = |curve: &Curve| format!("{}: version 4 keys, on a group of {} bits\n", curve.name(), curve.bits());
    print_text(&match arguments.operands[0].to_str() {
        Some("generate-key") => Curve::ALL.iter().map(line).collect(),
        Some("encrypt") => format!("{}: encrypted data of version 1, with AES\n", writing::PROFILE),
        _ => return Err(Status::UnsupportedProfile.because("only generate-key and encrypt have profiles")),
    })
}

fn version(arguments: &Arguments) -> Outcome {
    const PROGRAM: &str = concat!("openpgp ", env!("CARGO_PKG_VERSION"), "\n");
    // The tilde says that some of it is missing: passwords on messages, and session keys.
    const DRAFT: &str = "~draft-dkg-openpgp-stateless-cli-10\n";
    // The backend is the core, which has the program's name and version.
    match ["backend", "extended", "sop-spec"].map(|name| arguments.has(name)) {
        [_, false, false] => print_text(PROGRAM),
        [false, true, false] => print_text(&[PROGRAM, "elliptic curves by curvesmith\n", DRAFT].concat()),
        [false, false, true] => print_text(DRAFT),
        _ => Err(Status::IncompatibleOptions.because("version takes one option at most")),
    }
}

fn print_text(text: &str) -> Outcome {
    print(None, |out| Ok(out.write(text.as_bytes())?))
}

fn random(bytes: &mut [u8]) -> bool {
    getrandom::fill(bytes).is_ok()
}
