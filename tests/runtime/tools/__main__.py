"""Records what real programs do with the one-liners.

    python -m tests.runtime.tools BUSYBOX

`jq` and `envsubst` come from PATH. Each line runs as root, in a temporary folder of its own.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.runtime.tools.lines import RECORDED, SET_UP, one_liners
from tests.shell.shells import confine


def real(applets, line):
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run(
            [applets / "sh", "-c", f"{SET_UP}\n{line}"],
            cwd=folder,
            env={"PATH": f"{applets}:{os.environ['PATH']}"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=20,
            check=False,
            umask=0o022,
            preexec_fn=confine,
        )
    return [done.returncode, done.stdout.decode(), done.stderr.decode()]


def main(busybox):
    with tempfile.TemporaryDirectory() as folder:
        for name in subprocess.check_output([busybox, "--list"], text=True).split():
            Path(folder, name).symlink_to(busybox)
        rows = [json.dumps([line, *real(Path(folder), line)]) for line in one_liners()]
    RECORDED.write_text("".join(f"{row}\n" for row in rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
