"""A serving certificate, made by another process: its library would stay in ours, with 8 MiB."""

import datetime
import ipaddress
import subprocess
import sys
from collections.abc import Sequence

_CLOCK_SKEW = datetime.timedelta(days=1)
_LIFE = datetime.timedelta(days=3650)  # its key is kept nowhere


def key_pair(addresses: Sequence[str]) -> bytes:
    """The certificate and its key, as PEM."""
    return subprocess.check_output([sys.executable, "-P", __file__, *addresses])


def _make(addresses: Sequence[str]) -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.x509.oid import NameOID

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "minikubelet")])
    now = datetime.datetime.now(datetime.UTC)
    hosts = x509.SubjectAlternativeName(
        [x509.IPAddress(ipaddress.ip_address(ip)) for ip in addresses]
    )
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now - _CLOCK_SKEW, now + _LIFE
    )
    certificate = builder.add_extension(hosts, critical=False).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    return certificate.public_bytes(pem) + key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


if __name__ == "__main__":
    sys.stdout.buffer.write(_make(sys.argv[1:]))
