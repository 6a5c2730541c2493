"""Real kubectl and a Python client reach containers through the API server."""

import os
import re
import select
import socket
import subprocess
from datetime import UTC, datetime

import pytest
from kubernetes_asyncio import client, config
from kubernetes_asyncio.stream import WsApiClient

from minikubelet.testing import eventually
from minikubelet.testing.waiting import PATIENCE
from tests.e2e.kubelet_api import staged
from tests.e2e.manifests import container, pod, scripted
from tests.e2e.sessions import Session, fetched

pytestmark = pytest.mark.xdist_group("kubectl")  # they share one agent


@pytest.fixture(scope="module")
def stage(cluster):
    with staged(cluster, nodes=3) as (namespace, node):
        namespace.apply(pod("box", sh="echo one; echo two >&2; echo three; sleep 9999"))
        namespace.wait("box", "Ready")
        yield namespace, node


@pytest.fixture
def here(stage):
    return stage[0]


def run(here, *args, stdin=b"", **env):
    command = [*here.kubectl_command, *args]
    return subprocess.run(
        command,
        input=stdin,
        capture_output=True,
        timeout=PATIENCE,
        env=os.environ | env,
        check=False,
    )


def test_logs_whole_by_tail_and_by_bytes(here):
    assert here.kubectl("logs", "box") == "one\ntwo\nthree\n"
    assert here.kubectl("logs", "box", "--tail=2") == "two\nthree\n"
    assert here.kubectl("logs", "box", "--tail=0") == ""
    assert here.kubectl("logs", "box", "--follow", "--limit-bytes=6") == "one\ntw"


def test_logs_by_time(here):
    here.apply(pod("timed", sh="echo early; sleep 2; echo late; sleep 9999"))
    here.wait("timed", "Ready")

    def stamped():
        lines = here.kubectl("logs", "timed", "--timestamps").splitlines()
        return len(lines) == 2 and [line.split() for line in lines]

    (first, early), (second, late) = eventually(stamped)
    assert (early, late) == ("early", "late")
    assert re.fullmatch(r"[\d-]{10}T[\d:]{8}\.\d{9}Z", first)
    began, then = datetime.fromisoformat(first), datetime.fromisoformat(second)
    assert 1.9 < (then - began).total_seconds() < (datetime.now(UTC) - began).total_seconds()
    assert here.kubectl("logs", "timed", f"--since-time={second}") == "late\n"
    assert here.kubectl("logs", "timed", "--since=1h") == "early\nlate\n"
    eventually(lambda: here.kubectl("logs", "timed", "--since=1s") == "")


def test_following_gives_new_lines_and_ends_with_the_container(here):
    script = "echo waiting; until [ -f /tmp/go ]; do sleep 0.1; done; echo done"
    here.apply(pod("followed", sh=script, restartPolicy="Never"))
    here.wait("followed", "Ready")
    with Session(here, "logs", "--follow", "followed") as logs:
        logs.expect("^waiting\n")
        here.kubectl("exec", "followed", "--", "touch", "/tmp/go")
        logs.expect("^done\n")
        assert logs.exit_code == 0
    here.wait("followed", "Succeeded")
    assert here.kubectl("logs", "followed") == "waiting\ndone\n"
    assert b"completed pod" in run(here, "exec", "followed", "--", "true").stderr


def test_previous_gives_the_attempt_before(here):
    script = "[ -f /d/ran ] && { echo second; sleep 9999; }; touch /d/ran; echo first; exit 1"
    main = container(sh=script, volumeMounts=[{"name": "d", "mountPath": "/d"}])
    here.apply(pod("again", containers=[main], volumes=[{"name": "d", "emptyDir": {}}]))
    here.wait("again", {"status": {"containerStatuses": [{"restartCount": 1, "ready": True}]}})
    assert here.kubectl("logs", "again") == "second\n"
    assert here.kubectl("logs", "again", "--previous") == "first\n"
    refused = run(here, "logs", "box", "--previous").stderr
    assert b'previous terminated container "main" in pod "box" not found' in refused


def test_a_container_that_has_not_started_says_so(here):
    here.apply(pod("pulling", annotations=scripted(pull_time="forever")))
    here.wait("pulling", lambda found: found["status"]["containerStatuses"])
    assert b"is waiting to start: ContainerCreating" in run(here, "logs", "pulling").stderr
    assert b'container not found ("main")' in run(here, "exec", "pulling", "--", "true").stderr


@pytest.mark.parametrize("websockets", ["true", "false"])
def test_exec_keeps_input_both_outputs_and_the_exit_code_apart(here, websockets):
    data = b"".join(b"line %d\n" % number for number in range(20_000))
    command = ["exec", "-i", "box", "--", "sh", "-c", "cat; echo oops >&2; exit 3"]
    got = run(here, *command, stdin=data, KUBECTL_REMOTE_COMMAND_WEBSOCKETS=websockets)
    assert (got.returncode, got.stderr) == (3, b"oops\ncommand terminated with exit code 3\n")
    assert got.stdout == data


def test_exec_of_an_unknown_program_says_that_nothing_ran(here):
    here.apply(pod("app"))
    here.wait("app", "Ready")
    got = run(here, "exec", "app", "--", "python3", "-V")
    assert (got.returncode, got.stdout) == (0, b"")
    assert b"python3 is not interpreted" in got.stderr


def test_exec_of_a_program_that_the_image_lacks_fails(here):
    got = run(here, "exec", "box", "--", "python3", "-V")
    assert (got.returncode, got.stdout) == (1, b"")
    assert b'"python3": executable file not found' in got.stderr


@pytest.mark.parametrize("retries", ["--retries=0", "--retries=2"])
def test_cp_copies_a_folder_there_and_back(here, tmp_path, retries):
    (tmp_path / "sent/inner").mkdir(parents=True)
    (tmp_path / "sent/inner/data").write_bytes(data := bytes(range(256)) * 1000)
    there = f"box:/tmp/copy{retries[-1]}"
    assert run(here, "cp", str(tmp_path / "sent"), there).returncode == 0
    assert run(here, "cp", retries, there, str(tmp_path / "back")).returncode == 0
    assert (tmp_path / "back/inner/data").read_bytes() == data


def test_cp_past_the_limit_fails_and_says_why(here, tmp_path):
    (tmp_path / "large").write_bytes(bytes(5 << 20))
    got = run(here, "cp", str(tmp_path / "large"), "box:/tmp/large")
    assert got.returncode == 1
    assert b"4,194,304 bytes that a program reads whole, so no file is copied" in got.stderr


def test_exec_on_a_terminal_is_an_interactive_shell(here):
    with Session(here, "exec", "-it", "box", "--", "sh", terminal=True) as shell:
        shell.expect("# ")
        shell.type("echo $((6 * 7)) $(hostnamx\x7fe)\r")
        shell.expect("42 box\r\n.*# ")
        shell.type("echo $((1 + 1))nd; sleep 9999\r")
        shell.expect("2nd\r\n")
        shell.type("\x03")
        shell.expect("# ")
        shell.type("exit 7\r")
        assert shell.exit_code == 7


def test_removing_a_file_flips_an_exec_probe(here):
    probe = {"exec": {"command": ["cat", "/tmp/ready"]}, "periodSeconds": 1, "failureThreshold": 1}
    main = container(sh="touch /tmp/ready; sleep 9999", readinessProbe=probe)
    here.apply(pod("probed", containers=[main]))
    here.wait("probed", "Ready")
    here.kubectl("exec", "probed", "--", "rm", "/tmp/ready")
    here.wait("probed", "Ready=False")
    here.kubectl("exec", "probed", "--", "touch", "/tmp/ready")
    here.wait("probed", "Ready")


def test_a_pods_end_ends_its_streams(here):
    here.apply(pod("doomed", sh="echo up; sleep 9999"))
    here.wait("doomed", "Ready")
    with (
        Session(here, "logs", "--follow", "doomed") as logs,
        Session(here, "exec", "doomed", "--", "sh", "-c", "echo in; sleep 9999") as command,
    ):
        logs.expect("up\n")
        command.expect("in\n")
        here.delete("doomed", grace=0)
        assert (logs.exit_code, command.exit_code) == (0, 137)


def test_attach_talks_to_the_main_process_which_outlives_the_client(here):
    main = container(sh='while read word; do echo "got $word"; done', stdin=True)
    here.apply(pod("parrot", containers=[main]))
    here.wait("parrot", "Ready")
    for word in "one", "two":
        with Session(here, "attach", "-i", "parrot") as attached:
            attached.type(f"{word}\n")
            attached.expect(f"got {word}\n")
    assert here.kubectl("logs", "parrot") == "got one\ngot two\n"


def test_debug_gives_a_shell_in_an_ephemeral_container(here):
    here.apply(pod("patient"))
    here.wait("patient", "Ready")
    command = ["debug", "-it", "patient", "--image=busybox:1.36", "-c=doctor", "--profile=general"]
    with Session(here, *command, terminal=True) as shell:
        shell.expect("press")  # kubectl's hint, given as it attaches
        shell.type("echo $((6 * 7)) $(hostname)\r")
        shell.expect("42 patient\r\n")
        shell.type("exit 5\r")
        shell.process.wait(PATIENCE)
    ended = {"name": "doctor", "state": {"terminated": {"exitCode": 5}}}
    here.wait("patient", {"status": {"phase": "Running", "ephemeralContainerStatuses": [ended]}})
    assert "42 patient" in here.kubectl("logs", "patient", "-c=doctor")


def test_port_forward_names_the_pod_and_connects_nowhere(here):
    here.apply(pod("site", containers=[{"name": "main", "image": "nginx"}]))
    here.wait("site", "Ready")
    with socket.create_server(("127.0.0.1", 0)) as bystander:
        port = bystander.getsockname()[1]
        with Session(here, "port-forward", "--address=127.0.0.1", "site", f":{port}") as forward:
            local = int(forward.expect(r"127.0.0.1:(\d+) ")[1])
            for _ in range(3):
                assert fetched(local).startswith(f"This is port {port} of pod {here.name}/site,")
        assert select.select([bystander], [], [], 0)[0] == []


def test_port_forward_gets_a_servers_answer_and_fails_on_a_closed_port(here):
    server = {"name": "main", "image": "hashicorp/http-echo", "args": ["-text=" + "é" * 50_000]}
    here.apply(pod("echo", containers=[server]))
    here.wait("echo", "Ready")
    with Session(here, "port-forward", "--address=127.0.0.1", "echo", ":5678", ":80") as forward:
        right = int(forward.expect(r"127.0.0.1:(\d+) -> 5678")[1])
        wrong = int(forward.expect(r"127.0.0.1:(\d+) -> 80")[1])
        assert fetched(right) == "é" * 50_000 + "\n"
        with socket.create_connection(("127.0.0.1", wrong)):
            forward.expect("connection refused .*only on 5678")


def test_every_node_of_a_fleet_serves_its_own_pods(stage):
    here, fleet = stage
    options = {"annotations": {"minikubelet/network": "assume"}}
    here.apply([pod(f"on-{n}", node=n, sh=f"echo {n}; sleep 9999", **options) for n in fleet.names])
    assert len(fleet.names) == 3
    for node in fleet.names:
        name = here.wait(f"on-{node}", "Ready")["metadata"]["name"]
        assert here.kubectl("logs", name) == f"{node}\n"
        assert here.kubectl("exec", name, "--", "hostname") == f"{name}\n"
        with Session(here, "port-forward", "--address=127.0.0.1", name, ":80") as forward:
            assert fetched(int(forward.expect(r"127.0.0.1:(\d+) ")[1])).endswith(f" {node}.\n")


def test_an_unreachable_node_drops_its_streams_and_answers_once_healed(namespace, node):
    namespace.apply(pod("a", sh="echo up; sleep 9999"))
    namespace.wait("a", "Ready")
    with Session(namespace, "logs", "--follow", "a") as logs:
        logs.expect("up\n")
        namespace.kubectl("annotate", "node", node.name, "minikubelet/fault=unreachable")
        logs.process.wait(PATIENCE)
    assert run(namespace, "logs", "a").returncode == 1
    namespace.kubectl("annotate", "node", node.name, "minikubelet/fault-")
    assert eventually(lambda: namespace.kubectl("logs", "a")) == "up\n"


async def test_kubernetes_asyncio_does_exec_over_websocket(cluster, here):
    settings = client.Configuration()
    await config.load_kube_config(str(cluster.kubeconfig), client_configuration=settings)
    async with WsApiClient(settings) as api:
        execute = client.CoreV1Api(api).connect_get_namespaced_pod_exec
        assert await execute("box", here.name, command=["hostname"], stdout=True) == "box\n"

        command = ["sh", "-c", 'read word; echo "out $word"; echo err >&2; exit 4']
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), True)
        opening = await execute(
            "box", here.name, command=command, _preload_content=False, **streams
        )
        heard = dict.fromkeys((1, 2, 3), b"")
        async with opening as websocket:
            await websocket.send_bytes(b"\0hello\n")
            async for message in websocket:
                heard[message.data[0]] += message.data[1:]
    assert (heard[1], heard[2], api.parse_error_data(heard[3])) == (b"out hello\n", b"err\n", 4)
