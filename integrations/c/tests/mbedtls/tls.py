"""Has tls.c shake hands with OpenSSL's server on the loopback address. Both sign, under a P-384 authority."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

# The version, the groups for the key exchange, and the curve of both keys. TLS 1.2 needs that curve among the groups.
HANDSHAKES = [
    ("1.3", "X25519", "P-256"),
    ("1.3", "P-256", "P-384"),
    ("1.3", "P-384", "P-256"),
    ("1.2", "X25519:P-256", "P-256"),
    ("1.2", "P-384", "P-384"),
    # The server prefers a group that we lack, and takes it unless the client lists its own.
    ("1.2", "P-521:P-256", "P-256"),
]
# MBEDTLS_ERR_X509_CERT_VERIFY_FAILED and MBEDTLS_X509_BADCERT_NOT_TRUSTED.
NOT_TRUSTED = "gave -0x2700, with the flags 0x8"


def certify(file: str, name: str, curve: str, *issuer: str) -> None:
    key = ["-newkey", "ec", "-pkeyopt", f"ec_paramgen_curve:{curve}", "-noenc", "-keyout", f"{file}.key"]
    command = ["openssl", "req", "-x509", "-sha384", "-subj", f"/CN={name}", *key, *issuer, "-out", f"{file}.pem"]
    subprocess.run(command, check=True, capture_output=True)


def fetch(client: Path, version: str, groups: str, curve: str, trusted: str) -> str:
    """What the client prints. The server's page describes the session."""
    command = ["openssl", "s_server", "-accept", "127.0.0.1:0", "-naccept", "1", "-www"]
    command += ["-groups", groups, "-serverpref"]
    command += [f"-tls{version.replace('.', '_')}", "-cert", f"server-{curve}.pem", "-key", f"server-{curve}.key"]
    command += ["-Verify", "1", "-verify_return_error", "-CAfile", "authority.pem"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            port = next(line for line in server.stdout or () if line.startswith("ACCEPT")).strip().rpartition(":")[2]
            arguments = [port, f"{trusted}.pem", f"client-{curve}.pem", f"client-{curve}.key", version]
            done = subprocess.run([client, *arguments], stdout=subprocess.PIPE, text=True, timeout=300, check=False)
        finally:
            server.kill()
    return f"{done.stdout}exit {done.returncode}"


def main(client: Path) -> None:
    for file in ("authority", "impostor"):
        certify(file, "authority", "P-384")
    for curve in {curve for *_, curve in HANDSHAKES}:
        for side in ("client", "server"):
            certify(f"{side}-{curve}", side, curve, "-CA", "authority.pem", "-CAkey", "authority.key")
    for version, groups, curve in HANDSHAKES:
        page = fetch(client, version, groups, curve, "authority")
        if not all(words in page for words in (f"New, TLSv{version}", "Subject: CN=client", "exit 0")):
            sys.exit(f"TLS {version} on {groups}, with {curve} keys: {page}")
    for version in ("1.2", "1.3"):
        if NOT_TRUSTED not in (said := fetch(client, version, "P-256", "P-256", "impostor")):
            sys.exit(f"TLS {version}, under another key with the authority's name: {said}")
    print(f"TLS: {len(HANDSHAKES)} handshakes with OpenSSL succeed, and 2 under an impostor fail")


if __name__ == "__main__":
    program = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as work:
        os.chdir(work)
        main(program)
