"""wget: BusyBox's, or GNU's exit codes where the image is known to have that."""

import posixpath

from minikubelet.shell.descriptors import NULL, Descriptor
from minikubelet.shell.escapes import encode
from minikubelet.shell.files import FileError
from minikubelet.shell.network import dialling, web
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.network.web import Answer, Request, Trouble, Trust, Url
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import listed_options, refusal
from minikubelet.shell.state import Shell

_LONG = {
    "quiet": "q", "server-response": "S", "spider": "s", "continue": "c", "output-document": "O",
    "output-file": "o", "directory-prefix": "P", "user-agent": "U", "timeout": "T", "tries": "t",
    "header": "H", "post-data": "D", "post-file": "F", "proxy": "Y", "no-verbose": "k",
    "no-check-certificate": "K", "no-cache": "k",
}  # fmt: skip
_REDIRECTS = 16
_FILE, _NETWORK, _UNVERIFIED, _SERVER = 3, 4, 5, 8  # GNU's exit codes


class _Stop(Exception):
    def __init__(self, text: str, gnu_status: int = _NETWORK) -> None:
        super().__init__(text)
        self.gnu_status = gnu_status


def wget(shell: Shell, args: list[str]) -> Steps[int]:
    found, urls = listed_options("wget", args, "qSsckKO:o:P:U:T:t:H:D:F:Y:n:", **_LONG)
    if not urls or any(Url.parse(each).scheme == "ftp" for each in urls):
        raise refusal("wget", args)
    run = _Wget(shell, dict(found), [value for flag, value in found if flag == "H"])
    try:
        for url in urls:
            yield from run.download(url)
    except _Stop as stop:
        is_gnu = shell.machine.sh in ("dash", "bash")
        return shell.complain(f"wget: {stop}", stop.gnu_status if is_gnu else 1)
    return 0


class _Wget:
    def __init__(self, shell: Shell, flags: dict[str, str], headers: list[str]) -> None:
        self._shell, self._flags, self._headers = shell, flags, headers
        self._document: Descriptor | None = None  # that of -O, which takes every URL's

    def download(self, text: str) -> Steps[None]:
        url, request = Url.parse(text), (yield from self._request())
        if url.scheme not in ("http", "https"):
            raise _Stop(f"not an http or ftp url: {text}", 1)
        name = posixpath.join(self._flags.get("P", ""), url.file_name or "index.html")
        announced = None
        for _ in range(_REDIRECTS):
            answer = yield from self._fetch(url, request, announce=url.authority != announced)
            if not (location := answer.response.location):
                yield from self._keep(answer, self._flags.get("O", name))
                return
            announced, url = url.authority, url.follow(location)
        raise _Stop("too many redirections", _SERVER)

    def _request(self) -> Steps[Request]:
        shell, flags = self._shell, self._flags
        body = encode(flags["D"]) if "D" in flags else None
        if "F" in flags:
            yield from shell.prepare([flags["F"]])
            try:
                body = encode((yield from shell.read_all(shell.reader(flags["F"]))))
            except FileError as error:
                raise _Stop(f"can't open '{flags['F']}': {error}", _FILE) from None
        usual = {"User-Agent": flags.get("U", "Wget"), "Connection": "close"}
        limit = dialling.seconds(flags.get("T", "900"))
        method = "GET" if body is None else "POST"
        trust = Trust(verifies=shell.machine.sh in ("dash", "bash") and "K" not in flags)
        return Request(method, usual | web.headers_of(self._headers), body, limit, limit, trust)

    def _fetch(self, url: Url, request: Request, *, announce: bool) -> Steps[Answer]:
        if (port := dialling.port_number(url.port)) is None:
            raise _Stop(f"bad port '{url.port}'", 1)
        try:
            address = (yield from dialling.resolve(self._shell, url.host)).addresses[0]
            if announce:
                self._say(f"Connecting to {url.authority} ({dialling.endpoint(address, port)})")
            answer = yield from web.exchange(self._shell, url, address, request)
        except Unreached as failure:
            if failure.is_of_name:
                raise _Stop(f"bad address '{url.authority}'") from None
            refusal = f"{dialling.remote_host(address)}: {failure}"
            raise _Stop("download timed out" if failure.expired else refusal) from None
        match answer:
            case Trouble.SILENT:
                raise _Stop("download timed out")
            case Trouble.GARBLED:
                raise _Stop("server returned error: not an HTTP response")
            case Trouble.UNTRUSTED:
                raise _Stop(f"cannot verify {url.host}'s certificate", _UNVERIFIED)
            case Trouble():
                raise _Stop("error getting response: Connection reset by peer")
        self._check(answer)
        return answer

    def _check(self, answer: Answer) -> None:
        response = answer.response
        is_error = not (200 <= response.status <= 206 or response.location)
        if "S" in self._flags:
            rest = [] if is_error else [*map(": ".join, response.headers), ""]
            self._shell.write("".join(f"  {line}\n" for line in (response.status_line, *rest)), 2)
        if is_error:
            raise _Stop(f"server returned error: {response.status_line}", _SERVER)

    def _keep(self, answer: Answer, name: str) -> Steps[None]:
        if "s" in self._flags:
            self._say("remote file exists")
            return
        sink = self._document or self._open(name)
        self._document = sink if "O" in self._flags else None
        self._say("writing to stdout" if name == "-" else f"saving to '{name}'")
        yield from answer.deliver(self._shell, sink)
        if not answer.whole:
            raise _Stop("connection closed prematurely")
        size, shown = len(answer.response.body), posixpath.basename(name)[:20]
        scaled = f"{size:5}" if size < 100_000 else f"{size >> 10:4}k"
        self._say(f"{shown:20} 100% |{'*' * 32}| {scaled}  0:00:00 ETA")
        self._say("written to stdout" if name == "-" else f"'{name}' saved")

    def _open(self, name: str) -> Descriptor:
        shell = self._shell
        if name == "-":
            return shell.fds.get(1, NULL)
        try:
            if dialling.is_busybox(shell) and not self._flags.keys() & "Oc" and shell.find(name):
                raise FileError("File exists")
            return shell.writer(name, append=False)
        except FileError as error:
            raise _Stop(f"can't open '{name}': {error}", _FILE) from None

    def _say(self, line: str) -> None:
        if not self._flags.keys() & "qo":
            self._shell.write(line + "\n", 2)
