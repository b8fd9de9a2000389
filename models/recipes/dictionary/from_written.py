"""Turn a written entry into a stored one: find each phrase's partner, and give it the corpus's count and its level."""

from itertools import dropwhile, takewhile

from recipes.dictionary.words import UNLISTED, Words
from recipes.dictionary.written import WrittenEntry, WrittenSense
from wordfit.explore.entries import ADVERB, Countability, Relation
from wordfit.explore.phrases import PATTERN_KINDS, RELATIONS
from wordfit.explore.store import StoredEntry, StoredPartner, StoredSense
from wordfit.explore.templates import around
from wordfit.language.function_words import PREPOSITIONS
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

_COUNTABILITY: dict[str | None, Countability] = {
    "C": "countable",
    "U": "uncountable",
    "C/U": "countable or uncountable",
    "singular": "singular",
    "plural": "plural",
}
# By the headword's class and the line's name: the kind of link, and whether the headword is first in its key.
_LINES = {
    (NOUN, "adj"): ("adjective-noun", False),
    (NOUN, "verb"): ("verb-noun", False),
    (NOUN, "subj"): ("verb-subject", False),
    (NOUN, "noun"): ("noun-noun", True),
    (ADJECTIVE, "noun"): ("adjective-noun", True),
    (ADJECTIVE, "adv"): ("adverb-adjective", False),
    (ADJECTIVE, "verb"): ("verb-adjective", False),
    (VERB, "noun"): ("verb-noun", True),
    (VERB, "subj"): ("verb-subject", True),
    (VERB, "adv"): ("verb-adverb", True),
    (ADVERB, "verb"): ("verb-adverb", False),
    (ADVERB, "adj"): ("adverb-adjective", True),
}


def stored_entry(entry: WrittenEntry, words: Words) -> StoredEntry:
    lemma, word_class = entry.lemma, entry.word_class
    templates = (template for sense in entry.senses for listed in sense.phrases.values() for template in listed)
    s_form = words.s_form(lemma, word_class) if any("~s" in template for template in templates) else ""

    def stored_sense(sense: WrittenSense) -> StoredSense:
        partners: dict[Relation, list[StoredPartner]] = {}
        for line, listed in sense.phrases.items():
            relation = "pattern" if line == "prep" else RELATIONS[_LINES[word_class, line][0]]
            partners[relation] = [
                partner_in(template, line, lemma, word_class, words) for template in dict.fromkeys(listed)
            ]
        places, countability = [place - 1 for place in sense.wordnet], _COUNTABILITY.get(sense.countability)
        return StoredSense(places, sense.definition, sense.example, countability, True, partners)

    level, uses = words.level(lemma, word_class), words.uses(lemma, word_class)
    return StoredEntry(lemma, word_class, s_form, level, uses, True, list(map(stored_sense, entry.senses)), [])


def partner_in(template: str, line: str, lemma: str, word_class: str, words: Words) -> StoredPartner:
    before, after = around(template)
    if line == "prep" or not (before or after):
        return _pattern(template, lemma, word_class, words)
    kind, leads = _LINES[word_class, line]
    if line == "verb" or (line == "subj" and word_class == NOUN):
        first, *rest = list(dropwhile("not".__eq__, (after or before) if line == "subj" else (before or after))) or [
            "not"
        ]
        verb = words.lemma(first, VERB, "VB" if line == "verb" else "")
        word, partner_class = " ".join([verb, *rest]), VERB
        keys = [word, " ".join([words.lemma(rest[0], VERB), *rest[1:]]) if verb == "be" and rest else word]
        keys += [verb] if kind != "verb-noun" else []
        count = next(filter(None, (words.count(kind, key, lemma) for key in keys)), 0)
        return StoredPartner(template, word, count, words.level(verb, VERB))
    if line in ("noun", "subj"):
        is_before = line == "subj" or not after or (word_class == NOUN and bool(before))
        side = (before or after) if is_before else after
        leading = list(takewhile(PREPOSITIONS.__contains__, side))
        run = list(takewhile(lambda form: form not in PREPOSITIONS and form != "to", side[len(leading) :]))
        word, partner_class = words.lemma((run or side)[-1], NOUN), NOUN
        lemma = " ".join([lemma, *leading]) if kind == "verb-noun" else lemma
        leads = leads and not (word_class == NOUN and is_before)
    elif line == "adj":
        word, partner_class = " ".join((after[:1] if word_class == ADVERB else before) or before or after), ADJECTIVE
    else:
        word, partner_class = " ".join(before or after), ADVERB
        word = word.split()[0] if word.split()[0].endswith("ly") else word  # "~ mostly of"
    key = words.lemma(word, partner_class)
    count = words.count(kind, *((lemma, key) if leads else (key, lemma)))
    return StoredPartner(template, word, count, words.level(key, partner_class))


def _pattern(template: str, lemma: str, word_class: str, words: Words) -> StoredPartner:
    before, after = around(template)
    if word_class == NOUN and (leading := " ".join(takewhile(PREPOSITIONS.__contains__, before))):
        return StoredPartner(template, leading, words.count("preposition-noun", leading.split()[-1], lemma), UNLISTED)
    links = (
        "to do" if form == "to" and f"to {following}" in template and _is_verb(following, words) else form
        for form, following in zip(after, [*after[1:], ""], strict=False)
        if form in PREPOSITIONS or form in ("doing", "that", "if", "whether")
    )
    link = next(links, None) or " ".join(after or before) or template.replace("~", "").strip()
    return StoredPartner(template, link, words.count(PATTERN_KINDS.get(word_class, "adverb"), lemma, link), UNLISTED)


def _is_verb(form: str, words: Words) -> bool:
    return words.uses(form, VERB) > 2 * words.uses(form, NOUN)
