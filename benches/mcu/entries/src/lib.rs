//! How firmware declares the functions that the emulator calls.
#![no_std]

/// Exports functions whose bodies give an `Option<()>`. Each takes up to four pointers, and returns whether it succeeded.
#[macro_export]
macro_rules! entries {
    ($($(#[$attribute:meta])* fn $name:ident($($argument:ident: $type:ty),*) $body:block)*) => {$(
        $(#[$attribute])*
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: $type),*) -> bool {
            fn body($($argument: $type),*) -> Option<()> $body
            body($($argument),*).is_some()
        }
    )*};
}
