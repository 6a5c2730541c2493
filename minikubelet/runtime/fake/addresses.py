"""Pod addresses."""

from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_IPV6_POOL = ip_network("fd6d:6b00::/96")  # a private range, with room for every IPv4 address


class _Range:
    """Hands out addresses in turn, as the host-local CNI plugin does."""

    def __init__(self, cidr: str) -> None:
        self.network = ip_network(cidr, strict=False)
        self._gateway = self.network.network_address + (self.network.num_addresses > 1)
        self._size = max(0, self.network.num_addresses - 3)  # less network, gateway and broadcast
        self._last = 0

    def next_free(self, used: set[str]) -> str | None:
        for _ in range(self._size):
            self._last = self._last % self._size + 1
            if (address := str(self._gateway + self._last)) not in used:
                return address
        return None

    def go_on_after(self, address: IPv4Address | IPv6Address) -> None:
        if address in self.network:
            self._last = max(self._last, int(address) - int(self._gateway))


class Addresses:
    """The addresses of one node's pods."""

    def __init__(self) -> None:
        self._ranges: dict[str, _Range] = {}
        self._assigned: list[_Range] = []
        self._fallback: list[_Range] = []
        self._used: set[str] = set()

    def set_ranges(self, assigned: Sequence[str], fallback: str, node_ips: Sequence[str]) -> None:
        """`fallback` is IPv4. It serves the families of `assigned`, or else those of the node."""
        primary = next(map(_is_ipv6, node_ips), False)
        assigned = sorted(assigned, key=lambda cidr: _is_ipv6(cidr) != primary)
        like = assigned or node_ips or [fallback]
        spare = [_in_ipv6(fallback) if _is_ipv6(each) else fallback for each in like]
        self._ranges = {
            cidr: self._ranges.get(cidr) or _Range(cidr) for cidr in (*assigned, *spare)
        }
        self._assigned = [self._ranges[cidr] for cidr in assigned]
        self._fallback = [self._ranges[cidr] for cidr in spare]

    def take(self) -> tuple[str, ...]:
        """One address of each family. None at all when every range is full."""
        addresses = self._free_in(self._assigned) or self._free_in(self._fallback)
        self._used.update(addresses)
        return addresses

    def go_on_after(self, addresses: Iterable[str]) -> None:
        """An earlier agent's turn had reached these. The plugin keeps its own on disk."""
        for address in map(ip_address, addresses):
            for each in self._ranges.values():
                each.go_on_after(address)

    def any_used(self, addresses: Iterable[str]) -> bool:
        return not self._used.isdisjoint(addresses)

    def reserve(self, addresses: Iterable[str]) -> None:
        self._used.update(addresses)

    def release(self, addresses: Iterable[str]) -> None:
        self._used.difference_update(addresses)

    def owns(self, address: str) -> bool:
        parsed = ip_address(address)
        return any(parsed in each.network for each in self._ranges.values())

    def describe(self) -> str:
        return ",".join(self._ranges)

    def _free_in(self, ranges: Sequence[_Range]) -> tuple[str, ...]:
        found = tuple(filter(None, (each.next_free(self._used) for each in ranges)))
        return found if len(found) == len(ranges) else ()


def _is_ipv6(text: str) -> bool:
    return ":" in text


def _in_ipv6(cidr: str) -> str:
    """A range that no other node has, since none has this IPv4 one."""
    network = ip_network(cidr)
    return f"{_IPV6_POOL[int(network.network_address)]}/{_IPV6_POOL.prefixlen + network.prefixlen}"
