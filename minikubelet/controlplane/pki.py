"""A local cluster's keys, certificates and kubeconfigs.

Authorities are kept, so that credentials handed out earlier still work. Everything that they
sign is issued afresh at each start, so that nothing is found expired.
"""

import base64
import datetime
import ipaddress
from collections.abc import Sequence
from pathlib import Path

import yaml
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from minikubelet.controlplane.folder import write_private
from minikubelet.model.errors import UserError

YEAR = datetime.timedelta(days=365)
CLOCK_SKEW = datetime.timedelta(days=1)
SERVICE_RANGE = ipaddress.ip_network("10.96.0.0/16")
LOOPBACK: list[x509.GeneralName] = [
    x509.IPAddress(ipaddress.ip_address("127.0.0.1")),
    x509.DNSName("localhost"),
]
API_SERVICE: list[x509.GeneralName] = [
    x509.IPAddress(SERVICE_RANGE[1]),
    x509.DNSName("kubernetes.default.svc"),
    x509.DNSName("kubernetes.default.svc.cluster.local"),
]
ADMINISTRATORS = "system:masters"


class Authority:
    """A certificate authority, kept in `folder` as NAME.crt and NAME.key."""

    def __init__(self, folder: Path, name: str) -> None:
        self._folder = folder
        self._key = _kept_key(folder / f"{name}.key")
        self._subject = _name(f"minikubelet-{name}")
        # The same name and key make the same authority, so signing it again renews it.
        builder = (
            self._builder(self._subject, self._key, 10 * YEAR)
            .add_extension(x509.BasicConstraints(ca=True, path_length=None), critical=True)
            .add_extension(_key_usage(signs_certificates=True), critical=True)
        )
        self._sign(name, builder)

    def issue(
        self, name: str, user: str, group: str = "", hosts: Sequence[x509.GeneralName] = ()
    ) -> None:
        """Write NAME.crt and NAME.key for a client, or with `hosts` for a server too."""
        key = _new_key(self._folder / f"{name}.key")
        uses = [ExtendedKeyUsageOID.CLIENT_AUTH]
        builder = self._builder(_name(user, group), key, YEAR)
        if hosts:
            uses.append(ExtendedKeyUsageOID.SERVER_AUTH)
            builder = builder.add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key())
        builder = (
            builder.add_extension(x509.ExtendedKeyUsage(uses), critical=False)
            .add_extension(_key_usage(signs_certificates=False), critical=True)
            .add_extension(issuer, critical=False)
        )
        self._sign(name, builder)

    def _builder(
        self, subject: x509.Name, key: ec.EllipticCurvePrivateKey, life: datetime.timedelta
    ) -> x509.CertificateBuilder:
        now, public = datetime.datetime.now(datetime.UTC), key.public_key()
        return x509.CertificateBuilder(
            issuer_name=self._subject,
            subject_name=subject,
            public_key=public,
            serial_number=x509.random_serial_number(),
            not_valid_before=now - CLOCK_SKEW,
            not_valid_after=now + life,
        ).add_extension(x509.SubjectKeyIdentifier.from_public_key(public), critical=False)

    def _sign(self, name: str, builder: x509.CertificateBuilder) -> None:
        pem = builder.sign(self._key, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)
        write_private(self._folder / f"{name}.crt", pem)


def issue_all(folder: Path) -> None:
    """Write every key and certificate that the components' flags name."""
    folder.mkdir(0o700, exist_ok=True)
    _kept_key(folder / "service-account.key")
    cluster = Authority(folder, "ca")
    cluster.issue("apiserver", "kube-apiserver", hosts=LOOPBACK + API_SERVICE)
    cluster.issue("kubelet-client", "kube-apiserver-kubelet-client", ADMINISTRATORS)
    cluster.issue("admin", "kubernetes-admin", ADMINISTRATORS)
    cluster.issue("kube-controller-manager", "system:kube-controller-manager", ADMINISTRATORS)
    cluster.issue("kube-scheduler", "system:kube-scheduler", ADMINISTRATORS)
    cluster.issue("controller", "minikubelet-controller", hosts=LOOPBACK)
    # Authorities of their own: a user's certificate must open neither etcd nor the aggregator.
    etcd = Authority(folder, "etcd-ca")
    etcd.issue("etcd", "etcd", hosts=LOOPBACK)
    etcd.issue("etcd-client", "kube-apiserver-etcd-client")
    Authority(folder, "front-proxy-ca").issue("front-proxy-client", "front-proxy-client")


def write_kubeconfig(path: Path, folder: Path, user: str, server: str) -> None:
    """Write a kubeconfig that holds the certificate issued as `user`, so that it can be copied."""

    def embed(name: str) -> str:
        return base64.b64encode((folder / name).read_bytes()).decode()

    cluster = {"server": server, "certificate-authority-data": embed("ca.crt")}
    credentials = {
        "client-certificate-data": embed(f"{user}.crt"),
        "client-key-data": embed(f"{user}.key"),
    }
    name = "minikubelet"
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": name,
        "clusters": [{"name": name, "cluster": cluster}],
        "users": [{"name": name, "user": credentials}],
        "contexts": [{"name": name, "context": {"cluster": name, "user": name}}],
    }
    write_private(path, yaml.safe_dump(config).encode())


def _name(user: str, group: str = "") -> x509.Name:
    parts = {NameOID.ORGANIZATION_NAME: group, NameOID.COMMON_NAME: user}
    return x509.Name([x509.NameAttribute(oid, value) for oid, value in parts.items() if value])


def _key_usage(*, signs_certificates: bool) -> x509.KeyUsage:
    return x509.KeyUsage(
        digital_signature=True,
        key_cert_sign=signs_certificates,
        content_commitment=False,
        key_encipherment=False,
        data_encipherment=False,
        key_agreement=False,
        crl_sign=False,
        encipher_only=False,
        decipher_only=False,
    )


def _new_key(path: Path) -> ec.EllipticCurvePrivateKey:
    key = ec.generate_private_key(ec.SECP256R1())
    pem = key.private_bytes(
        serialization.Encoding.PEM,
        serialization.PrivateFormat.TraditionalOpenSSL,
        serialization.NoEncryption(),
    )
    write_private(path, pem)
    return key


def _kept_key(path: Path) -> ec.EllipticCurvePrivateKey:
    if not path.exists():
        return _new_key(path)
    try:
        key = serialization.load_pem_private_key(path.read_bytes(), password=None)
    except ValueError:
        key = None
    if not isinstance(key, ec.EllipticCurvePrivateKey):
        raise UserError(f"{path} is damaged: remove it, and a new key will be made")
    return key
