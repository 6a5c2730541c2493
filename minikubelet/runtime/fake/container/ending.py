"""When a running container ends, and how: its fate, overridden by its behaviour."""

import math
from typing import NamedTuple

from minikubelet.model.clock import Clock
from minikubelet.model.container import Container
from minikubelet.model.pod import Kind, Pod
from minikubelet.model.records import OOM_KILLED
from minikubelet.runtime.fake.container.states import Running, Stopping
from minikubelet.runtime.fake.workloads import fates
from minikubelet.runtime.log import Log
from minikubelet.runtime.workload import KILLED, MOMENT, TERMINATED

_MESSAGE, _POD_MESSAGES = 4096, 12 * 1024
_MESSAGE_LOG, _MESSAGE_LOG_LINES = 2048, 80


class End(NamedTuple):
    at: float
    code: int
    reason: str = ""


_NEVER = End(math.inf, 0)


def next_end(state: Running, pod: Pod, started_at: float, clock: Clock) -> End:
    ends = _stopped(state, pod, clock), _own(state, started_at, clock), _starved(state, clock)
    return min(ends, key=lambda end: end.at)


def stop_code(pod: Pod, kind: Kind) -> int:
    """After SIGTERM. A Job must not count work that was cut short as done."""
    return TERMINATED if fates.is_work(pod, kind) else 0


def message(pod: Pod, spec: Container, code: int, written: bytes, log: Log | None) -> str:
    """The termination message, within the kubelet's limits."""
    text = written[-_MESSAGE:]
    if not text and code and log and spec.termination_message_policy == "FallbackToLogsOnError":
        text = log.tail(_MESSAGE_LOG_LINES)[-_MESSAGE_LOG:]
    if not text:
        return ""
    share = _POD_MESSAGES // sum(1 for _ in pod.spec.all_containers())
    return text[:share].decode(errors="replace")


def _own(state: Running, started_at: float, clock: Clock) -> End:
    behaviour, fate, code = state.behaviour, state.fate, state.behaviour.exit_code
    if behaviour.run_for is not None:
        return End(clock.after(started_at, behaviour.run_for), code or 0)
    held = behaviour.stop_time is not None and isinstance(state, Stopping)
    if not fate.final or (held and fate.run_for == 0):
        return _NEVER
    run_for = MOMENT if code and fate.run_for == math.inf else fate.run_for
    return End(clock.after(state.fate_since, run_for), fate.exit_code if code is None else code)


def _stopped(state: Running, pod: Pod, clock: Clock) -> End:
    if not isinstance(state, Stopping):
        return _NEVER
    behaviour, fate = state.behaviour, state.fate
    stop_time = fate.stop_time if behaviour.stop_time is None else behaviour.stop_time
    code = stop_code(pod, state.config.kind) if fate.stop_code is None else fate.stop_code
    return End(clock.after(state.since, stop_time), behaviour.exit_code or code)


def _starved(state: Running, clock: Clock) -> End:
    if state.starved_since is None:
        return _NEVER
    return End(clock.after(state.starved_since, MOMENT), KILLED, OOM_KILLED)
