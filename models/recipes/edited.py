"""Sound English to set beside learners' text: sentences of the corpus, and of software manuals."""

import ast
import importlib.util
import random
import re
import sysconfig
from collections.abc import Iterator
from pathlib import Path

from recipes.corpus import read_shard, source_of, write_shard
from recipes.folders import SEED, Folders
from recipes.marked import MarkedSentence, fold_of, parsed
from wordfit.language.parse import Parse
from wordfit.language.sentences import sentence_spans

# Each source's share of the sentences. Modern prose that is not an encyclopedia is nearest to what users check.
SOURCE_SHARES = {
    "us_gov_blogs": 20, "openstax": 14, "tatoeba": 14, "oanc": 12, "onestopenglish": 6, "au_pm_speeches": 5,
    "turing_way": 5, "wikinews": 4, "govuk_service_manual": 3, "medquad": 3, "common_voice": 3, "gum": 2,
    "us_congress": 2, "childrens_stories": 2, "recipes": 2, "se_nonfiction": 2, "openstax_biology": 1,
}  # fmt: skip
TECHNICAL_SHARE = 0.3
HELD_OUT_SENTENCES = 50_000
# Their docstrings, and those of Python itself, are technical prose that every builder has.
_DOCUMENTED = ("numpy", "scipy", "jinja2", "setuptools", "rich", "lsprotocol", "docx", "pygments", "httpx", "psutil")
_SHARDS_A_SOURCE = 3
_PROSE = re.compile(r"[A-Z][a-z]*(?: [\w'()`.,:/-]+){5,40}\.")


def held_out_edited(folders: Folders) -> list[MarkedSentence]:
    """The trees' sound sentences, which neither the context model nor the phrase counts have seen."""
    copy = folders.work / "held-out-edited.npz"
    if not copy.exists():
        write_shard(copy, [s.parse for s in edited_sentences(folders, HELD_OUT_SENTENCES, held_out=True)])
    return [MarkedSentence(parse, "edited", fold_of(parse.text)) for parse in read_shard(copy)]


def edited_sentences(folders: Folders, count: int, held_out: bool) -> list[MarkedSentence]:
    """Fewer than `count` where a source runs out. A larger sample starts each source with the same sentences."""
    groups = [(_technical(folders), TECHNICAL_SHARE)]
    for source, share in SOURCE_SHARES.items():
        shards = [shard for shard in folders.shards() if source_of(shard) == source]
        parses = [parse for shard in shards[:: len(shards) // _SHARDS_A_SOURCE + 1] for parse in read_shard(shard)]
        groups.append((parses, (1 - TECHNICAL_SHARE) * share / 100))
    chosen = []
    for parses, part in groups:
        sentences = [MarkedSentence(p, "edited", fold_of(p.text)) for p in parses if 6 <= len(p.words) <= 45]
        random.Random(SEED).shuffle(sentences)
        chosen += [sentence for sentence in sentences if sentence.is_held_out == held_out][: round(count * part)]
    return chosen


def other_technical(folders: Folders) -> list[MarkedSentence]:
    """The technical sentences that only the context model has seen, which the light engine's trees can use too."""
    sentences = (MarkedSentence(parse, "edited", fold_of(parse.text)) for parse in _technical(folders))
    return [sentence for sentence in sentences if not sentence.is_held_out]


def _technical(folders: Folders) -> list[Parse]:
    copy = folders.work / "technical.txt"
    if not copy.exists():
        copy.write_text("\n".join(sorted(set(_docstring_sentences()))), encoding="utf-8")
    return parsed(folders, copy.read_text(encoding="utf-8").splitlines())


def _docstring_sentences() -> Iterator[str]:
    from pydoc_data.topics import topics

    library = Path(sysconfig.get_path("stdlib"))
    files = [path for path in library.rglob("*.py") if "site-packages" not in path.parts]
    for spec in filter(None, map(importlib.util.find_spec, _DOCUMENTED)):
        files += Path(spec.origin or "").parent.rglob("*.py")
    texts = list(topics.values())
    for path in (path for path in files if not {"test", "tests", "lib2to3", "idle_test"}.intersection(path.parts)):
        nodes = (node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Expr))
        texts += [node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)]
    for paragraph in (" ".join(part.split()) for text in texts for part in re.split(r"\n\s*\n", text)):
        sentences = (paragraph[start:end].replace("`", "") for start, end in sentence_spans(paragraph))
        yield from filter(_PROSE.fullmatch, sentences)
