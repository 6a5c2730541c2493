"""Which of a kubeconfig user's credentials are shown, in client-go's order."""

import asyncio
import base64
import math
import time
from dataclasses import dataclass

from minikubelet.kube.auth import exec_plugin
from minikubelet.kube.auth.kubeconfig import Context, embedded_or_file
from minikubelet.model.documents import read_file
from minikubelet.model.errors import UserError

REREAD_PERIOD = 60.0
_PROVIDER_TIMEOUT = 30.0


@dataclass(frozen=True, repr=False)
class Identity:
    authorization: str = ""
    key_pair: bytes = b""  # a client certificate and its key, as PEM
    fresh_until: float = math.inf  # and after a 401


async def identity_of(context: Context, authority: bytes) -> Identity:
    """A plugin runs only for a user who has nothing else. Raises ValueError."""
    user = context.user
    authorization, key_pair = _written_authorization(context), _written_key_pair(context)
    if user.auth_provider and not authorization:
        found = Identity(await _from_provider(context), key_pair)
    elif user.exec and not (authorization or key_pair):
        found = _from_plugin(await exec_plugin.ask(user.exec, context, authority))
    else:
        found = Identity(authorization, key_pair, time.time() + REREAD_PERIOD)
    if not found.authorization.isprintable():
        raise ValueError("its token holds a line break or another invisible character")
    return found


def _written_authorization(context: Context) -> str:
    user = context.user
    token = user.token.strip()
    if user.token_file:
        try:
            content = read_file(context.user_folder / user.token_file, "tokenFile")
            token = content.decode("utf-8-sig").strip() or token
        except UserError:
            if not token:
                raise
    if token:
        return f"Bearer {token}"
    pair = base64.b64encode(f"{user.username}:{user.password}".encode()).decode()
    return f"Basic {pair}" if user.username else ""


def _written_key_pair(context: Context) -> bytes:
    user, folder = context.user, context.user_folder
    certificate = embedded_or_file(
        "client-certificate", user.client_certificate_data, user.client_certificate, folder
    )
    if not certificate:
        return b""
    key = embedded_or_file("client-key", user.client_key_data, user.client_key, folder)
    return certificate + b"\n" + key


def _from_plugin(answer: exec_plugin.Answer) -> Identity:
    fresh_until = math.inf
    if expiry := answer.expiration_timestamp:
        fresh_until = max(expiry.timestamp() - REREAD_PERIOD, time.time() + REREAD_PERIOD)
    certificate, key = answer.client_certificate_data, answer.client_key_data
    return Identity(
        answer.token and f"Bearer {answer.token.strip()}",
        f"{certificate}\n{key}".encode() if certificate else b"",
        fresh_until,
    )


async def _from_provider(context: Context) -> str:
    from kubernetes_asyncio.client import Configuration
    from kubernetes_asyncio.config.kube_config import KubeConfigLoader

    loaded = Configuration()
    document = {
        "contexts": [{"name": "it", "context": {"cluster": "it", "user": "it"}}],
        "clusters": [{"name": "it", "cluster": {"server": context.cluster.server}}],
        "users": [{"name": "it", "user": {"auth-provider": context.user.auth_provider}}],
    }
    try:
        loader = KubeConfigLoader(document, "it", config_base_path=str(context.user_folder))
        async with asyncio.timeout(_PROVIDER_TIMEOUT):
            await loader.load_and_set(loaded)
    except TimeoutError as error:
        raise ValueError(f"its auth-provider took over {_PROVIDER_TIMEOUT:g} s") from error
    except Exception as error:  # the loader lets through whatever a provider raises
        raise ValueError(f"its auth-provider failed: {' '.join(str(error).split())}") from error
    return str(loaded.api_key.get("BearerToken", "")).strip()
