"""Whoever can create a pod chooses the program's arguments, so it must be able to do no harm."""

import os
import platform
import socket
import subprocess
import sys
import uuid
from pathlib import Path

import psutil
import pytest

from minikubelet.cli.options import RunOptions
from minikubelet.cli.programs import with_sandbox
from minikubelet.cli.resolve import resolve
from minikubelet.model.errors import UserError
from minikubelet.programs.launcher import MAX_PROGRAMS
from minikubelet.runtime.fake.workloads.local.workload import LOG_BYTES
from minikubelet.testing import eventually
from tests.e2e.commands import LOOPBACK, refusal
from tests.e2e.manifests import container, pod
from tests.programs.stage import FOR_EVER, IMAGE, ended, job, output, program, said

pytestmark = pytest.mark.xdist_group("programs")
FLAG = f"{IMAGE}={sys.executable}"
# It leaves its session, and ignores what a shell would send it.
DAEMON = """
import os, signal, sys
if not os.fork():
    os.setsid()
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    print("up")
signal.pause()
"""


def bearing(mark):
    return [
        each for each in psutil.process_iter(["cmdline"]) if mark in (each.info["cmdline"] or ())
    ]


def network(process):
    return Path(f"/proc/{process.pid}/ns/net").readlink()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_sees_neither_the_users_files_nor_the_agents_variables(cluster, here, tmp_path):
    (tmp_path / "note").touch()
    code = """
        import os, sys
        print([path for path in sys.argv[1:] if os.path.exists(path)])
        print([name for name in os.environ if name in ("AGENTS_OWN", "PYTEST_CURRENT_TEST")])
        print([name for name in os.listdir("/proc") if name.isdigit()])
        print([os.path.exists(f"/proc/self/fd/{n}") for n in range(3, 20)].count(True))
    """
    own = Path(sys.prefix), Path(sys.base_prefix)
    in_home = [e for e in Path.home().iterdir() if not any(p.is_relative_to(e) for p in own)]
    paths = [cluster.kubeconfig, tmp_path / "note", __file__, "/etc/shadow", *in_home]
    lines = output(here, job("looks", program(code, args=list(map(str, paths)))))
    assert lines == ["[]", "[]", "['1']", "0"]


def test_it_can_change_nothing_of_this_machine_even_if_privileged(here):
    code = """
        import os, sys
        print([p for p in sys.argv[1:] if not os.statvfs(p).f_flag & os.ST_RDONLY])
        print([line.split()[1] for line in open("/proc/self/status") if line.startswith("CapEff")])
        print(repr(sys.stdin.read()), os.fstat(0).st_dev == os.stat("/tmp").st_dev)
    """
    paths = ["/usr/bin", "/proc/sys/kernel", "/dev/null", sys.executable, os.__file__, "/tmp"]
    main = program(code, args=paths, securityContext={"privileged": True})
    lines = output(here, job("mighty", main, hostPID=True, hostIPC=True))
    assert lines == ["['/tmp']", "['0000000000000000']", "'' True"]


@pytest.mark.parametrize("host_network", [False, True])
def test_it_has_no_route_out(here, host_network):
    """It dials a listener of this test's, at each address that this machine has."""
    cards = psutil.net_if_addrs().values()
    addresses = [each.address for card in cards for each in card if each.family == socket.AF_INET]
    code = """
        import socket, sys
        for address in sys.argv[2:]:
            with socket.socket() as client:
                client.settimeout(2)
                print(client.connect_ex((address, int(sys.argv[1]))) != 0)
    """
    with socket.create_server(("", 0)) as listener:
        main = program(code, args=[str(listener.getsockname()[1]), *addresses])
        manifest = job(f"out-{host_network:d}", main, hostNetwork=host_network)
        assert output(here, manifest) == ["True"] * len(addresses)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_a_host_path_is_the_simulated_nodes(here, tmp_path):
    (tmp_path / "real").touch()
    code = "import os; print(os.listdir('/host')); open('/host/made', 'w')"
    main = program(code, volumeMounts=[{"name": "host", "mountPath": "/host"}])
    volumes = [{"name": "host", "hostPath": {"path": str(tmp_path), "type": "DirectoryOrCreate"}}]
    assert output(here, job("host-path", main, volumes=volumes)) == ["[]"]
    assert [each.name for each in tmp_path.iterdir()] == ["real"]


def test_a_link_in_a_volume_leads_nowhere_on_this_machine(here, tmp_path):
    (tmp_path / "real").write_text("private")
    volume = {"name": "work", "mountPath": "/work"}
    plant = program(f"import os; os.symlink({str(tmp_path)!r}, '/work/out')", "init")
    spec = {"initContainers": [plant | {"volumeMounts": [volume]}]}
    spec["volumes"] = [{"name": "work", "emptyDir": {}}]
    here.apply(job("sub-path", program("", volumeMounts=[volume | {"subPath": "out"}]), **spec))
    assert "the subPath out is a link" in ended(here, "sub-path")["message"]

    beyond = {"name": "work", "mountPath": "/work/out/made"}
    here.apply(job("beyond", program("", volumeMounts=[volume, beyond]), **spec))
    ended(here, "beyond")
    assert [each.name for each in tmp_path.iterdir()] == ["real"]


def test_exec_stays_interpreted(here):
    here.apply(job("entered", program("print('up')" + FOR_EVER)))
    said(here, "entered", "up")
    with pytest.raises(AssertionError, match="is not interpreted"):
        here.kubectl("exec", "entered", "--", "python3", "-c", "print(6 * 7)")
    here.delete("entered", grace=0)


def test_no_object_can_name_a_program(here):
    annotations = {"minikubelet/program": sys.executable}
    main = program("print(6 * 7)") | {"image": "example.com/other"}
    main["command"][0] = "python3"
    here.apply(job("other", main, annotations=annotations))
    assert "is not interpreted" in ended(here, "other")["message"]


def test_no_process_outlives_its_container(here):
    mark = uuid.uuid4().hex
    leaves = program(DAEMON.replace("signal.pause()", "os.getpid() == 1 or signal.pause()"))
    here.apply(job("leaves", leaves | {"args": [mark]}, container("side", sh="sleep 9999")))
    done = {"name": "main", "state": {"terminated": {"exitCode": 0}}}
    here.wait("leaves", {"status": {"containerStatuses": [done]}})
    eventually(lambda: not bearing(mark))

    here.apply(job("stays", program(DAEMON, args=[mark])))
    said(here, "stays", "up")
    assert bearing(mark)
    here.delete("stays", grace=0)
    eventually(lambda: not bearing(mark))


def test_no_process_outlives_the_agent_and_its_container_then_counts_as_exited(namespace, own_node):
    node, mark = own_node(time_scale=5), uuid.uuid4().hex
    main = program(DAEMON, args=[mark])
    namespace.apply([pod("always", containers=[main]), job("never", main)])
    for name in ("always", "never"):
        said(namespace, name, "up")
    agent = psutil.Process(node.pid)
    family = [each for each in agent.children(recursive=True) if network(each) != network(agent)]
    assert set(bearing(mark)) <= set(family)

    agent.kill()
    eventually(lambda: all(map(has_ended, family)))

    node.restart()
    assert ended(namespace, "never")["exitCode"] == 255
    again = {"restartCount": 1, "ready": True, "lastState": {"terminated": {"exitCode": 255}}}
    namespace.wait("always", {"status": {"containerStatuses": [again]}})
    said(namespace, "always", "up")


def test_its_log_is_bounded(here):
    code = f"for n in range({LOG_BYTES // 10_000 + 100}): print(f'{{n:>9999}}')"
    lines = output(here, job("chatty", program(code)))
    assert len(lines) == LOG_BYTES // 10_000
    assert int(lines[-1]) == LOG_BYTES // 10_000 + 99


def test_programs_past_the_limit_are_refused(namespace, own_node):
    own_node({"nap": "/bin/sleep"})
    naps = [container(f"nap-{n}", image="nap", args=["600"]) for n in range(MAX_PROGRAMS + 1)]
    namespace.apply(job("many", *naps))
    refused = {"state": {"terminated": {"reason": "StartError"}}}
    many = namespace.wait("many", {"status": {"containerStatuses": [refused]}})
    [end] = filter(
        None, (e["state"].get("terminated") for e in many["status"]["containerStatuses"])
    )
    assert f"at most {MAX_PROGRAMS} local programs" in end["message"]


def test_start_up_is_refused_on_macos(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    with pytest.raises(UserError, match=r"takes Linux.*Darwin.*--route"):
        with_sandbox(resolve(RunOptions(program=(FLAG,))))


def test_start_up_is_refused_where_user_namespaces_are_turned_off():
    """They are turned off in a user namespace of this test's own."""
    turn_off = 'echo 0 >/proc/sys/user/max_user_namespaces && exec "$@"'
    agent = [sys.executable, "-m", "minikubelet", "run", "--program", FLAG, *LOOPBACK]
    command = ["unshare", "--user", "--map-root-user", "sh", "-c", turn_off, "sh", *agent]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert run.returncode
    assert "cannot make a user namespace" in run.stderr
    assert "user.max_user_namespaces is 0" in run.stderr
    assert "--route" in run.stderr


def test_an_agent_without_the_right_to_tokens_is_refused(cluster):
    line = refusal("run", f"--kubeconfig={cluster.node_kubeconfig}", f"--program={FLAG}", *LOOPBACK)
    assert "create serviceaccounts/token" in line


def test_the_package_is_not_imported_without_the_flag():
    code = """
import sys
from minikubelet.agent.agent import Agent
from minikubelet.cli import main, options, programs, resolve, run, up
Agent(programs.with_sandbox(resolve.resolve(options.NO_RUN_OPTIONS)))
print([name for name in sys.modules if name.startswith(("minikubelet.programs", "dns", "h2"))])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
