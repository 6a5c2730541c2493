import os
import subprocess
import sys

SOURCE = """
import structlog
from minikubelet.cli.process import prepare
from minikubelet.model.settings import LogSettings
prepare(LogSettings())
for _ in range(1000):
    structlog.get_logger().info("a line")
    print("a line", flush=True)
"""


def test_output_that_cannot_be_written_stops_nothing():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as broken:
        subprocess.run([sys.executable, "-c", SOURCE], stdout=broken, stderr=broken, check=True)
