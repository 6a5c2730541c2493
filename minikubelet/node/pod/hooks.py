"""A postStart or preStop hook that has been begun."""

from collections.abc import Callable
from typing import Literal

from minikubelet.model.container import Handler
from minikubelet.node.pod.context import PodContext
from minikubelet.runtime.protocol import Outcome


class Hook:
    """`ok` is None while it runs."""

    __slots__ = ("_run", "ok")

    def __init__(
        self,
        context: PodContext,
        name: str,
        purpose: Literal["postStart", "preStop"],
        handler: Handler,
        on_failure: Callable[[], None] | None = None,
    ) -> None:
        self.ok: bool | None = None

        def ended(outcome: Outcome) -> None:
            self.ok = outcome.ok
            if on_failure and not outcome.ok:
                on_failure()
            context.wake()

        self._run = context.node.runtime.run_handler(context.uid, name, purpose, handler, ended)

    def cancel(self) -> None:
        self._run.cancel()
