import pytest
from hypothesis import given
from hypothesis import strategies as st

from minikubelet.model.node import Health, Taint
from minikubelet.model.release import release_of
from minikubelet.rules.admission import SHUTTING_DOWN, Rejection, Room, admit, counted_as, fit
from minikubelet.rules.preemption import Holder, choose_victims, remaining
from minikubelet.rules.requests import charge_of
from tests.rules.build import box, pod

ROOM = {
    "name": "node",
    "labels": {"disk": "ssd", "cores": "8"},
    "taints": (),
    "health": Health(),
    "allocatable": {"cpu": 2000, "memory": 1000, "pods": 2, "example.com/none": 0},
    "used": {},
    "ports": {("TCP", 80): {"192.0.2.1"}},
}
CRITICAL = 2_000_000_000
TAINTED = {"taints": (Taint("k", "NoExecute", "v"),)}
LOW_MEMORY = {"health": Health(memory_pressure=True)}


def requiring(*terms):
    required = {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": terms}}
    return pod(affinity={"nodeAffinity": required})


def term(key, operator, *values, on="matchExpressions"):
    return {on: [{"key": key, "operator": operator, "values": values}]}


def port(**fields):
    return pod(box(fields={"ports": [{"hostPort": 80} | fields]}))


def sysctl(name, **spec):
    return pod(securityContext={"sysctls": [{"name": name}]}, **spec)


@pytest.mark.parametrize(
    ("subject", "room", "reason"),
    [
        (pod(box(cpu="2")), {}, None),
        (pod(box(cpu="2001m")), {}, "OutOfcpu"),
        (pod(), {"used": {"cpu": 9000}}, None),
        (pod(box(cpu="3")), {"used": {"pods": 2}}, "OutOfpods"),
        (pod(box(memory="2k", cpu="3")), {}, "OutOfcpu"),
        (pod(box(**{"ephemeral-storage": "1"})), {}, "OutOfephemeral-storage"),
        (pod(box(**{"hugepages-2Mi": "2Mi"})), {}, "OutOfhugepages-2Mi"),
        (pod(box(**{"example.com/unknown": "1"})), {}, None),
        (pod(box(**{"example.com/none": "1"})), {}, "OutOfexample.com/none"),
        (pod(nodeSelector={"disk": "ssd"}), {}, None),
        (pod(nodeSelector={"disk": "tape"}), {}, "NodeAffinity"),
        (pod(box(cpu="3"), nodeSelector={"disk": "tape"}), {}, "OutOfcpu"),
        (pod(box(cpu="3"), nodeSelector={"disk": "tape"}, priority=CRITICAL), {}, "NodeAffinity"),
        (requiring(term("disk", "In", "tape"), term("cores", "Gt", "4")), {}, None),
        (requiring(term("gpu", "NotIn", "a")), {}, None),
        (requiring(term("gpu", "DoesNotExist")), {}, None),
        (requiring(term("gpu", "Exists")), {}, "NodeAffinity"),
        (requiring(term("disk", "Lt", "4")), {}, "NodeAffinity"),
        (requiring(term("metadata.name", "In", "node", on="matchFields")), {}, None),
        (requiring({}), {}, "NodeAffinity"),
        (pod(nodeName="other"), {}, "NodeName"),
        (port(), {}, "NodePorts"),
        (port(hostIP="192.0.2.1"), {}, "NodePorts"),
        (port(hostIP="192.0.2.2"), {}, None),
        (port(protocol="UDP"), {}, None),
        (pod(), TAINTED, "TaintToleration"),
        (pod(tolerations=[{"key": "k", "value": "w"}]), TAINTED, "TaintToleration"),
        (pod(tolerations=[{"key": "k", "value": "v"}]), TAINTED, None),
        (pod(tolerations=[{"operator": "Exists"}]), TAINTED, None),
        (pod(), {"taints": (Taint("k", "NoSchedule"),)}, None),
        (pod(os={"name": "windows"}), {}, "PodOSNotSupported"),
        (sysctl("net/ipv4/tcp_syncookies"), {}, None),
        (sysctl("net.ipv4.tcp_syncookies", hostNetwork=True), {}, "SysctlForbidden"),
        (sysctl("kernel.msgmax"), {}, "SysctlForbidden"),
        (pod(), LOW_MEMORY, "Evicted"),
        (pod(box(cpu="1")), LOW_MEMORY, None),
        (pod(tolerations=[{"operator": "Exists"}]), LOW_MEMORY, None),
        (pod(box(cpu="1")), {"health": Health(disk_pressure=True)}, "Evicted"),
        (pod(priority=CRITICAL), {"health": Health(disk_pressure=True)}, None),
        (pod(), {"health": Health(not_ready=SHUTTING_DOWN)}, "NodeShutdown"),
    ],
)
def test_verdicts(subject, room, reason):
    rejection = admit(subject, charge_of(subject.spec), Room(**ROOM | room))
    assert (rejection and rejection.reason) == reason


@pytest.mark.parametrize(
    ("reason", "label"),
    [("OutOfcpu", "OutOfcpu"), ("OutOfa.b/c", "OutOfExtendedResources"), ("NodePorts", "Other")],
)
def test_metric_labels(reason, label):
    assert counted_as(reason) == label


AMOUNTS = st.fixed_dictionaries({"cpu": st.integers(0, 20), "memory": st.integers(0, 20)})


@given(st.lists(AMOUNTS, max_size=10), AMOUNTS)
def test_what_is_admitted_fits_and_what_fits_is_admitted(pods, allocatable):
    used = {"cpu": 0, "memory": 0}
    for wanted in pods:
        after = {resource: used[resource] + wanted[resource] for resource in used}
        fits = all(after[resource] <= allocatable[resource] for resource in used)
        assert (fit(wanted, allocatable, used) is None) == fits
        used = after if fits else used


def holder(name, cpu, *, guaranteed=False, **spec):
    asks = {"cpu": f"{cpu}m", "memory": "1"}
    subject = pod(box(**asks, limits=asks if guaranteed else None), name=name, **spec)
    return Holder(subject, {"cpu": cpu})


@pytest.mark.parametrize(
    ("short", "holders", "victims"),
    [
        (100, [holder("large", 900), holder("enough", 100)], ["enough"]),
        (700, [holder("small", 200), holder("large", 1500)], ["large"]),
        (300, [holder("g", 300, guaranteed=True), holder("a", 200), holder("b", 100)], ["a", "b"]),
        (400, [holder("g", 300, guaranteed=True), holder("a", 100)], ["a", "g"]),
        (100, [holder("peer", 100, priority=CRITICAL), holder("large", 900)], ["large"]),
    ],
)
def test_victims(short, holders, victims):
    chosen = choose_victims(pod(priority=CRITICAL), {"cpu": short}, holders)
    assert [each.pod.uid for each in chosen] == victims


@given(st.integers(1, 30), st.lists(st.tuples(st.integers(1, 10), st.booleans()), max_size=6))
def test_victims_cover_the_shortfall_and_guaranteed_pods_go_last(short, sizes):
    holders = [holder(f"p{i}", cpu, guaranteed=g) for i, (cpu, g) in enumerate(sizes)]
    chosen = choose_victims(pod(priority=CRITICAL), {"cpu": short}, holders)
    assert isinstance(chosen, Rejection) == (sum(cpu for cpu, _ in sizes) < short)
    if not isinstance(chosen, Rejection):
        assert remaining({"cpu": short}, chosen) == {}
        needed = sum(cpu for cpu, guaranteed in sizes if not guaranteed) < short
        assert any(each.pod.spec.containers[0].resources.limits for each in chosen) == needed


@pytest.mark.parametrize(
    ("version", "allowed"),
    [("v1.31.9", False), ("v1.32.0-eks-1", True), ("v1.37.1+k3s1", True), ("v0.0.0-master", True)],
)
def test_the_safe_sysctls_are_those_of_the_api_servers_release(version, allowed):
    subject = sysctl("net.ipv4.tcp_rmem")
    room = Room(**ROOM, release=release_of(version))
    assert (admit(subject, charge_of(subject.spec), room) is None) == allowed
