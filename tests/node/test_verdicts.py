"""One verdict, whatever the agent goes through: a restart at any moment, or a time scale."""

import random

import pytest

from tests.node.rig import Rig

SEEDS = range(20)
MOUNTS = [{"name": "e", "mountPath": "/e"}]
LONGEST = 400  # simulated seconds


def container(name, script):
    # Kubernetes reads each $$ as one $.
    command = ["sh", "-c", script.replace("$", "$$")]
    return {"name": name, "image": "busybox", "command": command, "volumeMounts": MOUNTS}


def step(chance, shared):
    """It leaves what it saw in $seen."""
    file, seconds = f"/e/{chance.choice('abc')}", chance.choice((0.1, 0.5, 1, 2, 6, 23))
    steps = [
        f"sleep {seconds}",
        f"for i in $(seq {chance.randint(2, 30)}); do sleep 0.1; done",
        f"echo {chance.randint(1, 9)} > {file}",
        f"echo {chance.randint(1, 9)} >> {file}",
        f"rm -f {file}",
        f"seen=$seen,$(cat {file} 2>/dev/null | tr -d '\\n')",
        f"seen=$seen,$(cat {file} 2>/dev/null | wc -l)",
        f"timeout 20 sh -c 'until [ -f {file} ]; do sleep 0.5; done'; seen=$seen,$?",
        f"(sleep {seconds}; touch {file}) &",
        "seen=$seen,$(($(date +%s%3N) - began))",
    ]
    if shared:
        steps += ["kill -USR1 $(cat /e/pid) 2>/dev/null; seen=$seen,$?", "echo $$ > /e/pid"]
    return f"{chance.choice(steps)}\nsleep {seconds}"


def script(chance, index, shared):
    """Each container acts at instants of its own, since a tie is a race on any node."""
    steps = "\n".join(step(chance, shared) for _ in range(chance.randint(3, 9)))
    return (
        f"trap 'seen=$seen,signal' USR1; began=$(date +%s%3N); sleep 0.0{index + 1}\n{steps}\n"
        f"echo $seen > /dev/termination-log; test -f /e/{chance.choice('abc')}"
    )


def generated(seed):
    chance = random.Random(seed)
    shared = chance.random() < 0.4
    counts = "n=$(cat /e/n 2>/dev/null); echo $((n + 1)) > /e/n; sleep 1; [ ${n:-0} -ge 3 ]"
    inits = [container(f"init{n}", script(chance, 0, False) + "; :") for n in range(2)]
    inits.append(container("retries", counts + " && cp /e/n /e/a") | {"restartPolicy": "OnFailure"})
    return {
        "restartPolicy": "Never",
        "shareProcessNamespace": shared,
        "volumes": [{"name": "e", "emptyDir": {}}],
        "initContainers": chance.sample(inits, chance.randint(0, 2)),
        "containers": [
            container(f"app{n}", script(chance, n, shared)) for n in range(chance.randint(2, 3))
        ],
    }


def verdict(spec, scale=1, restarts=(), phase=0.0):
    """`restarts` are simulated seconds to run, and wall seconds to stay away."""
    rig = Rig(scale)
    rig.advance(phase)  # where in its second the pod starts
    rig.create("a", **spec)
    for seconds, downtime in restarts:
        rig.advance(seconds / scale)
        rig.restart(downtime)
    rig.advance(2 * LONGEST / scale + 2)
    rig.check()
    status = rig.pods["a"]["status"]
    return status["phase"], [
        (each["restartCount"], ended["exitCode"], ended.get("message"))
        for each in (*status.get("initContainerStatuses", ()), *status["containerStatuses"])
        for ended in [each["state"]["terminated"]]
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_generated_pod_has_one_verdict(seed):
    spec, chance = generated(seed), random.Random(-seed)
    expected = verdict(spec)
    assert verdict(spec, 100, phase=chance.random()) == expected
    for scale in (1, 1, 100):
        restarts = [
            (chance.uniform(0, 80), chance.choice((0, 0.3, 3))) for _ in range(chance.randint(1, 2))
        ]
        assert verdict(spec, scale, restarts, chance.random()) == expected, (scale, restarts)


def test_the_generated_pods_end_both_ways():
    assert {verdict(generated(seed))[0] for seed in SEEDS[:12]} == {"Succeeded", "Failed"}


@pytest.mark.parametrize("moment", [1, 4, 12, 24])
def test_a_container_reads_what_its_sibling_has_since_removed(moment):
    writer = container("a", "echo 1 >/e/a; sleep 6; rm /e/a")
    reader = container("b", 'sleep 2; v=$(cat /e/a); sleep 23; test "$v" = 1')
    spec = generated(0) | {"initContainers": [], "containers": [writer, reader]}
    assert verdict(spec, restarts=[(moment, 2)])[0] == "Succeeded"


def test_what_a_post_start_hook_wrote_is_there_again():
    hook = {"postStart": {"exec": {"command": ["sh", "-c", "sleep 2; touch /e/hooked"]}}}
    first = container("a", "sleep 30") | {"lifecycle": hook}
    second = container("b", "v=$(ls /e); sleep 20; test $v = hooked")
    spec = generated(0) | {"initContainers": [], "containers": [first, second]}
    assert verdict(spec, restarts=[(9, 0)], phase=0.7)[0] == "Succeeded"
