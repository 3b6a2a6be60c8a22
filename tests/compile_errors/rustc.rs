//! Runs rustc on a few lines of a user's crate, against the library that Cargo has built for this test.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

/// Builds with other features lie beside this test too. The last that was made before it is of the same sources.
fn library() -> PathBuf {
    let test = env::current_exe().unwrap();
    let age = |path: &Path| fs::metadata(path).unwrap().modified().unwrap();
    let files = fs::read_dir(test.parent().unwrap()).unwrap().map(|entry| entry.unwrap().path());
    files
        .filter(|path| path.extension().is_some_and(|extension| extension == "rlib"))
        .filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("libcurvesmith-"))
        .filter(|path| age(path) <= age(&test))
        .max_by_key(|path| age(path))
        .expect("the library lies beside the test")
}

/// The diagnostics, one to a line and without quoted source. Code is generated, because only that evaluates generic constants.
fn diagnostics(source: &str) -> String {
    static CASES: AtomicUsize = AtomicUsize::new(0);
    let library = library();
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["-", "--edition=2024", "--crate-type=lib", "--emit=obj", "--error-format=short"])
        .arg(format!("--crate-name=case{}", CASES.fetch_add(1, Ordering::Relaxed)))
        .arg(concat!("--out-dir=", env!("CARGO_TARGET_TMPDIR")))
        .arg(format!("--extern=curvesmith={}", library.display()))
        .arg(format!("-Ldependency={}", library.parent().unwrap().display()))
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("rustc runs");
    rustc.stdin.take().unwrap().write_all(source.as_bytes()).unwrap();
    String::from_utf8(rustc.wait_with_output().unwrap().stderr).unwrap()
}

/// Checks that the source compiles, and without a warning.
#[track_caller]
pub fn accepts(source: &str) {
    assert_eq!(diagnostics(source), "", "{source}");
}

/// Checks that the first error, which is the one that a user reads, has this message.
#[track_caller]
pub fn refuses(source: &str, message: &str) {
    let diagnostics = diagnostics(source);
    let first = diagnostics.lines().find(|line| line.contains(": error")).unwrap_or_default();
    assert!(first.contains(message), "{source}\nshould fail with: {message}\nbut rustc says:\n{diagnostics}");
}

/// Checks that a source which compiles is refused once `slip` stands for `right`.
#[track_caller]
pub fn refuses_slip(source: &str, right: &str, slip: &str, message: &str) {
    assert_eq!(source.matches(right).count(), 1, "{right} in {source}");
    refuses(&source.replace(right, slip), message);
}
