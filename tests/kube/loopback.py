"""An HTTPS server that notes who calls it, and proxies that lead only to it."""

import asyncio
import contextlib
import ssl

from aiohttp import web

from minikubelet.controlplane import pki


@contextlib.asynccontextmanager
async def server(handler, folder=None):
    """Yields its port. With a `folder` for its keys, it speaks TLS."""
    tls = None
    if folder:
        pki.issue_all(folder)
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        tls.load_cert_chain(folder / "apiserver.crt", folder / "apiserver.key")
    runner = web.ServerRunner(web.Server(handler))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls).start()
    try:
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()


async def http_handshake(reader, writer):
    request = await reader.readuntil(b"\r\n\r\n")
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
    return request.split()[1].decode().rpartition(":")[0]


async def socks_handshake(reader, writer):
    await reader.readexactly((await reader.readexactly(2))[1])
    writer.write(b"\x05\x00")
    name = await reader.readexactly((await reader.readexactly(5))[4])
    await reader.readexactly(2)
    writer.write(b"\x05\x00\x00\x01" + bytes(6))
    return name.decode()


@contextlib.asynccontextmanager
async def proxy(handshake, port):
    """Yields its port and the hosts that it was asked for. All of them are `port` on loopback."""
    asked = []

    async def copy(reader, writer):
        with contextlib.closing(writer), contextlib.suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)

    async def serve(reader, writer):
        asked.append(await handshake(reader, writer))
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer))

    listener = await asyncio.start_server(serve, "127.0.0.1", 0)
    with contextlib.closing(listener):
        yield listener.sockets[0].getsockname()[1], asked
