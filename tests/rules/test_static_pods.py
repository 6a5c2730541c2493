"""From files to static pods."""

import json

import pytest
import yaml

from minikubelet.agent.manifests import ManifestFolder
from minikubelet.rules import static_pods
from tests.e2e.manifests import container, pod

CLEAN = """\
apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: main
      image: nginx
      resources:
        limits: {cpu: 0.5}
"""
MANAGED = {"target.workload.openshift.io/management": '{"effect":"PreferredDuringScheduling"}'}
CORES = "management.workload.openshift.io/cores"


class Folder:
    def __init__(self, path):
        self.path, self.reports, self._files = path, [], {}
        self._folder = ManifestFolder(path, partitioned=False)

    def write(self, name, content):
        """The manifests after this file is written."""
        file = self.path / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        self._files = self._files | {file: (hash(content),)}
        return self._folder.refresh(self._files, self.reports.append)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)


def test_defaults_and_identity(folder):
    [manifest] = folder.write("web.yaml", CLEAN)
    here, there = (static_pods.on_node(manifest, node).pod for node in ("here", "there"))
    assert (here.full_name, here.static) == ("default/web-here", True)
    assert here.spec.containers[0].resources.requests == {"cpu": "0.5"}
    assert here.spec.containers[0].image_pull_policy == "Always"
    assert here.uid != there.uid


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        f"---\n{CLEAN}status: {{}}\n---\n",
        CLEAN.replace("name: web", "name: web\n  creationTimestamp: null"),
        json.dumps(yaml.safe_load(CLEAN), indent="\t"),
    ],
)
def test_another_way_of_saving_gives_the_same_pod(folder, content):
    assert folder.write("web", CLEAN) == folder.write("web", content)
    assert folder.reports == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "expected one object"),
        (CLEAN[:-5], "did not find expected node content"),
        (CLEAN[: CLEAN.index("      image")], "container main has no image"),
        (CLEAN.replace("Pod", "Deployment"), "kind: Pod"),
        (CLEAN.replace("0.5", "2 cores"), "'2 cores' is not a quantity"),
        (CLEAN.replace("web", "Web"), "'Web' is not a lower-case DNS name"),
        (CLEAN + "      command: sleep 5\n", "Expected `array`, got `str`"),
        (CLEAN + "      envFrom: [{secretRef: {name: s}}]\n", "may not reference secrets"),
        (CLEAN + "  imagePullSecrets: [{name: s}]\n", "may not reference secrets"),
        (CLEAN + "loop: &a [*a]\n", "follows no whole &a"),
        (CLEAN + "  hostNetwork: !!bool maybe\n", "line 11: 'maybe' is not a !!bool"),
        (f"{CLEAN}---\n{CLEAN}", "2 YAML documents"),
    ],
)
def test_a_broken_file_is_reported_and_leaves_its_pod_as_it_was(folder, content, cause):
    assert folder.write("web.yaml", CLEAN) == folder.write("web.yaml", content)
    [report] = folder.reports
    assert "web.yaml" in report
    assert cause in report


def test_a_second_file_cannot_take_a_name(folder):
    assert folder.write("web.yaml", CLEAN) == folder.write("a.bak", CLEAN.replace("0.5", "1"))
    assert "a.bak: default/web is already defined by" in folder.reports[0]


def rewritten(**resources):
    document = pod("web", containers=[container(resources=resources)], annotations=dict(MANAGED))
    manifest = static_pods.checked(document, partitioned=True)
    return manifest["spec"]["containers"][0]["resources"], manifest["metadata"]["annotations"]


def test_a_managed_pod_asks_for_cores_instead_of_cpu():
    resources, annotations = rewritten(requests={"cpu": "100m", "memory": "1Mi"})
    assert resources == {"requests": {CORES: "100", "memory": "1Mi"}, "limits": {CORES: "100"}}
    assert annotations["resources.workload.openshift.io/main"] == '{"cpushares":102}'


def test_a_guaranteed_pod_is_not_managed():
    resources, annotations = rewritten(limits={"cpu": "1", "memory": "1Mi"})
    assert resources["requests"] == {"cpu": "1", "memory": "1Mi"}
    assert list(annotations) == ["workload.openshift.io/warning"]


def test_a_managed_container_needs_both_requests():
    with pytest.raises(ValueError, match="managed container main does not have memory requests"):
        rewritten(requests={"cpu": "1"})


def test_of_a_repeated_key_the_last_counts_as_in_a_kubelet_and_it_is_named(folder):
    [manifest] = folder.write("web.yaml", CLEAN + "      image: redis\n")
    assert manifest["spec"]["containers"][0]["image"] == "redis"
    assert folder.reports == [f"static pod {folder.path}/web.yaml, line 11: 'image' is repeated"]


def test_a_blank_label_is_empty_and_not_absent(folder):
    [manifest] = folder.write("web", CLEAN.replace("web", "web\n  labels:\n    tier:"))
    assert manifest["metadata"]["labels"] == {"tier": ""}
