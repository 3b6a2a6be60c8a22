//! Secrets as Memcheck sees them: undefined memory, on which it reports every branch and every address.

use curvesmith::__private::arch::valgrind::{self as client, MEMCHECK, request};

const RUNNING_ON_VALGRIND: usize = 0x1001;
const COUNT_ERRORS: usize = 0x1201;
const GET_VALIDITY_BITS: usize = MEMCHECK + 8;

/// Whether this process runs under Valgrind.
pub fn is_running() -> bool {
    // SAFETY: the request writes nothing.
    unsafe { request(RUNNING_ON_VALGRIND, [0; 3]) > 0 }
}

/// The number of reports that some work causes.
pub fn reports(work: impl FnOnce()) -> usize {
    // SAFETY: the request writes nothing.
    let count = || unsafe { request(COUNT_ERRORS, [0; 3]) };
    let before = count();
    work();
    count() - before
}

/// The same value, as a secret.
pub fn conceal<T>(mut value: T) -> T {
    client::mark(&mut value, true);
    value
}

/// The same value, made public.
///
/// # Panics
///
/// If none of it was secret, because then Memcheck did not follow the secret through the operation.
#[track_caller]
pub fn reveal<T>(mut value: T) -> T {
    let mut undefined = vec![0_u8; size_of::<T>()];
    let addresses = [(&raw mut value).expose_provenance(), undefined.as_mut_ptr().expose_provenance()];
    // SAFETY: the request writes one byte of `undefined` for each byte of `value`.
    unsafe { request(GET_VALIDITY_BITS, [addresses[0], addresses[1], undefined.len()]) };
    assert!(undefined.iter().any(|&bits| bits != 0), "the result does not depend on a secret");
    client::mark(&mut value, false);
    value
}
