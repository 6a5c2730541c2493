"""The folders of /proc that stand for processes. Each is made when it is looked at."""

import re
from collections.abc import Iterable

from minikubelet.shell.files import Device, Entry, File, Folder, Link, MountPoint
from minikubelet.shell.process_table import Task
from minikubelet.shell.scheduler import Session

_ROOT = re.compile(r"/proc/(\d+)/root(/.*)?")
_STATES = {"R": "running", "S": "sleeping", "T": "stopped"}


def state_of(task: Task, session: Session) -> str:
    return "R" if task is session.current else "T" if task.suspended else "S"


class Procfs:
    """The `Processes` of one session's view."""

    __slots__ = ("_session",)

    def __init__(self, session: Session) -> None:
        self._session = session

    def names(self) -> Iterable[str]:
        return map(str, self._session.table.namespace.running)

    def entry(self, name: str) -> Entry | None:
        task = self._session.current if name == "self" else self._task(name)
        return self._folder(task) if task else None

    def mount(self, path: str) -> MountPoint | None:
        if (match := _ROOT.fullmatch(path)) and (task := self._task(match[1])):
            home, same_user = task.table.home, task.uid == self._session.table.uid
            return home.mount_at(match[2] or "/") if home and same_user else None
        return None

    def _task(self, name: str) -> Task | None:
        running = self._session.table.namespace.running
        return running.get(int(name)) if name.isascii() and name.isdigit() else None

    def _folder(self, task: Task) -> Folder:
        session, home = self._session, task.table.home
        state, known = state_of(task, session), not (home and home.opaque)
        status = {
            "Name": task.name,
            "State": f"{state} ({_STATES[state]})",
            "Tgid": task.pid,
            "Pid": task.pid,
            "PPid": task.parent_pid,
            "Uid": "\t".join([str(task.uid)] * 4),
            "Threads": 1,
        }
        texts = {
            "cmdline": "".join(f"{word}\0" for word in task.argv),
            "comm": f"{task.name}\n",
            "environ": "".join(f"{name}={text}\0" for name, text in task.table.environment.items()),
            "stat": f"{task.pid} ({task.name}) {state} {task.parent_pid} {task.group}{' 0' * 47}\n",
            "status": "".join(f"{key}:\t{value}\n" for key, value in status.items()),
        }
        folder, descriptors = Folder(0o555), Folder(0o500)
        whose = "self" if task is session.current else "1"
        for number in "012":
            is_ours = task.table is session.table
            path = f"/proc/{whose}/fd/{number}" if is_ours else "/dev/null"
            descriptors.children[number] = Device(path)
        folder.children = {"fd": descriptors, "root": Folder(0), "mounts": Link("/proc/mounts")}
        for name, text in texts.items():
            mode = 0o400 if name == "environ" else 0o444
            folder.children[name] = File(text, unknown=not known and name != "comm", mode=mode)
        for entry in (folder, *folder.children.values()):
            entry.uid = task.uid
        return folder
