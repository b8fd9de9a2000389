"""Find or fetch spaCy's small English pipeline, which is not on PyPI."""

import importlib.util
from functools import cache
from pathlib import Path

from wordfit.errors import WordfitError
from wordfit.install.cache import cache_folder, checksum, discard, make_once, named_folder
from wordfit.install.download import File, Source, download
from wordfit.install.libraries import loading
from wordfit.install.progress import Progress
from wordfit.language.parser import Parser

NAME, VERSION = "en_core_web_sm", "3.8.0"
PACKAGE = File(
    f"spacy-model-{NAME}-{VERSION}-pyhd8ed1ab_0.conda",
    12_733_133,
    "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
)
_TITLE = "spaCy's English pipeline"
_FOLDER_NAME = f"{NAME}-{VERSION}"
# The files that decide a parse, and their checksum.
_FILES = (
    *("config.cfg", "tokenizer", "tok2vec/cfg", "tok2vec/model", "tagger/cfg", "tagger/model"),
    *("parser/cfg", "parser/model", "parser/moves", "attribute_ruler/patterns", "lemmatizer/lookups/lookups.bin"),
    *("vocab/key2row", "vocab/lookups.bin", "vocab/vectors", "vocab/vectors.cfg", "meta.json"),
)
_CHECKSUM = "e7e95c45"


def load_parser(folder: Path | None, progress: Progress) -> Parser:
    return _open(find_pipeline(folder, progress))


def find_pipeline(folder: Path | None, progress: Progress) -> Path:
    if given := named_folder(folder, "WORDFIT_PIPELINE"):
        if not _is_sound(given):
            raise WordfitError(f"{given} does not hold an undamaged {NAME} {VERSION}.", "fetch-pipeline")
        return _contents(given)
    cached = cache_folder() / _FOLDER_NAME
    if sound := next(filter(_is_sound, filter(None, [_installed(), cached])), None):
        return _contents(sound)
    try:
        make_once(cached, lambda partial: _fetch(partial, progress), progress, _is_sound)
    except WordfitError as error:
        if not cached.exists():
            raise
        raise WordfitError(f"The copy of {_TITLE} in {cached} is damaged. {error}", error.remedy) from error
    return _contents(cached)


def _installed() -> Path | None:
    package = importlib.util.find_spec(NAME)
    folder = Path(package.origin).parent / _FOLDER_NAME if package and package.origin else None
    return folder if folder and folder.is_dir() else None


def _contents(folder: Path) -> Path:
    inner = folder / _FOLDER_NAME  # as in the unpacked package
    return inner if inner.is_dir() else folder


def _is_sound(folder: Path) -> bool:
    try:
        return checksum(_contents(folder) / name for name in _FILES) == _CHECKSUM
    except OSError:
        return False


@cache  # both engines and the dictionary share one copy
def _open(folder: Path) -> Parser:
    with loading(_TITLE):
        return Parser(folder)


def _address() -> str:
    from rattler import Channel

    return f"{Channel('conda-forge').base_url}noarch"


def _fetch(folder: Path, progress: Progress) -> None:
    from rattler.package_streaming import extract

    package, unpacked = folder.parent / PACKAGE.name, folder / "unpacked"  # a part must outlive `folder`
    if not PACKAGE.is_at(package):
        download(Source(f"{_TITLE} (13 MB)", _address(), "fetch-pipeline"), [PACKAGE], package.parent, progress)
    extract(package, unpacked)
    next(unpacked.rglob("config.cfg")).parent.rename(folder / _FOLDER_NAME)
    discard(unpacked)
    package.unlink()
