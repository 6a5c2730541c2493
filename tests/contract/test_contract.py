"""What was released keeps working. Additions pass; a removal or an incompatible change fails.

When code moves, mend `surface.py`. `released.yaml` only ever grows, and only at a release.
"""

from pathlib import Path

import pytest
import yaml

from tests.contract import surface

RELEASED = yaml.safe_load(Path(__file__).with_name("released.yaml").read_bytes())


def breaks(released, now, where=()):
    """Mappings and lists may grow, except that what a caller must give may only shrink."""
    place = " > ".join(where)
    if isinstance(released, dict) and isinstance(now, dict):
        for key, each in released.items():
            if key in now:
                yield from breaks(each, now[key], (*where, key))
            else:
                yield f"{place}: {key} is gone"
    elif where[-1] == "requires":
        yield from (f"{place}: {each} is new" for each in now if each not in released)
    elif isinstance(released, list) and isinstance(now, list):
        yield from (f"{place}: {each} is gone" for each in released if each not in now)
    elif released != now:
        yield f"{place}: was {released!r}, is {now!r}"


@pytest.mark.parametrize("section", [each for each in RELEASED if each != "served"])
def test_what_was_released_is_still_there(section):
    assert list(breaks(RELEASED[section], surface.SECTIONS[section](), (section,))) == []


@pytest.mark.local
def test_an_agent_still_serves_what_was_released(cluster, namespace, node):
    now = surface.served(cluster, namespace, node)
    assert list(breaks(RELEASED["served"], now, ("served",))) == []


def wait(target, timeout=60): ...


@pytest.mark.parametrize(
    ("changed", "broken"),
    [
        (lambda target, timeout=60, poll=1: None, None),
        (lambda target=None, timeout=60: None, None),
        (lambda target: None, "timeout at 1 is gone"),
        (lambda target, timeout=5: None, "was 60, is 5"),
        (lambda name, timeout=60: None, "target by name is gone"),
        (lambda target, poll=1, timeout=60: None, "timeout at 1 is gone"),
        (lambda target, timeout=60, *, poll: None, "poll is new"),
    ],
)
def test_only_an_incompatible_change_is_a_break(changed, broken):
    found = "\n".join(breaks(surface.signature(wait), surface.signature(changed), ("wait",)))
    assert broken in found if broken else not found
