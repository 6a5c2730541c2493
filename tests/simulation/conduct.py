"""Checks what the node does to its containers, sends and publishes, against what it was told.

Unlike an oracle, this outlives the agent: the next one may finish a stop that this one began.
"""

from minikubelet.model.node import RANGE_ANNOTATION, START_ANNOTATION
from tests.simulation import invariants
from tests.simulation.arithmetic import asked, is_critical

_MARKS = {START_ANNOTATION, RANGE_ANNOTATION}
_USAGE = {"minikubelet/memory-usage", "minikubelet/disk-usage"}


class Conduct:
    def __init__(self, world):
        self._world = world
        self._doomed = {}  # by UID: a cause that has passed, of a stop that goes on
        self._signalled = set()  # container IDs
        self._lacked_file = set()  # the UIDs of pods that may have been given no file to probe

    # Causes, as they arise.

    def shutting_down(self, uids):
        self._doomed |= dict.fromkeys(uids, "shutdown")

    def shown_as_ended(self, uid):
        """A write of ours that was on its way may undo that."""
        self._doomed[uid] = "a terminal phase"

    def needs_room(self, pod, holders):
        """The pod has been admitted or resized, and does not fit beside them."""
        for other in holders if is_critical(pod) else ():
            if not is_critical(other) or other.spec.priority < pod.spec.priority:
                self._doomed[other.uid] = "preemption"

    def file_missing(self, uids):
        self._lacked_file.update(uids)

    def admitted(self, uid):
        """A static pod's UID begins a new life."""
        self._doomed.pop(uid, None)

    # What the node does.

    def stopping(self, runtime, uid, name):
        """A running container is about to get a signal, or to lose its sandbox."""
        container = runtime.inspect(uid).containers[name].id
        if container in self._signalled:
            return
        self._signalled.add(container)
        if cause := self._cause_for_pod(uid) or self._cause_for_container(runtime, uid, name):
            self._world.reached.add(f"stop for {cause}")
        else:
            self._world.oracle.fail(invariants.CAUSE, name, "of", uid)

    def _cause_for_pod(self, uid):
        oracle = self._world.oracle
        pod = oracle.desired.get(uid)
        if pod is None or pod.deleted or uid in oracle.leaving:
            return "deletion"
        if _USAGE & pod.metadata.annotations.keys():  # each is enough to cross a threshold
            return "eviction"
        return "shutdown" if oracle.told_fault == "shutdown" else self._doomed.get(uid)

    def _cause_for_container(self, runtime, uid, name):
        spec, records = runtime.pods[uid].spec, runtime.inspect(uid).containers
        container = spec.container(name)
        apps = [records.get(each.name) for each in spec.containers]
        if container.restart_policy and all(_is_over(each, spec.restart_policy) for each in apps):
            return "the end of a sidecar's work"
        if container.liveness_probe and uid in self._lacked_file:
            return "a failed probe"
        resized = asked(container.resources)[0] != asked(runtime.resources[uid, name])[0]
        return "a resize" if resized and container.resize_policy else None

    def sending(self, *what):
        if self._world.oracle.told_fault == "unreachable":
            self._world.oracle.fail(invariants.SILENT, *what)

    def writing_node(self, method, body):
        """Even an unreachable node reads its Node for the fault's end, and a new agent signs it."""
        if method == "GET":
            return
        signs = body.keys() == {"metadata"} and body["metadata"]["annotations"].keys() == _MARKS
        if not signs:
            self.sending(method, "of the Node")

    def published(self, pod):
        for each in pod.status.all_containers:
            if each.state.waiting and each.state.waiting.reason == "CrashLoopBackOff":
                self._world.reached.add("backoff")
                if each.last_state.terminated is None:
                    self._world.oracle.fail(invariants.LAST_STATE, each.name, "of", pod.uid)


def _is_over(record, policy):
    ended = record and record.exit
    return bool(ended) and (policy == "Never" or (policy == "OnFailure" and ended.code == 0))
