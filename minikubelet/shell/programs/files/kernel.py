"""`sysctl`, which reads and writes the files under /proc/sys."""

from minikubelet.shell import commands
from minikubelet.shell.files import FileError
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import Skipped, each, is_unknown
from minikubelet.shell.programs.options import options, refusal
from minikubelet.shell.state import Shell


def sysctl(shell: Shell, args: list[str]) -> Steps[int]:
    flags, settings = options("sysctl", args, "wnqe")
    if not settings:
        raise refusal("sysctl", args)

    def act(setting: str) -> Steps[int]:
        key, assigns, value = setting.partition("=")
        path = "/proc/sys/" + key.replace(".", "/")
        try:
            is_refused = assigns and shell.files.place(path).mount.read_only
            if not is_refused and is_unknown(shell, path):
                return commands.unknown(shell, ["sysctl"])
            if assigns:
                shell.writer(path, append=False).write(f"{value}\n")
            else:
                value = (yield from shell.read_all(shell.reader(path))).rstrip("\n")
        except FileError as error:
            verb = "setting" if assigns else "reading"
            raise Skipped(f"sysctl: error {verb} key '{key}': {error}") from None
        if not (assigns and "q" in flags):
            shell.write(f"{value}\n" if "n" in flags else f"{key} = {value}\n")
        return 0

    return each(shell, settings, "sysctl: {}", act)
