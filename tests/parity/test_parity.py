"""Every scenario, played on minikubelet, reports what it did on a real kubelet."""

import asyncio
import contextlib
import functools
from pathlib import Path

import pytest

from tests.parity.facts import report
from tests.parity.files import NOT_RECORDED, recordings, scenarios
from tests.parity.play import Play, Target, api_server

FILES = sorted(Path(__file__).with_name("scenarios").glob("*.yaml"))
LIKE_THE_REAL_NODE = {"cpu": 2, "memory": "4Gi", "max_pods": 110, "register_with_taints": ""}
AT_ONCE = 32
STAGGER = 0.25  # seconds between starts: steps have time limits, so the API server must keep up

# One worker plays them all, side by side, while the first of these tests is being set up.
pytestmark = [pytest.mark.xdist_group("parity"), pytest.mark.timeout(1200)]


recordings_of = functools.cache(recordings)


def recording(scenario):
    return recordings_of(scenario.file).get(scenario.name, NOT_RECORDED)


def needs_own_agent(scenario):
    return scenario.has_step("static", "restart")


def case(scenario):
    marks = [pytest.mark.local] if needs_own_agent(scenario) else []
    return pytest.param(scenario, id=str(scenario), marks=marks)


async def play_all(kubectl, plays):
    slots, turn = asyncio.Semaphore(AT_ONCE), asyncio.Lock()

    async def play(scenario, target):
        async with slots:
            async with turn:
                await asyncio.sleep(STAGGER)
            return await Play(http, target).run(scenario.steps, recording(scenario))

    async with api_server(kubectl) as http:
        return await asyncio.gather(*(play(*pair) for pair in plays), return_exceptions=True)


@pytest.fixture(scope="module")
def played(request, cluster, tmp_path_factory):
    """What was seen in each scenario that this run selected, each on a node of its own."""
    chosen = [item.callspec.params["scenario"] for item in request.session.items if ours(item)]
    apart = [scenario for scenario in chosen if needs_own_agent(scenario)]
    together = [scenario for scenario in chosen if scenario not in apart]
    agents, plays = [], []
    with contextlib.ExitStack() as stack:
        for group in filter(None, [*([scenario] for scenario in apart), together]):
            folder = None if group is together else tmp_path_factory.mktemp("static")
            agent = cluster.node(nodes=len(group), pod_manifest_path=folder, **LIKE_THE_REAL_NODE)
            agents.append(stack.enter_context(agent))
            restart = functools.partial(asyncio.to_thread, agent.restart)
            for scenario, name in zip(group, agent.names, strict=True):
                target = Target(name, folder, restart, agent.metrics_url, cluster.kubectl_command)
                plays.append((scenario, target))
        results = asyncio.run(play_all(cluster.kubectl_command, plays))
        yield {str(scenario): seen for (scenario, _), seen in zip(plays, results, strict=True)}
        for agent in agents:
            agent.check()


def ours(item):
    return getattr(item, "function", None) is test_matches_the_recording


@pytest.mark.parametrize("scenario", [case(s) for file in FILES for s in scenarios(file)])
def test_matches_the_recording(scenario, played):
    if isinstance(seen := played[str(scenario)], BaseException):
        raise seen
    if wrong := report(recording(scenario), seen):
        pytest.fail("\n".join(wrong), pytrace=False)
