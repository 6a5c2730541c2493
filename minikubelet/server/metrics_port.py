"""The plain HTTP port. It asks for no credentials, so it tells nothing about any pod."""

import asyncio
import socket
from collections.abc import Callable

from aiohttp import web
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from minikubelet.server.metrics import FleetMetrics

DEFAULT = 9255


async def serve(
    listener: socket.socket,
    metrics: FleetMetrics,
    ready: Callable[[], bool],
    reread_routes: Callable[[], None] | None = None,
) -> None:
    async def scrape(_: web.Request) -> web.Response:
        headers = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
        return web.Response(body=await metrics.render(), headers=headers)

    async def healthz(_: web.Request) -> web.Response:
        return web.Response(text="ok")

    async def readyz(_: web.Request) -> web.Response:
        return web.Response(text="ok") if ready() else web.Response(text="not ready", status=503)

    async def routes(_: web.Request) -> web.Response:
        """Anybody may ask: the routes themselves come from a private folder."""
        if reread_routes:
            reread_routes()
        return web.Response(status=204 if reread_routes else 404)

    app = web.Application()
    app.router.add_post("/routes", routes)
    app.add_routes(
        [web.get("/metrics", scrape), web.get("/healthz", healthz), web.get("/readyz", readyz)]
    )
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.SockSite(runner, listener).start()
        await asyncio.Future()
    finally:
        await runner.cleanup()
