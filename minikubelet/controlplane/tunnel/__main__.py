import sys
from pathlib import Path

import uvloop

from minikubelet import output
from minikubelet.controlplane.tunnel.server import serve

output.drop_what_cannot_be_written()
uvloop.run(serve(*map(Path, sys.argv[1:])))
