"""What must be true once every fault is healed and nothing is left to happen."""

from collections import Counter

from minikubelet.model.node import Health
from minikubelet.model.pod import CONFIG_MIRROR
from minikubelet.node.pod.life import Lifecycle
from tests.simulation import invariants
from tests.simulation.actions import ALLOCATABLE
from tests.simulation.arithmetic import beyond, fits, need, total
from tests.support.kubelet import parts_of


def check(world):
    oracle, parts = world.oracle, parts_of(world.kubelet)
    runtime = parts.node.runtime
    if world.clock.armed or runtime.health != Health():
        oracle.fail(invariants.RESTS, world.clock.armed, "timers, and", runtime.health)
        return
    _check_node(world)
    stored = {}
    for name, pod in world.store.pods.items():
        stored[pod.metadata.annotations.get(CONFIG_MIRROR, pod.uid)] = pod
        if pod.deleted and (name not in world.store.finalizers or not pod.status.terminal):
            oracle.fail(invariants.PUBLISHED, pod.uid, "is still being deleted")
    for uid in stored.keys() - oracle.desired.keys():
        oracle.fail(invariants.FORGOTTEN, uid, "still has a mirror")
    for uid, pod in oracle.desired.items():
        if uid in oracle.holds:
            _check_runs(world, runtime, pod, stored.get(uid))
        elif runtime.running(uid) or not (uid in oracle.rejected or uid in oracle.ended):
            oracle.fail(invariants.RUNS, uid, "has neither room nor a verdict")
        if uid in stored:
            _check_status(world, runtime, uid, stored[uid], parts.statuses.get(uid))
            if stored[uid].spec != pod.spec:
                oracle.fail(invariants.PUBLISHED, uid, "has the mirror of another file")
        elif runtime.inspect(uid).containers:
            oracle.fail(invariants.PUBLISHED, uid, "has no mirror")
    _check_gauges(world)
    _check_forgotten(oracle, parts, runtime)


def _check_node(world):
    node = world.nodes.node
    raised = node and [each.type for each in node.status.conditions if each.status == "True"]
    if raised != ["Ready"] or world.registrar.lease != node.metadata.uid:
        world.oracle.fail(invariants.REGISTERED, raised, "and the lease of", world.registrar.lease)


def _check_runs(world, runtime, pod, stored):
    oracle, uid = world.oracle, pod.uid
    worker = parts_of(world.kubelet).workers.get(uid)
    if "main" not in runtime.running(uid) or worker.lifecycle is not Lifecycle.SYNC:
        oracle.fail(invariants.RUNS, uid, "holds room and does not run")
        return
    reason, wanted, held = "", need(pod), oracle.holds[uid]
    if runtime.resources[uid, "main"].requests != pod.spec.containers[0].resources.requests:
        if fits(beyond(wanted, held), total(oracle.holds.values())):
            oracle.fail(invariants.RUNS, uid, "has", held, "and there is room for", wanted)
        reason = "Infeasible" if wanted.cpu > ALLOCATABLE.cpu else "Deferred"
        world.reached.add(f"{reason.lower()} resize")
    if stored:
        pending = stored.status.condition("PodResizePending")
        if (pending.reason if pending else "") != reason:
            oracle.fail(invariants.PUBLISHED, uid, "should wait as", repr(reason), "not", pending)
        if stored.status.condition("PodResizeInProgress"):
            oracle.fail(invariants.PUBLISHED, uid, "is still resizing")


def _check_status(world, runtime, uid, stored, last):
    """The API agrees with the runtime, and with what the kubelet last made of the pod."""
    oracle = world.oracle
    status, lives = stored.status, uid in oracle.holds
    ready = status.condition("Ready")
    running = [each for each in status.all_containers if each.state.running]
    if lives:
        true = (
            status.phase == "Running"
            and ready.status == "True"
            and {each.name for each in running} == set(runtime.running(uid))
            and all(each.resources == runtime.resources[uid, each.name] for each in running)
            and tuple(each.ip for each in status.pod_ips) == runtime.inspect(uid).ips
        )
    else:
        true = status.terminal and not running and not (ready and ready.status == "True")
    if not true:
        oracle.fail(invariants.PUBLISHED, uid, "lives" if lives else "has ended", "but", status)
    fields = ["start_time", "container_statuses", "init_container_statuses"]
    if uid not in world.failed_by_others:  # their terminal phase stands, if it came last
        fields += ["phase", "reason"]
    missing = set(last.conditions) - set(status.conditions)
    if missing or any(getattr(status, f) != getattr(last, f) for f in fields):
        oracle.fail(invariants.PUBLISHED, uid, "is", last, "but the API has", status)


def _check_gauges(world):
    oracle, shown = world.oracle, Counter()
    for name, _, n in world.kubelet.gauges():
        shown[name] += n
    true = {
        "desired_pods": len(oracle.desired),
        "active_pods": len(oracle.holds),
        "running_pods": len(oracle.holds),
        "mirror_pods": sum(bool(pod.mirror) for pod in world.store.pods.values()),
        "pod_in_progress_resizes": 0,
    }
    if any(shown[name] != n for name, n in true.items()):
        oracle.fail(invariants.GAUGES, dict(shown), "but", true)


def _check_forgotten(oracle, parts, runtime):
    """Looks in every table of every part, so that a new table is covered without a word here."""
    gone = oracle.seen - oracle.desired.keys()
    for uid in gone & runtime.pods.keys():
        oracle.fail(invariants.FORGOTTEN, uid, "is in the runtime")
    for part in (parts, *vars(parts).values()) if gone else ():
        for name, table in getattr(part, "__dict__", {}).items():
            if left := gone.intersection(_names_in(table)):
                oracle.fail(invariants.FORGOTTEN, left, "in", type(part).__name__, name)


def _names_in(table):
    if isinstance(table, str):
        yield table
    elif isinstance(table, dict | set | list | tuple):
        for each in table.items() if isinstance(table, dict) else table:
            yield from _names_in(each)
