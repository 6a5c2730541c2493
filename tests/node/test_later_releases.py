"""What Kubernetes 1.35 to 1.37 ask of a kubelet, with their pods as data."""

import pytest

from minikubelet.model.release import release_of
from minikubelet.rules import env_files
from tests.e2e.manifests import container
from tests.node.rig import Rig

RULE = {"action": "RestartAllContainers", "exitCodes": {"operator": "In", "values": [88]}}
SHARED = {"volumeMounts": [{"name": "v", "mountPath": "/v"}]}
VOLUMES = [{"name": "v", "emptyDir": {}}]


@pytest.fixture
def rig():
    made = Rig(release=release_of("v1.37.0"))
    yield made
    made.check()


def ruled(name, sh, *rules, **fields):
    rules = list(rules or [RULE])
    fields = {"restartPolicy": "Never", "restartPolicyRules": rules} | fields
    return container(name, sh=sh, **SHARED, **fields)


def restarting(rig):
    condition = rig.status("a").condition("AllContainersRestarting")
    return condition.status, condition.reason


def restarts(rig):
    return {each.name: each.restart_count for each in rig.status("a").all_containers}


@pytest.mark.parametrize("restart_at", [None, 5.5, 7, 9])
def test_one_exit_restarts_every_container_from_init_in_the_same_sandbox(rig, restart_at):
    setup = container("setup", sh="echo x >>/v/rounds; sleep 2", **SHARED)
    main = ruled("main", "[ $(wc -l </v/rounds) -ge 2 ] && exec sleep 20; sleep 3; exit 88")
    others = [container("done", sh="true"), container("other", sh="sleep 20")]
    rig.create(
        "a",
        restartPolicy="Never",
        volumes=VOLUMES,
        initContainers=[container("side", restartPolicy="Always"), setup],
        containers=[main, *others],
    )
    address, seen = rig.status("a").pod_ip, {}
    for half in range(1, 21):
        rig.advance(0.5)
        if half / 2 == restart_at:
            rig.restart()
        seen[half / 2] = restarting(rig), rig.status("a").container_statuses[1].state.waiting
    assert seen[4][0] == seen[10][0] == ("False", "")
    assert seen[5.5][0] == ("True", "RestartAllContainersStarted")
    assert seen[7][1].reason == "RestartingAllContainers"
    assert set(restarts(rig).values()) == {1}
    last = rig.status("a").container_statuses[1].last_state.terminated
    assert (last.exit_code, last.reason) == (137, "RestartingAllContainers")
    assert (rig.status("a").phase, rig.status("a").pod_ip) == ("Running", address)
    rig.advance(60)
    assert (rig.status("a").phase, restarting(rig)) == ("Succeeded", ("False", "PodCompleted"))


def test_the_first_rule_that_matches_decides(rig):
    alone = {"action": "Restart", "exitCodes": {"operator": "NotIn", "values": [0]}}
    containers = [ruled("main", "sleep 1; exit 88", alone, RULE), container("other")]
    rig.create("a", restartPolicy="Never", volumes=VOLUMES, containers=containers)
    rig.advance(5)
    assert restarts(rig) == {"main": 1, "other": 0}


def test_a_pod_that_always_restarts_at_once_takes_a_second_a_round_and_can_be_deleted(rig):
    rig.create("a", restartPolicy="Never", volumes=VOLUMES, initContainers=[ruled("i", "exit 88")])
    rig.advance(10)
    assert (rig.status("a").phase, restarts(rig)) == ("Pending", {"i": 10, "main": 0})
    rig.delete("a")
    rig.advance(2)
    assert not rig.pods


def test_a_kill_for_a_probe_can_restart_them_all(rig):
    killed = {"action": "RestartAllContainers", "exitCodes": {"operator": "In", "values": [137]}}
    probe = {"exec": {"command": ["test", "-e", "/v/again"]}, "failureThreshold": 1}
    script = "[ -e /v/once ] && touch /v/again; touch /v/once; sleep 999"
    main = ruled("main", script, killed, livenessProbe=probe)
    rig.create("a", restartPolicy="Never", volumes=VOLUMES, containers=[main])
    rig.advance(60)
    assert (rig.ready("a"), restarts(rig)) == (True, {"main": 1})


def test_the_status_totals_the_pods_resources_only_where_the_api_has_those_fields(rig):
    resources = {"requests": {"cpu": "0.5", "memory": "1G"}, "limits": {"memory": "1536Mi"}}
    twins = [container(name, resources=resources) for name in "xy"]
    older = Rig()
    for each in (rig, older):
        each.create("a", containers=twins, overhead={"cpu": "250m"})
    status = rig.pods["a"]["status"]
    assert status["allocatedResources"] == {"cpu": "1250m", "memory": "2G"}
    assert status["resources"]["limits"] == {"memory": "3Gi"}
    assert not {"resources", "allocatedResources"} & older.pods["a"]["status"].keys()


@pytest.mark.parametrize("stored", [None, {"requests": {"cpu": "1000m"}}])
def test_totals_that_the_api_server_drops_or_respells_are_not_written_again(rig, stored):
    rig.create("a", requests={"cpu": "1"})
    written = len(rig.writes)
    rig.edit("a", lambda pod: pod["status"].update(resources=stored))
    assert len(rig.writes) == written


def test_a_resize_of_the_whole_pod_waits_for_room_even_over_a_restart(rig):
    rig.create("a", resources={"requests": {"cpu": "500m"}}, overhead={"cpu": "100m"})
    rig.create("b", requests={"cpu": "1"})
    rig.edit("a", lambda pod: pod["spec"].update(resources={"requests": {"cpu": "1500m"}}))
    for _ in range(2):
        assert rig.status("a").condition("PodResizePending").reason == "Deferred"
        assert (rig.cpu, rig.status("a").allocated_resources) == (1600, {"cpu": "600m"})
        rig.restart()
    rig.delete("b", 0)
    rig.advance(5)
    assert rig.status("a").condition("PodResizePending") is None
    assert (rig.cpu, rig.status("a").resources.requests) == (1600, {"cpu": "1600m"})


def test_a_running_init_container_is_resized_in_place(rig):
    rig.create("a", initContainers=[container("i", sh="sleep 99", requests={"cpu": "1"})])
    smaller = {"resources": {"requests": {"cpu": "200m"}}}
    rig.edit("a", lambda pod: pod["spec"]["initContainers"][0].update(smaller))
    [init] = rig.status("a").init_container_statuses
    assert (init.resources.requests, init.restart_count, rig.cpu) == ({"cpu": "200m"}, 0, 200)


@pytest.mark.parametrize(("version", "phase"), [("v1.36.1", "Failed"), ("v1.37.0", "Running")])
def test_a_sysctl_is_safe_from_the_release_that_says_so(version, phase):
    rig = Rig(release=release_of(version))
    rig.create("a", securityContext={"sysctls": [{"name": "net.ipv4.tcp_notsent_lowat"}]})
    assert rig.status("a").phase == phase


def from_file(**fields):
    ref = {"volumeName": "v", "path": "env", "key": "A"} | fields
    return {"env": [{"name": "A", "valueFrom": {"fileKeyRef": ref}}]}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("# c\n\n B='1'\r\nA='x # y' # z\nA='2'", "x # y"),
        ("B='one\nA=1'\nA='two\nlines'\nrubbish", "two\nlines"),
        ("A= # nothing", ""),
        ("B='1'", None),
    ],
)
def test_a_variables_file_is_quoted_shell(text, value):
    assert env_files.value_of(text.encode(), "A", quoted=True) == value


@pytest.mark.parametrize("text", ["A=1", 'A="1"', "A ='1'", "A= '1'", "A='1", "A='1'#", "B\nA='1'"])
def test_and_nothing_else(text):
    with pytest.raises(ValueError, match=r"^$"):
        env_files.value_of(text.encode(), "A", quoted=True)


def test_a_variable_from_a_file_is_there_again_after_a_restart(rig):
    writer = container("write", sh="echo \"A='7'\" >/v/env", **SHARED)
    reader = container(sh="sleep 10; exit $A", **from_file())
    rig.create(
        "a", restartPolicy="Never", volumes=VOLUMES, initContainers=[writer], containers=[reader]
    )
    rig.advance(5)
    rig.restart()
    rig.advance(10)
    assert rig.main("a").state.terminated.exit_code == 7


def test_a_variable_that_an_unknown_program_may_have_written_is_a_guess(rig):
    writer = container("write", image="app", command=["configure"], **SHARED)
    rig.create("a", volumes=VOLUMES, initContainers=[writer], containers=[container(**from_file())])
    rig.advance(30)
    assert rig.ready("a")
    assert any("written env, for A" in each.cause for each in guesses(rig))


def guesses(rig):
    return rig.runtime.inspect(rig.pod("a").uid).guesses


def test_certificate_projections_have_files_which_are_a_guess(rig):
    sources = [
        {"clusterTrustBundle": {"name": "roots", "path": "ca.pem"}},
        {"podCertificate": {"keyPath": "tls/key", "certificateChainPath": "tls/chain"}},
    ]
    main = container(sh="test -s /v/ca.pem -a -s /v/tls/key -a -s /v/tls/chain", **SHARED)
    volumes = [{"name": "v", "projected": {"sources": sources}}]
    rig.create("a", restartPolicy="Never", volumes=volumes, containers=[main])
    rig.advance(5)
    assert rig.status("a").phase == "Succeeded"
    assert [each.outcome for each in guesses(rig)] == ["its files hold placeholders"]


@pytest.mark.parametrize(("image", "phase"), [("data:1", "Failed"), ("no.invalid/a:1", "Pending")])
def test_an_image_volume_is_pulled_and_cannot_be_written(rig, image, phase):
    volumes = [{"name": "v", "image": {"reference": image, "pullPolicy": "Always"}}]
    main = container(sh="touch /v/a", **SHARED)
    rig.create("a", restartPolicy="Never", volumes=volumes, containers=[main])
    rig.advance(5)
    assert (rig.status("a").phase, rig.reasons("a")[0]) == (phase, "Pulling")
    assert phase == "Failed" or rig.main("a").state.waiting.reason == "ImagePullBackOff"
