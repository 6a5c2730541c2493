"""Pods whose program is this Python, so that each test says in a few lines what it does."""

import sys
import textwrap

from minikubelet.testing import eventually
from tests.e2e.manifests import pod

IMAGE = "example.com/python"
PROGRAM = {IMAGE: sys.executable}
FOR_EVER = "\nimport signal; signal.pause()"
SERVER = """
import http.server, socket, time
class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        time.sleep(1.1 * (self.path == "/slow"))
        self.send_response(500 if self.path == "/ill" else 200)
        self.end_headers()
        self.wfile.write(socket.gethostname().encode())
http.server.ThreadingHTTPServer(("", 443), Handler).serve_forever()
"""


def program(code, name="main", **fields):
    command = ["/manager", "-u", "-c", textwrap.dedent(code)]
    return {"name": name, "image": f"{IMAGE}:v1", "command": command} | fields


def job(name, *containers, **spec):
    return pod(name, containers=list(containers), **{"restartPolicy": "Never"} | spec)


def ended(namespace, name):
    """How the pod's first container has ended, once all have."""
    done = namespace.wait(name, lambda pod: pod["status"]["phase"] in ("Succeeded", "Failed"))
    return done["status"]["containerStatuses"][0]["state"]["terminated"]


def output(namespace, manifest):
    """The lines that a pod's container `main` prints on its way to success."""
    name = namespace.apply(manifest)[0]["metadata"]["name"]
    end = ended(namespace, name)
    log = namespace.kubectl("logs", name, "-c", "main")
    assert end["exitCode"] == 0, (end, log)
    return log.splitlines()


def said(namespace, name, text):
    def has_it():
        log = namespace.kubectl("logs", name, "-c", "main")
        assert text in log, log
        return log

    return eventually(has_it)


def thing(kind, name, api="v1", **fields):
    return {"apiVersion": api, "kind": kind, "metadata": {"name": name}} | fields
