"""`up` on a small disk: a tmpfs in a mount namespace of the test's own."""

import contextlib
import itertools
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from minikubelet.controlplane import programs
from minikubelet.controlplane.process import Child
from minikubelet.testing import eventually

PRIVATE = ["unshare", "--user", "--map-root-user", "--mount"]
SIZE = 400 << 20


class Disk:
    def __init__(self, folder, pid):
        self.folder = folder
        self.enter = ["nsenter", f"--target={pid}", "--user", "--mount", "--preserve-credentials"]
        self.filler = Path(f"/proc/{pid}/root{folder}/filler")

    def fill(self, leaving=0):
        with self.filler.open("ab") as file:
            while True:
                room = os.fstatvfs(file.fileno())
                if (spare := room.f_bavail * room.f_bsize - leaving) <= 0:
                    return
                with suppress(OSError):  # the cluster has written since we looked
                    os.posix_fallocate(file.fileno(), file.seek(0, os.SEEK_END), spare)
                    return

    def command(self, name, *args):
        return [
            *self.enter,
            sys.executable,
            "-m",
            "minikubelet",
            name,
            f"--dir={self.folder}/c",
            *args,
        ]

    def run(self, *args, stdin=""):
        command = self.command(*args)
        return subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)

    @contextlib.contextmanager
    def up(self, log):
        child = Child("up", self.command("up"), log)
        try:
            eventually(lambda: "export" in log.read_text() or child.exit_code is not None, 200)
            assert child.exit_code is None, log.read_text()
            yield child
        finally:
            self.run("down")
            child.stop()
        assert "Traceback" not in log.read_text()


@pytest.fixture
def disk(tmp_path):
    if subprocess.run(["sh", "-c", " ".join([*PRIVATE, "true"])], check=False).returncode:
        pytest.skip("needs Linux's user namespaces")
    programs.locate()
    (folder := tmp_path / "disk").mkdir()
    script = f'mount -t tmpfs -o size={SIZE} tmpfs "$0" && echo && exec cat'
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*PRIVATE, "sh", "-c", script, folder], **pipes) as holder:
        assert holder.stdout.readline()
        yield Disk(folder, holder.pid)


def test_a_start_names_the_folder_and_the_cause_and_a_later_one_works(disk, tmp_path):
    for room in (0, 16 << 10, 10 << 20):
        disk.fill(leaving=room)
        [line] = disk.run("up").stderr.splitlines()
        assert f"{disk.folder}/c" in line
        assert "is full" in line or "No space left" in line
        disk.filler.unlink()
    with disk.up(tmp_path / "log"):
        assert disk.run("status").returncode == 0


def test_a_running_cluster_waits_for_room_and_loses_nothing(disk, tmp_path):
    def create(name):
        arguments = ("create", "configmap", name, "--from-file=a=/dev/stdin")
        return not disk.run(
            "kubectl", *arguments, "--request-timeout=9s", stdin="x" * 10**6
        ).returncode

    with disk.up(tmp_path / "log") as up:
        assert create("first")
        disk.fill()
        taken = ["first", *itertools.takewhile(create, (f"m{n}" for n in range(100)))]
        eventually(lambda: f"the disk that holds {disk.folder}/c is full" in up.log.read_text())
        disk.filler.unlink()
        eventually(lambda: disk.run("status").returncode == 0, 120)
        eventually(lambda: disk.run("kubectl", "get", "configmap", *taken).returncode == 0, 120)
        assert disk.run("kubectl", "run", "web", "--image=nginx").returncode == 0
        ready = disk.run("kubectl", "wait", "pod/web", "--for=condition=Ready", "--timeout=2m")
        assert ready.returncode == 0, ready.stderr
