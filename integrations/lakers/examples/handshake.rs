//! EDHOC between curvesmith's back end and lakers' own, with each in either role.

use curvesmith::{SecretKey, curves::P256};
use curvesmith_lakers::Curvesmith;
use lakers::CredentialTransfer::ByReference;
use lakers::{Credential, CryptoTrait, EDHOCError, EDHOCMethod, EDHOCSuite, EdhocInitiator, EdhocResponder};
use rand_core::{OsRng, RngCore};

fn theirs() -> impl CryptoTrait {
    lakers_crypto_rustcrypto::Crypto::new(OsRng)
}

fn ours() -> impl CryptoTrait {
    Curvesmith(theirs())
}

/// A long-term secret key, and the credential by which the other side knows it.
struct Identity([u8; 32], Credential);

impl Identity {
    fn new(key_id: u8) -> Self {
        let secret = SecretKey::<P256>::random_with(|bytes| OsRng.fill_bytes(bytes)).unwrap();
        let public = secret.public_key();
        // The CBOR of {subject: "", confirmation: {COSE key: {type: EC2, id, curve: P-256, x, y}}} (RFC 9528, section 3.5.2).
        let head = [0xa2, 2, 0x60, 8, 0xa1, 1, 0xa5, 1, 2, 2, 0x41, key_id, 0x20, 1];
        let claims = [&head[..], &[0x21, 0x58, 32], &public.x(), &[0x22, 0x58, 32], &public.y()].concat();
        Self(secret.to_bytes(), Credential::parse_ccs(&claims).unwrap())
    }
}

/// Gives the OSCORE secret that both sides export.
fn handshake(
    (initiator, device): (impl CryptoTrait, Identity),
    (responder, gateway): (impl CryptoTrait, Identity),
) -> Result<Vec<u8>, EDHOCError> {
    let initiator = EdhocInitiator::new(initiator, EDHOCMethod::StatStat, EDHOCSuite::CipherSuite2);
    let responder = EdhocResponder::new(responder, EDHOCMethod::StatStat, gateway.0, gateway.1);

    let (initiator, message_1) = initiator.prepare_message_1(None, &None)?;
    let (responder, ..) = responder.process_message_1(&message_1)?;

    let (responder, message_2) = responder.prepare_message_2(ByReference, None, &None)?;
    let (mut initiator, ..) = initiator.parse_message_2(&message_2)?;
    initiator.set_identity(device.0, device.1)?;
    let initiator = initiator.verify_message_2(gateway.1)?;

    let (initiator, message_3, _) = initiator.prepare_message_3(ByReference, &None)?;
    let (responder, ..) = responder.parse_message_3(&message_3)?;
    let (responder, _) = responder.verify_message_3(device.1)?;

    let (mut responder, message_4) = responder.prepare_message_4(&None)?;
    let (mut initiator, _) = initiator.process_message_4(&message_4)?;

    let secret = initiator.edhoc_exporter(0, &[], 16);
    assert_eq!(secret, responder.edhoc_exporter(0, &[], 16));
    Ok(secret[..16].to_vec())
}

fn main() -> Result<(), EDHOCError> {
    let secret = handshake((ours(), Identity::new(1)), (theirs(), Identity::new(2)))?;
    println!("As the initiator, curvesmith agreed on {secret:02x?}");
    let secret = handshake((theirs(), Identity::new(1)), (ours(), Identity::new(2)))?;
    println!("As the responder, curvesmith agreed on {secret:02x?}");
    Ok(())
}

#[test]
fn the_handshake_completes_in_either_role() {
    main().unwrap();
}

#[test]
fn a_peer_without_its_credential_s_key_is_refused() {
    let impostor = || Identity(Identity::new(2).0, Identity::new(2).1);
    let refused = Err(EDHOCError::MacVerificationFailed);
    assert_eq!(handshake((ours(), Identity::new(1)), (theirs(), impostor())), refused);
    assert_eq!(handshake((theirs(), impostor()), (ours(), Identity::new(1))), refused);
}

#[test]
fn an_x_of_no_point_gives_a_new_secret_each_time() {
    let one = core::array::from_fn(|at| u8::from(at == 31));
    for x in [one, [0xff; 32]] {
        assert_ne!(ours().p256_ecdh(&[7; 32], &x), ours().p256_ecdh(&[7; 32], &x));
    }
}
