"""`diff` of two folders. Each pair of files goes to the library."""

import posixpath

from minikubelet.shell.files import File, FileError, Folder
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import is_unknown
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.programs.text import simple
from minikubelet.shell.state import Shell

_DEEPEST = 32  # folders, which links can make endless


def diff(shell: Shell, args: list[str]) -> int | Steps[int]:
    tool = simple.TOOLS["diff"]
    given, names = listed_options("diff", args, f"r{tool.options}", recursive="r", **tool.long)
    flags = simple.spelled("diff", [each for each in given if each[0] != "r"], tool.options)[1:]
    folders = [name for name in names if isinstance(shell.find(name), Folder)]
    if not folders:
        return simple.simple("diff", shell, [*flags, "--", *names])
    if not len(folders) == len(names) == 2 or ("r", "") not in given:
        raise refusal("diff", args)
    return _compare(shell, flags, folders, "")


def _compare(shell: Shell, flags: list[str], tops: list[str], inner: str) -> Steps[int]:
    """`inner` is empty, or a path below both tops that ends in a slash."""
    folders = [posixpath.join(each, inner) for each in tops]
    if inner.count("/") > _DEEPEST or any(is_unknown(shell, each, whole=True) for each in folders):
        raise refusal("diff", ["-r", *folders])
    try:
        left, right = (set(shell.files.names(shell.path(each))) for each in folders)
    except FileError:
        raise refusal("diff", ["-r", *folders]) from None
    status = 0
    for name in sorted(left | right):
        paths = [posixpath.join(each, name) for each in folders]
        kinds = {type(shell.find(path)) for path in paths}
        if name not in left or name not in right:
            shell.write(f"Only in {tops[name in right]}: {inner}{name}\n")
            found = 1
        elif kinds == {Folder}:
            found = yield from _compare(shell, flags, tops, f"{inner}{name}/")
        elif kinds == {File}:
            steps = simple.simple("diff", shell, [*flags, "--", *paths])
            found = steps if isinstance(steps, int) else (yield from steps)
        else:
            raise refusal("diff", ["-r", *paths])
        status = max(status, found)
        yield from shell.pace()
    return status
