//! Prints each paper's figures beside ours: `cargo run --release --all-features --example papers`.
//!
//! Counts come from running the library's code over a counting field, and times are ratios within this one run.
//! `emulate.py`, beside this file, gives cycles on microcontrollers.
//!
//! With the arguments `compile "x' = (x + y)^2"` it prints the body of a `formula!` instead. `compile-for-cache` orders
//! that for a cache, and not for the fewest temporaries.

mod barbosa;
mod compiler;
mod counting;
mod formulas;
mod groszschaedl;
mod halving;
mod lopez;
mod methods;
mod palm;
mod report;
mod search;
mod smart;
mod timing;

use compiler::{Goal, compile};
use curvesmith::__private::arch::{Kernels, Native, WORD_BITS};
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> =
        std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    let body = match &arguments[..] {
        [] => {
            report();
            return ExitCode::SUCCESS;
        }
        [command, source] if command == "compile" => compile(source, Goal::Temporaries),
        [command, source] if command == "compile-for-cache" => compile(source, Goal::Cache),
        _ => Err("usage: papers [compile FORMULA | compile-for-cache FORMULA]".into()),
    };
    match &body {
        Ok(body) => print!("{body}"),
        Err(error) => eprintln!("{error}"),
    }
    ExitCode::from(u8::from(body.is_err()))
}

fn report() {
    println!("Back end: {}, with {WORD_BITS}-bit words.", Native::NAME);
    if cfg!(debug_assertions) {
        println!("This is a debug build: the counts are right, but the times are slow and mean little. Use --release.");
    }
    report::notes(&[
        "Counts are of products (M), squares (S) and inversions (I). A whole multiplication goes from x and y to x and y.",
        "Times are ratios within this run, each from the least of many short batches. They move by 10% or more between runs.",
        "Priced is our counts at the paper's own times for M, S and I. It leaves out sums and recoding.",
    ]);
    groszschaedl::report();
    smart::report();
    lopez::report();
    palm::report();
    halving::report();
    barbosa::report();
}
