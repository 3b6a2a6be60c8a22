//! Which optional instructions this processor has: asked of CPUID once, and kept in one byte.

use core::arch::x86_64::{__cpuid, __cpuid_count};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// The optional instructions that the kernels use. Without them, the portable twins run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    /// MULX, ADCX and ADOX, for products in prime fields.
    pub adx: bool,
    /// PCLMULQDQ, for products in binary fields.
    pub clmul: bool,
}

const ADX: u8 = 1;
const CLMUL: u8 = 2;
const KNOWN: u8 = 4;

/// Zero until it is `KNOWN`. It guards no other memory, so relaxed accesses suffice.
static CACHE: AtomicU8 = AtomicU8::new(0);

impl Features {
    /// Those that the kernels use from now on.
    pub fn current() -> Self {
        if CACHE.load(Relaxed) == 0 {
            // This fails if another thread has stored a set meanwhile, which then stands.
            let _ = CACHE.compare_exchange(0, Self::detect().bits(), Relaxed, Relaxed);
        }
        Self::cached()
    }

    /// Those that CPUID reports.
    pub fn detect() -> Self {
        const BMI2_AND_ADX: u32 = 1 << 8 | 1 << 19;
        const PCLMULQDQ: u32 = 1 << 1;
        Self {
            adx: __cpuid(0).eax >= 7 && __cpuid_count(7, 0).ebx & BMI2_AND_ADX == BMI2_AND_ADX,
            clmul: __cpuid(1).ecx & PCLMULQDQ != 0,
        }
    }

    /// Makes every thread use this set, so that a test can take each path. A feature that is on at compile time stays
    /// on, as [`Features::current`] shows.
    ///
    /// # Safety
    ///
    /// The processor runs the instructions of each feature in the set, whatever CPUID says.
    pub unsafe fn force(self) {
        CACHE.store(self.bits(), Relaxed);
    }

    /// Those known so far, at the cost of one load. Until [`Features::current`] has run, that may be too few.
    #[inline(always)]
    pub(super) fn cached() -> Self {
        let bits = CACHE.load(Relaxed);
        Self {
            adx: cfg!(all(target_feature = "bmi2", target_feature = "adx")) || bits & ADX != 0,
            clmul: cfg!(target_feature = "pclmulqdq") || bits & CLMUL != 0,
        }
    }

    fn bits(self) -> u8 {
        KNOWN | if self.adx { ADX } else { 0 } | if self.clmul { CLMUL } else { 0 }
    }
}
