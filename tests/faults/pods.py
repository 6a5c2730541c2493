"""The kinds of pod that are churned, each with an end that is known in advance."""

import shutil

from minikubelet.testing.waiting import holds
from tests.e2e.manifests import container, pod

TIME_SCALE = 10
NODE_CPU = 32_000  # millicores, as is the next
POD_CPU = 100
KINDS = ("steady", "short", "deleted", "crashing", "rejected", "failing")
RIG_KINDS = (*KINDS, "calling", "program")  # the last two need a rig's site and program
PROGRAM = {"example.com/sleep": shutil.which("sleep")}

# Restart policy, exit code of each attempt, and last phase.
_ENDING = {
    "short": ("Never", [0], "Succeeded"),
    "failing": ("Never", [3], "Failed"),
    "crashing": ("OnFailure", [1, 1, 0], "Succeeded"),
    "piping": ("Never", [0], "Succeeded"),
    "calling": ("Never", [0], "Succeeded"),
}

SETTINGS = {"metadata": {"name": "settings"}, "data": {"hosts": "a.example 1\n" * 5000}}
_CALL = "until wget -q -T 5 -O- http://site | grep -q hello; do sleep 5; done; sleep 10"
_PIPELINES = """
n=$(cat /settings/hosts | head -n 50 | sed s/a/b/ | tee /work/hosts | wc -l)
(sleep 5; touch /work/done) &
until [ -f /work/done ]; do echo waiting | cat; sleep 1; done
test "$n" = 50
"""


def manifest(name, kind, node, cpu=None, **spec):
    cpu = cpu or (NODE_CPU + 1 if kind == "rejected" else POD_CPU)
    annotations, requests = {}, {"cpu": f"{cpu}m"}
    if kind == "calling":
        spec |= {"restartPolicy": "Never", "sh": _CALL}
    elif kind == "program":  # one that a restart of the agent ends must run again
        program = container(image=next(iter(PROGRAM)), args=["1"], requests=requests)
        spec |= {"restartPolicy": "OnFailure", "containers": [program]}
    elif kind in _ENDING:
        spec["restartPolicy"], codes, _ = _ENDING[kind]
        annotations = {
            "minikubelet/run-for": "10s",
            "minikubelet/exit-code": ",".join(map(str, codes)),
        }
    return pod(
        name, node=node, requests=requests, labels={"kind": kind}, annotations=annotations, **spec
    )


def site(node):
    """The pod and the Service that the kind `calling` waits for."""
    server = manifest("site", "steady", node, sh="echo hello >/tmp/index.html; httpd -f -h /tmp")
    server["metadata"]["labels"]["app"] = "site"
    spec = {"clusterIP": "None", "selector": {"app": "site"}}
    return server, {
        "apiVersion": "v1",
        "kind": "Service",
        "metadata": {"name": "site"},
        "spec": spec,
    }


def piping(name, node):
    """It runs pipelines over the ConfigMap SETTINGS."""
    volumes = [
        {"name": "settings", "configMap": {"name": "settings"}},
        {"name": "work", "emptyDir": {}},
    ]
    labels = {"kind": "piping"}
    thing = pod(
        name, node=node, sh=_PIPELINES, labels=labels, volumes=volumes, restartPolicy="Never"
    )
    mounts = [{"name": each["name"], "mountPath": f"/{each['name']}"} for each in volumes]
    thing["spec"]["containers"][0]["volumeMounts"] = mounts
    return thing


def padded(name, kind, node, size):
    """A pod with `size` bytes of environment, in values that a real container could take."""
    thing = manifest(name, kind, node)
    value = name.ljust(size // 16, "x")  # an agent keeps one copy of what pods have in common
    values = [{"name": f"V{number}", "value": value} for number in range(16)]
    thing["spec"]["containers"][0]["env"] = values
    return thing


def kind_of(thing):
    return thing["metadata"]["labels"]["kind"]


def is_finished(thing):
    return thing["status"]["phase"] in ("Succeeded", "Failed")


def is_rejected(thing):
    return thing["status"]["phase"] == "Failed" and "containerStatuses" not in thing["status"]


def is_settled(thing):
    """Whether a pod has the status in which its kind stays until it is deleted."""
    kind, status = kind_of(thing), thing["status"]
    if kind == "rejected":
        return is_rejected(thing) and status["reason"] == "OutOfcpu"
    if kind == "program":
        return status["phase"] == "Succeeded"
    if kind in _ENDING:
        _, codes, phase = _ENDING[kind]
        end = {"restartCount": len(codes) - 1, "state": {"terminated": {"exitCode": codes[-1]}}}
        return holds({"phase": phase, "containerStatuses": [end]}, status)
    containers = status.get("containerStatuses", [])
    return (
        holds("Running", thing)
        and holds("Ready", thing)
        and len(containers) == len(thing["spec"]["containers"])
        and all(each["ready"] and not each["restartCount"] for each in containers)
    )


def wrongs(before, after):
    """What is wrong with a published status, given the one before it."""
    if (was := before["status"]) == (now := after["status"]):
        return
    if kind_of(after) == "rejected":
        if "containerStatuses" in now:
            yield "was admitted, with no room for it"
    elif is_rejected(after):
        yield f"was rejected: {now.get('message')}"
    if is_finished(before) and any(
        was.get(k) != now.get(k) for k in ("phase", "containerStatuses")
    ):
        yield "changed after it had finished"
    for key in ("startTime", "podIP"):
        if key in was and was[key] != now.get(key) and not is_finished(after):
            yield f"lost its {key}"
    attempts = zip(was.get("containerStatuses", []), now.get("containerStatuses", []), strict=False)
    for old, new in attempts:
        if new["restartCount"] < old["restartCount"]:
            yield "lost a restart"
        elif (
            new["restartCount"] == old["restartCount"]
            and len({_start(old), _start(new)} - {None}) > 1
        ):
            yield "ran again without counting a restart"


def _start(container):
    state = container["state"]
    return (state.get("running") or state.get("terminated") or {}).get("startedAt")
