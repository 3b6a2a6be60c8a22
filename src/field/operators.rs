//! Operators by value and by reference, and the traits that all field types share, from their in-place operations.

/// Implements an operator on values and references, and its assigning form, from one in-place statement.
macro_rules! operator {
    ([$($generics:tt)*] $left:ty, $right:ty, $Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $body:expr) => {
        impl<$($generics)*> core::ops::$Assign<&$right> for $left {
            #[inline]
            fn $assign(&mut self, $b: &$right) {
                let $a = self;
                $body;
            }
        }

        impl<$($generics)*> core::ops::$Assign<$right> for $left {
            #[inline]
            fn $assign(&mut self, other: $right) {
                core::ops::$Assign::$assign(self, &other);
            }
        }

        operator!(@by_value [$($generics)*] $left, $left, $right, $Op $op, $Assign $assign);
        operator!(@by_value [$($generics)*] $left, $left, &$right, $Op $op, $Assign $assign);
        operator!(@by_value [$($generics)*] $left, &$left, $right, $Op $op, $Assign $assign);
        operator!(@by_value [$($generics)*] $left, &$left, &$right, $Op $op, $Assign $assign);
    };
    (@by_value [$($generics:tt)*] $output:ty, $left:ty, $right:ty, $Op:ident $op:ident, $Assign:ident $assign:ident) => {
        impl<$($generics)*> core::ops::$Op<$right> for $left {
            type Output = $output;

            #[inline]
            fn $op(self, other: $right) -> $output {
                let mut result: $output = *core::borrow::Borrow::borrow(&self);
                core::ops::$Assign::$assign(&mut result, other);
                result
            }
        }
    };
}

/// Implements `Sum` or `Product`, over values and over references, from the empty one and an assigning operator.
macro_rules! fold {
    ([$($generics:tt)*] $type:ty, $Trait:ident $method:ident, $empty:expr, $assign:tt) => {
        $crate::field::operators::fold!(@over Self, [$($generics)*] $type, $Trait $method, $empty, $assign);
        $crate::field::operators::fold!(@over &'a Self, ['a, $($generics)*] $type, $Trait $method, $empty, $assign);
    };
    (@over $item:ty, [$($generics:tt)*] $type:ty, $Trait:ident $method:ident, $empty:expr, $assign:tt) => {
        impl<$($generics)*> core::iter::$Trait<$item> for $type {
            fn $method<I: Iterator<Item = $item>>(items: I) -> Self {
                let mut total: Self = $empty;
                items.for_each(|item| total $assign item);
                total
            }
        }
    };
}

/// Implements negation, `Sum`, selection, `Default` and `Eq` for a plain type that has `ConstantTimeEq`.
macro_rules! additive_traits {
    ([$($generics:tt)*] $type:ty, $zero:expr, |$a:ident| $negate:expr) => {
        $crate::field::operators::fold!([$($generics)*] $type, Sum sum, $zero, +=);

        impl<$($generics)*> core::ops::Neg for $type {
            type Output = Self;

            #[inline]
            fn neg(mut self) -> Self {
                let $a = &mut self;
                $negate;
                self
            }
        }

        impl<$($generics)*> core::ops::Neg for &$type {
            type Output = $type;

            #[inline]
            fn neg(self) -> $type {
                -*self
            }
        }

        impl<$($generics)*> subtle::ConditionallySelectable for $type {
            #[inline]
            fn conditional_select(a: &Self, b: &Self, choice: subtle::Choice) -> Self {
                let mut chosen = *a;
                <$crate::arch::Native as $crate::arch::Kernels>::assign_if(choice.into(), &mut chosen, b);
                chosen
            }
        }

        impl<$($generics)*> Default for $type {
            fn default() -> Self {
                $zero
            }
        }

        impl<$($generics)*> PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                subtle::ConstantTimeEq::ct_eq(self, other).into()
            }
        }

        impl<$($generics)*> Eq for $type {}
    };
}

/// Implements the operators of a field and `subtle`'s traits, for a type that is an element or has one as its `member`.
macro_rules! field_operators {
    ([$($generics:tt)*] $type:ty $(, $member:ident)?) => {
        const _: () = {
            use $crate::arch::Op;
            use $crate::field::arithmetic::Arithmetic;
            use $crate::field::operators::{additive_traits, fold, operator};

            operator!([$($generics)*] $type, $type, Add add, AddAssign add_assign,
                |a, b| Arithmetic::op_add(Op::left(&mut (*a)$(.$member)?, &(*b)$(.$member)?)));
            operator!([$($generics)*] $type, $type, Sub sub, SubAssign sub_assign,
                |a, b| Arithmetic::op_sub(Op::left(&mut (*a)$(.$member)?, &(*b)$(.$member)?)));
            operator!([$($generics)*] $type, $type, Mul mul, MulAssign mul_assign,
                |a, b| Arithmetic::op_mul(Op::left(&mut (*a)$(.$member)?, &(*b)$(.$member)?)));
            additive_traits!([$($generics)*] $type, $crate::arch::zeroed(), |a| a$(.$member)?.negate());
            fold!([$($generics)*] $type, Product product, Self::ONE, *=);

            impl<$($generics)*> subtle::ConstantTimeEq for $type {
                fn ct_eq(&self, other: &Self) -> subtle::Choice {
                    $crate::arch::uint::equal(self, other).into()
                }
            }
        };
    };
}

/// Makes a type with `Arithmetic` a public `Field`, given the function that finds the root of a square.
macro_rules! public_field {
    ([$($generics:tt)*] $type:ty, $square_root:path) => {
        $crate::field::operators::field_operators!([$($generics)*] $type);

        const _: () = {
            use subtle::{Choice, CtOption};
            use $crate::arch::{Op, uint, words, words_mut, zeroed};
            use $crate::field::arithmetic::{Arithmetic, Bytes, Integer};

            impl<$($generics)*> $crate::field::sealed::Sealed for $type {
                type __Bytes = Bytes<Self>;
            }

            impl<$($generics)*> $crate::field::Field for $type {
                const ZERO: Self = zeroed();
                const ONE: Self = Arithmetic::ONE;
                const BITS: usize = Self::SPEC.bits;

                fn reduce(bytes: &[u8]) -> Self {
                    if const { Self::SPEC.degree == 1 && Self::SPEC.bits > 8 } {
                        return $crate::field::wide::reduce(bytes.iter());
                    }
                    let (size, bits) = const { (Self::SPEC.size.narrow::<[Integer<Self>; 2]>(), Self::SPEC.size.bits()) };
                    let mut remainder: [Integer<Self>; 2] = zeroed();
                    let remainder = words_mut(&mut remainder);
                    uint::reduce(remainder, bytes, usize::MAX, words(&size), bits);
                    Self::from_integer(remainder).0
                }

                fn from_slice(bytes: &[u8]) -> Result<Self, $crate::Error> {
                    Self::decode(bytes)
                }

                fn to_bytes(&self) -> Bytes<Self> {
                    self.encoded()
                }

                fn is_zero(&self) -> Choice {
                    uint::is_zero(self).into()
                }

                fn is_odd(&self) -> Choice {
                    Choice::from(self.parity() as u8)
                }

                fn square(&self) -> Self {
                    let mut square = *self;
                    Self::op_square(Op::both(&mut square));
                    square
                }

                fn invert(&self) -> CtOption<Self> {
                    let mut inverse = *self;
                    inverse.invert_in_place();
                    CtOption::new(inverse, (!uint::is_zero(self)).into())
                }

                fn sqrt(&self) -> CtOption<Self> {
                    let root = $square_root(self);
                    CtOption::new(root, uint::equal(&(root * root), self).into())
                }

                fn pow(&self, exponent: &[u8]) -> Self {
                    $crate::field::root::power(self, exponent)
                }
            }

            impl<$($generics)*> core::fmt::Debug for $type {
                fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    $crate::bytes::Hex($crate::field::Field::to_bytes(self)).fmt(f)
                }
            }
        };
    };
}

/// Implements in-place operations by the native kernels of the same meaning.
macro_rules! by_kernels {
    ($($operation:ident $kernel:ident),*) => {$(
        #[inline(always)]
        fn $operation<'o>(op: $crate::arch::Op<'o, '_, Self>) -> &'o mut Self {
            <$crate::arch::Native as $crate::arch::Kernels>::$kernel(op)
        }
    )*};
}

pub(crate) use {additive_traits, by_kernels, field_operators, fold, operator, public_field};
