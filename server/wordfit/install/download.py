"""Download files whose size and SHA-256 are known. What has arrived is kept, through an outage and between runs."""

import hashlib
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

from wordfit.errors import Remedy, WordfitError
from wordfit.install.progress import Progress

if TYPE_CHECKING:
    import httpx2

TIMEOUT_SECONDS = 30.0
_OUTAGE_SECONDS, _PAUSE_SECONDS = 90.0, 1.0
_STEPS = 1000  # of progress: a report for each packet would flood an editor


class File(NamedTuple):
    name: str
    size: int
    sha256: str

    def is_at(self, path: Path) -> bool:
        try:
            with path.open("rb") as file:
                return hashlib.file_digest(file, "sha256").hexdigest() == self.sha256
        except OSError:
            return False


class Source(NamedTuple):
    title: str
    address: str  # of the folder that holds the files
    remedy: Remedy
    timeout: float = TIMEOUT_SECONDS


class _Refusal(Exception):
    """An answer that asking again would not change."""


def download(source: Source, files: Sequence[File], folder: Path, progress: Progress) -> None:
    """A file gets its name in `folder` only when it is whole and checked. The caller holds the folder's lock."""
    transfer = _Transfer(source, sum(file.size for file in files), progress)
    for file in files:
        part = folder / f"{file.name}.part"
        transfer.complete(file, part)
        if not file.is_at(part):
            part.unlink()
            raise WordfitError(f"The download of {source.title} was damaged.", source.remedy)
        part.replace(folder / file.name)


class _Transfer:
    def __init__(self, source: Source, total: int, progress: Progress) -> None:
        self._source, self._total, self._progress = source, total, progress
        self._what = f"Downloading {source.title}"
        self._finished_bytes, self._step = 0, -1
        self._last_heard: float | None = None

    def complete(self, file: File, part: Path) -> None:
        import httpx2

        part.touch()
        self._report(part.stat().st_size)
        while part.stat().st_size < file.size:
            try:
                with _client(self._source) as client:
                    _append_rest(client, f"{self._source.address}/{file.name}", file.size, part, self._heard)
            except httpx2.HTTPError as error:
                # A machine that has been offline from the start should hear so at once.
                if self._last_heard is None or time.monotonic() - self._last_heard > _OUTAGE_SECONDS:
                    raise self._failure(error) from error
                done = self._finished_bytes + part.stat().st_size
                self._progress("The connection is lost. Waiting for it to come back", done, self._total)
                self._step = -1
                time.sleep(_PAUSE_SECONDS)
            except (_Refusal, httpx2.InvalidURL) as error:
                raise self._failure(error) from error
        self._finished_bytes += file.size

    def _heard(self, size: int) -> None:
        self._last_heard = time.monotonic()
        self._report(size)

    def _report(self, size: int) -> None:
        done = min(self._finished_bytes + size, self._total)
        if (step := done * _STEPS // self._total) != self._step:
            self._step = step
            self._progress(self._what, done, self._total)

    def _failure(self, error: Exception) -> WordfitError:
        route = _host(self._source.address)
        if proxy := _proxy(self._source.address):
            route += f" through the proxy {_host(proxy)}"
        return WordfitError(
            f"Could not download {self._source.title} from {route}: {_cause(error)}.", self._source.remedy
        )


def _append_rest(client: "httpx2.Client", url: str, size: int, part: Path, heard: Callable[[int], None]) -> None:
    import httpx2

    kept = part.stat().st_size
    headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={kept}-"} if kept else {})
    with client.stream("GET", url, headers=headers) as response, part.open("ab") as file:
        if not response.is_success:
            passing = response.is_server_error or response.status_code == httpx2.codes.TOO_MANY_REQUESTS
            answer = f"the answer was {response.status_code} {response.reason_phrase}"
            raise httpx2.HTTPError(answer) if passing else _Refusal(answer)
        if response.headers.get("Content-Type", "").startswith("text/html"):
            raise _Refusal("a web page came instead, so this network may block it or want you to sign in")
        # Some proxies ignore the range and send everything.
        position = kept if response.status_code == httpx2.codes.PARTIAL_CONTENT else 0
        for chunk in response.iter_bytes():
            new, position = chunk[max(0, kept - position) :], position + len(chunk)
            if new:
                file.write(new)
                heard(position)
            if position >= size:
                return
    raise httpx2.HTTPError("the file was cut short")


def _client(source: Source) -> "httpx2.Client":
    """It trusts the system's certificates, and so a school's own."""
    import httpx2

    try:
        transport = httpx2.HTTPTransport(proxy=_proxy(source.address))
    except ValueError:  # its message would show the proxy's password
        raise _Refusal("only HTTP and SOCKS proxies can be used") from None
    except OSError as error:
        raise _Refusal(f"the certificates in SSL_CERT_FILE cannot be read ({error.strerror})") from error
    return httpx2.Client(transport=transport, timeout=source.timeout, follow_redirects=True)


def _proxy(address: str) -> str | None:
    """From the environment, or else the system's settings."""
    from urllib.request import getproxies, proxy_bypass

    proxies, url = getproxies(), urlsplit(address)
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if not proxy or proxy_bypass(url.netloc):
        return None
    scheme, _, rest = proxy.rpartition("://")
    # GNOME calls any SOCKS proxy "socks", and Python calls Windows's "socks4". httpx speaks version 5.
    return f"{'socks5h' if scheme.startswith('socks') else scheme or 'http'}://{rest}"


def _host(address: str) -> str:
    """Without a name and password."""
    return address.rpartition("@")[2].rpartition("://")[2].partition("/")[0]


def _cause(error: Exception) -> str:
    import ssl

    import httpx2

    root: BaseException = error
    while not isinstance(root, OSError) and (deeper := root.__cause__ or root.__context__):
        root = deeper
    if isinstance(root, ssl.SSLCertVerificationError):
        reason = str(getattr(root, "verify_message", root)).rstrip(".")
        return f"this computer does not trust its certificate ({reason})"
    if isinstance(error, httpx2.TimeoutException):
        return "no answer came in time"
    if isinstance(error, httpx2.ProxyError):
        return f"the proxy refused ({str(error).rstrip('.')})"
    if isinstance(error, httpx2.TransportError):
        return f"the connection failed ({str(getattr(root, 'strerror', None) or error).rstrip('.')})"
    return str(error).rstrip(".")
