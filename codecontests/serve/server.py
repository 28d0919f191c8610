"""Start the server. An address other than loopback requires a token."""

import ipaddress
import resource
import socket
import sys

import uvicorn

from codecontests.errors import InputError
from codecontests.serve.app import create_app
from codecontests.serve.settings import MIN_TOKEN_CHARACTERS, TOKEN_VARIABLE, Settings

_BACKLOG = 4096
_EXTRA_DESCRIPTORS = 8192
_KEEP_ALIVE_SECONDS = 120  # longer than clients keep an idle connection, so that they close first
_SHUTDOWN_TIMEOUT_SECONDS = 30


def serve(settings: Settings) -> None:
    """Serve until SIGINT or SIGTERM, then finish the pending requests and return."""
    _raise_descriptor_limit(settings.queue + _EXTRA_DESCRIPTORS)
    with _create_listener(settings) as listener:
        config = uvicorn.Config(
            create_app(settings),
            log_level="warning",
            access_log=False,
            proxy_headers=False,
            ws="none",
            backlog=_BACKLOG,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_SHUTDOWN_TIMEOUT_SECONDS,
        )
        host, port, *_ = listener.getsockname()
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        print(f"Listening on {url} (documentation at /docs)", file=sys.stderr, flush=True)
        uvicorn.Server(config).run([listener])


def _create_listener(settings: Settings) -> socket.socket:
    host, port, token = settings.host, settings.port, settings.token
    if token and len(token) < MIN_TOKEN_CHARACTERS:
        raise InputError(f"the token must have at least {MIN_TOKEN_CHARACTERS} characters")
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        if not token and not ipaddress.ip_address(address[0]).is_loopback:
            raise InputError(
                f"listening on {host} lets other machines run programs here, so it needs a token: "
                f"export {TOKEN_VARIABLE}=$(openssl rand -hex 16)"
            )
        return socket.create_server(address, family=family, backlog=_BACKLOG)
    except (OSError, UnicodeError) as error:
        raise InputError(f"cannot listen on {host!r}, port {port}: {error}") from error


def _raise_descriptor_limit(count: int) -> None:
    """Raise RLIMIT_NOFILE to `count`: each waiting request holds a descriptor."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(count, hard)), hard))
