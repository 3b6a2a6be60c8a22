//! The core on input that gpg does not make: pieces of every size, damage, forgeries, and what is over the limits.

mod armor;
mod compression;
mod encryption;
mod keys;
mod refusals;
mod signatures;

use openpgp::*;

const DESKTOP: &[u8] = include_bytes!("../../firmware/data/desktop.cert");
const PAGER: &[u8] = include_bytes!("../../firmware/data/pager.key");
const TEXT: &[u8] = include_bytes!("../../firmware/data/text");
const SIGNATURE: &[u8] = include_bytes!("../../firmware/data/text.sig");
const NOW: u32 = 1_900_000_000;

fn random(bytes: &mut [u8]) -> bool {
    getrandom::fill(bytes).is_ok()
}

fn collect(produce: impl FnOnce(&mut dyn Sink) -> Result) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    produce(&mut |piece: &[u8]| {
        bytes.extend(piece);
        Ok(())
    })?;
    Ok(bytes)
}

fn feed(sink: &mut dyn Sink, bytes: &[u8], size: usize) -> Result {
    bytes.chunks(size).try_for_each(|piece| sink.write(piece))
}

fn first(keyring: &[u8]) -> Result<Certificate<'_>> {
    Ok(Keyring::parse(keyring)?.certificates().next().unwrap())
}

fn trust(keyring: &[u8]) -> Trust<'_> {
    Trust::new(Keyring::parse(keyring).unwrap(), NOW)
}

fn message(keys: &[SecretKey], mode: Mode, data: &[u8], size: usize) -> Vec<u8> {
    let write = |out: &mut dyn Sink| {
        let mut writer = MessageWriter::new(keys, mode, NOW, out)?;
        feed(&mut writer, data, size)?;
        writer.finish()
    };
    collect(write).unwrap()
}

fn signed(mode: Mode, data: &[u8], size: usize) -> Vec<u8> {
    message(&[first(PAGER).unwrap().signing_key(&[], NOW).unwrap()], mode, data, size)
}

fn verify(message: &[u8], size: usize) -> Result<Vec<u8>> {
    collect(|out| {
        let (mut reader, windows) = (MessageReader::new(trust(PAGER), out), &mut <[Window; 3]>::default());
        reader.inflate_in(windows);
        feed(&mut reader, message, size)?;
        reader.finish().and(Ok(()))
    })
}

fn encrypt(packets: &[u8], size: usize) -> Vec<u8> {
    let write = |out: &mut dyn Sink| {
        let mut encryptor = Encryptor::new(&[first(PAGER)?.recipient(NOW)?], &mut random, out)?;
        feed(&mut encryptor, packets, size)?;
        encryptor.finish()
    };
    collect(write).unwrap()
}

fn decrypt(message: &[u8], size: usize) -> Result<Vec<u8>> {
    decrypt_with(PAGER, message, size)
}

fn decrypt_with(keys: &[u8], message: &[u8], size: usize) -> Result<Vec<u8>> {
    collect(|out| {
        let mut reader = MessageReader::new(trust(PAGER), out);
        let mut decryptor = Decryptor::new(Keyring::parse(keys)?, &[], &mut reader);
        feed(&mut decryptor, message, size)?;
        decryptor.finish()?;
        reader.finish_unverified()
    })
}

fn dearmor(text: &[u8], size: usize) -> Result<Vec<u8>> {
    collect(|out| {
        let mut dearmor = Dearmor::new(out);
        feed(&mut dearmor, text, size)?;
        dearmor.finish()
    })
}

fn armor(bytes: &[u8], size: usize) -> String {
    let write = |out: &mut dyn Sink| {
        let mut armor = Armor::new(Label::Message, out)?;
        feed(&mut armor, bytes, size)?;
        armor.finish()
    };
    String::from_utf8(collect(write).unwrap()).unwrap()
}

fn position(bytes: &[u8], part: &[u8]) -> usize {
    bytes.windows(part.len()).position(|window| window == part).unwrap()
}

fn packet(tag: u8, body: &[&[u8]]) -> Vec<u8> {
    let body = body.concat();
    [&[0xc0 | tag, 255][..], &(body.len() as u32).to_be_bytes(), &body].concat()
}

fn new_key(curve: Curve) -> Vec<u8> {
    collect(|out| generate_key(curve, &["a"], None, NOW, &mut random, out)).unwrap()
}

fn detached(key: &[u8], mode: Mode, data: &[u8]) -> Vec<u8> {
    let keys = [first(key).unwrap().signing_key(&[], NOW).unwrap()];
    let mut signer = Signer::new(&keys, mode, NOW).unwrap();
    signer.write(data).unwrap();
    collect(|out| signer.finish(out)).unwrap()
}

fn check_detached(keys: &[u8], signature: &[u8], data: &[u8]) -> Result<Verifications> {
    let mut verifier = Verifier::new(signature, trust(keys))?;
    verifier.write(data)?;
    verifier.finish()
}

/// A key packet of RSA with tiny numbers, and its fingerprint. A secret one has a secret of 0x55s.
fn rsa_key(tag: u8) -> (Vec<u8>, Fingerprint) {
    use sha1::Digest;
    let public = b"\x04\0\0\0\x01\x01\0\x10\xab\xcd\0\x02\x03";
    let secret: &[u8] = if matches!(tag, 5 | 7) { &[0x55; 20] } else { &[] };
    (packet(tag, &[public, secret]), sha1::Sha1::digest([b"\x99\0\x0d", &public[..]].concat()).into())
}
