"""Set up the full engine: fetch roberta-base, merge the adapter into it, and keep the result in the cache."""

import hashlib
import io
import os
import zlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordfit.errors import WordfitError
from wordfit.install.cache import cache_folder, discard, make_once, named_folder
from wordfit.install.progress import Progress, silent
from wordfit_models import FOLDER

if TYPE_CHECKING:
    from wordfit.evidence.context import ContextModel

FULL_DOWNLOAD_MB = 500
REPOSITORY, REVISION = "FacebookAI/roberta-base", "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
SHA256 = {
    "tokenizer.json": "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e",
    "model.safetensors": "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81",
}
HOW_TO_SET_UP = 'run `wordfit setup` (in VS Code, "Wordfit: Download the full engine")'
ADAPTER = FOLDER / "adapter.npz"


def full_engine_ready() -> bool:
    """Whether it can load with no download."""
    return _encoder_folder().exists() or _base_folder().exists() or bool(named_folder(None, "WORDFIT_BASE_MODEL"))


def set_up_full_engine(base_model: Path | None = None, progress: Progress | None = None) -> None:
    progress = progress or silent
    if not _is_intact(_encoder_folder()):
        _merge(named_folder(base_model, "WORDFIT_BASE_MODEL") or fetch_base_model(progress), progress)


def fetch_base_model(progress: Progress) -> Path:
    """The download is kept, so that a newer adapter or a damaged cache needs no second one."""
    folder = _base_folder()
    if folder.exists() and not _is_base_model(folder):
        discard(folder)
    make_once(folder, lambda partial: _download(partial, progress), progress)
    return folder


def load_context_model(base_model: Path | None, progress: Progress, threads: int) -> "ContextModel | None":
    """None until the full engine is set up. This never downloads."""
    from wordfit.evidence.context import ContextModel

    folder = _encoder_folder()
    if not _is_intact(folder):
        if base := named_folder(base_model, "WORDFIT_BASE_MODEL"):
            _merge(base, progress)
        elif _base_folder().exists():
            _merge(_base_folder(), progress)
        elif folder.exists():
            raise WordfitError(f"The full engine's files are damaged. To mend them, {HOW_TO_SET_UP}.")
        else:
            return None
    return ContextModel(folder, threads)


def _base_folder() -> Path:
    return cache_folder() / f"roberta-base-{REVISION[:8]}"


def _encoder_folder() -> Path:
    return cache_folder() / f"encoder-{_adapter_checksum()}"


@cache
def _adapter_checksum() -> str:
    return _checksum([ADAPTER])


def _merge(base: Path, progress: Progress) -> None:
    import numpy as np

    from wordfit.install.quantise import write_encoder

    def fill(partial: Path) -> None:
        progress("Preparing the context model", 0, 0)
        if not _is_base_model(base):
            advice = f"To mend it, {HOW_TO_SET_UP}" if base == _base_folder() else f"Copy {' and '.join(SHA256)} there"
            raise WordfitError(f"{base} does not hold an undamaged {REPOSITORY}. {advice}.")
        with np.load(ADAPTER) as adapter:
            write_encoder(base, dict(adapter), partial)
        (partial / "checksum").write_text(_checksum(_model_files(partial)), encoding="ascii")

    folder = _encoder_folder()
    if folder.exists() and not _is_intact(folder):
        discard(folder)
    make_once(folder, fill, progress)
    for older in cache_folder().glob("encoder-????????"):
        if older != folder:
            discard(older)


def _model_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if path.name != "checksum" and not path.name.startswith("."))


def _is_intact(folder: Path) -> bool:
    """A damaged weight would not crash. It would give bad advice."""
    try:
        return (folder / "checksum").read_bytes() == _checksum(_model_files(folder)).encode()
    except OSError:
        return False


def _checksum(paths: list[Path]) -> str:
    checksum = 0
    for path in paths:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                checksum = zlib.crc32(block, checksum)
    return f"{checksum:08x}"


def _is_base_model(folder: Path) -> bool:
    try:
        for name, expected in SHA256.items():
            with (folder / name).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != expected:
                    return False
    except OSError:
        return False
    return True


def _download(folder: Path, progress: Progress) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")  # plain HTTP can be cancelled between two chunks
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    what = f"Downloading the context model ({FULL_DOWNLOAD_MB} MB)"
    cancelled: list[Exception] = []

    class Bar(tqdm):
        def __init__(self, *args: Any, total: int | None = None, initial: int = 0, **options: Any) -> None:
            super().__init__(total=total, initial=initial, file=io.StringIO(), disable=True)

        def update(self, n: int = 1) -> None:
            self.n += n
            try:
                progress(what, self.n, self.total or 0)
            except Exception as reason:
                cancelled.append(reason)
                raise

    progress(what, 0, 0)
    try:
        for name in SHA256:
            hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder, token=False, tqdm_class=Bar)
    except Exception as error:
        if cancelled or (isinstance(error, OSError) and error.errno):  # `make_once` explains a full disk
            raise
        raise WordfitError(
            "Could not download the context model from huggingface.co. "
            "Check the connection and try again, or name a copy with --base-model."
        ) from error
    if not _is_base_model(folder):
        raise WordfitError("The download of the context model was damaged. Please try again.")
