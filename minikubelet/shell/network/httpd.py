"""BusyBox's httpd: the files of a folder, and the scripts in its cgi-bin."""

import dataclasses
import posixpath
from collections import deque
from email.utils import formatdate
from functools import partial
from http import HTTPStatus

from msgspec.structs import replace

from minikubelet.model import http
from minikubelet.model.connections import Call, Stream
from minikubelet.model.http import Reply, Request, Respond
from minikubelet.shell.descriptors import NULL
from minikubelet.shell.files import EXECUTE, READ, File, FileError, Files, Folder, View, absolute
from minikubelet.shell.network import cgi, dialling, httpd_conf, listening
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.operands import Skipped
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.state import Shell

_TYPES = {
    ".html": "text/html", ".htm": "text/html", ".txt": "text/plain", ".css": "text/css",
    ".js": "application/javascript", ".png": "image/png", ".jpg": "image/jpeg", ".gif": "image/gif",
}  # fmt: skip
_ERRORS = {
    400: "Unsupported method",
    401: "",
    403: "",
    404: "The requested URL was not found",
    501: "The requested method is not recognized",
}
_SOCKET = 3  # its descriptor


def httpd(shell: Shell, args: list[str]) -> Steps[int]:
    found, operands = listed_options("httpd", args, "fvp:h:u:c:r:")
    flags = dict(found)
    if operands or not shell.machine.has_program("httpd"):
        raise refusal("httpd", args)
    try:
        home = yield from _enter(shell, flags.get("h", "."))
        config = yield from _configure(shell, home, flags.get("c"))
        home = yield from _enter(shell, posixpath.join(home, config.home))
    except Skipped as skipped:
        return shell.complain(f"httpd: {skipped}")
    host, _, word = flags.get("p", "80").rpartition(":")
    if not word.isdecimal() or (port := dialling.port_number(word)) is None:
        return shell.complain(f"httpd: bad address '{flags['p']}'")
    realm = flags.get("r", "Web Server Authentication")
    server = _Server(shell, home, config, realm, verbosity=found.count(("v", "")))
    if isinstance(socket := listening.listen(shell, host.strip("[]"), port, server.accept), str):
        return shell.complain(f"httpd: {socket}")
    with socket:
        if "f" in flags:
            return (yield from server.run(shell))
        shell.fork(server.run, dict.fromkeys(shell.fds, NULL) | {_SOCKET: socket}).parent = 1
    return 0


def _enter(shell: Shell, folder: str) -> Steps[str]:
    """Gives its whole path. Raises Skipped."""
    yield from shell.prepare([folder])
    shell.presume_folder(path := shell.path(folder))
    if cause := shell.files.obstacle_to_entering(path):
        raise Skipped(f"can't change directory to '{folder}': {cause}")
    return path


def _configure(shell: Shell, home: str, given: str | None) -> Steps[httpd_conf.Config]:
    """Raises Skipped."""
    for name in [given] if given else [f"/etc/{httpd_conf.NAME}", httpd_conf.NAME]:
        yield from shell.prepare([path := posixpath.join(home, name)])
        if given or shell.find(path):
            try:
                return httpd_conf.parse((yield from shell.read_all(shell.reader(path))))
            except FileError as error:
                if given:
                    raise Skipped(f"{given}: {error}") from None
    return httpd_conf.Config()


def _not_known(path: str) -> Reply:
    return Reply(guess=f"httpd serves {path}, whose content is not known or too large")


class _Server:
    def __init__(
        self, shell: Shell, home: str, config: httpd_conf.Config, realm: str, verbosity: int
    ) -> None:
        self._shell, self._home, self._verbosity = shell, home, verbosity
        self._config, self._realm = config, realm
        self._requests: deque[tuple[Request, Respond]] = deque()
        self._streams: list[Stream] = []

    def accept(self, call: Call) -> None:
        stream = call.accept(settled=not self._verbosity)
        self._streams = [each for each in self._streams if not each.broken] + [stream]
        http.Served(stream, self._take, self._error(400))

    def run(self, shell: Shell) -> Steps[int]:
        self._shell = shell
        try:
            while True:
                while not self._requests:
                    yield
                request, respond = self._requests.popleft()
                if self._verbosity > 1:
                    self._log(request, f"url:{request.path}")
                if reply := (yield from self._answer(request, respond)):
                    if self._verbosity:
                        self._log(request, f"response:{reply.status}")
                    respond(reply)
                yield from shell.pace()
        finally:
            for stream in self._streams:
                stream.close()

    def _take(self, request: Request, respond: Respond) -> None:
        self._requests.append((request, respond))
        self._shell.process.wake()

    def _answer(self, request: Request, respond: Respond) -> Steps[Reply | None]:
        """None if a script is to respond."""
        shell, path = self._shell, posixpath.normpath(request.path.lstrip("/"))
        if not request.target.startswith("/") or path.split("/")[0] == ".." or len(path) > 512:
            return self._error(400)
        yield from shell.prepare([posixpath.join(self._home, path)])
        # A view of its own tells what this one reply rests on.
        view = View(lambda: shell.session.files.mounts)
        files = dataclasses.replace(shell.files, view=view)
        user = self._config.user(f"/{path}", request.headers.get("authorization", ""))
        reply = self._obstacle(files, request, path, user)
        if not reply and (script := self._script(files, path)):
            shell.fork(partial(cgi.run, script, self._home, request, user or "", respond))
            return None
        reply = self._customised(files, reply or self._file(files, request, path))
        for store, key in view.looked:
            store.watched[key] = None
        return replace(reply, settled=False) if view.volatile else reply

    def _obstacle(
        self, files: Files, request: Request, path: str, user: str | None
    ) -> Reply | None:
        names = path.split("/")
        for depth in range(1, len(names) + (request.path.endswith("/") and path != ".")):
            if files.find(own := posixpath.join(self._home, *names[:depth], httpd_conf.NAME)):
                return Reply(guess=f"httpd's {own} is not interpreted")
        if names[-1] == httpd_conf.NAME or not self._config.admits(request.remote[0]):
            return self._error(403)
        if user is None:
            challenge = {"WWW-Authenticate": f'Basic realm="{self._realm}"'}
            return replace(self._error(401), headers=self._headers() | challenge)
        return None

    def _customised(self, files: Files, reply: Reply) -> Reply:
        name = self._config.error_pages.get(reply.status) if reply.status >= 400 else None
        page = name and files.find(absolute(self._home, name))
        if not isinstance(page, File):
            return reply
        if page.unknown or page.size > http.BODY:
            return _not_known(str(name))
        return replace(reply, body=page.text)

    def _script(self, files: Files, path: str) -> str:
        names = path.split("/")
        for depth in range(2, len(names) + 1) if names[0] == "cgi-bin" else ():
            script = posixpath.join(self._home, *names[:depth])
            if isinstance(files.find(script), File) and files.may(script, EXECUTE):
                return script
        return ""

    def _file(self, files: Files, request: Request, name: str) -> Reply:
        path, is_folder = posixpath.normpath(f"{self._home}/{name}"), request.path.endswith("/")
        path = "/" + path.lstrip("/")
        if name.split("/", maxsplit=1)[0] == "cgi-bin":
            return self._error(403 if name == "cgi-bin" else 404)
        if not is_folder and isinstance(files.find(path), Folder):
            _, mark, query = request.target.partition("?")
            return Reply("", 302, self._headers() | {"Location": f"{request.path}/{mark}{query}"})
        if request.method not in ("GET", "HEAD"):
            return self._error(501)
        file = files.find(path := posixpath.join(path, self._config.index) if is_folder else path)
        if file is None and self._shell.machine.may_hold(self._shell, path):
            return Reply(guess=f"httpd lacks {path}, which a real container may have")
        if not isinstance(file, File) or not files.may(path, READ):
            return self._error(404)
        if file.unknown or file.size > http.BODY:
            return _not_known(path)
        headers = self._headers((_TYPES | self._config.types).get(posixpath.splitext(path)[1], ""))
        headers |= {
            "Accept-Ranges": "bytes",
            "Last-Modified": formatdate(file.modified, usegmt=True),
        }
        return Reply(file.text, 200, headers | {"ETag": f'"{int(file.modified):x}-{file.size:x}"'})

    def _error(self, status: int) -> Reply:
        title = f"{status} {HTTPStatus(status).phrase}"
        page = f"<HTML><HEAD><TITLE>{title}</TITLE></HEAD>\n<BODY><H1>{title}</H1>\n"
        return Reply(f"{page}{_ERRORS[status]}\n</BODY></HTML>\n", status, self._headers())

    def _headers(self, kind: str = "text/html") -> dict[str, str]:
        usual = {"Date": formatdate(self._shell.session.date(), usegmt=True), "Connection": "close"}
        return usual | ({"Content-type": kind} if kind else {})

    def _log(self, request: Request, text: str) -> None:
        self._shell.complain(f"{cgi.peer(request)}:{request.remote[1]}: {text}")
