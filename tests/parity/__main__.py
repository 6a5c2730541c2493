"""Plays scenarios on one node and compares what it reports with a real kubelet's recording.

Needs kubectl and an admin KUBECONFIG. `record` writes the recording; `confirm` plays again, and
marks each field on which the kubelet's own runs disagree.
"""

import argparse
import asyncio
import os
import re
import sys
from pathlib import Path

import aiohttp

from tests.parity.facts import VARIES, differences, report
from tests.parity.files import NOT_RECORDED, Scenario, recordings, save_recordings, scenarios
from tests.parity.play import Play, Stuck, Target, api_server


async def main(options: argparse.Namespace) -> int:
    recorded = {file: recordings(file) for file in options.files}
    chosen = [s for file in options.files for s in scenarios(file) if re.search(options.k, s.name)]
    slots = asyncio.Semaphore(options.jobs)

    async def restart() -> None:
        process = await asyncio.create_subprocess_shell(options.restart)
        if await process.wait():
            raise Stuck("the restart command failed")

    target = Target(options.node, options.static_dir, restart, options.metrics_url)

    async def play(http: aiohttp.ClientSession, scenario: Scenario) -> bool:
        async with slots:
            seen = await Play(http, target).run(scenario.steps)
        if options.mode == "record" and "stuck" not in seen:
            recorded[scenario.file][scenario.name] = seen
        real = recorded[scenario.file].get(scenario.name, NOT_RECORDED)
        wrong = report(real, seen)
        print(f"{'DIFF' if wrong else 'same'} {scenario}", *wrong, sep="\n       ", flush=True)
        if options.mode == "confirm" and "stuck" not in seen and real is not NOT_RECORDED:
            for title, key, _, _ in list(differences(real, seen)):
                real[title][key] = VARIES
        return not wrong

    async with api_server(target.kubectl) as http:
        results = await asyncio.gather(*(play(http, s) for s in chosen if not s.alone))
        results += [await play(http, s) for s in chosen if s.alone]
    if options.mode != "check":
        for file, its in recorded.items():
            save_recordings(file, its)
    print(f"{sum(results)} of {len(results)} scenarios match the real kubelet")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tests.parity", description=__doc__)
    parser.add_argument("mode", choices=["check", "record", "confirm"])
    parser.add_argument("files", nargs="+", type=Path, help="scenario files")
    parser.add_argument("-k", default="", help="only scenarios whose name matches this pattern")
    parser.add_argument("--jobs", type=int, default=6, help="scenarios at once")
    parser.add_argument("--node", default=os.environ.get("NODE"))
    parser.add_argument("--static-dir", type=Path, default=os.environ.get("STATIC_DIR"))
    parser.add_argument("--restart", default=os.environ.get("RESTART"), help="shell command")
    parser.add_argument("--metrics-url", help="for a node on loopback, which has no API proxy")
    sys.exit(asyncio.run(main(parser.parse_args())))
