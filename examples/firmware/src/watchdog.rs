//! A watchdog made of the board's timer. Where a real one would reset the chip, it raises a flag.
//!
//! QEMU moves the board's clock on by a fixed time per instruction, so periods are given in instructions. They are
//! right to one tick of the timer, which is 40 to 100 instructions, and to 0.01% for the calibration.

use crate::board;
use core::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

static EXPIRED: AtomicBool = AtomicBool::new(false);

/// The timer's interrupt.
pub(crate) fn expire() {
    EXPIRED.store(true, Relaxed);
}

/// The watchdog was not fed in time.
#[derive(Debug, PartialEq, Eq)]
pub struct Expired;

/// The running watchdog. There is one timer, so only one may run at a time.
pub struct Watchdog {
    period: u32,
    longest: u32,
}

impl Watchdog {
    /// Starts a watchdog that must be fed within this many instructions.
    pub fn start(instructions: u32) -> Self {
        let period = scale(instructions, ticks_per_million(), MILLION);
        EXPIRED.store(false, Relaxed);
        board::start_timer(period);
        Self { period, longest: 0 }
    }

    /// Begins a new period.
    pub fn feed(&mut self) {
        self.end_period();
        board::start_timer(self.period);
    }

    /// Stops the watchdog, and returns the most instructions that it went unfed.
    pub fn stop(mut self) -> Result<u32, Expired> {
        self.end_period();
        if EXPIRED.load(Relaxed) { Err(Expired) } else { Ok(scale(self.longest, MILLION, ticks_per_million())) }
    }

    fn end_period(&mut self) {
        self.longest = self.longest.max(self.period - board::stop_timer());
    }
}

const MILLION: u32 = 1_000_000;

/// The ticks in a million instructions, from timing a loop of known length once.
fn ticks_per_million() -> u32 {
    static TICKS: AtomicU32 = AtomicU32::new(0);
    if TICKS.load(Relaxed) == 0 {
        board::start_timer(MILLION);
        board::spin(MILLION / 2);
        TICKS.store(MILLION - board::stop_timer(), Relaxed);
    }
    TICKS.load(Relaxed)
}

fn scale(value: u32, numerator: u32, denominator: u32) -> u32 {
    (u64::from(value) * u64::from(numerator) / u64::from(denominator)) as u32
}
