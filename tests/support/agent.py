"""An agent on the test's own event loop, for tests that reach its fleet."""

import asyncio
import contextlib
import secrets

from msgspec.structs import replace

from minikubelet.agent.agent import Agent
from minikubelet.cli.options import NO_RUN_OPTIONS
from minikubelet.cli.resolve import settings_of
from minikubelet.cli.sources import gather


async def until(condition, timeout=60):  # noqa: ASYNC109
    async with asyncio.timeout(timeout):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


class LocalAgent(Agent):
    def node(self, suffix):
        """The settings of one more node."""
        return replace(self.settings.nodes[0], name=f"{self.settings.instance}-{suffix}")


@contextlib.asynccontextmanager
async def running_agent(cluster, *, tidy=True, **flags):
    """Starts with one node, and stops as at SIGTERM."""
    name, stop = f"node-{secrets.token_hex(4)}", asyncio.Event()
    flags |= {"node_name": name, "address": "127.0.0.1", "port": "0", "metrics_port": "0"}
    flags |= {"kubeconfig": str(cluster.node_kubeconfig)}
    agent = LocalAgent(settings_of(gather(NO_RUN_OPTIONS, flags)))
    running = asyncio.create_task(agent.run(stop))
    try:
        await until(lambda: agent.ready.is_set() or running.done())
        yield agent
    finally:
        stop.set()
        await running
        agent.fleet.close()
        if tidy:
            cluster.request("DELETE", f"/api/v1/nodes?labelSelector=minikubelet/instance={name}")
