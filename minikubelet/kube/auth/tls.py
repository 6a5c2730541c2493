"""A client's TLS context, from a kubeconfig's certificates."""

import ssl
import tempfile
from functools import lru_cache
from typing import Any


class _Context(ssl.SSLContext):
    """Holds `tls-server-name` itself, since the SOCKS connector drops a request's own."""

    server_name = ""

    def wrap_bio(self, *args: Any, **options: Any) -> ssl.SSLObject:
        if self.server_name:
            options["server_hostname"] = self.server_name
        return super().wrap_bio(*args, **options)


@lru_cache(maxsize=4)  # connections are pooled by context, so an unchanged one must be reused
def context(
    authority: bytes, key_pair: bytes = b"", server_name: str = "", *, verify: bool = True
) -> ssl.SSLContext:
    """With no `authority`, the system's are trusted. Raises ValueError."""
    tls = _Context(ssl.PROTOCOL_TLS_CLIENT)
    tls.server_name = server_name
    tls.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN  # an intermediate CA will do, as in Go
    if not verify:
        tls.check_hostname = False
        tls.verify_mode = ssl.CERT_NONE
    if authority:
        _trust(tls, authority)
    else:
        tls.load_default_certs()
    if key_pair:
        _present(tls, key_pair)
    return tls


def _trust(tls: ssl.SSLContext, authority: bytes) -> None:
    try:
        tls.load_verify_locations(cadata=authority.decode("ascii", "ignore"))
    except (ssl.SSLError, ValueError) as error:
        raise ValueError("the certificate authority is not a PEM certificate") from error


def _present(tls: ssl.SSLContext, key_pair: bytes) -> None:
    try:
        with tempfile.NamedTemporaryFile(buffering=0) as file:  # `ssl` reads only files
            file.write(key_pair)
            tls.load_cert_chain(file.name, password="")
    except ssl.SSLError as error:
        raise ValueError("the client certificate and key are not a PEM pair") from error
    except OSError as error:
        raise ValueError(f"a client certificate needs a temporary file: {error}") from error
