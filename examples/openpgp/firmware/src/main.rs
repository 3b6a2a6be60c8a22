//! Verifies a signature from `gpg -b`, and decrypts messages from `gpg -se`, on an emulated microcontroller.
//!
//! A wrong result is a panic, which ends QEMU with a failure.
#![no_std]
#![no_main]

mod tasks;

use curvesmith_firmware::meter::{Cost, measure};
use openpgp::{Error, Result, Sink};
use semihosting::{println, process};

const DESKTOP: &[u8] = include_bytes!("../data/desktop.cert");
const PAGER: &[u8] = include_bytes!("../data/pager.key");
const TEXT: &[u8] = include_bytes!("../data/text");
const SIGNATURE: &[u8] = include_bytes!("../data/text.sig");
const MESSAGE: [u8; include_bytes!("../data/text.gpg").len()] = *include_bytes!("../data/text.gpg");
const OCB_MESSAGE: &[u8] = include_bytes!("../data/text-ocb.gpg");

#[curvesmith_firmware::entry]
fn main() -> ! {
    let (outcome, cost) = measure(|| tasks::verify(DESKTOP, SIGNATURE, TEXT));
    assert_eq!(outcome, Ok(()));
    report("verify", &cost);
    assert_eq!(tasks::verify(DESKTOP, SIGNATURE, &TEXT[1..]), Err(Error::BadSignature));

    read("decrypt", |out| tasks::decrypt(PAGER, DESKTOP, &MESSAGE, out));
    read("decrypt OCB", |out| tasks::decrypt(PAGER, DESKTOP, OCB_MESSAGE, out));
    #[cfg(feature = "compression")]
    {
        let window = &mut openpgp::Window::default();
        println!("window: {} bytes", size_of_val(window));
        read("inflate", |out| tasks::inflate(DESKTOP, include_bytes!("../data/text-zip.gpg"), window, out));
    }
    refuse_a_changed_message();

    println!("All results are right. Instructions are emulated, and are not cycles.");
    process::exit(0)
}

/// Measures a task that must give the text.
fn read(name: &str, task: impl FnOnce(&mut dyn Sink) -> Result) {
    let mut expected = TEXT;
    let compare = &mut |piece: &[u8]| expected.strip_prefix(piece).map(|rest| expected = rest).ok_or(Error::Output);
    let (outcome, cost) = measure(|| task(compare));
    assert_eq!((outcome, expected.len()), (Ok(()), 0));
    report(name, &cost);
}

#[inline(never)]
fn refuse_a_changed_message() {
    let mut changed = MESSAGE;
    changed[MESSAGE.len() - 200] ^= 1;
    assert_eq!(tasks::decrypt(PAGER, DESKTOP, &changed, &mut |_: &[u8]| Ok(())), Err(Error::Changed));
}

fn report(task: &str, cost: &Cost) {
    println!("{task}: {} instructions, {} bytes of stack", cost.instructions, cost.stack);
}
