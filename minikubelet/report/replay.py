"""Plays a record's lines into a run."""

import re
from pathlib import Path

from minikubelet.model import run_record as lines
from minikubelet.model.errors import UserError
from minikubelet.model.status import TERMINAL
from minikubelet.report.reading import lines_of
from minikubelet.report.run import Level, NodeLife, PodLife, Remark, Run

_Key = tuple[str, str]  # node and UID


def replay(path: Path) -> Run:
    read = list(lines_of(path))
    whole = [line for line in read if line]
    starts = [line for line in whole if isinstance(line, lines.Start)]
    if not starts:
        raise UserError(f"{path} is no record: make one with `up --record FILE` or `run --record`")
    # An idle cluster's first minutes would push two runs of one workload apart.
    creations = (min(line.created, line.at) for line in whole if isinstance(line, lines.PodSeen))
    began = max(min(line.at for line in starts), min(creations, default=0))
    player = _Player(began)
    for line in whole:
        player.play(line)
    player.finish()
    return Run(
        record=path.name,
        began=began,
        seconds=player.latest,
        time_scale=starts[-1].time_scale,
        starts=[round(line.at - began, 3) for line in starts],
        complete=any(isinstance(x, lines.Stop) and x.agent == starts[-1].agent for x in whole),
        skipped_lines=len(read) - len(whole),
        lost_lines=sum(line.lost for line in whole if isinstance(line, lines.Gap)),
        nodes=sorted(player.nodes.values(), key=lambda node: _natural(node.name)),
        pods=player.pods,
    )


class _Player:
    """Nobody records what goes while no agent looks. So a start puts its instance's nodes and pods
    in doubt, and those that are not heard of again ended then."""

    def __init__(self, began: float) -> None:
        self.latest = 0.0
        self.nodes: dict[str, NodeLife] = {}
        self.pods: list[PodLife] = []
        self._began = began
        self._live: dict[str, dict[str, PodLife]] = {}  # by node and UID
        self._instances: dict[str, str] = {}  # by agent
        self._servers: dict[str, str] = {}  # agents, by node
        self._times: dict[str, float] = {}  # by node, since a host's clock may be set back
        self._doubted_nodes: dict[str, float] = {}
        self._doubted_pods: dict[_Key, float] = {}

    def play(self, line: lines.AnyLine) -> None:
        at = max(0.0, round(line.at - self._began, 3))
        if isinstance(line, lines.NodeLine):
            at = self._times[line.node] = max(at, self._times.get(line.node, 0))
        self.latest = max(self.latest, at)
        match line:
            case lines.Start():
                self._instances[line.agent] = line.instance
                for node, agent in self._servers.items():
                    if self._instances.get(agent) == line.instance:
                        self._doubt(node, at)
            case lines.NodeState():
                self._node_changed(line, at)
            case lines.NodeLeft() if self._servers.get(line.node) == line.agent:
                self._doubt(line.node, at)
                self.nodes[line.node].allocatable.append(Level(at, {}))
            case lines.PodSeen():
                self._seen(line, at)
            case lines.PodLine() if line.uid in self._live.get(line.node, ()):
                self._pod_changed(line, at)

    def finish(self) -> None:
        for name, at in self._doubted_nodes.items():
            self.nodes[name].allocatable.append(Level(max(at, self._times[name]), {}))
        for (node, uid), at in self._doubted_pods.items():
            _end(self._live[node][uid], at)

    def _doubt(self, node: str, at: float) -> None:
        self._doubted_nodes.setdefault(node, at)
        for uid in self._live.get(node, ()):
            self._doubted_pods.setdefault((node, uid), at)

    def _node(self, name: str) -> NodeLife:
        return self.nodes.get(name) or self.nodes.setdefault(name, NodeLife(name, [], []))

    def _node_changed(self, line: lines.NodeState, at: float) -> None:
        node = self._node(line.node)
        self._servers[node.name] = line.agent
        self._doubted_nodes.pop(node.name, None)
        node.allocatable.append(Level(at, line.allocatable))
        if line.conditions != (node.conditions[-1][1] if node.conditions else ()):
            node.conditions.append((at, line.conditions))

    def _seen(self, line: lines.PodSeen, at: float) -> None:
        live = self._live.setdefault(self._node(line.node).name, {})
        self._doubted_pods.pop((line.node, line.uid), None)
        if pod := live.get(line.uid):
            _move(pod, at, line.state)
            if line.state in TERMINAL:
                pod.charges.append(Level(at, {}))
            return
        # The API server drops the fraction, and our own first sight bounds it more closely.
        bound = round(min(line.at, line.bound + 1) - self._began, 3)
        waited = None if line.adopted else max(0.0, line.bound - line.created)
        names = line.namespace, line.name, line.node, line.owner
        live[line.uid] = pod = PodLife(*names, [(at, line.state)], [], [], bound, waited)
        self.pods.append(pod)

    def _pod_changed(self, line: lines.PodLine, at: float) -> None:
        pod = self._live[line.node][line.uid]
        match line:
            case lines.Charged():
                pod.charges.append(Level(at, line.requests))
            case lines.Moved():
                _move(pod, at, line.state)
            case lines.Note():
                pod.remarks.append(Remark(at, line.reason, line.message, line.trouble))
            case lines.Gone():
                self._doubted_pods.pop((line.node, line.uid), None)
                _end(self._live[line.node].pop(line.uid), at)


def _move(pod: PodLife, at: float, state: lines.State) -> None:
    if state != pod.states[-1][1]:
        pod.states.append((at, state))
    if state == "Ready" and pod.to_ready is None and pod.to_bound is not None:
        pod.to_ready = round(max(0.0, at - pod.bound), 3)


def _end(pod: PodLife, at: float) -> None:
    pod.gone = max(at, pod.states[-1][0], *(each.at for each in pod.charges[-1:]))
    if pod.charges and pod.charges[-1].amounts:
        pod.charges.append(Level(pod.gone, {}))


def _natural(name: str) -> str:
    """Puts node-2 before node-10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(10), name)
