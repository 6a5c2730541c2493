"""Keeps its own accounts of one agent's life, and checks the kubelet against them at each step.

It learns what the node was told from the world, and what runs from the runtime. Of the kubelet it
sees the verdicts, the wakes and the worker table, but no rule or total decides what is right.
"""

from itertools import takewhile

from minikubelet.model.pod import CONFIG_MIRROR
from minikubelet.model.status import TERMINAL
from minikubelet.model.writes import PodDelete, StatusPatch
from minikubelet.node.pod.life import Lifecycle
from tests.simulation import invariants
from tests.simulation.actions import Room
from tests.simulation.arithmetic import (
    NOTHING,
    asked,
    beyond,
    fits,
    is_critical,
    larger,
    need,
    total,
    within_node,
)
from tests.support.kubelet import parts_of

_STAGES = {each: each.name.lower() for each in Lifecycle}


class Oracle:
    def __init__(self, world, runtime, earlier):
        self._world, self._runtime = world, runtime
        self._kubelet, self._parts = world.kubelet, parts_of(world.kubelet)
        self._api, self._files = {}, {}  # as the node was last told, even while unreachable
        self.told_fault, self._listed = "", False
        self._wakes, self._status_wakes, self._granted = {}, {}, {}
        self.desired = {}
        self.seen = set()
        self.holds = {}  # from a pod's admission or adoption until its sandbox stops
        self.rejected = {}
        self.leaving = set()  # exempt: no longer desired, and still in the runtime
        self.ended = set()
        self.taken_over = set()  # the pods that were adopted
        self._earlier = earlier.left_behind() if earlier else {}
        self._unjudged = {}  # exempt: what was adopted in one of the two documented ways
        self.withdrawn = earlier.withdrawn if earlier else set()  # static pods whose file once went
        self._admit, self._parts.admitter.admit = self._parts.admitter.admit, self._verdict
        self._wake, self._parts.workers.wake = self._parts.workers.wake, self._worker_woken

    def fail(self, invariant, *details):
        if invariant not in self._world.broken:
            self._world.broken[invariant] = " ".join(map(str, details))
            self._world.note("BROKEN:", f"{invariant}:", *details)

    def left_behind(self):
        """What each pod held, for the oracle of the next agent."""
        if not self.seen:
            return self._earlier
        return {
            uid: beyond(room, self._unjudged.get(uid, NOTHING)) for uid, room in self.holds.items()
        }

    # What the node is about to be told.

    def fault(self, value):
        if self.told_fault == "shutdown":
            self._world.conduct.shutting_down(self.holds)
        self.told_fault = value
        self._learn()

    def listed(self, pods):
        self._api, self._listed = {pod.uid: pod for pod in pods}, True
        self._learn()

    def watched(self, pod, gone):
        self._api[pod.uid] = pod
        if gone:
            del self._api[pod.uid]
        self._learn()

    def files_listed(self, pods):
        self._files = {pod.uid: pod for pod in pods}
        self._learn()

    def _learn(self):
        if self.told_fault == "unreachable" or not self._listed:
            return
        desired = {uid: pod for uid, pod in self._api.items() if not pod.mirror} | self._files
        for uid, old in self.desired.items():
            if uid not in desired or (uid in self._files and desired[uid] != old):
                self.holds.pop(uid, None)
                self.rejected.pop(uid, None)
                self.withdrawn.update([uid] if old.static else ())
                if uid in self._runtime.pods:
                    self.leaving.add(uid)
        for uid in desired.keys() - self.desired.keys():
            if desired[uid].status.terminal:
                self.ended.add(uid)
        for uid, pod in desired.items():
            if pod.status.terminal:
                self._world.conduct.shown_as_ended(uid)
        self.desired = desired
        self.seen.update(desired)

    # What the kubelet does.

    def _verdict(self, pod, charge):
        uid, wanted = pod.uid, need(pod)
        if uid in self.ended and pod.static:
            self._world.reached.add("static UID back")
        if pod.status.terminal or pod.status.container_statuses:
            self.fail(invariants.NEVER_STARTED, uid, "faces admission again")
        self.rejected.pop(uid, None)
        self.ended.discard(uid)
        self._follow_grants()
        used = total(self._charges(but=uid).values())
        preemptions = self._runtime.preemptions
        rejection = self._admit(pod, charge)
        self._world.conduct.admitted(uid)
        if rejection:
            self.rejected[uid] = rejection.reason
            if fits(wanted, used) and not self._turns_away(pod):
                self.fail(invariants.FITS, uid, "needs", wanted, "beside", used, rejection.message)
        else:
            if not fits(wanted, used):
                self._world.conduct.needs_room(pod, map(self.desired.get, self.holds))
            self.holds[uid] = wanted
            if fits(wanted, used) and self._runtime.preemptions > preemptions:
                self.fail(invariants.FITS, uid, "fits beside", used, "but preempts")
        return rejection

    def _turns_away(self, pod):
        health = self._runtime.health
        best_effort = need(pod).cpu == 0
        pressed = health.disk_pressure or (health.memory_pressure and best_effort)
        return self.told_fault == "shutdown" or (pressed and not is_critical(pod))

    def adopted(self, pod):
        uid = pod.uid
        mirrors = (
            p for p in self._api.values() if p.metadata.annotations.get(CONFIG_MIRROR) == uid
        )
        status = next(mirrors, pod).status
        if status.terminal:
            self.ended.add(uid)
            return
        self.taken_over.add(uid)
        self._world.reached.add("static adoption" if pod.static else "adoption")
        for each in status.all_containers:
            self._runtime.resources[uid, each.name] = each.resources
        self.holds[uid] = larger(need(pod), self._runs_with(uid))
        if uid not in self._earlier:
            self._world.reached.add("unpublished stop")
        if any(unjudged := beyond(need(pod), self._earlier.get(uid, NOTHING))):
            resized = pod.metadata.generation > 1 and status.container_statuses[0].resources is None
            if uid in self.withdrawn or resized:
                self._world.reached.add("stale mirror" if pod.static else "unjudged resize")
                self._unjudged[uid] = unjudged

    def starting(self, uid):
        if uid in self.rejected or uid in self.ended:
            self.fail(invariants.NEVER_STARTED, uid)

    def stopped(self, uid):
        self.holds.pop(uid, None)
        self.ended.add(uid)

    def removed(self, uid):
        self.leaving.discard(uid)

    def writing(self, write):
        target = write.target
        uid = target.annotations.get(CONFIG_MIRROR, target.uid)
        if isinstance(write, StatusPatch):
            last = write.status.get("phase") in TERMINAL
        else:
            last = isinstance(write, PodDelete)
        # A static pod's UID may have come back while a write to its old mirror was on the way.
        if last and uid == target.uid and (uid in self.holds or self._runtime.running(uid)):
            self.fail(invariants.STOPPED_FIRST, uid)

    def _worker_woken(self, uid):
        if worker := self._parts.workers.get(uid):
            self._wakes[uid] = worker.pending
        self._wake(uid)

    def writer_woken(self, key):
        uid = key.rpartition("/")[2]
        if uid in self._parts.statuses:
            self._status_wakes[uid] = self._parts.statuses.get(uid)

    # The checks.

    def check(self):
        self._follow_grants()
        if self._runtime.grew:
            self._runtime.grew = False
            self._check_runtime()
        self._check_workers()
        statuses = self._parts.statuses
        while self._status_wakes:
            uid, status = self._status_wakes.popitem()
            if uid in statuses and statuses.get(uid).start_time and statuses.get(uid) != status:
                self.fail(invariants.RECORD_FIRST, "the writer of", uid)

    def instant_over(self):
        """Nothing is ready to run, so the kubelet has seen all that the runtime did."""
        charges = self._charges()
        room, ledger = total(charges.values()), self._parts.ledger
        if self._unjudged and within_node(room):
            self._unjudged.clear()
        used = ledger.used
        theirs = Room(
            used.get("pods", 0), used.get("cpu", 0), used.get("memory", 0) >> 20, room.port
        )
        if charges.keys() != ledger.charges.keys() or room != theirs:
            self.fail(invariants.CHARGED, charges, "but", ledger.charges)

    def _charges(self, but=None):
        """A static pod whose UID is back holds its room while its old containers stop."""
        back = {uid: need(self.desired[uid]) for uid in self.leaving if uid in self.desired}
        return {uid: room for uid, room in (back | self.holds).items() if uid != but}

    def _follow_grants(self):
        """During a resize, a pod holds the larger of what it runs with and its newest grant."""
        for uid in list(self.holds):
            worker = self._parts.workers.get(uid)
            if worker is None:
                continue
            if worker.finished and not self._runtime.inspect(uid).containers:
                self._world.reached.add("never started")
                self.stopped(uid)
            elif worker.pod is not self._granted.get(uid, (None,))[0]:
                self._granted[uid] = worker.pod, need(worker.pod)
                self.holds[uid] = larger(self.holds[uid], self._granted[uid][1])
            elif self.holds[uid] != (granted := self._granted[uid][1]):
                synced = worker.active and not worker.woken and worker.lifecycle is Lifecycle.SYNC
                if synced:
                    self.holds[uid] = larger(granted, self._runs_with(uid))

    def _runs_with(self, uid):
        runtime = self._runtime
        names = runtime.running(uid)
        if not names:
            return NOTHING
        cpu = memory = 0
        for name in names:
            more = asked(runtime.resources[uid, name])
            cpu, memory = cpu + more[0], memory + more[1]
        return Room(1, cpu, memory, len(runtime.pods[uid].spec.containers[0].ports))

    def _check_runtime(self):
        rooms, names = {}, set()
        for uid, pod in self._runtime.pods.items():
            if (room := self._runs_with(uid)) is NOTHING:
                continue
            if uid not in self.leaving:
                rooms[uid] = beyond(room, self._unjudged[uid]) if uid in self._unjudged else room
            if uid not in self._api and pod.static:
                if pod.metadata.name in names:
                    self.fail(invariants.ONE_STATIC, pod.metadata.name)
                names.add(pod.metadata.name)
        addresses = [address for each in self._runtime.members() for address in each.ips]
        if len(set(addresses)) < len(addresses):
            self.fail(invariants.ONE_ADDRESS, addresses)
        if rooms and not within_node(total(rooms.values())):
            self.fail(invariants.ALLOCATABLE, rooms)

    def _check_workers(self):
        table = {}
        for worker in self._parts.workers:
            pod = worker.pod
            uid = pod.uid
            if uid in self.rejected:
                self.fail(invariants.NO_WORKER, uid)
            if worker.pending and self._wakes.get(uid) is not worker.pending:
                self.fail(invariants.RECORD_FIRST, "the worker of", uid)
            if worker.finished and worker.active is None:
                continue  # it was told to stop before it could start
            # Both are set only from an update's arrival until the worker's next run.
            if bool(worker.pending) == bool(worker.active) and not (worker.active and worker.woken):
                self.fail(invariants.UPDATES, uid, "has both" if worker.active else "has neither")
            static = "true" if pod.static else ""
            if worker.active is None and not worker.woken:
                preempts = uid in self._parts.admitter.waiting
                self._world.reached.add("waiting preemptor" if preempts else "waiting replacement")
            config = "desired" if uid in self.desired else "orphan"
            labels = _STAGES[worker.lifecycle], config, static
            table[labels] = table.get(labels, 0) + 1
        if (shown := self._working_pods()) != table:
            self.fail(invariants.GAUGES, shown, "but", table)

    def _working_pods(self):
        """A scrape fills the runtime cache, which would hide a worker that misses its wake."""
        cache = vars(self._parts.cache)
        records = cache["_records"].copy()
        gauges = takewhile(lambda each: each[0] == "working_pods", self._kubelet.gauges())
        shown = {labels: n for _, labels, n in gauges if n}
        cache["_records"] = records
        return shown
