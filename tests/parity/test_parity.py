"""Every scenario, played on minikubelet, reports what it did on a real kubelet."""

import asyncio
import contextlib
import functools
import json
import time
import traceback
import warnings
from pathlib import Path

import pytest

from tests.parity.facts import report
from tests.parity.files import NOT_RECORDED, recordings, scenarios
from tests.parity.play import Play, Target, api_server
from tests.parity.pulse import Outcome, Pulse, in_rounds

FILES = sorted(Path(__file__).with_name("scenarios").glob("*.yaml"))
LIKE_THE_REAL_NODE = {"cpu": 2, "memory": "4Gi", "max_pods": 110, "register_with_taints": ""}
# These files are played with --guesses fail. They must count no guess, so `allow` is no different.
WORKED_OUT = {"charts", "gated", "inside", "limits", "more-charts", "more-services", "services"}
STAGGER = 0.25  # seconds between starts: steps have time limits, so the API server must keep up

# One worker plays them all, side by side, while the first of these tests is being set up.
pytestmark = [pytest.mark.xdist_group("parity"), pytest.mark.timeout(2400)]


recordings_of = functools.cache(recordings)


def recording(scenario):
    return recordings_of(scenario.file).get(scenario.name, NOT_RECORDED)


def needs_own_agent(scenario):
    return scenario.has_step("static", "restart")


def case(scenario):
    marks = [pytest.mark.local] if needs_own_agent(scenario) else []
    return pytest.param(scenario, id=str(scenario), marks=marks)


async def play_all(kubectl, plays, at_once):
    slots, turn, pulse = asyncio.Semaphore(at_once), asyncio.Lock(), Pulse()

    async def play(scenario, target):
        async with slots:
            async with turn:
                await asyncio.sleep(STAGGER)
            began = time.monotonic()
            try:
                seen = await Play(http, target).run(scenario.steps, recording(scenario))
                wrong = report(recording(scenario), seen)
            except Exception:  # noqa: BLE001 - it fails this scenario, and not the others
                wrong = [traceback.format_exc()]
            return Outcome(wrong, pulse.lag_since(began))

    async with api_server(kubectl) as http, asyncio.TaskGroup() as tasks:
        beating = tasks.create_task(pulse.run(http))
        outcomes = await asyncio.gather(*(play(*pair) for pair in plays))
        beating.cancel()
    return outcomes


def guesses_on(agent, node):
    records = (json.loads(line) for line in agent.log().splitlines() if '"cause"' in line)
    return [
        f"{each['event']}: {each['cause']}"
        for each in records
        if each["event"].startswith("guess") and each["node"] == node
    ]


@pytest.fixture(scope="module")
def played(request, cluster, tmp_path_factory):
    """The outcomes of each scenario that this run selected."""

    def play_round(chosen, at_once):
        """Each scenario gets a new node of its own."""
        apart = [scenario for scenario in chosen if needs_own_agent(scenario)]
        strict = [each for each in chosen if each not in apart and each.file.stem in WORKED_OUT]
        others = [each for each in chosen if each not in apart and each not in strict]
        plays, watched = [], {}
        with contextlib.ExitStack() as stack:
            for group in filter(None, [*([scenario] for scenario in apart), strict, others]):
                folder = tmp_path_factory.mktemp("static") if group[0] in apart else None
                shape = {"nodes": len(group), "pod_manifest_path": folder, **LIKE_THE_REAL_NODE}
                guesses = "fail" if group is strict else "allow"
                agent = stack.enter_context(cluster.node(guesses=guesses, **shape))
                stack.callback(agent.check)
                if group is strict:
                    watched = dict.fromkeys(map(str, group), agent)
                restart = functools.partial(asyncio.to_thread, agent.restart)
                ways = (folder, restart, agent.metrics_url, cluster.kubectl_command)
                plays += zip(group, (Target(name, *ways) for name in agent.names), strict=True)
            outcomes = asyncio.run(play_all(cluster.kubectl_command, plays, at_once))
            for (scenario, target), outcome in zip(plays, outcomes, strict=True):
                if agent := watched.get(str(scenario)):
                    outcome.wrong.extend(guesses_on(agent, target.node))
        by_name = {str(scenario): its for (scenario, _), its in zip(plays, outcomes, strict=True)}
        return [by_name[str(scenario)] for scenario in chosen]

    chosen = [item.callspec.params["scenario"] for item in request.session.items if ours(item)]
    return dict(zip(map(str, chosen), in_rounds(chosen, play_round), strict=True))


def ours(item):
    return getattr(item, "function", None) is test_matches_the_recording


@pytest.mark.parametrize("scenario", [case(s) for file in FILES for s in scenarios(file)])
def test_matches_the_recording(scenario, played):
    *earlier, last = played[str(scenario)]
    if last.wrong:
        pytest.fail("\nPlayed again:\n".join(map(str, [*earlier, last])), pytrace=False)
    if earlier:  # shown, since a slow machine can also bring out a race of ours
        warnings.warn(f"matched only when played again. At first: {earlier[0]}", stacklevel=1)
