"""Warns of image pull secrets that are missing. No pull needs one, so no pod waits for this."""

from functools import partial

from minikubelet.model.objects import ObjectRef
from minikubelet.model.pod import Pod
from minikubelet.node.context import NodeContext


def check_pull_secrets(node: NodeContext, pod: Pod, not_before: float) -> None:
    missing = []
    again = partial(check_pull_secrets, node, pod, not_before)
    for name in filter(None, (secret.name for secret in pod.spec.image_pull_secrets)):
        ref = ObjectRef("secrets", pod.metadata.namespace, name)
        if (fetched := node.link.get(ref, not_before, again)) is None:
            return
        if not fetched.found:
            missing.append(name)
    if missing and not node.stopped:
        message = (
            f"Unable to retrieve some image pull secrets ({', '.join(missing)}); "
            "attempting to pull the image may not succeed."
        )
        node.event(pod, "Warning", "FailedToRetrieveImagePullSecret", message)
