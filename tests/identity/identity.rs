//! Requests and certificates cross to and from the `openssl` command, `x509-cert` and `rustls-webpki`, and keys
//! come from `ssh-keygen`.

use curvesmith::curves::{P256, P384, P521};
use curvesmith::ecdsa::{SigningKey, VerifyingKey};
use curvesmith::encoding::{AltName, CertificateRequest, DerSignature, DerSigner, NameAttribute};
use curvesmith::webpki::{ALL, ECDSA_P256_SHA256, ED448, ED25519};
use curvesmith::{ByteArray, Curve, Error, PublicKey, ed448, ed25519};
use rustls_pki_types::{CertificateDer, SignatureVerificationAlgorithm, UnixTime};
use std::process::Command;
use std::time::Duration;
use x509_cert::builder::{Builder, CertificateBuilder, profile::cabf::Root};
use x509_cert::der::{Decode, Encode};
use x509_cert::request::{CertReq, RequestBuilder};
use x509_cert::spki::{self, DecodePublicKey, EncodePublicKey, SubjectPublicKeyInfoOwned};
use x509_cert::time::Validity;

/// A folder in which `openssl` runs.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }

    /// Whether the command succeeds, and all that it prints.
    fn try_openssl(&self, arguments: &str) -> (bool, String) {
        let output = Command::new("openssl").args(arguments.split(' ')).current_dir(&self.0).output().unwrap();
        (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    fn openssl(&self, arguments: &str) -> String {
        let (success, printed) = self.try_openssl(arguments);
        assert!(success, "openssl {arguments}: {printed}");
        printed
    }

    /// Some versions exit with 0 after a bad signature, so the verdict is in what is printed.
    fn accepts_request(&self, der: &[u8]) -> bool {
        self.write("checked.der", der);
        self.try_openssl("req -verify -noout -inform der -in checked.der").1.contains("verify OK")
    }

    /// Has OpenSSL issue root.der, under it ca.der, and under that leaf.der and leaf.pem for our request.
    fn issue(&self, key: &SigningKey<P256>, curve: &str, hash: &str) {
        let subject = [NameAttribute::common_name("sensor")];
        self.write("leaf.csr", key.to_certificate_request_pem(&subject, &mut [0; 512]).unwrap());
        self.issue_for_request(&format!("ec -pkeyopt ec_paramgen_curve:{curve}"), &format!(" -{hash}"));
    }

    /// The same for the request in leaf.csr, with issuers of this algorithm, and more options for signing.
    fn issue_for_request(&self, algorithm: &str, options: &str) {
        self.write("leaf.ext", "subjectAltName=DNS:sensor.example\nextendedKeyUsage=clientAuth\n");
        let new_key = format!("-newkey {algorithm} -noenc");
        self.openssl(&format!("req -x509 {new_key} -keyout root.key -subj /CN=root -outform der -out root.der"));
        self.openssl(&format!("req -new {new_key} -keyout ca.key -subj /CN=ca -out ca.csr"));
        self.write("ca.ext", "basicConstraints=critical,CA:true\n");
        for (name, issuer) in [("ca", "root"), ("leaf", "ca")] {
            let by = format!("-CA {issuer}.der -CAform der -CAkey {issuer}.key{options}");
            self.openssl(&format!("x509 -req -in {name}.csr -extfile {name}.ext {by} -outform der -out {name}.der"));
        }
        self.openssl("x509 -inform der -in leaf.der -text -out leaf.pem");
    }
}

fn key<C: Curve>() -> SigningKey<C> {
    SigningKey::from_slice(&vec![1; C::ScalarBytes::LEN]).unwrap()
}

fn requests<C: Curve>(algorithm: &str) {
    let (folder, key, buffer) = (Folder::new(), key::<C>(), &mut [0; 512]);
    let subject = [
        NameAttribute::country("SE"),
        NameAttribute::organization("Mätare AB"),
        NameAttribute::common_name("sensor 17"),
        NameAttribute::serial_number("0017"),
    ];
    let mut ours = key.to_certificate_request_der(&subject, buffer).unwrap().to_vec();
    assert!(folder.accepts_request(&ours));
    let text = folder.openssl("req -inform der -in checked.der -noout -text -pubkey -nameopt utf8,sep_comma_plus");
    assert!(text.contains("C=SE,O=Mätare AB,CN=sensor 17,serialNumber=0017") && text.contains(algorithm), "{text}");
    assert_eq!(VerifyingKey::from_pem(text), Ok(key.verifying_key()));

    // This form lists a name from its narrowest part.
    let builder = RequestBuilder::new("serialNumber=0017,CN=sensor 17,O=Mätare AB,C=SE".parse().unwrap()).unwrap();
    let (built, read) =
        (builder.build::<_, DerSignature>(&DerSigner::new(&key)).unwrap(), CertReq::from_der(&ours).unwrap());
    assert!(folder.accepts_request(&built.to_der().unwrap()));
    assert_eq!((built.info.subject, built.info.public_key), (read.info.subject, read.info.public_key));
    assert_eq!(built.algorithm, read.algorithm);

    let place = ours.windows(4).position(|bytes| bytes == b"0017").unwrap();
    ours[place] ^= 1;
    assert!(!folder.accepts_request(&ours));
}

#[test]
fn openssl_accepts_our_request_and_one_that_x509_cert_builds_with_our_key() {
    requests::<P256>("ecdsa-with-SHA256");
    requests::<P384>("ecdsa-with-SHA384");
    requests::<P521>("ecdsa-with-SHA512");
}

#[test]
fn openssl_reads_the_names_and_the_password_of_a_request_that_a_closure_had_it_sign() {
    let (folder, subject) = (Folder::new(), [NameAttribute::common_name("sensor")]);
    let names = [
        AltName::Dns("sensor.example"),
        AltName::Ip([192, 0, 2, 1].into()),
        AltName::Ip("2001:db8::1".parse().unwrap()),
        AltName::Email("fleet@example.org"),
        AltName::Uri("urn:dev:mac:0024befffe804ff1"),
    ];
    let listed = "DNS:sensor.example, IP Address:192.0.2.1, IP Address:2001:DB8:0:0:0:0:0:1, email:fleet@example.org, \
        URI:urn:dev:mac:0024befffe804ff1";
    // OpenSSL stands in for a secure element.
    folder.openssl("genpkey -algorithm ec -pkeyopt ec_paramgen_curve:P-256 -out element.key");
    let public = VerifyingKey::<P256>::from_pem(folder.openssl("pkey -in element.key -pubout")).unwrap();
    let sign = |message: &[u8]| {
        folder.write("message", message);
        folder.openssl("dgst -sha256 -sign element.key -out signature message");
        curvesmith::ecdsa::Signature::from_der(&folder.read("signature"))
    };
    for (subject, password) in [(&subject[..], "one-time code"), (&[], &"a_".repeat(127))] {
        let (request, buffer) =
            (CertificateRequest::new(subject).alt_names(&names).challenge_password(password), &mut [0; 700]);
        let der = request.to_der_with(&public, sign, buffer).unwrap();
        assert!(folder.accepts_request(der));
        assert_eq!(CertReq::from_der(der).unwrap().to_der().unwrap(), der, "the attributes are out of order");
        let text = folder.openssl("req -inform der -in checked.der -noout -text");
        assert!(text.contains(listed) && text.contains(&format!(":{password}\n")), "{text}");
        assert_eq!(text.contains("Subject Alternative Name: critical"), subject.is_empty());
    }
}

#[test]
fn an_ed448_request_is_the_one_that_openssl_writes_and_its_chain_verifies_through_webpki() {
    let (folder, key) = (Folder::new(), ed448::SigningKey::from_bytes(&[1; 57]));
    let (subject, names) = ([NameAttribute::common_name("sensor")], [AltName::Dns("sensor.example")]);
    let request = CertificateRequest::new(&subject).alt_names(&names).challenge_password("a_b_c");
    folder.write("leaf.csr", request.to_pem(&key, &mut [0; 512]).unwrap());
    folder.write("leaf.key", key.to_pkcs8_pem(&mut [0; 156]).unwrap());
    let sections =
        "[req]\nprompt=no\ndistinguished_name=d\nattributes=a\n[d]\nCN=sensor\n[a]\nchallengePassword=a_b_c\n";
    folder.write("req.cnf", sections);
    folder.openssl("req -new -config req.cnf -key leaf.key -addext subjectAltName=DNS:sensor.example -out theirs.csr");
    assert_eq!(folder.read("theirs.csr"), folder.read("leaf.csr"));

    folder.issue_for_request("ed448", "");
    let chain = ["root.der", "ca.der", "leaf.der"].map(|name| folder.read(name));
    assert_eq!(ed448::VerifyingKey::from_unverified_certificate_der(&chain[2]), Ok(key.verifying_key()));
    assert_eq!([check_chain(ALL, &chain), check_chain(&[ED448], &chain)], [Ok(()), Ok(())]);
    assert!(check_chain(&[ED25519], &chain).is_err());
}

#[test]
fn openssl_ca_issues_for_an_address_and_a_domain_and_its_other_forms_give_our_key() {
    let (folder, key) = (Folder::new(), key::<P256>());
    folder.issue(&key, "P-256", "sha256");
    let subject = [NameAttribute::domain_component("example"), NameAttribute::email_address("fleet@example.org")];
    folder.write("mail.csr", key.to_certificate_request_pem(&subject, &mut [0; 512]).unwrap());
    folder.write("index", "");
    let policy = "[p]\ndomainComponent=supplied\nemailAddress=supplied\n";
    folder.write("ca.cnf", format!("[c]\ndatabase=index\nserial=serial\npolicy=p\n{policy}"));
    let by = "-config ca.cnf -name c -cert ca.der -keyfile ca.key -md sha256 -days 1 -create_serial";
    folder.openssl(&format!("ca -batch {by} -outdir . -in mail.csr -out mail.pem"));
    folder.openssl("x509 -in mail.pem -addtrust clientAuth -setalias sensor -out trusted.pem");
    let chain = [folder.read("leaf.der"), folder.read("ca.der")].concat();
    for file in [folder.read("mail.pem"), folder.read("trusted.pem"), chain] {
        assert_eq!(VerifyingKey::from_unverified_certificate_pem(file, &mut [0; 1024]), Ok(key.verifying_key()));
    }
}

#[test]
fn openssl_accepts_a_certificate_that_x509_cert_builds_with_our_key() {
    let (folder, key) = (Folder::new(), key::<P256>());
    let profile = Root::new(false, "CN=root,O=Example,C=SE".parse().unwrap()).unwrap();
    let validity = Validity::from_now(Duration::from_secs(3600)).unwrap();
    let key_info = SubjectPublicKeyInfoOwned::from_key(&key.verifying_key()).unwrap();
    let builder = CertificateBuilder::new(profile, 1u32.into(), validity, key_info).unwrap();
    folder.write("root.der", builder.build::<_, DerSignature>(&DerSigner::new(&key)).unwrap().to_der().unwrap());
    folder.openssl("x509 -inform der -in root.der -out root.pem");
    assert_eq!(folder.openssl("verify -check_ss_sig -CAfile root.pem root.pem"), "root.pem: OK\n");
    assert_eq!(VerifyingKey::from_unverified_certificate_der(&folder.read("root.der")), Ok(key.verifying_key()));
}

#[test]
fn the_traits_of_spki_read_what_they_write_and_name_another_curve() {
    let public = key::<P256>().verifying_key();
    let document = EncodePublicKey::to_public_key_der(&public).unwrap();
    assert_eq!(Ok(document.as_bytes()), public.to_public_key_der(&mut [0; 91]));
    assert_eq!(VerifyingKey::from_public_key_der(document.as_bytes()), Ok(public));
    let oid = P256::OID.unwrap().parse().unwrap();
    assert_eq!(PublicKey::<P384>::from_public_key_der(document.as_bytes()), Err(spki::Error::OidUnknown { oid }));
}

fn check_chain(algorithms: &[&dyn SignatureVerificationAlgorithm], chain: &[Vec<u8>; 3]) -> Result<(), webpki::Error> {
    let [root, ca, leaf] = chain.each_ref().map(|der| CertificateDer::from_slice(der));
    let (anchors, usage) = ([webpki::anchor_from_trusted_cert(&root)?], webpki::KeyUsage::client_auth());
    let leaf = webpki::EndEntityCert::try_from(&leaf)?;
    leaf.verify_for_usage(algorithms, &anchors, &[ca], UnixTime::now(), usage, None, None).map(drop)
}

#[test]
fn a_chain_from_openssl_verifies_through_webpki_and_a_changed_one_does_not() {
    let (folder, key) = (Folder::new(), key::<P256>());
    for curve in ["P-256", "P-384"] {
        for hash in ["sha256", "sha384", "sha512"] {
            folder.issue(&key, curve, hash);
            let chain = ["root.der", "ca.der", "leaf.der"].map(|name| folder.read(name));
            assert_eq!(check_chain(ALL, &chain), Ok(()), "{curve} {hash}");
            assert_eq!(check_chain(&[ECDSA_P256_SHA256], &chain).is_ok(), (curve, hash) == ("P-256", "sha256"));

            let name = chain[2].windows(6).position(|bytes| bytes == b"sensor").unwrap();
            for (certificate, place) in [(2, name), (1, chain[1].len() - 1)] {
                let mut changed = chain.clone();
                changed[certificate][place] ^= 1;
                assert_eq!(check_chain(ALL, &changed), Err(webpki::Error::InvalidSignatureForPublicKey));
            }
        }
    }
}

#[test]
fn a_certificate_from_openssl_gives_the_key_of_our_request() {
    let (folder, key) = (Folder::new(), key::<P256>());
    folder.issue(&key, "P-384", "sha384");
    // With no extensions, OpenSSL before 3.2 writes version 1.
    folder.openssl("x509 -req -in leaf.csr -CA ca.der -CAform der -CAkey ca.key -out plain.pem");
    for file in ["leaf.der", "leaf.pem", "plain.pem"].map(|name| folder.read(name)) {
        assert_eq!(VerifyingKey::from_unverified_certificate_pem(&file, &mut [0; 1024]), Ok(key.verifying_key()));
        assert_eq!(VerifyingKey::<P256>::from_pem(&file), Err(Error::Certificate));
    }
}

#[test]
fn an_ed25519_chain_for_our_request_verifies_through_webpki_and_a_changed_one_does_not() {
    let (folder, key) = (Folder::new(), ed25519::SigningKey::from_bytes(&[1; 32]));
    let subject = [NameAttribute::common_name("sensor")];
    folder.write("leaf.csr", key.to_certificate_request_pem(&subject, &mut [0; 512]).unwrap());
    folder.issue_for_request("ed25519", "");
    let public = ed25519::VerifyingKey::from_unverified_certificate_pem(folder.read("leaf.pem"), &mut [0; 1024]);
    assert_eq!(public, Ok(key.verifying_key()));

    let mut chain = ["root.der", "ca.der", "leaf.der"].map(|name| folder.read(name));
    assert_eq!([check_chain(ALL, &chain), check_chain(&[ED25519], &chain)], [Ok(()), Ok(())]);
    assert!(check_chain(&[ECDSA_P256_SHA256], &chain).is_err());
    let name = chain[2].windows(6).position(|bytes| bytes == b"sensor").unwrap();
    chain[2][name] ^= 1;
    assert_eq!(check_chain(ALL, &chain), Err(webpki::Error::InvalidSignatureForPublicKey));

    // Signing is deterministic, so OpenSSL's own request for this key is the same bytes.
    folder.write("leaf.key", key.to_pkcs8_pem(&mut [0; 119]).unwrap());
    folder.openssl("req -new -key leaf.key -subj /CN=sensor -out theirs.csr");
    assert_eq!(folder.read("theirs.csr"), folder.read("leaf.csr"));
}

#[test]
fn openssl_accepts_a_certificate_that_x509_cert_builds_with_our_ed25519_key() {
    let (folder, key) = (Folder::new(), ed25519::SigningKey::from_bytes(&[1; 32]));
    let profile = Root::new(false, "CN=root,O=Example,C=SE".parse().unwrap()).unwrap();
    let validity = Validity::from_now(Duration::from_secs(3600)).unwrap();
    let key_info = SubjectPublicKeyInfoOwned::from_key(&key.verifying_key()).unwrap();
    assert_eq!(ed25519::VerifyingKey::from_public_key_der(&key_info.to_der().unwrap()), Ok(key.verifying_key()));
    let builder = CertificateBuilder::new(profile, 1u32.into(), validity, key_info).unwrap();
    folder.write("root.der", builder.build::<_, ed25519::Signature>(&key).unwrap().to_der().unwrap());
    folder.openssl("x509 -inform der -in root.der -out root.pem");
    assert_eq!(folder.openssl("verify -check_ss_sig -CAfile root.pem root.pem"), "root.pem: OK\n");
}

#[test]
fn a_key_from_ssh_keygen_is_read_at_once_or_after_the_advice_of_its_error() {
    let folder = Folder::new();
    let keygen = |arguments: &str, passphrase: &str| {
        let mut command = Command::new("ssh-keygen");
        let output =
            command.args(arguments.split(' ')).args(["-N", passphrase]).current_dir(&folder.0).output().unwrap();
        assert!(output.status.success(), "ssh-keygen {arguments}");
        output.stdout
    };
    keygen("-t ed25519 -a 1 -f edwards", "secret");
    assert_eq!(ed25519::SigningKey::from_pem(folder.read("edwards")), Err(Error::Encrypted));
    keygen("-p -P secret -f edwards", "");
    let public = ed25519::SigningKey::from_pem(folder.read("edwards")).unwrap().verifying_key();
    for file in [folder.read("edwards.pub"), keygen("-y -f edwards", "")] {
        assert_eq!(ed25519::VerifyingKey::from_pem(file), Ok(public));
    }

    keygen("-t ecdsa -f nist", "");
    assert_eq!(SigningKey::<P256>::from_pem(folder.read("nist")), Err(Error::OpenSshKey));
    assert_eq!(VerifyingKey::<P256>::from_pem(folder.read("nist.pub")), Err(Error::OpenSshKey));
    keygen("-p -m PKCS8 -f nist", "");
    let public = SigningKey::<P256>::from_pem(folder.read("nist")).unwrap().verifying_key();
    assert_eq!(VerifyingKey::from_pem(keygen("-e -m PKCS8 -f nist.pub", "")), Ok(public));
}
