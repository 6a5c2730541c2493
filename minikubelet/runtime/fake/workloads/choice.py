"""Which workload a container gets."""

from collections.abc import Sequence

from minikubelet.runtime.fake import catalogue, identity, images
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.workloads import fates
from minikubelet.runtime.fake.workloads.fated import Fated
from minikubelet.runtime.protocol import ContainerConfig
from minikubelet.runtime.workload import Housing, Workload


def choose(container: Housing, sandbox: Sandbox, config: ContainerConfig) -> Workload:
    """The first that fits. It has yet to be started."""
    if (programs := sandbox.host.programs) and programs.serves(config.spec.image):
        from minikubelet.runtime.fake.workloads.local.workload import Local

        return Local(container, sandbox, config, programs)
    argv = fates.command_line(config)
    program = argv[0].rpartition("/")[2] if argv else ""
    if program and images.has_program(config.spec.image, program) is False:
        return _script(container, sandbox, config, argv)  # which looks for it in the volumes too
    if program in catalogue.BUILT_IN:
        from minikubelet.runtime.fake.workloads.servers import table

        if server := table.find(container, sandbox, config, argv):
            return server
    if known := fates.known(sandbox.pod, config, argv):
        return Fated(container, sandbox, config, known, opaque=True)
    if fate := fates.plain_sleep(argv, pid_one=identity.is_pid_one(sandbox.pod, config.spec)):
        return Fated(container, sandbox, config, fates.Known(fate), opaque=False)
    return _script(container, sandbox, config, argv)


def _script(
    container: Housing, sandbox: Sandbox, config: ContainerConfig, argv: Sequence[str]
) -> Workload:
    from minikubelet.runtime.fake.workloads.script import Script

    return Script(container, sandbox, config, argv)
