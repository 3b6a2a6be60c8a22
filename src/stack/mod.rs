//! Leaving no secret on the stack. Imports `arch`, `bytes`, `hash` and `consteval`.
//!
//! Every public call on a secret does its work inside one [`guard`], which then overwrites all the stack that the work used.
//! So the code inside may copy and move secrets freely. Guards are forced in line, so that a depth folds to one constant, and
//! the wipe begins where the work's frame did.

mod depth;
mod recorded;
mod work;

pub use depth::Depth;
pub use work::Work;

use crate::arch::{below_gap, optimisation, wipe_below};
use core::fmt;
use core::sync::atomic::{Ordering, compiler_fence};

/// Runs `work` in a frame of its own, and then wipes that frame and all below it. `depth` is a constant.
#[inline(always)]
pub fn guard<T>(depth: Depth, work: impl FnOnce() -> T) -> T {
    // A destructor wipes, so that the result goes straight to the caller's place and not through a local.
    let _fence = Fence;
    let _wipe = Wipe(depth.bytes(optimisation()));
    guarded(work)
}

/// `python3 benches/mcu depths` knows a guard by this function's name.
#[inline(never)]
fn guarded<T>(work: impl FnOnce() -> T) -> T {
    below_gap(work)
}

/// Wipes so many bytes when it is dropped.
struct Wipe(usize);

impl Drop for Wipe {
    #[inline(always)]
    fn drop(&mut self) {
        wipe_below(self.0);
    }
}

/// Is dropped after a [`Wipe`], to keep that from being a tail call. That would wipe from above the caller's frame, and so not as
/// deep.
struct Fence;

impl Drop for Fence {
    #[inline(always)]
    fn drop(&mut self) {
        compiler_fence(Ordering::SeqCst);
    }
}

/// Keeps the locals of `work` out of the caller's frame.
///
/// In an `#[inline]` function it also stands for `#[inline(never)]`, with which the compiler would build that function, and
/// evaluate the tables that it reads, for programs that never call it.
#[inline(never)]
pub fn in_own_frame<T>(work: impl FnOnce() -> T) -> T {
    below_gap(work)
}

/// Runs `work`, and then overwrites with zeros the `KIB` KiB of stack below the caller, where it ran.
///
/// Each of the crate's own calls wipes the stack that it used. This does the same for your code, where `?`, `unwrap` and
/// `return` move secrets and each move may leave a copy. To keep a secret, store it from inside `work` where it will stay. Do
/// not return it, which would be one more move. To keep just a key, a [`Slot`] is simpler.
///
/// `KIB` must cover the stack that `work` takes, and that much must be free. Any one operation on P-256 takes under 4 KiB
/// in an optimised build for a 32-bit core. Registers are not wiped.
///
/// ```
/// use curvesmith::{Error, SecretKey, curves::P256, ecdh, wipe_stack_after};
///
/// # let (stored, peer) = ([7; 32], SecretKey::<P256>::from_slice(&[9; 32])?.public_key());
/// let (mut key, mut shared) = (None, None);
/// wipe_stack_after::<4, _>(|| {
///     let key = key.insert(SecretKey::<P256>::from_slice(&stored)?);
///     shared = Some(ecdh::diffie_hellman(key, &peer));
///     Ok::<(), Error>(())
/// })?;
/// assert!(key.is_some() && shared.is_some());
/// # Ok::<(), Error>(())
/// ```
#[inline(always)]
pub fn wipe_stack_after<const KIB: usize, T>(work: impl FnOnce() -> T) -> T {
    let _fence = Fence;
    let _wipe = Wipe(const { KIB * 1024 });
    in_own_frame(work)
}

/// A place for a key or a shared secret, which a constructor fills without leaving a copy on the stack.
///
/// `let key = SigningKey::from_slice(seed)?` moves the key out of a `Result`, and Rust wipes only the place where a value is
/// dropped. [`fill`](Self::fill) makes that move on stack that it then wipes. Dropping the slot wipes the secret.
///
/// ```
/// use curvesmith::{Slot, x25519};
///
/// # let (mut rng, peer) = (getrandom::SysRng, x25519::PublicKey::from_bytes(&[9; 32]));
/// let (mut secret, mut shared) = (Slot::new(), Slot::new());
/// let secret = secret.fill(|| x25519::SecretKey::random(&mut rng))?;
/// let shared = shared.fill(|| x25519::diffie_hellman(secret, &peer))?;
/// assert_eq!(shared.raw_secret_bytes().len(), 32);
/// # Ok::<(), curvesmith::Error>(())
/// ```
pub struct Slot<T>(Option<T>);

impl<T> Slot<T> {
    /// An empty slot.
    #[must_use]
    pub const fn new() -> Self {
        Self(None)
    }

    /// Stores what `make` returns in place of any earlier value, and lends it. `make` should do nothing but call a constructor.
    ///
    /// # Errors
    ///
    /// That of `make`, after which the slot is as it was.
    pub fn fill<E>(&mut self, make: impl FnOnce() -> Result<T, E>) -> Result<&mut T, E> {
        // The constructor wipes its own work, however deep that goes. This wipes the one frame in which its result is moved.
        let _fence = Fence;
        let _wipe = Wipe(const { Depth::of_moves::<T>() }.bytes(optimisation()));
        in_own_frame(|| in_own_frame(make).map(|value| self.0.insert(value)))
    }

    /// The value, if the slot has been filled.
    #[must_use]
    pub const fn get(&self) -> Option<&T> {
        self.0.as_ref()
    }
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> fmt::Debug for Slot<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Slot").finish_non_exhaustive()
    }
}
