"""Annotations and profiles."""

import pytest

from minikubelet.model.errors import UserError
from minikubelet.model.records import Usage
from minikubelet.runtime.fake.annotations import KEYS
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.runtime.fake.profiles import parse_profiles
from tests.support.runtime import JOB, Host, sh


@pytest.mark.parametrize(
    ("container", "annotations", "end"),
    [
        ({}, {"run-for": "1m30s"}, (0, 90)),
        ({}, {"run-for": " 2.5\r\n", "exit-code": "3"}, (3, 2.5)),
        ({}, {"run-for": "1s", "run-for.main": "2s"}, (0, 2)),
        ({}, {"exit-code": "3"}, (3, 1)),
        ({}, {"exit-code": "0"}, None),
        (sh("sleep 30; true"), {"exit-code": "3"}, (3, 30)),
        (sh("exit 3"), {"exit-code": "0"}, (0, 0)),
        (sh("exit 3"), {"run-for": "5s"}, (0, 5)),
        (sh("sleep 3"), {"run-for": "forever"}, None),
        (sh("while true; do sleep 1; done"), {"run-for": "5s"}, (0, 5)),
    ],
)
def test_run_for_and_exit_code(container, annotations, end):
    assert Host().run(container, annotations=annotations).after(999).end() == end


def test_a_list_of_codes_goes_by_the_attempt():
    pod = Host().pod(annotations={"exit-code": "1, 2,0"}, metadata=JOB)
    assert [pod.start().after(2).end()[0] for _ in range(4)] == [1, 2, 0, 0]


def test_an_init_container_needs_its_name():
    inits = [{"name": "first"}, {"name": "second"}]
    pod = Host().pod(initContainers=inits, annotations={"exit-code": "1", "exit-code.second": "2"})
    pod.start("first").start("second").after(2)
    assert (pod.end("first")[0], pod.end("second")[0]) == (0, 2)


def test_an_edit_ends_a_container_now_or_lets_it_go_on():
    pod = Host().run(annotations={"run-for": "10s"}).after(5)
    pod.annotate({})
    assert pod.after(15).end() is None
    pod.annotate({"run-for": "0s", "exit-code": "4"})
    assert pod.end() == (4, 20)


@pytest.mark.parametrize(
    "container", [{}, sh("sleep 999"), sh("trap 'exit 0' TERM; sleep 999 & wait")]
)
@pytest.mark.parametrize(("stop_time", "end"), [("5s", (0, 5)), ("never", None)])
def test_stop_time(container, stop_time, end):
    pod = Host().run(container, annotations={"stop-time": stop_time})
    assert pod.terminate().after(60).end() == end


def test_ready_after():
    pod = Host().run(annotations={"ready-after": "10s"})
    assert pod.runtime.scripted(pod.uid, "main") == {"readiness"}
    assert not pod.after(9).probe().ok
    assert pod.probe(purpose="liveness").ok
    assert pod.after(1).host.disturbances == 1
    assert pod.probe().ok
    assert not pod.probe("false").ok


@pytest.mark.parametrize("purpose", ["readiness", "liveness", "startup"])
def test_a_probes_verdict_follows_edits(purpose):
    pod = Host().run()
    assert not pod.runtime.scripted(pod.uid, "main")
    pod.annotate({purpose: "fail"})
    assert pod.runtime.scripted(pod.uid, "main") == {purpose}
    assert not pod.probe("true", purpose=purpose).ok
    pod.annotate({purpose: "pass"})
    assert pod.probe("false", purpose=purpose).ok
    assert pod.host.disturbances == 2


def test_usage_and_running_out_of_memory():
    pod = Host().run({"resources": {"limits": {"cpu": "1", "memory": "1Gi"}}}).after(10)
    changes = pod.host.changes
    pod.annotate({"cpu-usage": "2", "memory-usage": "1Gi", "disk-usage": "1k"})
    assert pod.host.changes > changes
    assert pod.after(10).record().usage == Usage(1000, 2**30, 1000)
    assert pod.runtime.stats(pod.uid, "main").cpu_seconds == pytest.approx(10.01)
    pod.annotate({"memory-usage": "1025Mi"})
    assert (pod.after(5).end(), pod.record().exit.reason) == ((137, 21), "OOMKilled")
    assert pod.record().usage == Usage()


def test_log():
    pod = Host().run(annotations={"log": "100% {up}"})
    pod.annotate({"log": "100% {up}", "cpu-usage": "1"})
    pod.annotate({"log": "a\nb\n"})
    assert pod.log() == "100% {up}\na\nb\n"


def pull(pod):
    container, results = pod.pod.spec.containers[0], []
    assert not pod.runtime.has_image(pod.uid, container)
    pod.runtime.pull_image(pod.uid, container, results.append)
    return results


def test_pull_time():
    pod = Host().pod(annotations={"pull-time": "2m"})
    results = pull(pod)
    pod.after(119)
    assert results == []
    pod.after(1)
    assert results == [None]
    assert pod.runtime.has_image(pod.uid, pod.pod.spec.containers[0])


def test_an_edit_lets_a_pull_finish():
    pod = Host().pod(annotations={"pull-time": "forever"})
    results = pull(pod)
    pod.after(999).annotate({})
    assert results == [None]


def test_pull_failures():
    [cause] = pull(Host().pod(annotations={"pull-error": "not found"}))
    assert cause.endswith(": docker.io/library/busybox:latest: not found")
    [cause] = pull(Host().pod({"image": "registry.invalid:5000/a/b:1"}))
    assert "/v2/a/b/manifests/1" in cause
    assert cause.endswith("lookup registry.invalid: no such host")


@pytest.mark.parametrize(
    ("key", "value", "hint"),
    [
        *((key, "", "expected") for key in KEYS if key != "log"),
        *(("run-for", text, "30s") for text in ("soon", "-1s", "5s..1s", "1e3", "9" * 99, "1d")),
        ("run-for", "9" * 18 + "h", "30s"),
        ("exit-code", "256", "0 to 255"),
        ("memory-usage", "2GB", "2Gi"),
        ("run_for", "1s", "did you mean run-for?"),
        ("run-for.other", "1s", "no container 'other', only main"),
    ],
)
def test_a_bad_annotation_is_named_and_ignored(key, value, hint):
    pod = Host().run(annotations={key: value})
    [problem] = pod.problems
    assert problem.startswith(f"minikubelet/{key}: ")
    assert hint in problem
    assert pod.after(999).end() is None


def host_with(*entries, seed=0):
    return Host(Behaviours(parse_profiles({"profiles": list(entries)}), seed))


@pytest.mark.parametrize(
    ("match", "chosen"),
    [
        ({}, True),
        ({"namespace": "ns", "labels": {"index": 2}, "container": "ma*"}, True),
        ({"namespace": "other"}, False),
        ({"labels": {"absent": "*"}}, False),
        *(({"image": pattern}, True) for pattern in ("trainer", "*/trainer:*", "trainer:1")),
        ({"image": "trainer:2"}, False),
    ],
)
def test_a_profile_selects(match, chosen):
    host = host_with({"match": match, "set": {"run-for": 5, "exit-code": [3, 0]}})
    pod = host.run({"image": "trainer:1"}, metadata={"labels": {"index": "2"}})
    assert pod.after(9).end() == ((3, 5) if chosen else None)


def test_the_first_match_applies_and_annotations_win():
    host = host_with({"set": {"run-for": "5", "exit-code": "1"}}, {"set": {"log": "second"}})
    pod = host.run(annotations={"exit-code": "2"}).after(9)
    assert (pod.end(), pod.log()) == ((2, 5), "")


def test_chance_rests_on_the_seed_and_names_alone():
    def ends(names, seed):
        host = host_with({"probability": "0.25", "set": {"run-for": "20s..40s"}}, seed=seed)
        return {name: host.run(metadata={"name": name}).after(41).end() for name in names}

    names = [f"pod-{n}" for n in range(400)]
    first = ends(names, seed=1)
    assert first == ends(reversed(names), seed=1) != ends(names, seed=2)
    times = [end[1] for end in first.values() if end]
    assert 70 < len(times) < 130
    assert 20 <= min(times) < 22 < 38 < max(times) <= 40


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ([], "the profiles file: expected a mapping with the keys profiles"),
        ({"profiles": {"set": {}}}, "expected a list"),
        ({"profiles": [{"set": {}}, {}]}, "profile 2: it has no set"),
        ({"profiles": [{"sets": {}}]}, "profile 1: unknown key 'sets'"),
        ({"profiles": [{"set": {"run-for": "x"}}]}, "profile 1: set.run-for: cannot read 'x'"),
        ({"profiles": [{"set": {"log": None}}]}, "set.log: expected a single value"),
        ({"profiles": [{"set": {"log.main": "x"}}]}, "match.container"),
        ({"profiles": [{"set": {}, "probability": "10%"}]}, "probability: cannot read '10%'"),
        ({"profiles": [{"set": {}, "match": {"image": ""}}]}, "match.image: it is empty"),
        ({"profiles": [{"set": {}, "probability": "nan"}]}, "from 0 to 1"),
        ({"profiles": [{"set": {}, "match": {"labels": "a=b"}}]}, "match.labels: expected a map"),
    ],
)
def test_a_bad_profile_is_named(document, message):
    with pytest.raises(UserError, match=message):
        parse_profiles(document)
