"""What a local program is given: who it is, and what it shares with the simulated world."""

import posixpath
from collections.abc import Collection

from msgspec.structs import replace

from minikubelet.model.clock import Callback, Cancellable
from minikubelet.model.connections import Acceptor, Answer, Failure, Query, Stream
from minikubelet.model.container import Container
from minikubelet.model.pod import Pod
from minikubelet.runtime.fake import identity, resolver
from minikubelet.runtime.fake.inside import volumes
from minikubelet.runtime.fake.inside.interior import Interior
from minikubelet.runtime.fake.sandbox import Sandbox
from minikubelet.runtime.fake.workloads.local.volume import StoreVolume
from minikubelet.runtime.local import Launch, User
from minikubelet.runtime.protocol import Mount
from minikubelet.shell import files
from minikubelet.shell.search import DEFAULT_PATH

_NONROOT = 65532  # the user of distroless images, on which most operators are built


def launch_of(interior: Interior) -> Launch:
    sandbox, config, hostname = interior.sandbox, interior.config, interior.hostname
    pod, user = sandbox.pod, _user(sandbox.pod, config.spec, interior.user)
    home, name = ("/", "nonroot") if user.uid else ("/root", "root")
    etc = {
        "hostname": f"{hostname}\n",
        "hosts": identity.hosts_file(pod, sandbox.ips),
        "resolv.conf": resolver.resolv_conf(pod),
        "passwd": f"{name}:x:{user.uid}:{user.gid}:{name}:{home}:/sbin/nologin\n",
        "group": f"{name}:x:{user.gid}:\n",
    }
    root = interior.mounts.points()["/"].store
    mounts, shared = list(config.mounts), {}
    for index, mount in enumerate(mounts):
        if not mount.files:
            mounts[index], shared[mount.volume] = _share(sandbox, mount, user)
    env = {"PATH": DEFAULT_PATH, "HOSTNAME": hostname, "HOME": home, **config.env}
    return Launch(
        pod.uid,
        hostname,
        user,
        replace(config, env=env, mounts=tuple(mounts)),
        {f"/etc/{file}": text.encode() for file, text in etc.items()},
        shared,
        StoreVolume(root, "/tmp", user, sandbox.host.clock),
        _Network(sandbox),
    )


def _share(sandbox: Sandbox, mount: Mount, user: User) -> tuple[Mount, StoreVolume]:
    """A host path that is a file is mounted out of its folder."""
    whole = volumes.mount(sandbox, replace(mount, sub_path=""), "/")
    top = whole.top
    if isinstance(whole.enter(), files.File):
        top, name = posixpath.split(top)
        mount = replace(mount, sub_path=name)
    return mount, StoreVolume(whole.store, top, user, sandbox.host.clock)


def _user(pod: Pod, spec: Container, simulated: files.User) -> User:
    """Where the image would choose, it is taken to meet `runAsNonRoot`."""
    shared, own = pod.spec.security_context, spec.security_context.run_as_non_root
    if simulated.presumed and (shared.run_as_non_root if own is None else own):
        simulated = files.User(_NONROOT, simulated.gid or _NONROOT, simulated.groups)

    def may_read(mode: int) -> bool:
        return shared.fs_group is not None or simulated.may(files.File(mode=mode), files.READ)

    return User(simulated.uid, simulated.gid, may_read)


class _Network:
    """A `PodNetwork`."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._sandbox, self._sockets = sandbox, sandbox.sockets()
        self.addresses = sandbox.ips

    @property
    def reachable(self) -> bool:
        return self._sandbox.reachable

    def listen(self, acceptor: Acceptor) -> Cancellable:
        listener = self._sockets.listen(None, acceptor)
        assert not isinstance(listener, Failure)  # it takes no port and no address
        return listener

    def ports(self) -> Collection[int]:
        return [port for protocol, _, port in self._sockets.listening() if protocol == "TCP"]

    def lookup(self, name: str, kind: str, server: str, ready: Callback) -> Query[Answer]:
        return self._sockets.lookup(name, kind, ready, server, passing=True)

    def connect(self, address: str, port: int, api: Acceptor, ready: Callback) -> Query[Stream]:
        return self._sockets.connect(address, port, ready, api=api)
