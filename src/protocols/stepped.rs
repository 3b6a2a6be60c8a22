//! What every operation in steps has beside its own `step`.

/// Gives a type with a `step` a `Debug` form that shows nothing, and makes it a future.
macro_rules! stepped {
    ($([$($generics:tt)*] $name:ident $(<$($argument:tt),*>)? => $output:ty;)+) => {$(
        crate::types::opaque::debug_by_name!([$($generics)*] $name $(<$($argument),*>)?);

        impl<$($generics)*> Unpin for $name $(<$($argument),*>)? {}

        /// Takes one step each time that it is polled, and lets the executor run other tasks between steps.
        impl<$($generics)*> Future for $name $(<$($argument),*>)? {
            type Output = $output;

            fn poll(self: core::pin::Pin<&mut Self>, context: &mut core::task::Context<'_>) -> core::task::Poll<$output> {
                let outcome = self.get_mut().step();
                if outcome.is_pending() {
                    context.waker().wake_by_ref();
                }
                outcome
            }
        }
    )+};
}
pub(super) use stepped;
