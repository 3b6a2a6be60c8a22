//! Writes signatures and key files in every form that is read, apart from the crate's writer, and spoils them.

use super::input::Input;
use crate::model::{self, BigUint, Point, parameter};
use base64ct::{Base64, Encoding};
use curvesmith::__private::Parameters;
use curvesmith::Curve;

const INTEGER: u8 = 2;
const BIT_STRING: u8 = 3;
const OCTET_STRING: u8 = 4;
const NULL: u8 = 5;
const OID: u8 = 6;
const SEQUENCE: u8 = 0x30;

/// Pieces that a reader looks for, and that chance would not find.
const PIECES: &[&[u8]] = &[
    b"\0",
    b"\xff",
    b"\n",
    b"\r\n",
    b"=",
    b"\\",
    b"\\n",
    b"-----",
    b"-----BEGIN ",
    b"-----END ",
    b"-----BEGIN CERTIFICATE-----",
    b"-----BEGIN PUBLIC KEY-----",
    b"-----BEGIN ENCRYPTED PRIVATE KEY-----",
    b"Proc-Type: 4,ENCRYPTED",
    b"ssh-ed25519 AAAA",
    b"\n#",
    b"\x05\x00",
    b"\x02\x01\x01",
    b"\x30\x82",
    b"\x2b\x65\x70",
    b"\x2b\x81\x04\x00\x0a",
    b"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01",
    b"\x2a\x86\x48\x86\xf7\x0d\x01\x05\x0d",
];

/// Changes a few bytes in one place, or the length.
pub fn edit(input: &mut Input, bytes: &mut Vec<u8>) {
    let distance = input.below(bytes.len() + 1);
    let place = input.pick(&[distance, distance, 0, bytes.len()]);
    let end = bytes.len().min(place + 1);
    let (range, new) = match input.below(8) {
        0 => (place..bytes.len(), vec![]),
        1 => (place..end, vec![]),
        2 => (place..end, vec![input.byte()]),
        3 => (place..end, bytes[place..end].iter().map(|byte| byte ^ 1 << input.below(8)).collect()),
        4 => (place..place, input.pick(PIECES).to_vec()),
        5 => (0..bytes.len(), input.pick(PIECES).to_vec()),
        6 => (place..place, vec![input.byte(); input.pick(&[1, 2, 20, 128, 256, 1300])]),
        _ => (place..place, input.bytes(4)),
    };
    bytes.splice(range, new);
}

fn base64(bytes: &[u8]) -> String {
    Base64::encode(bytes, &mut vec![0; Base64::encoded_len(bytes)]).expect("the buffer has room").into()
}

/// A writer of DER that may spoil some of its items, while the lengths around them stay right.
pub struct Writer<'a, 'b> {
    input: &'a mut Input<'b>,
    /// The numbers of the items to spoil, in the order of writing.
    targets: Vec<usize>,
    written: usize,
    /// Whether nothing has been spoiled.
    pub intact: bool,
}

impl<'a, 'b> Writer<'a, 'b> {
    /// A writer for about so many items.
    pub fn new(input: &'a mut Input<'b>, items: usize) -> Self {
        let targets = (0..input.below(3)).map(|_| input.below(items)).collect();
        Self { input, targets, written: 0, intact: true }
    }

    fn is_target(&mut self) -> bool {
        let chosen = self.targets.contains(&self.written);
        (self.written, self.intact) = (self.written + 1, self.intact && !chosen);
        chosen
    }

    /// Bytes without a structure.
    pub fn plain(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        if self.is_target() {
            edit(self.input, &mut bytes);
        }
        bytes
    }

    fn item(&mut self, mut tag: u8, parts: &[Vec<u8>]) -> Vec<u8> {
        let (mut contents, mut copies, mut excess, mut least_width) = (parts.concat(), 1, 0, 0);
        if self.is_target() {
            match self.input.below(8) {
                0 => copies = self.input.pick(&[0, 2]),
                1 => tag = self.input.byte(),
                2 => excess = self.input.pick(&[-1, 1, 1 << 16, 1 << 31]),
                3 => least_width = 1 + self.input.below(4),
                4 => contents.insert(0, 0),
                _ => edit(self.input, &mut contents),
            }
        }
        let length = BigUint::from(contents.len().saturating_add_signed(excess));
        let mut header = model::bytes(&length, length.to_bytes_be().len().max(least_width));
        if length.bits() > 7 || least_width > 0 {
            header.insert(0, 0x80 | header.len() as u8);
        }
        [vec![tag], header, contents].concat().repeat(copies)
    }

    fn integer(&mut self, number: impl Into<BigUint>) -> Vec<u8> {
        let number = number.into();
        self.item(INTEGER, &[model::bytes(&number, number.bits() as usize / 8 + 1)])
    }

    fn oid(&mut self, dotted: &str) -> Vec<u8> {
        let mut arcs: Vec<u32> = dotted.split('.').map(|arc| arc.parse().expect("an arc is a number")).collect();
        arcs[1] += 40 * arcs[0];
        let groups = |&arc| {
            let mut groups = BigUint::from(arc).to_radix_be(128);
            groups.iter_mut().rev().skip(1).for_each(|group| *group |= 0x80);
            groups
        };
        self.item(OID, &arcs[1..].iter().map(groups).collect::<Vec<_>>())
    }

    /// SEQUENCE { r, s }.
    pub fn signature(&mut self, pair: &[BigUint; 2]) -> Vec<u8> {
        let numbers = pair.clone().map(|number| self.integer(number));
        self.item(SEQUENCE, &numbers)
    }

    /// A point, uncompressed, compressed or hybrid.
    fn point(&mut self, curve: &model::Curve, p: &Point) -> Vec<u8> {
        let form = self.input.below(3);
        let mut bytes = curve.encode(p, form == 1);
        if form == 2 {
            bytes[0] = 4 | curve.encode(p, true)[0];
        }
        bytes
    }

    fn point_bits(&mut self, tag: u8, curve: &model::Curve, p: &Point) -> Vec<u8> {
        let parts = [vec![0], self.point(curve, p)];
        self.item(tag, &parts)
    }

    fn field<C: Curve>(&mut self) -> Vec<u8> {
        let field = C::DOMAIN.field;
        let parts = if field.is_binary() {
            let mut middle: Vec<_> = field.terms.iter().rev().skip(1).map(|&term| self.integer(term)).collect();
            let kind = self.oid(if middle.len() == 1 { "1.2.840.10045.1.2.3.2" } else { "1.2.840.10045.1.2.3.3" });
            let middle = if middle.len() == 1 { middle.remove(0) } else { self.item(SEQUENCE, &middle) };
            let basis = [self.integer(field.degree), kind, middle];
            [self.oid("1.2.840.10045.1.2"), self.item(SEQUENCE, &basis)]
        } else {
            [self.oid("1.2.840.10045.1.1"), self.integer(parameter(&field.p))]
        };
        self.item(SEQUENCE, &parts)
    }

    /// The curve, named or spelled out.
    fn parameters<C: Curve>(&mut self, curve: &model::Curve) -> Vec<u8> {
        if !self.input.flag() {
            return self.oid(C::OID.expect("the curve has an identifier"));
        }
        let mut equation = [&curve.a, &curve.b].map(|x| self.item(OCTET_STRING, &[curve.field.encode(x)])).to_vec();
        equation.extend(self.input.flag().then(|| self.item(BIT_STRING, &[b"\0seed".to_vec()])));
        let generator = self.point(curve, &curve.g);
        let mut parts = vec![self.integer(1u8), self.field::<C>(), self.item(SEQUENCE, &equation)];
        parts.extend([self.item(OCTET_STRING, &[generator]), self.integer(curve.n.clone())]);
        parts.extend(self.input.flag().then(|| self.integer(curve.h.clone())));
        self.item(SEQUENCE, &parts)
    }

    fn algorithm<C: Curve>(&mut self, curve: &model::Curve) -> Vec<u8> {
        let dotted = self.input.pick(&["1.2.840.10045.2.1", "1.2.840.10045.2.1", "1.3.132.1.12", "1.3.132.1.13"]);
        let parts = [self.oid(dotted), self.parameters::<C>(curve)];
        self.item(SEQUENCE, &parts)
    }

    /// A SubjectPublicKeyInfo.
    pub fn spki<C: Curve>(&mut self, curve: &model::Curve, q: &Point) -> Vec<u8> {
        let parts = [self.algorithm::<C>(curve), self.point_bits(BIT_STRING, curve, q)];
        self.item(SEQUENCE, &parts)
    }

    /// A certificate of version 1 or 3, with empty names and no real signature.
    pub fn certificate<C: Curve>(&mut self, curve: &model::Curve, q: &Point) -> Vec<u8> {
        let version = self.input.flag().then(|| self.integer(2u8));
        let mut body: Vec<_> = version.map(|version| self.item(0xa0, &[version])).into_iter().collect();
        body.push(self.integer(9u8));
        body.extend([(); 4].map(|()| self.item(SEQUENCE, &[])));
        body.push(self.spki::<C>(curve, q));
        let parts = [self.item(SEQUENCE, &body), self.item(SEQUENCE, &[]), self.item(BIT_STRING, &[vec![0; 9]])];
        self.item(SEQUENCE, &parts)
    }

    /// An ECPrivateKey, whose scalar may lack its leading zeros.
    pub fn sec1<C: Curve>(&mut self, curve: &model::Curve, d: &BigUint, q: &Point, with_curve: bool) -> Vec<u8> {
        let scalar = if self.input.flag() { d.to_bytes_be() } else { curve.scalar_bytes(d) };
        let mut parts = vec![self.integer(1u8), self.item(OCTET_STRING, &[scalar])];
        let parameters = with_curve.then(|| self.parameters::<C>(curve));
        parts.extend(parameters.map(|parameters| self.item(0xa0, &[parameters])));
        let public = self.input.flag().then(|| self.point_bits(BIT_STRING, curve, q));
        parts.extend(public.map(|public| self.item(0xa1, &[public])));
        self.item(SEQUENCE, &parts)
    }

    /// PKCS#8 of either version, with or without attributes.
    pub fn pkcs8<C: Curve>(&mut self, curve: &model::Curve, d: &BigUint, q: &Point) -> Vec<u8> {
        let [second_version, curve_twice, attributes] = [(); 3].map(|()| self.input.flag());
        let inner = self.sec1::<C>(curve, d, q, curve_twice);
        let mut parts =
            vec![self.integer(second_version), self.algorithm::<C>(curve), self.item(OCTET_STRING, &[inner])];
        parts.extend(attributes.then(|| self.item(0xa0, &[])));
        parts.extend(second_version.then(|| self.point_bits(0x81, curve, q)));
        self.item(SEQUENCE, &parts)
    }

    /// A file of RFC 8410: PKCS#8 of either version if it has a secret, and otherwise a SubjectPublicKeyInfo. It may be
    /// as ring, wolfSSL or Java 11 writes it.
    pub fn rfc8410(&mut self, dotted: &str, secret: Option<[u8; 32]>, public: [u8; 32]) -> Vec<u8> {
        let (java, bits) = (self.input.below(4) == 3, [vec![0], public.into()]);
        let identifier = [self.oid(dotted), if java { self.item(NULL, &[]) } else { vec![] }];
        let algorithm = self.item(SEQUENCE, &identifier);
        let parts = if let Some(secret) = secret {
            let inner = if java { secret.into() } else { self.item(OCTET_STRING, &[secret.into()]) };
            let claim = match self.input.below(6) {
                0 => self.item(0x81, &bits),
                1 => self.item(0x81, &bits[1..]),
                form @ (2 | 3) => {
                    let key =
                        if form == 2 { self.item(BIT_STRING, &bits) } else { self.item(OCTET_STRING, &bits[1..]) };
                    self.item(0xa1, &[key])
                }
                _ => vec![],
            };
            vec![self.integer(!claim.is_empty()), algorithm, self.item(OCTET_STRING, &[inner]), claim]
        } else {
            vec![algorithm, self.item(BIT_STRING, &bits)]
        };
        self.item(SEQUENCE, &parts)
    }

    /// Strings of SSH, each after its length.
    fn strings(&mut self, parts: &[&[u8]]) -> Vec<u8> {
        let string = |part: &&[u8]| {
            let part = self.plain(part.to_vec());
            [self.plain((part.len() as u32).to_be_bytes().into()), part].concat()
        };
        parts.iter().flat_map(string).collect()
    }

    /// OpenSSH's text for an Ed25519 key: a block if it has a secret, and otherwise a line.
    pub fn openssh(&mut self, secret: Option<[u8; 32]>, public: [u8; 32]) -> Vec<u8> {
        let blob = self.strings(&[b"ssh-ed25519", &public]);
        let Some(seed) = secret else {
            let line = format!("ssh-ed25519 {}{}", base64(&blob), self.input.pick(&["", "\n", " me@host\r\n"]));
            return self.plain(line.into());
        };
        let inner = [vec![9; 8], blob.clone(), self.strings(&[&[seed, public].concat(), b"me@host"]), vec![1]].concat();
        let (cipher, keys) = (self.strings(&[b"none", b"none", b""]), self.strings(&[&blob, &inner]));
        let file = self.plain([b"openssh-key-v1\0".into(), cipher, vec![0, 0, 0, 1], keys].concat());
        self.pem("OPENSSH PRIVATE KEY", &file)
    }

    /// A PEM block, in one of the layouts that people save it in.
    pub fn pem(&mut self, label: &str, der: &[u8]) -> Vec<u8> {
        let digits = base64(der).into_bytes();
        let (width, end) = (self.input.pick(&[64, 76, 1, 7]), self.input.pick(&["\n", "\r\n", "\n> ", "\\n", " "]));
        let body = digits.chunks(width).flat_map(|line| [line, end.as_bytes()].concat()).collect::<Vec<_>>();
        let before = self.input.pick(&["", "\u{feff}", "-----BEGIN EC PARAMETERS-----\n-----END EC PARAMETERS-----\n"]);
        let (head, tail) = (format!("{before}-----BEGIN {label}-----{end}"), format!("-----END {label}-----{end}"));
        let text = [head.into_bytes(), body, tail.into_bytes()].map(|part| self.plain(part)).concat();
        if self.input.below(8) == 7 { text.iter().flat_map(|&byte| [byte, 0]).collect() } else { text }
    }
}
