"""The files that a container starts with, outside its volumes."""

from collections.abc import Iterable

from minikubelet.model.container import Container
from minikubelet.runtime.fake import catalogue, identity, images, resolver
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.shell.files import Device, File, Folder, Store, User


def build(
    sandbox: Sandbox, spec: Container, user: User, folders: Iterable[str], date: float
) -> Store:
    """`folders` are made if the image lacks them."""
    store = Store(root := Folder())
    root.modified = date
    if not images.is_base_image(spec.image):  # an application's may give its user any folder
        root.uid, root.gid = user.uid, user.gid
    common = () if images.is_busybox(spec.image) else catalogue.COMMON_FOLDERS
    for path in (*catalogue.FOLDERS, *common):
        store.plant(path, Folder(0o1777 if path in catalogue.PUBLIC_FOLDERS else 0o755))
    for path in catalogue.DEVICES:
        store.plant(path, Device(path))
    for path in catalogue.UNKNOWN_FILES:
        store.plant(path, File(unknown=True, mode=0o755 if path.startswith("/bin/") else 0o644))
    store.plant("/etc/hostname", File(f"{identity.hostname(sandbox.pod)}\n"))
    store.plant("/etc/hosts", File(identity.hosts_file(sandbox.pod, sandbox.ips)))
    store.plant("/etc/resolv.conf", File(resolver.resolv_conf(sandbox.pod)))
    for path in folders:
        store.plant(path, Folder())
    return store
