"""Which guesses a run's tests leaned on, as the agents' logs tell it."""

import contextlib
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

_CAUSES, _TESTS = 20, 3  # that a summary names


class GuessLog:
    """The logs of a run's agents, which are all in one folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: dict[Path, int] = {}

    def drain(self) -> list[str]:
        """The cause of each guess that was taken since the last call."""
        causes = set()
        for line in self._new_lines():
            if b'"guessed"' in line:
                with contextlib.suppress(ValueError):  # its agent was killed as it wrote
                    record = json.loads(line)
                    if record["event"] == "guessed":
                        causes.add(record["cause"])
        return sorted(causes)

    def _new_lines(self) -> Iterator[bytes]:
        for path in self._folder.glob("*.log"):
            with path.open("rb") as log:
                log.seek(self._read.setdefault(path, 0))
                for line in log:
                    if line.endswith(b"\n"):
                        self._read[path] += len(line)
                        yield line


def summary(tests: Mapping[str, Sequence[str]]) -> Iterator[str]:
    """`tests` are by cause. The commonest comes first."""
    causes = sorted(tests, key=lambda cause: (-len(tests[cause]), cause))
    for cause in causes[:_CAUSES]:
        yield cause if cause.isprintable() else repr(cause)
        yield from (f"    {test}" for test in sorted(tests[cause])[:_TESTS])
        if more := len(tests[cause][_TESTS:]):
            yield f"    and {more} more"
    if more := len(causes[_CAUSES:]):
        yield f"and {more} more"
    yield 'These outcomes were guessed. Settle them, or refuse them with make_node(guesses="fail").'
