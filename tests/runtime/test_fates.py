"""How containers end when their command is not, or not wholly, interpreted."""

import pytest

from minikubelet.model.container import Handler, NetworkAction
from minikubelet.runtime.protocol import Mount
from tests.support.runtime import JOB, Host, sh

NEVER = {"restartPolicy": "Never"}
IN_JOB = {**NEVER, "metadata": JOB}
AGNHOST = "registry.k8s.io/e2e-test-images/agnhost:2.53"
SLEEPER = "gcr.io/k8s-staging-perf-tests/sleep:v0.1.0"
RUNS, ENDS = None, (0, 1)


def app(script):
    """In an image that may have any program."""
    return {"image": "app", **sh(script)}


@pytest.mark.parametrize(
    ("container", "pod", "end"),
    [
        ({"image": "app"}, {}, RUNS),
        ({"image": "app"}, NEVER, RUNS),
        ({"image": "app", "ports": [{"containerPort": 80}]}, IN_JOB, ENDS),
        ({"image": "app", "args": ["--epochs=1"]}, NEVER, ENDS),
        ({"image": "app", "command": ["train"]}, {}, RUNS),
        ({"image": "app", "command": ["train"]}, {"restartPolicy": "OnFailure"}, ENDS),
        ({"image": "app", "command": ["train"], "restartPolicy": "Never"}, {}, ENDS),
        ({"image": "nginx:1.27"}, IN_JOB, RUNS),
        ({"image": "redis", "args": ["--port", "1"]}, NEVER, RUNS),
        ({"image": "nginx", "command": ["nginx", "-t"]}, NEVER, ENDS),
        ({"image": "nginx", "command": ["ab", "web"]}, NEVER, ENDS),
        ({"image": "app", "command": ["/usr/sbin/sshd", "-De"]}, IN_JOB, RUNS),
        (app("mkdir -p /run/sshd; /usr/sbin/sshd -D; exit 1"), IN_JOB, RUNS),
        (app("sshd -D & wait"), IN_JOB, RUNS),
        (app("sshd; mpirun work"), IN_JOB, ENDS),
        (app("redis-server & sleep 3; kill $!; wait"), IN_JOB, (0, 4)),
        ({"image": AGNHOST, "args": ["netexec"]}, NEVER, RUNS),
        ({"image": AGNHOST, "args": ["entrypoint-tester"]}, NEVER, ENDS),
        ({"image": SLEEPER, "args": ["-termination-code=9", "1m30s"]}, IN_JOB, (0, 90)),
        ({"image": "app", "command": ["/bin/sh", "/script/setup"]}, NEVER, ENDS),
        ({"image": "app", "command": ["/usr/local/bin/kube-proxy", "--config=x"]}, {}, RUNS),
        ({"image": "kindest/kindnetd:v1"}, {}, RUNS),
        ({"args": ["sleep", "1.5m"]}, {}, (0, 90)),
        ({"command": ["sh"]}, {}, (0, 0)),
        ({"command": ["cat"], "tty": True}, NEVER, RUNS),
        # A syntax error ends a script when its line is reached.
        (sh("sleep 2\nif then fi ("), NEVER, (2, 2)),
        (sh("sleep 2; fi; exit 3"), NEVER, (2, 0)),
        (sh("sleep 2\na=(1 2); exit 3"), NEVER, (2, 2)),
        (app("if false; then\nexit 3\n("), NEVER, (2, 0)),
        # An unknown program succeeds.
        (sh("until ntpd -q; do sleep 1; done; sleep 3; exit 4"), {}, (4, 3)),
        (app("server & wait"), {}, RUNS),
        (app("server; exit $?"), {}, RUNS),
        (app("fetch; exit 0"), {}, (0, 0)),
        (app("set -o pipefail; { sleep 1; echo a; } | upload || exit 9; exit 3"), {}, (3, 1)),
        (app("train 2>&1 | tee /tmp/log; exit 3"), {}, (3, 0)),
        # Interpretation stops.
        (sh("sleep 2; x=$(uname); exit 3"), NEVER, (0, 3)),
        (sh("uname > /tmp/f; grep -q Linux /tmp/f || exit 3"), NEVER, ENDS),
        (app("sleep 2\na=(1 2); exit 3"), NEVER, (0, 3)),
        (sh("grep --bogus x /etc/hosts; exit 3"), {}, RUNS),
        (app("while appctl status; do sleep 1; done; exit 3"), {}, RUNS),
        (app("server & while kill -0 $!; do sleep 1; done; exit 3"), {}, RUNS),
        # What only a real image, or a real program, would have left is no cause of failure.
        (app("cd /app && ./serve"), {}, RUNS),
        (app("set -e; echo a > /app/x; cat /app/x; exit 3"), {}, (3, 0)),
        (app("[ -f /app/conf ] || exit 1; serve"), {}, RUNS),
        (app("set -u; echo $APP_HOME; serve"), {}, RUNS),
        (sh("set -e; tftp -g url >/tmp/f; cat /tmp/f"), NEVER, ENDS),
        (app("cat /tmp/absent"), {}, (1, 0)),
        (sh("cd /app && ./serve"), {}, (2, 0)),
    ],
)
def test_fate(container, pod, end):
    assert Host().run(container, **pod).after(3600).end() == end


def test_an_init_container_ends_and_a_sidecar_does_not():
    sidecar = {"name": "side", "restartPolicy": "Always", "image": "app", "command": ["proxy"]}
    pod = Host().pod(initContainers=[sidecar, {"name": "setup", "image": "app"}], **IN_JOB)
    pod.start("side").start("setup").after(60)
    assert (pod.end("side"), pod.end("setup")) == (RUNS, ENDS)


def test_a_file_that_an_unknown_init_container_may_have_left():
    mounts = (Mount("work", "/work"),)
    pod = Host().pod(sh("cat /work/model"), initContainers=[{"name": "get"}], **NEVER)
    assert pod.start("get", mounts).after(2).start(mounts=mounts).after(2).end() == ENDS


@pytest.mark.parametrize(
    ("container", "pod", "end"),
    [
        ({"image": "app"}, {}, (0, 0)),
        ({"image": "app"}, IN_JOB, (143, 0)),
        ({"image": "nginx"}, IN_JOB, (0, 0)),
        ({"image": SLEEPER, "args": ["--termination-grace-period", "5s", "1h"]}, {}, (0, 5)),
        ({"image": SLEEPER, "args": ["-termination-code=9", "1h"]}, {}, (9, 0)),
        (sh("sleep 3600"), {}, RUNS),
        (sh("echo up; sleep 3600"), {}, RUNS),
        (sh("trap 'exit 3' TERM; sleep 3600 & wait"), {}, (3, 0)),
        (sh("trap 'exit 3' TERM; sleep 20"), {}, (3, 20)),
        (sh("trap 'echo bye' TERM; sleep 3600 & wait $!"), {}, (143, 0)),
        (sh("trap 'exit 3' TERM; exec sleep 3600"), {}, RUNS),
        (app("server & wait"), {}, (0, 0)),
        (app("trap 'sleep 4; exit 3' TERM; server & wait"), {}, (3, 4)),
        (app("trap 'kill $p; wait $p; exit 3' TERM; sshd -D & p=$!; wait"), {}, (3, 0)),
    ],
)
def test_sigterm(container, pod, end):
    assert Host().run(container, **pod).terminate().after(60).end() == end


def test_the_log_says_where_interpretation_stopped():
    log = Host().run(app("echo one; declare -a list; echo two")).log()
    assert log.startswith("one\nminikubelet: interpretation stopped at `declare`")
    assert "minikubelet/run-for" in log
    assert "two" not in log


def test_a_program_in_another_language_is_named_in_the_log():
    pod = (
        Host()
        .run({"image": "app", "command": ["python3", "-c", "raise SystemExit(1)"]}, **IN_JOB)
        .after(5)
    )
    assert pod.end() == ENDS
    assert "python3 is not interpreted" in pod.log()
    assert "minikubelet/exit-code" in pod.log()


@pytest.mark.parametrize(("size", "end"), [("150M", (137, 1)), ("50M", (0, 30))])
def test_stress_fills_memory(size, end):
    command = ["stress", "--vm", "1", "--vm-bytes", size, "--timeout", "30s"]
    limits = {"limits": {"memory": "100Mi"}}
    pod = Host().run({"image": "polinux/stress", "command": command, "resources": limits})
    assert pod.after(60).end() == end


def test_the_liveness_demonstration_falls_ill():
    pod = Host().run({"image": AGNHOST, "args": ["liveness"]})
    check = Handler(http_get=NetworkAction(8080, "/healthz"))
    early = pod.after(9).probe(handler=check)
    assert (early.ok, early.settled) == (True, False)
    assert not pod.after(2).probe(handler=check).ok


WAITS = [
    "until [ -f /work/model ]; do sleep 1; done",
    "while true; do [ -f /work/model ] && exit 0; sleep 1; done",
]


def hand_over(writer, waiter):
    pod = Host().pod(writer, {"name": "waiter", **sh(waiter)}, metadata=JOB, restartPolicy="Never")
    mounts = (Mount("work", "/work"),)
    return pod.start(mounts=mounts).start("waiter", mounts).after(60)


@pytest.mark.parametrize("waiter", WAITS)
def test_a_wait_for_what_an_unknown_program_would_have_left_ends(waiter):
    pod = hand_over({"image": "app", "command": ["python", "train.py"]}, waiter)
    assert pod.end("waiter")[0] == 0
    assert "stopped at a wait for /work/model" in pod.log("waiter")


@pytest.mark.parametrize("writer", [{"image": "nginx"}, sh("true")], ids=["running", "interpreted"])
def test_any_other_wait_goes_on_until_the_file_is_made(writer):
    pod = hand_over(writer, WAITS[0])
    assert pod.end("waiter") is None
    pod.exec("touch", "/work/model", name="waiter")
    assert pod.after(2).end("waiter")[0] == 0
    assert "stopped" not in pod.log("waiter")
    assert ("it counts as missing" in pod.log("waiter")) == ("image" in writer)
