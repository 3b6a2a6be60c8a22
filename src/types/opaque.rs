//! The traits of a value that must not show: `Debug` without its contents, and `==` in constant time.

/// Gives each type a `Debug` form that has only its name.
macro_rules! debug_by_name {
    ($([$($generics:tt)*] $name:ident $(<$($argument:tt),*>)?),+) => {$(
        impl<$($generics)*> core::fmt::Debug for $name $(<$($argument),*>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    )+};
}

/// Gives a type `Eq` by its `ConstantTimeEq`.
macro_rules! eq_in_constant_time {
    ([$($generics:tt)*] $type:ty) => {
        impl<$($generics)*> PartialEq for $type {
            fn eq(&self, other: &Self) -> bool {
                subtle::ConstantTimeEq::ct_eq(self, other).into()
            }
        }

        impl<$($generics)*> Eq for $type {}
    };
}

pub(crate) use {debug_by_name, eq_in_constant_time};
