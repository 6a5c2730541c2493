"""Runs a kubeconfig's credential plugin.

kubernetes_asyncio's runner cannot end a plugin that hangs, takes an empty answer for an anonymous
user, ignores `provideClusterInfo` and a certificate's expiry, and leaves private keys in files.
"""

import asyncio
import base64
import contextlib
import os
from asyncio.subprocess import DEVNULL, PIPE
from datetime import datetime

import msgspec

from minikubelet.kube.auth.kubeconfig import Context
from minikubelet.model.meta import ApiStruct

TIMEOUT = 30.0


class _Variable(ApiStruct):
    name: str
    value: str = ""


class _Plugin(ApiStruct):
    command: str
    api_version: str
    args: list[str] | None = None
    env: list[_Variable] | None = None
    provide_cluster_info: bool = False


class Answer(ApiStruct):
    token: str = ""
    client_certificate_data: str = ""
    client_key_data: str = ""
    expiration_timestamp: datetime | None = None


class _ExecCredential(ApiStruct):
    status: Answer


async def ask(context: Context, authority: bytes) -> Answer:
    """Raises ValueError, with the cause."""
    plugin = msgspec.convert(context.user["exec"], _Plugin, strict=False)
    env = os.environ | {each.name: each.value for each in plugin.env or ()}
    env["KUBERNETES_EXEC_INFO"] = _question(plugin, context, authority)
    program = context.user_folder / plugin.command if "/" in plugin.command else plugin.command
    output = await _run([str(program), *(plugin.args or ())], env)
    try:
        answer = msgspec.json.decode(output, type=_ExecCredential).status
    except ValueError as error:
        raise ValueError(f"{plugin.command} printed no ExecCredential: {error}") from error
    if not (answer.token or (answer.client_certificate_data and answer.client_key_data)):
        raise ValueError(f"{plugin.command} gave neither a token nor a certificate with its key")
    return answer


def _question(plugin: _Plugin, context: Context, authority: bytes) -> str:
    spec: dict[str, object] = {"interactive": False}
    if plugin.provide_cluster_info:
        spec["cluster"] = {
            "server": context.cluster.server,
            "certificate-authority-data": base64.b64encode(authority).decode(),
            "insecure-skip-tls-verify": context.cluster.insecure_skip_tls_verify,
            "tls-server-name": context.cluster.tls_server_name,
            "proxy-url": context.cluster.proxy_url,
        }
    question = {"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": spec}
    return msgspec.json.encode(question).decode()


async def _run(command: list[str], env: dict[str, str]) -> bytes:
    try:
        child = await asyncio.create_subprocess_exec(
            *command, env=env, stdin=DEVNULL, stdout=PIPE, stderr=PIPE
        )
    except OSError as error:
        raise ValueError(f"cannot run {command[0]}: {error.strerror}") from error
    try:
        async with asyncio.timeout(TIMEOUT):
            output, errors = await child.communicate()
    except TimeoutError as error:
        raise ValueError(f"{command[0]} took over {TIMEOUT:g} s") from error
    finally:
        with contextlib.suppress(ProcessLookupError):
            child.kill()
    if child.returncode:
        said = errors.decode(errors="replace")
        raise ValueError(f"{command[0]} exited with status {child.returncode}: {said}")
    return output
