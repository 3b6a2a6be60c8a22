//! Reads an encrypted message: session keys, and then one packet of encrypted data.
//!
//! How a changed plaintext fails to parse would tell its sender something of it. So the next stage's error is kept back
//! until the integrity check has passed.

use crate::crypto::cipher::{BLOCK, Key};
use crate::error::{Error, Result};
use crate::keys::keyring::Keyring;
use crate::messages::chunks::Chunks;
use crate::messages::digested::Digested;
use crate::messages::encrypt::BATCH;
use crate::messages::session::{MAX_RECIPIENTS, MAX_SESSION_KEY, Session, read_session_key};
use crate::wire::bytes::{Reader, Sink};
use crate::wire::packet::{Packet, tag};
use crate::wire::stream::{Event, Framer};
use heapless::Vec;

/// The last bytes that have come may be two tags, or the digest with its header.
const TRAILER: usize = 2 * BLOCK;

/// Decrypts a message for a [`MessageReader`](crate::MessageReader).
///
/// Plaintext reaches the sink before the integrity check. Use none of it until [`finish`](Self::finish) has passed. If
/// it cannot be held that long, decrypt the same bytes twice, the first time into nothing.
pub struct Decryptor<'a> {
    framer: Framer<MAX_SESSION_KEY>,
    envelope: Envelope<'a>,
}

impl<'a> Decryptor<'a> {
    /// Begins to read a message that has no armour. A key is unlocked, with one of the passwords, when it is needed.
    pub fn new(keys: Keyring<'a>, passwords: &'a [&'a [u8]], out: &'a mut dyn Sink) -> Self {
        let (state, session, held) = (State::SessionKeys(0), Err(Error::NotForUs), Vec::new());
        let out = Deferred { outcome: Ok(()), out };
        Self { framer: Framer::default(), envelope: Envelope { state, keys, passwords, session, held, out } }
    }

    /// Succeeds if the message is whole and unchanged. That says nothing of who sent it.
    pub fn finish(&mut self) -> Result {
        self.framer.finish(&mut |event| self.envelope.handle(event))?;
        if let State::Checked = self.envelope.state { self.envelope.out.outcome } else { Err(Error::Truncated) }
    }
}

impl Sink for Decryptor<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.framer.write(piece, &mut |event| self.envelope.handle(event))
    }
}

enum State {
    /// After this many session keys.
    SessionKeys(usize),
    /// At the start of the data, which has this tag.
    Header(u8),
    Digested(Digested),
    Chunks(Chunks),
    Checked,
}

struct Envelope<'a> {
    state: State,
    keys: Keyring<'a>,
    passwords: &'a [&'a [u8]],
    /// The session key, or why there is none so far.
    session: Result<Session>,
    held: Vec<u8, { BATCH + TRAILER }>,
    out: Deferred<'a>,
}

impl Envelope<'_> {
    fn handle(&mut self, event: Event) -> Result {
        match (&self.state, event) {
            (State::SessionKeys(MAX_RECIPIENTS), Event::Packet(_)) => return Err(Error::TooManyRecipients),
            (&State::SessionKeys(count), Event::Packet(packet)) => {
                self.session_key(packet)?;
                self.state = State::SessionKeys(count + 1);
            }
            (State::SessionKeys(_), Event::Start(tag::LITERAL | tag::COMPRESSED)) => return Err(Error::NotEncrypted),
            (State::SessionKeys(_), Event::Start(tag)) => {
                self.state = self.session.as_ref().and(Ok(State::Header(tag))).map_err(|reason: &Error| *reason)?;
            }
            (_, Event::Data(bytes)) => self.data(Reader(bytes))?,
            (_, Event::End) => self.check()?,
            _ => return Err(Error::Unexpected),
        }
        Ok(())
    }

    fn session_key(&mut self, packet: Packet) -> Result {
        let session = match packet.tag {
            tag::SESSION_KEY | tag::PASSWORD_SESSION_KEY if self.session.is_ok() => return Ok(()),
            tag::SESSION_KEY => read_session_key(packet.body, self.keys, self.passwords),
            tag::PASSWORD_SESSION_KEY => Err(Error::PasswordMessage),
            tag::ONE_PASS | tag::SIGNATURE => return Err(Error::NotEncrypted),
            _ => return Err(Error::Unexpected),
        };
        // Why a key of ours failed matters more than what another recipient has.
        match (&session, &self.session) {
            (Err(Error::NotForUs), _) => {}
            (Ok(_), _) | (_, Err(Error::NotForUs | Error::PasswordMessage)) => self.session = session,
            _ => {}
        }
        Ok(())
    }

    fn data(&mut self, mut bytes: Reader) -> Result {
        while let (&State::Header(tag), false) = (&self.state, bytes.is_empty()) {
            self.held.write(bytes.take(1)?)?;
            match self.try_header(tag) {
                Err(Error::Truncated) => {}
                outcome => outcome?,
            }
        }
        while !bytes.is_empty() {
            bytes.fill(&mut self.held)?;
            if let Some((batch, rest)) = self.held.split_first_chunk_mut::<BATCH>()
                && let Ok(rest) = <[u8; TRAILER]>::try_from(&*rest)
            {
                match &mut self.state {
                    State::Digested(body) => body.decrypt(batch, &mut self.out),
                    State::Chunks(body) => body.decrypt(batch, &mut self.out),
                    _ => Err(Error::Unexpected),
                }?;
                self.held.clear();
                self.held.write(&rest)?;
            }
        }
        Ok(())
    }

    /// Moves on to the ciphertext, unless the bytes that are held are too few.
    #[inline(never)] // Its stack is free again before a signature is checked.
    fn try_header(&mut self, tag: u8) -> Result {
        let Session { cipher, key } = self.session.as_ref().map_err(|reason| *reason)?;
        let reader = &mut Reader(&self.held);
        // Each kind of data goes with one version of the session key's packet (RFC 9580, 10.3.2.1).
        self.state = match (tag, reader.byte()?, *cipher) {
            (tag::UNPROTECTED, ..) => return Err(Error::NoIntegrity),
            (tag::ENCRYPTED, 1, Some(cipher)) => State::Digested(Digested::new(Key::new(cipher, key)?)),
            (tag::ENCRYPTED, version @ 2, None) | (tag::OCB, version @ 1, Some(_)) => {
                State::Chunks(Chunks::new(tag, version, reader, key)?)
            }
            _ => return Err(Error::UnknownVersion),
        };
        self.held.clear();
        Ok(())
    }

    fn check(&mut self) -> Result {
        match &mut self.state {
            State::Digested(body) => body.finish(&mut self.held, &mut self.out),
            State::Chunks(body) => body.finish(&mut self.held, &mut self.out),
            _ => Err(Error::Malformed),
        }?;
        self.state = State::Checked;
        Ok(())
    }
}

/// Passes plaintext on until the next stage fails, and keeps that failure.
struct Deferred<'a> {
    outcome: Result,
    out: &'a mut dyn Sink,
}

impl Sink for Deferred<'_> {
    fn write(&mut self, piece: &[u8]) -> Result {
        self.outcome = self.outcome.and_then(|()| self.out.write(piece));
        Ok(())
    }
}
