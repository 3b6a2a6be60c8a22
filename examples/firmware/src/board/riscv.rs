//! QEMU's `virt` board, whose timer is the CLINT's.

use riscv::interrupt::{self, Interrupt};
use riscv::register::{mcause, mepc};

pub use riscv_rt::entry;

// The low words of two 64-bit registers. No program here runs long enough to reach the high ones.
const TIME: *const u32 = 0x0200_bff8 as _;
const DEADLINE: *mut u32 = 0x0200_4000 as _;

/// Starts the timer anew, to interrupt after this many ticks.
pub fn start_timer(ticks: u32) {
    // SAFETY: the board has these registers, and the handler touches nothing but an atomic flag.
    unsafe {
        DEADLINE.write_volatile(TIME.read_volatile() + ticks);
        interrupt::enable_interrupt(Interrupt::MachineTimer);
        interrupt::enable();
    }
}

/// Stops the timer, and returns the ticks that were left.
pub fn stop_timer() -> u32 {
    interrupt::disable_interrupt(Interrupt::MachineTimer);
    // SAFETY: the board has these registers.
    unsafe { DEADLINE.read_volatile().saturating_sub(TIME.read_volatile()) }
}

/// Runs two instructions per turn.
pub fn spin(turns: u32) {
    // SAFETY: the loop changes its one register.
    unsafe { core::arch::asm!("1: addi {0}, {0}, -1", "bnez {0}, 1b", inout(reg) turns => _, options(nostack)) }
}

/// The stack pointer of the caller.
#[inline(always)]
pub fn stack_pointer() -> u32 {
    let pointer;
    // SAFETY: it only reads a register.
    unsafe { core::arch::asm!("mv {}, sp", out(reg) pointer, options(nomem, nostack)) };
    pointer
}

#[riscv_rt::core_interrupt(Interrupt::MachineTimer)]
fn timer() {
    stop_timer();
    crate::watchdog::expire();
}

#[unsafe(export_name = "ExceptionHandler")]
extern "C" fn exception(_: &riscv_rt::TrapFrame) -> ! {
    panic!("exception {} at {:#010x}", mcause::read().code(), mepc::read())
}
