//! Client requests to Valgrind on x86-64, for the check in `tests/valgrind`, which marks secrets as undefined memory.
//! Imports nothing. The library makes a request only under `--cfg curvesmith_valgrind`.

/// The first code of Memcheck's requests.
pub const MEMCHECK: usize = (b'M' as usize) << 24 | (b'C' as usize) << 16;

/// Makes a request. Outside Valgrind it does nothing, and returns 0.
///
/// # Safety
///
/// The arguments are valid for whatever the request writes through them.
#[inline]
pub unsafe fn request(code: usize, [a, b, c]: [usize; 3]) -> usize {
    let (block, mut reply) = ([code, a, b, c, 0, 0], 0);
    // SAFETY: the rotations add up to 128 bits and the exchange is of one register, so only the flags change. Valgrind
    // knows the sequence, reads the six words at RAX, and replies in RDX.
    unsafe {
        core::arch::asm!(
            "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
            in("rax") block.as_ptr(), inout("rdx") reply, options(nostack),
        );
    }
    reply
}

/// Tells Memcheck whether a value is secret. The borrow is mutable so that the compiler reads the value again.
pub fn mark<T: ?Sized>(value: &mut T, secret: bool) {
    let (make_undefined, make_defined, size) = (MEMCHECK + 1, MEMCHECK + 2, size_of_val(value));
    let address = (&raw mut *value).expose_provenance();
    // SAFETY: these two requests change only Memcheck's own records.
    unsafe { request(if secret { make_undefined } else { make_defined }, [address, size, 0]) };
}
