"""The one TLS context behind every node's port."""

import datetime
import ipaddress
import ssl
import tempfile
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import NameOID

from minikubelet.model.documents import read_file
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ServerSettings

_CLOCK_SKEW = datetime.timedelta(days=1)
_LIFE = datetime.timedelta(days=3650)  # its key never leaves the process


def context(
    settings: ServerSettings, node_ips: tuple[str, ...], cluster_authority: bytes
) -> tuple[ssl.SSLContext, str]:
    """The context, and its certificate's fingerprint.

    With no authority at all, no client certificate is asked for: the system's never count."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.minimum_version = ssl.TLSVersion.TLSv1_2
    if settings.tls_cert_file and settings.tls_private_key_file:
        fingerprint = _present_files(tls, settings.tls_cert_file, settings.tls_private_key_file)
    else:
        fingerprint = _present(tls, _self_signed(node_ips))
    if path := settings.client_ca_file:
        _trust(tls, read_file(path, "--client-ca-file"), f"--client-ca-file {path}")
    elif cluster_authority:
        _trust(tls, cluster_authority, "the cluster's client CA")
    return tls, fingerprint


def _trust(tls: ssl.SSLContext, authority: bytes, source: str) -> None:
    try:
        tls.load_verify_locations(cadata=authority.decode("ascii", "ignore"))
    except (ssl.SSLError, ValueError) as error:
        raise UserError(f"{source} holds no PEM certificate") from error
    tls.verify_mode = ssl.CERT_OPTIONAL
    tls.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # an intermediate CA will do, as in Go


def _present_files(tls: ssl.SSLContext, certificate: Path, key: Path) -> str:
    pair = read_file(certificate, "--tls-cert-file"), read_file(key, "--tls-private-key-file")
    try:
        return _present(tls, b"\n".join(pair))
    except (ssl.SSLError, ValueError) as error:
        raise UserError(
            f"--tls-cert-file {certificate} and --tls-private-key-file {key} are not a PEM "
            "certificate and its unencrypted key"
        ) from error


def _present(tls: ssl.SSLContext, pem: bytes) -> str:
    pem = pem.decode("ascii", "ignore").encode()
    try:
        with tempfile.NamedTemporaryFile(buffering=0) as file:  # `ssl` reads only files
            file.write(pem)
            tls.load_cert_chain(file.name, password="")
    except ssl.SSLError:
        raise
    except OSError as error:
        raise UserError(f"the serving certificate needs a temporary file: {error}") from error
    return x509.load_pem_x509_certificate(pem).fingerprint(hashes.SHA256()).hex()


def _self_signed(node_ips: tuple[str, ...]) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "minikubelet")])
    now = datetime.datetime.now(datetime.UTC)
    hosts = x509.SubjectAlternativeName(
        [x509.IPAddress(ipaddress.ip_address(ip)) for ip in node_ips]
    )
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now - _CLOCK_SKEW, now + _LIFE
    )
    certificate = builder.add_extension(hosts, critical=False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
