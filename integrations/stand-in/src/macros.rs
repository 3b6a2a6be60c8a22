//! The forms by value and by reference in which RustCrypto offers each operator and conversion.

/// Implements an operator and its assignment, from a body that takes two references.
macro_rules! operator {
    ($left:ty, $right:ty, $op:ident $method:ident, $assign:ident $assign_method:ident,
        |$a:ident, $b:ident| $body:expr) => {
        impl core::ops::$op<&$right> for &$left {
            type Output = $left;

            fn $method(self, $b: &$right) -> $left {
                let $a = self;
                $body
            }
        }

        operator!(@owned $left, $right, $right, $op $method, $assign $assign_method);
        operator!(@owned $left, &$right, $right, $op $method, $assign $assign_method);
    };
    (@owned $left:ty, $right:ty, $target:ty, $op:ident $method:ident, $assign:ident $assign_method:ident) => {
        impl core::ops::$op<$right> for $left {
            type Output = $left;

            fn $method(self, other: $right) -> $left {
                <&$left as core::ops::$op<&$target>>::$method(&self, &other)
            }
        }

        impl core::ops::$assign<$right> for $left {
            fn $assign_method(&mut self, other: $right) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    };
}

/// Implements `From` for a value and for a reference, from a body that takes the reference.
macro_rules! conversion {
    ($from:ty => $to:ty, |$a:ident| $body:expr) => {
        impl From<&$from> for $to {
            fn from($a: &$from) -> Self {
                $body
            }
        }

        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                Self::from(&value)
            }
        }
    };
}

/// Implements `TryFrom` likewise, from a body that gives a `Result`.
macro_rules! checked_conversion {
    ($from:ty => $to:ty, |$a:ident| $body:expr) => {
        impl TryFrom<&$from> for $to {
            type Error = elliptic_curve::Error;

            fn try_from($a: &$from) -> elliptic_curve::Result<Self> {
                $body
            }
        }

        impl TryFrom<$from> for $to {
            type Error = elliptic_curve::Error;

            fn try_from(value: $from) -> elliptic_curve::Result<Self> {
                Self::try_from(&value)
            }
        }
    };
}

/// Implements `Sum` or `Product` over values and over references.
macro_rules! fold {
    ($type:ty, $trait:ident $method:ident, $start:expr, $op:tt) => {
        impl core::iter::$trait for $type {
            fn $method<I: Iterator<Item = Self>>(terms: I) -> Self {
                terms.fold($start, |total, term| total $op term)
            }
        }

        impl<'a> core::iter::$trait<&'a $type> for $type {
            fn $method<I: Iterator<Item = &'a Self>>(terms: I) -> Self {
                terms.copied().$method()
            }
        }
    };
}

/// Implements negation, `Eq` from `ConstantTimeEq`, and wiping by `Default`.
macro_rules! element {
    ($type:ty, |$a:ident| $negative:expr) => {
        impl core::ops::Neg for &$type {
            type Output = $type;

            fn neg(self) -> $type {
                let $a = self;
                $negative
            }
        }

        impl core::ops::Neg for $type {
            type Output = $type;

            fn neg(self) -> $type {
                -&self
            }
        }

        impl PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                self.ct_eq(other).into()
            }
        }

        impl Eq for $type {}

        impl elliptic_curve::zeroize::DefaultIsZeroes for $type {}
    };
}

pub(crate) use {checked_conversion, conversion, element, fold, operator};
