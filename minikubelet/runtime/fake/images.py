"""What is known of an image, or of a program, from its name."""

import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from minikubelet.model.image import full_name, repository
from minikubelet.runtime.fake import catalogue, inventory


@lru_cache(maxsize=1024)
def identify(image: str) -> tuple[str, str]:
    """An image's name in full, and its ID."""
    name = full_name(image) or image
    digest = name.partition("@")[2] or f"sha256:{sha256(name.encode()).hexdigest()}"
    return name, f"{repository(name)}@{digest}"


@lru_cache(maxsize=1024)
def runs_as_root(image: str) -> bool:
    name = repository(identify(image)[0]).removeprefix("docker.io/library/")
    return name in catalogue.ROOT_IMAGES


@lru_cache(maxsize=1024)
def names(image: str) -> frozenset[str]:
    """The last part of an image's repository, and the last two."""
    parts = repository(full_name(image) or image).split("/")
    return frozenset((parts[-1], "/".join(parts[-2:])))


def is_base_image(image: str) -> bool:
    return bool(names(image) & catalogue.BASE_IMAGES)


def is_busybox(image: str) -> bool:
    return "busybox" in names(image)


@lru_cache(maxsize=1024)
def _inventory(image: str) -> inventory.Inventory | None:
    """Only of Docker's own images and their mirrors: `alpine/git` and `acme/bash` hold more."""
    *folders, name = repository(full_name(image) or image).split("/")[1:] or [""]
    is_official = not folders or folders[-1] in catalogue.MIRROR_FOLDERS
    return inventory.IMAGES.get(name) if is_official else None


def has_program(image: str, name: str) -> bool | None:
    """Whether the image has it in one of the folders of programs. None if that is not known."""
    if not (known := _inventory(image)):
        return None
    if name in known.has:
        return True
    return False if known.lacks is None or name in known.lacks else None


def unlisted(image: str) -> tuple[str, ...]:
    """How the paths of its system's files begin, which are not modelled."""
    return catalogue.BUSYBOX_FOLDERS if is_busybox(image) else catalogue.SYSTEM_FOLDERS


def sh(image: str) -> str | None:
    """What its /bin/sh is: ash, dash or bash."""
    known = _inventory(image)
    return known.sh if known else None


def has_old_nslookup(image: str) -> bool:
    """Kubernetes' own examples pin busybox:1.28 for its sake."""
    return is_busybox(image) and bool(re.search(r":1\.2[0-8]\b", image))


def serves_on(image: str, port: int) -> bool:
    return any(catalogue.SERVER_PORTS.get(name) == port for name in names(image))


def is_server(argv: Sequence[str]) -> bool:
    server = catalogue.SERVERS.get(argv[0].rpartition("/")[2])
    if not server or not catalogue.ONE_SHOT_ARGUMENTS.isdisjoint(argv):
        return False
    return not server.needs or not server.needs.isdisjoint(argv)
