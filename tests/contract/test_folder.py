"""`up` resumes a folder that the released commit wrote.

The archive is such a folder after `up --nodes 2`, the objects below and Ctrl-C. Its logs and etcd's
spare file are left out, and its path to the fetched binaries leads nowhere, as on another machine.
Its keys guard nothing else. Its certificates may have expired: each start issues new ones.
"""

import tarfile
from pathlib import Path

import pytest
from cryptography import x509

from tests.e2e.test_up import Up

ARCHIVE = Path(__file__).with_name("folder-format-1.tar.xz")
UIDS = {
    "node/minikubelet-0": "54f4c1f6-0606-46ef-9da1-c6f956d9be96",
    "node/minikubelet-1": "5248e29d-ab22-46c5-868e-110b6f9311bc",
    "pod/web": "38b3f8e2-a93b-4766-acbc-2162ef8110c8",
    "pod/failed": "eff12dd0-d700-4ea9-8788-bdf26fb900c1",
    "pvc/data": "88af3311-2f6b-46ef-aaa7-f93fd814bd54",
}
WEB_CONTAINER = "minikubelet://5706b9c8e0d4642fe28e85168f3ed1c86f00f8e4e07f6afaf5014d27e9a5069f"


def certificate(folder, name):
    return x509.load_pem_x509_certificate((folder / f"pki/{name}.crt").read_bytes())


@pytest.mark.local
def test_a_folder_of_format_1_resumes_with_its_objects(tmp_path):
    up = Up(tmp_path)
    up.arguments += ["--nodes=2", "--port=0", "--metrics-port=0"]
    with tarfile.open(ARCHIVE) as archive:
        archive.extraction_filter = getattr(tarfile, "data_filter", None)  # from Python 3.11.4
        archive.extractall(up.folder)
    earlier_administrator = certificate(up.folder, "admin")

    with up.running():
        client = up.client
        assert {target: client.get(target)["metadata"]["uid"] for target in UIDS} == UIDS
        assert client.get("node/minikubelet-0")["metadata"]["labels"]["team"] == "ml"
        assert client.get("pvc/data")["status"]["phase"] == "Bound"
        assert client.kubectl("exec", "web", "--", "cat", "/kept/greeting") == "hello"

        web = client.wait("web", "Ready")["status"]
        [main] = web["containerStatuses"]
        assert (main["containerID"], main["restartCount"]) == (WEB_CONTAINER, 0)
        assert web["podIP"] == "244.123.180.2"
        [failed] = client.get("failed")["status"]["containerStatuses"]
        assert failed["state"]["terminated"]["exitCode"] == 3

    earlier_administrator.verify_directly_issued_by(certificate(up.folder, "ca"))
