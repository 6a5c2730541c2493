"""A kubectl that goes on running, and a client for the port that it forwards."""

import contextlib
import os
import pty
import re
import select
import socket
import subprocess

from minikubelet.testing.waiting import PATIENCE


class Session:
    """A kubectl that goes on running, on pipes or on a terminal."""

    def __init__(self, here, *args, terminal=False):
        if terminal:
            self._ours, theirs = pty.openpty()
        else:
            self._ours, theirs = (end.detach() for end in socket.socketpair())
        command = [*here.kubectl_command, *args]
        self.process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        self._unread = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)

    def type(self, text):
        os.write(self._ours, text.encode())

    def expect(self, pattern, timeout=PATIENCE):
        while not (found := re.search(pattern.encode(), self._unread)):
            data = b""
            if select.select([self._ours], [], [], timeout)[0]:
                with contextlib.suppress(OSError):  # how a terminal says that it is closed
                    data = os.read(self._ours, 4096)
            assert data, f"no {pattern!r} in {self._unread!r}"
            self._unread += data
        self._unread = self._unread[found.end() :]
        return found

    @property
    def exit_code(self):
        return self.process.wait(PATIENCE)


def fetched(port):
    with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: pod\r\n\r\n")
        with connection.makefile("rb") as reply:
            head, _, body = reply.read().decode().partition("\r\n\r\n")
    assert head.startswith("HTTP/1.1 200 OK")
    return body
