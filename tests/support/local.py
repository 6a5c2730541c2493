"""A local cluster in the background, driven by its commands as a script would."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import time

from minikubelet.controlplane import programs
from minikubelet.testing.api import Api
from minikubelet.testing.client import Client
from tests.e2e.commands import minikubelet

QUIET = ("--port=0", "--metrics-port=0", "--component-arg=etcd=--unsafe-no-fsync")


class Local(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.callback(self.attempt, "down")

    def attempt(self, *args, **options):
        return minikubelet(*args, f"--dir={self.folder}", **options)

    def run(self, *args, **options):
        done = self.attempt(*args, **options)
        assert (done.returncode, done.stderr) == (0, ""), done.stderr
        return done.stdout

    def refusal(self, *args, **options):
        done = self.attempt(*args, **options)
        assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
        return done.stderr

    def up(self, *flags):
        self.run("up", "--detach", *QUIET, *flags)
        api = self.enter_context(Api(programs.kubectl(), self.folder / "kubeconfig"))
        self.client = Client(api, "default")
        return self.client

    def status(self):
        return json.loads(self.attempt("status", "-ojson").stdout)

    def kill(self):
        os.kill(self.status()["pid"], signal.SIGKILL)

    def cut_short(self, when, *args):
        """Runs a command, and gives it `kill -9` as soon as `when()` holds."""
        line = [sys.executable, "-m", "minikubelet", *map(str, args), f"--dir={self.folder}"]
        with subprocess.Popen(line, stdout=subprocess.DEVNULL) as process:
            while not when():
                assert process.poll() is None, "it ended before it could be cut short"
                time.sleep(0.01)
            process.kill()

    def node_names(self):
        return {node["metadata"]["name"] for node in self.client.get_all("nodes")}
