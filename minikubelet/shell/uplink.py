"""A container's way into the network."""

from msgspec import Struct

from minikubelet.model.connections import Sockets


class Uplink(Struct, frozen=True):
    sockets: Sockets
    assumes: bool  # the pod has asked for stand-ins, so they are no guesses
    low_ports: bool  # any user may listen below port 1024
    old_nslookup: bool  # BusyBox's before 1.29, which asks the C library
