"""The listening socket, and the addresses that lead to it."""

import errno
import socket
from ipaddress import ip_address

import psutil

from wordfit.errors import WordfitError


class Listener:
    """Raises WordfitError if it cannot listen."""

    def __init__(self, host: str, port: int) -> None:
        host = host.strip("[]")
        self.socket = _listen(host, port)
        bound, self._port = self.socket.getsockname()[:2]
        self._ip = ip_address(bound)
        self.shared = not self._ip.is_loopback
        self.address = self._url("127.0.0.1" if self._ip.is_unspecified else bound)
        self.names = {"localhost", host.lower()}
        if self.shared:
            machine = socket.gethostname().lower()
            short = machine.partition(".")[0]
            self.names |= {machine, short, f"{short}.local"}

    def addresses_for_others(self) -> list[str]:
        if not self._ip.is_unspecified:
            return [self.address] if self.shared else []
        families = {socket.AF_INET, self.socket.family}
        cards = psutil.net_if_addrs().values()
        found = [ip_address(each.address) for card in cards for each in card if each.family in families]
        return [self._url(str(ip)) for ip in found if not (ip.is_loopback or ip.is_link_local)]

    def _url(self, ip: str) -> str:
        return f"http://[{ip}]:{self._port}/" if ":" in ip else f"http://{ip}:{self._port}/"


def _listen(host: str, port: int) -> socket.socket:
    not_here = f'"{host}" is not an address of this computer. To serve a class, use --host 0.0.0.0.'
    try:
        # IPv4 first, since every client tries it for a name that has both.
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listening = socket.create_server(address, family=family, dualstack_ipv6=address[0] == "::")
    except (socket.gaierror, ValueError):
        raise WordfitError(not_here) from None
    except OSError as error:
        other = f"--port {port + 1 if 1024 <= port < 65535 else 8081}"
        if error.errno == errno.EADDRINUSE:
            raise WordfitError(
                f"Port {port} is in use, perhaps by another Wordfit or by LanguageTool. Stop that, or add {other}."
            ) from None
        if error.errno == errno.EADDRNOTAVAIL:
            raise WordfitError(not_here) from None
        raise WordfitError(f"This computer does not let Wordfit use port {port} of {host}. Try {other}.") from None
    # Connections inherit it. asyncio sets it only on sockets of its own, and without it each answer waits 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
