"""Set up the full engine: fetch roberta-base, merge the adapter into it, and keep the result in the cache."""

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.errors import WordfitError
from wordfit.install.cache import cache_folder, checksum, discard, make_once, named_folder, writing
from wordfit.install.download import TIMEOUT_SECONDS, File, Source, download
from wordfit.install.libraries import loading
from wordfit.install.progress import Progress, silent
from wordfit_models import FOLDER

if TYPE_CHECKING:
    from wordfit.evidence.context import ContextModel

FULL_DOWNLOAD_MB = 500
REPOSITORY, REVISION = "FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
BASE_FILES = (
    File("model.safetensors", 498_818_054, "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81"),
    File("tokenizer.json", 1_355_863, "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e"),
)
ADAPTER = FOLDER / "adapter.npz"
_TITLE = "the context model"


def full_engine_ready() -> bool:
    """Whether it can load with no download."""
    return _encoder_folder().exists() or _is_downloaded() or bool(named_folder(None, "WORDFIT_BASE_MODEL"))


def set_up_full_engine(base_model: Path | None = None, progress: Progress | None = None) -> None:
    progress = progress or silent
    if not _is_intact(_encoder_folder()):
        _merge(_named_base_model(base_model) or fetch_base_model(progress), progress)


def fetch_base_model(progress: Progress) -> Path:
    """The download is kept, so that a newer adapter or a damaged cache needs no second one."""
    folder = _base_folder()
    with writing(folder, progress):
        folder.mkdir(exist_ok=True)
        download(_hub(), _lacking(folder), folder, progress)
    return folder


def load_context_model(base_model: Path | None, progress: Progress, threads: int) -> "ContextModel | None":
    """None until the full engine is set up. This never downloads."""
    from wordfit.evidence.context import ContextModel

    folder = _encoder_folder()
    if not _is_intact(folder):
        if base := _named_base_model(base_model):
            _merge(base, progress)
        elif _is_downloaded() and not _lacking(_base_folder()):
            _merge(_base_folder(), progress)
        elif _is_downloaded() or folder.exists():
            raise WordfitError("The full engine's files are damaged.", "set-up")
        else:
            return None
    with loading(_TITLE):
        return ContextModel(folder, threads)


def _hub() -> Source:
    """Hugging Face's own variables name a mirror, and give a slow one more time."""
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    seconds = os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "")
    timeout = max(int(seconds) if seconds.isdecimal() else 0, TIMEOUT_SECONDS)
    return Source(
        f"{_TITLE} ({FULL_DOWNLOAD_MB} MB)", f"{hub}/{REPOSITORY}/resolve/{REVISION}", "fetch-base-model", timeout
    )


def _base_folder() -> Path:
    return cache_folder() / f"roberta-base-{REVISION[:8]}"


def _is_downloaded() -> bool:
    return all((_base_folder() / file.name).exists() for file in BASE_FILES)


def _lacking(folder: Path) -> list[File]:
    return [file for file in BASE_FILES if not file.is_at(folder / file.name)]


def _named_base_model(folder: Path | None) -> Path | None:
    named = named_folder(folder, "WORDFIT_BASE_MODEL")
    if named and (lacking := _lacking(named)):
        names = " and ".join(file.name for file in lacking)
        message = f"{named} does not hold an undamaged {REPOSITORY}. Copy its {names} there."
        raise WordfitError(message, "fetch-base-model")
    return named


def _encoder_folder() -> Path:
    return cache_folder() / f"encoder-{_adapter_checksum(ADAPTER)}"


@cache
def _adapter_checksum(adapter: Path) -> str:
    return checksum([adapter])


def _merge(base: Path, progress: Progress) -> None:
    import numpy as np

    from wordfit.install.quantise import write_encoder

    def fill(partial: Path) -> None:
        progress(f"Preparing {_TITLE}", 0, 0)
        with loading(_TITLE), np.load(ADAPTER) as adapter:
            write_encoder(base, dict(adapter), partial)
        (partial / "checksum").write_text(checksum(_model_files(partial)), encoding="ascii")

    folder = _encoder_folder()
    make_once(folder, fill, progress, _is_intact)
    discard(*(older for older in cache_folder().glob("encoder-????????") if older != folder))


def _model_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.name != "checksum" and not path.name.startswith("."))


def _is_intact(folder: Path) -> bool:
    try:
        return (folder / "checksum").read_bytes() == checksum(_model_files(folder)).encode()
    except OSError:
        return False
