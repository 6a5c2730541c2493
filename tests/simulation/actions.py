"""What can happen to a node, and seeded sequences of it.

An action whose pod or file is not there does nothing, so any part of a sequence is a sequence.
"""

import random
from typing import NamedTuple

from msgspec import Struct

CRITICAL = 2_000_000_000
FAULTS = ("not-ready", "unreachable", "memory-pressure", "disk-pressure", "shutdown", "reboot")


class Room(NamedTuple):
    pods: int = 0
    cpu: int = 0  # millicores
    memory: int = 0  # Mi
    port: int = 0  # every pod that wants a host port wants the same one


ALLOCATABLE = Room(pods=4, cpu=2000, memory=4096, port=1)


class Shape(Struct, frozen=True, repr_omit_defaults=True):
    """A pod's manifest, in short."""

    cpu: int = 0
    memory: int = 0
    priority: int = 0
    port: bool = False
    init: int = 0  # the CPU of an init container, which runs for two seconds
    sidecar: int = 0  # the CPU of a sidecar, which starts before that
    run_for: int = 0  # seconds; 0 is for ever
    crashes: int = 0  # times, each after `run_for`, before it succeeds
    sibling: int = 0  # the seconds that the image of a second container takes to pull
    probed: bool = False  # its liveness probe reads a mounted ConfigMap
    stop_time: int = 0
    restarts_to_resize: bool = False
    finalizer: bool = False
    fixed_uid: bool = False  # of a static pod


class Action(NamedTuple):
    """A method of `World`, and its arguments."""

    verb: str
    arguments: tuple = ()

    def __repr__(self):
        return f"do({', '.join(map(repr, (self.verb, *self.arguments)))})"


def do(verb, *arguments):
    return Action(verb, arguments)


_WEIGHTS = {
    "add": 7,
    "label": 2,
    "delete": 3,
    "resize": 3,
    "hog": 1,
    "meddle": 1,
    "file": 3,
    "fault": 1.5,
    "relist": 1,
    "restart": 2,
    "network": 1,
    "reads": 1.5,
    "node": 1,
}
_PAUSES = (
    *(None, None, do("run", 1), do("run", 2), do("run", 4)),
    *(do("wait", seconds) for seconds in (0, 0, 0, 0.3, 1, 1, 2.5, 6, 15)),
)


def sequence(seed):
    return list(_Generator(random.Random(seed)).actions())


class _Generator:
    def __init__(self, chance):
        self._chance, self._pick = chance, chance.choice
        self._names, self._files = [], {}
        self._faulty = self._down = self._probed = False

    def actions(self):
        chance = self._chance
        # Each sequence leaves some kinds out, so that the others meet more often.
        kinds = [kind for kind in _WEIGHTS if chance.random() < 0.6] or ["add"]
        drawn = chance.choices(kinds, [_WEIGHTS[kind] for kind in kinds], k=chance.randint(2, 8))
        for kind in ["network", "add", "add", *drawn]:
            if self._down and self._one_in(2):
                self._down = False
                yield do("start")
            for action in getattr(self, f"_{kind}")():
                yield action
                if pause := self._pick(_PAUSES):
                    yield pause

    def _one_in(self, n):
        return self._chance.random() * n < 1

    def _name(self):
        return self._names[-1] if self._one_in(3) else self._pick(self._names)

    def _shape(self, *, probed=False, **given):
        pick, one_in = self._pick, self._one_in
        cpu = pick((0, 100, 500, 500, 900, 1000, 1000, 1500, 2000, 9000))
        run_for = pick((1, 3)) if one_in(5) else 0
        crashes = pick((0, 0, 1, 2)) if run_for else 0
        return Shape(
            cpu=cpu,
            memory=pick((64, 64, 64, 2048, 3000)) if cpu else 0,
            priority=CRITICAL + pick((0, 1000)) if one_in(5) else 0,
            port=one_in(6),
            init=pick((100, 1200)) if one_in(8) else 0,
            sidecar=300 if one_in(10) else 0,
            run_for=20 if probed else run_for,  # a probe that reads a ConfigMap never rests
            crashes=0 if probed else crashes,
            sibling=pick((2, 20)) if one_in(2 if crashes else 16) else 0,
            probed=probed,
            stop_time=pick((0, 2, 4, 60)),
            restarts_to_resize=one_in(3),
            **given,
        )

    def _add(self, *, probed=False):
        name = self._name() if self._names and self._one_in(8) else f"p{len(self._names)}"
        self._names.append(name)
        yield do("add", name, self._shape(probed=probed, finalizer=self._one_in(10)))

    def _label(self):
        yield do("label", self._name())

    def _delete(self):
        name = self._pick(list(self._files)) if self._files and self._one_in(3) else self._name()
        if self._one_in(8):
            yield do("finalize", name)
        else:
            yield do("delete", name, self._pick((0, 1, 5, 5)))

    def _resize(self):
        cpu = self._pick((100, 100, 500, 1000, 1500, 1900, 9000))
        yield do("resize", self._name(), cpu, self._pick((64, 64, 2048)))

    def _hog(self):
        yield do("hog", self._name(), self._pick(("memory", "memory", "disk")))

    def _meddle(self):
        yield do(self._pick(("mark_unready", "mark_failed")), self._name())

    def _file(self):
        name = "s1" if self._one_in(4) else "s0"
        earlier = self._files.setdefault(name, [])
        if earlier and self._one_in(4):
            yield do("remove_file", name)
            return
        again = earlier and self._one_in(3)
        earlier.append(self._pick(earlier) if again else self._shape(fixed_uid=self._one_in(3)))
        yield do("write_file", name, earlier[-1])

    def _fault(self):
        self._faulty = not self._faulty or self._one_in(4)
        yield do("fault", self._pick(FAULTS) if self._faulty else "")

    def _node(self):
        if self._one_in(2):
            self._faulty = True
            yield do("fault", "unreachable")
        yield do(self._pick(("delete_node", "delete_node", "heartbeat")))

    def _reads(self):
        if not self._probed or self._one_in(3):
            self._probed = True
            yield from self._add(probed=True)
        if self._one_in(3):
            yield do("config", self._pick(("emptied", "emptied", "deleted", "whole")))
        else:
            yield do("reads", self._pick((0, 0.1, 0.6, 3, 15, "never")))

    def _relist(self):
        yield do("relist")

    def _restart(self):
        self._down = self._one_in(3)
        yield do("crash")
        if not self._down:
            yield do("start")

    def _network(self):
        lags = (0, 0, 0.5, 3)
        yield do("network", self._pick(lags), self._pick(lags), self._pick((0, 0, 0.4)))
