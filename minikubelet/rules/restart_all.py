"""The rule action RestartAllContainers: one exit starts the pod again, in the same sandbox."""

from collections.abc import Mapping

from minikubelet.model.container import Container
from minikubelet.model.pod import PodSpec
from minikubelet.model.records import RESET, ContainerRecord, Exit
from minikubelet.model.status import Terminated, Waiting

ACTION = "RestartAllContainers"
WAITING = Waiting(RESET, "The container is removed because RestartAllContainers in place")


def is_possible(spec: PodSpec) -> bool:
    return any(
        rule.action == ACTION
        for container in spec.init_containers + spec.containers
        for rule in container.restart_policy_rules
    )


def is_called_for(container: Container, end: Exit | Terminated | None) -> bool:
    if end is None or end.reason == RESET:
        return False
    rule = container.rule_for(end.code if isinstance(end, Exit) else end.exit_code)
    return rule is not None and rule.action == ACTION


def called_for_since(spec: PodSpec, records: Mapping[str, ContainerRecord]) -> float | None:
    """When the first exit came that has yet to restart the pod."""
    return min(
        (
            record.exit.finished_at
            for container in spec.init_containers + spec.containers
            if container.restart_policy_rules and (record := records.get(container.name))
            if record.exit and is_called_for(container, record.exit)
        ),
        default=None,
    )
