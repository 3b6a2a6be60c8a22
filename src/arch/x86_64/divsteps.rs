//! Division steps by conditional moves, which make a shorter chain of dependencies than the twin's masks.

use crate::arch::portable::divsteps::{Row, in_halves};
use crate::arch::{SignedWord, Transition, Word};
use core::arch::asm;

/// See [`crate::arch::portable::divsteps::run`].
#[inline(never)]
pub fn run(zeta: &mut SignedWord, f: Word, g: Word) -> Transition {
    in_halves(zeta, f, g, |zeta, f: &mut Row, g: &mut Row| {
        // SAFETY: baseline instructions on the declared registers alone. The one branch counts the steps.
        unsafe {
            asm!(
                "2:",
                // What an odd g gains: f, or −f if δ > 0.
                "mov {gain}, {f}",
                "mov {gains}, {uv}",
                "neg {gain}",
                "neg {gains}",
                "mov {positive}, {zeta}",
                "shr {positive}, 63",
                "cmovz {gain}, {f}",
                "cmovz {gains}, {uv}",
                "add {gain}, {g}",
                "add {gains}, {qr}",
                // If g is odd and δ > 0, then g becomes f, and ζ becomes its complement.
                "mov {flipped}, {zeta}",
                "not {flipped}",
                "test {positive}, {g}",
                "cmovnz {f}, {g}",
                "cmovnz {uv}, {qr}",
                "cmovnz {zeta}, {flipped}",
                "test {g:l}, 1",
                "cmovnz {g}, {gain}",
                "cmovnz {qr}, {gains}",
                "shr {g}, 1",
                "add {uv}, {uv}",
                "dec {zeta}",
                "dec {count:e}",
                "jnz 2b",
                zeta = inout(reg) *zeta,
                f = inout(reg) f.number,
                uv = inout(reg) f.coefficients,
                g = inout(reg) g.number,
                qr = inout(reg) g.coefficients,
                count = inout(reg) Transition::STEPS / 2 => _,
                gain = out(reg) _,
                gains = out(reg) _,
                positive = out(reg) _,
                flipped = out(reg) _,
                options(pure, nomem, nostack),
            );
        }
    })
}
