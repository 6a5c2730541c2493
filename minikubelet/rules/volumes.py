"""What a pod's volumes need before it can start, and the files that they hold."""

from collections.abc import Iterator
from contextlib import suppress

from minikubelet.model.guess import Guess
from minikubelet.model.objects import TOKEN_KEY, Binding, Fetched, ObjectRef
from minikubelet.model.pod import Pod
from minikubelet.model.volume import ObjectVolume, Projection, TokenFile, Volume
from minikubelet.rules.downward import Placed, field_value, resource_value
from minikubelet.rules.environment import Objects, Unmet, content

TOKEN = b"minikubelet-placeholder-token"
# The control plane puts it in every namespace, and nearly every pod mounts it. Not waiting for it
# saves each pod a request.
_ALWAYS_THERE = "kube-root-ca.crt"
_CERTIFICATE, _KEY = b"minikubelet-placeholder-certificate\n", b"minikubelet-placeholder-key\n"
_UNREAD_CA = Fetched(found=True, data={"ca.crt": _CERTIFICATE})
_MISSING = Fetched(found=False)


def mounted(pod: Pod) -> list[Volume]:
    names: set[str] = set()
    for _, container in pod.spec.all_containers():
        names.update(each.name for each in container.volume_mounts)
        names.update(each.name for each in container.volume_devices)
    return [volume for volume in pod.spec.volumes if volume.name in names]


def sources(pod: Pod, volume: Volume) -> Iterator[tuple[ObjectRef, ObjectVolume]]:
    for projection in volume.projections:
        if source := _source(pod, projection):
            yield source


def prerequisites(pod: Pod, volume: Volume) -> Iterator[ObjectRef]:
    """The objects that the node holds a copy of before a container starts."""
    if claim := claim_of(pod, volume):
        yield claim
    yield from (ref for ref, _ in sources(pod, volume) if ref.name != _ALWAYS_THERE)


def tokens(pod: Pod, volume: Volume) -> Iterator[ObjectRef]:
    for projection in volume.projections:
        if projection.service_account_token:
            yield _token(pod, projection.service_account_token)


def credentials(pod: Pod, volume: Volume) -> Iterator[ObjectRef]:
    """What a local program needs, where a simulated container does with placeholders."""
    yield from tokens(pod, volume)
    yield from (ref for ref, _ in sources(pod, volume) if ref.name == _ALWAYS_THERE)


def check_credential(ref: ObjectRef, objects: Objects) -> None:
    if not ref.binding:
        content(ref, objects, optional=False)
    elif not objects[ref].found:
        cause = objects[ref].error or f'serviceaccounts "{ref.name}" not found'
        raise Unmet(f"failed to fetch token: {cause}")


def replaces_copy(source: ObjectVolume, fetched: Fetched) -> bool:
    """A source that has gone, or cannot be read, keeps the content last seen."""
    return fetched.found or (source.optional and not fetched.error)


def obstacle(pod: Pod, volume: Volume, objects: Objects) -> str | None:
    """The message of the FailedMount event, if the volume cannot be mounted yet."""
    if (claim := claim_of(pod, volume)) and not objects[claim].bound:
        why = "PVC is not bound"
        if not objects[claim].found:
            cause = objects[claim].error or f'persistentvolumeclaims "{claim.name}" not found'
            why = f"failed to fetch PVC from API server: {cause}"
        return (
            f"Unable to attach or mount volumes: unmounted volumes=[{volume.name}], "
            f"unattached volumes=[], failed to process volumes=[{volume.name}]: "
            f"error processing PVC {claim.namespace}/{claim.name}: {why}"
        )
    try:
        for ref, source in sources(pod, volume):
            if ref.name != _ALWAYS_THERE:
                _object_files(ref, source, objects)
    except Unmet as unmet:
        return set_up_failed(volume, str(unmet))
    return None


def set_up_failed(volume: Volume, cause: str) -> str:
    return f'MountVolume.SetUp failed for volume "{volume.name}" : {cause}'


def guesses(volume: Volume) -> Iterator[Guess]:
    """A kubelet would wait for the bundle to exist, and for a signer to issue the certificate."""
    if any(map(_placeholders, volume.projections)):
        cause = f"the certificates of the volume {volume.name} are not asked of the cluster"
        yield Guess("file", cause, "mount a Secret instead", "its files hold placeholders")


def files(placed: Placed, volume: Volume, copies: Objects) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for projection in volume.projections:
        with suppress(Unmet):
            found.update(_projected(placed, projection, copies))
    return found


def _projected(placed: Placed, projection: Projection, copies: Objects) -> dict[str, bytes]:
    if named := _source(placed.pod, projection):
        ref, source = named
        unread = _UNREAD_CA if ref.name == _ALWAYS_THERE else _MISSING
        return _object_files(ref, source, {ref: copies.get(ref, unread)})
    if token := projection.service_account_token:
        return {
            token.path: copies.get(_token(placed.pod, token), _MISSING).data.get(TOKEN_KEY, TOKEN)
        }
    files = _placeholders(projection)
    for item in projection.downward_api.items if projection.downward_api else ():
        if item.field_ref:
            files[item.path] = field_value(placed, item.field_ref.field_path).encode()
        elif item.resource_field_ref:
            files[item.path] = resource_value(placed, item.resource_field_ref).encode()
    return files


def _placeholders(projection: Projection) -> dict[str, bytes]:
    if bundle := projection.cluster_trust_bundle:
        return {bundle.path: _CERTIFICATE}
    if not (wanted := projection.pod_certificate):
        return {}
    files = {
        wanted.credential_bundle_path: _KEY + _CERTIFICATE,
        wanted.key_path: _KEY,
        wanted.certificate_chain_path: _CERTIFICATE,
    }
    return {path: data for path, data in files.items() if path}


def _object_files(ref: ObjectRef, source: ObjectVolume, objects: Objects) -> dict[str, bytes]:
    if (found := content(ref, objects, optional=source.optional)) is None:
        return {}
    if not source.items:
        return dict(found.data)
    files = {}
    for item in source.items:
        if item.key in found.data or found.withheld:
            files[item.path] = found.data.get(item.key, b"")
        elif not source.optional and ref.resource == "secrets":
            raise Unmet(f"references non-existent secret key: {item.key}")
        elif not source.optional:
            raise Unmet(f"configmap references non-existent config key: {item.key}")
    return files


def _source(pod: Pod, projection: Projection) -> tuple[ObjectRef, ObjectVolume] | None:
    namespace = pod.metadata.namespace
    if source := projection.config_map:
        return ObjectRef("configmaps", namespace, source.name), source
    if source := projection.secret:
        return ObjectRef("secrets", namespace, source.secret_name or source.name), source
    return None


def _token(pod: Pod, file: TokenFile) -> ObjectRef:
    binding = Binding(pod.metadata.name, pod.uid, file.audience, file.expiration_seconds)
    account = pod.spec.service_account_name or "default"
    return ObjectRef("serviceaccounts", pod.metadata.namespace, account, binding)


def claim_of(pod: Pod, volume: Volume) -> ObjectRef | None:
    if (claim := volume.claim) is None:
        return None
    name = claim.claim_name or f"{pod.metadata.name}-{volume.name}"
    return ObjectRef("persistentvolumeclaims", pod.metadata.namespace, name)


def claims(pod: Pod) -> set[ObjectRef]:
    return {claim for volume in mounted(pod) if (claim := claim_of(pod, volume))}
