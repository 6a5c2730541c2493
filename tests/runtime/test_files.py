"""Who may write where, how much fits, and where the text tools give up.

The expected errors and modes are those that a real kubelet's containers showed.
"""

import tracemalloc

import pytest

from minikubelet.runtime.protocol import Mount
from tests.support.runtime import Host, Volume, sh

USER = {"runAsUser": 1001}
GROUPS = USER | {"fsGroup": 2000, "supplementalGroups": [7000]}
VOLUMES = [
    {"name": "e", "emptyDir": {}},
    {"name": "m", "emptyDir": {"medium": "Memory", "sizeLimit": "1Mi"}},
    {"name": "h", "hostPath": {"path": "/data", "type": "DirectoryOrCreate"}},
]


def run(script, user=None, **container):
    host = Host()
    settings = Volume(host.clock, {"a": b"x\n", "d/b": b"y\n"})
    mounts = (
        *(Mount(name, f"/{name}") for name in "emh"),
        Mount("e", "/part", "p/q"),
        Mount("c", "/c", files=settings),
        Mount("c", "/sub/a", "a", files=settings),
    )
    spec = {"volumes": VOLUMES, "securityContext": user or {}, "restartPolicy": "Never"}
    return host.run(sh(script) | container, mounts=mounts, **spec).after(30)


@pytest.mark.parametrize(
    ("script", "user", "log"),
    [
        ("stat -c %a /c /c/d/ /e /part /m /h", None, "777 755 777 777 1777 755"),
        (
            "stat -c %a:%g /c /c/d/ /e /part /h",
            GROUPS,
            "2777:2000 2755:2000 2777:2000 2777:2000 755:0",
        ),
        ("id -u; id -g; id -G", GROUPS, "1001 0 0 2000 7000"),
        ("whoami", USER, "whoami: unknown uid 1001"),
        ("whoami; id -u nobody", None, "root 65534"),
        ("mkdir /e/d; stat -c %a:%u:%g /e/d", GROUPS, "2755:1001:2000"),
        ("readlink /c/d; ls /c; cat /c/..data/a", None, "..data/d a d x"),
        (
            "cp -a /c/a /tmp; cat /tmp/a",
            None,
            "cat: can't open '/tmp/a': No such file or directory",
        ),
        ("cp -rL /c/* /e; cat /e/d/b", None, "y"),
        ("touch /part/f; ls /e/p/q", None, "f"),
        ("chmod 755 /e", USER, "chmod: /e: Operation not permitted"),
        ("touch /e/f; chown 5 /e/f", USER, "chown: /e/f: Operation not permitted"),
        ("mkdir /h/d", GROUPS, "mkdir: can't create directory '/h/d': Permission denied"),
        ("chmod 600 /c/a", None, "chmod: /c/a: Read-only file system"),
        ("rm -rf /e", None, "rm: can't remove '/e': Device or resource busy"),
        ("echo x >> /etc/hosts", USER, "sh: can't create /etc/hosts: Permission denied"),
        ("sed -i s/a/b/ /etc/hosts 2>&1 | cut -d: -f3", None, "Device or resource busy"),
        ("sed -i s/a/b/ /c/a 2>&1 | cut -d: -f3", None, "Read-only file system"),
        ("ln -s /dev/stdout /e/log; echo hi > /e/log", None, "hi"),
        ("sysctl -n vm.max_map_count", None, "65530"),
        (
            "sysctl -w vm.swappiness=1",
            None,
            "sysctl: error setting key 'vm.swappiness': Read-only file system",
        ),
        ("yes > /m/f 2>/dev/null; wc -c < /m/f", None, "1048576"),
        ("fallocate -l 1M /m/f; echo x > /m/g", None, "sh: write error: No space left on device"),
        ("fallocate -l 1M /m/f; rm /m/f; echo x > /m/g; df /m | awk 'END {print $3}'", None, "4"),
        ("wc -c < /proc/sys/kernel/random/uuid", None, "37"),
    ],
)
def test_what_a_script_meets(script, user, log):
    assert " ".join(run(script, user).log().split()) == log


@pytest.mark.parametrize(
    ("context", "script", "code"),
    [
        ({"capabilities": {"drop": ["ALL"]}}, "chown 5 /e", 1),
        ({"capabilities": {"drop": ["ALL"], "add": ["CHOWN"]}}, "chown 5 /e", 0),
        ({"readOnlyRootFilesystem": True}, "mktemp", 1),
        ({"readOnlyRootFilesystem": True}, "mkdir -p /tmp && touch /e/f /dev/shm/f", 0),
        ({"privileged": True}, "sysctl -w vm.swappiness=1 && grep -x 1 /proc/sys/vm/swappiness", 0),
    ],
)
def test_the_security_context_decides(context, script, code):
    pod = run(script, securityContext=context)
    assert (pod.end()[0], "guess" in pod.log()) == (code, False)


def test_bulk_is_counted_and_not_kept():
    script = "dd if=/dev/urandom of=/e/a bs=1M count=1024 status=none; cp /e/a /e/b; du -sm /e/[ab]"
    run("true")
    tracemalloc.start()
    log = run(script).log()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert log == "1024\t/e/a\n1024\t/e/b\n"
    assert peak < 2**20


def test_pods_share_a_config_maps_bytes():
    host = Host()
    mounts = (Mount("c", "/c", files=Volume(host.clock, {"big": b"x\n" * 500_000})),)
    script = sh("tail -n 1 /c/big; sleep 99")
    host.run(script, mounts=mounts).after(1)
    tracemalloc.start()
    pods = [host.run(script, mounts=mounts).after(1) for _ in range(10)]
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert [pod.log() for pod in pods] == ["x\n"] * 10
    assert held < 1_000_000


@pytest.mark.parametrize(
    ("command", "refused"),
    [("chown -R 5", ["/m/d", "/m/d", "/m", "/m"]), ("chmod -R 700", ["/m"] * 2)],
)
def test_a_walk_complains_twice_of_a_folder(command, refused):
    pod = run(f"mkdir /m/d; {command} /m", USER)
    assert ([line.split(": ")[1] for line in pod.log().splitlines()], pod.end()[0]) == (refused, 1)


@pytest.mark.parametrize(
    "stage", ["grep b", "sed s/a/b/", "awk '{print \"b\"}'", "tr a b", "cut -c2", "rev | cut -c1"]
)
def test_a_filter_follows_a_growing_file(stage):
    pod = run(f"echo ab > /e/f; (sleep 9; echo ab >> /e/f) & tail -f /e/f | {stage}")
    assert pod.end() is None
    assert [line[-1] for line in pod.log().splitlines()] == ["b", "b"]


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("echo a | sed ':a;ba'", "loop limit"),
        ("awk 'BEGIN {while (1) {}}'", "awk 'BEGIN"),
        ("jq -n 'last(repeat(1))'", "jq -n"),
        ("jq -n no_such_function", "jq -n"),
        ("awk 'BEGIN {system(\"exit 1\")}'", "awk BEGIN"),
        ("echo f | awk '{getline x < $1}'", "awk {getline"),
        ("echo a | sed 's/a/date/e'", "sed s/a"),
        ("echo ab | sed -E 's/a|ab/x/'", "sed -E"),
        ("sort --random-sort", "sort --random-sort"),
        ("find /e -fstype nfs", "find /e"),
        ("yes | head -c 8m | sort", "4,194,304 bytes"),
        ("md5sum /dev/zero", "bytes in a checksum's input"),
        ("app | jq -e .ok", "jq is not interpreted"),
        ("sed -i s/a/b/ /etc/app.conf", "sed is not interpreted"),
        ("chown redis /e", "the name redis"),
        ("id -u", "id is not interpreted"),
    ],
)
def test_what_a_tool_cannot_work_out_is_a_guess(script, cause):
    log = run(script, image="app").after(3600).log()
    assert any(cause in line and "This is a guess" in line for line in log.splitlines()), log


def test_a_deep_value_does_not_overflow_jqs_stack():
    pod = run("jq -n 'reduce range(60000) as $i (1; [.]) | tojson | length'", image="app")
    assert pod.log() == "120001\n" or "This is a guess" in pod.log()


@pytest.mark.parametrize(
    ("script", "log"),
    [
        ("seq 5 | split -l 2; tail -qn1 x*; ls", "2\n4\n5\nxaa\nxab\nxac\n"),
        ("yes | head -c 9m | split -b 4m -a1 - p; stat -c %n:%s p[bc]", "pb:4194304\npc:1048576\n"),
        ("seq 99 | split -l1 -a1; echo $?", "split: suffixes exhausted\n1\n"),
        ("mkdir d; mkfifo d/p; cp -r d e; stat -c %F e/p", "fifo\n"),
    ],
)
def test_pieces_and_pipes_are_files(script, log):
    assert run(f"cd /tmp; {script}").log() == log
