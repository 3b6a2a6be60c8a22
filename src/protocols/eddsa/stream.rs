//! Signing a message that comes in pieces.

use super::numbers::{Signature, Variant, absorb, finish_as_number};
use super::sign::{Signer, Stage};
use super::signing_key::SigningKey;
use super::suite::{HasDefaultHash, Suite};
use crate::arch::{Scrubbed, publish, uint, zeroed};
use crate::stack::{Depth, guard};
use crate::types::opaque::debug_by_name;
use crate::{Error, HashFunction};

/// The bytes of the second reading that are copied at a time.
const CHUNK: usize = 64;

/// Signs a message that is too large for memory, with `D` as the hash. The signature is that of [`SigningKey::sign`].
///
/// EdDSA reads its message twice. Give all of it to [`update`](Self::update), call [`rewind`](Self::rewind), and give all of it
/// again, in pieces of any size. A signature over two different readings would give the key away, so this hashes the second
/// reading twice, and refuses to sign unless it equals the first.
///
/// ```
/// # #[cfg(feature = "sha2")] {
/// use curvesmith::{Error, ed25519::SigningKey};
///
/// let (key, log) = (SigningKey::from_bytes(&[7; 32]), [0x5a; 1000]);
/// let mut stream = key.sign_stream();
/// log.chunks(256).for_each(|page| stream.update(page));
/// stream.rewind();
/// log.chunks(256).for_each(|page| stream.update(page));
/// assert_eq!(stream.finish()?, key.sign(&log));
///
/// stream.update(b"pay 10");
/// stream.rewind();
/// stream.update(b"pay 99");
/// assert_eq!(stream.finish(), Err(Error::MessageChanged));
/// # }
/// # Ok::<(), curvesmith::Error>(())
/// ```
///
/// It is wiped when it is dropped. After the first `update` a move leaves secrets behind, so make it where it will stay.
#[must_use = "nothing is signed until `finish` is called"]
pub struct StreamSigner<'k, S: Suite, D> {
    key: &'k SigningKey<S>,
    signer: Signer<S, D>,
    /// The hash that gives the nonce, over the second reading.
    again: Scrubbed<D>,
}

/// # Signing a message that comes in pieces
///
/// [`StreamSigner`] has an example.
impl<S: Suite> SigningKey<S> {
    /// Begins to sign a message that comes in pieces.
    pub fn sign_stream(&self) -> StreamSigner<'_, S, S::DefaultHash>
    where
        S: HasDefaultHash,
    {
        self.sign_stream_with_hash()
    }

    /// [`sign_stream`](Self::sign_stream) with any implementation of the hash. Two of its hashes are under way at once.
    pub fn sign_stream_with_hash<D: HashFunction<OutputSize = S::HashSize>>(&self) -> StreamSigner<'_, S, D> {
        StreamSigner { key: self, signer: Signer::new(), again: Scrubbed::new(D::new()) }
    }
}

impl<S: Suite, D: HashFunction<OutputSize = S::HashSize>> StreamSigner<'_, S, D> {
    /// Beside the signer's steps, a frame may hold a chunk or a nonce, and a new hash.
    const DEPTH: Depth = Signer::<S, D>::DEPTH.plus(CHUNK + size_of::<D>() + 64);

    /// Takes in the next piece of the current reading.
    pub fn update(&mut self, piece: &[u8]) {
        guard(Self::DEPTH, || {
            if self.signer.stage != Stage::HashingForChallenge {
                self.advance_to(Stage::HashingForNonce);
                return absorb(self.signer.hash.get(), piece);
            }
            // Both hashes take one copy, so they agree even if the piece lies in an external flash that an attacker drives.
            let (mut copy, mut rest) = ([0; CHUNK], piece);
            while !rest.is_empty() {
                let (chunk, later) = rest.split_at_checked(CHUNK).unwrap_or((rest, &[]));
                copy.iter_mut().zip(chunk).for_each(|(to, from)| *to = *from);
                let copy = core::hint::black_box(&mut copy).get(..chunk.len()).unwrap_or_default();
                absorb(self.signer.hash.get(), copy);
                absorb(self.again.get(), copy);
                rest = later;
            }
        });
    }

    /// Ends the first reading and begins the second, which takes one multiplication. A later call begins the second anew.
    pub fn rewind(&mut self) {
        guard(Self::DEPTH, || {
            if self.signer.stage == Stage::HashingForChallenge {
                self.signer.stage = Stage::BeginningChallenge;
                restart(&mut self.signer.hash);
                restart(&mut self.again);
            }
            self.advance_to(Stage::HashingForChallenge);
            // So far it holds R, which any signature of the first reading shows.
            publish(&mut self.signer.signature);
            Variant::PURE.begin::<S>(self.again.get(), &[self.key.secret.prefix.0.as_ref()]);
        });
    }

    /// Ends the second reading and signs. Whatever the outcome, the signer is then ready for another message.
    ///
    /// # Errors
    ///
    /// [`Error::MessageChanged`] if the second reading differs from the first, or there was none.
    pub fn finish(&mut self) -> Result<Signature<S>, Error> {
        let outcome = guard(Self::DEPTH, || {
            let nonce = &mut zeroed();
            finish_as_number::<S, D>(self.again.get(), nonce);
            // The verdict is public: it tells only whether the readings are equal.
            if self.signer.stage != Stage::HashingForChallenge || !uint::equal(nonce, &self.signer.nonce.0).declassify()
            {
                return Err(Error::MessageChanged);
            }
            self.advance_to(Stage::Finished);
            Ok(self.signer.signature)
        });
        self.signer = Signer::new();
        outcome
    }

    /// Takes the signer's steps with no message of their own, as far as a stage that is not yet past.
    fn advance_to(&mut self, stage: Stage) {
        let request = self.key.request(Variant::PURE, &[]);
        while self.signer.stage != stage {
            self.signer.step(&request, 0);
        }
    }
}

#[inline(never)]
fn restart<D: HashFunction>(hash: &mut Scrubbed<D>) {
    *hash = Scrubbed::new(D::new());
}

debug_by_name!(['k, S: Suite, D] StreamSigner<'k, S, D>);
