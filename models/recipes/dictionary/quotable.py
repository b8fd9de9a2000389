"""Judge whether a sentence can stand alone as an example for a learner."""

import re
from pathlib import Path

from recipes.folders import LEXICON
from wordfit.evidence.lexicon import Lexicon
from wordfit.language.parse import Parse
from wordfit.language.vocabulary import TAGS, Vocabulary

_PLAIN = re.compile(r"(?=.{18,120}$)[A-Z][a-z']*,?(?: [A-Za-z][a-z'-]*,?){3,18}[.?!]")
_LEANS_ON_CONTEXT = re.compile(
    r"^(And|But|Or|So|Yet|Then|Thus|Also|Instead|Still|Next|Now|Here|Finally|Second|Third|Again|Both|Such|Other|Others"
    r"|Another|Similarly|Likewise|Conversely|Additionally|Furthermore|Moreover|Consequently|Nevertheless|Meanwhile|Hence"
    r"|Rather|Lastly|Otherwise|Alternatively|In (addition|contrast|other|fact|turn|short)|As a result|On the other)\b"
    r"|\b([Hh]owever|[Tt]herefore|[Ff]or (example|instance)|[Ff]igure|chapter|section|following|above|below|latter)\b"
)
# In a textbook or a blog these point to an earlier sentence. Single everyday sentences use them freely.
_POINTS_BACK = re.compile(
    r"^(It|They|Their|Its|That|Those|He|She|His|Her|Explain|Describe|Discuss|Identify|Define|List|Compare|Which)\b"
    r"|\b([Tt]his|[Tt]hese|also)\b|\?"
)
_EUPHEMISM = re.compile(r"(?i)\b(ma[dk]\w+ love|(sle(ep\w*|pt)|to bed) (with|together)|\w+ \w+ own life)\b")
_RUNNING_TEXT = ("openstax", "us_gov_blogs")
_SOURCE_COSTS = {"tatoeba": 0, "childrens_stories": 1.5, "common_voice": 2, "openstax": 1, "us_gov_blogs": 1.5}
QUOTED_SOURCES = tuple(_SOURCE_COSTS)
# Other names are a distraction, and bring in politics and real people.
_HARMLESS_NAMES = frozenset(
    "I Tom Mary John English French Spanish Monday Tuesday Wednesday Thursday Friday Saturday Sunday "  # noqa: SIM905
    "London Paris Boston Australia Europe Christmas Internet Earth".split()
)
_LEVEL_COSTS = (0, 0, 0.1, 0.4, 0.9, 1.6, 2.0, 2.2)
_BEST_LENGTH = 9


def listed_words(path: Path) -> set[str]:
    return {word for line in path.read_text("utf-8").splitlines() if not line.startswith("#") for word in line.split()}


class Quotable:
    def __init__(self, vocabulary: Vocabulary, lexicon: Lexicon) -> None:
        self._vocabulary, self._lexicon = vocabulary, lexicon
        listed = listed_words(LEXICON / "never-suggest.list") | listed_words(
            Path(__file__).with_name("unquotable.list")
        )
        words = [n for form in listed for c in TAGS if (n := vocabulary.number(form, c)) is not None]
        self._banned = listed | {form for word in words for form in vocabulary.forms[word]} - {""}
        self._unfit = {word for word in vocabulary.unfit if " " not in vocabulary.lemmas[word]}

    def is_decent(self, text: str) -> bool:
        return self._banned.isdisjoint(re.findall("[a-z]+", text.lower())) and not _EUPHEMISM.search(text)

    def cost(self, parse: Parse, source: str, words: list[int], pairs: list[tuple[int, int]]) -> float | None:
        """Lower is better; None rules the sentence out. `words` are its content words."""
        text, vocabulary = parse.text, self._vocabulary
        if not _PLAIN.fullmatch(text) or _LEANS_ON_CONTEXT.search(text) or text.count(",") > 2:
            return None
        if source in _RUNNING_TEXT and _POINTS_BACK.search(text):
            return None
        if not self.is_decent(text) or not self._unfit.isdisjoint(words) or not _is_complete(parse):
            return None
        if any(self._lexicon.rule_for(a, b) or self._lexicon.rule_for(b, a) for a, b in pairs):
            return None
        for token, word in enumerate(parse.words):
            is_name = word[0].isupper() and (token > 0 or parse.tags[token].startswith("NNP"))
            known = word in _HARMLESS_NAMES or (not is_name and vocabulary.is_english(word.lower()))
            if word.isalpha() and not known and word.lower() not in ("ca", "wo"):
                return None
        difficulty = sum(_LEVEL_COSTS[vocabulary.levels[word]] for word in words)
        names = sum(word in ("Tom", "Mary", "John") for word in parse.words)
        length = 0.35 * abs(text.count(" ") + 1 - _BEST_LENGTH)
        return _SOURCE_COSTS[source] + difficulty + length + 0.7 * names + 0.6 * text.count(",") + (text[-1] != ".")


def _is_complete(parse: Parse) -> bool:
    root = parse.deps.index("ROOT")
    if parse.deps.count("ROOT") > 1 or "dep" in parse.deps or not parse.tags[root].startswith("VB"):
        return False
    clause = {parse.deps[token] for token, head in enumerate(parse.heads) if head == root}
    finite = parse.tags[root] in ("VBZ", "VBP", "VBD") or not clause.isdisjoint(("aux", "auxpass"))
    has_subject = not clause.isdisjoint(("nsubj", "nsubjpass", "csubj", "expl"))
    return "mark" not in clause and ((finite and has_subject) or (parse.tags[root] == "VB" and not has_subject))
