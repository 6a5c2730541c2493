"""`minikubelet run`."""

from minikubelet.cli.options import NO_RUN_OPTIONS, RunOptions


def run(*, options: RunOptions = NO_RUN_OPTIONS) -> None:
    """Join a cluster as one or more virtual nodes.

    Each flag is also a variable, such as MINIKUBELET_MAX_PODS, and a key of the config file.
    """
    from minikubelet.cli.programs import with_sandbox
    from minikubelet.cli.resolve import resolve

    settings = with_sandbox(resolve(options))

    from minikubelet.agent.agent import Agent
    from minikubelet.cli.process import prepare, run_until_signal

    prepare(settings.logging, len(settings.nodes))
    run_until_signal(Agent(settings).run)
