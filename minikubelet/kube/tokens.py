"""Service account tokens that are bound to a pod, as a kubelet asks for them."""

import time

from minikubelet.kube.client import Client, decode
from minikubelet.model.meta import ApiStruct
from minikubelet.model.objects import TOKEN_KEY, Binding, Fetched

# A kubelet renews one at four fifths of its life, or after a day.
_RENEWED_AT, _LONGEST_USE = 0.8, 24 * 3600


class _Spec(ApiStruct):
    expiration_seconds: int  # the API server may have shortened it


class _Status(ApiStruct):
    token: str


class _TokenRequest(ApiStruct):
    spec: _Spec
    status: _Status


async def request(client: Client, account: str, binding: Binding) -> Fetched:
    """`account` is the ServiceAccount's path."""
    spec = {
        "audiences": [binding.audience] if binding.audience else None,
        "expirationSeconds": binding.seconds,
        "boundObjectRef": {
            "apiVersion": "v1",
            "kind": "Pod",
            "name": binding.pod,
            "uid": binding.uid,
        },
    }
    sent = time.time()
    granted = decode(
        await client.request("POST", f"{account}/token", {"spec": spec}), _TokenRequest
    )
    use = min(_RENEWED_AT * granted.spec.expiration_seconds, _LONGEST_USE)
    data = {TOKEN_KEY: granted.status.token.encode()}
    return Fetched(found=True, data=data, good_until=sent + use)
