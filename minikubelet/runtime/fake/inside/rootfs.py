"""The files that a container starts with, outside its volumes."""

from collections.abc import Iterable

from minikubelet.model.container import Container
from minikubelet.runtime.fake import catalogue, identity, images, resolver
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.shell.files import Device, File, Folder, Store, User

# The accounts that are sure to be there. Of busybox, no other is taken to be.
_ROOT_ONLY = ("root:x:0:0:root:/root:/bin/sh\n", "root:x:0:\n")
_NOBODY = "nobody:x:65534:65534:nobody:/home:/bin/false\n"
_WEB = "www-data:x:33:33:www-data:/var/www:/bin/false\n"
_ACCOUNTS: dict[str | None, tuple[str, str]] = {
    "ash": (_ROOT_ONLY[0] + _NOBODY, _ROOT_ONLY[1] + "nobody:x:65534:\n"),
    "dash": (_ROOT_ONLY[0] + _WEB + _NOBODY, _ROOT_ONLY[1] + "www-data:x:33:\nnogroup:x:65534:\n"),
}
_BUSYBOX = {
    "/etc/passwd": _WEB
    + "daemon:x:1:1:daemon:/usr/sbin:/bin/false\nbin:x:2:2:bin:/bin:/bin/false\n",
    "/etc/group": "www-data:x:33:\ndaemon:x:1:\nbin:x:2:\nusers:x:100:\n",
}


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
    if images.has_program(spec.image, "sh") is not False:
        store.plant("/bin/sh", File(unknown=True, mode=0o755))
    users, groups = _ACCOUNTS.get(images.sh(spec.image), _ROOT_ONLY)
    is_busybox = images.is_busybox(spec.image)
    for path, rows in (("/etc/passwd", users), ("/etc/group", groups)):
        store.plant(path, File(rows + _BUSYBOX[path]) if is_busybox else File(rows, unknown=True))
    store.plant("/etc/hostname", File(f"{identity.hostname(sandbox.pod)}\n"))
    store.plant("/etc/hosts", File(identity.hosts_file(sandbox.pod, sandbox.ips)))
    store.plant("/etc/resolv.conf", File(resolver.resolv_conf(sandbox.pod)))
    for path in folders:
        store.plant(path, Folder())
    return store
