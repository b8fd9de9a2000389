"""A large read-only table on disk, of which a look-up reads only a few kilobytes."""

import json
import os
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_PAGES = 256


class Shelf:
    """A zip file of JSON pages. A key's checksum names its page."""

    def __init__(self, path: Path, cached_pages: int | None = 32) -> None:
        self._archive = ZipFile(path)
        self._page = lru_cache(cached_pages)(self._read_page)

    def get(self, key: str) -> Any:
        return self._page(_page_name(key)).get(key)

    def values(self) -> Iterator[Any]:
        for name in self._archive.namelist():
            yield from self._read_page(name).values()

    def _read_page(self, name: str) -> dict[str, Any]:
        return json.loads(self._archive.read(name)) if name in self._archive.NameToInfo else {}


def write_shelf(path: Path, table: Mapping[str, Any]) -> None:
    pages: dict[str, dict[str, Any]] = defaultdict(dict)
    for key in sorted(table):
        pages[_page_name(key)][key] = table[key]
    partial = path.with_suffix(".partial")
    with ZipFile(partial, "w") as archive:
        for name in sorted(pages):  # a bare ZipInfo has a fixed date, so equal tables give equal files
            archive.writestr(ZipInfo(name), json.dumps(pages[name], separators=(",", ":")), ZIP_DEFLATED, 9)
    os.replace(partial, path)


def _page_name(key: str) -> str:
    return f"{zlib.crc32(key.encode(errors='replace')) % _PAGES}.json"
