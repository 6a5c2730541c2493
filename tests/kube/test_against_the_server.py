"""The reflector, registrations, writes, events and the object cache, on the real API server."""

import asyncio
import contextlib
import time
from functools import partial

import msgspec
import pytest
from structlog.testing import capture_logs

from minikubelet.agent.traffic import Traffic
from minikubelet.kube import events, reflector
from minikubelet.kube.client import Client, connect
from minikubelet.kube.errors import ApiError
from minikubelet.kube.events import Events
from minikubelet.kube.nodes import registration
from minikubelet.kube.nodes.joining import assign_pod_ranges, settle_pod_ranges
from minikubelet.kube.nodes.nodeobject import Desired, Identity
from minikubelet.kube.nodes.registration import Registration, all_nodes
from minikubelet.kube.objects import Objects
from minikubelet.kube.reflector import Collection, Reflector
from minikubelet.kube.stats import Stats
from minikubelet.kube.writer import Writer
from minikubelet.model.event import Event
from minikubelet.model.meta import ApiStruct, ObjectMeta
from minikubelet.model.node import RANGE_ANNOTATION, VIRTUAL_LABEL, NodeAddress, Taint
from minikubelet.model.objects import Binding, Fetched, ObjectRef
from minikubelet.model.release import TESTED
from minikubelet.model.settings import ClusterChoice, NodeSettings
from minikubelet.model.writes import PodCreate, PodDelete, StatusPatch
from tests.e2e.commands import real_node
from tests.e2e.manifests import pod
from tests.support.rights import agent_kubeconfig


@pytest.fixture
async def api(cluster):
    async with connect(ClusterChoice(str(cluster.kubeconfig))) as connected:
        yield connected


@pytest.fixture
async def start(api):
    tasks = []
    yield lambda part: tasks.append(asyncio.create_task(part.run()))
    for task in tasks:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def config_map(name, **fields):
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}} | fields


def unscheduled(namespace, name):
    (made,) = namespace.apply(pod(name, schedulerName="nobody"))
    return msgspec.convert(made["metadata"], ObjectMeta)


class Picky(ApiStruct):
    metadata: ObjectMeta
    immutable: None = None  # an immutable ConfigMap cannot be decoded


class Recorder(list):
    def wants(self, thing):
        return thing.metadata.name != "unwanted"

    async def listed(self, things):
        self.append(sorted(thing.metadata.name for thing in things))

    def changed(self, thing):
        self.append(f"+{thing.metadata.name}")

    def deleted(self, thing):
        self.append(f"-{thing.metadata.name}")


async def test_a_reflector_pages_resumes_and_skips_what_it_cannot_read(
    api, start, namespace, monkeypatch
):
    monkeypatch.setattr(reflector, "PAGE_SIZE", 2)
    monkeypatch.setattr(reflector, "WATCH_SECONDS", (1, 1))

    def make(name, **fields):
        thing = config_map(name, **fields)
        thing["metadata"]["labels"] = {"in": namespace.name}
        namespace.apply(thing)

    for name in ("a", "b", "c", "unwanted"):
        make(name)
    make("x", immutable=True)
    source = Collection(api.client(), "configmaps", Picky, labelSelector=f"in={namespace.name}")
    seen = Recorder()
    with capture_logs() as logs:
        start(Reflector(source, seen, Stats()))
        await until(lambda: seen)
        make("y", immutable=True)
        make("large", data={"text": "x" * 1_000_000})
        await asyncio.sleep(1.2)  # the server ends the first watch
        namespace.delete("configmap/a")
        await until(lambda: "-a" in seen)
    assert seen == [["a", "b", "c"], "+large", "-a"]
    assert [line["name"] for line in logs] == ["x", "y"]


@pytest.fixture
async def ours(api, start, namespace):
    """The registration of one node, which has its namespace's name, by that name."""
    name, traffic = namespace.name, Traffic(api, "none")
    start(traffic)
    identity = Identity(name, "1-a", (NodeAddress("ExternalIP", "192.0.2.1"),), TESTED, "amd64")
    settings = NodeSettings(name, {"pods": "110"}, taints=(Taint("test", "NoSchedule"),))
    return {name: Registration(traffic.registrar, Desired(identity, settings, "boot"), None)}


async def test_a_node_that_does_not_change_keeps_reporting(api, ours, namespace, monkeypatch):
    monkeypatch.setattr(registration, "REPORT_PERIOD", 0.5)
    reports = set()
    ours[namespace.name].on_change = lambda node: reports.update(
        (each.last_transition_time, each.last_heartbeat_time)
        for each in node.status.conditions
        if each.type == "Ready"
    )
    namespace.apply(real_node(namespace.name, **{VIRTUAL_LABEL: "true"}))
    await settle_pod_ranges(partial(all_nodes, api.client()), ours, assign_pod_ranges(ours, {}))
    await until(lambda: len(reports) > 2)
    assert len({since for since, _ in reports}) == 1


async def test_instances_that_chose_the_same_pod_range_part(api, ours, namespace):
    name = namespace.name
    fresh = assign_pod_ranges(ours, {})
    clashing = ours[name].desired.pod_range
    rival = real_node(f"{name}-rival")
    rival["metadata"]["annotations"] = {RANGE_ANNOTATION: clashing}
    namespace.apply([rival, real_node(name, **{VIRTUAL_LABEL: "true"})])
    await settle_pod_ranges(partial(all_nodes, api.client()), ours, fresh)
    recorded = namespace.get(f"node/{name}")["metadata"]["annotations"][RANGE_ANNOTATION]
    assert recorded == ours[name].desired.pod_range != clashing


class Box:
    """An outbox with one write for each key."""

    def __init__(self, writer, **writes):
        self.writes, self.versions = writes, {}
        for key in writes:
            writer.wake(key, "node", self)

    def next_write(self, key):
        return self.writes.get(key)

    def landed(self, key, write, version):
        del self.writes[key]
        self.versions[key] = version


async def test_each_outcome_of_a_write(api, start, namespace):
    stats = Stats()
    writer = Writer(api, stats)
    start(writer.queue)
    live, doomed = unscheduled(namespace, "live"), unscheduled(namespace, "doomed")
    namesake = msgspec.structs.replace(live, uid="00000000-0000-0000-0000-000000000000")
    absent = msgspec.structs.replace(live, name="absent")
    with capture_logs() as logs:
        box = Box(
            writer,
            refused=StatusPatch(live, {"podIP": "nonsense", "podIPs": [{"ip": "nonsense"}]}),
            patched=StatusPatch(live, {"message": "ours"}),
            absent=StatusPatch(absent, {"message": "lost"}),
            namesake=StatusPatch(namesake, {"message": "another pod's"}),
            spared=PodDelete(namesake),
            deleted=PodDelete(doomed),
            exists=PodCreate(live, pod("live")),
        )
        await until(lambda: list(box.writes) == ["refused"] and writer.queue.settled)
    stored = namespace.get("live")
    assert stored["status"]["message"] == "ours"
    assert box.versions.pop("patched") == int(stored["metadata"]["resourceVersion"])
    assert set(box.versions.values()) == {None}
    assert len(namespace.get_all("pods")) == 1
    assert "nonsense" in logs[0]["cause"]
    assert (stats.writes["ok"], stats.writes["gone"]) == (3, 3)

    box.writes["refused"] = StatusPatch(live, {"message": "mended"})
    writer.wake("refused", "node", box)
    await until(lambda: not box.writes)
    assert namespace.get("live")["status"]["message"] == "mended"


def events_of_one_node(*arguments):
    sink = Events(*arguments)
    sink.sources.add("node")
    return sink


async def test_queued_events_end_with_their_node(api, start, namespace):
    sink, busy = events_of_one_node(api, "all", lambda: busy, Stats()), True
    sink.sources.add("gone")
    start(sink)
    target = unscheduled(namespace, "p")
    for node in ("gone", "node"):
        sink.record(Event(node, target, "Normal", "Reason", node))
    sink.forget_node("gone")
    busy = False
    await until(lambda: sink.settled)
    assert [event["message"] for event in namespace.events("p")] == ["node"]


async def test_repeats_are_counted_on_one_event_even_after_it_expires(api, start, namespace):
    sink = events_of_one_node(api, "warnings", lambda: False, Stats())
    start(sink)
    target = unscheduled(namespace, "p")
    sink.record(Event("node", target, "Normal", "Pulled", "not wanted"))
    for count in (1, 2, 3):
        sink.record(Event("node", target, "Warning", "BackOff", "%s {x}", "spec.containers{main}"))
        await until(lambda: sink.settled)
        (event,) = namespace.events("p")
        assert (event["count"], event["message"]) == (count, "%s {x}")
        if count == 2:
            namespace.delete(event)
    assert event["source"] == {"component": "kubelet", "host": "node"}
    assert event["involvedObject"]["fieldPath"] == "spec.containers{main}"


async def test_events_give_way_and_warnings_are_dropped_last(api, start, namespace, monkeypatch):
    monkeypatch.setattr(events, "LIMITS", {"Normal": 2, "Warning": 3})
    stats, busy = Stats(), [True]
    sink = events_of_one_node(api, "all", lambda: busy[0], stats)
    start(sink)
    target = unscheduled(namespace, "p")
    for number, kind in enumerate(["Normal"] * 3 + ["Warning"] * 2):
        sink.record(Event("node", target, kind, "Reason", str(number)))
    await asyncio.sleep(0.2)
    assert namespace.events("p") == []
    busy[0] = False
    await until(lambda: sink.settled)
    assert [event["message"] for event in namespace.events("p")] == ["0", "1", "3"]
    assert stats.events_dropped == 2


async def test_pods_of_one_name_do_not_share_one_lane(api, monkeypatch):
    monkeypatch.setattr(events, "LIMITS", {"Normal": 1})
    stats = Stats()
    sink = events_of_one_node(api, "all", lambda: True, stats)
    for number in range(1000):
        target = ObjectMeta(name="db-0", namespace=f"team-{number}", uid=str(number))
        sink.record(Event("node", target, "Normal", "Reason", ""))
    assert stats.events_dropped == 1000 - events.LANES


async def fetch(objects, *ref):
    asked, ready = time.time(), asyncio.Event()
    assert objects.get(ObjectRef(*ref), asked, ready.set) is None
    await ready.wait()
    return objects.get(ObjectRef(*ref), asked, pytest.fail)


async def test_objects_are_fetched_once_for_all_who_ask(api, start, namespace):
    objects, here = Objects(api), namespace.name
    start(objects)
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}}
    namespace.apply(secret | {"stringData": {"password": "sesame", "blank": ""}})
    namespace.apply(config_map("c", data={"text": "é"}, binaryData={"raw": "/w=="}))

    first, *rest = await asyncio.gather(*(fetch(objects, "configmaps", here, "c") for _ in "abc"))
    assert first.data == {"text": "é".encode(), "raw": b"\xff"}
    assert all(each is first for each in rest)
    assert (await fetch(objects, "secrets", here, "s")).data == {
        "password": b"sesame",
        "blank": b"",
    }

    namespace.delete("configmap/c")
    assert objects.get(ObjectRef("configmaps", here, "c"), 0, pytest.fail) is first
    gone = await fetch(objects, "configmaps", here, "c")
    assert (gone.found, gone.error) == (False, "")
    for name in ("", "../secrets/s"):
        assert "invalid resource name" in (await fetch(objects, "configmaps", here, name)).error


async def test_a_token_is_kept_for_four_fifths_of_its_life(cluster, start, namespace):
    [holder] = namespace.apply(pod("holder"))
    binding = Binding("holder", holder["metadata"]["uid"], "vault", 1000)
    wanted = "serviceaccounts", namespace.name, "default", binding
    async with connect(ClusterChoice(str(cluster.kubeconfig))) as api:
        objects, renewed = Objects(api), asyncio.Event()
        start(objects)
        first = await fetch(objects, *wanted)
        spec = {"token": first.data["token"].decode(), "audiences": ["vault"]}
        review = cluster.request(
            "POST", "/apis/authentication.k8s.io/v1/tokenreviews", {"spec": spec}
        )
        assert '"authentication.kubernetes.io/pod-name":["holder"]' in review

        assert objects.get(ObjectRef(*wanted), time.time() + 700, pytest.fail) is first
        assert objects.get(ObjectRef(*wanted), time.time() + 801, renewed.set) is None
        await renewed.wait()
        assert objects.get(ObjectRef(*wanted), 0, pytest.fail).data["token"] != first.data["token"]


async def test_a_secret_that_may_not_be_read_is_withheld(start, namespace, tmp_path):
    async with connect(ClusterChoice(str(agent_kubeconfig(namespace, tmp_path, [])))) as api:
        objects = Objects(api)
        start(objects)
        secret = await fetch(objects, "secrets", namespace.name, "s")
        assert (secret.found, secret.withheld) == (True, True)
        assert "forbidden" in (await fetch(objects, "configmaps", namespace.name, "c")).error


async def test_a_server_that_is_loading_its_roles_withholds_no_secret(api, start, monkeypatch):
    async def forbid(*_):
        raise ApiError("forbidden", 403, "Forbidden")

    monkeypatch.setattr(Client, "request", forbid)
    objects = Objects(api)
    start(objects)
    secret = await fetch(objects, "secrets", "default", "s")
    assert secret == Fetched(found=False, error="forbidden")
