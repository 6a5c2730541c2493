"""What belongs to the whole process: logging, limits, the event loop and signals."""

import asyncio
import contextlib
import ctypes
import gc
import logging
import resource
import signal
import sys
from collections.abc import Awaitable, Callable
from typing import Any

import structlog
import uvloop

from minikubelet import output
from minikubelet.model.errors import UserError
from minikubelet.model.settings import LogSettings

_SPARE_FILES = 200  # for connections to the API server, and from clients
_ENOUGH_FILES = 1 << 20
_LONGEST_SCAN = 30_000  # objects
_TRIM_PERIOD = 5.0

log = structlog.get_logger()


def prepare(logs: LogSettings, nodes: int = 1) -> None:
    output.drop_what_cannot_be_written()
    _configure_logging(logs)
    _raise_file_limit(nodes + _SPARE_FILES)
    # Nearly all that is allocated is freed by counting; the default would scan it again and again.
    gc.freeze()
    gc.set_threshold(5_000, 2, 1)
    gc.callbacks.append(_set_survivors_aside)


def run_until_signal(serve: Callable[[asyncio.Event], Awaitable[None]]) -> None:
    """`serve` gets an event that SIGTERM or Ctrl-C sets."""

    async def main() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        loop.set_exception_handler(_log_callback_failure)
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)
        _return_free_memory(loop)
        await serve(stop)

    uvloop.run(main())
    gc.freeze()  # spares the exit a last scan of every pod


def _set_survivors_aside(phase: str, info: dict[str, int]) -> None:
    """Scanning 30,000 pods would stall the loop for half a second, and find nothing: a pod that
    is gone leaves no cycles, and counting frees frozen objects too."""
    if phase == "stop" and info["generation"] == 2 and len(gc.get_objects()) > _LONGEST_SCAN:
        gc.freeze()


def _return_free_memory(loop: asyncio.AbstractEventLoop) -> None:
    """Each TLS read takes 256 KiB and gives most of it back. That riddles glibc's heap with
    holes, which it keeps unless it is asked; other C libraries have no such call."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
        loop.call_later(_TRIM_PERIOD, _return_free_memory, loop)


def _log_callback_failure(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    error = context.get("exception", False)
    # uvloop's TLS may write once more to a connection that has closed, as when requests time out
    # on a stalled machine. Whoever used that connection gets an error of their own.
    late = context["message"] == "Fatal error on SSL protocol" and "handler is closed" in str(error)
    if late:
        log.debug("A TLS connection closed with data unsent")
    else:
        log.error(context["message"], exc_info=error)


def _configure_logging(logs: LogSettings) -> None:
    terminal = sys.stderr.isatty()
    renderers: list[structlog.typing.Processor]
    if logs.format == "console" or (terminal and not logs.format):
        renderers = [
            structlog.processors.TimeStamper("%H:%M:%S", utc=False),
            # The richer tracebacks show local variables, and so the values of Secrets.
            structlog.dev.ConsoleRenderer(
                colors=terminal, exception_formatter=structlog.dev.plain_traceback
            ),
        ]
    else:
        renderers = [
            structlog.processors.TimeStamper("iso"),
            structlog.processors.format_exc_info,
            structlog.processors.JSONRenderer(),
        ]
    processors = [structlog.processors.add_log_level, *renderers]
    structlog.configure(
        processors,
        wrapper_class=structlog.make_filtering_bound_logger(logs.level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
        cache_logger_on_first_use=True,
    )
    libraries = logging.StreamHandler()
    tidy = structlog.stdlib.ProcessorFormatter.remove_processors_meta
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(processors=[tidy, *processors]))
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)
    # It logs each error that it then raises, and we report that ourselves.
    logging.getLogger("kubernetes_asyncio").setLevel(logging.CRITICAL)


def _raise_file_limit(needed: int) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    ceiling = _ENOUGH_FILES if hard == resource.RLIM_INFINITY else hard
    for wanted in (ceiling, needed):  # macOS refuses far less than its hard limit
        if soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
    if 0 <= soft < needed:
        raise UserError(f"the open-file limit is {soft}, and {needed} are needed; see `ulimit -n`")
