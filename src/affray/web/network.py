"""Where the server listens."""

import ipaddress
import socket

import ifaddr

from affray.errors import InputError

LOOPBACK = "127.0.0.1"


def listen(port: int, *, share: bool) -> socket.socket:
    """Port 0 is any free one."""
    try:
        return socket.create_server(("" if share else LOOPBACK, port))
    except OSError as error:
        raise InputError(
            f"cannot listen there ({(error.strerror or str(error)).partition(' (')[0]})",
            place=f"port {port}",
            suggestion=f"If Affray is running already, open http://{LOOPBACK}:{port}/; if not, give another --port.",
        ) from None


def network_addresses() -> list[str]:
    """This machine's addresses on its networks, a home network's first."""
    found = [ipaddress.ip_address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if isinstance(ip.ip, str)]
    usable = [str(address) for address in found if not (address.is_loopback or address.is_link_local)]
    return sorted(usable, key=lambda address: not address.startswith("192.168."))


def network_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name.partition('.')[0]}.local"]
