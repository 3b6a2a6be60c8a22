//! Measures the instructions and the stack that a call takes.

use crate::board::stack_pointer;
use crate::watchdog::Watchdog;
use core::hint::black_box;

unsafe extern "C" {
    /// The first word after the statics, by the runtime's linker script. With no heap, the stack may grow down to it.
    static mut __sheap: u32;
}

const PAINT: u32 = 0xc5a3_9e17;
/// The most instructions that can be counted. SysTick's 24 bits hold them on every board.
const LIMIT: u32 = 500_000_000;

/// What a call took.
pub struct Cost {
    /// Emulated instructions.
    pub instructions: u32,
    /// Bytes of stack.
    pub stack: usize,
}

/// Paints the free stack, calls `operation`, and looks how much of the paint is left.
#[inline(never)]
pub fn measure<T>(operation: impl FnOnce() -> T) -> (T, Cost) {
    let floor = &raw mut __sheap;
    let depth = (stack_pointer() as usize - floor as usize) / 4;
    for word in 0..depth {
        // SAFETY: nothing lives between the statics and the stack pointer.
        unsafe { floor.add(word).write_volatile(PAINT) };
    }
    let watchdog = Watchdog::start(LIMIT);
    let result = in_own_frame(operation);
    let instructions = watchdog.stop().expect("the operation is too long to count");
    // SAFETY: these are the words that were painted.
    let untouched = (0..depth).take_while(|&word| unsafe { floor.add(word).read_volatile() } == PAINT).count();
    assert!(untouched > 0, "the operation used all of the stack");
    (result, Cost { instructions, stack: 4 * (depth - untouched) })
}

/// Keeps the operation's variables below the painter's frame, and its work between the two readings of the timer.
#[inline(never)]
fn in_own_frame<T>(operation: impl FnOnce() -> T) -> T {
    black_box(black_box(operation)())
}
