"""The files that the HTML report is made of."""

import base64
import hashlib
from importlib.resources import files


def part(name: str) -> str:
    return (files("wordfit.reports") / "page" / name).read_text(encoding="utf-8")


def digest(name: str) -> str:
    """What a content security policy lists to allow this style or script."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(part(name).encode()).digest()).decode()}'"
