"""A container's variables that come from files in its pod's volumes."""

import posixpath
from collections.abc import Iterator, Mapping
from contextlib import suppress

from minikubelet.model.container import Container, FileKeyRef
from minikubelet.model.guess import Guess
from minikubelet.node.pod.context import PodContext
from minikubelet.rules import env_files
from minikubelet.rules.environment import Unmet


class FileVariables(Mapping[str, str]):
    """Each is read when it is first wanted: in a replay, its file is not there before then."""

    def __init__(self, context: PodContext, container: Container) -> None:
        self._uid, self._node = context.uid, context.node
        self._refs = {
            each.name: each.value_from.file_key_ref
            for each in container.env
            if each.value_from and each.value_from.file_key_ref
        }
        self._found: dict[str, str] = {}

    @property
    def wanted(self) -> bool:
        return bool(self._refs)

    def check(self) -> tuple[Guess, ...]:
        """Read them all, for a new attempt. Raises Unmet."""
        guesses = []
        for name, ref in self._refs.items():
            if self._node.runtime.read_file(self._uid, ref.volume_name, ref.path).certain:
                self._read(name, ref)
                continue
            with suppress(Unmet):
                self._read(name, ref)
            cause = f"a program that is not interpreted may have written {ref.path}, for {name}"
            guesses.append(Guess("file", cause, outcome="that variable may be missing"))
        return tuple(guesses)

    def __getitem__(self, name: str) -> str:
        if name not in self._found:
            with suppress(Unmet):
                self._read(name, self._refs[name])
        return self._found[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._refs if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def _read(self, name: str, ref: FileKeyRef) -> None:
        content = self._node.runtime.read_file(self._uid, ref.volume_name, ref.path).content
        quoted = self._node.settings.release.quoted_env_files
        try:
            if content is None:  # even if the variable is optional
                raise ValueError
            value = env_files.value_of(content, ref.key, quoted=quoted)
        except ValueError:
            raise Unmet("couldn't parse env file") from None
        if value is not None:
            self._found[name] = value
        elif not ref.optional:
            volumes = f"/var/lib/kubelet/pods/{self._uid}/volumes/kubernetes.io~empty-dir"
            path = posixpath.normpath(f"{volumes}/{ref.volume_name}/{ref.path}")
            raise Unmet(f'environment variable key "{ref.key}" not found in file "{path}"')
