"""Facts about spelling and sound from WordNet: British variants, and which words take "an"."""

from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any

from recipes.wordnet import WordNet
from wordfit.language.vocabulary import TAGS

# Variants that WordNet does not mark, or marks for a minor sense.
_UNMARKED = {
    "v": {"practise": "practice", "fulfil": "fulfill", "enrol": "enroll", "analyse": "analyze", "instil": "instill"},
    "n": {"licence": "license", "defence": "defense", "offence": "offense", "jewellery": "jewelry"}
    | {"programme": "program", "centre": "center", "metre": "meter", "enrolment": "enrollment"},
    "a": {"grey": "gray", "skilful": "skillful", "cosy": "cozy", "sceptical": "skeptical", "ageing": "aging"},
}
_VARIANT_LETTERS = [("ou", "o"), ("z", "s"), ("re", "er"), ("ll", "l"), ("ae", "e"), ("oe", "e"), ("gue", "g")]
_VARIANT_LETTERS += [("ce", "se"), ("gem", "gm"), ("enq", "inq"), ("que", "ck"), ("y", "i"), ("k", "c"), ("ea", "a")]
# British English has these too, so they say nothing of the writer's variety and are never respelt.
SHARED_SPELLINGS = frozenset(
    {"check", "story", "draft", "curb", "tire", "meter", "disk", "judgment", "inquiry", "inquire", "ton", "mom"}
    | {"vice", "dike", "jail", "gram", "wagon", "connection", "reflection", "medieval", "encyclopedia", "analog"}
)


def british_lemmas(wordnet: WordNet, uses: Counter[str]) -> dict[tuple[str, str], str]:
    """(British lemma, class) -> American lemma."""
    variants = {(british, c): american for c, table in _UNMARKED.items() for british, american in table.items()}
    for lemma in wordnet.entries:
        for word_class in TAGS:
            senses = wordnet.senses(lemma, word_class)
            if lemma.isalpha() and lemma.islower() and senses and _is_marked(senses[0], "british", "american"):
                for member in wordnet.synsets[senses[0]["synset"]]["members"]:
                    main = wordnet.senses(member, word_class)[:1]
                    alike = SequenceMatcher(None, lemma, member).ratio() >= 0.75
                    # The corpus is mostly American, so it disproves "advertize" and "guerilla".
                    usual = uses[f"{member} {word_class}"] >= 0.5 * uses[f"{lemma} {word_class}"]
                    if alike and usual and main and _is_marked(main[0], "american", "british"):
                        variants.setdefault((lemma, word_class), member)
    return {british: american for british, american in variants.items() if american not in SHARED_SPELLINGS}


def without_variety(lemma: str) -> str:
    """The same for two synonyms that are only spellings of one word. It is no word itself."""
    for british, american in _VARIANT_LETTERS:
        lemma = lemma.replace(british, american)
    return lemma


def _is_marked(sense: dict[str, Any], variety: str, but_not: str) -> bool:
    marks = {mark.partition("%")[0] for mark in sense.get("exemplifies", [])}
    return f"{variety}_spelling" in marks and f"{but_not}_spelling" not in marks


def article_exceptions(wordnet: WordNet, forms: Iterable[str]) -> list[str]:
    return sorted({form for form in forms if _opens_with_vowel(wordnet, form) != (form[0] in "aeiou")})


def _opens_with_vowel(wordnet: WordNet, form: str) -> bool:
    if form[0] != "u":
        silent_h = form.startswith(("hour", "honest", "honor", "honour", "heir"))
        return silent_h or (form[0] in "aeio" and not form.startswith(("eu", "ewe", "one")))
    for part in wordnet.entries.get(form, {}).values():
        for pronunciation in part.get("pronunciation", []):
            return not pronunciation["value"].lstrip("ˈˌ/[(").startswith("j")
    return not form.startswith(("use", "usi", "usu", "ut", "ura", "ure", "uri", "uni")) or form.startswith(
        ("utm", "utt", "unid", "unim", "unin")
    )
