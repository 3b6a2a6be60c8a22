//! Mutual TLS 1.3 between embedded-tls and `openssl s_server`, on the loopback interface.

use crate::OpenSsl;
use embedded_io_adapters::std::FromStd;
use embedded_tls::blocking::{
    Aes128GcmSha256, Certificate, CryptoProvider, NoClock, TlsConfig, TlsConnection, TlsContext, TlsError, TlsVerifier,
};
use embedded_tls::{CryptoRngCore, SignatureScheme, pki::CertVerifier};
use p256::ecdsa::signature::{Error, Signer, SignerMut};
use std::io::{self, BufRead, BufReader};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Stdio};
use std::time::Duration;

/// The curves of the authorities, and of the keys that they certify.
#[derive(Clone, Copy, Debug)]
struct Curves {
    authority: u16,
    leaf: u16,
}

/// The second is what Let's Encrypt issues.
const CURVES: [Curves; 3] =
    [Curves { authority: 256, leaf: 256 }, Curves { authority: 384, leaf: 256 }, Curves { authority: 384, leaf: 384 }];

/// Makes the authorities `ca` and `other`, which have the same name, so that only a signature tells them apart. `ca` issues
/// `server`, `device` and `stranger`.
fn issue(openssl: &OpenSsl, Curves { authority, leaf }: Curves) {
    let issued = "-CA ca.pem -CAkey ca.key -addext basicConstraints=critical,CA:false";
    for (name, bits, subject, options) in [
        ("ca", authority, "authority", ""),
        ("other", authority, "authority", ""),
        ("server", leaf, "localhost", issued),
        ("device", leaf, "device", issued),
        ("stranger", leaf, "stranger", issued),
    ] {
        openssl.output(&format!("ecparam -name P-{bits} -genkey -noout -out {name}.key"));
        openssl.output(&format!(
            "req -x509 -sha{authority} -key {name}.key -subj /CN={subject} -out {name}.pem {options}"
        ));
    }
}

/// A server that demands a certificate from `ca`, and answers with a page that describes the connection.
struct Server(Child);

impl Server {
    fn start(openssl: &OpenSsl) -> Self {
        let mut command = openssl.command(
            "s_server -accept 127.0.0.1:0 -naccept 1 -www -tls1_3 -groups P-256 -cert server.pem -key server.key \
             -Verify 1 -verify_return_error -verifyCAfile ca.pem",
        );
        Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    fn connect(&mut self) -> TcpStream {
        let mut lines = BufReader::new(self.0.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| line.strip_prefix("ACCEPT 127.0.0.1:")?.parse().ok());
        let socket = TcpStream::connect((Ipv4Addr::LOCALHOST, port.expect("the server did not start"))).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        socket
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

enum Key {
    P256(p256::ecdsa::SigningKey),
    P384(p384::ecdsa::SigningKey),
}

impl Signer<Vec<u8>> for &Key {
    fn try_sign(&self, message: &[u8]) -> Result<Vec<u8>, Error> {
        match self {
            Key::P256(key) => key.try_sign(message).map(|der: p256::ecdsa::DerSignature| der.as_bytes().to_vec()),
            Key::P384(key) => key.try_sign(message).map(|der: p384::ecdsa::DerSignature| der.as_bytes().to_vec()),
        }
    }
}

struct Device<'a> {
    verifier: CertVerifier<'a, Aes128GcmSha256, NoClock, 1024>,
    key: Key,
    certificate: &'a [u8],
}

impl CryptoProvider for Device<'_> {
    type CipherSuite = Aes128GcmSha256;
    type Signature = Vec<u8>;

    fn rng(&mut self) -> impl CryptoRngCore {
        rand_core::OsRng
    }

    fn verifier(&mut self) -> Result<&mut impl TlsVerifier<Aes128GcmSha256>, TlsError> {
        Ok(&mut self.verifier)
    }

    fn signer(&mut self) -> Result<(impl SignerMut<Vec<u8>>, SignatureScheme), TlsError> {
        let scheme = match self.key {
            Key::P256(_) => SignatureScheme::EcdsaSecp256r1Sha256,
            Key::P384(_) => SignatureScheme::EcdsaSecp384r1Sha384,
        };
        Ok((&self.key, scheme))
    }

    fn client_cert(&mut self) -> Option<Certificate<impl AsRef<[u8]>>> {
        Some(Certificate::X509(self.certificate))
    }
}

fn fetch_page(socket: TcpStream, device: Device<'_>) -> Result<String, TlsError> {
    let (mut received, mut sent) = ([0; 16640], [0; 4096]);
    let mut tls = TlsConnection::new(FromStd::new(socket), &mut received, &mut sent);
    tls.open(TlsContext::new(&TlsConfig::new().with_server_name("localhost"), device))?;
    tls.write(b"GET / HTTP/1.0\r\n\r\n")?;
    tls.flush()?;
    let mut page = String::new();
    while !page.contains("</HTML>") {
        page += &String::from_utf8_lossy(tls.read_buffered()?.pop_all());
    }
    Ok(page)
}

/// Connects a device that trusts one authority and signs with one of the keys. Gives the page, and the server's log.
fn connect(curves: Curves, trusted: &str, signer: &str) -> (Result<String, TlsError>, String) {
    let openssl = OpenSsl::new(&format!("{}-{}-{trusted}-{signer}", curves.authority, curves.leaf));
    issue(&openssl, curves);
    let [authority, certificate] =
        [trusted, "device"].map(|name| openssl.output(&format!("x509 -in {name}.pem -outform der")));
    let der = openssl.output(&format!("ec -in {signer}.key -outform der"));
    let key = match curves.leaf {
        256 => Key::P256(p256::SecretKey::from_sec1_der(&der).unwrap().into()),
        _ => Key::P384(p384::SecretKey::from_sec1_der(&der).unwrap().into()),
    };
    let verifier = CertVerifier::new(Certificate::X509(&authority));

    let mut server = Server::start(&openssl);
    let page = fetch_page(server.connect(), Device { verifier, key, certificate: &certificate });
    // The server ends with its one connection.
    (page, io::read_to_string(server.0.stderr.take().unwrap()).unwrap())
}

#[test]
fn each_side_accepts_the_other() {
    for curves in CURVES {
        let (page, log) = connect(curves, "ca", "device");
        let page = page.expect(&log).replace(" = ", "=");
        let (hash, key) = (format!("ecdsa-with-SHA{}", curves.authority), format!("NIST CURVE: P-{}", curves.leaf));
        for line in ["TLSv1.3", "Verify return code: 0 (ok)", "Client certificate", "Subject: CN=device", &hash, &key] {
            assert!(page.contains(line), "{line} is not in {page}");
        }
    }
}

#[test]
fn a_server_from_another_authority_is_refused() {
    for curves in CURVES {
        let (page, log) = connect(curves, "other", "device");
        assert!(matches!(page, Err(TlsError::InvalidCertificate)), "{curves:?}: {page:?}: {log}");
    }
}

#[test]
fn the_server_refuses_a_signature_by_another_key() {
    for curves in CURVES {
        let (page, log) = connect(curves, "ca", "stranger");
        assert!(page.is_err() && log.contains("bad signature"), "{curves:?}: {page:?}: {log}");
    }
}
