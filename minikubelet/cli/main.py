"""The entry point. Commands are imported when they are chosen, to keep start-up short."""

import sys
from typing import NoReturn

from cyclopts import App, CycloptsError

from minikubelet import __version__
from minikubelet.model.errors import UserError

app = App(
    name="minikubelet",
    help="A virtual Kubernetes node that behaves like a real kubelet.",
    version=__version__,
)
app.command("minikubelet.cli.up:up")
app.command(
    "minikubelet.cli.kubectl:kubectl", help_flags=(), version_flags=(), end_of_options_delimiter=""
)
app.command("minikubelet.cli.run:run")
app.command("minikubelet.cli.pods:pods")
app.command("minikubelet.cli.cleanup:cleanup")


def main() -> None:
    try:
        app(exit_on_error=False, print_error=False)
    except CycloptsError as error:
        _fail(error, 2)
    except UserError as error:
        _fail(error, 1)


def _fail(error: Exception, code: int) -> NoReturn:
    print(f"minikubelet: {error}", file=sys.stderr)
    sys.exit(code)
