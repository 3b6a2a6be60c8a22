//! The Stateless OpenPGP command line (draft-dkg-openpgp-stateless-cli), on the core in this package.

mod arguments;
mod failure;
mod files;
mod reading;
mod writing;

use arguments::Arguments;
use failure::{Outcome, Status};
use openpgp::Curve;
use std::io::stdin;
use std::process::ExitCode;

type Run = fn(&Arguments) -> Outcome;

const SUBCOMMANDS: &[(&str, Run, &str)] = &[
    ("generate-key", writing::generate_key, "[--no-armor] [--profile=CURVE] [--with-key-password=FILE] USERID..."),
    ("extract-cert", writing::extract_cert, "[--no-armor]"),
    ("sign", writing::sign, "[--no-armor] [--as=binary|text] [--with-key-password=FILE] KEYS..."),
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
    (
        "encrypt",
        writing::encrypt,
        "[--no-armor] [--as=binary|text] [--sign-with=KEYS] [--with-key-password=FILE] CERTS...",
    ),
    (
        "decrypt",
        reading::decrypt,
        "[--with-key-password=FILE] [--verify-with=CERTS] [--verifications-out=FILE] \
         [--verify-not-before=DATE] [--verify-not-after=DATE] KEYS...",
    ),
    ("dearmor", dearmor, ""),
    ("list-profiles", list_profiles, "SUBCOMMAND"),
    ("version", version, ""),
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
    let words: Vec<_> = std::env::args_os().skip(1).collect();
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

fn dearmor(_: &Arguments) -> Outcome {
    files::print(None, |out| files::pump_packets(&mut files::Input::new(stdin()), out))
}

fn list_profiles(arguments: &Arguments) -> Outcome {
    if arguments.operands != ["generate-key"] {
        return Err(Status::UnsupportedProfile.because("only generate-key has profiles"));
    }
    let line = |curve: &Curve| format!("{}: version 4 keys, on a group of {} bits\n", curve.name(), curve.bits());
    print_text(&Curve::ALL.iter().map(line).collect::<String>())
}

fn version(_: &Arguments) -> Outcome {
    print_text(concat!("openpgp ", env!("CARGO_PKG_VERSION"), "\n"))
}

fn print_text(text: &str) -> Outcome {
    files::print(None, |out| Ok(out.write(text.as_bytes())?))
}
