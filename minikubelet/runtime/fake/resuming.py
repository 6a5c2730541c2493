"""Which attempts of a pod's containers are replayed, after a restart of the agent."""

from collections.abc import Sequence

from msgspec.structs import replace

from minikubelet.model.pod import Kind
from minikubelet.runtime.fake.container.container import FakeContainer
from minikubelet.runtime.fake.pod import FakePod
from minikubelet.runtime.fake.replay import Replay
from minikubelet.runtime.protocol import ContainerConfig

_FORGOTTEN_ATTEMPTS = 16  # of one container, that are replayed for the files that they left


def resume(pod: FakePod, configs: Sequence[ContainerConfig]) -> None:
    attempts: list[tuple[FakeContainer, ContainerConfig]] = []
    since = None
    for config in configs:
        if newest := pod.containers.get(config.spec.name):
            own = _attempts(pod, config, since)
            attempts += [(each, replace(config, attempt=each.record.attempt)) for each in own]
            if config.kind is Kind.INIT and newest.record.exit:
                since = newest.record.exit.finished_at
    if not attempts:
        return
    start = min(each.record.started_at for each, _ in attempts)
    pod.replay = replay = Replay(pod.host.clock, start, pod.caught_up)
    replay.timeline.lone = not _shares_anything(pod, configs)
    for container, config in attempts:
        container.start(config)
    replay.timeline.run()
    pod.changed()


def _attempts(pod: FakePod, config: ContainerConfig, since: float | None) -> list[FakeContainer]:
    """From the oldest. `since` is when the init container before it ended."""
    name = config.spec.name
    known = [each for each in (pod.previous.get(name), pod.containers[name]) if each]
    oldest = known[0].record
    if not (oldest.exit and _writes(config)):
        return known
    # A status tells of two attempts at most. Those before are taken to be like the older.
    numbers = range(max(0, oldest.attempt - _FORGOTTEN_ATTEMPTS), oldest.attempt)
    length = oldest.exit.finished_at - oldest.started_at
    if since is None:
        first = min(each.record.started_at for each in pod.containers.values())
        since = min(first, oldest.started_at - len(numbers) * length)
    forgotten = []
    for index, number in enumerate(numbers):
        start = min(since + index * length, oldest.started_at)
        end = replace(oldest.exit, finished_at=start + length)
        record = replace(oldest, attempt=number, started_at=start, exit=end)
        forgotten.append(FakeContainer.adopt(pod, record))
    return forgotten + known


def _writes(config: ContainerConfig) -> bool:
    return any(not mount.files and not mount.read_only for mount in config.mounts)


def _shares_anything(pod: FakePod, configs: Sequence[ContainerConfig]) -> bool:
    lasting = [each for each in configs if each.kind is not Kind.INIT]
    return len(lasting) > 1 and (pod.pod.spec.share_process_namespace or any(map(_writes, lasting)))
