"""A container's files: its image's, its own and its volumes."""

from minikubelet.runtime.fake import catalogue, identity, images
from minikubelet.runtime.fake.sandbox import Member, Sandbox
from minikubelet.runtime.protocol import ContainerConfig, Mount
from minikubelet.shell.escapes import encode
from minikubelet.shell.files import FOLDER, Entry, File, MountPoint, Store, View, absolute, tree

_IMAGE = tree(dict.fromkeys(catalogue.FOLDERS, FOLDER))


class Mounts:
    def __init__(self, sandbox: Sandbox, config: ContainerConfig, folder: str) -> None:
        """`folder` is the working directory, which is made if the image lacks it."""
        self._sandbox = sandbox
        self._config = config
        self._message = File()
        self._points = self._mount_all(folder)

    def view(self) -> View:
        return View(self._points)

    @property
    def watched(self) -> bool:
        """A settled outcome rests on one of these files."""
        return any(mount.store.watched for mount in self._points)

    def termination_log(self) -> bytes:
        return encode(self._message.text)

    def writers(self, store: Store) -> list[Member]:
        """The pod's containers that can write to this volume."""
        sandbox = self._sandbox
        return [
            each
            for each in sandbox.members()
            for mount in each.mounts
            if sandbox.volumes.get(mount.volume) is store and not mount.read_only
        ]

    def close(self) -> None:
        self._points = []

    def _mount_all(self, folder: str) -> list[MountPoint]:
        spec, sandbox = self._config.spec, self._sandbox
        message_path = absolute("/", spec.termination_message_path[:1024])
        mounts = [
            *map(self._mount, self._config.mounts),
            MountPoint(message_path, Store(sandbox.disturbed, {"/": self._message})),
            MountPoint("/dev/shm", self._volume("/dev/shm")),
        ]
        common = () if images.is_busybox(spec.image) else catalogue.COMMON_FOLDERS
        own: dict[str, Entry] = {
            **dict.fromkeys((folder, *common, *(mount.path for mount in mounts)), FOLDER),
            **{path: File(unknown=True) for path in catalogue.UNKNOWN_FILES},
            "/dev/null": File(),
            "/etc/hostname": File(f"{identity.hostname(sandbox.pod)}\n"),
            "/etc/hosts": File(identity.hosts_file(sandbox.pod, sandbox.ips)),
        }
        root = Store(sandbox.disturbed, _IMAGE | tree(own))
        read_only = spec.security_context.read_only_root_filesystem
        # An application's image may give its user any folder.
        confined = identity.is_ordinary_user(sandbox.pod, spec) and images.is_base_image(spec.image)
        writable = catalogue.PUBLIC_FOLDERS if confined else ("/",)
        return [*mounts, MountPoint("/", root, read_only=read_only, writable=writable)]

    def _mount(self, mount: Mount) -> MountPoint:
        path, top = absolute("/", mount.path[:1024]), absolute("/", mount.sub_path[:1024])
        if mount.files:
            store = Store(self._sandbox.disturbed)
            bits = identity.reading_bits(self._sandbox.pod, self._config.spec)
            return MountPoint(
                path, store, top, read_only=True, source=mount.files, reading_bits=bits
            )
        store = self._volume(mount.volume)
        store.entries = tree({top: FOLDER}) | store.entries
        return MountPoint(path, store, top, mount.read_only)

    def _volume(self, name: str) -> Store:
        sandbox = self._sandbox
        if name not in sandbox.volumes:
            store = sandbox.volumes[name] = Store(sandbox.disturbed)
            store.foreign = any(
                each.name == name
                and not (each.empty_dir or each.persistent_volume_claim or each.ephemeral)
                for each in sandbox.pod.spec.volumes
            )
        return sandbox.volumes[name]
