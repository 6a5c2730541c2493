"""Plays a sequence, and shrinks one that fails."""

import contextlib
import logging
import traceback

import structlog

from tests.simulation import invariants
from tests.simulation.actions import Shape, do, sequence
from tests.simulation.world import World

_errors = []


def _keep(_logger, _level, line):
    _errors.append(f"{line} {traceback.format_exc() if line.get('exc_info') else ''}")
    raise structlog.DropEvent


@contextlib.contextmanager
def _errors_kept():
    before = structlog.get_config()
    quiet = structlog.make_filtering_bound_logger(logging.ERROR)
    structlog.configure(processors=[_keep], wrapper_class=quiet)
    _errors.clear()
    try:
        yield _errors
    finally:
        structlog.configure(**before)


def play(seed, actions=None, trace=None):
    """The world after the seed's own sequence, or after `actions` in the seed's ordering."""
    world = World(seed, trace)
    with _errors_kept() as errors:
        try:
            world.play(sequence(seed) if actions is None else actions)
        except Exception:  # noqa: BLE001 - it is a finding, to be shrunk like any other
            errors.append(traceback.format_exc())
        if errors:
            world.broken[invariants.NO_ERRORS] = errors[0]
    return world


def shrink(seed, invariant):
    """A sequence that breaks the invariant, and does not with any one action or trait less."""
    actions = sequence(seed)
    while True:
        failing = (each for each in _simpler(actions) if invariant in play(seed, each).broken)
        if (simpler := next(failing, None)) is None:
            return actions
        actions = simpler


def _simpler(actions):
    for width in (4, 2, 1):
        for at in reversed(range(len(actions))):
            yield actions[:at] + actions[at + width :]
    for at, (verb, arguments) in enumerate(actions):
        if arguments and isinstance(shape := arguments[-1], Shape):
            traits = {name: getattr(shape, name) for name in shape.__struct_fields__}
            for dropped in filter(traits.get, traits):
                plainer = Shape(**{k: v for k, v in traits.items() if v and k != dropped})
                yield [*actions[:at], do(verb, arguments[0], plainer), *actions[at + 1 :]]


def report(seed, invariant):
    actions = shrink(seed, invariant)
    return "\n".join(
        [
            f"Seed {seed} breaks: {invariant}",
            f"  {play(seed, actions).broken[invariant]}",
            f"Shrunk from {len(sequence(seed))} actions to {len(actions)}:",
            *(f"  {action}," for action in actions),
            f"To see each step: make simulate ARGS='--replay {seed}'",
        ]
    )
