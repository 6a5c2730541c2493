"""Claims and host paths outlive their pods."""

import pytest

from minikubelet.model.objects import Fetched
from minikubelet.runtime.fake import storage
from tests.e2e.manifests import container

CLAIM = {"persistentVolumeClaim": {"claimName": "data"}}
VISIT = "[ -f /v/made ] && echo found || { echo first; touch /v/made; }"


def host_path(path, kind=""):
    return {"hostPath": {"path": path, "type": kind}}


def bind(rig, volume="pv", **more):
    bound = Fetched(found=True, bound=True, volume=volume, **more)
    rig.objects["persistentvolumeclaims", "data"] = bound


def create(rig, volume, script="true", image="busybox", **spec):
    mounts = [{"name": "v", "mountPath": "/v"}]
    main = container(image=image, command=["sh", "-c", script], volumeMounts=mounts)
    volumes = [{"name": "v", **volume}]
    rig.create("a", containers=[main], volumes=volumes, restartPolicy="Never", **spec)
    rig.advance(5)


def visit(rig, volume, script=VISIT, **spec):
    """The log of a pod that comes and goes."""
    create(rig, volume, script, **spec)
    reader = rig.runtime.open_log(rig.pod("a").uid, "main", lambda: None, previous=False)
    log = b"".join(line.data for line in reader.read()).decode()
    rig.delete("a", grace=0)
    return log


@pytest.mark.parametrize(
    "volume", [CLAIM, host_path("/data"), host_path("/d", "DirectoryOrCreate")]
)
def test_the_next_pod_finds_the_files(rig, volume):
    bind(rig)
    assert [visit(rig, volume), visit(rig, volume)] == ["first\n", "found\n"]


def test_a_claim_made_anew_is_empty(rig):
    bind(rig, "one")
    visit(rig, CLAIM)
    bind(rig, "two")
    assert visit(rig, CLAIM) == "first\n"


def test_host_paths_are_parts_of_one_tree(rig):
    visit(rig, host_path("/var/run/app/inner"))
    assert visit(rig, host_path("/run", "Directory"), "ls /v/app/inner") == "made\n"


def test_fs_group_opens_what_an_earlier_pod_left(rig):
    bind(rig)
    visit(rig, CLAIM, "umask 077; echo secret > /v/f")
    assert "denied" in visit(rig, CLAIM, "cat /v/f", securityContext={"runAsUser": 5})
    assert (
        visit(rig, CLAIM, "cat /v/f", securityContext={"runAsUser": 5, "fsGroup": 6}) == "secret\n"
    )


@pytest.mark.parametrize("volume", [CLAIM, host_path("/data")])
def test_what_an_unknown_program_left_is_a_guess(rig, volume):
    bind(rig)
    visit(rig, volume, "app", image="app")
    assert "This is a guess" in visit(rig, volume)


def test_so_are_a_nodes_own_files_and_an_older_claims(rig):
    bind(rig, prefilled=True)
    assert "This is a guess" in visit(rig, CLAIM)
    assert "This is a guess" in visit(rig, host_path("/var/log", "Directory"))


def test_past_the_limit_the_oldest_claim_is_forgotten(rig, monkeypatch):
    monkeypatch.setattr(storage, "MOST_CLAIMS", 2)
    for name in ("a", "b", "c"):
        bind(rig, name)
        visit(rig, CLAIM)
    assert visit(rig, CLAIM) == "found\n"
    bind(rig, "a")
    assert "This is a guess" in visit(rig, CLAIM)


@pytest.mark.parametrize(
    ("kind", "word"), [("Directory", "directory"), ("File", "file"), ("Socket", "socket file")]
)
def test_a_missing_host_path_holds_the_pod(rig, kind, word):
    create(rig, host_path("/absent", kind))
    assert rig.status("a").phase == "Pending"
    assert rig.events[-1].message == (
        'MountVolume.SetUp failed for volume "v" : '
        f"hostPath type check failed: /absent is not a {word}"
    )


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/", "Directory"), ("/var/lib/kubelet/pods", "Directory"), ("/etc/machine-id", "File"),
     ("/var/run/docker.sock", "Socket"), ("/dev/fuse", "CharDevice")],
)  # fmt: skip
def test_a_node_has_what_daemons_mount(rig, path, kind):
    create(rig, host_path(path, kind))
    assert rig.status("a").phase == "Succeeded"


@pytest.mark.parametrize("items", [[], [{"key": "k", "path": "run.sh"}]])
@pytest.mark.parametrize("script", ["/v/run.sh", "sh /v/run.sh", "grep -q x /v/run.sh"])
def test_a_withheld_objects_files_are_a_guess(rig, items, script):
    rig.objects["secrets", "s"] = Fetched(found=True, withheld=True)
    create(rig, {"secret": {"secretName": "s", "items": items}}, script)
    assert rig.status("a").phase == "Succeeded"
    assert "Guessed" in rig.reasons("a")
