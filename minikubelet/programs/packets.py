"""The IPv4 packets on a pod's wire, and the answers that can be made of them."""

import socket
import struct
from typing import NamedTuple

NO_ROUTE, REFUSED = 0, 3  # ICMP's codes for a destination that cannot be reached

# Each frame begins with the kernel's note on offloads, and an Ethernet header.
_OFFLOADS, _IP = 10, 24
_IP_LENGTH, _UDP_LENGTH = 20, 8
_BODY = _IP + _IP_LENGTH
_SYN, _ACK = 0x02, 0x10


class Packet(NamedTuple):
    frame: bytes
    protocol: int
    source_port: int
    address: str  # where it is going
    port: int

    @property
    def opens(self) -> bool:
        """Whether it is the first of a TCP connection."""
        return self.frame[_BODY + 13] & (_SYN | _ACK) == _SYN

    @property
    def sequence(self) -> bytes:
        return self.frame[_BODY + 4 : _BODY + 8]

    @property
    def datagram(self) -> bytes:
        return self.frame[_BODY + _UDP_LENGTH :]

    def turned(self, source_port: int, port: int) -> bytes:
        """The same TCP segment, going back to the pod from the address that it was sent to.

        Its checksum is still left to the device, so it covers only the two addresses, in any order.
        """
        frame = self.frame
        source, destination = frame[_BODY - 8 : _BODY - 4], frame[_BODY - 4 : _BODY]
        ports = struct.pack("!HH", source_port, port)
        return b"".join((frame[: _BODY - 8], destination, source, ports, frame[_BODY + 4 :]))

    def answer(self, datagram: bytes) -> bytes:
        length = _UDP_LENGTH + len(datagram)
        header = struct.pack("!HHHH", self.port, self.source_port, length, 0)
        return self._reply(socket.IPPROTO_UDP, header + datagram)

    def rejection(self, code: int) -> bytes:
        message = struct.pack("!BBHI", 3, code, 0, 0) + self.frame[_IP : _BODY + 8]
        return self._reply(socket.IPPROTO_ICMP, _summed(message, 2))

    def _reply(self, protocol: int, body: bytes) -> bytes:
        frame = self.frame
        fields = struct.pack("!BBHIBBH", 0x45, 0, _IP_LENGTH + len(body), 0, 64, protocol, 0)
        header = _summed(fields + frame[_BODY - 4 : _BODY] + frame[_BODY - 8 : _BODY - 4], 10)
        return bytes(_OFFLOADS) + frame[_OFFLOADS:_IP] + header + body


def parse(frame: bytes) -> Packet | None:
    """None for all but whole TCP and UDP packets without IP options."""
    if len(frame) < _BODY + _UDP_LENGTH:
        return None
    first, fragment, protocol, address, source_port, port = struct.unpack_from(
        "!B5xHxB6x4sHH", frame, _IP
    )
    if first != 0x45 or fragment & 0x3FFF:
        return None
    if protocol not in (socket.IPPROTO_TCP, socket.IPPROTO_UDP):
        return None
    return Packet(frame, protocol, source_port, socket.inet_ntoa(address), port)


def _summed(data: bytes, at: int) -> bytes:
    """With its Internet checksum filled in."""
    checksum = -int.from_bytes(data) % 0xFFFF
    return data[:at] + checksum.to_bytes(2) + data[at + 2 :]
