"""One attempt at running a local program as a container."""

import asyncio
import json
import os
import platform
import signal
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from minikubelet.programs import bubblewrap, seccomp
from minikubelet.programs.descriptors import closing, read
from minikubelet.programs.executable import examine
from minikubelet.programs.folder import Folder
from minikubelet.programs.machine import Machine, SandboxError
from minikubelet.programs.mounts import Mounts, Volumes, absolute
from minikubelet.programs.namespaces import Namespaces
from minikubelet.programs.output import Output
from minikubelet.programs.usage import Meter
from minikubelet.runtime.local import Launch, Observer
from minikubelet.runtime.streams import Stream
from minikubelet.runtime.workload import KILLED

SHARE_PERIOD = 0.25
_SHARES_IN_A_READING = 4  # of its use, and of the API server's objects

# bubblewrap's descriptors, after the standard three.
_OPTIONS, _STATUS, _FILTER, _FIRST_BIND = range(3, 7)
_OWN_FAILURE = b"bwrap: "


class Program:
    """A `Process`."""

    def __init__(self, machine: Machine, path: Path, launch: Launch, observer: Observer) -> None:
        self._machine, self._path, self.launch = machine, path, launch
        self._observer: Observer | None = observer
        self._mounts: Mounts | None = None
        self._running: tuple[Namespaces, int] | None = None  # with its PID in them
        self._pending: set[int] = set()  # signals that came before it ran

    def signal(self, name: str) -> None:
        if not (number := getattr(signal, f"SIG{name}", None)):
            return
        if self._running:
            pod, pid = self._running
            pod.signal(pid, number)
        else:
            self._pending.add(number)

    def share(self) -> None:
        if self._mounts:
            self._mounts.share()

    def termination_log(self) -> bytes:
        return self._mounts.termination_log() if self._mounts else b""

    def kill(self) -> None:
        self._observer = None
        self.signal("KILL")

    def guessed(self, cause: str) -> bool:
        return not self._observer or self._observer.guessed(cause)

    def abandon(self, cause: str) -> None:
        """It has no sandbox, or has lost it."""
        observer, self._observer = self._observer, None
        if observer:
            observer.failed(cause)

    async def run(
        self, pod: Namespaces, volumes: Volumes, wind_down: Callable[[], Awaitable[None]]
    ) -> None:
        """`wind_down` comes between its end and the report of that."""
        if not self._observer:
            return
        with ExitStack() as held:
            held.callback(setattr, self, "_mounts", None)
            try:
                self._mounts = mounts = Mounts(self.launch, volumes, held)
                code = await self._follow(pod, mounts, *await self._start(pod, mounts, held))
            except (SandboxError, OSError) as error:
                self.abandon(str(error))
                return
            await wind_down()
            observer, self._observer = self._observer, None
            if observer:
                observer.exited(code)

    async def _start(self, pod: Namespaces, mounts: Mounts, held: ExitStack) -> list[int]:
        """Gives the pipes of its output, its errors and bubblewrap's reports."""
        config, user = self.launch.config, self.launch.user
        own = await asyncio.to_thread(examine, self._path)
        binds = [each._replace(descriptor=n) for n, each in enumerate(mounts.binds, _FIRST_BIND)]
        options = [
            *bubblewrap.identity(user.uid, user.gid, self.launch.hostname, config.env),
            *bubblewrap.files(self._machine, own, binds, absolute(config.spec.working_dir)),
            *("--json-status-fd", str(_STATUS), "--seccomp", str(_FILTER)),
        ]
        command = [*own.argv, *config.command[1:], *config.args]
        bubblewrap.check_words(command)
        with ExitStack() as given:
            pipes = [os.pipe() for _ in range(3)]
            ours = [held.enter_context(closing(end)) for end, _ in pipes]
            output, errors, status = (given.enter_context(closing(end)) for _, end in pipes)
            descriptors = [
                # Not our /dev/null, whose mode it could change if the agent is root.
                given.enter_context(pod.file(b"")),
                output,
                errors,
                given.enter_context(pod.file(bubblewrap.encode(options))),
                status,
                given.enter_context(pod.file(seccomp.program(platform.machine()))),
                *(each.descriptor for each in mounts.binds),
            ]
            argv = [str(self._machine.bubblewrap), "--args", str(_OPTIONS), "--", *command]
            pod.run(argv, descriptors)
        return ours

    async def _follow(
        self, pod: Namespaces, mounts: Mounts, output: int, errors: int, status: int
    ) -> int:
        """Gives its exit code. Raises SandboxError."""
        stdout = Output(output, partial(self._print, "stdout"))
        stderr = Output(errors, partial(self._print, "stderr"))
        async with asyncio.TaskGroup() as tasks:
            jobs = stdout.follow(), stderr.follow(), self._tend(mounts)
            helpers = [tasks.create_task(job) for job in jobs]
            code = await self._wait(pod, status)
            for helper in helpers:
                helper.cancel()
        stdout.drain()
        stderr.drain()
        mounts.share()
        if code is None and stderr.first.startswith(_OWN_FAILURE):
            raise SandboxError(stderr.first.decode(errors="replace").strip())
        return KILLED if code is None else code

    async def _wait(self, pod: Namespaces, status: int) -> int | None:
        """Its exit code. bubblewrap reports none if it could not start it, or was itself killed."""
        code, text = None, b""
        try:
            while data := await read(status):
                *lines, text = (text + data).split(b"\n")
                for report in map(json.loads, lines):
                    code = report.get("exit-code")
                    if pid := report.get("child-pid"):
                        self._running = pod, pid
                        while self._pending:
                            pod.signal(pid, self._pending.pop())
        finally:
            self._running = None
        return code

    async def _tend(self, mounts: Mounts) -> None:
        meter = Meter()
        while True:
            mounts.refresh()
            for _ in range(_SHARES_IN_A_READING):
                await asyncio.sleep(SHARE_PERIOD)
                mounts.share()
            if self._running and self._observer:
                pod, pid = self._running
                with suppress(OSError):  # it has just ended
                    own = os.open(f"{pid}/root/proc", os.O_DIRECTORY, dir_fd=pod.proc.descriptor)
                    with Folder(own) as proc:
                        self._observer.used(meter.read(proc))

    def _print(self, stream: Stream, data: bytes) -> None:
        if self._observer:
            self._observer.printed(stream, data)
