"""One script, run by a real shell in a temporary folder, or by the interpreter."""

import resource
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from minikubelet.runtime.fake import images
from tests.support.runtime import Host

# For each shell, an image, and its name there. dash takes the place of busybox's own sh.
IMAGES = {"ash": ("busybox", "sh"), "bash": ("bash", "bash"), "dash": ("busybox", "sh")}


class Result(NamedTuple):
    status: int | None
    stdout: str
    stderr: str


def interpreted(shell, script):
    """None if it needed a guess."""
    image, name = IMAGES[shell]
    container = {"image": image, "command": [name, "-c", script], "workingDir": "/work"}
    with mock.patch.object(images, "sh", return_value="dash" if shell == "dash" else "ash"):
        pod = Host().run(container).after(600)
    errors = pod.log(stream="stderr")
    if "This is a guess" in errors:
        return None
    return Result(pod.end() and pod.end()[0], pod.log(stream="stdout"), errors)


class RealShells:
    """Each has busybox's programs. Scripts must use relative paths, and send no signal."""

    def __init__(self, busybox, folder):
        applets = subprocess.run([busybox, "--list"], capture_output=True, text=True, check=True)
        self._folder = Path(folder)
        for shell, (_, name) in IMAGES.items():
            program = busybox if shell == "ash" else shutil.which(shell)
            if not program:
                raise SystemExit(f"the comparison needs {shell} on the PATH")
            (self._folder / shell).mkdir()
            links = dict.fromkeys(applets.stdout.split(), busybox) | {name: program}
            for each, target in links.items():
                (self._folder / shell / each).symlink_to(target)

    def run(self, shell, script):
        with tempfile.TemporaryDirectory() as folder:
            done = subprocess.run(
                [IMAGES[shell][1], "-c", script],
                cwd=folder,
                env={"PATH": str(self._folder / shell), "HOME": "/root"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=20,
                check=False,
                preexec_fn=confine,
            )
        texts = (each.decode(errors="replace") for each in (done.stdout, done.stderr))
        return Result(done.returncode, *(each.replace(folder, "/work") for each in texts))


def confine():
    """So that a script which feeds on its own output cannot fill the disk, or outlive the test."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))
    resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
    resource.setrlimit(resource.RLIMIT_CPU, (2, 2))
