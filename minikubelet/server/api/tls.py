"""The one TLS context behind every node's port."""

import hashlib
import ssl
import tempfile
from pathlib import Path

from minikubelet.model.documents import read_file
from minikubelet.model.errors import UserError
from minikubelet.model.settings import ServerSettings
from minikubelet.server.api import self_signed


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
        fingerprint = _present(tls, self_signed.key_pair(node_ips))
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
    text = pem.decode()
    first = text[text.index(ssl.PEM_HEADER) : text.index(ssl.PEM_FOOTER)] + ssl.PEM_FOOTER
    return hashlib.sha256(ssl.PEM_cert_to_DER_cert(first)).hexdigest()
