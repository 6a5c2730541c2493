"""Runs generated scripts in the interpreter and in real busybox, bash and dash, and compares them.

    python -m tests.shell.against_real BUSYBOX [COUNT [FIRST_SEED]]
    python -m tests.shell.against_real BUSYBOX record    # what the scripts in cases/ do

Standard output and the exit code must agree, and so must whether anything went to standard error.
"""

import sys
import tempfile
from pathlib import Path

from tests.shell import written
from tests.shell.grammar import GRAMMARS, Generator
from tests.shell.shells import RealShells, interpreted

MOST_REFUSED = 0.02  # stopping with a note is safe, but must not be how the comparison passes


def outline(result):
    return result._replace(stderr=bool(result.stderr))


def compare(real, shell, seeds):
    refused = different = 0
    for seed in seeds:
        script = Generator(GRAMMARS[shell], seed).script()
        ours, theirs = interpreted(shell, script), real.run(shell, script)
        if ours is None or theirs.status < 0:  # the real one has met a limit of ours
            refused += 1
        elif outline(ours) != outline(theirs):
            different += 1
            print(f"--- {shell}, seed {seed}\n{script}\nreal:        {theirs}\ninterpreted: {ours}")
    print(f"{shell}: {len(seeds)} scripts, {different} differ, {refused} were not compared")
    return not different and refused <= MOST_REFUSED * len(seeds)


def main(busybox, count="700", first="0"):
    with tempfile.TemporaryDirectory() as folder:
        real = RealShells(Path(busybox).resolve(), folder)
        if count == "record":
            return written.record(real)
        seeds = range(int(first), int(first) + int(count))
        agreed = [compare(real, shell, seeds) for shell in GRAMMARS]
        return int(not all(agreed))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
