"""Answers a program's DNS questions from the simulated network."""

import asyncio
import socket
from contextlib import closing, suppress

import dns.exception
import dns.flags
import dns.message
import dns.rcode
import dns.rdatatype
import dns.rrset

from minikubelet.model.connections import Errno, Failure, Record
from minikubelet.relay import outcome
from minikubelet.runtime.local import PodNetwork

PORT = 53
_SECONDS_TO_LIVE = 5
_PLAIN_DATAGRAM, _LARGEST = 512, 65535


async def answer(
    network: PodNetwork, server: str, question: bytes, *, datagram: bool
) -> bytes | None:
    """None where nothing would come back. No name outside the cluster exists."""
    try:
        query = dns.message.from_wire(question)
        response = dns.message.make_response(query, recursion_available=True)
        (asked,) = query.question
    except (dns.exception.DNSException, ValueError):
        return None
    name, kind = asked.name.to_text(omit_final_dot=True), dns.rdatatype.to_text(asked.rdtype)
    found = await outcome(lambda ready: network.lookup(name.lower(), kind, server, ready))
    if isinstance(found, Failure) and found.errno is Errno.NO_DNS:
        return None
    response.flags |= dns.flags.AA
    if isinstance(found, Failure) or found.guess:
        response.set_rcode(dns.rcode.NXDOMAIN)
    else:
        response.answer.extend(map(_record_set, found.records))
    room = max(query.payload, _PLAIN_DATAGRAM) if datagram else _LARGEST
    return response.to_wire(max_size=room, prefer_truncation=True)


async def serve(network: PodNetwork, server: str, client: socket.socket) -> None:
    """Over TCP, where each message follows its length."""
    reader, writer = await asyncio.open_connection(sock=client)
    with closing(writer), suppress(EOFError, OSError):
        while True:
            question = await reader.readexactly(int.from_bytes(await reader.readexactly(2)))
            if reply := await answer(network, server, question, datagram=False):
                writer.write(len(reply).to_bytes(2) + reply)
                await writer.drain()


def _record_set(record: Record) -> dns.rrset.RRset:
    value = record.value if record.type in ("A", "AAAA") else f"{record.value}."
    return dns.rrset.from_text(f"{record.name}.", _SECONDS_TO_LIVE, "IN", record.type, value)
