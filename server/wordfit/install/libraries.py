"""What spaCy and CTranslate2 need in order to load, and what to say when they cannot."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from wordfit.errors import WordfitError


@contextmanager
def loading(title: str) -> Iterator[None]:
    """For a model whose files are known to be sound, so that a failure is the machine's and a download is no cure."""
    _find_cpp_runtime()
    try:
        yield
    except MemoryError as error:
        raise WordfitError(f"There is not enough memory to load {title}. Close some other programs.") from error
    except Exception as error:  # the libraries have no one type, and have seen none of the user's text yet
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:  # the cache explains that
            raise
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        raise WordfitError(f"This computer cannot load {title} ({cause}).") from error


@cache
def _find_cpp_runtime() -> None:
    """A new Windows lacks MSVCP140.dll, and Python does not look where the msvc-runtime package puts it."""
    if sys.platform == "win32":
        from importlib.metadata import PackageNotFoundError, files

        with suppress(PackageNotFoundError):
            for file in files("msvc-runtime") or []:
                if file.name == "msvcp140.dll":
                    os.add_dll_directory(os.path.dirname(os.path.abspath(str(file.locate()))))
