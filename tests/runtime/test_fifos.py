"""Named pipes and locks, over time."""

import pytest

from minikubelet.runtime.protocol import Mount
from tests.support.runtime import Host, sh


@pytest.mark.parametrize(
    ("script", "log", "seconds"),
    [
        ("(sleep 3; echo a >p) & cat p", "a\n", 3),
        ("(sleep 3; cat p) & echo a >p; wait", "a\n", 3),
        ("(sleep 3; : <p) & : >p; echo met", "met\n", 3),
        ("(for i in 1 2; do sleep 1; echo $i >p; done) & cat p; read x <p; echo $x", "1\n2\n", 2),
        ("exec 3<>p; echo a >&3; read x <&3; read -t 2 y <&3; echo $x $?", "a 1\n", 2),
        ("trap 'echo told; exit 0' USR1; (sleep 2; kill -USR1 $$) & read x 2>&- <p", "told\n", 2),
        ("flock l sleep 4 & sleep 1; flock -n l echo no; flock l -c 'echo $0'", "sh\n", 4),
        ("flock -s l sleep 4 & sleep 1; flock -sn l echo shared", "shared\n", 1),
        ("(flock 9; sleep 4) 9>l & sleep 1; exec 8>l; flock -n 8 || flock 8", "", 4),
        ("exec 9>l; flock 9; flock -n l true; echo $?; flock -u 9; flock -n l true", "1\n", 0),
    ],
)
def test_each_waits_for_the_other(script, log, seconds):
    pod = Host().run(sh(f"cd /tmp; mkfifo p; {script}")).after(30)
    assert (pod.log(), pod.end()) == (log, (0, seconds))


def test_containers_meet_at_a_pipe_in_a_volume():
    mounts = (Mount("v", "/v"),)
    pod = Host().pod(sh("mkfifo /v/p; cat /v/p"), {"name": "b"} | sh("sleep 5; echo hi >/v/p"))
    pod.start(mounts=mounts).start("b", mounts).after(1)
    for each in (pod.restarted(), pod):
        assert (each.after(9).log(), each.end()) == ("hi\n", (0, 5))
