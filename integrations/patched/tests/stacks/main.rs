//! The stacks, with OpenSSL as the other side. All keys are thrown away.

mod boot;
mod tls;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Runs `openssl` in a folder that belongs to one test.
struct OpenSsl(PathBuf);

impl OpenSsl {
    fn new(test: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(test);
        fs::create_dir_all(&folder).unwrap();
        Self(folder)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new("openssl");
        command.current_dir(&self.0).args(arguments.split_whitespace());
        command
    }

    fn output(&self, arguments: &str) -> Vec<u8> {
        let output = self.command(arguments).output().expect("openssl is not installed");
        assert!(output.status.success(), "openssl {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}
