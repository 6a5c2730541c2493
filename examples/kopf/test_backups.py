"""Tests backups.py: pip install 'minikubelet[local]' kopf pytest, then run pytest here."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
BACKUP = """
apiVersion: example.com/v1
kind: Backup
metadata: {name: nightly}
spec: {database: shop}
"""


@pytest.fixture
def operator(cluster, namespace):
    [definition] = cluster.apply(HERE / "crd.yaml")
    cluster.wait(definition, "Established")
    command = [sys.executable, "-m", "kopf", "run", "--standalone", "-n", namespace.name]
    env = os.environ | {"KUBECONFIG": str(cluster.kubeconfig)}
    with subprocess.Popen([*command, HERE / "backups.py"], env=env) as process:
        yield
        process.kill()


def test_a_backup_survives_one_failure(operator, namespace, make_node):
    make_node(profiles=HERE / "fails-once.yaml", time_scale=10)
    [backup] = namespace.apply(BACKUP)

    namespace.wait(backup, "Done")

    [pod] = namespace.get_all("pods", "job-name=nightly")
    [container] = pod["status"]["containerStatuses"]
    assert container["restartCount"] == 1
    assert container["state"]["terminated"]["exitCode"] == 0
    [owner] = namespace.get("job/nightly")["metadata"]["ownerReferences"]
    assert owner["uid"] == backup["metadata"]["uid"]
