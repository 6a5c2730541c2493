import os
import subprocess
import sys

import pytest

from tests.support.tools import ROOT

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


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_command_ends_quietly_when_its_reader_has_left(unbuffered):
    record = ROOT / "tests/report/format-1.jsonl"
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as broken:
        ended = subprocess.run(
            [sys.executable, "-m", "minikubelet", "report", record, "-o", "json"],
            stdout=broken,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
            check=False,
        )
    assert (ended.returncode, ended.stderr) == (141, b"")


LOOP_ERRORS = """
import asyncio
from minikubelet.cli.process import prepare, run_until_signal
from minikubelet.model.settings import LogSettings
async def serve(_):
    for cause in ("unable to perform operation on <TCPTransport>; the handler is closed", "a bug"):
        context = {"message": "Fatal error on SSL protocol", "exception": RuntimeError(cause)}
        asyncio.get_running_loop().call_exception_handler(context)
prepare(LogSettings())
run_until_signal(serve)
"""


def test_a_late_write_to_a_closed_tls_connection_is_no_error_of_ours():
    ended = subprocess.run([sys.executable, "-c", LOOP_ERRORS], capture_output=True, check=True)
    [line] = ended.stderr.splitlines()
    assert b"a bug" in line
