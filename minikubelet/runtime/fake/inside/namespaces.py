"""Whose processes a container sees."""

from minikubelet.model.container import Container
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.shell.process_table import Namespace, ProcessTable, StandIn, Task

_PAUSE_USER = 65535


class _Node:
    """The `Home` of a node's own processes, of which nothing is known."""

    opaque = True

    def mount_at(self, path: str) -> None:
        return None

    def signalled(self, task: Task, name: str) -> None:
        pass


def namespace_for(sandbox: Sandbox, container: Container) -> Namespace:
    spec = sandbox.pod.spec
    if target := container.target_container_name:
        return sandbox.namespace_of(target) or Namespace()
    if not (spec.share_process_namespace or spec.host_pid):
        return Namespace()
    if not sandbox.namespace:
        sandbox.namespace = shared = Namespace()
        now, user = sandbox.clock.now(), spec.security_context.run_as_user
        if spec.host_pid:
            StandIn(ProcessTable(_Node(), shared), now, ("/sbin/init",))
        else:
            table = ProcessTable(None, shared, _PAUSE_USER if user is None else user)
            StandIn(table, now, ("/pause",))
    return sandbox.namespace
