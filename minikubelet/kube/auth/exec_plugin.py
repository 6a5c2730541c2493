"""Runs a kubeconfig's credential plugin.

kubernetes_asyncio's runner cannot end a plugin that hangs, takes an empty answer for an anonymous
user, ignores `provideClusterInfo` and a certificate's expiry, and leaves private keys in files.
"""

import asyncio
import base64
import contextlib
import errno
import os
from asyncio.subprocess import DEVNULL, PIPE
from datetime import datetime

import msgspec

from minikubelet.kube.auth.kubeconfig import Context, Plugin
from minikubelet.model.meta import ApiStruct

TIMEOUT = 900.0  # a person may be logging in; a device code lasts this long
_CLUSTER_EXTENSION = "client.authentication.k8s.io/exec"


class Answer(ApiStruct):
    token: str = ""
    client_certificate_data: str = ""
    client_key_data: str = ""
    expiration_timestamp: datetime | None = None


class _ExecCredential(ApiStruct):
    status: Answer


async def ask(plugin: Plugin, context: Context, authority: bytes) -> Answer:
    """Raises ValueError, with the cause."""
    interactive = plugin.interactive_mode != "Never" and os.isatty(0)
    if plugin.interactive_mode == "Always" and not interactive:
        raise ValueError(f"{plugin.command} needs a terminal (interactiveMode: Always)")
    spec: dict[str, object] = {"interactive": interactive}
    if plugin.provide_cluster_info:
        spec["cluster"] = _cluster_info(context, authority)
    question = {"apiVersion": plugin.api_version, "kind": "ExecCredential", "spec": spec}
    env = os.environ | {each.name: each.value for each in plugin.env}
    env["KUBERNETES_EXEC_INFO"] = msgspec.json.encode(question).decode()
    program = context.user_folder / plugin.command if "/" in plugin.command else plugin.command
    try:
        output = await _run([str(program), *plugin.args], env, interactive=interactive)
    except OSError as error:
        hint = " ".join(plugin.install_hint.split()) if error.errno == errno.ENOENT else ""
        raise ValueError(f"cannot run {program}: {error.strerror}. {hint}".strip()) from error
    try:
        answer = msgspec.json.decode(output, type=_ExecCredential).status
    except ValueError as error:
        raise ValueError(f"{plugin.command} printed no ExecCredential: {error}") from error
    if not (answer.token or (answer.client_certificate_data and answer.client_key_data)):
        raise ValueError(f"{plugin.command} gave neither a token nor a certificate with its key")
    return answer


def _cluster_info(context: Context, authority: bytes) -> dict[str, object]:
    cluster = context.cluster
    extensions = {each.name: each.extension for each in cluster.extensions}
    optional = {
        "certificate-authority-data": base64.b64encode(authority).decode(),
        "insecure-skip-tls-verify": cluster.insecure_skip_tls_verify,
        "tls-server-name": cluster.tls_server_name,
        "proxy-url": cluster.proxy_url,
        "disable-compression": cluster.disable_compression,
    }
    always = {"server": cluster.server, "config": extensions.get(_CLUSTER_EXTENSION)}
    return always | {key: value for key, value in optional.items() if value}


async def _run(command: list[str], env: dict[str, str], *, interactive: bool) -> bytes:
    """It shares our standard error, where it tells the user how to log in, or why it failed."""
    child = await asyncio.create_subprocess_exec(
        *command, env=env, stdin=None if interactive else DEVNULL, stdout=PIPE
    )
    try:
        async with asyncio.timeout(TIMEOUT):
            output, _ = await child.communicate()
    except TimeoutError as error:
        raise ValueError(f"{command[0]} took over {TIMEOUT:g} s") from error
    finally:
        with contextlib.suppress(ProcessLookupError):
            child.kill()
    if child.returncode:
        raise ValueError(f"{command[0]} exited with status {child.returncode}")
    return output
