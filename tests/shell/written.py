"""The scripts in cases/, and what real shells made of them.

A line `#### NAME` begins a script. Every shell runs it, unless the name ends in a list of some,
such as `[ash bash]`.
"""

import json
import re
from pathlib import Path

from tests.shell.shells import IMAGES, Result

CASES = Path(__file__).with_name("cases")
RECORDED = CASES / "recorded.jsonl"


def scripts():
    """By shell and name."""
    found = {}
    for path in sorted(CASES.glob("*.txt")):
        _, *parts = re.split(r"(?m)^#### (.*?)(?: \[(.*)\])?\n", path.read_text())
        for name, shells, script in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            for shell in shells.split() if shells else IMAGES:
                assert (shell, name) not in found, name
                found[shell, name] = script
    return found


def recorded():
    rows = map(json.loads, RECORDED.read_text().splitlines())
    return {(shell, name): Result(*result) for shell, name, *result in rows}


def record(real):
    rows = ([*key, *real.run(key[0], script)] for key, script in scripts().items())
    RECORDED.write_text("".join(json.dumps(row) + "\n" for row in rows))
