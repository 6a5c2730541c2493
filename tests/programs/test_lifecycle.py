"""A local program goes through the same lifecycle as any container."""

import json
import subprocess

import pytest

from minikubelet.testing import eventually
from tests.e2e.kubelet_api import read
from tests.e2e.manifests import pod
from tests.programs.stage import FOR_EVER, ended, job, output, program, said

pytestmark = pytest.mark.xdist_group("programs")


def test_it_has_its_containers_arguments_variables_folder_hostname_and_user(here):
    code = """
        import getpass, os, socket, sys
        print(sys.argv[1:], os.environ["WHO"], os.getcwd(), socket.gethostname())
        print(os.getuid(), os.getgid(), os.getpid(), getpass.getuser())
    """
    main = program(
        code,
        args=["--name=$(WHO)"],
        env=[{"name": "WHO", "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}],
        workingDir="/usr/src/shop",
        securityContext={"runAsUser": 1234, "runAsGroup": 99},
    )
    lines = output(here, job("who", main, hostname="till"))
    assert lines == ["['--name=who'] who /usr/src/shop till", "1234 99 1 nonroot"]


def test_its_exit_code_and_termination_message_are_the_containers(here):
    code = "open('/dev/termination-log', 'w').write('no luck'); raise SystemExit(3)"
    here.apply(job("fails", program(code)))
    end = ended(here, "fails")
    assert (end["exitCode"], end["reason"], end["message"]) == (3, "Error", "no luck")


@pytest.mark.parametrize(("name", "handler", "code"), [("obeys", "exit(7)", 7), ("deaf", "0", 137)])
def test_it_gets_sigterm_and_then_its_grace_period(here, name, handler, code):
    script = f"""
        import signal, time
        signal.signal(signal.SIGTERM, lambda *_: print("told") or {handler})
        print("up")
        time.sleep(600)
    """
    manifest = job(name, program(script), terminationGracePeriodSeconds=5)
    manifest["metadata"]["finalizers"] = ["example.com/keep"]
    here.apply(manifest)
    said(here, name, "up")
    here.delete(name)
    assert ended(here, name)["exitCode"] == code


def test_kill_in_an_exec_reaches_it(here):
    code = "import signal; signal.signal(signal.SIGHUP, lambda *_: exit(9)); print('up')"
    here.apply(job("reloads", program(code + FOR_EVER)))
    said(here, "reloads", "up")
    # The exec may end with its container, and so fail.
    subprocess.run(
        [*here.kubectl_command, "exec", "reloads", "--", "kill", "-HUP", "1"], check=False
    )
    assert ended(here, "reloads")["exitCode"] == 9


def test_a_restart_runs_the_file_as_it_now_is(namespace, own_node, tmp_path):
    def build(body):
        (tmp_path / "new").write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / "new").rename(tmp_path / "app")

    build("echo first; exit 1")
    own_node({"app": tmp_path / "app"}, time_scale=20)
    container = {"name": "main", "image": "app:dev", "args": ["a b", "c"]}
    namespace.apply(pod("app", containers=[container]))
    waiting = {"state": {"waiting": {"reason": "CrashLoopBackOff"}}}
    namespace.wait("app", {"status": {"containerStatuses": [waiting]}})
    build('echo "second $1"; exec sleep 600')
    assert said(namespace, "app", "second") == "second a b\n"

    (tmp_path / "app").unlink()
    namespace.apply(job("gone", container))
    end = ended(namespace, "gone")
    assert (end["exitCode"], end["reason"]) == (128, "StartError")
    assert f"{tmp_path / 'app'}: No such file" in end["message"]


def test_its_use_is_measured(cluster, stage):
    here, node = stage
    here.apply(job("heavy", program("held = b'x' * (64 << 20)" + FOR_EVER)))

    def memory():
        pods = json.loads(read(cluster, node.name, "/stats/summary"))["pods"]
        used = (each["memory"] for each in pods if each["podRef"]["name"] == "heavy")
        return any(64 << 20 < each.get("workingSetBytes", 0) < 96 << 20 for each in used)

    eventually(memory)
    here.delete("heavy", grace=0)


def test_a_memory_limit_kills_it(here):
    limits = {"limits": {"memory": "32Mi"}}
    here.apply(job("hog", program("held = b'x' * (64 << 20)" + FOR_EVER, resources=limits)))
    end = ended(here, "hog")
    assert (end["exitCode"], end["reason"]) == (137, "OOMKilled")
