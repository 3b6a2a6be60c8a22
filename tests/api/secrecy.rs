//! Secrets show neither in `Debug` forms nor in the memory that a dropped value leaves.
#![cfg(unix)]

use crate::support::{P256, scalar, secret};
use curvesmith::ecdsa::{SigningKey, hazmat};
use curvesmith::steps::{Agreement, KeyGeneration};
use curvesmith::{Point, Slot, ecdh, ecmqv};
use std::ffi::{c_int, c_void};
use std::io::Read;
use std::mem::MaybeUninit;
use std::os::fd::AsRawFd;

#[test]
fn debug_shows_only_the_type_of_a_secret() {
    let (secret, peer) = (secret::<P256>(1), secret(2).public_key());
    let (key, pair) = (SigningKey::from(secret.clone()), ecmqv::KeyPair::from(secret.clone()));
    let shown = format!("{:?}", (&secret, &key, scalar::<P256>(1), ecdh::diffie_hellman(&secret, &peer)));
    assert_eq!(shown, "(SecretKey { .. }, SigningKey(SecretKey { .. }), Scalar { .. }, SharedSecret { .. })");
    let signing = hazmat::signing_with_nonce(&key, &secret, b"digest");
    let shown = format!("{:?}", (KeyGeneration::new(&secret), Agreement::new(&secret, &peer), signing));
    assert_eq!(shown, "(KeyGeneration { .. }, Agreement { .. }, Signing { .. })");
    assert_eq!(
        format!("{pair:?}"),
        format!("KeyPair {{ secret: SecretKey {{ .. }}, public: {:?} }}", pair.public_key())
    );
}

#[test]
fn debug_shows_public_values_in_hexadecimal() {
    let (public, key) = (secret::<P256>(1).public_key(), SigningKey::from(secret::<P256>(1)));
    let (text, signature) =
        (hex::encode(public.to_sec1_uncompressed()), hazmat::sign_prehash_with_nonce(&key, &secret(2), b"a"));
    assert_eq!(format!("{public:?} {:?}", public.to_point()), format!("PublicKey({text}) Point({text})"));
    assert_eq!(format!("{:?}", Point::<P256>::IDENTITY), "Point(identity)");
    assert_eq!(format!("{signature:?}"), format!("Ok(Signature({}))", hex::encode(signature.unwrap().to_bytes())));
}

/// The bytes of a slot, as the operating system sees them. Padding has no value in Rust, so Rust must not read it.
fn snapshot<T>(slot: &MaybeUninit<T>) -> Vec<u8> {
    read(slot.as_ptr().cast(), size_of::<T>())
}

fn read(start: *const u8, length: usize) -> Vec<u8> {
    unsafe extern "C" {
        fn write(file: c_int, from: *const c_void, length: usize) -> isize;
    }
    let (mut reader, writer) = std::io::pipe().unwrap();
    let mut bytes = vec![0; length];
    // Every pipe has room for 512 bytes.
    for (i, piece) in bytes.chunks_mut(512).enumerate() {
        // SAFETY: the pipe is open, and the system checks the range.
        let written = unsafe { write(writer.as_raw_fd(), start.wrapping_add(512 * i).cast(), piece.len()) };
        assert_eq!(written, piece.len() as isize);
        reader.read_exact(piece).unwrap();
    }
    bytes
}

/// A value's memory at first, after some work on it, and after it is dropped.
fn memory<T>(value: T, work: impl FnOnce(&mut T)) -> [Vec<u8>; 3] {
    let mut slot = MaybeUninit::new(value);
    let first = snapshot(&slot);
    // SAFETY: the slot holds a value.
    work(unsafe { slot.assume_init_mut() });
    let working = snapshot(&slot);
    // SAFETY: it still does, and from here on it is only read as bytes.
    unsafe { slot.assume_init_drop() };
    [first, working, snapshot(&slot)]
}

/// Checks that dropping an operation half-way clears every word that its steps wrote, and its copies of the `secrets`.
#[track_caller]
fn is_wiped<T, R>(operation: T, step: fn(&mut T) -> std::task::Poll<R>, secrets: &[&[u8]]) {
    let [first, working, dropped] = memory(operation, |work| assert!((0..8).all(|_| step(work).is_pending())));
    // A flag or a counter changes at most two bytes of a word.
    let written = |&at: &usize| (at..at + 4).filter(|&i| first[i] != working[i] && working[i] != 0).count() > 2;
    let words: Vec<_> = (0..first.len() / 4).map(|word| 4 * word).filter(written).collect();
    assert!(words.len() >= 15, "the steps wrote no point");
    assert!(words.iter().all(|&at| dropped[at..at + 4] == [0; 4]), "{dropped:x?}");

    for secret in secrets {
        let copies = |memory: &[u8]| memory.windows(secret.len()).filter(|window| window == secret).count();
        assert!(copies(&working) > 0 && copies(&dropped) == 0, "{dropped:x?}");
    }
}

/// Twelve bytes of a key, as a little-endian machine holds them.
fn stored<C: curvesmith::Curve>(seed: u8) -> Vec<u8> {
    secret::<C>(seed).to_bytes().as_ref().iter().rev().take(12).copied().collect()
}

on_each_curve! {
    fn keys_and_shared_secrets_are_wiped<C>() {
        let shared = ecdh::diffie_hellman(&secret::<C>(1), &secret(2).public_key());
        for [first, _, dropped] in
            [memory(secret::<C>(1), |_| {}), memory(SigningKey::from(secret::<C>(1)), |_| {}), memory(shared, |_| {})]
        {
            assert!(first.iter().any(|&byte| byte != 0) && dropped.iter().all(|&byte| byte == 0), "{dropped:x?}");
        }
    }

    fn an_operation_that_is_dropped_half_way_is_wiped<C>() {
        let (d, k) = (stored::<C>(1), stored::<C>(2));
        is_wiped(KeyGeneration::new(&secret::<C>(1)), KeyGeneration::step, &[&d]);
        is_wiped(Agreement::new(&secret::<C>(1), &secret(2).public_key()), Agreement::step, &[&d]);
        let signing = hazmat::signing_with_nonce(&SigningKey::from(secret::<C>(1)), &secret(2), b"digest");
        is_wiped(signing, curvesmith::steps::Signing::step, &[&d, &k]);
    }
}

#[cfg(feature = "sha2")]
#[test]
fn the_state_of_rfc_6979_is_wiped() {
    use curvesmith::steps::Signing;

    let signing = Signing::from_prehash_with_hash::<sha2::Sha256>(
        &SigningKey::from(secret::<P256>(1)),
        b"digest",
        Some(&[9; 32]),
    );
    is_wiped(signing, Signing::step, &[&stored::<P256>(1), &[9; 32]]);
}

/// Whether `work` leaves any eight bytes in a row of `secret` on the stack, in either order.
fn leaves(secret: &[u8], work: impl FnOnce() + Send) -> bool {
    /// Keeps the frames of `work` below those that will read them.
    #[inline(never)]
    fn far_below(work: impl FnOnce()) -> *const u8 {
        let padding = std::hint::black_box([0u8; 1 << 15]);
        curvesmith::wipe_stack_after::<0, _>(work);
        std::hint::black_box(&padding).as_ptr()
    }
    let search = || read(far_below(work).wrapping_sub(1 << 18), 1 << 18);
    let stack = std::thread::scope(|scope| scope.spawn(search).join().unwrap());
    let reversed: Vec<_> = secret.iter().rev().copied().collect();
    let pieces: std::collections::HashSet<_> = secret.windows(8).chain(reversed.windows(8)).collect();
    stack.chunks(8).any(|word| pieces.contains(word))
}

#[cfg(feature = "sha2")]
#[test]
fn a_key_in_a_slot_leaves_no_copy_on_the_stack() {
    use curvesmith::{ed25519, x25519};
    use std::hint::black_box;

    let seed: Vec<u8> = (1..=32).map(|i| i * 7).collect();
    let peer = x25519::PublicKey::from_bytes(&[9; 32]);
    assert!(!leaves(&seed, || _ = Slot::new().fill(|| SigningKey::<P256>::from_slice(&seed)).unwrap().sign(b"a")));
    assert!(!leaves(&seed, || _ = Slot::new().fill(|| ed25519::SigningKey::from_slice(&seed)).unwrap().sign(b"a")));
    assert!(!leaves(&seed, || {
        let draw = || x25519::SecretKey::random_with(|bytes| bytes.copy_from_slice(&seed));
        x25519::diffie_hellman(Slot::new().fill(draw).unwrap(), &peer).unwrap();
    }));
    let words = || std::array::from_fn::<_, 4, _>(|i| u64::from_ne_bytes(seed.as_chunks().0[i]));
    assert!(leaves(&seed, || _ = black_box(&black_box([words(); 64]))), "the search missed a planted copy");
}

#[test]
fn a_slot_keeps_its_value_after_an_error() {
    let mut slot = Slot::new();
    assert_eq!(slot.get(), None);
    assert!(slot.fill(|| curvesmith::SecretKey::<P256>::from_slice(&secret::<P256>(1).to_bytes())).is_ok());
    assert_eq!(slot.fill(|| curvesmith::SecretKey::from_slice(&[0; 32])), Err(curvesmith::Error::SecretOutOfRange));
    assert_eq!((slot.get(), format!("{slot:?}").as_str()), (Some(&secret(1)), "Slot { .. }"));
}
