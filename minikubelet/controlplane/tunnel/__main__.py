import sys
from pathlib import Path

import uvloop

from minikubelet.controlplane.tunnel.server import serve

uvloop.run(serve(*map(Path, sys.argv[1:])))
