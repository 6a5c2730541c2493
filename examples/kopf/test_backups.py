"""Tests backups.py: pip install 'minikubelet[local]' kopf pytest trustme, then run pytest here."""

import base64
import os
import sysconfig
from pathlib import Path

import pytest
import trustme

from minikubelet.testing import ApiError

HERE = Path(__file__).parent


def backup(**spec):
    metadata = {"name": "nightly"}
    return {"apiVersion": "example.com/v1", "kind": "Backup", "metadata": metadata, "spec": spec}


@pytest.fixture
def operator(cluster, namespace, make_node, monkeypatch):
    """Installs it from its manifests. Its image is never built: its pod runs backups.py."""
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)  # for its #!
    make_node(
        program={"example.com/backups": HERE / "backups.py"},
        kubeconfig=cluster.kubeconfig,  # an administrator's, which may ask for tokens
        profiles=HERE / "fails-once.yaml",
        time_scale=10,
        guesses="fail",
    )
    [definition] = cluster.apply(HERE / "crd.yaml")
    cluster.wait(definition, "Established")
    namespace.apply(HERE / "operator.yaml")
    issue_certificate(namespace)
    namespace.wait_all("endpointslices", {"endpoints": [{"conditions": {"ready": True}}]}, count=1)


def issue_certificate(namespace):
    issuer = trustme.CA()
    issued = issuer.issue_cert(f"backups.{namespace.name}.svc")
    pems = issued.cert_chain_pems[0], issued.private_key_pem, issuer.cert_pem
    certificate, key, bundle = (base64.b64encode(pem.bytes()).decode() for pem in pems)
    webhook = {"name": "backups.example.com", "clientConfig": {"caBundle": bundle}}
    namespace.patch("validatingwebhookconfiguration/backups", {"webhooks": [webhook]})
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "backups-certs"}}
    namespace.apply(secret | {"data": {"tls.crt": certificate, "tls.key": key}})


def test_a_backup_is_validated_and_survives_one_failure(operator, namespace):
    with pytest.raises(ApiError, match=r"spec\.database is required"):
        namespace.apply(backup())
    [nightly] = namespace.apply(backup(database="shop"))

    namespace.wait(nightly, "Done")

    [pod] = namespace.get_all("pods", "job-name=nightly")
    [container] = pod["status"]["containerStatuses"]
    assert container["restartCount"] == 1
    assert container["state"]["terminated"]["exitCode"] == 0
    [owner] = namespace.get("job/nightly")["metadata"]["ownerReferences"]
    assert owner["uid"] == nightly["metadata"]["uid"]
