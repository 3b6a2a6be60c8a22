//! A subcommand's options and operands. Its line of usage is also its grammar.

use crate::failure::{Outcome, Status};
use jiff::Timestamp;
use lexopt::{Arg, Parser};
use openpgp::Label;
use std::ffi::{OsStr, OsString};

pub struct Arguments {
    options: Vec<(String, OsString)>,
    pub operands: Vec<OsString>,
    /// The time at which the program began, in seconds since 1970.
    pub now: u32,
}

impl Arguments {
    /// Takes the options that `usage` has as `[--flag]` or `[--option=VALUE]`, and an operand for each bare word.
    /// The draft's `--debug` may stand anywhere, and adds nothing here.
    pub fn parse(mut parser: Parser, usage: &str) -> Outcome<Self> {
        let (mut options, mut operands) = (Vec::new(), Vec::new());
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Long("debug") => {}
                Arg::Long(name) if usage.contains(&format!("[--{name}]")) => options.push((name.into(), "".into())),
                Arg::Long(name) if usage.contains(&format!("[--{name}=")) => {
                    options.push((name.into(), parser.value()?))
                }
                Arg::Value(operand) if usage.split_whitespace().any(|word| !word.starts_with("[--")) => {
                    operands.push(operand)
                }
                _ => return Err(argument.unexpected().into()),
            }
        }
        match usage.split_whitespace().filter(|word| !word.starts_with('[')).nth(operands.len()) {
            Some(missing) => Err(Status::MissingArgument.because(format!("missing {}", missing.trim_end_matches('.')))),
            None => Ok(Self { options, operands, now: clock() }),
        }
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &OsStr> {
        self.options.iter().filter(move |(option, _)| option == name).map(|(_, value)| value.as_os_str())
    }

    pub fn value(&self, name: &str) -> Option<&OsStr> {
        self.values(name).last()
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// The label of the output, if that is to have armour.
    pub fn label(&self, label: Label) -> Option<Label> {
        (!self.has("no-armor")).then_some(label)
    }

    /// A time of ISO 8601 with its zone, `now`, or `-` or nothing for `unbounded`.
    pub fn date(&self, name: &str, unbounded: u32) -> Outcome<u32> {
        match self.value(name).map(OsStr::to_string_lossy).as_deref() {
            None | Some("-") => Ok(unbounded),
            Some("now") => Ok(self.now),
            Some(date) => date.parse().map(seconds).map_err(|_| {
                Status::UnsupportedOption
                    .because(format!("--{name} takes a time with its zone, such as 2030-01-31T12:00:00Z"))
            }),
        }
    }
}

pub fn clock() -> u32 {
    seconds(Timestamp::now())
}

fn seconds(time: Timestamp) -> u32 {
    time.as_second().clamp(0, u32::MAX.into()) as u32
}
