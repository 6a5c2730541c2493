"""The agent sets old objects aside from the collector, so a pod must leave no cycle behind."""

import gc
from collections import Counter

import pytest

from minikubelet.runtime.protocol import Mount
from tests.support.runtime import Host, Volume, sh

SCRIPTS = [
    "echo a | cat | wc -l",
    "x=$(cat /c/k | tr a b); echo $x > /work/x; sed s/b/c/ /work/x",
    "sleep 99 | cat & tail -f /dev/null | cat",
    "f() { return 3; }; trap 'exit 1' TERM; f; (exit 2); sleep 99 & wait",
    "until [ -f /work/go ]; do echo; sleep 1; done",
    "timeout 99 sleep 999; ps",
    "sleep 99 & cat /proc/$!/cmdline; ls /nowhere; cd /nowhere; read x < /nowhere; exit 3",
    "unknown | while read x; do :; done",
    "unknown; nginx",
    "cat <(echo a) <<< b; mkfifo /tmp/p",
    "nslookup db; nc -z localhost 80; httpd -p 80; wget -qO- localhost",
    "trap : ERR; echo 'a+=(1); return 2' > /work/l; . /work/l; echo $((1/0))\nexec > >(cat); x",
]


def live(script, shared, restarted):
    host = Host()
    mounts = (Mount("work", "/work"), Mount("c", "/c", files=Volume(host.clock, {"k": b"a\n"})))
    main = {"image": "app", "command": ["bash", "-c", script]}
    pod = host.pod(main, {"name": "other", **sh("sleep 999")}, shareProcessNamespace=shared)
    pod.start(mounts=mounts).start("other").after(9)
    for each in [pod, pod.restarted()] if restarted else [pod]:
        each.handle("sh", "-c", "echo | cat; sleep 99")
        if channel := each.exec("sh", stdin=True, tty=True):
            channel.close()
        each.runtime.remove_pod(each.uid)
        KEPT.append(each.after(60).host)


KEPT = []  # a node outlives its pods


@pytest.mark.parametrize(("shared", "restarted"), [(False, False), (True, True)])
@pytest.mark.parametrize("script", SCRIPTS)
def test_a_pod_that_is_gone_leaves_nothing_for_the_collector(script, shared, restarted):
    live(script, shared, restarted)  # imports and caches
    while gc.collect() + gc.collect():  # what holds a generator of an earlier test takes two
        pass
    gc.disable()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        live(script, shared, restarted)
        gc.collect()
        assert not Counter(type(each).__qualname__ for each in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        gc.enable()
        KEPT.clear()
