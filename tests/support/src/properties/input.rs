//! Turns arbitrary bytes, from a seed or from the fuzzer, into operands that sit on carries and boundaries.

use crate::model::{BigUint, Field, number, power_of_two};
use chacha20::ChaCha8Rng;
use curvesmith::rand_core::{Rng, SeedableRng};
use std::panic::catch_unwind;

/// A check, and the name of what it checks.
pub type Case = (&'static str, fn(&mut Input));

/// Lists a generic check on each of some types.
macro_rules! cases {
    ($($check:ident: $($type:ty),+;)+) => {
        /// What this module checks.
        pub const CASES: &[$crate::properties::input::Case] = &[$($((stringify!($check $type), $check::<$type>)),+),+];
    };
}
pub(crate) use cases;

/// Runs the case that the first byte picks, on the other bytes.
pub fn run(cases: &[Case], bytes: &[u8]) {
    let input = &mut Input(bytes);
    input.pick(cases).1(input);
}

/// Runs each case whose name has this prefix on so many seeded inputs.
pub fn hold(cases: &[Case], prefix: &str, inputs: u64) {
    let setting = |name, default| std::env::var(name).map_or(default, |number| number.parse().expect(name));
    let chosen: Vec<_> = cases.iter().enumerate().filter(|(_, (name, _))| name.starts_with(prefix)).collect();
    assert!(!chosen.is_empty());
    for (index, (name, _)) in chosen {
        let mut random = ChaCha8Rng::seed_from_u64(setting("TEST_SEED", 0) << 8 | index as u64);
        for _ in 0..setting("TEST_CASES", inputs) {
            let mut bytes = [index as u8; 513];
            random.fill_bytes(&mut bytes[1..]);
            assert!(catch_unwind(|| run(cases, &bytes)).is_ok(), "{name} fails on {}", hex::encode(bytes));
        }
    }
}

/// The bytes that are still unread. Zeros follow them for ever.
pub struct Input<'a>(pub &'a [u8]);

impl Input<'_> {
    /// A byte.
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    /// So many bytes.
    pub fn bytes(&mut self, count: usize) -> Vec<u8> {
        (0..count).map(|_| self.byte()).collect()
    }

    /// All that is left.
    pub fn rest(&mut self) -> &[u8] {
        std::mem::take(&mut self.0)
    }

    /// Yes or no.
    pub fn flag(&mut self) -> bool {
        self.byte() % 2 == 1
    }

    /// A number below a bound of at most 2^16.
    pub fn below(&mut self, bound: usize) -> usize {
        let high = if bound > 256 { self.byte() } else { 0 };
        usize::from(u16::from_be_bytes([high, self.byte()])) % bound
    }

    /// One of the choices.
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    /// A number of at most `bits` bits, whose 32-bit limbs are mostly extreme, or next to those of `model`.
    pub fn limbs(&mut self, bits: u64, model: &BigUint) -> BigUint {
        let limbs = (0..bits.div_ceil(32) as usize).map(|i| {
            let own = model.iter_u32_digits().nth(i).unwrap_or(0);
            match self.below(16) {
                0..=2 => 0,
                3..=6 => u32::MAX,
                7 => 1 << self.below(32),
                8 => !(1 << self.below(32)),
                9 => self.pick(&[1, !1, 1 << 31, u32::MAX >> 1, 0xffff, 0xffff_0000, 0x5555_5555, 0xaaaa_aaaa]),
                10 | 11 => own,
                12 => own.wrapping_add_signed(self.pick(&[1, -1])),
                _ => u32::from_be_bytes([(); 4].map(|()| self.byte())),
            }
        });
        BigUint::new(limbs.collect()) % power_of_two(bits)
    }

    /// A number below the modulus: arbitrary, small, a run of ones, of extreme limbs or near a simple fraction of the
    /// modulus, or the negative of one of those.
    pub fn residue(&mut self, modulus: &BigUint) -> BigUint {
        let (bits, shape) = ((modulus - 1u8).bits(), self.byte());
        let value = match shape / 2 % 8 {
            0 => self.below(4).into(),
            1 => self.below(1 << 10).into(),
            2 => {
                let ends = [(); 2].map(|()| self.below(bits as usize + 1) as u64);
                power_of_two(ends[0].max(ends[1])) - power_of_two(ends[0].min(ends[1])) + self.below(3)
            }
            3 => (modulus * self.below(8)) / (1 + self.below(8)) + self.below(4),
            4..=6 => self.limbs(bits, modulus),
            _ => number(self.bytes(bits.div_ceil(8) as usize)),
        } % modulus;
        if shape % 2 == 1 { (modulus - value) % modulus } else { value }
    }

    /// An element of a field. In odd characteristic, the extreme limbs may instead be those of its Montgomery form.
    pub fn element(&mut self, field: &Field) -> BigUint {
        if field.is_binary() {
            return self.residue(&field.size);
        }
        let radix = self.pick(&[0, 32, 64]);
        let radix = power_of_two(field.p.bits().checked_next_multiple_of(radix).unwrap_or(0));
        let scale = radix.modinv(&field.p).expect("p is odd");
        let coefficients: Vec<_> = (0..field.degree).map(|_| self.residue(&field.p) * &scale).collect();
        field.element(coefficients.into_iter())
    }
}
