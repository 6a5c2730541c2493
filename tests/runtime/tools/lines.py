"""The one-liners, and the files that each starts with."""

import json
from pathlib import Path

RECORDED = Path(__file__).with_name("recorded.jsonl")
SET_UP = r"""
printf 'pear 3 green\napple 10 red\nfig 2 purple\napple 10 red\n' > fruit
printf '# app\nname = web\nport=80\n\n[db]\nhost = db-0.db\n' > conf
printf '{"a":{"b":[1,2,3]},"items":[{"n":"x","up":true},{"n":"y","up":false}]}\n' > doc
mkdir -p d/sub d/empty; echo one > d/a.txt; echo two > d/sub/b.log; : > d/.hidden
"""


def one_liners():
    lines = Path(__file__).with_name("one_liners.txt").read_text().splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def recordings():
    """The exit code, the output and the errors of each line."""
    rows = map(json.loads, RECORDED.read_text().splitlines())
    return {line: tuple(outcome) for line, *outcome in rows}
