"""The entry point. Commands are imported when they are chosen, to keep start-up short."""

import importlib
import keyword
import os
import select
import signal
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from cyclopts import App, CycloptsError

from minikubelet import __version__
from minikubelet.model.errors import UserError

# Each is the first line of its function's docstring, which cannot be read without the import.
SUMMARIES = {
    "up": "Start a real local control plane, with untainted virtual nodes.",
    "status": "Say whether the local cluster is well, and where its logs are.",
    "scale": "Change how many nodes the local cluster has.",
    "down": "Stop the local cluster.",
    "import": "Rebuild a cluster, in the local one, from a dump of its objects.",
    "snapshot": "Keep the local cluster's objects in a file, or bring them back.",
    "kubectl": "Run kubectl against the cluster of `up`.",
    "run": "Join a cluster as one or more virtual nodes.",
    "pods": "Show what each virtual node is charging, pod by pod, and why.",
    "report": "Draw what happened in a run that was made with --record.",
    "cleanup": "Remove virtual nodes, with their leases and pods.",
}
_PASS_ALL_ON: dict[str, Any] = {
    "help_flags": (),
    "version_flags": (),
    "end_of_options_delimiter": "",
}


def application(arguments: Sequence[str]) -> App:
    app = App(
        name="minikubelet",
        help="A virtual Kubernetes node that behaves like a real kubelet.",
        version=__version__,
    )
    for place, (name, summary) in enumerate(SUMMARIES.items()):
        home = f"{name}_" if keyword.iskeyword(name) else name
        app.command(
            f"minikubelet.cli.{home}:{home}",
            name=name,
            help=None if name in arguments else summary,  # it would hide the whole docstring
            sort_key=place,
            **(_PASS_ALL_ON if name == "kubectl" else {}),
        )
    return app


def main() -> None:
    _import_structlog_alone()
    try:
        _run()
    except BrokenPipeError:
        if not _reader_has_left():
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Python flushes once more as it exits
        sys.exit(128 + signal.SIGPIPE)


def _run() -> None:
    try:
        application(sys.argv[1:])(exit_on_error=False, print_error=False)
    except CycloptsError as error:
        _fail(error, 2)
    except UserError as error:
        _fail(error, 1)
    finally:
        print(end="", flush=True)


def _reader_has_left() -> bool:
    """As `head` does. A socket that breaks raises the same error, and must not pass in silence."""
    output = select.poll()
    output.register(1, select.POLLERR | select.POLLHUP)
    return bool(output.poll(0))


def _import_structlog_alone() -> None:
    """It imports rich if it can, for tracebacks that we do not use. That costs an agent 5 MiB."""
    if "rich" not in sys.modules and {"run", "up"} & {*sys.argv[1:2]}:
        sys.modules["rich"] = None  # type: ignore[assignment]
        importlib.import_module("structlog")
        del sys.modules["rich"]


def _fail(error: Exception, code: int) -> NoReturn:
    print(f"minikubelet: {error}", file=sys.stderr)
    sys.exit(code)
