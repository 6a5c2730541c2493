"""Runs generated scripts in the interpreter and in real busybox, and compares what they do.

    python -m tests.runtime.against_busybox BUSYBOX [COUNT [FIRST_SEED]]

The scripts write only inside a temporary folder. Standard output and the exit code must agree,
and so must whether anything went to standard error.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.runtime.scripts import Generator
from tests.support.runtime import Host, sh

MOST_REFUSED = 0.02  # stopping with a note is safe, but must not be how the comparison passes


def confine():
    """So that a script which feeds on its own output cannot fill the disk, or outlive the test."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


def real(applets, script):
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [applets / "sh", "-c", script],
            cwd=folder,
            env={"PATH": str(applets)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=20,
            check=False,
            preexec_fn=confine,
        )
    return done.returncode, done.stdout, bool(done.stderr)


def interpreted(script):
    """None if interpretation stopped."""
    pod = Host().run(sh(script) | {"workingDir": "/work"}).after(600)
    errors = pod.log(stream="stderr")
    if "minikubelet:" in errors:
        return None
    return pod.end() and pod.end()[0], pod.log(stream="stdout"), bool(errors)


def compare(applets, seeds):
    refused = different = 0
    for seed in seeds:
        script = Generator(seed).script()
        ours, theirs = interpreted(script), real(applets, script)
        refused += ours is None
        if ours is not None and ours != theirs:
            different += 1
            print(f"--- seed {seed}\n{script}\nbusybox:     {theirs}\ninterpreter: {ours}")
    print(f"{len(seeds)} scripts: {different} differ, {refused} were not interpreted to the end")
    return not different and refused <= MOST_REFUSED * len(seeds)


def main(busybox, count=1000, first=0):
    with tempfile.TemporaryDirectory() as folder:
        names = subprocess.run([busybox, "--list"], capture_output=True, text=True, check=True)
        for name in names.stdout.split():
            Path(folder, name).symlink_to(busybox)
        return int(not compare(Path(folder), range(first, first + count)))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), *map(int, sys.argv[2:])))
