//! SHA-256 and SHA-384 as signing has them. MCUboot takes its hash from the same place as its signatures.

macro_rules! hash {
    ($name:ident: $hash:ty, $number:literal) => {
        pub mod $name {
            use crate::arguments::{Message, Out};
            use crate::header::$name::{DIGEST, STATE};
            use crate::state::{Begun, Blank, Opaque, holds};
            use curvesmith::digest::Digest;

            pub type State = Opaque<STATE>;
            holds!(State = $number; $hash);

            crate::export::export! { $name:
                fn begin([state: Blank<$hash>]) {
                    state.put(<$hash>::new())
                }

                fn update([state: Begun<$hash>], message: Message) {
                    { state }.value().update(message.0);
                    Ok(())
                }

                fn finish([state: Begun<$hash>], digest: Out<DIGEST>) {
                    state.step(|hash| hash.finalize_reset().into(), |bytes| digest.put(bytes))
                }
            }
        }
    };
}

hash!(sha256: curvesmith::hash::Sha256, 0x00);
#[cfg(feature = "p384")]
hash!(sha384: curvesmith::hash::Sha384, 0x10);
