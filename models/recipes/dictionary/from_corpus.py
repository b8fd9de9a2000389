"""Entries for the words that have no written one: WordNet's senses, with whole phrases from the corpus's counts."""

import math
from collections import defaultdict
from collections.abc import Iterator

from recipes.dictionary.entries import Group
from recipes.dictionary.link_table import AFTER, BEFORE, NOUN_SHAPES, WITH_OBJECT, Counted
from recipes.dictionary.partners import says_something
from recipes.dictionary.words import UNLISTED, Words
from wordfit.explore.entries import ADVERB, Relation
from wordfit.explore.phrases import PATTERN_KINDS, RELATIONS
from wordfit.explore.store import StoredEntry, StoredPartner, StoredSense
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

MAX_PAIRS, MAX_OTHERS, MAX_PATTERNS = 12, 6, 3  # of one relation in one sense
# Nobody reads these entries over, so only what is plainly typical is listed.
MIN_SHAPED_PAIRS, MIN_SHAPED, MIN_SHAPED_SHARE, MIN_SOURCES, MIN_ASSOCIATION = 3, 5, 0.4, 3, 2
MIN_PATTERN_SHARE, MIN_LOOSE_PATTERN_SHARE = 0.12, 0.3  # of the word's uses
_CLASSES = {
    "verb-subject": (VERB, NOUN),
    "noun-noun": (NOUN, NOUN),
    "verb-adverb": (VERB, ADVERB),
    "adverb-adjective": (ADVERB, ADJECTIVE),
}
_LINKS = ("about", "against", "between", "for", "from", "into", "on", "over", "to", "with", "to do", "doing")
_LOOSE_LINKS = ("of", "in", "at", "as")  # these may follow any word
_ANY_TIME_ADVERBS = frozenset(
    "only early finally eventually recently currently previously formerly originally initially usually generally "  # noqa: SIM905
    "typically normally occasionally frequently rarely actually really probably possibly likely apparently simply "
    "merely mostly mainly primarily subsequently respectively presently reportedly commonly".split()
)

Partners = dict[Relation, list[StoredPartner]]


class AutomaticEntries:
    def __init__(self, words: Words) -> None:
        self._words, self._unfit = words, set(words.vocabulary.unfit)
        self._others: dict[tuple[str, str], Partners] = defaultdict(lambda: defaultdict(list))
        for kind in _CLASSES:
            self._add_partners(kind)
        for word_class, kind in PATTERN_KINDS.items():
            self._add_patterns(word_class, kind)

    def entry(self, lemma: str, word_class: str, groups: list[Group]) -> StoredEntry:
        words, others = self._words, self._others.get((lemma, word_class), {})
        countability = words.countability(lemma) if word_class == NOUN else None
        senses = [
            StoredSense(places, definition, example, countability, shown, self._pairs(lemma, word_class, partners))
            for places, definition, example, shown, partners in groups
        ]
        senses.sort(key=lambda sense: sense.definition is None)
        defined = [sense for sense in senses if sense.always_shown and sense.definition]
        if len(defined) != 1 and senses[-1].definition:  # which sense these belong to is not known
            senses.append(StoredSense([], None, None, None, True, {}))
        (defined[0] if len(defined) == 1 else senses[-1]).partners.update(others)
        senses = [sense for sense in senses if sense.definition or sense.partners]
        slotted = any("~s" in each.template for sense in senses for group in sense.partners.values() for each in group)
        about = words.level(lemma, word_class), words.uses(lemma, word_class)
        return StoredEntry(
            lemma, word_class, words.s_form(lemma, word_class) if slotted else "", *about, False, senses, []
        )

    def _pairs(self, lemma: str, word_class: str, partners: list[tuple[str, str, int]]) -> Partners:
        """A pair that the corpus never writes side by side ("afraid girl") is left out."""
        words, found = self._words, defaultdict[Relation, list[StoredPartner]](list)
        for partner, partner_class, count in partners:
            kind: Relation = "adjective-noun" if ADJECTIVE in (word_class, partner_class) else "verb-noun"
            first, noun = (partner, lemma) if word_class == NOUN else (lemma, partner)
            link = words.links.get(kind, first, noun)
            if link.shaped >= MIN_SHAPED_PAIRS and len(found[kind]) < MAX_PAIRS and self._is_whole(link):
                template = self._template(kind, link, word_class != NOUN)
                found[kind].append(StoredPartner(template, partner, count, words.level(partner, partner_class)))
        return dict(found)

    def _add_partners(self, kind: str) -> None:
        classes = _CLASSES[kind]
        typical = [
            link
            for link in self._words.links.of_kind(kind)
            if link.shaped >= max(MIN_SHAPED, MIN_SHAPED_SHARE * link.uses)
            and link.sources >= MIN_SOURCES
            and link.association >= MIN_ASSOCIATION
            and all(map(self._is_useful, link[:2], classes))
            and (NOUN not in classes or self._is_whole(link))
        ]
        for link in sorted(typical, key=lambda link: -math.log(link.damped) - 0.55 * min(link.association, 4)):
            for own, other in ((0, 1), (1, 0)):
                headword, word = (link.first, link.second)[own], (link.first, link.second)[other]
                if len(listed := self._others[headword, classes[own]][RELATIONS[kind]]) < MAX_OTHERS:
                    level = self._words.level(word, classes[other])
                    listed.append(StoredPartner(self._template(kind, link, own == 0), word, link.uses, level))

    def _add_patterns(self, word_class: str, kind: str) -> None:
        for link in sorted(self._words.links.of_kind(kind), key=lambda link: -link.uses):
            if word_class == ADJECTIVE and self._words.lemma(link.first, VERB) != link.first:
                continue  # "playing in" is a use of the verb
            share = MIN_PATTERN_SHARE if link.second in _LINKS else MIN_LOOSE_PATTERN_SHARE
            least = max(2 * MIN_SHAPED, share * self._words.uses(link.first, word_class))
            if link.second in _LINKS + _LOOSE_LINKS and link.shaped >= least and link.sources >= MIN_SOURCES:
                head = "~ something" if link.shape == WITH_OBJECT else "~"
                head = head.replace("something", "someone") if link.second == "to do" else head
                if word_class == NOUN:
                    head = self._words.noun_phrase(NOUN_SHAPES[link.shape - 1], link.first, headword="noun")
                if len(listed := self._others[link.first, word_class]["pattern"]) < MAX_PATTERNS:
                    listed.append(StoredPartner(f"{head} {link.second} something", link.second, link.uses, UNLISTED))

    def _is_whole(self, link: Counted) -> bool:
        """Headings and the parser's slips give "see timeline" and "enjoy an autonomy"."""
        shape, countability = NOUN_SHAPES[link.shape - 1], self._words.countability(link.second)
        return (shape, countability) not in (("~", "countable"), ("a ~", "uncountable"))

    def _is_useful(self, lemma: str, word_class: str) -> bool:
        if word_class == ADVERB:
            return lemma.endswith("ly") and lemma not in _ANY_TIME_ADVERBS
        word = self._words.vocabulary.number(lemma, word_class)
        return word is not None and word not in self._unfit and says_something(lemma, word_class)

    def _template(self, kind: str, link: Counted, first_is_headword: bool) -> str:
        first, second = ("~", link.second) if first_is_headword else (link.first, "~")
        if kind in ("verb-adverb", "adverb-adjective"):
            verb_last = kind == "verb-adverb" and link.shape == BEFORE
            middle = " " if link.shape in (BEFORE, AFTER) else " something "
            return f"{second} {first}" if verb_last else first + middle + second
        shape, words = NOUN_SHAPES[link.shape - 1], self._words
        if kind in ("adjective-noun", "noun-noun"):
            shape = shape.replace("your", "the")
            return words.noun_phrase(shape, link.second, link.first, "modifier" if first_is_headword else "noun")
        noun = words.noun_phrase(shape, link.second, headword="" if first_is_headword else "noun")
        if kind == "verb-noun":
            return f"{first} {noun}"
        singular = "~s" if first_is_headword else words.s_form(first, VERB)
        return f"{noun} {first if shape.endswith('s') or link.second == 'people' else singular}"


def adverb_groups(definitions: dict[str, str], words: Words) -> Iterator[tuple[str, str, list[Group]]]:
    for link in words.links.of_kind("adverb"):
        if link.first.endswith("ly") and link.uses >= 2 * MIN_SHAPED and link.first in definitions:
            yield link.first, ADVERB, [Group([0], definitions[link.first], None, True, [])]
