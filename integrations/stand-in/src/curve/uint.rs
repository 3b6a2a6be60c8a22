//! The curve's integer type on the Cortex-M0, the M23, RISC-V and Xtensa.
//!
//! RustCrypto's generic `SecretKey` checks its range by that type's comparison, which a curve can replace in no other way.

use super::{Nist, Number, Scalar, Size};
use crate::compare::{equal, less};
use core::ops::{BitAnd, BitOr, BitXor, Div, Not, Rem, Shl, Shr, ShrAssign};
use elliptic_curve::bigint::{
    AddMod, ArrayEncoding, ByteArray, CheckedAdd, CheckedMul, CheckedSub, Encoding, Integer, Limb, NegMod, NonZero,
    Random, RandomMod, SubMod, Zero,
};
use elliptic_curve::rand_core::CryptoRngCore;
use elliptic_curve::subtle::{
    Choice, ConditionallySelectable, ConstantTimeEq, ConstantTimeGreater, ConstantTimeLess, CtOption,
};

/// A number whose comparisons, and whose sums modulo n, have no branch on the Cortex-M0, the M23, RISC-V and Xtensa.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uint(pub Number);

impl ConstantTimeEq for Uint {
    fn ct_eq(&self, other: &Self) -> Choice {
        equal(&self.0, &other.0)
    }
}

impl ConstantTimeGreater for Uint {
    fn ct_gt(&self, other: &Self) -> Choice {
        less(&other.0, &self.0)
    }
}

impl ConstantTimeLess for Uint {
    fn ct_lt(&self, other: &Self) -> Choice {
        less(&self.0, &other.0)
    }
}

impl RandomMod for Uint {
    fn random_mod(rng: &mut impl CryptoRngCore, modulus: &NonZero<Self>) -> Self {
        loop {
            let candidate = Self(Number::random(rng).shr_vartime(Number::BITS - modulus.0.bits_vartime()));
            if candidate.ct_lt(modulus).into() {
                return candidate;
            }
        }
    }
}

/// Implements a sum modulo p, which is that of scalars if p is n.
macro_rules! modular {
    ($($trait:ident $method:ident($($b:ident)?) $operator:ident::$operation:ident),*) => {$(
        impl $trait for Uint {
            type Output = Self;

            fn $method(&self, $($b: &Self,)? p: &Self) -> Self {
                if p.0 == super::scalar::ORDER {
                    Self(core::ops::$operator::$operation(Scalar(self.0) $(, Scalar($b.0))?).0)
                } else {
                    Self(self.0.$method($(&$b.0,)? &p.0))
                }
            }
        }
    )*};
}
modular!(AddMod add_mod(b) Add::add, SubMod sub_mod(b) Sub::sub, NegMod neg_mod() Neg::neg);

// The rest is `crypto-bigint`'s.

/// Implements a trait of one method, from an expression on `self`.
macro_rules! forward {
    ($($trait:ty: $method:ident($($argument:tt)*) -> $result:ty $(where Output = $output:ty)? $body:block)*) => {$(
        impl $trait for Uint {
            $(type Output = $output;)?

            fn $method($($argument)*) -> $result $body
        }
    )*};
}

fn divisor(number: &NonZero<Uint>) -> NonZero<Number> {
    NonZero::<Number>::from_uint(number.0)
}

forward! {
    BitAnd: bitand(self, other: Self) -> Self where Output = Self { Self(self.0 & other.0) }
    BitOr: bitor(self, other: Self) -> Self where Output = Self { Self(self.0 | other.0) }
    BitXor: bitxor(self, other: Self) -> Self where Output = Self { Self(self.0 ^ other.0) }
    Not: not(self) -> Self where Output = Self { Self(!self.0) }
    Shl<usize>: shl(self, count: usize) -> Self where Output = Self { Self(self.0 << count) }
    Shr<usize>: shr(self, count: usize) -> Self where Output = Self { Self(self.0 >> count) }
    ShrAssign<usize>: shr_assign(&mut self, count: usize) -> () { self.0 >>= count }
    Div<NonZero<Self>>: div(self, other: NonZero<Self>) -> Self where Output = Self { Self(self.0 / divisor(&other)) }
    Rem<NonZero<Self>>: rem(self, other: NonZero<Self>) -> Self where Output = Self { Self(self.0 % divisor(&other)) }
    CheckedAdd<&Self>: checked_add(&self, b: &Self) -> CtOption<Self> where Output = Self { self.0.checked_add(&b.0).map(Self) }
    CheckedSub<&Self>: checked_sub(&self, b: &Self) -> CtOption<Self> where Output = Self { self.0.checked_sub(&b.0).map(Self) }
    CheckedMul<&Self>: checked_mul(&self, b: &Self) -> CtOption<Self> where Output = Self { self.0.checked_mul(&b.0).map(Self) }
    AsRef<[Limb]>: as_ref(&self) -> &[Limb] { self.0.as_ref() }
    From<u64>: from(number: u64) -> Self { Self(number.into()) }
    From<Number>: from(number: Number) -> Self { Self(number) }
    Random: random(rng: &mut impl CryptoRngCore) -> Self { Self(Number::random(rng)) }
    ConditionallySelectable: conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Self(Number::conditional_select(&a.0, &b.0, choice))
    }
}

impl From<Uint> for Number {
    fn from(number: Uint) -> Self {
        number.0
    }
}

impl Zero for Uint {
    const ZERO: Self = Self(Number::ZERO);
}

impl Integer for Uint {
    const ONE: Self = Self(Number::ONE);
    const MAX: Self = Self(Number::MAX);
    const BITS: usize = Number::BITS;
    const BYTES: usize = Number::BYTES;
    const LIMBS: usize = Number::LIMBS;

    fn is_odd(&self) -> Choice {
        self.0.is_odd()
    }
}

/// Implements the readers and writers of one kind of bytes.
macro_rules! encoding {
    ($bytes:ty: $($read:ident $write:ident),*) => {$(
        fn $read(bytes: $bytes) -> Self {
            Self(Number::$read(bytes))
        }

        fn $write(&self) -> $bytes {
            self.0.$write()
        }
    )*};
}

impl Encoding for Uint {
    type Repr = [u8; Number::BYTES];
    encoding!([u8; Number::BYTES]: from_be_bytes to_be_bytes, from_le_bytes to_le_bytes);
}

impl ArrayEncoding for Uint {
    type ByteSize = Size;
    encoding!(ByteArray<Self>: from_be_byte_array to_be_byte_array, from_le_byte_array to_le_byte_array);
}

impl elliptic_curve::zeroize::DefaultIsZeroes for Uint {}
impl elliptic_curve::FieldBytesEncoding<Nist> for Uint {}
