"""The routes, and the one gate that every request passes, whether or not it has a route."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from aiohttp import web
from aiohttp.typedefs import Handler

from minikubelet.model import accounts
from minikubelet.server.api import commands, connect, forwarding, logs, metrics, state, summary
from minikubelet.server.api.auth import Guard
from minikubelet.server.api.served import ServedNode

LONGEST_REQUEST = 4 * 3600  # seconds, as in the kubelet
_NODE = web.RequestKey("node", ServedNode)

NodeHandler = Callable[[web.Request, ServedNode], Awaitable[web.StreamResponse]]

ROUTES: dict[tuple[str, str], NodeHandler] = {
    ("GET", "/healthz"): state.healthz,
    ("GET", "/configz"): state.configz,
    ("GET", "/pods"): state.pods,
    ("GET", "/pods/"): state.pods,
    ("GET", "/runningpods"): state.running_pods,
    ("GET", "/runningpods/"): state.running_pods,
    ("GET", accounts.ROUTE): state.accounts,
    ("GET", "/stats/summary"): summary.summary,
    ("GET", "/metrics"): metrics.kubelet,
    ("GET", "/metrics/resource"): metrics.resource,
    ("GET", "/metrics/cadvisor"): metrics.cadvisor,
    ("GET", "/metrics/probes"): metrics.probes,
    ("GET", "/connect/{namespace}/{pod}/{uid}"): connect.connect,
    ("GET", "/containerLogs/{namespace}/{pod}/{container}"): logs.container_logs,
}
for _method in ("GET", "POST"):
    for _pod in ("{namespace}/{pod}", "{namespace}/{pod}/{uid}"):
        ROUTES[_method, f"/exec/{_pod}/{{container}}"] = commands.exec_in
        ROUTES[_method, f"/attach/{_pod}/{{container}}"] = commands.attach_to
        ROUTES[_method, f"/portForward/{_pod}"] = forwarding.port_forward


def application(nodes: Mapping[int, ServedNode], guard: Guard) -> web.Application:
    """`nodes` holds those that answer, by port."""

    def bound(handler: NodeHandler) -> Handler:
        async def handle(request: web.Request) -> web.StreamResponse:
            return await handler(request, request[_NODE])

        return handle

    @web.middleware
    async def gate(request: web.Request, handler: Handler) -> web.StreamResponse:
        connection = request.transport
        if connection is None or connection.is_closing():
            return web.Response(status=503)  # to nobody
        node = nodes.get(connection.get_extra_info("sockname")[1])
        if node is None:
            connection.abort()
            return web.Response(status=503)
        request[_NODE] = node
        limit = asyncio.get_running_loop().call_later(LONGEST_REQUEST, connection.abort)
        try:
            await guard.check(request, node.name)
            response = await handler(request)
            await response.prepare(request)  # here, so that the limit covers a stalled reader
            await response.write_eof()
        except ConnectionError:
            connection.abort()
            return web.Response(status=503)
        finally:
            limit.cancel()
        return response

    app = web.Application(middlewares=[gate])
    for (method, path), handler in ROUTES.items():
        app.router.add_route(method, path, bound(handler))
    return app
