//! The Cortex-M boards, whose timer is SysTick.

use cortex_m::peripheral::SYST;
use cortex_m_rt::{ExceptionFrame, exception};

pub use cortex_m::register::msp::read as stack_pointer;
pub use cortex_m_rt::entry;

fn systick() -> SYST {
    // SAFETY: this module alone uses SysTick, and never from two contexts at once.
    unsafe { cortex_m::Peripherals::steal() }.SYST
}

/// Starts the timer anew, to interrupt after this many ticks, which must be below 2^24.
pub fn start_timer(ticks: u32) {
    let mut timer = systick();
    timer.set_clock_source(cortex_m::peripheral::syst::SystClkSource::Core);
    timer.set_reload(ticks);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
    // The count is zero until the next tick loads it.
    while SYST::get_current() == 0 {}
}

/// Stops the timer, and returns the ticks that were left.
pub fn stop_timer() -> u32 {
    let left = SYST::get_current();
    systick().disable_counter();
    left
}

/// Runs two instructions per turn.
pub fn spin(turns: u32) {
    // SAFETY: the loop changes its one register and the flags.
    unsafe { core::arch::asm!("1: subs {0}, #1", "bne 1b", inout(reg) turns => _, options(nostack)) }
}

#[exception]
fn SysTick() {
    crate::watchdog::expire();
}

#[exception]
unsafe fn HardFault(frame: &ExceptionFrame) -> ! {
    panic!("hard fault at {:#010x}", frame.pc())
}
