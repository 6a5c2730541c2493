"""Records for tests: of a real kubelet in virtual time, or made up at any size."""

import random

import msgspec

from minikubelet.agent.record_file import RecordFile
from minikubelet.model import run_record as lines
from minikubelet.report.figures import figures
from minikubelet.report.replay import replay
from tests.node.rig import Rig

BEGAN = 1_800_000_000
ROOM = {"cpu": 32_000, "memory": 128 << 30, "pods": 110}


def recording(path, **settings):
    return Rig(record=lambda clock: RecordFile(path, "instance", clock), **settings)


def figures_of(path):
    return msgspec.to_builtins(figures([replay(path)]))["runs"][0]


def write(path, entries):
    path.write_bytes(msgspec.json.Encoder().encode_lines(entries))
    return path


def start(at=0, agent="a", instance="instance"):
    return lines.Start(BEGAN + at, lines.FORMAT, instance, agent, "1.0", 1)


def node(name, at=0, agent="a"):
    return lines.NodeState(BEGAN + at, name, agent, ROOM)


def pod(name, on, at, *, waited=0, ready=1, cpu=1000, namespace="default", owner=""):
    """Its UID is its name."""
    seen, bound = BEGAN + at, BEGAN + int(at)
    return [
        lines.PodSeen(seen, on, name, namespace, name, "Starting", bound - waited, bound, owner),
        lines.Charged(seen, on, name, {"cpu": cpu, "memory": 1 << 30, "pods": 1}),
        lines.Note(seen + ready, on, name, "Container main runs", "attempt 1"),
        lines.Moved(seen + ready, on, name, "Ready"),
    ]


def fleet(nodes, pods):
    """Five minutes in which every third pod ends, and every fiftieth restarts."""
    chance = random.Random(0)
    entries = [start(), *(node(f"node-{index}") for index in range(nodes))]
    for index in range(pods):
        name, on, at = f"pod-{index}", f"node-{chance.randrange(nodes)}", 200 * index / pods
        entries += pod(
            name,
            on,
            round(at, 3),
            waited=min(int(at), chance.randrange(9)),
            ready=round(chance.uniform(0.1, 5), 3),
            cpu=chance.choice((250, 500, 1000)),
            namespace=f"team-{index % 7}",
            owner=f"Job/batch-{index % 300}",
        )
        later = round(BEGAN + at + chance.uniform(10, 99), 3)
        if index % 50 == 0:
            entries.append(lines.Note(later, on, name, "Error", "exited with code 1", "restart"))
        elif index % 3 == 0:
            entries += [
                lines.Charged(later, on, name, {}),
                lines.Moved(later, on, name, "Succeeded"),
            ]
    return [*sorted(entries, key=lambda line: line.at), lines.Stop(BEGAN + 300, "a")]
