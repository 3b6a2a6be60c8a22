# The upgrade steps of CHANGELOG.md, for `sed -E`, as they apply to the last release's tests and examples.

# ECDSA in steps says that it takes a digest. Ed25519 in steps keeps its names.
/ed25519::steps/,$! {
  s/\b(Signing|Verification)::new\(/\1::from_prehash(/g
  s/\bSigning::with_hash\b/Signing::from_prehash_with_hash/g
}

# Ed25519's streams and steps carry the crate's own SHA-512.
s/(StreamVerifier<|Signing<'[a-z_]+, )((curvesmith::)?(ed25519::)?DefaultHash|sha2::Sha512)>/\1curvesmith::hash::Sha512>/g
