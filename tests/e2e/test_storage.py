"""The local cluster's default StorageClass."""

import pytest

pytestmark = pytest.mark.local

STATEFUL_SET = """
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: db, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 3Gi}}}
"""


def test_a_stock_stateful_set_runs_and_its_volumes_go_with_its_claims(namespace, node):
    namespace.apply(STATEFUL_SET)
    namespace.wait_all("pods", "Ready", count=2)
    claims = namespace.wait_all("pvc", "Bound", count=2)
    namespace.delete("statefulset/db")
    for claim in claims:
        volume = namespace.get(f"pv/{claim['spec']['volumeName']}")
        assert volume["spec"]["capacity"] == {"storage": "3Gi"}
        namespace.delete(claim)
        namespace.wait(volume, "Deleted")
