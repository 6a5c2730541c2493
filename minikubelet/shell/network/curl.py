"""curl, for HTTP."""

import math
import re
from urllib.parse import quote_plus

from minikubelet.model.connections import Errno
from minikubelet.shell.descriptors import NULL, Descriptor
from minikubelet.shell.escapes import encode
from minikubelet.shell.files import FileError
from minikubelet.shell.network import dialling, web
from minikubelet.shell.network.dialling import Unreached
from minikubelet.shell.network.web import Answer, Request, Trouble, Trust, Url
from minikubelet.shell.process import Steps
from minikubelet.shell.programs.options import integer, listed_options, refusal
from minikubelet.shell.state import Shell

# Options that have no letter are given a digit or a sign. `g` and `,` change nothing here.
_LONG = {
    "silent": "s", "show-error": "S", "fail": "f", "fail-with-body": "1", "location": "L",
    "head": "I", "include": "i", "output": "o", "remote-name": "O", "write-out": "w",
    "request": "X", "header": "H", "user": "u", "user-agent": "A", "data": "d", "data-raw": "2",
    "data-binary": "3", "data-urlencode": "5", "json": "7", "max-time": "m",
    "connect-timeout": "8", "retry": "9", "retry-delay": "%", "retry-connrefused": "=",
    "retry-all-errors": "+", "url": "@", "verbose": "v", "insecure": "k", "ipv4": "g",
    "globoff": "g", "no-buffer": "g", "no-progress-meter": "g", "compressed": "g", "http1.1": "g",
    "cacert": "^", "cert": "E", "key": ",", "noproxy": ",",
}  # fmt: skip
_KNOWN = "sSf1LIiOvk4gN#=+o:w:X:H:u:A:d:2:3:5:7:m:8:9:%:@:E:^:,:"
_REDIRECTS = 50
_TRANSIENT = (408, 429, 500, 502, 503, 504)
_VARIABLE = re.compile(r"%\{(\w+)\}|\\([nrt])")
_TROUBLES = {
    Trouble.CLOSED: (52, "Empty reply from server"),
    Trouble.GARBLED: (1, "Received HTTP/0.9 when not allowed"),
    Trouble.NO_TLS: (35, "TLS connect error: error:0A00010B:SSL routines::wrong version number"),
    Trouble.UNTRUSTED: (60, "SSL certificate problem: unable to verify the server's certificate"),
    Trouble.NO_AUTHORITY: (77, "error setting certificate file"),
}


class _Stop(Exception):
    def __init__(self, status: int, text: str, *, transient: bool = False) -> None:
        super().__init__(text)
        self.status, self.transient = status, transient


def curl(shell: Shell, args: list[str]) -> Steps[int]:
    found, urls = listed_options("curl", args, _KNOWN, **_LONG)
    urls += [value for flag, value in found if flag == "@"]
    run, status = _Curl(shell, found), 0
    is_web = urls and all(Url.parse(each).scheme in ("http", "https") for each in urls)
    named = {name for name, _ in _VARIABLE.findall(dict(found).get("w", "")) if name}
    if not is_web or not named <= run.variables.keys():
        raise refusal("curl", args)
    outputs = [(flag, value) for flag, value in found if flag in "oO"]
    for index, url in enumerate(map(Url.parse, urls)):
        flag, name = outputs[index] if index < len(outputs) else ("o", "-")
        status = yield from run.transfer(url, url.file_name if flag == "O" else name)
    return status


class _Curl:
    def __init__(self, shell: Shell, found: list[tuple[str, str]]) -> None:
        self._shell, self._found, self._flags = shell, found, dict(found)
        self.variables = dict.fromkeys(("http_code", "response_code"), "000")
        self.variables |= dict.fromkeys(("url_effective", "content_type", "remote_ip"), "")
        self.variables |= dict.fromkeys(("time_total", "time_connect"), "0.001000")
        self.variables |= dict.fromkeys(("size_download", "exitcode"), "0")

    def transfer(self, url: Url, output: str) -> Steps[int]:
        shell, flags = self._shell, self._flags
        retries, delay = integer(flags.get("9", "")) or 0, integer(flags.get("%", ""))
        for attempt in range(max(0, retries) + 1):
            if attempt:
                yield from shell.process.sleep(delay or 2 ** min(attempt - 1, 9))
            self.variables |= {"http_code": "000", "response_code": "000", "size_download": "0"}
            try:
                status = yield from self._attempt(url, output, is_last=attempt >= retries)
            except _Stop as stop:
                status = stop.status
                if status and ("s" not in flags or "S" in flags):
                    shell.complain(f"curl: ({status}) {stop}")
                if stop.transient or "+" in flags:
                    continue
            break
        self.variables["exitcode"] = str(status)
        shell.write(_VARIABLE.sub(self._expand, flags.get("w", "")))
        return status

    def _attempt(self, url: Url, output: str, *, is_last: bool) -> Steps[int]:
        flags, request, heads = self._flags, (yield from self._request()), ""
        for _ in range(_REDIRECTS + 1):
            response = (answer := (yield from self._fetch(url, request))).response
            lines = response.status_line, *map(": ".join, response.headers), ""
            heads += "".join(f"{line}\r\n" for line in lines)
            if "v" in flags:
                self._shell.write("".join(f"< {line}\r\n" for line in lines), 2)
            if not ("L" in flags and response.location):
                break
            url, request = url.follow(response.location), request.redirected(response.status)
        else:
            raise _Stop(47, f"Maximum ({_REDIRECTS}) redirects followed")
        is_transient = response.status in _TRANSIENT
        error = f"The requested URL returned error: {response.status}"
        if response.status < 400 or "f" not in flags:
            sink = self._open(output)
            sink.write(heads if flags.keys() & "iI" else "")
            if request.method != "HEAD":
                yield from answer.deliver(self._shell, sink)
        if response.status >= 400 and flags.keys() & "f1":
            raise _Stop(22, error, transient=is_transient)
        if not answer.whole:
            raise _Stop(18, "end of response with bytes missing")
        if is_transient and not is_last:
            raise _Stop(0, error, transient=True)
        return 0

    def _request(self) -> Steps[Request]:
        flags, parts = self._flags, []
        for flag, value in self._found:
            if flag in "d2357":
                parts.append((yield from self._data(flag, value)))
        body = encode("&".join(parts)) if parts else None
        headers = {"User-Agent": flags.get("A", "curl/8"), "Accept": "*/*"}
        if "7" in flags:
            headers |= dict.fromkeys(("Content-Type", "Accept"), "application/json")
        headers |= web.basic(flags.get("u", ""))
        headers |= web.headers_of(value for flag, value in self._found if flag == "H")
        method = flags.get("X") or ("HEAD" if "I" in flags else "POST" if parts else "GET")
        limit = dialling.seconds(flags.get("m"))
        named = flags.get("^"), *map(self._shell.get, ("CURL_CA_BUNDLE", "SSL_CERT_FILE"))
        trust = Trust("k" not in flags, next(filter(None, named), ""), "E" in flags)
        connect_limit = min(limit, dialling.seconds(flags.get("8")))
        return Request(method, headers, body, connect_limit, limit, trust)

    def _data(self, flag: str, value: str) -> Steps[str]:
        if flag == "5":
            name, equals, text = value.partition("=")
            return f"{name}={quote_plus(encode(text))}" if equals else quote_plus(encode(value))
        if flag == "2" or not value.startswith("@"):
            return value
        yield from self._shell.prepare([value[1:]])
        try:
            text = yield from self._shell.read_all(self._shell.reader(value[1:]))
        except FileError:
            raise _Stop(26, f"Failed to open {value[1:]}") from None
        return re.sub("[\r\n]", "", text) if flag == "d" else text

    def _fetch(self, url: Url, request: Request) -> Steps[Answer]:
        if not url.host or not url.port.isdecimal() or not dialling.port_number(url.port):
            raise _Stop(3, "URL rejected: Malformed input to a URL function")
        began = self._shell.session.date()
        try:
            found = yield from dialling.resolve(self._shell, url.host, request.connect_limit)
            answer = yield from web.exchange(self._shell, url, found.addresses[0], request)
        except Unreached as failure:
            raise self._explain(failure, url, self._milliseconds(began)) from None
        if answer is Trouble.SILENT:
            late = f"after {self._milliseconds(began)} milliseconds with 0 bytes received"
            raise _Stop(28, f"Operation timed out {late}", transient=True)
        if isinstance(answer, Trouble):
            raise _Stop(*_TROUBLES[answer])
        response = answer.response
        self.variables |= dict.fromkeys(("http_code", "response_code"), str(response.status))
        self.variables |= {"url_effective": str(url), "size_download": str(len(response.body))}
        self.variables |= {"content_type": response.header("content-type")}
        self.variables |= {"remote_ip": found.addresses[0]}
        return answer

    def _explain(self, failure: Unreached, url: Url, waited: int) -> _Stop:
        if failure.expired:
            what = "Resolving" if failure.is_of_name else "Connection"
            return _Stop(28, f"{what} timed out after {waited} milliseconds", transient=True)
        if failure.is_of_name:
            return _Stop(6, f"Could not resolve host: {url.host}", transient=True)
        where = f"{url.host} port {url.port} after {waited} ms"
        text = f"Failed to connect to {where}: Could not connect to server"
        if failure.errno is Errno.TIMED_OUT:
            return _Stop(28, text, transient=True)
        return _Stop(7, text, transient=failure.errno is Errno.REFUSED and "=" in self._flags)

    def _milliseconds(self, since: float) -> int:
        """To the second, so that a moment's wait for a watch does not show."""
        return 1000 * math.floor(self._shell.session.date() - since + 0.01)

    def _open(self, name: str) -> Descriptor:
        try:
            shell = self._shell
            return shell.fds.get(1, NULL) if name == "-" else shell.writer(name, append=False)
        except FileError:
            raise _Stop(23, "client returned ERROR on write") from None

    def _expand(self, match: re.Match[str]) -> str:
        return self.variables[match[1]] if match[1] else {"n": "\n", "r": "\r", "t": "\t"}[match[2]]
