// The calls that `p256` lacks.

pub fn particular_methods(log: &mut Log) {
    for bytes in inputs::numbers() {
        let (number, a) = (Number::from_be_byte_array(bytes), Scalar::reduce_bytes(&bytes));
        note!(log, [Scalar::from_bytes(&bytes), Scalar::from_uint(number)].map(optional));
        note!(log, Scalar::try_from(number).map(value), a.to_canonical(), value(Scalar::neg(&a)));
        for slice in [&bytes[..], &bytes[1..], &[&[0], &bytes[..]].concat()] {
            note!(log, Scalar::from_slice(slice).map(value));
        }
    }
    note!(log, value(Scalar::from_u64(u64::MAX)));

    // The default hash is another type in the stand-in, and `sha2`'s must still serve.
    use library::ecdsa::signature::{DigestSigner, DigestVerifier, digest::Digest};
    let (key, hash) = (SigningKey::random(&mut inputs::rng()), sha2::Sha384::new_with_prefix(b"message"));
    let signature: Signature = key.sign_digest(hash.clone());
    note!(
        log,
        signature,
        signature == key.sign(b"message"),
        key.verifying_key().verify_digest(hash, &signature).is_ok()
    );
}
