//! What the command-line examples share: reading small files, and reporting a failure.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::ExitCode;

/// Names the file that a failure is about.
pub fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

/// Reads a key or a signature. One byte over 64 KiB is enough for the crate to refuse it, however long the file is.
pub fn read_small(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(64 * 1024 + 1).read_to_end(&mut bytes)).map_err(about(path))?;
    Ok(bytes)
}

/// Writes the result to standard output, or the failure to standard error.
pub fn finish(program: &str, outcome: Result<Vec<u8>, String>) -> ExitCode {
    let mut out = io::stdout().lock();
    let print =
        |bytes: Vec<u8>| out.write_all(&bytes).and_then(|()| out.flush()).map_err(about("standard output".as_ref()));
    match outcome.and_then(print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("{program}: {message}");
            ExitCode::FAILURE
        }
    }
}
