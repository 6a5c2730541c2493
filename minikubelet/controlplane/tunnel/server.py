"""Takes each CONNECT, and answers it."""

import asyncio
import contextlib
import re
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING

from minikubelet.controlplane.tunnel.ends import End, Refused, Socket, dial, join

if TYPE_CHECKING:
    from minikubelet.controlplane.tunnel.pods import Pods

DIAL_SECONDS = 30.0
_REQUEST = re.compile(rb"CONNECT \[?([\w.:-]+?)\]?:(\d{1,5}) HTTP/1\.[01]\r\n")


class _Tunnel:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._pods: Pods | None = None

    async def answer(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async with contextlib.AsyncExitStack() as held:
            held.callback(writer.close)
            try:
                async with asyncio.timeout(DIAL_SECONDS):
                    far = await self._open(await reader.readuntil(b"\r\n\r\n"))
            except (Refused, TimeoutError) as error:
                why = " ".join(str(error).split()) or "i/o timeout"
                print("Refused:", why, flush=True)
                writer.write(f"HTTP/1.1 503 {why}\r\nContent-Length: 0\r\n\r\n".encode())
            except (asyncio.IncompleteReadError, asyncio.LimitOverrunError, ConnectionError):
                pass
            else:
                held.push_async_callback(far.close)
                writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
                await join(Socket(reader, writer), far)

    async def _open(self, head: bytes) -> End:
        if not (request := _REQUEST.match(head)) or int(request[2]) >= 1 << 16:
            raise Refused("not a CONNECT request")
        host, port = request[1].decode(), int(request[2])
        if _is_loopback(host):
            return await dial(host, port)
        if not self._pods:
            from minikubelet.controlplane.tunnel.pods import Pods

            self._pods = Pods(self._folder)
        return await self._pods.open(host, port)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


async def serve(socket: Path, folder: Path) -> None:
    server = await asyncio.start_unix_server(_Tunnel(folder).answer, socket, backlog=1024)
    await server.serve_forever()
