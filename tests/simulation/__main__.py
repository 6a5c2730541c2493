"""`make simulate`: many sequences over the cores, or one of them step by step."""

import argparse
import gc
import os
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.simulation.runner import play, report, shrink

_BATCH = 500
_REPORTED = 20  # failures that are shrunk and printed


def _collect_seldom():
    gc.freeze()
    gc.set_threshold(50_000)


def _batch(seeds):
    began, steps, reached, failed = time.process_time(), 0, Counter(), {}
    for seed in seeds:
        world = play(seed)
        steps += world.steps
        reached.update(world.reached)
        if world.broken:
            failed[seed] = next(iter(world.broken))
    return len(seeds), steps, time.process_time() - began, reached, failed


def _explore(seeds, jobs):
    played = steps = seconds = 0
    reached, failures = Counter(), []
    batches = [seeds[at : at + _BATCH] for at in range(0, len(seeds), _BATCH)]
    with ProcessPoolExecutor(jobs, initializer=_collect_seldom) as pool:
        for count, more_steps, more_seconds, more_reached, failed in pool.map(_batch, batches):
            for seed, invariant in failed.items():
                if len(failures) < _REPORTED:
                    print(f"\n{report(seed, invariant)}\n", flush=True)
                failures.append(seed)
            played, steps, seconds = played + count, steps + more_steps, seconds + more_seconds
            reached += more_reached
            print(f"\r{played:,} of {len(seeds):,}", end="", file=sys.stderr, flush=True)
    print(f"\n{played:,} sequences and {steps:,} steps, in {seconds:.0f} s of CPU.")
    print("Sequences that reached each path or event:")
    for path, count in sorted(reached.items()):
        print(f"{count:9,}  {path}")
    print(f"{len(failures):,} failed: seeds {failures[:100]}" if failures else "All passed.")
    return bool(failures)


def _replay(seed):
    broken = play(seed).broken
    world = play(seed, shrink(seed, next(iter(broken))) if broken else None, trace=print)
    for invariant, details in world.broken.items():
        print(f"Broken: {invariant}\n  {details}")
    return bool(broken)


def main():
    parser = argparse.ArgumentParser("python -m tests.simulation", description=__doc__)
    parser.add_argument("--count", type=int, default=100_000, help="how many sequences")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many processes")
    parser.add_argument("--replay", type=int, metavar="SEED", help="trace one; shrunk if it fails")
    given = parser.parse_args()
    if given.replay is not None:
        return _replay(given.replay)
    return _explore(range(given.first, given.first + given.count), given.jobs)


if __name__ == "__main__":
    sys.exit(main())
