//! `serde` for public keys and signatures: bytes in a binary format, and hexadecimal in a readable one. Reading validates.
//! Secrets have none, so that none is sent by accident.

use crate::encoding::impl_for::impl_for;
use crate::encoding::keys::PublicKeyFile;
use crate::{ByteArray, Error};
use serdect::serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serdect::slice::{deserialize_hex_or_bin, serialize_hex_lower_or_bin};

/// Reads a value with its `TryFrom`, from at most as many bytes as `_write` gives.
fn read<'de, T, B: ByteArray, D: Deserializer<'de>>(deserializer: D, _write: fn(&T) -> B) -> Result<T, D::Error>
where
    T: for<'a> TryFrom<&'a [u8], Error = Error>,
{
    let mut buffer = B::ZERO;
    T::try_from(deserialize_hex_or_bin(buffer.as_mut(), deserializer)?).map_err(de::Error::custom)
}

macro_rules! as_bytes {
    ($($types:ident: $write:ident),*) => {$(
        impl_for! { $types:
            impl Serialize {
                fn serialize<W: Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error> {
                    serialize_hex_lower_or_bin(&self.$write(), serializer)
                }
            }
        }

        impl_for! { $types:
            impl<'de> Deserialize<'de> {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    read(deserializer, Self::$write)
                }
            }
        }
    )*};
}

as_bytes!(public_keys: encode, schnorr_public_key: to_bytes, signatures: to_bytes);
