"""Find or fetch spaCy's small English pipeline, which is not on PyPI."""

import asyncio
import hashlib
import importlib.util
from functools import cache
from pathlib import Path

from wordfit.errors import WordfitError
from wordfit.install.cache import cache_folder, discard, make_once, named_folder
from wordfit.install.progress import Progress
from wordfit.language.parser import Parser

NAME, VERSION = "en_core_web_sm", "3.8.0"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"  # of conda-forge's package
_TIMEOUT_SECONDS = 600


def load_parser(folder: Path | None, progress: Progress) -> Parser:
    if given := named_folder(folder, "WORDFIT_PIPELINE") or _installed():
        return _open(given, f"Name a folder that holds {NAME} {VERSION} with --pipeline or WORDFIT_PIPELINE.")
    cached = cache_folder() / f"{NAME}-{VERSION}"
    advice = "Delete that folder and try again."
    if cached.exists():
        try:
            return _open(cached, advice)
        except WordfitError:
            discard(cached)  # damaged
    make_once(cached, lambda partial: _fetch(partial, progress), progress)
    return _open(cached, advice)


def _installed() -> Path | None:
    package = importlib.util.find_spec(NAME)
    folder = Path(package.origin).parent / f"{NAME}-{VERSION}" if package and package.origin else None
    return folder if folder and folder.is_dir() else None


@cache  # both engines and the dictionary share one copy
def _open(folder: Path, advice: str) -> Parser:
    inner = folder / f"{NAME}-{VERSION}"  # as in the unpacked package
    try:
        return Parser(inner if inner.is_dir() else folder)
    except Exception as error:  # spaCy has no one type for a damaged file
        raise WordfitError(f"Cannot read spaCy's English pipeline in {folder}. {advice}") from error


def _fetch(folder: Path, progress: Progress) -> None:
    from rattler.package_streaming import extract

    try:
        content = asyncio.run(asyncio.wait_for(_download(folder / "index", progress), _TIMEOUT_SECONDS))
    except Exception as error:  # nor has rattler for a failed request
        raise WordfitError(
            "Could not download spaCy's English pipeline (13 MB) from conda-forge. "
            "Check the connection and try again, or name a copy with --pipeline."
        ) from error
    if hashlib.sha256(content).hexdigest() != SHA256:
        raise WordfitError("The download of spaCy's English pipeline was damaged. Please try again.")
    package, unpacked = folder / "package.conda", folder / "unpacked"
    package.write_bytes(content)
    extract(package, unpacked)
    next(unpacked.rglob("config.cfg")).parent.rename(folder / f"{NAME}-{VERSION}")
    package.unlink()
    discard(unpacked)
    discard(folder / "index")


async def _download(index_cache: Path, progress: Progress) -> bytes:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_to_writer

    what = "Downloading spaCy's English pipeline (13 MB)"
    progress(what, 0, 0)
    found = await Gateway(index_cache).query(["conda-forge"], ["noarch"], [f"spacy-model-{NAME} =={VERSION}"], False)
    record = next(record for records in found for record in records if record.sha256 == bytes.fromhex(SHA256))
    content = bytearray()

    class Writer:
        def write(self, chunk: bytes) -> None:
            content.extend(chunk)
            progress(what, len(content), record.size or 0)

    await download_to_writer(Client(), record.url, Writer())
    return bytes(content)
