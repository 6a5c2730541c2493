"""Which attempts of a pod's containers are replayed, after a restart of the agent."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from minikubelet.model.pod import Kind
from minikubelet.runtime.fake.container.container import FakeContainer
from minikubelet.runtime.fake.pod import FakePod
from minikubelet.runtime.fake.replay import Replay
from minikubelet.runtime.protocol import ContainerConfig

_FORGOTTEN_ATTEMPTS = 16  # of one container, that are replayed for the files that they left


def resume(pod: FakePod, configs: Sequence[ContainerConfig]) -> None:
    attempts: list[tuple[FakeContainer, ContainerConfig]] = []
    for config in configs:
        if config.spec.name in pod.containers:
            attempts += [
                (each, replace(config, attempt=each.record.attempt))
                for each in _attempts(pod, config, attempts)
            ]
    if not attempts:
        return
    start = min(each.record.started_at for each, _ in attempts)
    pod.replay = replay = Replay(pod.host.clock, start, pod.caught_up)
    replay.timeline.lone = not _shares_anything(pod, configs)
    for container, config in attempts:
        container.start(config)
    replay.timeline.run()
    pod.changed()


def _attempts(
    pod: FakePod, config: ContainerConfig, earlier: Sequence[tuple[FakeContainer, ContainerConfig]]
) -> Iterator[FakeContainer]:
    """From the oldest. A status tells of two; those before are taken to be like the older."""
    if previous := pod.previous.get(config.spec.name):
        record = previous.record
        count = min(record.attempt, _FORGOTTEN_ATTEMPTS) if _writes(config) else 0
        if count and record.exit:
            length = record.exit.finished_at - record.started_at
            start = min(record.started_at - count * length, _first_start(pod))
            if ended := [e.record.exit for e, of in earlier if of.kind is Kind.INIT]:
                start = ended[-1].finished_at if ended[-1] else start
            for attempt in range(record.attempt - count, record.attempt):
                end = replace(record.exit, finished_at=start + length)
                yield FakeContainer.adopt(
                    pod, replace(record, attempt=attempt, started_at=start, exit=end)
                )
                start += length
        yield previous
    yield pod.containers[config.spec.name]


def _first_start(pod: FakePod) -> float:
    return min(each.record.started_at for each in pod.containers.values())


def _writes(config: ContainerConfig) -> bool:
    return any(not mount.files and not mount.read_only for mount in config.mounts)


def _shares_anything(pod: FakePod, configs: Sequence[ContainerConfig]) -> bool:
    lasting = [each for each in configs if each.kind is not Kind.INIT]
    return len(lasting) > 1 and (pod.pod.spec.share_process_namespace or any(map(_writes, lasting)))
