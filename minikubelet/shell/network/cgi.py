"""A script that httpd runs for one request."""

import posixpath
import re

from minikubelet.model.http import BODY, Reply, Request, Respond
from minikubelet.shell import commands, evaluator
from minikubelet.shell.descriptors import FileReader, Pipe
from minikubelet.shell.files import File
from minikubelet.shell.network.web import headers_of
from minikubelet.shell.process import Steps
from minikubelet.shell.state import Shell

_END_OF_HEAD = re.compile(r"(?:^|\r?\n)\r?\n")
_STATUS = re.compile(r"(?:Status:|HTTP/\S+) ([2-9][0-9][0-9])([^\r\n]*)")


def run(
    script: str, home: str, request: Request, user: str, respond: Respond, shell: Shell
) -> Steps[int]:
    name = "/" + posixpath.relpath(script, home)
    variables = {
        "GATEWAY_INTERFACE": "CGI/1.1",
        "PATH_INFO": request.path.removeprefix(name),
        "QUERY_STRING": request.target.partition("?")[2],
        "REMOTE_ADDR": peer(request),
        "REQUEST_METHOD": request.method,
        "REQUEST_URI": request.target,
        "SCRIPT_FILENAME": script,
        "SCRIPT_NAME": name,
        "SERVER_PROTOCOL": "HTTP/1.1",
    }
    if user:
        variables |= {"AUTH_TYPE": "Basic", "REMOTE_USER": user}
    for header, value in request.headers.items():
        prefix = "" if header in ("content-length", "content-type") else "HTTP_"
        variables[prefix + re.sub(r"\W", "_", header).upper()] = value
    for variable, value in variables.items():
        shell.export(variable, value)
    shell.folder, pipe = posixpath.dirname(script), Pipe()
    shell.use({**shell.fds, 0: pipe.reader})
    fds = {0: FileReader(File(request.body)), 1: pipe.writer}
    shell.fork(lambda child: evaluator.live(child, commands.become(child, [script])), fds)
    output = ""
    while more := (yield from shell.read(pipe.reader, blind=True)):
        output = (output + more)[:BODY]
    unknown = f"{script} runs a program that is not interpreted"
    respond(Reply(guess=unknown, settled=False) if pipe.unknown else _reply(output))
    return 0


def peer(request: Request) -> str:
    address = request.remote[0]
    return f"[{address}]" if ":" in address else f"[::ffff:{address}]"


def _reply(output: str) -> Reply:
    head, *body = _END_OF_HEAD.split(output, maxsplit=1)
    status, lines = _STATUS.match(head), head.splitlines()
    if not output or not all(":" in line for line in lines[bool(status) :]):
        return Reply(status=502, reason="Bad CGI header", settled=False)
    headers = headers_of(lines[bool(status) :])
    code, reason = (int(status[1]), status[2].strip()) if status else (200, "OK")
    if not status and head.startswith("Location:"):
        code, reason = 302, "Found"
    return Reply("".join(body), code, headers, settled=False, reason=reason)
