"""The texts to measure on."""

import io
import random
import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from markup_samples import MARKUP, fill, saved

from benchmarks import ROOT
from wordfit.language.sentences import sentence_spans

_MARK = re.compile(r"\[([^>\[\]]*)>[^\[\]]*\]")  # [wrong>right]
_SIGNS = re.compile(r"[^\w\s.,;:!?'’()-]|_")
_SENTENCES_A_PARAGRAPH = 6


def sentences(file: Path | None) -> list[str]:
    """Each sentence once, so that no cache helps. Without a file, those of the model-written essays."""
    if file:
        text = file.read_text(encoding="utf-8-sig")
    else:
        essays = sorted((ROOT / "models" / "essays").glob("opinion-*.txt"))
        text = _MARK.sub(r"\1", "\n\n".join(each.read_text(encoding="utf-8") for each in essays))
    return list(dict.fromkeys(" ".join(text[start:end].split()) for start, end in sentence_spans(text)))


def cut(pool: list[str], words: int) -> str:
    """The fewest sentences that reach this many words, in paragraphs."""
    parts, count = [], 0
    for number, sentence in enumerate(pool, 1):
        parts.append(sentence)
        if (count := count + len(sentence.split())) >= words:
            return "".join(parts)
        parts.append(" " if number % _SENTENCES_A_PARAGRAPH else "\n\n")
    raise SystemExit(f"The essays hold {count:,} words of distinct sentences, not {words:,}. Use smaller --sizes.")


def in_essays(pool: list[str], words: int) -> Iterator[str]:
    """Texts of this many words, with no sentence in common."""
    while True:
        yield (essay := cut(pool, words))
        pool = pool[sum(1 for _ in takewhile(essay.__contains__, pool)) :]


def in_pieces(text: str, size: int) -> list[str]:
    """Of `size` paragraphs each."""
    paragraphs = text.split("\n\n")
    return ["\n\n".join(paragraphs[start : start + size]) for start in range(0, len(paragraphs), size)]


def typing(text: str, seed: int = 0) -> Iterator[str]:
    """The text after each keystroke. Each adds a letter at a new place, so its sentence has never been checked."""
    rng = random.Random(seed)
    while True:
        at = rng.randrange(len(text))
        if text[at].islower():
            yield (text := f"{text[:at]}{rng.choice('aeinst')}{text[at:]}")


def in_format(text: str, format: str) -> bytes:
    """A file that holds this text, with markup round one word in each paragraph."""
    paragraphs = _SIGNS.sub("", text).split("\n\n")
    if format == "docx":
        import docx

        document = docx.Document()
        for paragraph in paragraphs:
            document.add_paragraph(paragraph)
        document.save(file := io.BytesIO())
        return file.getvalue()
    markup = MARKUP[format]
    marked = (re.sub(r"(?<= )[a-z]+(?= )", lambda w: fill(markup.inline[0], w[0]), p, count=1) for p in paragraphs)
    return saved(format, fill(markup.page, "\n\n".join(fill(markup.paragraphs[0], p) for p in marked))).encode()
