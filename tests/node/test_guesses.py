"""No guess is silent: each leaves its traces, or with --guesses fail, fails what needed it."""

import pytest
import structlog.testing

from minikubelet.cli.pods_view import Report, lines
from minikubelet.node.observe.metrics import FAULTS, GUESSES
from minikubelet.runtime.fake.behaviour import Behaviours
from minikubelet.shell.programs.table import PROGRAMS
from minikubelet.shell.state import Program
from tests.e2e.manifests import container, scripted

APP = "example.com/app"


def app(script=None, **fields):
    command = {"command": ["sh", "-c", script]} if script else {}
    return container(image=APP, **command, **fields)


def probed(script, **fields):
    probe = {"exec": {"command": ["sh", "-c", script]}, "periodSeconds": 1}
    return container(readinessProbe=probe, **fields)


def run(rig, main, **options):
    rig.create("a", containers=[main], restartPolicy="Never", **options)
    rig.advance(10)


def log(rig):
    reader = rig.runtime.open_log(rig.pod("a").uid, "main", lambda: None, previous=False)
    return b"".join(line.data for line in reader.read()).decode()


def counted(rig):
    counters = rig.kubelet.metrics.counters
    return {labels[0]: count for (name, labels), count in counters.items() if name == GUESSES}


def shown(rig):
    report = Report([rig.kubelet.inspection.account()], [])
    return "\n".join(line.plain for line in lines(report, blocks=False))


@pytest.fixture
def strict(make_rig):
    return make_rig(behaviours=Behaviours(guesses="fail"))


GUESSED = [
    (app(), "program", f"the program of {APP} is not interpreted"),
    (app(command=["python3", "train.py"]), "program", "python3 is not interpreted"),
    (app("migrate; exit 0"), "program", "migrate is not interpreted"),
    (app("migrate >/dev/null 2>&1 || true"), "program", "migrate is not interpreted"),
    (app("cat /etc/app.conf"), "script", "/etc/app.conf"),
    (app("set -u; echo $APP_HOME"), "script", "APP_HOME"),
    (app("[ -f /etc/app.conf ] || exit 0"), "file", "/etc/app.conf"),
    (app("cd /srv/app"), "file", "/srv/app"),
    (app("ls /etc"), "file", "more files in /etc"),
    (app("for each in /init.d/*.sh; do :; done"), "file", "more files in /init.d"),
    (app("rm /etc/app.conf"), "file", "/etc/app.conf"),
]


@pytest.mark.parametrize(("main", "kind", "cause"), GUESSED)
def test_a_guess_leaves_every_trace(rig, main, kind, cause):
    run(rig, main)
    assert rig.status("a").phase != "Failed"
    [line] = [line for line in log(rig).splitlines() if "This is a guess" in line]
    assert cause in line
    assert "minikubelet/exit-code" in line
    [event] = [event for event in rig.events if event.type == "Warning"]
    assert (event.reason, event.source) == ("Guessed", "minikubelet")
    assert cause in event.message
    assert counted(rig) == {kind: 1}
    assert cause in shown(rig).partition("(guessed)")[2]


@pytest.mark.parametrize(("main", "kind", "cause"), GUESSED)
def test_a_refused_guess_ends_the_container(strict, main, kind, cause):
    run(strict, main)
    ended = strict.main("a").state.terminated
    assert (strict.status("a").phase, ended.exit_code) == ("Failed", 127)
    assert cause in ended.message
    assert counted(strict) == {kind: 1}


def test_nothing_runs_after_a_refused_guess(strict):
    run(strict, app("trap 'echo trapped' EXIT; echo before; (migrate; echo in) || echo after"))
    assert [line for line in log(strict).splitlines() if "migrate" not in line] == ["before"]


@pytest.mark.parametrize(
    ("main", "annotations"),
    [
        (container(), {}),
        (container(image="nginx", command=["sh", "-c", "exec nginx -g 'daemon off;'"]), {}),
        (app("echo a > /tmp/a; cat /tmp/a"), {}),
        (app("mkdir /out; touch /out/a; ls /out /tmp; echo [INFO] *** /out/*"), {}),
        (app(), scripted(run_for="forever")),
        (app("python3 train.py"), scripted(exit_code=0)),
        (probed("check"), scripted(readiness="pass")),
    ],
)
def test_what_is_worked_out_or_settled_is_no_guess(strict, main, annotations):
    run(strict, main, annotations=annotations)
    assert strict.status("a").phase in ("Running", "Succeeded")
    assert not counted(strict)
    assert "guess" not in (log(strict) + shown(strict) + str(strict.events)).lower()


def test_a_pod_has_one_event_however_much_it_guesses(rig):
    rig.create("a", containers=[app("one; two; one; sleep 99; exit 1"), app(name="other")])
    rig.advance(10)
    assert counted(rig) == {"program": 3}
    rig.restart(downtime=1)
    rig.advance(300)
    assert rig.reasons("a").count("Guessed") == 1


def test_a_script_reports_only_so_many(rig):
    run(rig, app("for i in $(seq 99); do tool$i; done; exit 0"))
    assert (counted(rig), len(log(rig).splitlines())) == ({"program": 20}, 20)


@pytest.mark.parametrize("script", ["check", "test -f /run/ready"])
def test_a_probe_that_needs_a_guess(rig, strict, script):
    for each in (rig, strict):
        run(each, probed(script))
        assert sum(counted(each).values()) == 1
        assert "minikubelet/readiness" in log(each)
    assert (rig.ready("a"), strict.ready("a")) == (True, False)
    assert strict.status("a").phase == "Running"


@pytest.mark.parametrize(
    ("image", "port", "guesses"), [("nginx", 80, 0), ("nginx", 81, 1), (APP, 80, 1)]
)
def test_an_http_probe_is_a_guess_unless_the_port_is_well_known(strict, image, port, guesses):
    main = container(image=image, readinessProbe={"httpGet": {"port": port}})
    run(strict, main, annotations=scripted(run_for="forever"))
    assert (strict.ready("a"), counted(strict).get("probe", 0)) == (True, guesses)


def test_a_hook_that_needs_a_guess(rig, strict):
    for each in (rig, strict):
        run(each, container(lifecycle={"postStart": {"exec": {"command": ["warm-up"]}}}))
        assert "in the postStart hook, warm-up is not interpreted" in log(each)
    assert rig.ready("a")
    assert "FailedPostStartHook" in strict.reasons("a")


def test_an_exec_that_needs_a_guess(rig, strict):
    for each, code in ((rig, 0), (strict, 127)):
        run(each, container())
        uid = each.pod("a").uid
        channel = each.runtime.exec(uid, "main", ["psql"], lambda: None, stdin=False, tty=False)
        while channel.read():
            pass
        assert (channel.exit_code, counted(each)) == (code, {"program": 1})
        assert each.ready("a")


def test_an_exec_that_fails_for_want_of_an_images_file_leaves_a_trace(rig):
    run(rig, container())
    command = ["test", "-f", "/etc/nginx/nginx.conf"]
    uid = rig.pod("a").uid
    channel = rig.runtime.exec(uid, "main", command, lambda: None, stdin=False, tty=False)
    assert (channel.exit_code, counted(rig)) == (1, {"file": 1})


@pytest.fixture
def broken(monkeypatch):
    monkeypatch.setitem(PROGRAMS, "seq", Program(lambda shell, args: 1 // 0))


@pytest.mark.parametrize(
    "script", ["seq 1", "seq 1 | cat; exit 0", "seq 1 & sleep 3", "a=$(seq 1)"]
)
@pytest.mark.parametrize("annotations", [{}, scripted(exit_code=0)])
def test_a_fault_in_the_interpreter_is_no_success(rig, broken, script, annotations):
    with structlog.testing.capture_logs() as logs:
        run(rig, container(sh=script), annotations=annotations)
    assert rig.status("a").phase == "Failed"
    assert "a bug in minikubelet" in rig.main("a").state.terminated.message
    assert rig.kubelet.metrics.counters[FAULTS, ()] == 1
    assert "error" in [line["log_level"] for line in logs]


def test_a_fault_fails_a_probe(rig, broken):
    with structlog.testing.capture_logs():
        run(rig, probed("seq 1"))
    assert not rig.ready("a")
    assert rig.kubelet.metrics.counters[FAULTS, ()]
