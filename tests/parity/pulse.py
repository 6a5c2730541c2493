"""Tells a slow machine from a wrong answer.

Scenarios bound their steps in real seconds, so a play is evidence only if the machine kept up.
A play that differs while it was behind is made again, among fewer. It must then match in full.
"""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

import aiohttp

PERIOD = 0.2
BEHIND = 0.25  # seconds; an idle machine takes a few milliseconds over a beat
CROWDS = (32, 8, 2)  # plays at once, in each round

T = TypeVar("T")


@dataclass(frozen=True)
class Outcome:
    wrong: list[str]
    lag: float  # the slowest beat of the play

    @property
    def doubtful(self) -> bool:
        return bool(self.wrong) and self.lag > BEHIND

    def __str__(self) -> str:
        pace = f"was {self.lag:.1f} s behind" if self.lag > BEHIND else "kept up"
        return "\n".join([*self.wrong, f"(the machine {pace})"])


@dataclass
class Pulse:
    """Times a timer and a read from etcd, which is what every step rests on."""

    beats: list[tuple[float, float]] = field(default_factory=list)  # when each ended, and its lag

    async def run(self, http: aiohttp.ClientSession) -> None:
        while True:
            due = time.monotonic() + PERIOD
            await asyncio.sleep(PERIOD)
            async with http.get("/api/v1/namespaces/default") as reply:
                await reply.read()
            now = time.monotonic()
            self.beats.append((now, now - due))

    def lag_since(self, start: float) -> float:
        return max((lag for ended, lag in self.beats if ended >= start), default=0.0)


def in_rounds(
    scenarios: Sequence[T], play: Callable[[Sequence[T], int], list[Outcome]]
) -> list[list[Outcome]]:
    """The outcomes of each scenario, of which the last one counts."""
    outcomes: list[list[Outcome]] = [[] for _ in scenarios]
    for crowd in CROWDS:
        unsettled = [i for i, its in enumerate(outcomes) if not its or its[-1].doubtful]
        if not unsettled:
            break
        played = play([scenarios[i] for i in unsettled], crowd)
        for i, outcome in zip(unsettled, played, strict=True):
            outcomes[i].append(outcome)
    return outcomes
