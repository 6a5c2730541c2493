"""A progress bar for long work, on a terminal only."""

import contextlib
import sys
from collections.abc import Callable, Iterator

Show = Callable[[str, int, int | None], None]  # what is going on, how much is done, and of how much


@contextlib.contextmanager
def progress() -> Iterator[Show]:
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    text = TextColumn("{task.description}", markup=False)
    columns = text, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda what, done, total: bar.update(
            task, description=what, completed=done, total=total
        )
