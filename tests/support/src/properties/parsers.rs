//! Every parser, on good, spoiled and arbitrary bytes. None panics, what is intact is accepted, and whatever is accepted
//! survives being written and read again.

use super::files::{Writer, edit};
use super::group::Group;
use super::input::{Input, cases};
use crate::curves::{Binary65, Koblitz41, Prime61, Prime64};
use crate::model::{self, BigUint, number, power_of_two};
use curvesmith::curves::legacy::{K163, Oef186, Secp160r1};
use curvesmith::curves::{P224, P521};
use curvesmith::ecdsa::{Signature, SigningKey};
use curvesmith::ecies::Ecies;
use curvesmith::encoding::{CurveId, NameAttribute};
use curvesmith::{Curve, Error, PublicKey, Scalar, SecretKey, ed25519, x25519};

cases! {
    points: Prime61, Prime64, Binary65, Koblitz41, K163, Oef186, P224;
    numbers: Prime61, Prime64, Binary65, Secp160r1, P521;
    key_files: Prime61, Prime64, Binary65, Koblitz41, Secp160r1, K163;
    arbitrary_files: Prime64, Koblitz41;
    encrypted_messages: Prime61, Koblitz41;
    certificates: Prime61, Binary65;
    requests: Prime61;
    rfc8410_files: ed25519::SigningKey, x25519::SecretKey;
    openssh_files: ed25519::SigningKey;
}

/// What was accepted. A refusal must have a message.
fn accepted<T>(result: Result<T, Error>) -> Option<T> {
    result.map_err(|error| assert!(!error.to_string().is_empty())).ok()
}

/// The bytes, perhaps after an edit.
fn perhaps_edited(input: &mut Input, mut bytes: Vec<u8>) -> Vec<u8> {
    if input.below(4) == 3 {
        edit(input, &mut bytes);
    }
    bytes
}

/// Each half of the bytes, backwards.
fn little_endian(bytes: &[u8]) -> Vec<u8> {
    let (first, second) = bytes.split_at(bytes.len() / 2);
    first.iter().rev().chain(second.iter().rev()).copied().collect()
}

/// A point is read just if the model reads it, and points outside the subgroup are refused for the right reason.
fn points<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (f, kind) = (&group.field, input.below(4));
    let p = match kind {
        0 => group.public(input),
        1 => group.lifted(input),
        2 if group.n.bits() < 80 => group.mul(&group.n, &group.lifted(input)),
        _ => Some((input.element(f), input.element(f))),
    };
    let mut bytes = group.encode(&p, input.flag());
    if let (Some((x, y)), true) = (&p, input.below(8) == 7) {
        // The same residues, where the bytes have room for another number with them.
        let [x, y] = [x, y].map(|c| f.encode(&((c + &f.size * input.below(2)) % power_of_two(8 * f.width() as u64))));
        bytes = [&bytes[..1], &x, &y].concat()[..bytes.len()].to_vec();
    }
    let bytes = perhaps_edited(input, bytes);

    let (read, expected) = (PublicKey::<C>::from_sec1_bytes(&bytes), group.decode(&bytes));
    assert_eq!(accepted(read).map(|key| (number(key.x()), number(key.y()))), expected);
    if expected.is_none() && bytes == group.encode(&p, false) && p.as_ref().is_some_and(|(x, y)| group.contains(x, y)) {
        let small = group.mul(&group.h, &p).is_none();
        assert_eq!(read, Err(if small { Error::SmallOrder } else { Error::NotInSubgroup }));
    }
    if let [4, bare @ ..] = &bytes[..] {
        assert_eq!(accepted(PublicKey::from_untagged_bytes(bare)), read.ok());
        assert_eq!(accepted(PublicKey::from_le_bytes(&little_endian(bare))), read.ok());
    }
    if let Ok(key) = read {
        let (long, short) = (key.to_sec1_uncompressed(), key.to_sec1_compressed());
        assert_eq!([long.as_ref(), short.as_ref()], [false, true].map(|compress| group.encode(&expected, compress)));
        assert_eq!([long.as_ref(), short.as_ref()].map(PublicKey::from_sec1_bytes), [read; 2]);
        assert_eq!(key.to_untagged_bytes().as_ref(), &long.as_ref()[1..]);
        assert_eq!(key.to_le_bytes().as_ref(), little_endian(&long.as_ref()[1..]));
    }
}

/// Scalars, secret keys and signatures are read just if they are in range, and each has one encoding.
fn numbers<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (n, width) = (&group.n, group.scalar_bytes(&group.n).len());
    let pair =
        [(); 2].map(|()| (input.residue(n) + n * u8::from(input.below(4) == 3)) % power_of_two(8 * width as u64));
    let usable = |bytes: &[u8]| bytes.len() == width && (BigUint::from(1u8)..n.clone()).contains(&number(bytes));

    let bytes = perhaps_edited(input, group.scalar_bytes(&pair[0]));
    let backwards: Vec<_> = bytes.iter().rev().copied().collect();
    let scalar = accepted(Scalar::<C>::from_slice(&bytes)).map(|k| k.to_bytes().as_ref().to_vec());
    assert_eq!(scalar.as_ref(), (usable(&bytes) || bytes == vec![0; width]).then_some(&bytes));
    let secret = accepted(SecretKey::<C>::from_slice(&bytes));
    assert_eq!(accepted(SecretKey::from_le_bytes(&backwards)), secret);
    let written = secret.map(|key| [key.to_bytes(), key.to_le_bytes()].map(|bytes| bytes.as_ref().to_vec()));
    assert_eq!(written, usable(&bytes).then_some([bytes, backwards]));

    let raw = pair.each_ref().map(|k| group.scalar_bytes(k)).concat();
    let bytes = perhaps_edited(input, raw.clone());
    let (read, backwards) = (accepted(Signature::<C>::from_slice(&bytes)), little_endian(&bytes));
    assert_eq!(accepted(Signature::from_le_bytes(&backwards)), read);
    let written = read.map(|read| [read.to_bytes(), read.to_le_bytes()].map(|bytes| bytes.as_ref().to_vec()));
    assert_eq!(written, (bytes.len() == 2 * width && bytes.chunks(width).all(usable)).then_some([bytes, backwards]));

    let mut writer = Writer::new(input, 4);
    let der = writer.signature(&pair);
    let der = writer.plain(der);
    let read = der_signature::<C>(&der);
    if writer.intact {
        assert_eq!(read, Signature::from_slice(&raw).ok());
    }
}

fn der_signature<C: Curve>(bytes: &[u8]) -> Option<Signature<C>> {
    let (strict, padded) = (accepted(Signature::from_der(bytes)), accepted(Signature::from_der_zero_padded(bytes)));
    let padding = padded.map(|signature: Signature<C>| {
        assert_eq!(Signature::from_slice(signature.to_bytes().as_ref()), Ok(signature));
        let padding = bytes.strip_prefix(signature.to_der().as_bytes()).expect("a signature has one encoding");
        assert!(padding.iter().all(|&byte| byte == 0));
        padding.len()
    });
    assert_eq!(strict, padded.filter(|_| padding == Some(0)));
    strict
}

/// Files of every form, in DER and in PEM.
fn key_files<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (d, form, armoured, matching) = (group.secret(input), input.below(3), input.flag(), input.below(8) != 7);
    let q = if matching { group.multiple(&d) } else { group.lifted(input) };
    let items = input.pick(&[8, 16, 64]);
    let mut writer = Writer::new(input, items);
    let (label, der) = match form {
        0 => ("PUBLIC KEY", writer.spki::<C>(&group, &q)),
        1 => ("EC PRIVATE KEY", writer.sec1::<C>(&group, &d, &q, true)),
        _ => ("PRIVATE KEY", writer.pkcs8::<C>(&group, &d, &q)),
    };
    let der = writer.plain(der);
    let file = if armoured { writer.pem(label, &der) } else { der };
    let (public, secret) = read_file::<C>(&file);
    if writer.intact && matching {
        assert_eq!(public.and_then(|key| model::Curve::coordinates(key.to_point())), q.filter(|_| form == 0));
        assert_eq!(secret.map(|key| number(key.to_bytes())), (form != 0).then_some(d));
        assert!(CurveId::from_pem(&file).is_ok_and(|id| id.is::<C>()));
    }
}

/// A secret key of RFC 8410.
trait Rfc8410 {
    const OID: &str;
    fn public(secret: &[u8; 32]) -> [u8; 32];
    /// The public and the secret key that the readers find.
    fn read(file: &[u8]) -> [Option<[u8; 32]>; 2];
}

macro_rules! rfc8410 {
    ($($secret:ty, $public:ty, $get_public:ident, $oid:literal;)*) => {$(
        impl Rfc8410 for $secret {
            const OID: &str = $oid;

            fn public(secret: &[u8; 32]) -> [u8; 32] {
                Self::from_bytes(secret).$get_public().to_bytes()
            }

            fn read(file: &[u8]) -> [Option<[u8; 32]>; 2] {
                [accepted(<$public>::from_pem(file)).map(|key| key.to_bytes()), accepted(Self::from_pem(file)).map(|key| key.to_bytes())]
            }
        }
    )*};
}

rfc8410! {
    ed25519::SigningKey, ed25519::VerifyingKey, verifying_key, "1.3.101.112";
    x25519::SecretKey, x25519::PublicKey, public_key, "1.3.101.110";
}

fn rfc8410_files<K: Rfc8410>(input: &mut Input) {
    let (seed, is_secret, armoured) = ([(); 32].map(|()| input.byte()), input.flag(), input.flag());
    let (secret, public) = (is_secret.then_some(seed), K::public(&seed));
    let mut writer = Writer::new(input, 12);
    let der = writer.rfc8410(K::OID, secret, public);
    let der = writer.plain(der);
    let file = if armoured { writer.pem(if is_secret { "PRIVATE KEY" } else { "PUBLIC KEY" }, &der) } else { der };
    let read = K::read(&file);
    if writer.intact {
        assert_eq!(read, [(!is_secret).then_some(public), secret]);
    }
}

/// Whatever is spoiled, a secret key's file gives no other key, since it has its public key too.
fn openssh_files<K: Rfc8410>(input: &mut Input) {
    let (seed, is_secret) = ([(); 32].map(|()| input.byte()), input.flag());
    let (secret, public) = (is_secret.then_some(seed), K::public(&seed));
    let mut writer = Writer::new(input, if is_secret { 22 } else { 5 });
    let file = writer.openssh(secret, public);
    let (read, id) = (K::read(&file), accepted(CurveId::from_pem(&file)));
    assert!(read[1].is_none() || read[1] == secret);
    if writer.intact {
        assert_eq!((read, id), ([(!is_secret).then_some(public), secret], Some(CurveId::ED25519)));
    }
}

/// A certificate gives its key, and is never taken for a key file.
fn certificates<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let (q, armoured, items) = (group.public(input), input.flag(), input.pick(&[8, 16, 64]));
    let copies = input.pick(&[1, 1, 2]);
    let mut writer = Writer::new(input, items);
    let der = writer.certificate::<C>(&group, &q).repeat(copies);
    let der = writer.plain(der);
    let file = if armoured { writer.pem("CERTIFICATE", &der) } else { der };
    let (key, bare) = (read_certificate::<C>(&file), read_file::<C>(&file));
    if writer.intact {
        assert_eq!(key.and_then(|key| model::Curve::coordinates(key.to_point())), q);
        assert_eq!(bare, (None, None));
    }
}

fn read_certificate<C: Curve>(file: &[u8]) -> Option<PublicKey<C>> {
    let key = accepted(PublicKey::<C>::from_unverified_certificate_pem(file, &mut [0; 1024]));
    assert!(accepted(PublicKey::from_unverified_certificate_der(file)).is_none_or(|der| Some(der) == key));
    assert!(key.is_none_or(|key| Group::of::<C>().contains(&number(key.x()), &number(key.y()))));
    key
}

/// A request for any subject is refused or is one whole item, and a buffer of the size that is asked for holds it.
fn requests<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let key = SigningKey::<C>::from_slice(&group.scalar_bytes(&group.secret(input))).expect("the number is in range");
    let arcs: Vec<_> = (0..input.below(5)).map(|_| input.pick(&[2, 1, 5, 4, 6, 40, 128, u32::MAX])).collect();
    let arcs = input.pick(&[&arcs[..], &arcs, &[2, 5, 4, 3], &[1, 2, 840, 113549, 1, 9, 1]]);
    let value = input.pick(&["a", "é", "_"]).repeat(input.below(200));
    let subject = vec![NameAttribute::new(arcs, &value); input.below(3)];
    match key.to_certificate_request_der(&subject, &mut []) {
        Err(Error::BufferTooSmall { needed, .. }) => {
            let buffer = &mut vec![0; needed];
            let request = key.to_certificate_request_der(&subject, buffer).expect("the buffer has room");
            let header = if request[1] < 0x80 { 2 } else { 2 + usize::from(request[1] & 0x7f) };
            assert_eq!(number(&request[header.min(3) - 1..header]), BigUint::from(request.len() - header));
        }
        other => assert_eq!(other, Err(Error::BadSubject)),
    }
}

fn arbitrary_files<C: Curve>(input: &mut Input) {
    let bytes = input.rest();
    read_file::<C>(bytes);
    read_certificate::<C>(bytes);
    ed25519::SigningKey::read(bytes);
    der_signature::<C>(bytes);
}

/// Gives a file to every reader, and writes and reads again what they accept.
fn read_file<C: Curve>(file: &[u8]) -> (Option<PublicKey<C>>, Option<SecretKey<C>>) {
    for id in [CurveId::from_der(file), CurveId::from_pem(file)].into_iter().filter_map(accepted) {
        assert!(!id.to_string().is_empty());
    }
    let (public, secret) = (accepted(PublicKey::<C>::from_pem(file)), accepted(SecretKey::<C>::from_pem(file)));
    assert!(accepted(PublicKey::from_der(file)).is_none_or(|key| Some(key) == public));
    assert!(accepted(SecretKey::from_der(file)).is_none_or(|key| Some(key) == secret));

    let buffer = &mut [0; 512];
    if let Some(key) = public {
        assert!(Group::of::<C>().contains(&number(key.x()), &number(key.y())));
        assert_eq!(key.to_public_key_der(buffer).and_then(PublicKey::from_der), Ok(key));
        assert_eq!(key.to_public_key_pem(buffer).and_then(PublicKey::from_pem), Ok(key));
    }
    if let Some(key) = &secret {
        assert_eq!(key.to_pkcs8_der(buffer).and_then(SecretKey::from_der).as_ref(), Ok(key));
        assert_eq!(key.to_pkcs8_pem(buffer).and_then(SecretKey::from_pem).as_ref(), Ok(key));
        assert_eq!(key.to_sec1_der(buffer).and_then(SecretKey::from_der).as_ref(), Ok(key));
        assert_eq!(key.to_sec1_pem(buffer).and_then(SecretKey::from_pem).as_ref(), Ok(key));
    }
    (public, secret)
}

/// An ECIES message decrypts just if nothing but the sign of its point was changed, and a refusal writes nothing.
fn encrypted_messages<C: Curve>(input: &mut Input) {
    let group = Group::of::<C>();
    let key = |d| SecretKey::<C>::from_slice(&group.scalar_bytes(&d)).expect("the number is from 1 to n − 1");
    let (secret, ephemeral, length) = (key(group.secret(input)), group.secret(input), input.below(100));
    let (plaintext, info) = (input.bytes(length), input.bytes(4));
    let mut ecies = Ecies::<sha2::Sha256>::new().shared_info(&info[..input.below(3)], &info[input.below(5)..]);
    for option in [Ecies::cofactor, Ecies::compressed] {
        ecies = if input.flag() { option(ecies) } else { ecies };
    }
    ecies = if input.flag() { ecies.legacy_key_order(length) } else { ecies };

    let mut sent = vec![0; ecies.encrypted_len::<C>(length)];
    let fill = |bytes: &mut [u8]| bytes.copy_from_slice(&model::bytes(&ephemeral, bytes.len()));
    ecies.encrypt_with(fill, &secret.public_key(), &plaintext, &mut sent).expect("the buffer has room");
    let (point, rest) = sent.split_at(sent.len() - length - 32);
    let mut received = sent.clone();
    if input.flag() {
        edit(input, &mut received);
    }

    let x = |point: &[u8]| group.decode(point).map(|(x, _)| x);
    let genuine = received == sent || received.strip_suffix(rest).is_some_and(|other| x(other) == x(point));
    let mut buffer = [0xa5; 128];
    assert_eq!(accepted(ecies.decrypt(&secret, &received, &mut buffer)), genuine.then_some(&plaintext[..]));
    assert!(buffer[if genuine { length } else { 0 }..].iter().all(|&byte| byte == 0xa5));
}
